"""A lesson's prepared deal can always be dealt again."""

import json

import pytest

from fugo_edu._base import InputError
from fugo_edu._lessons import MemoryStore, sources
from fugo_edu._lessons.activities import ACTIVITIES
from tests.support.lesson import Student, dealt, lesson_of

GAMES = {
    (number, block.id): block.options
    for number in sources.numbers()
    for part in sources.outline(number).parts
    for block in part.blocks
    if getattr(block, "activity", None) == "GameTable"
}
CHALLENGES = [(4, "play-1"), (4, "play-4"), (5, "play-2"), (7, "goal-2")]


class Player(Student):
    def __init__(self, options, store=None):
        super().__init__(lesson_of({"id": "deal", "show": "GameTable", "options": options}), store)

    @property
    def screen(self):
        return self.sees("deal")

    @property
    def position(self):
        game = self.screen["game"]
        return self.screen.get("challenge"), game["deal"], game["moves"], game["hand"]

    def press(self, kind, **content):
        revision = (self.screen["game"] or {}).get("revision")
        return self.send("deal", kind, revision=revision, **content)

    def play_out(self):
        while not (game := self.screen["game"])["results"]:
            if game["movesItself"]:
                self.press("tick")
            else:
                self.press("move", move=" ".join(self.press("hint")["cards"]) or "pass")


@pytest.fixture(params=CHALLENGES, ids=str)
def options(request):
    return GAMES[request.param]


def test_which_of_our_games_are_challenges():
    found = [key for key, given in GAMES.items() if ACTIVITIES["GameTable"](**given).is_challenge]
    assert found == CHALLENGES


@pytest.mark.parametrize("button", ["challenge", "next_deal"])
def test_a_finished_challenge_is_dealt_again_and_each_try_is_kept(options, button):
    player = Player(options)
    first = player.position
    assert first[:3] == ("on", 1, 0)
    player.play_out()
    player.press(button)
    assert player.position == Player(options, player.store).position == first
    player.press("challenge")  # a double tap
    assert len(player.run.work("en")["deal"]) == 2


def test_the_way_back_from_a_review_the_start_page_and_another_game(options):
    player = Player(options)
    first = player.position
    player.play_out()
    player.press("review", deal=1)
    player.press("challenge")
    assert player.position == first
    player.press("leave")
    assert player.screen["challenge"] == "away"
    player.press("challenge")
    assert player.position == first
    player.press("leave")
    player.press("start", form=player.screen["start"]["form"])
    reloaded = Player(options, player.store)
    assert player.screen["challenge"] == reloaded.screen["challenge"] == "away"
    reloaded.press("challenge")
    assert reloaded.position == first


def test_work_that_had_gone_on_to_a_random_deal_opens_with_a_way_back(options):
    game, store = dealt(options), MemoryStore()
    game.stop()
    game.next_deal()
    key, saved = "lesson-99-games-0/deal/old.json", json.dumps(game.record()).encode()
    store.put(key, saved)
    player = Player(options, store)
    assert player.position[:2] == ("away", 2)
    player.press("challenge")
    assert player.position == Player(options).position
    assert store.get(key) == saved


def test_the_same_hands_under_another_rule_are_not_the_challenge():
    player = Player(GAMES[4, "play-1"])
    player.press("stop")
    assert Player(GAMES[4, "play-4"], player.store).screen["challenge"] == "away"


def test_a_game_that_is_no_challenge_goes_on_to_a_new_deal():
    player = Player(GAMES[2, "play-1"])
    player.press("stop")
    assert player.is_refused("deal", "challenge")
    player.press("next_deal")
    assert player.position[:2] == (None, 2)


def test_a_challenge_needs_a_deal_that_can_be_repeated():
    seeded = {"challenge": True, "seed": 5}
    player = Player(seeded)
    player.press("stop")
    player.press("challenge")
    assert player.position == Player(seeded).position
    with pytest.raises(InputError, match="needs hands or a seed"):
        Player({"challenge": True})
    with pytest.raises(InputError, match="challenge"):
        Player({"challenge": "no", "seed": 5})
