import json
import random
from contextlib import suppress

import pytest

from fugo_edu import elements
from fugo_edu._base import InputError, StaleError
from fugo_edu._drill import KINDS
from fugo_edu._lessons import Row
from fugo_edu.widgets import Drill
from tests.support.drill import Driller, right_answer
from tests.support.lesson import Student, lesson_of
from tests.support.page import Page

FIRST_20 = [element.symbol for element in elements.ALL[:20]]


@pytest.mark.parametrize("kind", KINDS)
def test_a_round_asks_each_element_once_and_fills_the_table(kind):
    student = Driller(kind, lang="ja")
    asked = student.play()
    assert sorted(asked) == sorted(FIRST_20)
    assert (asked == FIRST_20) == (kind == "table")
    assert [cell["symbol"] for cell in student.cells("known")] == FIRST_20
    student.wait(hours=1)
    assert (student.play() == asked) == (kind == "table")


@pytest.mark.parametrize(
    ("kind", "clues"),
    [
        ("symbols", {"name"}),
        ("names", {"symbol"}),
        ("numbers", {"symbol", "name"}),
        ("table", {"number"}),
    ],
)
def test_no_answer_is_sent_before_it_is_given_even_to_one_who_knew_it(kind, clues):
    student = Driller(kind)
    student.play()
    student.send("start", whole=True)
    assert set(student.sees["question"]["card"]) == clues
    table = json.dumps(student.sees["table"])
    assert '"symbol"' not in table
    assert ("isAsked" in table) == (kind == "table")
    assert student.block.view("en")["staticData"]["elements"] == []


def test_a_miss_is_explained_and_comes_back_after_three_others():
    student = Driller("table", "1-6")
    student.send("start", whole=True)
    student.answer("h")
    assert student.sees["question"]["verdict"] == {
        "ok": False,
        "text": "A symbol begins with a capital. Element 1 is hydrogen (H).",
    }
    with pytest.raises(StaleError):
        student.answer("H")  # copied from the correction
    student.send("stop")
    assert student.play(miss="He C") == ["H", "He", "Li", "Be", "B", "He", "C", "C"]
    rest = student.sees["rest"]
    assert (rest["known"], rest["result"]["right"]) == (4, 4)
    assert [card["symbol"] for card in rest["result"]["missed"]] == ["He", "C"]
    assert student.play(whole=False) == ["He", "C"]


def test_a_slip_or_a_second_tap_costs_nothing():
    student = Driller("symbols", "Na K")
    student.send("start", whole=True)
    before = student.sees
    with pytest.raises(InputError, match="keyboard"):
        student.answer("な")
    assert student.sees == before
    student.answer(response := right_answer(before))
    with pytest.raises(StaleError):
        student.send("answer", response=response, step=before["step"])
    assert student.cells("missed") == student.cells("shown") == []


def test_any_empty_box_of_the_blank_table_can_be_filled_next():
    student = Driller("table", "1-20")
    student.send("start", whole=True)
    student.send("cell", row=2, column=6)
    student.answer("Cl")
    assert student.asked.symbol == "Ar"
    for row, column in [(2, 6), (3, 4), (0, 3)]:  # filled, outside the set, and no box
        with pytest.raises(StaleError):
            student.send("cell", row=row, column=column)


def test_a_miss_is_due_first_and_the_gaps_grow_to_half_a_year():
    student = Driller("symbols", "H He Li")
    student.play(miss="He")
    student.play(whole=False)
    assert student.sees["rest"]["daysToWait"] == 1
    student.wait(hours=14)
    assert student.sees["rest"]["due"] == 0
    student.wait(hours=1)  # past midnight
    assert student.play(whole=False) == ["He"]

    student, gaps = Driller("symbols", "H"), []
    for _ in range(6):
        student.play()
        gaps.append(student.sees["rest"]["daysToWait"])
        student.wait(days=gaps[-1] - 1)
        assert not student.cells("due")
        student.wait(days=1)
        assert student.cells("due")
    assert gaps == [2, 11, 46, 163, 180, 180]


