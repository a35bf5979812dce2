import json
import random

import pandas
import pytest

from fugo_edu import genso, zhengfen
from fugo_edu.widgets import GameTable
from tests.support.page import Page

HANDS = ["Li Na Fe *", "Be O Rn", "K Ca Cu", "Ne Ar C"]


def seated(hands=HANDS, **options):
    return Page(GameTable(genso.Game.from_hands(hands, seed=1), bot="easy", **options))


def test_the_start_screen_makes_the_game_that_was_asked_for():
    page = Page(GameTable())
    form = page.view_state["start"]["form"]
    seats = [{"player": "human", "name": " 小川 "}, *form["seats"][1:4]]
    rules = form["rules"] | {"deck": "first_20", "exchange": False}
    page.ask("start", form={"game": "genso", "seats": seats, "rules": rules, "seed": " ４２ "})
    twin = genso.Game(4, seed=42, rules=genso.Rules(deck="first_20", exchange=False))
    assert page.widget.game.record()["deals"] == twin.record()["deals"]
    assert page.widget.game.rules == twin.rules
    assert [seat["name"] for seat in page.game["seats"]] == ["小川", "Curie", "Bohr", "Meitner"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": "abc"}, "whole number"),
        ({"seed": "9" * 500}, "whole number"),
        ({"seats": [{"player": "human", "name": ""}] * 3}, "4 to 7"),
        ({"seats": [{"player": "wizard", "name": ""}] * 4}, "wizard"),
        ({"seats": [{"player": "human", "name": "x" * 41}] * 4}, "at most 40"),
        ({"seats": [1, 2, 3, 4]}, "name"),
        ({"rules": {"dek": "first_20"}}, "Did you mean deck"),
    ],
)
def test_a_bad_form_is_refused(change, cause):
    page = Page(GameTable())
    assert cause in page.attempt("start", form=page.view_state["start"]["form"] | change)["error"]
    assert page.widget.game is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": 5}, "genso.Game"),
        ({"humans": [0]}, "needs a game"),
        ({"game": genso.Game(4), "humans": [4]}, "0 to 3"),
        ({"game": genso.Game(4), "humans": 0}, "list of seat"),
        ({"game": genso.Game(4), "bot": "clever"}, "easy, normal, hard"),
        ({"pace": -1}, "seconds"),
        ({"pace": float("nan")}, "seconds"),
        ({"marks": "predcit"}, "Did you mean predict"),
        ({"autopass": True}, "Did you mean auto_pass"),
        ({"save_dir": 3}, "folder"),
    ],
)
def test_bad_arguments_name_their_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        GameTable(**options)


def test_a_pace_from_a_dataframe_serves_as_an_int():
    page = seated(pace=pandas.Series([3])[0])
    assert json.dumps(page.view_state["settings"]["pace"]) == json.dumps(page.widget.pace) == "3"


def test_a_move_from_python_redraws_the_widget():
    page = seated()
    page.widget.game.play("Li Na")
    assert page.received[-1]["state"]["_view_state"]["game"]["board"]["field"] == ["Li", "Na"]
    page.widget.game.undo()
    assert page.game["board"]["field"] == []


def test_a_closed_widget_lets_go_of_its_game(tmp_path):
    page = seated()
    page.widget.close()
    page.widget.game.play("Li")
    assert list(tmp_path.iterdir()) == []


def test_stale_and_repeated_messages_change_nothing():
    page = seated(["Li H Na", "Be", "K", "Ne"])
    first = page.game["revision"]
    page.ask("move", move="H")
    assert page.attempt("move", move="Li", revision=first)["stale"]
    page.ask("undo")
    assert page.attempt("move", move="H", revision=first)["stale"]
    assert page.game["moves"] == 0


def test_a_tick_never_moves_for_a_person_nor_a_person_for_a_bot():
    page = seated()
    assert page.attempt("tick")["stale"]
    page.ask("move", move="Li")
    assert "not your turn" in page.attempt("move", move="Be")["error"]
    assert "not your turn" in page.attempt("hint")["error"]
    assert page.game["moves"] == 1


def test_an_illegal_move_is_explained_in_the_language_of_the_widget():
    page = seated(lang="ja")
    assert page.attempt("move", move="Rn")["error"] == "Rn は手札にありません。"


def test_malformed_messages_are_refused_and_change_nothing():
    rng = random.Random(5)
    junk = [None, True, -1, 1.5, "", "x" * 5000, [], [[]], {}, {"a": {}}, "\ud800", 10**30]
    needs = {"move": "move", "probe": "move", "inspect": "symbol", "settings": "changes"}
    page = seated()
    before = json.dumps([page.view_state, page.widget.game.record()])
    messages = [*junk, *({"type": kind} for kind in junk)]
    for kind in [*needs, "undo", "stop", "lift", "next_deal", "open", "resume", "start"]:
        if kind not in ("inspect", "settings"):
            messages.append({"type": kind, "revision": rng.choice(junk), "move": "Li"})
        if kind in needs:
            current = {"type": kind, "revision": page.game["revision"]}
            messages += [current | {needs[kind]: value} for value in junk if value != {}]
    for message in messages:
        error = page.send(message)["error"]
        assert "went wrong" not in error, message
        assert len(error) < 250
    assert json.dumps([page.view_state, page.widget.game.record()]) == before


