"""A change is on the disk before anyone hears of it."""

import csv
import errno
import json
import threading
from pathlib import Path

import pytest

from fugo_edu._base import InputError, write_whole
from fugo_edu.classroom.server import _live_room
from fugo_edu.classroom.server._room_store import RoomStore
from fugo_edu.classroom.store import _document

SAMPLE = (Path(__file__).parent / "v1_room.json").read_bytes()
MID_DEAL = (Path(__file__).parent / "v1_room_in_mid_deal.json").read_bytes()
PASTED = (Path(__file__).parent / "v1_room_with_pasted_questions.json").read_bytes()


def disk_full(path, data):
    raise OSError(errno.ENOSPC, "full")


def test_a_room_saved_as_version_1_still_opens(lesson):
    lesson.live.path.write_bytes(SAMPLE)
    lesson.restart()
    view_state, student = lesson.teacher.view_state, lesson.page(key="token-1")
    assert [s["name"] for s in view_state["students"]] == ["あき", "Ren", "Mio", "Yui"]
    assert [(t["state"], t["deal"]) for t in view_state["tables"]] == [("playing", 2), ("over", 1)]
    assert (view_state["locked"], view_state["play"]["timer"], view_state["hasLastClass"]) == (
        True,
        45,
        True,
    )
    assert student.seat_view["moves"] == 7
    assert student.seat_view["hand"] == ["Mg", "In", "Si", "As", "O", "*"]
    results = lesson.teacher.ask("room_results", lastClass=False)["text"].splitlines()
    assert results[1] == '1,"あき",2,"Ne",1,"","タングステン",1,"","Ti Nb",0,"",1,4'
    assert len(results) == 7


def test_a_room_saved_with_excuses_and_a_latecomer_opens_whole(lesson):
    lesson.live.path.write_bytes(MID_DEAL)
    lesson.restart()
    assert json.loads(_document.encode_room(lesson.room)) == json.loads(MID_DEAL)
    _, timed_out, stood_in = lesson.page(key="token-1").ask("log")["lines"]
    assert timed_out == "Time ran out. kid1 passed."
    assert stood_in.startswith("A bot stood in. kid2 played")
    lesson.teacher.ask("room_stop", table=None)
    assert lesson.teacher.ask("room_results", lastClass=False)["text"].splitlines()[1:] == [
        '"","kid1",1,4,0,1,4,0',
        '"","kid2",1,1,0,1,2,0',
        '"","kid3",1,3,0,1,1,0',
        '"","kid4","","","","","",""',  # seated in mid-deal, and yet to have a turn
    ]


def test_a_room_saved_with_questions_from_other_programs_marks_them_the_same(lesson):
    lesson.live.path.write_bytes(PASTED)
    lesson.restart()
    results = lesson.teacher.ask("room_results", lastClass=False)["text"].splitlines()
    headings, row = csv.reader(results)
    answers = [(asked, *row[n : n + 2]) for n, asked in enumerate(headings) if asked.endswith("?")]
    assert answers == [
        ("Q1.1 Iron?", "FE", "0"),
        ("Q1.2 Mass of Cl?", "35.50", "1"),
        ("Q1.3 Its group?", "Halogens", "1"),
        ("Q2.1 Which is a metal?", "Iron", "1"),  # Aiken
        ("Q3.1 Which is a gas?", "Iron", "0"),  # Kahoot
        ("Q4.1 Which?", "8", "1"),  # jupyterquiz
    ]


def test_a_file_holds_no_token(lesson):
    student = lesson.students(1)[0]
    assert student.token not in lesson.live.path.read_text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE[:900], "damaged"),
        (b"[]", "damaged"),
        (SAMPLE.replace(b'"seats": [2', b'"seats": [99'), "damaged"),
        (json.dumps(json.loads(SAMPLE) | {"version": 2}).encode(), "newer"),
    ],
    ids=["cut", "list", "seat", "newer"],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(lesson, caplog, content, cause):
    before, path = lesson.room.id, lesson.folder / "room-other.json"
    path.write_bytes(content)
    lesson.restart()
    assert "room-other.json was left alone" in caplog.text
    assert cause in caplog.text
    assert (lesson.room.id, path.read_bytes()) == (before, content)


