"""Drills, topics and saved sets of every kind of question, and the grid that follows them."""

import io

import pytest
from openpyxl import Workbook

from fugo_edu import elements
from tests.support.room import PICTURE, QUESTIONS

FIVE = "".join(f"question: Element {n}?\nelement: {elements.get(n)}\n" for n in range(1, 6))


def grid(lesson):
    return [(row["state"], row["cells"]) for row in lesson.overview()["poll"]["rows"]]


@pytest.mark.parametrize(
    ("lines", "right", "wrong"),
    [
        ("symbol: Co", "Co", "CO"),
        ("formula: MgCl2", "MgCl₂", "Mg2Cl4"),
        ("number: 35.5 ± 0.1 g", "35.50 g", "36"),
        ("several: yes\nright: A\nright: B\nwrong: C", "A B", "A"),
        ("shuffle: yes\nright: A\nwrong: B\nwrong: C\nwrong: D", "A", "C"),
        ("table: no\nelement: He", "helium", "H"),
    ],
)
def test_each_kind_of_question_is_marked(lesson, lines, right, wrong):
    students = lesson.students(2)
    lesson.teacher.ask("room_ask", text=f"question: Which?\n{lines}")
    for student, words in zip(students, (right, wrong), strict=True):
        options = student.look()["poll"]["questions"][0]["options"]
        numbers = " ".join(str(options.index(word) + 1) for word in words.split() if options)
        student.ask("answer", poll=1, index=0, response=numbers or words)
    lesson.teacher.ask("room_reveal")
    assert [s.look()["poll"]["questions"][0]["result"]["ok"] for s in students] == [True, False]
    lesson.restart()
    assert lesson.marks() == {"kid1": [1], "kid2": [0]}


def test_options_are_shuffled_for_each_student_and_stay_so(lesson):
    def orders(pages):
        return [tuple(page.look()["poll"]["questions"][0]["options"]) for page in pages]

    students = lesson.students(5)
    lesson.teacher.ask("room_ask", text="question: ?\nshuffle: yes\nright: A\nwrong: B\nwrong: C")
    before = orders(students)
    lesson.restart()
    assert len(set(before)) > 1
    assert orders(lesson.page(key=student.token) for student in students) == before


def test_a_formula_is_shown_as_it_is_read(lesson):
    assert lesson.students(1)[0].ask("quiz_preview", text="SO42-")["formula"] == "SO₄²⁻"


def test_a_written_answer_waits_for_the_teachers_mark(lesson):
    [student], teacher, essay = lesson.students(1), lesson.teacher, "電子" * 400
    teacher.ask("room_ask", text="question: Why?\nwrite: Its shell is full.")
    student.ask("answer", poll=1, index=0, response=essay)
    sheet = teacher.ask("room_marks")
    assert (sheet["columns"][0]["unmarked"], sheet["rows"][0]["percent"]) == (1, None)
    assert grid(lesson) == [("done", "u")]
    assert teacher.ask("room_answers", poll=1, index=0)["answers"][0]["given"] == essay
    teacher.ask("room_mark", poll=1, student=1, index=0, correct=True)
    teacher.ask("room_reveal")
    assert student.look()["poll"]["questions"][0]["result"]["ok"] is True
    assert lesson.marks() == {"kid1": [1]}


def test_a_picture_is_served_while_it_is_previewed_and_once_it_is_sent(lesson):
    teacher, text = lesson.teacher, "question: Which?\nimage: pics\\Atom.PNG | An atom\nnumber: 3"
    assert "is missing" in teacher.refused("room_check", text=text)
    fake = teacher.upload("atom.png", b"<html>")
    assert "not a picture" in teacher.refused("room_check", text=text, pictures=[fake])
    draft = {"text": text, "pictures": [teacher.upload("atom.png", PICTURE)]}
    uri = teacher.ask("room_check", **draft)["questions"][0]["question"]["picture"]["uri"]
    assert lesson.fetch(f"/{lesson.room.id}/{uri}").body == PICTURE
    teacher.ask("library_save", name="Atoms", **draft)
    lesson.restart()
    assert lesson.fetch(f"/{lesson.room.id}/{uri}").code == 404
    lesson.teacher.ask("library_save", set=1, name="Atoms", text=f"{text}\nwhy: Count them.")
    lesson.teacher.ask("room_ask", set=1)
    lesson.teacher.ask("library_delete", set=1)
    assert lesson.store.library._database.read(with_pictures=True) == {}
    served = lesson.fetch(f"/{lesson.room.id}/{uri}")
    assert (served.body, served.headers["Content-Type"]) == (PICTURE, "image/png")
    assert "sandbox" in served.headers["Content-Security-Policy"]