def test_undo_returns_to_the_last_choice_of_a_person():
    page = seated(["Li Na", "Rn O", "K Ca", "Rb Sr"], auto_pass=True)
    assert not page.game["canUndo"]
    page.ask("move", move="Li")
    page.let_bots_move()
    assert "You passed. The field clears." in page.ask("log")["lines"]
    page.ask("undo")
    assert page.game["moves"] == 0


def test_automatic_passing_waits_when_there_is_a_choice():
    page = seated(["Li Na", "Be Mg", "K Ca", "Rb Sr"], auto_pass=True, humans=[1])
    page.widget.game.play("Li")
    assert not page.game["movesItself"]
    page = seated(["Rn Li", "Be Mg", "K Ca", "Rb Sr"], humans=[1])
    page.widget.game.play("Rn")
    assert not page.game["movesItself"]
    page.widget.auto_pass = True
    page.ask("tick")
    assert page.game["log"][-1] == "You passed."


@pytest.mark.parametrize("level", ["predict", "off"])
def test_hidden_marks_are_not_sent(level):
    page = seated(humans=[1], marks=level)
    page.widget.game.play("Fe")

    def is_hidden():
        return [
            set(page.game["board"]["marks"]) == set("fan"),
            page.game["usable"] is None,
            page.ask("inspect", symbol="Cu")["why"] is None,
            page.ask("probe", move="O")["options"] is None,
        ]

    assert all(is_hidden())
    assert page.ask("probe", move="O")["ok"]
    page.ask("reveal")
    assert is_hidden() == [level == "off"] * 4
    page.ask("move", move="O")
    assert set(page.game["board"]["marks"]) == set("fan")


def test_a_curtain_falls_between_people_and_hides_every_hand():
    page = seated(["Li He Na", "Be O", "K Ca", "Ne Ar"], humans=[0, 1])
    assert (page.view_state["curtain"], page.game["hand"]) == (0, [])
    assert "not your turn" in page.attempt("move", move="Li")["error"]
    page.ask("lift")
    page.ask("move", move="He")
    assert (page.view_state["curtain"], page.game["hand"]) == (None, ["Li", "Na"])
    page.ask("move", move="Li")
    assert (page.view_state["curtain"], page.game["hand"]) == (1, [])
    page.ask("lift")
    assert page.game["hand"] == ["Be", "O"]
    page.ask("undo")
    assert (page.view_state["curtain"], page.game["hand"]) == (0, [])


def test_results_titles_standings_and_the_exchange():
    page = seated(["Li", "Be O", "K Ca Cu", "Ne Ar C N"])
    page.ask("stop")
    assert [p["title"] for p in page.game["results"]["places"]] == [
        "Tycoon",
        "Rich",
        "Poor",
        "Pauper",
    ]
    page.widget.neutral_titles = True
    assert page.game["results"]["places"][-1]["title"] == "Stardust"
    assert page.attempt("tick")["stale"]
    page.widget.game.next_deal(hands=["Li Na Fe", "Be O Mg", "K Ca", "Ne Ar C"])
    assert page.game["giving"] == 2
    assert page.ask("probe", move="give " + " ".join(page.ask("hint")["cards"]))["ok"]
    page.ask("move", move="give Li Na")
    page.ask("tick")
    assert page.game["received"] == ["Ne", "Ar"]
    assert page.game["log"] == [
        "You gave Li Na. Meitner gave Ne Ar in return.",
        "Curie and Bohr exchanged cards.",
    ]
    page.ask("stop")
    standings = [(row["seat"], row["total"]) for row in page.game["results"]["standings"]]
    # The second deal ends 2, 3, 0, 1: fewest cards, then in turn from seat 3.
    assert standings == [(2, 4), (0, 4), (3, 6), (1, 6)]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("rules", "opener"), [(genso, "Li"), (zhengfen, "3H")])
