"""A cell that is run again leaves its old table behind, still holding the game."""

import json

import pytest

from fugo_edu import genso
from fugo_edu.widgets import GameTable
from tests.support.page import Page


def count_views(page, count):
    update = {"method": "update", "state": {"_view_count": count}}
    page.widget._handle_msg({"content": {"data": update}, "buffers": []})


def shown(game, **options):
    page = Page(GameTable(game, **options))
    count_views(page, 1)
    return page


def move(game):
    game.play(game.legal_moves()[0])


def saved_moves(folder):
    (path,) = folder.iterdir()
    return len(json.loads(path.read_text())["deals"][-1]["moves"])


@pytest.mark.parametrize("cleared_first", [True, False])
def test_replaced_tables_rest_and_catch_up_when_shown_again(cleared_first):
    game = genso.Game(4, seed=1)
    pages = [shown(game)]
    for _ in range(30):
        if cleared_first:
            count_views(pages[-1], 0)
        pages.append(shown(game))
        count_views(pages[-2], 0)
    move(game)
    assert [page.game["moves"] for page in pages] == [0] * 30 + [1]
    count_views(pages[0], 1)
    assert pages[0].game["moves"] == 1
    pages[0].ask("stop")
    assert pages[0].game["results"] == pages[-1].game["results"] is not None


def test_a_table_off_screen_goes_on_saving_unless_another_saves_there(tmp_path):
    game = genso.Game(4, seed=1)
    count_views(shown(game, save_dir="first"), 0)
    shown(game, save_dir=None)
    shown(game, save_dir="second")
    move(game)
    assert saved_moves(tmp_path / "first") == saved_moves(tmp_path / "second") == 1


@pytest.mark.parametrize("route", [Page.set, Page.set_on_model])
@pytest.mark.parametrize("count", ["1", 1.5, None, True, [1], 10**7])
def test_a_bad_count_of_views_is_refused_by_name(route, count):
    game = genso.Game(4, seed=1)
    page = shown(game)
    assert route(page, _view_count=count)["error"].startswith("_view_count must be a whole number")
    move(game)
    assert (page.widget._view_count, page.game["moves"]) == (1, 1)
