"""Making, renaming, archiving and deleting classes, and taking one to another host."""

import io
import json
import zipfile

import pytest

from fugo_edu.classroom.model import limits
from tests.support.room import PICTURE, QUESTIONS

PICTURED = "question: Which?\nimage: atom.png | An atom\nnumber: 3"


def names(page):
    return [(listed["name"], bool(listed["archived"])) for listed in page.look()["classes"]]


def answered(lesson, count=1):
    students = lesson.students(count)
    lesson.teacher.ask("room_ask", text=QUESTIONS, replace=True)
    for student in students:
        student.ask("answer", poll=lesson.room.latest_poll, index=1, response="W")
    return students


def test_each_class_keeps_its_link_list_and_history(lesson):
    answered(lesson)
    made = [lesson.teacher.ask("class_new", name=n, students=[[1, n]]) for n in ("2B", "2A")]
    assert "already called" in lesson.teacher.refused("class_new", name="２ｂ")
    lesson.next_day()
    assert names(lesson.teacher) == [("", False), ("2A", False), ("2B", False)]
    assert [lesson.marks(lesson.teacher_of(listed)) for listed in made] == [{"2B": []}, {"2A": []}]
    assert lesson.marks() == {"kid1": [1]}


def test_a_command_or_notebook_finds_its_class_after_a_rename(lesson):
    before, named = lesson.room.id, lesson.store.room_named("Monday").room
    lesson.teacher.ask("class_rename", name="2A")
    lesson.teacher_of({"id": named.id, "key": named.teacher_key}).ask("class_rename", name="2B")
    lesson.restart()
    found = [lesson.store.room_named(name).room.id for name in ("", "2a", "Monday", "2B")]
    assert found == [before, before, named.id, named.id]


def test_with_no_name_a_class_from_the_page_opens_rather_than_a_blank_one(lesson):
    made = lesson.teacher.ask("class_new", name="2B")
    lesson.teacher.refused("room_delete")
    lesson.restart()
    assert lesson.room.id == made["id"]


def test_an_archived_class_can_be_read_and_restored_but_not_joined_or_changed(lesson):
    [student], teacher = answered(lesson), lesson.teacher
    teacher.ask("class_rename", name="2A")
    teacher.ask("class_archive", on=True)
    assert "archived" in student.refused("ping")
    assert "archived" in lesson.page(key=student.token).dismissed
    for kind in ("room_reset", "room_close", "room_clear", "room_ask"):
        assert "Restore it" in teacher.refused(kind, student=1, activity=None)
    assert lesson.marks() == {"kid1": [1]}
    teacher.ask("class_new", name="2A", students=[[1, "Aki"]])
    assert "Rename one" in teacher.refused("class_archive", on=False)
    teacher.ask("class_rename", name="Old 2A")
    teacher.ask("class_archive", on=False)
    assert lesson.page(key=student.token).view_state["name"] == "kid1"


def test_no_reset_erases_anything_and_the_link_passes_on(lesson):
    link = lesson.room.id
    for listed in ("1,Aki", "1,Ren"):
        lesson.teacher.ask("room_roster", text=listed)
        student = lesson.page().join(number=1)
        lesson.teacher.ask("room_ask", text=QUESTIONS)
        student.ask("answer", poll=1, index=1, response="W")
        lesson.teacher.ask("room_reset")
    lesson.teacher.ask("room_reset")
    lesson.restart()
    live, *archives = lesson.teacher.view_state["classes"]
    assert (live["id"], live["students"], lesson.marks()) == (link, 0, {})
    kept = [lesson.marks(lesson.teacher_of(archive)) for archive in archives]
    assert sorted(kept, key=str) == [{"Aki": [1]}, {"Ren": [1]}]


def test_deleting_a_class_erases_all_of_it_and_nothing_else(lesson):
    student = lesson.dealt(timer=5)[0]
    other = lesson.teacher.ask("class_new", name="2B")
    path = lesson.live.stored.path
    lesson.stop()
    path.with_stem(f"{path.stem} (1)").write_bytes(path.read_bytes())
    lesson.restart()
    assert "another copy" in lesson.teacher.view_state["notices"][0]
    back = lesson.page(key=student.token)
    assert "deleted" in lesson.teacher.refused("room_delete")
    assert "deleted" in back.refused("ping")
    lesson.pass_time(9)
    assert {path.stem for path in lesson.folder.iterdir()} == {"lock", f"class-{other['id']}"}
    assert "no room" in lesson.page(key=student.token).dismissed
    assert "data-role" in lesson.fetch(f"/{lesson.room.id}/teacher").body.decode()


def test_dates_are_the_teachers(lesson):
    lesson.page("teacher", lesson.room.teacher_key, utcOffset=13 * 60)
    answered(lesson)
    assert lesson.teacher.ask("room_marks")["columns"][0]["date"] == "2026-04-14"


