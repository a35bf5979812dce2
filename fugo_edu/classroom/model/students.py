"""Who is in a class, and whose each result is. Only the teacher's word moves a result."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date

from msgspec.structs import replace

from ..._base import InputError
from ..._i18n import Phrase, Written
from ..._registry import game_spec
from . import keys, limits
from ._names import name_key
from ._records import Guest
from ._room import Room
from .marks import game_activity, poll_activity

Chosen = Callable[[str, date | None], bool]  # picks results by their activity and day


def namesake(room: Room, name: str, number: int | None) -> Guest | None:
    """Whoever has this number; or with none, whoever has this nickname."""
    for guest in room.current:
        if guest.number == number and (number or name_key(guest.name) == name_key(name)):
            return guest
    return None


def admit(room: Room, name: str, number: int | None, token: str) -> int:
    """A new guest, or one whose place was left free. ``token`` will prove who they are."""
    guest = namesake(room, name, number)
    if room.is_locked and not (guest and guest.has_joined):
        raise InputError(Phrase("room.locked"))
    if guest and guest.token:
        raise InputError(Phrase("room.number_taken" if number else "room.name_taken"))
    if guest is None:
        if room.size >= limits.GUESTS:
            raise InputError(Phrase("room.full", limit=limits.GUESTS))
        guest = room.add_guest(name, number)
    room.update(guest.id, token=keys.digest(token), is_removed=False)
    room.note_arrival(guest.id)
    return guest.id


def leave(room: Room, guest: int) -> None:
    """Free their place. A shared browser opens as its last student, who must not get a zero."""
    room.update(guest, token=None)
    work = room.work.get((room.latest_poll, guest))
    if room.poll and room.poll.takes_answers and work and not work.is_begun:
        del room.work[room.latest_poll, guest]


def remove(room: Room, guest: Guest) -> None:
    """Sign them out, and set today's work aside: it may be that of someone who took this number."""
    asking = poll_activity(room.latest_poll) if room.open_poll else None
    room.unseat_everywhere(guest.id)
    room.update(guest.id, token=None, is_removed=True)
    aside = room.add_guest(guest.name, guest.number, seen=guest.seen, is_former=True).id
    _move(
        room,
        guest.id,
        aside,
        lambda activity, day: day == room.today if day else activity == asking,
    )
    for poll in room.polls:  # the earlier days of a lesson stay theirs
        if (work := room.work.get((poll, aside))) and work.lesson and work.lesson.before:
            room.work[poll, guest.id] = work.lesson.before
        elif work and work.handed:  # and so does homework, which came by another way
            room.work[poll, guest.id] = room.work.pop((poll, aside))
    for table in room.tables:
        if table.is_playing or table.day == room.today:
            table.recredit(guest.id, aside)
    _forget_unused(room, [guest.id, aside])


def clear(room: Room, guest: int, activity: str | None) -> None:
    _move(room, guest, None, _only(activity))
    _forget_unused(room, [guest])


def reassign(room: Room, guest: Guest, to: Guest, activity: str | None) -> None:
    """With no ``activity`` the two are one person, so the seat and the device pass too."""
    if guest is to:
        raise InputError(Phrase("room.same_student"))
    _move(room, guest.id, to.id, _only(activity))
    if activity is None:
        if guest.token and not to.is_former:
            room.update(to.id, token=guest.token)
        if guest.has_joined:
            room.update(to.id, is_removed=False)
        if not to.is_former and (table := room.table_of(guest.id)):
            room.unseat(to.id)
            table.seats[table.seats.index(guest.id)] = to.id
        room.unseat_everywhere(guest.id)
        for table in room.all_tables:
            table.recredit(guest.id, to.id)
        room.update(to.id, seen=max(filter(None, (guest.seen, to.seen)), default=None))
        room.update(guest.id, token=None, is_removed=True)
    _forget_unused(room, [guest.id])


def _only(activity: str | None) -> Chosen:
    return lambda own, day: activity in (None, own)


