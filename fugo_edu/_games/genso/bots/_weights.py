"""What each opponent cares about, in points. Only differences between moves matter."""

from typing import NamedTuple


class Weights(NamedTuple):
    """What one opponent values.

    A ``late_`` weight is multiplied by a lateness that rises to 1 as rivals' hands empty.
    """

    # What a play kept in the hand is worth
    single: float = 0
    late_single: float = 0
    weak_single: float = 0  # times the share of unseen cards that beat it
    safe_single: float = 0  # few unseen cards beat it
    wild: float = 0
    late_wild: float = 0
    group_of_two: float = 0
    run_of_two: float = 0
    three_or_more: float = 0
    weak_combination: float = 0
    late_target: float = 0  # a combination that a rival may lead into

    # The shape of the hand that is left
    one_play_left: float = 0
    control: float = 0  # few of its plays can lose the lead

    # The play itself
    holds: float = 0  # times the chance that nobody answers
    runs_out: float = 0  # times the chance of going out without losing the lead
    wild_in_combination: float = 0
    feeds_last_card: float = 0  # a weak single while a rival has one card

    # Answering, as against passing
    answer: float = 0
    late_answer: float = 0
    answer_combination: float = 0
    answer_in_control: float = 0
    answer_after_passes: float = 0  # few rivals are still to play
    answer_short_rival: float = 0
    answer_short_owner: float = 0


# Sheds weak cards without breaking combinations, and takes a way out when it sees one.
NORMAL = Weights(
    weak_single=-10, weak_combination=-10, wild=2, wild_in_combination=-3, runs_out=20, answer=0.1
)

# Fitted by policy gradient at 4 to 7 seats, against easy, normal and itself. Most of its
# strength is patience: it passes early on, and spends strong cards once they win the deal.
HARD = Weights(
    single=-7.3,
    late_single=-18.1,
    weak_single=-23.6,
    safe_single=22.2,
    wild=43.2,
    late_wild=-22.2,
    group_of_two=-6.0,
    run_of_two=-12.8,
    three_or_more=-3.5,
    weak_combination=-33.4,
    late_target=32.7,
    one_play_left=8.2,
    control=20.2,
    holds=6.1,
    runs_out=30.9,
    wild_in_combination=-3.6,
    feeds_last_card=-14.6,
    answer=-21.4,
    late_answer=-18.0,
    answer_combination=-4.9,
    answer_in_control=32.0,
    answer_after_passes=25.2,
    answer_short_rival=7.9,
    answer_short_owner=18.7,
)
