"""The agreed cases in tests/cases."""

import csv
import tomllib

import pytest

from fugo_edu import genso
from tests.support.engine import JAPANESE, TESTS, played

CASES = TESTS / "cases"
ROWS = list(csv.DictReader((CASES / "genso.tsv").read_text("utf-8").splitlines(), delimiter="\t"))
DEALS = tomllib.loads((CASES / "deals.toml").read_text("utf-8"))["deal"]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['play']} on {row['field']}")
@pytest.mark.parametrize("direction", [1, -1], ids=["as written", "backwards"])
def test_row(row, direction):
    play, field = (" ".join(row[name].split()[::direction]) for name in ("play", "field"))
    verdict = genso.beats(play, field or None, supernova=row["supernova"] == "yes")
    assert bool(verdict) == (row["beats"] == "yes"), row["why"]
    assert not JAPANESE.search(verdict.explain("en"))
    assert JAPANESE.search(verdict.explain("ja"))


@pytest.mark.parametrize("deal", [d for d in DEALS if d["game"] == "genso"], ids=lambda d: d["why"])
def test_deal(deal):
    game = played("|".join(deal["hands"]), *deal["moves"])
    shown = {"turn": game.turn, "field": str(game.field or ""), "supernova": game.supernova}
    if game.is_over:
        shown |= {"order": list(game.result.order), "titles": list(game.result.titles)}
    assert {name: shown[name] for name in deal["expect"]} == deal["expect"]
