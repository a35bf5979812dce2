"""A result stays with the student who earned it, unless the teacher moves it."""

import random

import pytest

from tests.support.room import QUESTIONS

LIST = [[1, "Aki"], [2, "Ren"], [3, "Mio"]]
GONE = "isGone"


@pytest.fixture
def marked(lesson):
    """Aki was right, Ren was wrong, and Mio was absent."""
    lesson.teacher.ask("room_roster", students=LIST)
    pages = [lesson.page().join(number=number) for number in (1, 2)]
    lesson.teacher.ask("room_ask", text=QUESTIONS)
    for page, response in zip(pages, ("W", "H"), strict=True):
        page.ask("answer", poll=1, index=1, response=response)
    return pages


def sheet(lesson):
    rows = lesson.teacher.ask("room_marks")["rows"]
    return [(r["number"], r["name"], *r["cells"], *[GONE] * r[GONE]) for r in rows]


def test_another_classs_list_is_warned_of_and_puts_no_new_name_on_an_old_mark(lesson, marked):
    other = [[1, "Yui"], [2, "Ren"], [3, "Kai"]]
    conflicts = lesson.teacher.ask("room_list_conflicts", students=other)["conflicts"]
    assert conflicts == [{"number": 1, "was": "Aki", "now": "Yui"}]
    lesson.teacher.ask("room_roster", students=other)
    assert sheet(lesson) == [(1, "Yui", None), (2, "Ren", 0), (3, "Kai", None), (1, "Aki", 1, GONE)]
    assert marked[0].look()["join"]
    lesson.teacher.ask("room_roster", students=LIST)
    assert sheet(lesson) == [(1, "Aki", 1), (2, "Ren", 0), (3, "Mio", None)]


def test_a_correction_keeps_the_marks_and_the_seat(lesson, marked):
    lesson.teacher.ask("room_roster", students=[[1, "Akiko"], *LIST[1:]], same=[1])
    assert (sheet(lesson)[0], marked[0].look()["name"]) == ((1, "Akiko", 1), "Akiko")


def test_marks_follow_their_names_when_a_newcomer_shifts_the_numbers(lesson, marked):
    shifted = [[1, "Ai"], [2, "Aki"], [3, "Ren"], [4, "Mio"]]
    assert lesson.teacher.ask("room_list_conflicts", students=shifted)["conflicts"] == []
    lesson.teacher.ask("room_roster", students=shifted)
    assert sheet(lesson) == [(1, "Ai", None), (2, "Aki", 1), (3, "Ren", 0), (4, "Mio", None)]
    assert marked[0].look()["name"] == "Aki"


def test_a_rename_outlasts_loading_the_list_again_or_clearing_it(lesson, marked):
    lesson.teacher.ask("room_rename", student=1, name="Aki K")
    lesson.teacher.ask("room_roster", students=LIST)
    assert sheet(lesson)[0] == (1, "Aki K", 1)
    lesson.teacher.ask("room_roster", students=[])
    assert sheet(lesson) == [(1, "Aki K", 1), (2, "Ren", 0)]


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_lists_moves_a_mark_to_another_name(lesson, marked, seed):
    dice = random.Random(seed)
    for _ in range(25):
        chosen = dice.choices(["Aki", "Ren", "Mio", "Yui"], k=dice.randrange(5))
        listed = list(zip(dice.sample(range(1, 6), len(chosen)), chosen, strict=True))
        lesson.teacher.ask("room_roster", students=listed)
        rows = sheet(lesson)
        assert sorted((r[1][:3], r[2]) for r in rows if r[2] is not None) == [
            ("Aki", 1),
            ("Ren", 0),
        ]
        assert lesson.teacher.look()["roster"] == sorted(map(list, listed))
        numbers = [row[0] for row in rows if GONE not in row]
        assert len(numbers) == len(set(numbers))


