import json
from pathlib import Path

import pytest

from fugo_edu import bots
from fugo_edu._i18n import LANGUAGES
from tests.support.claims import LESSONS
from tests.support.lesson import ALONE, BlockPage, alone, dealt, put

BY_POSITION, BY_ELECTRONEGATIVITY = [
    block["options"]
    for part in LESSONS["4_reactivity"]["part"]
    for block in part["block"]
    if block.get("show") == "GameTable"
]
SAVED = (Path(__file__).parent / "v1_rack.json").read_text("utf-8")


def bench(lang="en", folder=None):
    return BlockPage(alone("displacement", lang, folder))


def colors(page):
    return [[tube["halogen"] for tube in row["tubes"]] for row in page.view_state["rows"]]


def names(page):
    return [tube["name"] for row in page.view_state["rows"] for tube in row["tubes"]]


def test_the_two_games_differ_only_in_card_rank():
    rules = BY_POSITION["rules"] | {"rank_by": "electronegativity"}
    assert BY_POSITION | {"rules": rules} == BY_ELECTRONEGATIVITY


@pytest.mark.parametrize(
    ("deal", "plan", "wins"),
    [
        (BY_POSITION, "Li F I Cs", True),
        (BY_ELECTRONEGATIVITY, "Li F I Cs", False),
        (BY_ELECTRONEGATIVITY, "Li I F Cs", True),
    ],
)
def test_the_plans_in_the_guide_win_and_the_old_plan_fails_under_the_new_rule(deal, plan, wins):
    game, cards = dealt(deal), plan.split()
    assert game.turn == 0

    def student(view):
        return cards.pop(0) if view.check(cards[0]) else "pass"

    bots.play_out(game, [student, bots.easy, bots.easy, bots.easy])
    assert (game.result.order[0] == 0) == wins


def test_the_tubes_show_the_textbook_results_and_rinse_clean():
    page = bench()
    fresh = [[halogen, None, None, None] for halogen in ("Cl", "Br", "I")]
    assert colors(page) == fresh
    for name in names(page):
        page.ask("press", action=name)
    # Water, KCl, KBr, KI
    assert colors(page) == [["Cl", "Cl", "Br", "I"], ["Br", "Br", "Br", "I"], ["I", "I", "I", "I"]]
    page.ask("press", action="rinse")
    assert colors(page) == fresh


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_tube_is_explained_only_when_asked_and_only_a_reaction_has_an_equation(lang):
    page, equations = bench(lang), []
    for name in names(page):
        page.ask("press", action=name)
        assert len(page.view_state["said"]) == 1
        page.ask("press", action="explain")
        assert name.partition("-")[0] + "₂" in page.view_state["said"][1]
        equations += page.view_state["said"][2:]
    assert equations == [
        "Cl₂ + 2KBr → 2KCl + Br₂",
        "Cl₂ + 2KI → 2KCl + I₂",
        "Br₂ + 2KI → 2KBr + I₂",
    ]


@pytest.mark.parametrize("action", ["explain", "F-Cl", "", 3, None])
def test_what_the_bench_does_not_offer_is_refused(action):
    page = bench()
    before = page.view_state
    assert page.attempt("press", action=action)["error"]
    assert page.view_state == before


def test_a_rack_of_format_version_1_opens_and_is_written_the_same(tmp_path):
    put(tmp_path, "rack-1.json", SAVED)
    opened, made = bench(folder=tmp_path), bench(folder=tmp_path / "new")
    assert colors(opened) == [
        ["Cl", None, "Br", None],
        ["Br", None, None, None],
        ["I", "I", None, None],
    ]
    assert opened.view_state["said"][-1] == "Cl₂ + 2KBr → 2KCl + Br₂"
    assert not (tmp_path / "new").exists()
    for action in ("I-Cl", "Cl-Br", "explain"):
        made.ask("press", action=action)
    assert json.loads((tmp_path / "new" / ALONE / "rack-1.json").read_text()) == json.loads(SAVED)


def test_rinsed_tubes_stay_rinsed(tmp_path):
    put(tmp_path, "rack-1.json", SAVED)
    bench(folder=tmp_path).ask("press", action="rinse")
    assert bench(folder=tmp_path).view_state == bench().view_state


@pytest.mark.parametrize(
    "change",
    [{"version": 2}, {"mixed": ["F-Cl"]}, {"mixed": [[]]}, {"chosen": "Br-I"}, {"explained": 1}],
)
def test_a_rack_that_cannot_be_read_is_named_and_kept(tmp_path, change):
    text = json.dumps(json.loads(SAVED) | change)
    path = put(tmp_path, "rack-1.json", text)
    page = bench(folder=tmp_path)
    assert colors(page) == colors(bench())
    assert "rack-1.json" in page.view_state["notice"]
    page.ask("press", action="Br-I")
    assert path.read_text() == text
    assert bench(folder=tmp_path).view_state == page.view_state


@pytest.mark.parametrize(("lang", "said"), [("en", "not being saved"), ("ja", "保存できません")])
def test_the_rack_goes_on_where_it_cannot_be_saved(tmp_path, lang, said):
    (tmp_path / "file").write_text("")
    page = bench(lang, tmp_path / "file" / "work")
    page.ask("press", action="Cl-I")
    assert colors(page)[0][3] == "I"
    assert said in page.view_state["notice"]
