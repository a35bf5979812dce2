"""The examples in docs/zheng-fen.md and docs/zheng-fen.ja.md, read from the pages themselves."""

import doctest
import re

import pytest

from fugo_edu import zhengfen
from tests.support.engine import ROOT

pytestmark = pytest.mark.parametrize("page", ["zheng-fen.md", "zheng-fen.ja.md"])


def text_of(page):
    return (ROOT / "docs" / page).read_text("utf-8")


def test_example_plays(page):
    rows = re.findall(r"^\| (?:`(.+?)`|—) \| `(.+?)` \| ([✓✗]) \|", text_of(page), re.MULTILINE)
    assert len(rows) == len(re.findall(r"\| [✓✗] \|", text_of(page))) > 15
    for field, play, sign in rows:
        assert bool(zhengfen.beats(play, field or None)) == (sign == "✓"), play


def test_cards_by_number_of_players(page):
    rows = re.findall(r"^\| (\d) \| (\d+)(?:[–〜](\d+))? \|", text_of(page), re.MULTILINE)
    assert len(rows) == 4
    for seats, fewest, most in rows:
        sizes = zhengfen.Game(int(seats)).view(0).hand_sizes
        assert (min(sizes), max(sizes)) == (int(fewest), int(most or fewest))


def test_option_defaults(page):
    rows = re.findall(r"^\| `([a-z_]+)` \| `(\w+)` \|", text_of(page), re.MULTILINE)
    assert dict(rows) == {name: str(value) for name, value in vars(zhengfen.Rules()).items()}


def test_python_examples(page):
    code = "\n".join(re.findall(r"```pycon\n(.*?)```", text_of(page), re.DOTALL))
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(code, {}, page, "", 0))
    assert result.attempted
    assert not result.failed