def test_a_number_taken_by_mistake_starts_afresh_for_its_owner(lesson, marked):
    lesson.next_day()
    lesson.teacher.ask("room_release", student=None)
    mistaken = lesson.page().join(number=1)
    lesson.teacher.ask("room_ask", text=QUESTIONS, replace=True)
    mistaken.ask("answer", poll=2, index=1, response="H")
    lesson.teacher.ask("room_remove", student=1)
    owner = lesson.page().join(number=1)
    owner.ask("answer", poll=2, index=1, response="W")
    aside = lesson.room.last_guest
    assert (sheet(lesson)[0], sheet(lesson)[-1]) == ((1, "Aki", 1, 1), (1, "Aki", None, 0, GONE))
    lesson.teacher.ask("room_reassign", student=aside, to=2, activity=None)
    assert sheet(lesson) == [(1, "Aki", 1, 1), (2, "Ren", 0, 0), (3, "Mio", None, None)]


def test_cleared_work_can_be_done_again(lesson, marked):
    lesson.teacher.ask("room_clear", student=2, activity="poll 1")
    marked[1].ask("answer", poll=1, index=1, response="W")
    assert sheet(lesson)[1] == (2, "Ren", 1)


def test_reassigning_never_overwrites_an_answer(lesson, marked):
    before = sheet(lesson)
    assert "Both students" in lesson.teacher.refused(
        "room_reassign", student=1, to=2, activity=None
    )
    assert lesson.teacher.refused("room_clear", student=1)
    assert sheet(lesson) == before


def test_one_activity_moves_alone(lesson, marked):
    teacher = lesson.teacher
    for kind in ("room_close", "room_deal", "room_stop"):
        teacher.ask(kind, table=None)
    place, game = sheet(lesson)[0][3], teacher.ask("room_marks")["columns"][1]["activity"]
    assert "Both students" in teacher.refused("room_reassign", student=1, to=2, activity=game)
    teacher.ask("room_reassign", student=1, to=3, activity=game)
    assert (sheet(lesson)[0], sheet(lesson)[2]) == ((1, "Aki", 1, None), (3, "Mio", None, place))


def test_a_nickname_becomes_a_listed_student_with_their_seat_and_device(lesson):
    [student] = lesson.dealt(1)
    hand, teacher = student.seat_view["hand"], lesson.teacher
    teacher.ask("room_roster", students=[[7, "Aki"]])
    teacher.ask("room_reassign", student=1, to=2, activity=None)
    assert (student.look()["name"], student.seat_view["hand"]) == ("Aki", hand)
    teacher.ask("room_stop", table=None)
    lesson.restart()
    assert [row[:2] for row in sheet(lesson)] == [(7, "Aki")]
    assert sheet(lesson)[0][2] is not None


def test_the_last_student_of_a_shared_browser_gets_no_zero(lesson, marked):
    lesson.next_day()
    lesson.teacher.ask("room_ask", text=QUESTIONS, replace=True)
    page = lesson.page(key=marked[0].token)
    page.ask("leave")
    page.join(number=3).ask("answer", poll=2, index=1, response="W")
    assert [row[3] for row in sheet(lesson)] == [None, None, 1]


@pytest.mark.parametrize(
    ("numbers", "cells"),
    [((2, 3), [1, 0]), ((1, 2, 3), [1, 0, None]), ((2, 5), [None, None, 1, 0])],
)
def test_namesakes_never_swap_marks(lesson, marked, numbers, cells):
    lesson.teacher.ask("room_roster", students=[[1, "Yui"], [2, "Yui"]], same=[1, 2])
    lesson.teacher.ask("room_roster", students=[[number, "Yui"] for number in numbers])
    assert [row[2] for row in sheet(lesson)] == cells


def test_removing_someone_leaves_the_owners_mark_in_a_set_that_is_still_open(lesson, marked):
    lesson.teacher.ask("room_release", student=None)
    lesson.next_day()
    lesson.page().join(number=1)
    lesson.teacher.ask("room_remove", student=1)
    assert sheet(lesson)[0] == (1, "Aki", 1)


def test_a_wrong_number_that_is_given_up_at_once_is_not_dealt_in(lesson, marked):
    lesson.page().join(number=3).ask("leave")
    for kind in ("room_close", "room_deal", "room_stop"):
        lesson.teacher.ask(kind, table=None)
    assert sheet(lesson)[2] == (3, "Mio", None, None)