def test_practice_is_twenty_at_most_with_the_missed_before_the_new():
    student = Driller("symbols", "1-118")
    assert sorted(student.play(miss="Ne", whole=False)) == sorted([*FIRST_20, "Ne"])
    numbers = {elements.get(symbol).number for symbol in student.play(whole=False)}
    assert numbers == {10, *range(21, 40)}
    assert student.sees["rest"]["best"] is None


def test_each_kind_is_learnt_separately_and_each_set_shares_its_elements():
    student = Driller("symbols", "1-10")
    student.play()
    student.send("choose", among="ハロゲン、１〜２")
    assert [cell["symbol"] for cell in student.cells("known")] == ["H", "He", "F"]
    student.send("choose", kind="names")
    assert student.sees["rest"]["known"] == 0


def test_the_best_is_the_most_right_and_then_the_quickest():
    student = Driller("numbers", "1-3")
    for miss, seconds, is_best, best in [
        ("H", 1, True, {"right": 2, "time": "4.0 s"}),
        ("", 3600, True, {"right": 3, "time": "3 min 0 s"}),
        ("", 5, True, {"right": 3, "time": "15.0 s"}),
        ("H", 1, False, {"right": 3, "time": "15.0 s"}),
    ]:
        student.play(miss, seconds=seconds)
        rest = student.sees["rest"]
        assert (rest["result"]["isBest"], rest["best"]) == (is_best, best)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kind": "symbol"}, "symbols, names, numbers, table"),
        ({"among": ""}, "at least one element"),
        ({"among": "20-1"}, "1-20"),
        ({"among": "1-119"}, "118"),
        ({"amongst": "1-20"}, "among"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        Drill(**options)


def test_the_widget_is_done_after_a_round_until_the_next_student():
    page = Page(Drill("names", "Fe"))
    page.ask("drill_start", step=page.view_state["step"], whole=True)
    assert not page.widget.done
    page.ask("drill_answer", step=page.view_state["step"], response="てつ")
    assert page.widget.done
    assert Drill("names", "Fe").done
    page.widget.start_again()
    assert not page.widget.done


def test_a_lesson_waits_for_a_round_of_its_drill():
    show = {"id": "learn", "show": "Drill", "options": {"kind": "symbols", "among": "Na"}}
    lesson = lesson_of(show, {"text": {"en": "Well done"}})
    student = Student(lesson)

    def send(kind, **content):
        student.send("learn", f"drill_{kind}", step=student.sees("learn")["step"], **content)

    with pytest.raises(InputError):
        send("choose", among="H")
    send("start", whole=True)
    send("answer", response="NA")
    send("next")
    assert not student.run.done
    student = Student(lesson, student.store)
    send("answer", response="Na")
    assert "Well done" in student.sees("text:exit:1")["html"]
    assert student.run.work("en") == {
        "learn": [Row("What is the symbol for sodium?", "NA", False, "Na")]
    }
    student.start_again()
    assert not student.sees("learn")["hasWork"]


@pytest.mark.parametrize("seed", range(6))
def test_whatever_students_do_a_reload_shows_the_same_and_a_refusal_changes_nothing(seed):
    pick = random.Random(seed)
    student = Driller(among="1-4")
    for _ in range(120):
        before = student.sees
        if before["question"]:
            typed = pick.choice([right_answer(before)] * 4 + [None, "HE", "7", "な"])
            actions = [("answer", {"response": typed})] * 6 + [("next", {})] * 3
            actions += [("cell", {"row": pick.randrange(2), "column": 0}), ("stop", {})]
        else:
            actions = [
                *[("start", {"whole": pick.random() < 0.5})] * 2,
                ("choose", {"kind": pick.choice(KINDS), "among": pick.choice(["1-4", "U", "?"])}),
                ("student", {"number": pick.choice([None, 1, 2])}),
            ]
        action, content = pick.choice(actions)
        with suppress(InputError):
            student.send(action, **content)
            student.wait(hours=pick.choice([0, 0, 30, -30, 2000]))
            before = student.sees
        assert student.sees == before
        assert Driller(among="1-4", store=student.store).sees == before
