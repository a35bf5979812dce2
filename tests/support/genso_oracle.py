"""Genso Fugo's plays by brute force, written from the rules and sharing no code with the engine."""

from itertools import combinations

from fugo_edu import elements


def _is_play(faces):
    numbers = sorted(face.number for face in faces)
    if len(faces) == 1:
        return "single"
    if len(set(numbers)) < len(numbers):
        return None
    if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        return "run"
    return "group" if len({face.group for face in faces}) == 1 else None


def _rank(face, rank_by, supernova):
    sign = -1 if supernova else 1
    if rank_by == "position":
        return 1000 if face.number <= 2 else sign * (10 * face.group + face.period)
    return sign * (getattr(face, rank_by) if isinstance(rank_by, str) else rank_by[face.symbol])


def _write(naturals, declared):
    cards = [(e.number, e.symbol) for e in naturals] + [(e.number, f"*={e}") for e in declared]
    return " ".join(text for _, text in sorted(cards))


def judged(view, record):
    """Every choice of cards and declarations from a hand, with whether it may be played."""
    rules = view.rules
    held = [elements.get(str(card)) for card in view.hand if str(card) != "*"]
    field = [elements.get(word.removeprefix("*=")) for word in str(view.field or "").split()]

    def top(faces):
        return max(_rank(face, rules.rank_by, view.supernova) for face in faces)

    def is_legal(faces):
        kind = _is_play(faces)
        if not kind or (kind != "single" and not rules.combinations):
            return False
        if not field:
            return True
        return (kind, len(faces)) == (_is_play(field), len(field)) and top(faces) > top(field)

    return {
        _write(naturals, declared): is_legal(naturals + declared)
        for size in range(len(held) + 1)
        for naturals in combinations(held, size)
        for wilds in range(len(view.hand) - len(held) + 1)
        for declared in combinations(map(elements.get, record["deck"]), wilds)
        if naturals or declared
    }
