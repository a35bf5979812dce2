import base64
import json
import shutil
from pathlib import Path

import pytest

import fugo_edu
from fugo_edu import bots, genso
from fugo_edu._i18n import say
from fugo_edu.widgets import GameTable
from tests.support.page import Page

FOLDER = Path("fugo_edu_games")


def played(**options):
    game = genso.Game.from_hands(["Li Na", "Be O", "K Ca", "Ne Ar"], names=["小川", "B", "C", "D"])
    page = Page(GameTable(game, humans=[0, 2], **options))
    game.play("Li")
    return page


def resume(page):
    page.ask("resume", file=page.view_state["start"]["saves"][0]["file"])
    return page


def upload(page, data):
    return page.attempt("open", data=base64.b64encode(data).decode())


def test_every_move_is_saved_to_one_file():
    game = played().widget.game
    for move in ("Be", "Ca", "pass"):
        game.play(move)
        (path,) = FOLDER.iterdir()
        assert fugo_edu.load(path).record() == game.record()


def test_a_new_kernel_resumes_with_the_same_seats_and_settings():
    first = played(marks="off", pace=2)
    page = Page(GameTable(lang="ja"))
    assert page.view_state["start"]["saves"][0]["title"] == "小川、B、C、D"
    resume(page)
    assert page.widget.game.record() == first.widget.game.record()
    assert [seat["isBot"] for seat in page.game["seats"]] == [False, True, False, True]
    assert (page.widget.marks, page.widget.pace, page.widget.lang) == ("off", 2, "ja")
    page.ask("tick")
    assert len(list(FOLDER.iterdir())) == 1


def test_a_version_1_save_brings_back_its_seats_and_settings():
    kept = Path(__file__).parents[1] / "records" / "v1_table.json"
    page = Page(GameTable())
    upload(page, kept.read_bytes())
    table = page.widget
    assert [seat["isBot"] for seat in page.game["seats"]] == [False, False, True, True]
    assert (table.marks, table.pace) == ("predict", 2.5)
    assert table.auto_pass is table.neutral_titles is True
    assert json.loads(page.ask("download")["text"]) == json.loads(kept.read_bytes())


def test_two_tables_on_one_save_keep_both_games():
    first, second = played().widget.game, resume(Page(GameTable())).widget.game
    second.play("O")
    first.play("Be")
    assert sorted(str(fugo_edu.load(path).field) for path in FOLDER.iterdir()) == ["Be", "O"]


def test_a_new_game_leaves_the_last_one_saved():
    page = played()
    page.ask("leave")
    page.ask("start", form=page.view_state["start"]["form"])
    assert len(page.widget.game.names) == 4
    assert len(list(FOLDER.iterdir())) == 2


def test_a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on():
    FOLDER.write_text("a file is in the way")
    page = played()
    assert "not being saved" in page.view_state["notice"]
    page.widget.lang = "ja"
    assert say("file.not_a_folder", "ja") in page.view_state["notice"]
    page.ask("tick")
    assert page.game["moves"] == 2
    FOLDER.unlink()
    page.widget.game.play("pass")
    assert page.view_state["notice"] is None
    assert len(list(FOLDER.iterdir())) == 1


def test_saving_survives_the_folder_being_deleted():
    game = played().widget.game
    shutil.rmtree(FOLDER)
    game.play("Be")
    assert [str(fugo_edu.load(path).field) for path in FOLDER.iterdir()] == ["Be"]


def test_no_folder_means_no_files():
    played(save_dir=None)
    assert not FOLDER.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_download_opens_again_however_it_was_saved(encoding):
    first = played()
    text = first.ask("download")["text"].replace("\n", "\r\n")
    page = Page(GameTable())
    assert upload(page, text.encode(encoding)) == {"id": 1, "reply": {}}
    assert page.widget.game.record() == first.widget.game.record()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "newer"),
        (lambda text: text.replace('["Li"]', '["Ar"]'), "move 1"),
        (lambda text: text + " " * 5_000_000, "too large"),
        (lambda text: "", "empty"),
    ],
)
def test_a_bad_record_is_refused_and_the_game_in_hand_is_kept(damage, cause):
    page = played()
    game, text = page.widget.game, page.ask("download")["text"]
    page.ask("leave")
    assert cause in upload(page, damage(text).encode())["error"]
    page.ask("return")
    assert page.widget.game is game


def test_a_damaged_save_is_listed_and_explains_itself():
    FOLDER.mkdir()
    (FOLDER / "torn.json").write_text('{"format": "fugo_')
    page = Page(GameTable())
    assert page.view_state["start"]["saves"][0]["title"] == "torn.json"
    assert "damaged" in page.attempt("resume", file="torn.json")["error"]


def test_damaged_seating_still_opens_the_game():
    record = json.loads(played().ask("download")["text"]) | {"table": {"players": [7]}}
    page = Page(GameTable())
    upload(page, json.dumps(record).encode())
    assert str(page.widget.game.field) == "Li"
    assert "seats or settings" in page.view_state["notice"]


def test_only_files_in_the_folder_can_be_resumed():
    played().widget.game.save("elsewhere.json")
    page = Page(GameTable())
    assert "no saved game" in page.attempt("resume", file="../elsewhere.json")["error"]


def test_running_a_cell_again_keeps_one_file_for_its_game():
    game = played().widget.game
    tables = [GameTable(game) for _ in range(3)]
    game.play("Be")
    assert len(list(FOLDER.iterdir())) == 1
    assert all(table._view_state["game"]["moves"] == 2 for table in tables)


def test_settings_are_saved_at_once_and_a_teachers_keywords_outrank_them():
    played().widget.pace = 3
    table = resume(Page(GameTable(marks="off"))).widget
    assert (table.marks, table.pace) == ("off", 3)


def test_the_record_that_is_saved_in_pieces_is_the_whole_record(tmp_path):
    game = genso.Game(["あ", "B", "C", "D"], seed=3, rules=genso.Rules(deck="first_20"))
    table = GameTable(game)
    for _ in range(3):
        bots.play_out(game, bots.easy)
        game.next_deal()
    game.stop()
    (saved,) = (tmp_path / "fugo_edu_games").iterdir()
    assert json.loads(saved.read_text())["deals"] == table.game.record()["deals"]
    assert fugo_edu.load(saved).record() == game.record()


def test_names_with_a_wide_space_or_an_emoji_are_listed():
    names = ["山田\u3000太郎", "👩\u200d🔬", "C", "D"]
    FOLDER.mkdir()
    genso.Game(names).save(FOLDER / "3年\u3000A組.json")
    page = Page(GameTable())
    [listed] = page.view_state["start"]["saves"]
    assert (listed["file"], listed["title"]) == ("3年\u3000A組.json", ", ".join(names))
    assert resume(page).widget.game.names == tuple(names)


@pytest.mark.parametrize("damaged", [7, "1", [[1], None], {"a": 1}, [1, 2, 3]])
def test_damaged_notes_on_a_game_do_not_stop_it_opening(damaged):
    record = json.loads(played().ask("download")["text"])
    record["table"] |= {"opened_deals": damaged, "copied_at": damaged}
    page = Page(GameTable())
    upload(page, json.dumps(record).encode())
    assert str(page.widget.game.field) == "Li"
    page.ask("leave")
    assert [save["copy"] for save in page.view_state["start"]["saves"]] == [None, None]
