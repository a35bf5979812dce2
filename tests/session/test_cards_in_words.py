"""Whatever a person reads on a page has cards in words. Notation is for code."""

import re
from random import Random

import pytest

from fugo_edu import bots, genso, zhengfen
from fugo_edu._i18n import Phrase
from fugo_edu.widgets import GameTable, Hand, PeriodicTable
from tests.support.page import Page

NOTATION = re.compile(r"\*|\b(10|[2-9JQKA])[SHDC]\b", re.ASCII)
# The entries that a page draws as cards, or sends back.
CARD_ENTRIES = {
    *("hand", "hands", "field", "cards", "usable", "received", "selected"),
    *("extend", "declarations", "nextCards", "better"),
}
IN_WORDS = {
    (genso, "en"): ["(wild)"],
    (genso, "ja"): ["（素粒子）"],
    (zhengfen, "en"): ["(small joker)", "(big joker)", "♠"],
    (zhengfen, "ja"): ["（小ジョーカー）", "（大ジョーカー）", "♠"],
}
both_languages = pytest.mark.parametrize("lang", ["en", "ja"])


def sentences(value):
    if isinstance(value, dict):
        value = [entry for key, entry in value.items() if key not in CARD_ENTRIES]
    if isinstance(value, list | tuple):
        return [text for entry in value for text in sentences(entry)]
    return [value] if isinstance(value, str) else []


def assert_in_words(heard, *expected):
    texts = set(sentences(heard))
    assert not [text for text in texts if NOTATION.search(text)]
    assert not [words for words in expected if not any(words in text for text in texts)]


def play_with_wilds(page, random):
    """Play a deal from the page, with every kind of question and refusal on the way."""
    game, heard = page.widget.game, []
    while not game.is_over:
        if game.turn == 0:
            hand = list(map(str, game.view(0).hand))
            cards = random.sample(hand, min(len(hand), 2))
            tries = [cards[0], " ".join(cards), *(f"{cards[0]} {wild}" for wild in ("*", "**"))]
            for text in [*tries, "*", "*=K", str(random.choice(game.legal_moves()))]:
                if "**" not in text or isinstance(game, zhengfen.Game):
                    heard.append(page.attempt("probe", move=text))
                    if not game.check(text):
                        heard.append(page.attempt("move", move=text))
            heard += [page.ask("hint"), page.attempt("inspect", symbol=random.choice("KONU"))]
        wild = [move for move in game.legal_moves() if "*" in str(move)]
        game.play(random.choice(wild) if wild else bots.easy(game.view(game.turn)))
        heard.append(page.view_state)
        if game.field and "*" in str(game.field):
            heard.append(page.widget._picture())
    return [*heard, page.ask("log")]


def replay(page):
    heard = [page.ask("review", deal=len(page.widget.game.results))]
    while page.view_state["review"]["judged"] < 1:
        page.ask("review_think")
    for step in range(page.view_state["review"]["steps"] + 1):
        page.ask("review_go", step=step)
        heard.append(page.view_state)
    return heard


@pytest.mark.slow
@both_languages
@pytest.mark.parametrize("rules", [genso, zhengfen])
def test_a_game_and_its_replay(rules, lang):
    heard = []
    for seed, marks in enumerate(["shown", "predict", "off"]):
        game = rules.Game(5, seed=seed)
        page = Page(GameTable(game, marks=marks, auto_pass=False, lang=lang, save_dir=None))
        heard += play_with_wilds(page, Random(seed))
        page.ask("next_deal")
        heard += play_with_wilds(page, Random(seed)) + replay(page)
    assert_in_words(heard, *IN_WORDS[rules, lang])


@pytest.mark.slow
@both_languages
@pytest.mark.parametrize("rules", [genso, zhengfen])
def test_every_page_of_a_room(lesson, rules, lang):
    lesson.room.seed = 1
    pages = [lesson.projector(lang), lesson.page("teacher", lesson.room.teacher_key, lang)]
    lesson.teacher.ask("room_project", show="table", index=0)
    students = lesson.dealt(game=rules.__name__.removeprefix("fugo_edu."), lang=lang)
    for _ in range(2):
        lesson.teacher.ask("room_deal", table=None)
        while (seat := lesson.game.turn) is not None:
            message, student = lesson.next_move(), students[seat]
            wild = [str(move) for move in lesson.game.legal_moves() if "*" in str(move)]
            if wild:
                message["move"] = max(wild, key=len)
                for kind, text in [("hint", ""), ("probe", "*"), ("probe", message["move"])]:
                    student.answer_to(student.start(kind, **message | {"move": text}))
            student.ask("move", **message)
            lesson.pass_time(0.21)
        students[0].ask("log")
    for page in [*pages, *students]:
        page.look()
        frames = [{key: frame[key] for key in frame.keys() - {"kit"}} for frame in page.frames]
        assert_in_words(frames, *(IN_WORDS[rules, lang] if page in students else ()))


@both_languages
@pytest.mark.parametrize("field", ["*=Ar", "*=Ar K", "*=He", "*=Li Be B C *=N"])
def test_a_hand_and_a_table(field, lang):
    heard = []
    for selected in ("", "*", "*=Kr", "Ca *", "Ca *=Sc", "Ca *=Ca", "*=La", "Li *=Fe"):
        for shown in (True, False):
            options = {"field": field, "selected": selected, "show_marks": shown, "lang": lang}
            table = PeriodicTable(**options)
            for widget in (Hand("Li Ca *", **options), table):
                heard += [widget._view_state, widget._picture()]
            if selected:
                heard.append(Page(table).attempt("combine", cards=selected))
    assert_in_words(heard, *IN_WORDS[genso, lang])


@pytest.mark.parametrize(
    ("rules", "play", "field", "page", "code"),
    [
        (genso, "*=Ar K", None, "Ar (wild) K can be led", "*=Ar K can be led"),
        (genso, "*", None, "Choose which element", "A wild must be declared"),
        (zhengfen, "**", "*", "The big joker beats the small joker:", "** beats *:"),
        (zhengfen, "5S **=10 KS", None, "5♠ 10 (big joker) K♠ can", "5S **=10 KS can"),
    ],
)
def test_python_keeps_the_notation(rules, play, field, page, code):
    verdict = rules.beats(play, field)
    assert verdict._phrase.say("en").replace("\ufe0e", "").startswith(page)
    assert verdict.explain("en").startswith(code)


def test_a_wild_that_is_given_away_is_named():
    game = genso.Game.from_hands(["Li", "Be", "B", "C"])
    game.stop()
    game.next_deal(hands=["Li *", "Be Mg", "B Al", "C Si"])
    said = Phrase("verdict.may_give", cards=game.legal_moves()[0])
    assert said.say("en") == "You can give Li and a wild."
    assert said.say("ja") == "Li と 素粒子カード を渡せます。"
