"""One file takes a student's work to their teacher, and to another device."""

import csv
import io
import json
from pathlib import Path

import pytest

from fugo_edu import quiz
from fugo_edu._base import InputError, StaleError
from fugo_edu._lessons import LessonRun, MemoryStore, sources
from fugo_edu.widgets._folders import FolderStore
from tests.support.drill import Driller
from tests.support.hand_in import AKI, Device, Quizzer, edited, finished
from tests.support.lesson import NOW, Student, lesson_of

SAMPLES = Path(__file__).parent / "handed_in"
BO = {"class": "2B", "number": "", "name": "Bo"}
QUESTIONS = quiz.parse("question: Iron?\nsymbol: Fe\nquestion: Gas?\nright: Ne\nwrong: Na")


def lesson_user(store=None, lang="en"):
    return Student(sources.outline(3), store, lang)


def quiz_user(store=None, lang="en"):
    return Quizzer(QUESTIONS, "Monday", store, lang)


def drill_user(store=None, lang="en"):
    return Driller("symbols", "1-3", store, lang)


def work(user, differently=False):
    if isinstance(user, Student):
        user.work(until=lambda: differently and user.waiting() == ["across-2"])
    elif isinstance(user, Quizzer):
        user.answer(*(["Co"] if differently else ["Fe", "2"]))
    else:
        user.play(miss="H" if differently else "He")
    return user


def next_student(user):
    if isinstance(user, Student):
        user.start_again()
    else:
        user.send("again") if isinstance(user, Quizzer) else user.send("student", number=None)


def rows(user):
    return user.run.work("en") if isinstance(user, Student) else user.block.activity.work("en")


