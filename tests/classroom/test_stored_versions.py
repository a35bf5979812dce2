"""Classes that earlier releases saved open whole. No file in saved/ is ever written again."""

import csv
import errno
import json
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest

from fugo_edu.classroom.server import RoomStore
from fugo_edu.classroom.store._database import Database
from tests.support.own_lesson import PNG
from tests.support.room import PICTURE
from tests.support.room_lesson import sees, states

SAVED = Path(__file__).parent / "saved"
SAMPLE = (SAVED / "v1_room.json").read_bytes()


def open_room(lesson, content):
    lesson.restart({f"room-{json.loads(content)['id']}.json": content})


def open_folder(lesson, name):
    lesson.restart({path.name: path.read_bytes() for path in (SAVED / name).iterdir()})


def results(lesson, page=None, last_class=False):
    return (page or lesson.teacher).ask("room_results", lastClass=last_class)["text"].splitlines()


def files(lesson):
    return sorted(path.name for path in lesson.folder.iterdir() if path.name != "lock")


@pytest.mark.parametrize("restarts", [0, 1])
def test_a_room_of_version_1_opens_whole(lesson, restarts):
    open_room(lesson, SAMPLE)
    for _ in range(restarts):
        lesson.restart()
    shown, student, saved = (
        lesson.teacher.view_state,
        lesson.page(key="token-1"),
        json.loads(SAMPLE),
    )
    assert [vars(lesson.room)[name] for name in ("id", "teacher_key", "projector_key")] == [
        saved[name] for name in ("id", "teacher_key", "projector_key")
    ]
    assert [s["name"] for s in shown["students"]] == ["あき", "Ren", "Mio", "Yui"]
    assert [(t["state"], t["deal"]) for t in shown["tables"]] == [("playing", 2), ("over", 1)]
    assert (shown["locked"], shown["play"]["timer"], shown["roster"]) == (True, 45, saved["roster"])
    assert (len(shown["classes"]), shown["notices"]) == (1, [])
    assert student.seat_view["moves"] == 7
    assert student.seat_view["hand"] == ["Mg", "In", "Si", "As", "O", "*"]
    assert lesson.game.record() == saved["tables"][0]["record"]
    assert results(lesson)[1] == '1,"あき",2,"Ne",1,"","タングステン",1,"","Ti Nb",0,"",1,4'
    assert len(results(lesson)) == 7
    assert results(lesson, last_class=True) == saved["last_class"]["en"].splitlines()
    assert lesson.marks()["あき"] == [2, 4]
    assert (lesson.folder / f"room-{saved['id']}.json").read_bytes() == SAMPLE


def test_a_room_saved_with_excuses_and_a_latecomer_opens_whole(lesson):
    open_room(lesson, (SAVED / "v1_room_in_mid_deal.json").read_bytes())
    _, timed_out, stood_in = lesson.page(key="token-1").ask("log")["lines"]
    assert timed_out == "Time ran out. kid1 passed."
    assert stood_in.startswith("A bot stood in. kid2 played")
    lesson.teacher.ask("room_stop", table=None)
    assert results(lesson)[1:] == [
        '"","kid1",1,4,0,1,4,0',
        '"","kid2",1,1,0,"","",""',  # a bot made their only move
        '"","kid3",1,3,0,1,1,0',
        '"","kid4","","","","","",""',  # seated in mid-deal, and yet to have a turn
    ]


def test_a_room_saved_with_questions_from_other_programs_marks_them_the_same(lesson):
    open_room(lesson, (SAVED / "v1_room_with_pasted_questions.json").read_bytes())
    headings, row = csv.reader(results(lesson))
    answers = [(asked, *row[n : n + 2]) for n, asked in enumerate(headings) if asked.endswith("?")]
    assert answers == [
        ("Q1.1 Iron?", "FE", "0"),
        ("Q1.2 Mass of Cl?", "35.50", "1"),
        ("Q1.3 Its group?", "Halogens", "1"),
        ("Q2.1 Which is a metal?", "Iron", "1"),  # Aiken
        ("Q3.1 Which is a gas?", "Iron", "0"),  # Kahoot
        ("Q4.1 Which?", "8", "1"),  # jupyterquiz
    ]


@pytest.mark.parametrize("is_downloaded", [False, True])
def test_a_class_of_version_2_opens_whole_from_its_folder_or_its_download(lesson, is_downloaded):
    if is_downloaded:
        data = (SAVED / "version_1.fugoclass").read_bytes()
        lesson.teacher.ask("class_open", file=lesson.teacher.upload("a", data))
        lesson.restart()
    else:
        open_folder(lesson, "version_2")
    teacher, student = lesson.teacher, lesson.page(key="token-1")
    assert lesson.marks() == {
        "あき": [2, 0, 1, 2, 1],
        "Ren": [0, 0, 0, 8, 2],
        "Mio": [0, 0, 0, 4, 3],
        "Yui": [None] * 5,
    }
    given = teacher.ask("room_answers", poll=1, student=2)["answers"]
    assert [(a["given"], a["correct"], a["misconception"]) for a in given] == [
        ("B", False, "Counts neutrons"),
        ("殻が満ちる", None, None),
    ]
    assert student.view_state["poll"]["drill"]["question"]["wrong"] == "HE"
    teacher.ask("room_ask", set=1, replace=True)
    picture = student.look()["poll"]["questions"][0]["picture"]["uri"]
    assert lesson.fetch(f"/{lesson.room.id}/{picture}").body == PICTURE
    teacher.ask("room_close")
    assert (student.seat_view["moves"], len(student.seat_view["hand"])) == (2, 11)


