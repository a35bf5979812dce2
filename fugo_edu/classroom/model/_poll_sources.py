"""The questions that a teacher can send: a lesson's, a prediction about a card, or their own."""

from ... import elements, quiz
from ..._base import InputError, Json, field_of, whole
from ..._i18n import Phrase, Written, joined, say
from ..._lessons import sources
from ...quiz import asked
from ._poll import Poll


def poll_catalog(lang: str) -> list[Json]:
    return [
        {
            "number": lesson.number,
            "title": lesson.full_title().say(lang),
            "asks": [
                {"label": label.say(lang), "prompts": [q.prompt(lang) for q in ask.questions]}
                for label, ask in _asks(lesson)
            ],
        }
        for lesson in map(sources.outline, sources.numbers())
    ]


def read_poll(message: Json) -> Poll:
    if "lesson" in message:
        lesson = sources.outline(whole("lesson", message["lesson"], 1, sources.numbers()[-1]))
        asks = _asks(lesson)
        label, ask = asks[whole("index", message.get("index"), 0, len(asks) - 1)]
        title = Phrase("room.lesson_poll", number=lesson.number, label=label)
        return Poll(title, ask.source, ask.purpose == "prediction", ask.with_table)
    if "field" in message:
        return _what_beats(message)
    return _own(field_of(message, "text", str))[0]


def own_poll_notes(message: Json, lang: str) -> list[str]:
    """What pasted questions would lose, for the teacher to see before they are sent."""
    return [note.say(lang) for note in _own(field_of(message, "text", str))[1]]


def _own(text: str) -> tuple[Poll, tuple[Phrase, ...]]:
    poll = Poll(Phrase("room.own_poll"), text, False)
    # Read again, since a poll forgives what an earlier release may have stored.
    questions, notes = quiz.read_pasted(text)
    refused = []
    for number, question in enumerate(questions, 1):
        keyword = asked(question, None, "en")["keyboard"] or question.kind
        if keyword in ("formula", "several", "write") or question._is_shuffled:
            key = "shuffle" if keyword in ("choice", "order") else keyword
            refused.append(Phrase(f"room.cannot_ask_{key}", number=number))
    if refused:
        raise InputError(joined([*refused, Phrase("room.not_in_rooms")], Written("\n")))
    return poll, notes


def _what_beats(message: Json) -> Poll:
    field = elements.get(field_of(message, "field", str))
    supernova = field_of(message, "supernova", bool)
    key = "room.what_beats_reversed" if supernova else "room.what_beats"
    lines = [
        "question: " + " || ".join(say(key, lang, field=field) for lang in ("en", "ja")),
        f"beats: {field}",
        f"supernova: {'yes' if supernova else 'no'}",
        *(["among: 1-20"] if field_of(message, "first20", bool) else []),
    ]
    try:
        return Poll(Phrase("room.beats_poll", field=field), "\n".join(lines), True)
    except InputError:  # whose line number would mean nothing here
        raise InputError(Phrase("room.nothing_to_ask", field=field)) from None


def _asks(lesson: sources.Outline) -> list[tuple[Phrase, sources.Ask]]:
    return [
        (Phrase(f"room.ask_{ask.purpose}", heading=part.heading), ask)
        for part in lesson.parts
        for ask in part.asks
    ]
