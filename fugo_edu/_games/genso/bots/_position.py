"""A view as the bit masks and counts that the bots work with."""

from ...._climbing import referee_of
from ....genso import MOST_WILDS, Card, View
from ._deck import PackedPlay, deck_of, mask_of


class Position:
    """One seat's view, packed for the bots. Wherever a play is asked for, ``None`` is a pass."""

    def __init__(self, view: View) -> None:
        self.deck = deck = deck_of(referee_of(view))
        self.supernova = view.supernova
        self.field = deck.read(view.field) if view.field else None
        self.size = len(view.hand)
        self.cards = mask_of(view.hand)
        self.wilds = self.size - self.cards.bit_count()
        sizes = view.hand_sizes
        self.rivals = [size for seat, size in enumerate(sizes) if size and seat != view.seat]

        self.owner_size = 0  # the cards left to whoever played the field
        self.passes = 0
        gone: list[Card] = []
        for step in view.history:
            if step.move.action == "play":
                gone += step.move.cards
                self.owner_size, self.passes = sizes[step.seat], 0
            elif step.move.action == "pass":
                self.passes += 1
        self.unseen = deck.cards & ~self.cards & ~mask_of(gone)

        seen_wilds = self.wilds + sum([card.is_wild for card in gone])
        left_in_pack = len(sizes) - 3 - seen_wilds
        surplus = sum(self.rivals) - self.unseen.bit_count()
        self.likely_wilds = max(left_in_pack, surplus, 0)
        # Prepared hands may hold more wilds than the pack does.
        self.possible_wilds = surplus if surplus == left_in_pack >= 0 else MOST_WILDS - seen_wilds

    def plays(self) -> list[PackedPlay]:
        """Every play worth a thought; none only when the seat has to pass."""
        field, nova = self.field, self.supernova
        if field is None:
            return self.deck.leads(self.cards, self.wilds, nova)
        to_beat = field.ranks[nova]
        return self.deck.plays(field.kind, field.size, self.cards, self.wilds, nova, to_beat)

    def order_after(self, play: PackedPlay | None) -> bool:
        return self.supernova != (play is not None and self.deck.inverts(play))

    def rest(self, play: PackedPlay | None) -> tuple[int, int]:
        """The cards, and the number of wilds, left after a play."""
        if play is None:
            return self.cards, self.wilds
        return self.cards ^ play.cards, self.wilds - play.wilds