def _move(room: Room, guest: int, to: int | None, is_chosen: Chosen) -> None:
    """Give results to another student, or with ``None`` erase them."""
    polls = [
        poll
        for poll in room.polls
        if (poll, guest) in room.work
        and is_chosen(poll_activity(poll), room.work[poll, guest].last_day)
    ]
    finishes = {
        number: finish
        for number, finish in room.finishes.items()
        if finish.guest == guest and is_chosen(game_activity(room, finish), finish.day)
    }
    answered = {poll for poll in polls if to and (w := room.work.get((poll, to))) and w.is_begun}
    played = {(f.round, f.deal) for f in room.finishes.values() if f.guest == to}
    clashes = [Written(**room.polls[p].title) for p in answered if room.work[p, guest].is_begun]
    titles = (game_spec(f.game).title for f in finishes.values() if (f.round, f.deal) in played)
    if both := [*clashes, *titles]:
        raise InputError(Phrase("room.both_have_results", title=both[0]))
    for poll in polls:
        work = room.work.pop((poll, guest))
        if to and poll not in answered:
            room.work[poll, to] = work
    for number, finish in finishes.items():
        if to:
            room.finishes[number] = replace(finish, guest=to)
        else:
            del room.finishes[number]


def _with_results(room: Room) -> set[int]:
    answered = {guest for (_, guest), work in room.work.items() if work.is_begun}
    owed = {g for table in room.tables if table.is_playing for g in table.credited if g}
    return answered | owed | {finish.guest for finish in room.finishes.values()}


def _forget_unused(room: Room, guests: Iterable[int]) -> None:
    """Delete those of them who are gone and have left no result."""
    kept = _with_results(room)
    for guest in guests:
        if room.guests[guest].is_gone and guest not in kept:
            _move(room, guest, None, _only(None))
            room.unseat_everywhere(guest)
            for table in room.all_tables:
                table.recredit(guest, None)
            del room.guests[guest]


def _matched_by_name(room: Room, listed: Mapping[int, str]) -> dict[int, Guest]:
    """Who each number of a new list already is: the same name, under that number or another."""

    def names(guest: Guest) -> set[str]:
        return {name_key(name) for name in (guest.name, guest.listed) if name}

    numbered = [guest for guest in room.guests.values() if guest.number]
    found: dict[int, Guest] = {}
    for name in dict.fromkeys(map(name_key, listed.values())):
        numbers = sorted(number for number in listed if name_key(listed[number]) == name)
        alike = [
            guest for guest in numbered if name in names(guest) and guest not in found.values()
        ]
        found |= _paired([guest for guest in alike if not guest.is_former] or alike, numbers)
    return found


def _paired(guests: list[Guest], numbers: list[int]) -> dict[int, Guest]:
    """Students of one name with that name's new numbers, or nobody if they could be mixed up."""
    held = {guest.number or 0: guest for guest in guests}
    if held.keys() <= set(numbers) or held.keys() >= set(numbers):
        return {number: held[number] for number in numbers if number in held}
    pairs = list(zip(sorted(held), numbers, strict=False))
    is_shifted = len(held) == len(numbers) and len({new - old for old, new in pairs}) == 1
    return {new: held[old] for old, new in pairs} if is_shifted else {}


def _displaced(room: Room, listed: Mapping[int, str]) -> dict[int, Guest]:
    """Those whose number a new list gives to a name that the class does not know."""
    known = _matched_by_name(room, listed)
    unknown = [guest for guest in room.current if guest not in known.values()]
    holders = {guest.number: guest for guest in unknown}
    return {n: holders[n] for n in listed if n in holders and n not in known}


def list_conflicts(room: Room, listed: Mapping[int, str]) -> dict[int, Guest]:
    """The numbers that have results under one name, and another name on a new list."""
    with_results = _with_results(room)
    displaced = _displaced(room, listed).items()
    return {n: guest for n, guest in displaced if guest.name and guest.id in with_results}


def use_list(room: Room, listed: Mapping[int, str], same: Collection[int] = ()) -> None:
    """Replace the class list. ``same`` are the numbers whose new name only corrects the old."""
    kept = _matched_by_name(room, listed)
    for number, guest in _displaced(room, listed).items():
        if number in same or not guest.name:
            kept[number] = replace(guest, name=listed[number])
    with_results, staying = _with_results(room), {guest.id for guest in kept.values()}
    for guest in room.current:
        if guest.id in staying or (guest.listed is None and guest.number not in listed):
            continue
        if not listed and guest.has_joined:
            name = guest.name if guest.id in with_results or guest.name != guest.listed else ""
            room.update(guest.id, name=name, listed=None)
        else:
            room.unseat_everywhere(guest.id)
            room.update(guest.id, token=None, listed=None, is_former=True)
    for number, name in listed.items():
        if (known := kept.get(number)) is None:
            room.add_guest(name, number, listed=name)
            continue
        is_renamed = known.listed is not None and known.name != known.listed == name
        own = known.name if is_renamed else name
        room.guests[known.id] = replace(
            known, name=own, number=number, listed=name, is_former=False
        )
    _forget_unused(room, list(room.guests))
