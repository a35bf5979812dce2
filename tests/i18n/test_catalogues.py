"""The two languages say the same things."""

import tomllib
from string import Formatter

import pytest

from tests.support.engine import ROOT

TEXT = ROOT / "fugo_edu" / "_i18n"


def read(lang, area):
    return tomllib.loads((TEXT / lang / area).read_text("utf-8"))


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


@pytest.mark.parametrize("area", sorted({path.name for path in TEXT.glob("*/*.toml")}))
def test_keys_and_placeholders_match(area):
    english, japanese = read("en", area), read("ja", area)
    singulars = {key for key in english if key.endswith("_one") and key[:-4] in english}
    assert english.keys() - singulars == japanese.keys()
    for key in singulars:
        assert placeholders(english[key]) <= placeholders(english[key[:-4]]) | {"count"}, key
    for key in japanese:
        assert placeholders(english[key]) == placeholders(japanese[key]), key