def test_a_class_goes_to_another_host_whole(lesson):
    teacher, students = lesson.teacher, lesson.dealt()
    lesson.play(students)
    teacher.ask("class_rename", name="2B")
    picture = teacher.upload("atom.png", PICTURE)
    teacher.ask("library_save", name="Atoms", text=PICTURED, pictures=[picture])
    teacher.ask("room_ask", set=1)
    students[0].ask("answer", poll=1, index=0, response="3")
    teacher.ask("room_close")
    before = lesson.room, lesson.marks(), students[0].seat_view["hand"]
    name, data = teacher.download("class_download")
    assert name == "2B 2026-04-13.fugoclass"
    assert lesson.room.teacher_key.encode() not in zipfile.ZipFile(io.BytesIO(data)).read(
        "class.json"
    )

    lesson.restart({})
    blank = lesson.store.room_named("2B").room
    listed = lesson.teacher.ask("class_open", file=lesson.teacher.upload(name, data))
    opened, link = lesson.teacher_of(listed), f"{lesson.origin}/{before[0].id}"
    assert (lesson.store.room_named("2B").room.id, bool(blank.archived)) == (before[0].id, True)
    assert lesson.marks(opened) == before[1]
    assert lesson.page(key=students[0].token, link=link).seat_view["hand"] == before[2]
    assert opened.view_state["sets"] == [{"id": 1, "name": "Atoms", "count": 1}]
    opened.ask("library_delete", set=1)
    opened.ask("room_reveal")
    uri = opened.look()["poll"]["tallies"][0]["question"]["picture"]["uri"]
    assert lesson.fetch(f"/{listed['id']}/{uri}").body == PICTURE


def test_opening_a_file_never_replaces_a_class_or_a_saved_set(lesson):
    teacher = lesson.teacher
    teacher.ask("class_rename", name="2B")
    teacher.ask("library_save", name="Gases", text=QUESTIONS)
    answered(lesson)
    file = teacher.upload(*teacher.download("class_download"))
    answered(lesson)
    teacher.ask("library_save", set=1, name="Gases", text="question: New?\nelement: H")
    copies = [teacher.ask("class_open", file=file) for _ in range(2)]
    assert [name for name, _ in names(teacher)] == ["2B", "2B (2)", "2B (3)"]
    assert [listed["name"] for listed in teacher.look()["sets"]] == ["Gases", "Gases (2)"]
    assert (len(lesson.marks()), len(lesson.marks(lesson.teacher_of(copies[0])))) == (2, 1)


def rezipped(data, change):
    document, packed = zipfile.ZipFile(io.BytesIO(data)).read("class.json"), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("class.json", change(document))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:-40], "damaged"),
        (lambda data: data[:60] + b"\0" * 20 + data[80:], "damaged"),
        (lambda data: rezipped(data, lambda text: text.replace(b'"guests"', b'"x"')), "damaged"),
        (
            lambda data: rezipped(data, lambda t: json.dumps(json.loads(t) | {"version": 3})),
            "newer",
        ),
        (lambda data: rezipped(data, lambda text: text + b" " * 2_000_000), "larger than 1 MB"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why_and_adds_nothing(lesson, monkeypatch, spoil, why):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 1_000_000)
    answered(lesson)
    name, data = lesson.teacher.download("class_download")
    assert why in lesson.teacher.refused(
        "class_open", file=lesson.teacher.upload(name, spoil(data))
    )
    assert len(names(lesson.teacher)) == 1


def test_on_binder_the_teacher_is_reminded_until_the_latest_work_is_downloaded(lesson, monkeypatch):
    def state():
        return lesson.teacher.look()["isTemporary"], lesson.teacher.view_state["needsDownload"]

    assert state() == (False, False)
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "x")
    [student] = answered(lesson)
    lesson.teacher.ask("class_download")
    assert state() == (True, True)
    student.ask("answer", poll=1, index=0, response="1")
    lesson.teacher.ask("room_download", offset=0)
    lesson.teacher.download("room_workbook")
    assert state() == (True, True)
    lesson.teacher.download("class_download")
    assert state() == (True, False)
    lesson.teacher.ask("library_save", name="a", text=QUESTIONS)
    assert state() == (True, True)


def test_a_download_undoes_a_reset_and_keeps_the_students_link(lesson):
    [student] = answered(lesson)
    file = lesson.teacher.upload(*lesson.teacher.download("class_download"))
    lesson.teacher.ask("room_reset")
    assert lesson.teacher.ask("class_open", file=file)["key"] == lesson.room.teacher_key
    assert lesson.page(key=student.token).view_state["name"] == "kid1"


def test_the_only_class_can_be_restored_after_a_restart_has_made_a_blank_one(lesson):
    answered(lesson)
    lesson.teacher.ask("class_archive", on=True)
    lesson.restart()
    lesson.teacher_of(lesson.teacher.view_state["classes"][1]).ask("class_archive", on=False)
    lesson.restart()
    assert lesson.marks() == {"kid1": [1]}
