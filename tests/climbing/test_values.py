"""Games and their parts as Python values: imported, copied, pickled and shown."""

import copy
import inspect
import json
import pickle
import subprocess
import sys

import pandas
import pytest

import fugo_edu
from fugo_edu import bots, elements, genso, quiz, zhengfen
from tests.support.engine import ROOT, played, position


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
@pytest.mark.parametrize("rank_by", ["position", {"Li": 1, "Na": 2, "K": 3, "O": 4, "S": 5}])
def test_a_duplicate_is_equal_and_independent(duplicate, rank_by):
    game = played("Li Na|K *|O|S", "Li", "*=K", rank_by=rank_by)
    before = position(game)
    twin = duplicate(game)
    assert position(twin) == before
    bots.play_out(twin, bots.easy)
    assert position(game) == before
    for value in (game.field, game.rules, game.view(2), twin.result):
        assert duplicate(value) == value


@pytest.mark.parametrize("move", ["pass", "Xx"])
def test_errors_survive_pickling(move):
    with pytest.raises((fugo_edu.IllegalMoveError, fugo_edu.NotationError)) as caught:
        played("Li|Be|B|C").play(move)
    assert repr(pickled(caught.value)) == repr(caught.value)


def test_equal_views_stay_equal_however_many_other_rules_are_used():
    game = genso.Game(4, seed=1)
    for value in range(70):
        genso.beats("H", None, rules=genso.Rules(rank_by={"H": value}))
    assert pickled(game).view(0) == game.view(0)
    assert genso.Game(4, seed=1, rules=genso.Rules(exchange=False)).view(0) != game.view(0)


def test_a_printed_game_shows_no_hand_and_keeps_names_as_text():
    game = genso.Game.from_hands(["Li Xe", "Kr", "Zr", "Hf"], names=["<i>A", "{B}", "C", "D"])
    game.play("Li")
    for shown in (repr(game), game._repr_html_()):
        assert "Li" in shown
        assert not any(symbol in shown for symbol in ("Xe", "Kr", "Zr", "Hf"))
    assert "&lt;i&gt;A" in game._repr_html_()


def test_the_engine_needs_only_the_standard_library():
    script = (
        "import sys\n"
        "from fugo_edu import bots, elements, genso\n"
        "bots.play_out(genso.Game(4), bots.easy)\n"
        "print(*{name.split('.')[0] for name in sys.modules} - sys.stdlib_module_names)"
    )
    # -S leaves every installed package out of reach.
    output = subprocess.check_output([sys.executable, "-ES", "-c", script], cwd=ROOT, text=True)
    assert set(output.split()) == {"__main__", "fugo_edu"}


@pytest.mark.parametrize(("rules", "option"), [(genso, "deck"), (zhengfen, "target")])
def test_help_shows_the_real_arguments(rules, option):
    assert list(inspect.signature(rules.Game).parameters) == ["players", "seed", "rules"]
    assert option in inspect.signature(rules.Rules).parameters


def test_a_subclass_may_have_keywords_of_its_own():
    class Named(genso.Game):
        def __init__(self, *, room):
            super().__init__(4, seed=room)

    class Open(genso.Game):
        def __init__(self, **options):
            super().__init__(4, **options)

    assert Named(room=7).seed == Open(seed=7).seed == 7


def test_a_whole_number_from_a_dataframe_serves_as_an_int():
    def use(whole):
        game = zhengfen.Game(whole(4), seed=whole(9), rules=zhengfen.Rules(target=whole(200)))
        rows = bots.simulate([bots.easy] * 3, game="zhengfen", deals=whole(1), seed=whole(2))
        question = quiz.parse("question: Which?\nwrong: a\nright: b")[0]
        return (
            json.dumps([game.record(), game.view(whole(1)).seat, rows]),
            elements.get(whole(26)),
            genso.beats([whole(3), whole(11)], None).reason,
            question.mark(whole(2)).correct,
        )

    assert use(lambda number: pandas.Series([number])[0]) == use(int)