def sheet(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


every_task = pytest.mark.parametrize("new_user", [lesson_user, quiz_user, drill_user])


@every_task
def test_the_file_brings_the_work_and_the_name_to_another_device_in_another_language(new_user):
    home, school = work(new_user()), new_user(lang="ja")
    Device(school).open(Device(home).save())
    for user in (school, new_user(school.store, "ja")):
        assert rows(user) == rows(home) != rows(new_user())
        assert Device(user).sees["student"]["label"] == "2B・12番・Aki"


@pytest.mark.parametrize("number", sources.numbers())
def test_every_lesson_ends_with_the_hand_in_and_arrives_whole(number):
    student = Student(sources.outline(number))
    assert "end:hand-in" not in student.blocks()
    student.work()
    for name, block in student.blocks().items():
        if block["component"] == "rank_designer":
            student.send(name, "press", action="test")
    assert list(student.blocks())[-1] == "end:hand-in"
    file = student.send("end:hand-in", "work_save", turn=0, **AKI)
    assert file["name"] == f"2B_12_Aki_lesson-{number}.json"
    other = Student(sources.outline(number))
    Device(other).open(file["text"].encode())
    assert (other.run.done, rows(other)) == (True, rows(student))


def test_a_lessons_game_and_drill_travel_too():
    lesson = lesson_of(
        {"id": "game", "show": "GameTable", "options": {"seed": 1}},
        {"id": "drill", "show": "Drill", "options": {"kind": "table", "among": "H He"}},
    )
    student, other = Student(lesson), Student(lesson)
    student.send("game", "stop", revision=student.sees("game")["game"]["revision"])
    student.send("drill", "drill_start", step=student.sees("drill")["step"], whole=True)
    student.send("drill", "drill_answer", step=student.sees("drill")["step"], response="H")
    data = Device(student).save()
    assert b"waiting" not in data
    Device(other).open(data)
    assert other.sees("game")["game"]["results"]
    assert rows(other) == rows(student)


@every_task
def test_the_next_student_has_no_name_and_cannot_be_saved_from_an_old_page(new_user):
    device = Device(work(new_user()))
    device.save()
    turn = device.sees["turn"]
    next_student(device.user)
    work(device.user, differently=True)
    assert device.sees["student"] is Device(new_user(device.user.store)).sees["student"] is None
    with pytest.raises(StaleError):
        device.send("save", turn=turn, **AKI)


@every_task
def test_opening_a_file_neither_mixes_with_the_work_on_the_device_nor_loses_it(new_user):
    theirs, here = work(new_user(), differently=True), work(new_user())
    before = rows(here)
    Device(here).save(BO)
    for _ in range(2):
        Device(here).open(Device(theirs).save())
        assert rows(here) == rows(theirs) != before
    here = new_user(here.store)
    if new_user is drill_user:
        assert here.sees["menus"]["names"] == {"1": "2B · Bo", "2": "2B · No. 12 · Aki"}
        here.send("student", number=1)
    else:
        Device(here).send("back")
    assert (rows(here), Device(here).sees["student"]["name"]) == (before, "Bo")


@pytest.mark.parametrize(
    ("other", "said"),
    [
        (lambda: Student(sources.outline(1)), "“Lesson 3: .*”, and this is “Lesson 1: "),
        (quiz_user, "“Lesson 3: .*”, and this is “Monday”"),
        (drill_user, "“Lesson 3: .*”, and this is “Drill: From name to symbol”"),
    ],
)
def test_a_file_for_another_task_is_refused_by_name(other, said):
    user = other()
    with pytest.raises(InputError, match=said):
        Device(user).open(Device(finished(3)).save())
    assert user.store.keys("") == []


def test_a_file_has_no_mark_and_nothing_of_a_question_that_is_unanswered():
    student = Student(sources.outline(1))
    student.send("find-0", "quiz_answer", attempt=1, index=0, response="Ca")
    files = [Device(user).save() for user in (student, work(quiz_user()), work(drill_user()))]
    asked = json.loads(files[0])["work"]["questions"]
    assert [[a["response"] for a in block["answers"]] for block in asked.values()] == [["Ca"]]
    assert json.loads(files[1])["work"] == {"responses": ["Fe", "2"]}
    assert b"is_right" not in files[2]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (("２年Ｂ組", " ７番 ", "山田\u3000花子"), "２年Ｂ組_07_山田 花子_quiz-Monday.json"),
        (("9/C", "", 'A:"b"'), "9-C_A--b-_quiz-Monday.json"),
        (("..", "No. 3", ""), "_03_quiz-Monday.json"),
    ],
)
def test_the_file_is_named_after_the_student(typed, name):
    who = dict(zip(AKI, typed, strict=True))
    assert Device(work(quiz_user())).send("save", **who)["name"] == name


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"class": " "}, "Type your class"),
        ({"number": "", "name": "\u200b"}, "your number or your name"),
        ({"number": "Aki"}, "'Aki' is not a student number"),
        ({"number": "0"}, "from 1 to 9999"),
        ({"name": "a" * 41}, "at most 40"),
    ],
)
def test_a_missing_or_wrong_detail_is_named(changes, cause):
    with pytest.raises(InputError, match=cause):
        Device(work(quiz_user())).save(AKI | changes)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_that_an_editor_has_saved_again_opens(encoding):
    home, school = work(quiz_user()), quiz_user()
    document = json.loads(Device(home).save(AKI | {"name": "秋"}))
    text = json.dumps(document, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    Device(school).open(text.encode(encoding))
    assert (rows(school), Device(school).sees["student"]["name"]) == (rows(home), "秋")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b'"Attempt","Number"', "not a file made by"),
        (lambda data: data[:-40], "damaged or cut short"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2', 1), "newer"),
        (lambda data: data + b" " * 1_000_000, "at most 1 MB"),
        (lambda data: data.replace(b'"sketch-1.json"', b'"../../sketch-1.json"'), "damaged"),
        (lambda data: data.replace(b'"across-1": {', b'"../across-1": {'), "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(spoil, cause, tmp_path):
    here = work(lesson_user(FolderStore(tmp_path / "a" / "b")), differently=True)
    before = rows(here), sorted(tmp_path.rglob("*"))
    with pytest.raises(InputError, match=cause):
        Device(here).open(spoil(Device(finished(3)).save()))
    assert (rows(here), sorted(tmp_path.rglob("*"))) == before


def each_change(value):
    yield from [None, -1, "", [], {}]
    if isinstance(value, dict):
        for name in list(value)[:5]:
            yield from (value | {name: changed} for changed in each_change(value[name]))
    elif isinstance(value, list) and value:
        yield from ([changed, *value[1:]] for changed in each_change(value[0]))


@every_task
def test_a_file_with_any_entry_changed_is_refused_or_opens(new_user):
    saved = json.loads(Device(work(new_user(), differently=True)).save())
    for part in ("student", "task", "saved_at", "work"):
        for changed in each_change(saved[part]):
            device = Device(new_user())
            try:
                device.open(json.dumps(saved | {part: changed}).encode())
            except InputError:
                assert device.user.store.keys("") == []
            assert rows(new_user(device.user.store)) == rows(device.user)


def test_a_file_opens_where_nothing_can_be_saved(monkeypatch):
    def full(key, data):
        raise OSError(28, "full")

    home, here = finished(3), lesson_user()
    monkeypatch.setattr(here.store, "put", full)
    Device(here).open(Device(home).save())
    assert json.loads(Device(here).save()) == json.loads(Device(home).save())


def test_an_answer_to_a_block_that_the_lesson_has_since_lost_is_kept():
    def rename(document):
        asked = document["work"]["questions"]
        asked["gone"] = asked.pop("across-1")

    home, here = finished(3), lesson_user()
    Device(here).open(edited(Device(home).save(), rename))
    assert rows(lesson_user(here.store))["gone"] == rows(home)["across-1"]


@pytest.mark.parametrize(
    ("new_user", "name"), [(lesson_user, "lesson"), (quiz_user, "quiz"), (drill_user, "drill")]
)
def test_files_of_version_1_open(new_user, name):
    user = new_user()
    Device(user).open((SAMPLES / f"v1_{name}.json").read_bytes())
    found = (
        [row for some in rows(user).values() for row in some] if name == "lesson" else rows(user)
    )
    assert len([row for row in found if row.given]) >= 2
    assert Device(user).sees["student"]["label"] == "2B · No. 12 · Aki"


def test_a_stored_name_of_version_1_is_read():
    student = finished(3)
    student.store.put("lesson-3-games-0/student-1.json", (SAMPLES / "v1_student.json").read_bytes())
    assert Device(lesson_user(student.store)).sees["student"]["name"] == "Aki"


def test_a_host_that_collects_the_work_offers_no_file():
    student = lesson_user()
    student.run = LessonRun(sources.outline(3), MemoryStore(), hands_in=False)
    student.work()
    blocks = student.blocks().values()
    assert not any(b["component"] == "hand_in" or b["viewState"].get("handIn") for b in blocks)
    assert student.is_refused("bar", "work_save", turn=0, **AKI)
    assert student.is_refused("bar", "press", action="download")
    assert student.is_refused(list(student.blocks())[-1], "quiz_download", everyone=False)


def test_the_spreadsheet_says_who_when_which_part_and_what_kind_of_work():
    student = finished(3)
    file = Device(student).send("csv", **AKI)
    lines = sheet(file["text"])
    assert file["name"] == "2B_12_Aki_lesson-3-answers.csv"
    who = {(r["Class"], r["Student number"], r["Name"], r["Downloaded"]) for r in lines}
    assert who == {("2B", "12", "Aki", f"{NOW:%Y-%m-%d %H:%M}")}
    assert {r["Part"] for r in lines} == {p.heading.say("en") for p in student.run.lesson.parts}
    assert {r["Mark"] for r in lines if r["Kind"] == "Prediction"} == {""}
    assert {r["Mark"] for r in lines if r["Kind"] == "Exit check"} <= {"0", "1"}
    assert (lines[0]["Kind"], lines[0]["Answer given"][:10]) == ("Activity", "Mg 0, Al 0")
    assert not any("_" in r["Misconception"] for r in lines)


def test_the_exit_checks_download_is_the_whole_lesson_or_everyone_by_name():
    student, exit_check = finished(3), sources.outline(3).parts[-1].asks[0].id
    assert student.send(exit_check, "quiz_download", everyone=False)["text"] == student.download()
    Device(student).save()
    student.start_again()
    student.work()
    lines = sheet(student.send(exit_check, "quiz_download", everyone=True)["text"])
    assert {(r["Attempt"], r["Name"]) for r in lines} == {("1", "Aki"), ("2", "")}


@pytest.mark.parametrize("new_user", [lesson_user, quiz_user])
@pytest.mark.parametrize("goes_on", [False, True])
def test_opening_files_in_a_row_loses_no_work_that_is_only_on_the_device(new_user, goes_on):
    here = work(new_user())
    before = rows(here)
    Device(here).save(BO)
    Device(here).open(Device(work(new_user(), differently=True)).save())
    if goes_on:
        here.work() if new_user is lesson_user else here.send("answer", index=1, response="1")
    Device(here).open(Device(work(new_user())).save(BO | {"name": "Cy"}))
    device, names = Device(new_user(here.store)), ["Aki"] * goes_on + ["Bo", "Cy"]
    for name in names * 2:
        device.send("back")
        assert device.sees["student"]["name"] == name
        assert name != "Bo" or rows(device.user) == before
