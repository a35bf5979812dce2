"""Reads every frame sent to each seat and to the projector, and finds nothing hidden in it."""

import json
import re

import pytest

from fugo_edu._session import GameSession
from fugo_edu.classroom.server import _poll_views
from fugo_edu.classroom.server._view_states import ViewStates
from tests.support.room import QUESTIONS

SUITS = str.maketrans("♠♥♦♣", "SHDC")
TOKEN = re.compile(r'"token": "[\w-]{32}"')  # a page's own, and parts of it may look like cards


def text_of(frames):
    return json.dumps(frames, ensure_ascii=False)


def cards_in(frame):
    """In Japanese, no word can be mistaken for a symbol such as In or No."""
    return set(re.findall(r"[0-9A-Za-z]+", TOKEN.sub("", text_of(frame).translate(SUITS))))


def assert_no_keys(lesson, pages, students, seeds=()):
    room = lesson.room
    for page in pages:
        hidden = [room.teacher_key, room.projector_key, *map(str, seeds)]
        hidden += [other.token for other in students if other is not page]
        hidden += [guest.token for guest in room.guests.values()]
        heard = text_of(page.frames)
        assert not [secret for secret in hidden if secret in heard], "a key or seed"


def asked_twice(lesson, page, seat):
    """Advice may name any card, so it must be the same when the other hands are swapped."""
    game, dealt, move = lesson.game, lesson.room.tables[0].dealt, lesson.next_move()
    real, heard = game._stack[-1], len(page.frames)
    others = [hand for s, hand in enumerate(real.hands) if s != seat]
    cards = [card for hand in others for card in hand][::-1]
    swapped = [h if s == seat else tuple(cards.pop(0) for _ in h) for s, h in enumerate(real.hands)]
    answers = []
    for state in (real._replace(hands=tuple(swapped)), real):
        game._stack[-1], dealt.hints = state, {}
        kinds = ("hint", "probe", "inspect") if lesson.moves_made % 4 == 0 else ("probe",)
        asked = [page.start(kind, **move, symbol="Si") for kind in kinds]
        if theirs := [card for hand in others for card in hand]:
            asked.append(page.start("probe", **move | {"move": str(theirs[0])}))
        answers.append([page.answer_to(number) | {"id": 0} for number in asked])
    assert answers[0] == answers[1], "advice that depends on another hand"
    assert all("id" in frame for frame in page.frames[heard:])
    assert "reply" in answers[0][0]


def play_watched(lesson, game, deals):
    projector = lesson.projector("ja")
    lesson.teacher.ask("room_project", show="table", index=0)
    students = lesson.dealt(game=game, lang="ja")
    pages, read, exchanges = [*students, projector], [0] * 5, 0
    for _ in range(deals):
        lesson.teacher.ask("room_deal", table=None)
        known = [set() for _ in pages]
        while True:
            hands = [{str(card) for card in lesson.game.view(seat).hand} for seat in range(4)]
            # A wild may be played as any card, which says nothing of who holds that card.
            steps = lesson.game._view(None).history
            played = cards_in([str(step.move) for step in steps if step.partner is None])
            lesson.pass_time(0.21)
            for seat, page in enumerate(pages):
                page.ask("log" if page is not projector else "ping")
                known[seat] |= played | (hands[seat] if seat < 4 else set())
                for frame in page.frames[read[seat] :]:
                    # A static data is made before any deal, and none follows it.
                    assert "kit" not in frame or frame["scene"]["game"] is None
                    found = cards_in({k: v for k, v in frame.items() if k != "kit"})
                    assert not found & set().union(*hands) - known[seat], "another hand"
                read[seat] = len(page.frames)
            if (seat := lesson.game.turn) is None:
                break
            asked_twice(lesson, students[seat], seat)
            read[seat] = len(students[seat].frames)
            exchanges += bool(students[seat].view_state["game"]["snapshot"]["giving"])
            lesson.play(students)
    assert_no_keys(lesson, pages, students, [lesson.game.seed, lesson.room.seed])
    assert min(sum("scene" in frame for frame in page.frames) for page in pages) > 20 * deals
    return exchanges


def test_two_deals_of_genso_and_their_exchange_hide_every_other_hand(lesson):
    assert play_watched(lesson, "genso", 2) > 0


def test_a_deal_of_zheng_fen_hides_every_other_hand(lesson):
    play_watched(lesson, "zhengfen", 1)