def workbook():
    book, file = Workbook(), io.BytesIO()
    for row in (["Question", "Answer"], ["鉄は？", "Fe"]):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [("記号.xlsx", workbook()), ("記号.csv", "問題,答え\r\n鉄は？,Fe\r\n".encode("cp932"))],
    ids=["xlsx", "csv"],
)
def test_a_file_goes_into_the_library_that_all_classes_share(lesson, name, content):
    teacher = lesson.teacher
    teacher.ask("library_save", name="Symbols", file=teacher.upload(name, content))
    assert "already called" in teacher.refused("library_save", name="symbols", text=QUESTIONS)
    teacher.ask("room_ask", file=teacher.upload(name, content))
    assert teacher.look()["poll"]["title"] == "記号"
    listed = teacher.ask("class_new", name="2B")
    lesson.restart()
    other = lesson.teacher_of(listed)
    other.ask("room_ask", set=other.view_state["sets"][0]["id"])
    poll = other.look()["poll"]
    assert (poll["title"], poll["columns"][0]["prompt"]) == ("Symbols", "鉄は？")


def test_every_topic_and_drill_in_the_catalog_can_be_sent(lesson):
    [student], catalog = lesson.students(1), lesson.teacher.ask("room_catalog")
    for topic in catalog["topics"]:
        lesson.teacher.ask("room_ask", topic=topic["topic"], count=5, replace=True)
        poll = student.look()["poll"]
        assert (poll["title"], len(poll["questions"])) == (topic["title"], 5)
    for drill, among in zip(catalog["drills"] * 2, catalog["elementSets"], strict=False):
        lesson.teacher.ask("room_ask", drill=drill["kind"], among=among["among"], replace=True)
        poll = student.look()["poll"]
        assert poll["title"] == f"{drill['title']} · {among['title']}"
        assert (poll["drill"]["kind"], student.static_data["elements"]) == (drill["kind"], [])


def test_a_drill_counts_each_first_try_and_goes_on_after_a_restart(lesson):
    def act(kind, **content):
        student.ask(f"drill_{kind}", step=student.look()["poll"]["drill"]["step"], **content)

    student, _ = lesson.students(2)
    lesson.teacher.ask("room_ask", drill="table", among="1-3")
    student.ask("drill_today")
    assert grid(lesson) == [("waiting", "---")] * 2
    act("start", whole=True)
    act("answer", response="H")
    act("answer", response="HE")
    assert grid(lesson)[0] == ("working", "rw-")
    lesson.restart()
    student = lesson.page(key=student.token)
    act("next")
    for symbol in ("Li", "He"):
        act("answer", response=symbol)
    assert grid(lesson)[0] == ("done", "rmr")
    act("start", whole=True)
    act("answer", response="X")
    assert lesson.marks() == {"kid1": [2], "kid2": [0]}
    assert lesson.teacher.ask("room_answers", poll=1, index=1)["answers"][0]["given"] == "HE"


def test_the_grid_shows_who_is_stuck_and_which_question_is_failing(lesson):
    lesson.teacher.ask("room_roster", students=[[n, f"s{n}"] for n in range(1, 7)])
    pages = [lesson.page().join(number=n) for n in range(1, 6)]
    lesson.teacher.ask("room_ask", text=FIVE)
    for page, responses in zip(pages, ("H Fe Li Be B", "Fe Fe Fe", "H Fe", "H", ""), strict=True):
        for index, response in enumerate(responses.split()):
            page.ask("answer", poll=1, index=index, response=response)
    for _ in range(18):
        lesson.pass_time(5)
    pages[2].ask("answer", poll=1, index=2, response="Li")
    assert grid(lesson) == [
        ("done", "rwrrr"),
        ("stuck", "www--"),
        ("working", "rwr--"),
        ("stuck", "r----"),
        ("waiting", "-----"),
        ("absent", "-----"),
    ]
    columns = lesson.teacher.view_state["poll"]["columns"]
    assert [column["isFailing"] for column in columns] == [False, True, False, False, False]
    lesson.teacher.ask("room_close")
    assert "stuck" not in str(grid(lesson))


def test_an_edit_of_a_deleted_set_overwrites_no_other(lesson):
    teacher = lesson.teacher
    teacher.ask("library_save", name="Old", text=QUESTIONS)
    teacher.ask("library_delete", set=1)
    teacher.ask("library_save", name="Exam", text=QUESTIONS)
    assert "deleted" in teacher.refused("library_save", set=1, name="Old", text=FIVE)
