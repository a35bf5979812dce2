"""The order in which one student sees a question's options.

Responses are marked and saved by the numbers that the options have in the file.
"""

from ._choices import read_positions, write_positions
from ._kinds import Order
from ._question import Question
from ._random_source import RandomSource


def shown_order(question: Question, seed: int) -> list[int]:
    """The place in the file of each option on show."""
    places = list(range(len(question._listed)))
    if not question._is_shuffled:
        return places
    if isinstance(question, Order):
        return [question._right[place] for place in RandomSource(seed).scrambled(len(places))]
    return RandomSource(seed).shuffled(places)


def unshuffled(question: Question, seed: int, response: str) -> str:
    if not question._is_shuffled:
        return response
    order = shown_order(question, seed)
    chosen = read_positions(question._cleaned(response), len(order), None)
    return write_positions([order[place] for place in chosen])
