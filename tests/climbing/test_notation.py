"""Reading and writing moves."""

import pytest

from fugo_edu import NotationError, elements, genso
from tests.support.engine import played, refusal, second_deal


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "Na *=K Li",
            "li na *=k",
            "LI NA *=K",
            "Ｌｉ　Ｎａ　＊＝Ｋ",
            "3 11 *=19",
            "３、１１、＊＝１９",
        ),
        *("lithium Sodium *=POTASSIUM", "リチウム・ナトリウム・*=カリウム", "ﾘﾁｳﾑ･ﾅﾄﾘｳﾑ､*=ｶﾘｳﾑ"),
        *("りちうむ なとりうむ 素粒子=かりうむ", "Li,Na,*=K", "Li; Na; *=K;", "Li + Na + *=K"),
        *("Li，Na；*=K", "Li Na * = K", "Li Na *　＝　K", "\ufeff Li\tNa\u00a0*=K\r\n"),
        ["Li", 11, "*=K"],
        (elements.get("Li"), "Na *=K"),
    ],
)
def test_every_way_of_writing_one_play(typed):
    assert str(played("Li Na *|O|Fe|Ca", typed).field) == "Li Na *=K"


@pytest.mark.parametrize(
    ("typed", "symbol"),
    [
        *[(name, "Al") for name in ("aluminium", "aluminum")],
        *[(name, "Cs") for name in ("caesium", "cesium")],
        *[(name, "S") for name in ("sulphur", "sulfur", "硫黄")],
        *[(name, "Fe") for name in ("鉄", "てつ", "テツ", 26)],
        ("pa", "Pa"),
    ],
)
def test_names(typed, symbol):
    assert genso.beats(typed, None).explain().startswith(f"{symbol} ")


@pytest.mark.parametrize("typed", ["pass", " PASS ", "ｐａｓｓ", "パス", "ぱす", "ﾊﾟｽ"])
def test_pass(typed):
    assert played("Li Na|O|Fe|Ca", "Li", typed).record()["deals"][0]["moves"] == ["Li", "pass"]


@pytest.mark.parametrize("typed", ["give Na Li", "GIVE 3,11", "ｇｉｖｅ　Ｌｉ・Ｎａ", "渡す Li Na"])
def test_give(typed):
    game = second_deal("Li Na|Be Mg|Fe O|K Ca")
    game.play(typed)
    assert str(game.view(0).history[0].move) == "give Li Na"


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("Xx", "Xx"),
        ("Li sodum", "Sodium"),
        ("CI", "Cl"),
        ("palladum", "Palladium"),
        ("pas", "pass"),
        ("giv Li", "give"),
        ("119", "118"),
        ("0", "118"),
        ("", "pass"),
        (" 、 ", "pass"),
        ("pass Li", "pass"),
        ("give", "give Li Na"),
        ("*=", "*=Mg"),
        ("Li=Na", "*=Mg"),
        ("*=Xx", "Xx"),
        ("**", "**"),
        ("\x00", "\\x00"),
        (None, "None"),
        (True, "True"),
        (3.0, "3.0"),
        (b"Li", "b'Li'"),
        ([["Li"]], "['Li']"),
        pytest.param("Li " * 100_000, "2000", id="long text"),
        pytest.param(["Li"] * 100_000, "2000", id="long list"),
        pytest.param("x" * 1999, "xxx", id="long word"),
        pytest.param(10**5000, "…", id="long number"),
    ],
)
def test_unreadable_text_gets_a_short_error(typed, named):
    game = played("Li|Be|B|C")
    for read in (game.check, game.play, game.view(1).check, lambda t: genso.beats(t, None)):
        for message in refusal(lambda read=read: read(typed), NotationError):
            assert named in message
