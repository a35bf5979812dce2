"""Saving and loading."""

import copy
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fugo_edu
from fugo_edu import RecordError, bots, genso
from tests.support.engine import RECORDS, ROOT, kept, played, position, refusal


def load_bytes(data):
    Path("game.json").write_bytes(data)
    return fugo_edu.load("game.json")


def test_a_loaded_game_goes_on_as_the_saved_one_does():
    game = genso.Game(["キュリー", "<b>", "A", "A", None], seed=9)
    bots.play_out(game, bots.easy)
    game.save("元素.json")
    loaded = fugo_edu.load(Path("元素.json"))
    for each in (game, loaded):
        each.next_deal()
    assert position(loaded) == position(game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_record_saved_again_by_an_editor_opens(encoding, newline):
    text = json.dumps(kept(), indent=2, ensure_ascii=False, sort_keys=True)
    assert load_bytes(text.replace("\n", newline).encode(encoding)).record() == kept()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{\n"format": "fugo', "line 2"),
        (b"\x89PNG\r\n\x1a\n", "UTF-8"),
        (b"[]", "not a fugo_edu game record"),
        (b'{"cells": []}', "not a fugo_edu game record"),
        (b"[" * 200_000, "not a fugo_edu game record"),
        (b"9" * 5000, "not a fugo_edu game record"),
        (b" " * 5_000_001, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_file_that_is_no_record(data, cause):
    assert cause in refusal(lambda: load_bytes(data), RecordError)[0]


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda r: r.update(version=2, deals="changed"), "2"),
        (lambda r: r.update(version=True), "version"),
        (lambda r: r.update(game="chess"), "chess"),
        (lambda r: r.update(deals=[]), "deals"),
        (lambda r: r.pop("seed"), "seed"),
        (lambda r: r["rules"].pop("supernova"), "rules"),
        (lambda r: r["rules"].update(cls=1), "rules"),
        (lambda r: r["rules"].update({1: 1}), "rules"),
        (lambda r: r["rules"].update(deck=["H"]), "deck"),
        (lambda r: r["rules"].update(rank_by="position"), "values"),
        (lambda r: r["values"].update(Au=0), "values"),
        (lambda r: r["values"].pop("Au"), "values"),
        (lambda r: r["deals"][0]["hands"].__setitem__(0, "Au"), "Au"),
    ],
)
def test_a_damaged_entry_is_named(damage, named):
    record = kept("v1_own_rule.json")
    damage(record)
    for message in refusal(lambda: fugo_edu.load(record), RecordError):
        assert named in message


@pytest.mark.parametrize("move", ["Xe", "Xx"])
def test_the_first_bad_move_is_named(move):
    record = kept()
    record["deals"][1]["moves"][2:4] = [move, "Kr"]
    english, japanese = refusal(lambda: fugo_edu.load(record), RecordError)
    assert f"deal 2, move 3 ('{move}')" in english
    assert f"第2戦の3手目（'{move}'）" in japanese


def test_a_deal_after_an_unfinished_one_is_named():
    record = kept()
    record["deals"][0]["moves"].pop()
    assert "deal 2 cannot begin" in refusal(lambda: fugo_edu.load(record), RecordError)[0]


def test_a_record_outlives_a_change_of_element_data():
    shutil.copytree(ROOT / "fugo_edu", "fugo_edu", ignore=shutil.ignore_patterns("_static"))
    data = Path("fugo_edu/elements/elements.csv")
    # Oxygen becomes the weakest card, and carbon loses its value.
    text = data.read_text("utf-8").replace("2p4,3.44,", "2p4,0.1,").replace("2p2,2.55,", "2p2,,")
    data.write_text(text, "utf-8")
    script = (
        "import json, sys, fugo_edu\n"
        "assert fugo_edu.elements.get('O').electronegativity == 0.1\n"
        "assert fugo_edu.elements.get('C').electronegativity is None\n"
        "print(json.dumps(fugo_edu.load(sys.argv[1]).record()))"
    )
    name = "v1_electronegativity.json"
    output = subprocess.check_output([sys.executable, "-ES", "-c", script, RECORDS / name])
    assert json.loads(output) == kept(name)


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_and_no_other(monkeypatch, step):
    game = played("Li|Be|B|C")
    game.save("game.json")
    before = game.record()
    game.play("Li")

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os if step == "fsync" else Path, step, full)
    with pytest.raises(OSError, match=r"No space.*game\.json"):
        game.save("game.json")
    assert [path.name for path in Path().iterdir()] == ["game.json"]
    assert fugo_edu.load("game.json").record() == before


def test_saving_into_a_missing_folder_names_the_file():
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        played("Li|Be|B|C").save("missing/game.json")


def test_a_name_may_begin_with_a_tilde(monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    game = played("Li|Be|B|C")
    for path in ("~draft.json", "~/home.json"):
        game.save(path)
        assert fugo_edu.load(path).record() == game.record()
    assert {path.name for path in Path().iterdir()} == {"~draft.json", "home.json"}


@pytest.mark.parametrize("path", [None, 3, "", " ", "a\0b"])
def test_saving_under_no_name_is_refused(path):
    assert repr(path) in refusal(lambda: played("Li|Be|B|C").save(path))[0]


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@pytest.mark.parametrize("name", sorted(path.name for path in RECORDS.glob("*.json")))
def test_any_damage_gives_a_record_error_or_a_sound_game(name):
    junk = [None, True, -1, 10**400, 0.5, float("nan"), "", "*", "H", "pass", "\ud800", [], [[]]]
    junk += [{}, {"cls": 1}, "give Li", "number", "x" * 3000]
    rng, original, refused = random.Random(name), kept(name), 0
    for attempt in range(250):
        record = copy.deepcopy(original)
        holder, key = rng.choice(list(slots(record)))
        if attempt % 5 > 1:
            holder[key] = rng.choice(junk)
        elif attempt % 5:
            del holder[key]
        data = bytearray(json.dumps(record).encode())
        if attempt % 5 == 0:
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            game = load_bytes(data)
        except RecordError as error:
            refused += 1
            assert max(len(error._phrase.say(lang)) for lang in ("en", "ja")) < 300  # noqa: PT017
        else:
            assert position(fugo_edu.load(game.record())) == position(game)
    assert refused > 125