@pytest.mark.parametrize("is_downloaded", [False, True])
def test_a_class_of_version_3_opens_whole_with_its_lessons_and_homework(lesson, is_downloaded):
    if is_downloaded:
        data = (SAVED / "version_2.fugoclass").read_bytes()
        link = lesson.teacher.ask("class_open", file=lesson.teacher.upload("a", data))
    else:
        open_folder(lesson, "version_3")
        link = next(entry for entry in lesson.teacher.view_state["classes"] if entry["name"])
    teacher = lesson.teacher_of(link)
    assert lesson.marks(teacher) == {
        "Aki Tanaka": [1, None, None],
        "Ben Cole": [None] * 3,
        "山田 花子": [None, None, 3],
        "Ben Ito": [None, 1, None],
    }
    student = lesson.page(key="token-2", link=f"{lesson.origin}/{link['id']}")
    game = sees(student, "play")["game"]["snapshot"]
    assert (game["moves"], game["hand"], "0.97" in json.dumps(sees(student, "t"))) == (
        1,
        ["Be", "Ar"],
        True,
    )
    picture = sees(student, "text:one:0")["html"].split('"')[1]
    assert lesson.fetch(f"/{link['id']}/{picture}").body == PNG
    assert teacher.ask("room_lessons")["lessons"][-1]["title"] == "Salt"
    teacher.ask("room_reopen", poll=1)
    assert states(student)[:4] == ["done", "open", "closed", "held"]
    rows = teacher.ask("room_overview", poll=1)["rows"]
    assert [row["cells"] for row in rows[:2]] == ["dwddrddwwddwwwwwr", "dwd--------------"]


def test_a_class_that_is_changed_is_marked_with_todays_version(lesson):
    open_folder(lesson, "version_2")
    lesson.teacher.ask("room_lesson", lesson=1)
    assert json.loads(lesson.live.stored._database.get("format", ""))["version"] == 3


def test_a_backup_beside_a_room_is_named_and_goes_when_the_class_is_deleted(lesson):
    open_folder(lesson, "room-with-copy")
    lesson.restart()
    shown = lesson.teacher.view_state
    assert len(shown["students"]) == 5
    assert [" - Copy.json is another copy" in notice for notice in shown["notices"]] == [True]
    lesson.teacher.refused("room_delete")
    assert files(lesson) == []


def test_of_two_rooms_with_one_name_the_one_with_students_opens(lesson):
    open_folder(lesson, "room-restored")
    shown = lesson.teacher.view_state
    assert (len(shown["students"]), len(shown["classes"])) == (5, 2)
    assert "same name" in shown["notices"][0]


def test_a_number_saved_as_text_is_reported_as_damage(lesson):
    open_folder(lesson, "room-number-as-text")
    assert "damaged" in lesson.teacher.view_state["notices"][0]
    assert lesson.page().view_state["join"]


def each_retyped(value):
    """Copies of a document, each with one value of another type. A list's first stands for all."""
    if isinstance(value, dict):
        for key, own in value.items():
            yield from (value | {key: other} for other in each_retyped(own))
    elif isinstance(value, list) and value:
        yield from ([other, *value[1:]] for other in each_retyped(value[0]))
    yield "3" if isinstance(value, int) else True


def test_no_wrongly_typed_value_gets_a_room_opened(lesson):
    spoiled = list(each_retyped(json.loads(SAMPLE)))
    lesson.restart({f"room-{n}.json": json.dumps(room).encode() for n, room in enumerate(spoiled)})
    assert len(lesson.teacher.view_state["notices"]) == len(spoiled) > 80
    assert lesson.room.id != json.loads(SAMPLE)["id"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE[:900], "damaged"),
        (b"[]", "damaged"),
        (SAMPLE.replace(b'"seats": [2', b'"seats": [99'), "damaged"),
        (SAMPLE.replace(b'"id": "0pxh', b'"id": "../h'), "damaged"),
        (json.dumps(json.loads(SAMPLE) | {"version": 2}).encode(), "newer"),
    ],
    ids=["cut", "list", "seat", "id", "newer"],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(lesson, caplog, content, cause):
    before, path = lesson.room.id, lesson.folder / "room-other.json"
    path.write_bytes(content)
    lesson.restart()
    assert "room-other.json was left alone" in caplog.text
    assert cause in caplog.text
    assert (lesson.room.id, path.read_bytes()) == (before, content)


def test_after_a_reset_the_old_file_belongs_to_the_archive(lesson):
    open_room(lesson, SAMPLE)
    lesson.teacher.ask("room_reset")
    lesson.restart()
    live, archived = lesson.teacher.view_state["classes"]
    assert (live["students"], archived["students"]) == (0, 6)
    archive = lesson.teacher_of(archived)
    assert "kid1" in results(lesson, archive, last_class=True)[1]
    archive.refused("room_delete")
    lesson.restart()
    assert {name.partition(".")[0] for name in files(lesson)} == {f"class-{live['id']}"}


def test_a_room_of_version_1_can_be_opened_from_the_page(lesson):
    listed = lesson.teacher.ask("class_open", file=lesson.teacher.upload("room.json", SAMPLE))
    assert lesson.marks(lesson.teacher_of(listed))["あき"] == [2, 4]


def test_a_migrated_class_that_cannot_be_read_is_not_migrated_over(lesson, monkeypatch, tmp_path):
    open_room(lesson, SAMPLE)
    lesson.teacher.ask("class_rename", name="2B")
    killed = RoomStore(shutil.copytree(lesson.folder, tmp_path / "killed"))
    with monkeypatch.context() as patch:
        patch.setattr(Database, "__init__", Mock(side_effect=OSError(errno.EIO, "")))
        killed.open()
        killed.close()
    assert killed.room_named("").room.name == "2B"
    killed.close()