def watch_a_poll(lesson):
    projector, students, teacher = lesson.projector(), lesson.students(2), lesson.teacher
    pages = [*students, projector, lesson.page()]
    starts = [len(page.frames) for page in pages]
    teacher.ask("room_ask", text=QUESTIONS)
    teacher.ask("room_project", show="answers", index=0)
    for number, student in enumerate(students, 1):
        student.ask("answer", poll=1, index=0, response=str(number))
        student.ask("answer", poll=1, index=2, response=("Nb Hf", "Ti")[number - 1])
    lesson.overview(projector)
    telling = ["outer shell is full", "Tungsten", '"right"', '"ok"', '"rightOptions"']
    for page, start in zip(pages, starts, strict=True):
        page.look()
        frames = page.frames[start:]
        assert all(frame["kit"]["ranks"] == [[], []] for frame in frames if "kit" in frame)
        heard = text_of([{k: v for k, v in frame.items() if k != "kit"} for frame in frames])
        assert not [words for words in telling if words in heard], "an answer"
        assert set("".join(re.findall(r'"marks": "(\w+)"', heard))) <= set("nfa"), "an answer"
    assert {
        shown[2] for t in projector.view_state["poll"]["tallies"] for shown in t["responses"]
    } == {None}
    # Being right or wrong changes nothing but the student's own words.
    right, wrong = ([q | {"given": 0} for q in s.view_state["poll"]["questions"]] for s in students)
    assert right == wrong
    assert_no_keys(lesson, pages, students)
    teacher.ask("room_reveal")
    revealed = text_of([students[0].look(), projector.look()])
    assert all(words in revealed for words in telling)


def test_a_poll_hides_its_answers_until_they_are_revealed(lesson):
    watch_a_poll(lesson)


def others_hand(table):
    return [str(card) for card in table.game.view((table.game.turn + 1) % 4).hand]


def others_hand_in_words(table):
    return [card._words("en") for card in table.game.view((table.game.turn + 1) % 4).hand]


@pytest.mark.parametrize(
    ("game", "method", "leak", "caught"),
    [
        ("genso", "view_state", others_hand, "another hand"),
        (
            "zhengfen",
            "view_state",
            others_hand_in_words,
            "another hand",
        ),
        ("genso", "_probe", others_hand, "advice"),
    ],
)
def test_a_leaked_hand_would_be_found(lesson, monkeypatch, game, method, leak, caught):
    real = getattr(GameSession, method)

    def leaking(table, *given):
        return real(table, *given) | {"extra": leak(table) if table.game.turn is not None else 0}

    monkeypatch.setattr(GameSession, method, leaking)
    with pytest.raises(AssertionError, match=caught):
        play_watched(lesson, game, 1)


def test_a_leaked_answer_would_be_found(lesson, monkeypatch):
    real = _poll_views.tallies
    monkeypatch.setattr(
        _poll_views, "tallies", lambda *given, with_key: real(*given, with_key=True)
    )
    with pytest.raises(AssertionError, match="an answer"):
        watch_a_poll(lesson)


def test_a_leaked_key_would_be_found(lesson, monkeypatch):
    real = ViewStates.view_state
    monkeypatch.setattr(
        ViewStates, "view_state", lambda *given: real(*given) | {"x": lesson.room.teacher_key}
    )
    with pytest.raises(AssertionError, match="a key"):
        watch_a_poll(lesson)


def test_a_student_hears_nothing_of_anothers_marks_or_of_another_class(lesson):
    teacher = lesson.teacher
    listed = teacher.ask("class_new", name="Otherclass", students=[[1, "Otherkid"]])
    other = lesson.teacher_of(listed)
    other.ask("library_save", name="Otherset", text="question: Otherprompt?\nelement: H")
    other.ask("room_ask", set=1)
    own, classmate = lesson.students(2)
    teacher.ask("room_ask", text="question: Why?\nwrite: Because.")
    classmate.ask("answer", poll=1, index=0, response="Classmates words")
    teacher.ask("room_mark", poll=1, student=2, index=0, correct=False)
    projector = lesson.projector()
    teacher.ask("room_project", show="answers", index=0)
    teacher.ask("room_reveal")
    assert "Classmates words" in text_of(classmate.look())
    for page in (own, projector, lesson.page()):
        for kind in ("room_marks", "room_grid", "room_answers", "room_workbook", "class_download"):
            assert "cannot do that" in page.refused(kind, poll=1, student=2)
        lesson.overview(page)
        heard = text_of([frame.get("scene") for frame in page.frames])
        hidden = ["Classmates words", "Otherclass", "Otherkid", "Otherset", "Otherprompt", "kid2"]
        assert not [words for words in (*hidden, *listed.values()) if words in heard]
    elsewhere = lesson.page(key=own.token, link=f"{lesson.origin}/{listed['id']}").view_state
    assert (elsewhere["name"], elsewhere["poll"]) == ("", None)


@pytest.mark.parametrize("show", ["link", "table", "answers", "leaderboard"])
def test_names_reach_the_projector_only_when_the_teacher_chooses(lesson, show):
    teacher, projector = lesson.teacher, lesson.projector()
    teacher.ask("room_ask", text=QUESTIONS)
    teacher.ask("room_close")
    teacher.ask("room_project", show=show, index=0)
    students = lesson.dealt()
    lesson.play(students)
    lesson.overview(projector)
    teacher.ask("room_stop", table=None)
    teacher.ask("room_tournament", step="start")
    teacher.ask("room_tournament", step="end")
    lesson.overview(projector)
    assert "kid" not in text_of([frame.get("scene") for frame in projector.frames])
    teacher.ask("room_project", show=show, index=0, names=True)
    assert ("kid" in text_of(projector.look())) == (show in ("table", "leaderboard"))
