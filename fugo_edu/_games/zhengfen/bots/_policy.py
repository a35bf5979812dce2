"""A rule of thumb for one move, quick enough to play out imagined deals with.

A play is worth the points it may take, less what it would have been worth later. Both depend on
how many cards that the others hold rank above it. The weights were tuned by self-play.
"""

from ._units import HOUSE, SETS, SPECIAL, TRIPLE, Plan, Unit

# For a single, pair, triple, full house, rarer play and special: the value with no card above it,
# and the factor for each card that is. The first is for holding the trick, the second for keeping.
_HOLD_CURVES = (
    (0.35, 0.676),
    (0.78, 0.886),
    (0.93, 0.995),
    (0.97, 0.977),
    (0.97, 0.987),
    (0.86, 0.983),
)
_WORTH_CURVES = ((6.9, 0.839), (8.3, 0.864), (3.9, 0.947), (1.6, 0.95), (0.6, 0.986), (11.6, 0.992))
# By the plays left in the hand, up to five: what the next lead is worth, and how much to save.
_LEADING = ((12.2, 0.99), (5.9, 1.63), (5.0, 1.05), (-2.1, 1.78))
_ANSWERING = ((2.3, 0.33), (13.3, 0.32), (10.0, 0.7), (3.1, 0.57), (0.2, 0.75))
# By kind: the worth of being rid of a play.
_LEAD_BONUS = (-0.9, -0.4, -0.2, 1.6, 2.7, 1.6, 1.6, 1.6, 1.6, -2.1)
_ANSWER_BONUS = (10.0, 7.7, 4.4, 5.3, 3.5, 5.3, 5.3, 5.3, 5.3, 3.3)
# For each of the play's own points: the gain if it holds the trick, and the cost of showing it.
_LEAD_GAIN = 0.33
_LEAD_RISK = 0.45
_ANSWER_GAIN = 0.39
_ANSWER_RISK = 0.52
# The worth of answering with only a part of a full house, or of cards of one rank.
_BREAK_HOUSE = -1.9
_BREAK_SET = 6.6
_PATIENCE = 0.14  # the worth of a pass, for each card that the others hold
_TURN = 4.0  # the cost of each play left in the hand


def _by_cards_above(curves: tuple[tuple[float, float], ...]) -> list[list[float]]:
    """A table for each kind; fours and sequences are rarely answered, and share one."""
    single, pair, triple, house, rare, special = (
        [start * decay**above for above in range(55)] for start, decay in curves
    )
    return [single, pair, triple, rare, house, rare, rare, rare, rare, special]


_HOLDS, _WORTH = _by_cards_above(_HOLD_CURVES), _by_cards_above(_WORTH_CURVES)


def lead(plan: Plan, others: int) -> Unit:
    """The play to lead, given all the cards that the ``others`` hold between them."""
    tempo, thrift = _LEADING[min(len(plan), 5) - 2]
    best, top = plan[0], -1e9
    for unit in plan:
        kind, _, _, points, shift = unit
        above = (others >> shift).bit_count()
        score = _HOLDS[kind][above] * (tempo + points * _LEAD_GAIN) - points * _LEAD_RISK
        score += _LEAD_BONUS[kind] - thrift * _WORTH[kind][above]
        if score > top:
            best, top = unit, score
    return best


def answer(plan: Plan, others: int, field: Unit, at_stake: int) -> Unit | None:
    """The play to answer with, or ``None`` to pass."""
    wanted, to_beat = field[0], field[1]
    tempo, thrift = _ANSWERING[min(len(plan), 5) - 1]
    prize = at_stake + tempo
    best, top = None, _PATIENCE * others.bit_count()
    for unit in plan:
        kind, power, cards, points, shift = unit
        if power > to_beat if kind == wanted else kind == SPECIAL:
            if len(plan) == 1:
                return unit
            score = _ANSWER_BONUS[kind]
        elif power > to_beat and wanted < kind <= HOUSE and wanted <= TRIPLE:
            cards &= 15 << shift - 4
            while cards.bit_count() > wanted + 1:
                cards &= cards - 1
            score = _BREAK_HOUSE if kind == HOUSE else _BREAK_SET
            unit = SETS[cards]
            kind, points = wanted, unit[3]
        else:
            continue
        above = (others >> shift).bit_count()
        score += _HOLDS[kind][above] * (prize + points * _ANSWER_GAIN) - points * _ANSWER_RISK
        score -= thrift * _WORTH[kind][above]
        if score > top:
            best, top = unit, score
    return best


def appeal(unit: Unit, others: int, at_stake: int, rest: Plan) -> float:
    """A rough worth of any play and the hand it leaves, to pick those worth a closer look."""
    kind, _, _, points, shift = unit
    holds = _HOLDS[kind][(others >> shift).bit_count()]
    kept = sum([_WORTH[k][(others >> s).bit_count()] - _TURN for k, _, _, _, s in rest])
    return holds * (at_stake + points / 2) - points / 4 + kept
