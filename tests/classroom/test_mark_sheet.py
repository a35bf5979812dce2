"""The mark sheet, on screen and as a workbook."""

import io
from datetime import datetime

import pytest
from openpyxl import load_workbook

from fugo_edu._i18n import say
from tests.support.room import QUESTIONS

BELIEF = "misconception.consecutive_are_similar"


@pytest.fixture
def two_days(lesson):
    """No. 1 is twice wrong in one way. No. 2 does nothing, and then stays at home."""
    lesson.teacher.ask("class_rename", name="2B")
    lesson.teacher.ask("room_roster", students=[[1, "=1+1"], [2, "007"], [3, "#N/A"]])
    tokens = [lesson.page().join(number=number).token for number in (1, 2)]
    for poll in (1, 2):
        student = lesson.page(key=tokens[0])
        lesson.teacher.ask("room_ask", text=QUESTIONS)
        wrong = student.look()["poll"]["questions"][0]["options"].index("Na") + 1
        student.ask("answer", poll=poll, index=0, response=str(wrong))
        student.ask("answer", poll=poll, index=1, response="W")
        lesson.teacher.ask("room_close")
        lesson.next_day()
    return tokens


def test_absent_differs_from_zero_and_misconceptions_are_in_words(lesson, two_days):
    sheet = lesson.teacher.ask("room_marks")
    assert [(c["date"], c["outOf"]) for c in sheet["columns"]] == [
        ("2026-04-13", 3),
        ("2026-04-14", 3),
    ]
    assert [(row["cells"], row["percent"], row["misconceptions"]) for row in sheet["rows"]] == [
        ([1, 1], 33, [[say(BELIEF), 2]]),
        ([0, None], 0, []),
        ([None, None], None, []),
    ]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_workbook_has_a_summary_every_answer_and_the_misconceptions(lesson, two_days, lang):
    lesson.teacher.ask("language", lang=lang)
    name, data = lesson.teacher.download("room_workbook")
    book, absent = load_workbook(io.BytesIO(data)), say("room.absent", lang)
    summary, answers, beliefs = (list(sheet.values) for sheet in book)
    assert name == "2B 2026-04-15.xlsx"
    assert [heading[:10] for heading in summary[0][3:]] == ["2026-04-13", "2026-04-14"]
    assert summary[1:] == [
        (1, "=1+1", 33, 1, 1),
        (2, "007", 0, 0, absent),
        (3, "#N/A", None, absent, absent),
    ]
    assert {cell.data_type for sheet in book for cell in sheet["B"]} == {"s"}
    assert len(answers) == 5
    assert answers[1][2] == datetime(2026, 4, 13)
    assert answers[1][6:] == ("Na", 0, "Ne", say(BELIEF, lang))
    assert beliefs[1:] == [(1, "=1+1", say(BELIEF, lang), 2)]


def test_a_set_left_open_overnight_gives_no_zero_the_next_day(lesson, two_days):
    lesson.teacher.ask("room_reopen", poll=2)
    late = lesson.page(key=two_days[1])
    assert lesson.marks()["007"] == [0, None]
    late.ask("answer", poll=2, index=1, response="W")
    assert lesson.marks()["007"] == [0, 1]


def test_predictions_and_sets_that_nobody_answered_cost_no_marks(lesson):
    [student], teacher = lesson.students(1), lesson.teacher
    teacher.ask("room_ask", text=QUESTIONS)
    teacher.ask("room_ask", field="Zr", supernova=False, first20=False, replace=True)
    student.ask("answer", poll=2, index=0, response="Ti")
    sheet = teacher.ask("room_marks")
    assert [column["kind"] for column in sheet["columns"]] == ["prediction"]
    assert (sheet["rows"][0]["cells"], sheet["rows"][0]["percent"]) == ([1], None)


def test_a_days_deals_are_one_column_and_each_is_in_the_workbook(lesson):
    lesson.dealt()
    for kind in ("room_stop", "room_deal", "room_stop"):
        lesson.teacher.ask(kind, table=None)
    guest, results = lesson.room.tables[0].seats[0], lesson.game.results
    average = sum(result.order.index(0) + 1 for result in results) / 2
    assert lesson.marks()[f"kid{guest}"] == [average]
    book = load_workbook(io.BytesIO(lesson.teacher.download("room_workbook")[1]))
    assert book["Games"].max_row == 1 + 8