def test_rearranging_hidden_cards_changes_nothing_that_a_seat_is_sent(rules, opener, seed):
    rng = random.Random(seed)
    seats = rng.randint(4, 6)
    game = rules.Game(seats, seed=seed)
    for _ in range(rng.randint(0, 30)):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    seat = game.turn if seed % 2 else rng.randrange(seats)
    deal = game.record()["deals"][0]
    dealt = [hand.split() for hand in deal["hands"]]
    # The opening card stays where it is, since everyone saw who opened.
    unseen = {s: [str(c) for c in game.view(s).hand if str(c) != opener] for s in range(seats)}
    del unseen[seat]
    pool = [card for cards in unseen.values() for card in cards]
    rng.shuffle(pool)
    for other, cards in unseen.items():
        for card in cards:
            dealt[other].remove(card)
        dealt[other] += [pool.pop() for _ in cards]
    twin = rules.Game.from_hands(dealt, seed=seed)
    assert twin.record()["deals"][0]["hands"] != deal["hands"]
    for move in deal["moves"]:
        twin.play(move)

    def everything_sent(played):
        page = Page(GameTable(played, humans=[seat], save_dir=None))
        probes = [page.attempt("probe", move=card) for card in [*page.game["hand"], "Fe", "*"]]
        asked = [page.attempt("hint"), page.attempt("log"), page.attempt("inspect", symbol="Fe")]
        view_state = page.view_state | {"game": page.game | {"revision": 0}}
        return view_state, page.widget._static_data, probes, asked, page.widget._picture()

    assert everything_sent(twin) == everything_sent(game)


def test_automatic_passing_waits_for_a_prediction():
    page = seated(["Rn Li", "Be Mg", "K Ca", "Rb Sr"], humans=[1], marks="predict", auto_pass=True)
    page.widget.game.play("Rn")
    assert not page.game["movesItself"]
    page.ask("reveal")
    assert page.game["movesItself"]


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({}, "top cards (H He)", "larger value"),
        ({"deck": list(range(2, 12))}, "top cards (He)", "larger value"),
        ({"rank_by": "number"}, "larger value", "beat all"),
        ({"combinations": False}, "Further right", "supernova"),
        ({"combinations": False}, "all the others pass, the field clears", "a run"),
        ({}, "gives any two cards to last place", "one card at a time"),
        ({"exchange": False}, "last place leads", "exchange"),
    ],
)
def test_how_to_play_describes_the_rules_in_force(options, said, unsaid):
    how = " ".join(GameTable(genso.Game(4, rules=genso.Rules(**options)))._static_data["howToPlay"])
    assert said in how
    assert unsaid not in how


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["A", "B", "a", "D"], ["A (seat 1)", "B", "a (seat 3)", "D"]),
        (["Bohr", "B", None, "D"], ["Bohr (seat 1)", "B", "Bohr (seat 3)", "D"]),
        (
            ["A", "A", "A (seat 1)", "D"],
            ["A (seat 1)", "A (seat 2)", "A (seat 1) (seat 3)", "D (seat 4)"],
        ),
    ],
)
def test_namesakes_are_told_apart_on_screen_but_not_in_the_record(given, shown):
    page = Page(GameTable(genso.Game(given, seed=1), humans=[0, 1]))
    assert [seat["name"] for seat in page.game["seats"]] == shown
    assert page.widget.game.record()["names"] == given


@pytest.mark.parametrize(
    ("lang", "change", "begins"),
    [
        ("ja", {"rules": {"target": "0"}}, "目標点は1〜100000の整数で"),
        ("en", {"rules": {"target": "100001"}}, "Target points must be a whole number from 1"),
        ("en", {"rules": {"target": ""}}, "Target points must"),
        ("ja", {"seed": "-1"}, "配り番号には"),
        (
            "ja",
            {"seats": [{"player": "human", "name": n} for n in ("", "a\tb", "")]},
            "席2の名前：",
        ),
    ],
)
def test_the_start_form_names_a_bad_field_by_its_label(lang, change, begins):
    page = Page(GameTable(lang=lang))
    form = page.view_state["start"]["form"] | {"game": "zhengfen", "rules": {}} | change
    assert page.attempt("start", form=form)["error"].startswith(begins)


def test_the_curriculum_names_the_groups_everywhere():
    game = genso.Game.from_hands(["Li S", "Cl Ar Be", "K Ca", "Rb Sr"])
    game.play("S")
    page = Page(GameTable(game, humans=[1], curriculum="gcse"))

    def words():
        about = page.ask("inspect", symbol="Br")
        return [
            page.widget._static_data["groups"][15][1].lower(),
            page.game["board"]["advice"],
            page.ask("probe", move="Cl")["text"],
            about["why"]["text"],
            page.ask("inspect", symbol="O")["details"]["place"].lower(),
        ]

    assert all("group 6" in text for text in words())
    page.widget.curriculum = None
    assert all("group 16" in text for text in words())
    with pytest.raises(ValueError, match="Did you mean gcse"):
        page.widget.curriculum = "gsce"
    page.widget.curriculum = "gcse"
    page.ask("stop")
    page.ask("review", deal=1)
    page.ask("review_go", step=1)
    assert "group 6" in page.view_state["review"]["board"]["advice"]
