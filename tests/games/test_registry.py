"""A game that is defined outside the package works everywhere once it is in the list."""

import base64
import subprocess
import sys

import pytest

import fugo_edu
from fugo_edu import bots, charts
from fugo_edu._registry import GAMES
from fugo_edu._session import Settings, SharedScreen, game_options
from fugo_edu.classroom.model import Room, Setup, dealing, exports, students
from fugo_edu.classroom.store._room_entries import entries_of, read_room
from tests.games import toy
from tests.support.engine import ROOT, position


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "toy", "tests.games.toy")


def test_its_record_loads_only_while_it_is_listed(tmp_path):
    game = toy.Game(3, seed=1, rules=toy.Rules(highest=9))
    bots.play_out(game, [bots.easy, bots.normal, bots.hard])
    game.save(tmp_path / "toy.json")
    assert position(fugo_edu.load(tmp_path / "toy.json")) == position(game)
    assert "Higher Wins" in repr(game)
    del GAMES["toy"]
    with pytest.raises(fugo_edu.RecordError, match="toy"):
        fugo_edu.load(tmp_path / "toy.json")


def test_it_is_simulated_and_charted_with_its_own_columns_and_scale():
    rows = bots.simulate([bots.easy, bots.normal, bots.hard], game="toy", deals=30)
    assert sum(row["has_12"] for row in rows) == 30
    assert sum(row["points"] for row in rows) == 30 * 6
    worth = charts.card_worth(rows).layout
    assert worth.title.text == "What is the 12 worth?"
    assert worth.yaxis.ticktext == ("Dealt the 12", "No 12")
    assert (worth.xaxis.range, worth.annotations[0].text) == ((0, 6), "Par 2.0")
    for chart in (charts.places, charts.points):
        assert set(chart(rows).layout.yaxis.ticktext) == {"easy", "normal", "hard"}
    with pytest.raises(ValueError, match="Higher Wins"):
        charts.supernovas(rows)


def test_it_is_started_played_reviewed_and_reopened_on_a_shared_screen():
    screen = SharedScreen(Settings(), None, lambda: None)
    offered = screen.view_state()["start"]["games"]["toy"]
    assert offered == {"rules": {"highest": "12"}, "fewest": 2, "best": 3, "most": 4}
    seats = [{"player": player, "name": ""} for player in ("human", "normal", "hard")]
    form = {"game": "toy", "seats": seats, "rules": {"highest": "15"}, "seed": "1"}
    screen.ask({"type": "start", "form": form})
    assert screen.static_data()["highest"] == 15
    while not (shown := screen.view_state()["game"])["results"]:
        current = {"revision": shown["revision"]}
        if shown["movesItself"]:
            screen.ask({"type": "tick", **current})
        else:
            move = (shown["usable"] or ["pass"])[0]
            assert screen.ask({"type": "hint", **current})["text"] == "Play high."
            assert screen.ask({"type": "probe", "move": move, **current})["ok"]
            screen.ask({"type": "move", "move": move, **current})
    assert shown["board"]["kind"] == "toy"

    screen.ask({"type": "review", "deal": 1})
    while screen.view_state()["review"]["judged"] < 1:
        screen.ask({"type": "review_think"})
    assert screen.view_state()["review"]["moments"][0]["why"] == "Play high."

    saved = base64.b64encode(screen.ask({"type": "download"})["text"].encode()).decode()
    other = SharedScreen(Settings(), None, lambda: None)
    other.ask({"type": "open", "data": saved})
    assert other.view_state()["game"]["results"] == shown["results"]


def test_a_room_deals_saves_and_reports_it():
    room = Room("", setup=Setup("toy", game_options()["toy"]["rules"], size=2))
    table = room.add_table()
    for name in ("A", "B"):
        table.seat(students.admit(room, name, None, name))
    dealing.deal(room, table)
    room = read_room(entries_of(room))
    [table] = room.tables
    bots.play_out(table.dealt.game, bots.normal)
    room.settle()
    assert [(f.game, f.place, f.points) for f in room.finishes.values()] == [
        ("toy", 1, 6),
        ("toy", 2, 0),
    ]
    assert "Higher Wins" in exports.results_csv(room, "en")
    dealing.deal(room, table)
    assert table.is_playing


@pytest.mark.parametrize("name", list(GAMES))
def test_an_engine_and_its_records_load_no_bot_and_no_presenter(name):
    script = f"""import sys, fugo_edu
fugo_edu.load(fugo_edu.{name}.Game(4).record())
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert GAMES[name] in loaded
    assert [m for m in loaded if m.endswith((".bots", ".presenter", "._session"))] == []
