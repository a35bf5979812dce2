"""Moves that make themselves. The clock here moves only when a test says so."""

import asyncio
import logging

from fugo_edu.classroom.model.limits import AWAY_SECONDS
from tests.support.room import QUESTIONS


def moves_after(lesson, *steps):
    before, made = lesson.moves_made, []
    for seconds in steps:
        lesson.pass_time(seconds)
        made.append(lesson.moves_made - before)
    return made


def until_a_bot(lesson):
    students = lesson.dealt(3, game="zhengfen", pace=2)
    while lesson.game.turn != 3:
        lesson.play(students)
    return students


def test_a_bot_keeps_the_pace_and_a_person_is_not_hurried(lesson):
    until_a_bot(lesson)
    assert moves_after(lesson, 1.9, 0.2, 9) == [0, 1, 1]


def test_nothing_moves_in_a_pause_a_poll_or_an_empty_room(lesson):
    students, teacher = until_a_bot(lesson), lesson.teacher
    teacher.ask("room_pause", on=True)
    assert moves_after(lesson, 9) == [0]
    teacher.ask("room_ask", text=QUESTIONS)
    teacher.ask("room_pause", on=False)
    assert moves_after(lesson, 9) == [0]
    teacher.ask("room_close")
    for student in students:
        student.close()
    assert moves_after(lesson, 9, 9, 9) == [0, 0, 0]
    lesson.page(key=students[0].token)
    assert moves_after(lesson, 1.9, 0.2) == [0, 1]


def test_a_bot_stands_in_until_the_student_returns(lesson):
    students = lesson.dealt(game="zhengfen")
    seat = lesson.game.turn
    students[seat].close()
    assert students[seat - 1].look()["game"]["away"] == [s == seat for s in range(4)]
    assert moves_after(lesson, AWAY_SECONDS - 1, 2) == [0, 1]
    while lesson.game.turn != seat:
        lesson.play(students)
    lesson.page(key=students[seat].token)
    assert moves_after(lesson, 9, 9, 9) == [0, 0, 0]


def test_the_first_one_back_does_not_cost_the_others_a_turn(lesson):
    students = lesson.dealt()
    lesson.restart()
    lesson.pass_time(300)
    lesson.page(key=students[lesson.game.turn - 1].token)
    assert moves_after(lesson, AWAY_SECONDS - 1, 2) == [0, 1]


def test_a_timer_leads_or_passes_for_whoever_runs_out(lesson):
    students = lesson.dealt(game="zhengfen")
    lesson.pass_time(60)
    lesson.teacher.ask("room_play", changes={"timer": 30})
    assert students[0].look()["game"]["secondsLeft"] == 30
    assert moves_after(lesson, 29) == [0]
    assert lesson.page(key=students[lesson.game.turn].token).view_state["game"]["secondsLeft"] == 1
    assert moves_after(lesson, 2, 31) == [1, 2]
    assert [step.move.action for step in lesson.game.view(0).history] == ["play", "pass"]


def test_the_log_says_why_a_move_was_made_for_a_student_until_the_next_deal(lesson):
    students = lesson.dealt(game="zhengfen", timer=30)
    lesson.play(students)
    slow = lesson.game.turn
    assert moves_after(lesson, 31) == [1]
    passed = f"Time ran out. {students[slow].look()['name']} passed."
    assert students[slow].look()["game"]["snapshot"]["log"][-1] == passed
    students[lesson.game.turn].close()
    students[slow].ask("ping")
    assert moves_after(lesson, AWAY_SECONDS + 1) == [1]

    lesson.restart()
    student = lesson.page(key=students[slow].token)
    own, timed_out, stood_in = student.ask("log")["lines"]
    assert own.startswith("kid")
    assert timed_out == passed
    assert stood_in.startswith("A bot stood in. kid")
    student.ask("language", lang="ja")
    assert student.ask("log")["lines"][1].startswith("時間切れ")

    lesson.teacher.ask("room_stop", table=None)
    lesson.teacher.ask("room_deal", table=None)
    students = [lesson.page(key=each.token) for each in students]
    for _ in range(3):
        lesson.play(students)
    assert [line[:3] for line in student.ask("log")["lines"]] == ["kid"] * 3


def test_a_student_who_cannot_answer_passes_automatically(lesson):
    students = lesson.dealt(auto_pass=True)
    while len(lesson.game.legal_moves()) > 1 or lesson.game.field is None:
        lesson.play(students)
        if lesson.game.is_over:
            lesson.teacher.ask("room_deal", table=None)
    assert moves_after(lesson, 0.9, 2.6) == [0, 1]


def test_a_thinking_bot_stalls_nobody_and_its_late_move_is_dropped(lesson, clock, monkeypatch):
    students = lesson.dealt(timer=5)
    thought, asked = lesson.loop.create_future(), []
    monkeypatch.setattr(lesson.live.bot_pool, "move", lambda *given: asked.append(given) or thought)
    clock.ahead += 6
    lesson.teacher.wait(lambda: asked)
    lesson.play(students)
    thought.set_result("pass")
    assert moves_after(lesson, 0) == [0]
    assert lesson.moves_made == 1


def test_a_bot_that_fails_tries_again(lesson, monkeypatch, caplog):
    until_a_bot(lesson)

    async def fail(bot, view):
        await asyncio.sleep(0)
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(lesson.live.bot_pool, "move", fail)
        assert moves_after(lesson, 3) == [0]
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()
    assert moves_after(lesson, 6) == [1]


def test_a_page_left_open_stops_counting_as_activity(lesson):
    heard = []
    lesson.store._on_activity = lambda: heard.append(1)
    lesson.teacher.ask("ping")
    lesson.pass_time(3601)
    lesson.teacher.ask("ping")
    assert heard == [1]


def test_a_pause_keeps_the_time_that_a_turn_has_used(lesson):
    students = lesson.dealt(timer=30)
    lesson.pass_time(20)
    lesson.teacher.ask("room_pause", on=True)
    lesson.pass_time(5)
    lesson.teacher.ask("room_pause", on=False)
    assert students[0].look()["game"]["secondsLeft"] == 10
    assert moves_after(lesson, 9, 2) == [0, 1]


def test_a_dead_connection_counts_as_away_from_its_last_word(lesson):
    students = lesson.dealt(game="zhengfen")
    stream = students[lesson.game.turn].socket.protocol.stream
    stream._read_to_buffer = lambda: 0
    made = moves_after(lesson, *[1] * (AWAY_SECONDS + 1))
    del stream._read_to_buffer
    assert (made[AWAY_SECONDS - 2], made[-1]) == (0, 1)


def test_a_student_for_whom_a_bot_made_every_move_gets_no_result(lesson):
    students = lesson.dealt(game="zhengfen")
    away = students[lesson.game.turn]
    away.close()
    assert moves_after(lesson, AWAY_SECONDS + 1) == [1]
    lesson.teacher.ask("room_stop", table=None)
    absent = [name for name, cells in lesson.marks().items() if cells == [None]]
    assert absent == [away.view_state["name"]]
