"""What each of the coach's reasons claims, worked out from the cards' text and the rules.

It shares no code with the bots. ``claim(name, values, cards)`` says whether a reason is true of a
move, given as its cards; a fault is true of the move that has it.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

from fugo_edu import elements, genso
from tests.support.genso_oracle import _is_play, _rank
from tests.support.zhengfen_oracle import ORDER, _rank as rank_of, value

# These count against the move that was made. Every other reason counts for the better one.
FAULTS = {
    *("left_points", "broke", "spent_special", "risked", "spent_strength"),
    *("spends_wild", "spends_strong", "breaks_up", "reverses_badly"),
    *("gives_wild", "gives_strong", "gift_breaks_up"),
}
# Only a hint may say these, since nothing on the table can prove them.
OPINIONS = {"wait", "easiest_rest", "not_worth_it"}


def words(move):
    return tuple(word for word in str(move or "").split() if word not in ("pass", "give"))


def held(cards):
    return [card.partition("=")[0] for card in cards]


def reason_in(sentence):
    why = sentence.values["why"]
    why = why.values["why"] if why.key.endswith("while_reversed") else why
    return why.key.partition(".")[2], why.values


class Table:
    def __init__(self, view, pack):
        self.view, self.rules = view, view.rules
        self.hand = list(map(str, view.hand))
        self.rivals = [n for seat, n in enumerate(view.hand_sizes) if n and seat != view.seat]
        self.is_lead = view.field is None
        self.answers = [words(move) for move in view.legal_moves() if move.cards]
        self.unseen = list(pack)
        plays = [words(step.move) for step in view.history if step.move.action == "play"]
        for card in [*self.hand, *(card for play in plays for card in held(play))]:
            self.unseen.remove(card)

    def rest(self, cards):
        left = list(self.hand)
        for card in held(cards):
            left.remove(card)
        return left

    def splits(self, cards, whole):
        assert set(held(whole)) <= set(self.hand)
        assert len(whole) > 1
        assert self.is_play(whole)
        return set() < set(held(cards)) & set(held(whole)) < set(held(whole))

    def claim(self, name, values, cards, compared=(), is_other=False):
        """``is_other`` marks the move that the sentence is not about. Different figures alone do
        not make a reason false of it."""
        self.compared, self.is_other = compared, is_other
        return bool(self.claims(values, cards)[name]())


def points(cards):
    return sum({"5": 5, "10": 10, "K": 10}.get(card[:-1], 0) for card in cards if "*" not in card)


def declared(cards):
    if len(cards) == 1:
        return [tuple(cards)]
    ways = [[f"{c}={rank}" for rank in ORDER[:13]] if "*" in c else [c] for c in cards]
    return [tuple(sorted(way, key=level)) for way in product(*ways)]


def level(card):
    return ORDER.index(rank_of(card))


class ZhengFen(Table):
    def __init__(self, view, record):
        super().__init__(view, [r + suit for r in ORDER[:13] for suit in "SHDC"] + ["*", "**"])
        self.stake = 0
        for step in view.history:
            self.stake = 0 if step.cleared else self.stake + points(words(step.move))

    def is_play(self, cards):
        return value(cards, self.rules)

    def kind(self, cards):
        return value(cards, self.rules)[0] if cards else None

    def is_one_play(self, cards):
        return bool(cards) and any(value(way, self.rules) for way in declared(cards))

    def can_be_outranked(self, cards):
        """By a play of its own kind. For a sequence or a full house, ``None``: not worked out."""
        if not cards or self.kind(cards) == "special":
            return not cards
        kind, strength = value(cards, self.rules)
        if kind not in ("single", "pair", "triple", "four"):
            return None
        for rank in ORDER[strength + 1 :] if len(cards) <= max(self.rivals) else ():
            usable = [card for card in self.unseen if rank_of(card) == rank and "*" not in card]
            jokers = [card for card in self.unseen if "*" in card]
            usable += [rank] * (rank in jokers) if "*" in rank else [f"{j}={rank}" for j in jokers]
            for answer in combinations(usable, len(cards)):
                if self.is_play(answer) and self.kind(answer) == kind:
                    return True
        return False

    def is_strong(self, cards):
        if not cards or self.kind(cards) == "special":
            return bool(cards)
        top = value(cards, self.rules)[1] % 100
        return 5 * sum(level(card) > top for card in self.unseen) <= len(self.unseen)

    def breaks_something(self, cards):
        taken = set(held(cards))
        return any(
            set() < taken & set(whole) < set(whole) and self.is_one_play(whole)
            for size in range(2, 7)
            for whole in combinations(self.hand, size)
        )

    def claims(self, values, cards):
        rest, own, size = self.rest(cards), points(cards), len(cards)
        said, count = values.get("points", 0), values.get("count")
        is_safe, is_special = bool(cards) and not own, self.kind(cards) == "special"
        is_pass, worth = not cards, self.stake + own

        def only_specials_beat():
            # Where it is not worked out, a reason may be neither given nor denied.
            assert self.can_be_outranked(cards) is not None
            return not self.can_be_outranked(cards)

        def keeps_higher():
            return any(level(card) > value(cards, self.rules)[1] % 100 for card in rest)

        def loses_special():
            whole = words(values["played"])
            return self.kind(whole) == "special" and (is_special or set(held(whole)) - set(rest))

        def all_beatable():
            return self.answers and all(map(self.can_be_outranked, self.answers))

        return {
            "goes_out": lambda: not rest and self.view.out,
            "goes_out_first": lambda: not rest and not self.view.out,
            "special": lambda: is_special and (said == worth or self.is_other),
            "special_for_lead": lambda: is_special,
            "top": lambda: only_specials_beat() and (said == worth or self.is_other),
            "top_for_lead": only_specials_beat,
            "one_play_left": lambda: self.is_one_play(rest),
            "sheds_many": lambda: size >= count if self.is_other else size == count,
            "sheds_more": lambda: size == count > values["other"],
            "blocks_last_card": lambda: self.is_lead and 1 in self.rivals and size > 1,
            "leads_points": lambda: own and (said == own or self.is_other),
            "strong_lead": lambda: self.is_lead and is_safe and self.is_strong(cards),
            "weak_lead": lambda: is_safe and keeps_higher(),
            "safe_lead": lambda: is_safe,
            "contests": lambda: cards and (said == worth or self.is_other),
            "strong_answer": lambda: self.is_strong(cards),
            "sheds": lambda: is_safe and (size == count or self.is_other),
            "sheds_freely": lambda: (
                is_safe
                and size == count
                and not {rank_of(card) for card in held(cards)} & set(map(rank_of, rest))
            ),
            "cannot_beat": lambda: is_pass and not self.answers,
            "save_special": lambda: is_pass and {*map(self.kind, self.answers)} == {"special"},
            "keep_combinations": lambda: is_pass and all(map(self.breaks_something, self.answers)),
            "keep_points": lambda: is_pass and all_beatable() and all(map(points, self.answers)),
            "no_points": lambda: is_pass and not self.stake,
            "outranked": lambda: is_pass and said == self.stake and all_beatable(),
            "not_worth_it": lambda: is_pass and said == self.stake and self.answers,
            "left_points": lambda: is_pass and said == self.stake > 0,
            "broke": lambda: self.splits(cards, words(values["cards"])),
            "spent_special": loses_special,
            "risked": lambda: own and self.can_be_outranked(cards) is not False,
            "spent_strength": lambda: not self.stake and self.is_strong(cards),
        }


@cache
def shapes(deck, kind, size):
    """Every set of elements that makes a play of this kind and size."""
    faces = [elements.get(symbol) for symbol in deck]
    found = [faces[start : start + size] for start in range(len(faces) - size + 1)]
    if kind == "group":
        columns = [[face for face in faces if face.group == group] for group in range(1, 19)]
        found = [some for column in columns for some in combinations(column, size)]
    return [tuple(face.symbol for face in some) for some in found if _is_play(some) == kind]


def faces(cards):
    return [elements.get(card.removeprefix("*=")) for card in cards]


class Genso(Table):
    def __init__(self, view, record):
        self.deck, self.nova = tuple(record["deck"]), view.supernova
        super().__init__(view, [*self.deck, *"*" * (len(view.hand_sizes) - 3)])

    def is_play(self, cards):
        return _is_play(faces(cards))

    def rank(self, cards, nova=None):
        if "*" in cards:
            return float("inf")
        nova = self.nova if nova is None else nova
        return max(_rank(face, self.rules.rank_by, nova) for face in faces(cards))

    def flips(self, cards):
        return self.rules.supernova and len(cards) >= 4

    def winners(self, cards, nova):
        to_beat, alike = self.rank(cards, nova), shapes(self.deck, self.is_play(cards), len(cards))
        return [shape for shape in alike if self.rank(shape, nova) > to_beat]

    def is_unbeatable(self, cards, nova):
        after = nova != self.flips(cards)
        return len(cards) > max(self.rivals) or not can_make(
            self.unseen, self.winners(cards, after)
        )

    def chance_to_hold(self, cards):
        random, unseen, kept = Random(0), list(self.unseen), 0
        winners = self.winners(cards, self.nova != self.flips(cards))
        winners = [shape for shape in winners if can_make(unseen, [shape])]
        for _ in range(200):
            random.shuffle(unseen)
            dealt = iter(unseen)
            hands = [[next(dealt) for _ in range(size)] for size in self.rivals]
            kept += not any(can_make(hand, winners) for hand in hands)
        return kept / 200

    def outranked_by(self, cards):
        """The share of the unseen cards that are elements above these."""
        above = [card != "*" and self.rank([card]) > self.rank(cards) for card in self.unseen]
        return sum(above) / len(above)

    def is_route(self, cards, later):
        plays = [cards]
        while hasattr(later, "values"):
            plays.append(words(later.values["first"]))
            later = later.values["rest"]
        plays.append(words(later))
        if sorted(card for play in plays for card in held(play)) != sorted(self.hand):
            return False
        nova = self.nova
        for play in plays[:-1]:
            if not self.is_play(play) or not self.is_unbeatable(play, nova):
                return False
            nova ^= self.flips(play)
        return self.is_play(plays[-1])

    def starts_a_route(self, cards, hand, nova):
        """Whether any run of unbeatable plays, and then one more, empties the hand."""
        left = list((Counter(hand) - Counter(held(cards))).elements())
        if not left or not self.is_unbeatable(cards, nova):
            return not left
        referee = genso.referee_for(self.rules)
        leads = map(words, referee.plays(list(map(genso.read_card, left)), None, False))
        return any(self.starts_a_route(lead, left, nova != self.flips(cards)) for lead in leads)

    def claims(self, values, cards):
        rest, size, count = self.rest(cards), len(cards), values.get("count")
        naturals = [card for card in cards if "*" not in card]
        whole = words(values["combination"].values["cards"]) if "combination" in values else ()
        singles = [play for play in self.answers if len(play) == 1]
        usable = {card for play in singles for card in held(play)}

        def most_left_move(way):
            left = [[card] for card in rest if card != "*" and self.rank([card]) != 1000]
            moved = sum(way * (place(c, not self.nova) - place(c, self.nova)) > 0 for c in left)
            return self.flips(cards) and 2 * moved > len(rest)

        def place(card, nova):
            """How many of the deck's ranks are below a card's."""
            below = {self.rank([other], nova) for other in self.deck}
            return sum(rank < self.rank(card, nova) for rank in below)

        def is_lowest():
            lowest = min(self.rank([card]) for card in usable)
            return any(self.rank([card]) == lowest for card in naturals)

        def spends_strong():
            if self.is_other:
                return any(self.outranked_by([card]) <= 0.25 for card in naturals)
            card = str(values["card"])
            return card in cards and self.outranked_by([card]) <= 0.25

        def is_sure():
            if self.is_other:
                return cards and self.starts_a_route(cards, self.hand, self.nova)
            return self.is_route(cards, values["rest"])

        def resists():
            if size != 1 or 1 not in self.rivals:
                return False
            # Of two singles, it is said of the stronger.
            others = [self.compared] if self.compared else singles
            return any(self.outranked_by(other) > self.outranked_by(cards) for other in others)

        return {
            "goes_out": lambda: not rest,
            "sure_route": is_sure,
            "clears": lambda: (
                cards and self.rules.rank_by == "position" and self.rank(cards) == 1000
            ),
            "unbeatable": lambda: cards and self.is_unbeatable(cards, self.nova),
            "reverses": lambda: most_left_move(1),
            "blocks_last_card": lambda: self.is_lead and 1 in self.rivals and size > 1,
            "resists_last_card": resists,
            "likely_holds": lambda: cards and self.chance_to_hold(cards) > 0.5,
            "sheds_weak_cards": lambda: size >= count and self.outranked_by(cards) >= 0.5,
            "sheds_cards": lambda: size >= count if self.is_other else size == count,
            "lowest_lead": lambda: self.is_lead and is_lowest(),
            "lowest_answer": lambda: size == 1 and len(usable) > 1 and is_lowest(),
            "only_answer": lambda: size == 1 and usable == set(held(cards)),
            "keeps_whole": lambda: size == 1 and self.is_play(whole) and set(whole) <= set(rest),
            "fights_for_lead": lambda: cards and self.outranked_by(cards) <= 0.25,
            "sheds_single": lambda: self.is_lead and size == 1,
            "cannot_answer": lambda: not cards and not self.answers,
            "needs_wild": lambda: not cards and all("*" in held(play) for play in self.answers),
            "wait": lambda: not cards and self.answers,
            "spends_wild": lambda: "*" in held(cards),
            "spends_strong": spends_strong,
            "breaks_up": lambda: self.splits(cards, whole),
            "reverses_badly": lambda: most_left_move(-1),
            "give_lowest": lambda: all(self.rank(cards) <= self.rank([card]) for card in rest),
            "give_keeps_whole": lambda: (
                self.is_play(whole)
                and set(whole) <= set(rest)
                and any(self.rank([card]) < self.rank(cards) for card in whole)
            ),
            "easiest_rest": lambda: cards,
            "gift_breaks_up": lambda: self.splits(cards, whole),
            "gives_wild": lambda: "*" in cards,
            "gives_strong": spends_strong,
        }


def can_make(hand, plays):
    wilds, cards = hand.count("*"), set(hand)
    return any(
        len(play) <= len(hand) and sum(face not in cards for face in play) <= wilds
        for play in plays
    )