def test_a_failed_save_undoes_the_change_and_says_so(lesson, monkeypatch):
    students, visitor = lesson.dealt(timer=5), lesson.page()
    mover = students[lesson.game.turn]
    hand = mover.seat_view["hand"]
    with monkeypatch.context() as patch:
        patch.setattr(_live_room, "write_whole", disk_full)
        assert "could not be saved" in mover.refused("move", **lesson.next_move())
        assert "could not be saved" in visitor.refused("join", name="late")
        assert "could not be saved" in lesson.teacher.refused("room_reset")
        lesson.pass_time(6)
    assert (mover.seat_view["hand"], lesson.moves_made, len(lesson.room.guests)) == (hand, 0, 4)
    view_states = [frame["scene"] for s in students for frame in s.frames if "scene" in frame]
    assert {
        view_state["game"]["snapshot"]["moves"] for view_state in view_states if view_state["game"]
    } == {0}
    lesson.pass_time(6)
    assert mover.seat_view["moves"] == 1
    visitor.join(name="late")


def test_nobody_hears_of_a_move_while_it_is_being_saved(lesson, monkeypatch):
    students, began, finish = lesson.dealt(), threading.Event(), threading.Event()

    def slowly(path, data):
        began.set()
        finish.wait(30)
        write_whole(path, data)

    monkeypatch.setattr(_live_room, "write_whole", slowly)
    mover, reader, leaver, watcher = (students[lesson.game.turn - n] for n in range(4))
    moved = mover.start("move", **lesson.next_move())
    mover.wait(began.is_set)
    logged = reader.start("log")
    leaver.close()
    heard = [len(page.frames) for page in (mover, reader)]
    assert lesson.overview()["tables"][0]["turn"] in (None, students.index(mover))
    assert watcher.seat_view["moves"] == 0
    assert [len(page.frames) for page in (mover, reader)] == heard
    finish.set()
    assert "reply" in mover.answer_to(moved)
    assert len(reader.answer_to(logged)["reply"]["lines"]) == 1
    assert (watcher.seat_view["moves"], sum(watcher.view_state["game"]["away"])) == (1, 1)


def test_deleting_a_room_leaves_nothing(lesson):
    student = lesson.dealt(timer=5)[0]
    assert "deleted" in lesson.teacher.refused("room_delete")
    assert "deleted" in student.refused("ping")
    lesson.pass_time(9)
    assert [path.name for path in lesson.folder.iterdir()] == ["lock"]
    assert "no room" in lesson.page(key=student.token).dismissed


def test_one_folder_has_one_server(lesson):
    with pytest.raises(InputError, match="Another server"):
        RoomStore(lesson.folder).open()
    with pytest.raises(InputError, match="cannot be kept"):
        RoomStore(lesson.live.path).open()


def test_a_page_stays_connected_while_its_move_waits_for_a_slow_disk(lesson, monkeypatch):
    students, began, finish = lesson.dealt(), threading.Event(), threading.Event()

    def slowly(path, data):
        began.set()
        finish.wait(30)
        write_whole(path, data)

    monkeypatch.setattr(_live_room, "write_whole", slowly)
    mover = students[lesson.game.turn]
    moved, logged = mover.start("move", **lesson.next_move()), mover.start("log")
    mover.wait(began.is_set)
    try:
        for _ in range(12):
            lesson.pass_time(5)
            assert not mover.is_closed
            # The page gives up too, unless its own pings are answered.
            assert mover.ask("ping") == {}
    finally:
        finish.set()
    assert "reply" in mover.answer_to(moved)
    assert len(mover.answer_to(logged)["reply"]["lines"]) == 1
