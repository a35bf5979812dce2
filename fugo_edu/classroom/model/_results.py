"""A class's results as a table for a spreadsheet, with one row for each student."""

from collections import Counter
from collections.abc import Iterator

from ..._base import Cell, fold, spreadsheet
from ..._i18n import Phrase, say
from ..._registry import game_spec
from ._poll import mistake_in
from ._room import Finish, Guest, Room

Column = tuple[Phrase, dict[int, Cell]]  # a heading, and a value for some of the guests


def has_results(room: Room) -> bool:
    return bool(room.finishes) or any(poll.marks for poll in room.polls)


def results_csv(room: Room, lang: str) -> str:
    columns = [*_answers(room, lang), *_deals(room)]
    joined = {guest.number for guest in room.guests.values()}
    absent = [Guest(0, name, n, None) for n, name in room.roster.items() if n not in joined]
    guests = sorted(
        [*room.guests.values(), *absent], key=lambda g: (not g.number, g.number, fold(g.name))
    )
    headings = [say("room.column_number", lang), say("room.column_name", lang)]
    rows: list[list[Cell]] = [[*headings, *(heading.say(lang) for heading, _ in columns)]]
    rows += [[g.number, g.name, *(values.get(g.id) for _, values in columns)] for g in guests]
    return spreadsheet(rows)


def _answers(room: Room, lang: str) -> Iterator[Column]:
    for place, poll in enumerate((poll for poll in room.polls if poll.marks), 1):
        total = len(poll.questions)
        yield (
            Phrase("room.column_score", poll=place, title=poll.title, total=total),
            {guest: sum(map(bool, own.values())) for guest, own in poll.marks.items()},
        )
        for index, question in enumerate(poll.questions):
            marks = {guest: own[index] for guest, own in poll.marks.items() if index in own}
            code = f"{place}.{index + 1}"
            yield (
                Phrase("room.column_given", code=code, prompt=question.prompt(lang)),
                {guest: mark._in_words(lang) for guest, mark in marks.items()},
            )
            yield (
                Phrase("room.column_mark", code=code),
                {guest: int(bool(mark)) for guest, mark in marks.items()},
            )
            yield (
                Phrase("room.column_misconception", code=code),
                {
                    guest: mistake_in(mark, lang)
                    for guest, mark in marks.items()
                    if mark.misconception
                },
            )


def _deals(room: Room) -> Iterator[Column]:
    # A student who is moved can finish one deal more than once, and each result gets its columns.
    groups: dict[tuple[int, int, str, int], list[Finish]] = {}
    counts: Counter[tuple[int, int, int]] = Counter()
    for f in room.finishes:
        counts[f.guest, f.round, f.deal] += 1
        nth = counts[f.guest, f.round, f.deal]
        groups.setdefault((f.round, f.deal, f.game, nth), []).append(f)
    for (number, deal, game, nth), finishes in sorted(groups.items()):
        which = {"round": number, "deal": deal, "game": game_spec(game).title}
        for name in ("table", "place", "points"):
            heading = Phrase(f"room.column_{name}", **which)
            if nth > 1:
                heading = Phrase("room.column_again", heading=heading, nth=nth)
            values = {finish.guest: getattr(finish, name) for finish in finishes}
            if any(value is not None for value in values.values()):
                yield heading, values
