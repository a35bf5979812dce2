"""A worksheet of generated questions, and its answer key."""

from collections.abc import Iterable, Set
from html import escape
from string import ascii_uppercase

from .. import elements, quiz
from .._base import InputError, choose, whole
from .._climbing import MAX_SEED, read_seed
from .._i18n import Phrase, say
from ._chart import periodic_table
from ._document import Document, Layout

USUAL_QUESTIONS = 8  # what one side of a sheet holds
MOST_QUESTIONS = 50


class Worksheet(Document):
    """A sheet of questions. ``key`` is its answer key, and ``seed`` makes it again."""

    def __init__(self, sheet: Document, key: Document, seed: int) -> None:
        super().__init__(sheet.html, sheet._name, sheet._lang)
        self.key = key
        self.seed = seed


def worksheet(
    topics: str | Iterable[str] = quiz.TOPICS,
    count: int = USUAL_QUESTIONS,
    *,
    seed: int | None = None,
    paper: str = "a4",
    title: str | None = None,
    lang: str | None = None,
) -> Worksheet:
    """``count`` questions shared among some of ``quiz.TOPICS``; without a seed, new ones."""
    layout, chosen, seed = Layout(paper, title, lang), _read_topics(topics), read_seed(seed)
    questions = _questions(chosen, whole("count", count, 1, MOST_QUESTIONS), seed)
    heading, words = layout.heading("worksheet_title"), layout.words
    names = [say(f"printing.topic_{topic}", layout.lang) for topic in chosen[:count]]
    comma = say("language.comma", layout.lang)
    about = words("about", seed=seed, count=count, topics=comma.join(names))
    blanks = "".join(f"<span>{words(name)}</span>" for name in ("name", "class", "date"))
    asked = "".join(_asked(question, layout) for question in questions)
    sheet = (
        f'<main class="sheet"><h1>{heading}</h1><p class="about">{about}</p>'
        f'<p class="blanks">{blanks}</p>{periodic_table(elements.ALL, ())}'
        f'<p class="legend">{words("reference_legend")}</p><ol>{asked}</ol></main>'
    )
    key_heading = f"{words('key_title')}{heading}"
    answered = "".join(_answered(question, layout.lang) for question in questions)
    key = (
        f'<main class="sheet key"><h1>{key_heading}</h1><p class="about">{about}</p>'
        f"<ol>{answered}</ol></main>"
    )
    return Worksheet(
        layout.document(f"worksheet-{seed}", heading, ("chart", "worksheet"), sheet),
        layout.document(f"worksheet-{seed}-key", key_heading, ("worksheet",), key),
        seed,
    )


def _read_topics(topics: object) -> list[str]:
    listed = topics if isinstance(topics, Iterable) and not isinstance(topics, str) else [topics]
    chosen = list(dict.fromkeys(choose("topics", topic, quiz.TOPICS) for topic in listed))
    if not chosen:
        raise InputError(Phrase("printing.no_topics", choices=", ".join(quiz.TOPICS)))
    # A set's order changes from run to run, and a seed must give the same sheet in each.
    return sorted(chosen, key=quiz.TOPICS.index) if isinstance(topics, Set) else chosen


def _questions(topics: list[str], count: int, seed: int) -> list[quiz.Question]:
    questions = []
    for index, topic in enumerate(topics[:count]):
        share = len(range(index, count, len(topics)))
        # With one seed, "rank" and "supernova" would ask about the same cards.
        questions += quiz.generate(topic, share, seed=(seed + index) % (MAX_SEED + 1))
    return questions


def _asked(question: quiz.Question, layout: Layout) -> str:
    options = [escape(option) for option in question.options(layout.lang)]
    blank = '<span class="blank"></span>'
    if question.kind == "choice":
        lettered = zip(ascii_uppercase, options, strict=False)
        how, parts = "circle_one", [f"<span><b>({a})</b> {option}</span>" for a, option in lettered]
    elif question.kind == "order":
        how, parts = "write_in_order", [f"<span>{option}</span>" for option in options]
        parts.append(f'<span class="order">{" → ".join([blank] * len(options))}</span>')
    elif options:
        how, parts = "circle_all", [f'<span class="symbol">{option}</span>' for option in options]
    else:
        how, parts = "write", [blank]
    return (
        f"<li><p>{escape(question.prompt(layout.lang))} <small>{layout.words(how)}</small></p>"
        f'<div class="options">{"".join(parts)}</div></li>'
    )


def _answered(question: quiz.Question, lang: str) -> str:
    answer = question.answer(lang)
    if question.kind == "choice":
        answer = f"({ascii_uppercase[question.options(lang).index(answer)]}) {answer}"
    return (
        f'<li><p>{escape(question.prompt(lang))}</p><p class="answer">{escape(answer)}</p>'
        f"<p><small>{escape(question.explain(lang))}</small></p></li>"
    )
