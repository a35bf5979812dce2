"""A change is on the disk before anyone hears of it."""

import errno
import sqlite3
import threading
from contextlib import closing

import pytest

from fugo_edu._base import InputError
from fugo_edu.classroom.server._room_store import RoomStore
from fugo_edu.classroom.store._database import Database
from tests.support.room import QUESTIONS

DURABILITY = Database.durability  # before a fixture lowers it


def disk_full(*given, **options):
    raise OSError(errno.ENOSPC, "full")


@pytest.fixture
def slow_disk(lesson, monkeypatch):
    """Once called, a save waits to be let through."""
    began, finish, write = threading.Event(), threading.Event(), Database.write

    def slowly(*given, **options):
        began.set()
        finish.wait(30)
        write(*given, **options)

    def slow_down():
        monkeypatch.setattr(Database, "write", slowly)
        return began, finish

    yield slow_down
    finish.set()


def test_every_commit_waits_for_the_disk(lesson, monkeypatch):
    monkeypatch.setattr(Database, "durability", DURABILITY)
    lesson.restart()
    lesson.students(1)
    run = lesson.live.stored._database._sqlite.execute
    settings = ("synchronous", "fullfsync", "journal_mode", "locking_mode")
    assert [run(f"PRAGMA {name}").fetchone()[0] for name in settings] == [2, 1, "wal", "exclusive"]


def test_a_move_writes_its_own_deal_and_nothing_of_the_history(lesson, monkeypatch):
    students, written, write = lesson.dealt(), [], Database.write
    lesson.teacher.ask("room_ask", text=QUESTIONS)
    lesson.teacher.ask("room_close")
    for _ in range(3):
        lesson.teacher.ask("room_stop", table=None)
        lesson.teacher.ask("room_deal", table=None)
    monkeypatch.setattr(Database, "write", lambda *a, **k: written.append(a[1]) or write(*a, **k))
    lesson.play(students)
    assert [list(changes) for changes in written] == [[("deal", "0 4")]]
    record = lesson.game.record()
    lesson.restart()
    assert lesson.game.record() == record


def test_a_file_holds_no_token(lesson):
    student = lesson.students(1)[0]
    held = b"".join(path.read_bytes() for path in lesson.folder.glob("class-*"))
    assert b"kid1" in held
    assert student.token.encode() not in held


def test_a_failed_save_undoes_the_change_and_says_so(lesson, monkeypatch):
    students, visitor = lesson.dealt(timer=5), lesson.page()
    mover = students[lesson.game.turn]
    hand = mover.seat_view["hand"]
    with monkeypatch.context() as patch:
        patch.setattr(Database, "write", disk_full)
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


def test_a_full_disk_keeps_nobody_out_and_the_class_can_still_be_downloaded(lesson, monkeypatch):
    [student] = lesson.students(1)
    lesson.next_day()
    monkeypatch.setattr(Database, "write", disk_full)
    assert lesson.page(key=student.token).view_state["name"] == "kid1"
    assert lesson.teacher.download("class_download")[1].startswith(b"PK")
    assert "library could not" in lesson.teacher.refused("library_save", name="a", text=QUESTIONS)


def test_a_reset_that_fails_halfway_leaves_one_whole_class(lesson, monkeypatch):
    lesson.students(2)
    with monkeypatch.context() as patch:
        patch.setattr(Database, "write", disk_full)
        assert "could not be saved" in lesson.teacher.refused("room_reset")
    lesson.restart()
    assert [listed["students"] for listed in lesson.teacher.view_state["classes"]] == [2]


def test_nobody_hears_of_a_move_while_it_is_being_saved(lesson, slow_disk):
    students = lesson.dealt()
    began, finish = slow_disk()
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


def test_a_page_stays_connected_while_its_move_waits_for_a_slow_disk(lesson, slow_disk):
    students = lesson.dealt()
    began, finish = slow_disk()
    mover = students[lesson.game.turn]
    moved, logged = mover.start("move", **lesson.next_move()), mover.start("log")
    mover.wait(began.is_set)
    for _ in range(12):
        lesson.pass_time(5)
        assert not mover.is_closed
        # The page gives up too, unless its own pings are answered.
        assert mover.ask("ping") == {}
    finish.set()
    assert "reply" in mover.answer_to(moved)
    assert len(mover.answer_to(logged)["reply"]["lines"]) == 1


def test_one_folder_has_one_server(lesson):
    with pytest.raises(InputError, match="Another server"):
        RoomStore(lesson.folder).open()
    with pytest.raises(InputError, match="cannot be kept"):
        RoomStore(lesson.live.stored.path).open()


@pytest.mark.parametrize(
    ("kind", "old", "new", "cause"),
    [
        ("format", '"version": 3', '"version": 4', "newer"),
        ("header", '"is_locked":false', '"is_locked":"no"', "damaged"),
        ("guests", '"number":null', '"number":"3"', "damaged"),
        ("table", '"seats":[', '"seats":[99,', "damaged"),
        ("deal", '"moves":[]', '"moves":["Og"]', "damaged"),
    ],
)
def test_a_database_that_cannot_be_read_is_reported_and_left_alone(lesson, kind, old, new, cause):
    lesson.dealt()
    path, before = lesson.live.stored.path, lesson.room.id
    lesson.stop()
    with closing(sqlite3.connect(path)) as database, database:
        query = "UPDATE entries SET value = replace(CAST(value AS TEXT), ?, ?) WHERE kind = ?"
        database.execute(query, (old, new, kind))
    content = path.read_bytes()
    lesson.restart()
    [notice] = lesson.teacher.view_state["notices"]
    assert notice.startswith(f"{path.name} was left alone")
    assert cause in notice
    assert (lesson.room.id != before, path.read_bytes()) == (True, content)


def test_files_that_are_no_databases_are_reported_and_left_alone(lesson):
    lesson.restart({"class-a.sqlite": b"", "library.sqlite": b"not a database" * 99})
    assert len(lesson.teacher.view_state["notices"]) == 2
    assert "library.sqlite" in lesson.teacher.refused("library_save", name="a", text=QUESTIONS)
    assert (lesson.folder / "library.sqlite").read_bytes() == b"not a database" * 99


def test_a_disk_that_cannot_even_be_read_for_a_moment_leaves_no_half_of_a_change(
    lesson, monkeypatch
):
    [student] = lesson.students(1)
    with monkeypatch.context() as patch:
        patch.setattr(Database, "write", disk_full)
        patch.setattr(Database, "read", disk_full)
        for kind in ("room_ask", "room_marks"):
            assert "could not be saved" in lesson.teacher.refused(kind, text=QUESTIONS)
    lesson.teacher.ask("room_lock", on=True)
    assert (student.look()["poll"], lesson.teacher.look()["locked"]) == (None, True)


def test_a_class_that_is_deleted_twice_at_once_is_gone(lesson, slow_disk):
    page = lesson.teacher_of(lesson.teacher.ask("class_new", name="2B"))
    began, finish = slow_disk()
    for kind in ("room_lock", "room_delete", "room_delete"):
        page.start(kind, on=True)
    page.wait(began.is_set)
    page.ask("ping")
    finish.set()
    page.wait(lambda: page.is_closed)
    assert [listed["name"] for listed in lesson.teacher.look()["classes"]] == [""]
