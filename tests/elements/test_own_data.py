"""A teacher's own data, in each form that it may come in."""

import datetime
import random
from decimal import Decimal
from pathlib import Path

import pandas as pd
import pytest

from fugo_edu._base import InputError, set_language
from fugo_edu.elements import ALL, get, own_measure, read_name_or_values
from tests.support.workbook import workbook

DENSITY = {"Li": 0.53, "Na": 0.97, "K": 0.86}


def read(value):
    return read_name_or_values("color_by", value, ["block"])


def saved(content, name="mine.csv"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read(name)


@pytest.mark.parametrize(
    "given",
    [
        {"lithium": 0.53, 11: "0.97", "カリウム": Decimal("0.86")},
        {"ＬＩ": "０．５３", get("Na"): " .97", 19.0: 0.86, "Rb": None, "Cs": "n/a", "Fr": "—"},
        pd.Series({**DENSITY, "Rb": float("nan")}),
        pd.Series([0.53, 0.97, 0.86, None], index=[3, 11, 19, 37], dtype="Float64"),
        lambda element: DENSITY.get(element.symbol),
    ],
)
def test_every_form_and_spelling_gives_the_same_values(given):
    assert dict(read(given)) == DENSITY


@pytest.mark.parametrize(
    ("text", "value"),
    [("−12", -12), ("1 312", 1312), ("1,312.5", 1312.5), ("6.0×10²³", 6e23), ("5e-7", 5e-7)],
)
def test_numbers_as_people_write_them(text, value):
    assert read({"H": text})["H"] == value


def test_words_and_flags_are_categories():
    assert dict(read({"Li": "Metal", "Na": "metal ", "Cl": "gas"}))["Na"] == "Metal"
    assert dict(read({"Na": "1+", "Cl": "1−", "Ar": "0"})) == {"Na": "1+", "Cl": "1−", "Ar": "0"}
    assert not read(lambda element: element.is_radioactive).is_numeric


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"Lithum": 1}, "'Lithum' is not an element. Did you mean Lithium"),
        ({"Li": 1, "lithium": 2}, "Li is given twice"),
        ({"Li": 0.53, "Na": "O.97"}, "'Na': 'O.97' is not a number"),
        ({"Li": float("inf")}, "'Li': inf cannot be put on a scale"),
        ({"Li": [1]}, "neither a number nor a word"),
        ({"H": "1,312"}, "could mean 1312 or 1.3120"),
        ({"Li": "0.53 g", "Na": "0.97 kg"}, "Use one unit"),
        ({"Li": None}, "No element has a value"),
        (lambda element: element.name(), "at most 12"),
        (lambda element: element.electronegativity * 2, "failed on He.*return None"),
        (pd.DataFrame({"a": [1]}), "one column of a DataFrame"),
        ([0.53, 0.97], "Give a dict"),
        ("blok", "block"),
        ("absent.csv", "absent.csv: There is no such file"),
    ],
)
def test_bad_data_is_refused_with_its_place(given, cause):
    with pytest.raises(InputError, match=cause):
        read(given)


@pytest.mark.parametrize(
    "text",
    [
        "Element,Density (g/cm³)\nLi,0.53\nNa,0.97\nK,0.86\nRb,\n",
        "Year 9\n\nElement;Density [g/cm³]\r\nLi;0,53\r\nNa;0,97\r\n;\r\nK;0,86\r\nMean;0,79\r\n",
        "Z\tSymbol\tName\tDensity / g/cm³\n3\tLi\tLithium\t0.53\n11\tNa\tSodium\t.97\n19\tK\t\t.86",
        "No,Density\n,(g/cm³)\n3,0.53\n11,0.97\n19,0.86\nSource: a data book\n",
        ",symbol,Density,Notes\n0,Li,0.53 g/cm³,floats\n1,Na,0.97 g/cm³,\n2,K,0.86 g/cm³,\n",
        "Element,Density,Unit\nLithium (Li),0.53,g/cm³\n11 Na,0.97,g/cm³\nカリウム K,0.86,g/cm³\n",
        "Density (g/cm³),Element\n0.53,Li\n0.97,Na\n0.86,K\n",
    ],
)
def test_files_as_people_save_them(text):
    values = saved(text)
    assert (dict(values), values.title, values.unit) == (DENSITY, "Density", "g/cm³")


def test_a_file_needs_no_heading_and_may_be_in_a_windows_encoding():
    assert dict(saved("Li,0.53\nNa,0.97\nK,0.86")) == DENSITY
    japanese = saved("元素名,融点（℃）\n水素,▲259\n鉄,1538\n".encode("cp932"))
    assert (dict(japanese), japanese.title, japanese.unit) == ({"H": -259, "Fe": 1538}, "融点", "℃")
    assert saved("Element,Melting point (°C)\nIron,1538\n".encode("cp1252")).unit == "°C"


def test_values_that_look_like_elements_stay_values():
    assert dict(saved("Element,Block\nLi,s\nB,p\nFe,d")) == {"Li": "s", "B": "p", "Fe": "d"}
    assert dict(saved("Element,Magnetic\nFe,Yes\nCu,No")) == {"Fe": "Yes", "Cu": "No"}
    assert dict(saved("Symbol,Neutrons\nHe,2\nC,6\nF,10")) == {"He": 2, "C": 6, "F": 10}


def test_a_workbook():
    def with_a_cover(book):
        book.create_sheet("Cover", 0)["A1"] = "Homework"

    rows = [["Group 1"], [], [None, "Element", "Density"], *([None, *r] for r in DENSITY.items())]
    values = saved(workbook(rows, with_a_cover), "mine.xlsx")
    assert (dict(values), values.title) == (DENSITY, "Density")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Element,Density\nLi,0.53\n\nSodum,0.97\nK,0.86", "row 4: 'Sodum' is not an element"),
        ("Xx,0.53\nNa,0.97\nK,0.86", "row 1: 'Xx' is not an element"),
        ("Element,Flame\nLi,red\nNa,yellow\nQq,lilac", "row 4: 'Qq' is not an element"),
        ("Element,Density\nLi,0.53\n,0.97\nK,0.86", "row 3: The value '0.97' has no element"),
        ("Element,Density\nLi,0.53\nNa,about 1", "row 3: 'about 1' is not a number"),
        ("Element,Density\nLi,0.53\nNa,#DIV/0!", "row 3: The cell holds the error"),
        ("Element,Density\nLi,1\nlithium,2", "row 3: Li is given twice. The first is at row 2"),
        ("Element,Density\nAu,19\nLi,0,53", "row 3: '0,53' lies in two columns"),
        ("Element;Energy\nH;1.312\nLi;520", "row 2: '1.312' could mean 1312"),
        ("Symbol,Name,x\nLi,Lithium,1\nNa,Sodium,2\nP,Potassium,4", "row 4: 'P' and 'Potassium'"),
        ("Element,Density,Melts\nLi,0.53,180", "More than one column .* B 'Density', C 'Melts'"),
        ("Li,Na,K\n0.53,0.97,0.86", "The elements run across a row"),
        ("Li\nNa", "There is no column of values"),
        ("", "No elements were found"),
        ([["Li", 1], ["Na", datetime.date(2025, 1, 2)]], "row 2: The cell holds the date"),
        ([["Li", 1], ["Na", "=B1*2"]], "row 2: The formula '=B1\\*2' was saved without"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_row(content, cause):
    with pytest.raises(InputError, match=f"^mine.csv: {cause}"):
        saved(workbook(content) if isinstance(content, list) else content)


def test_a_bad_row_is_named_in_japanese():
    set_language("ja")
    with pytest.raises(InputError, match=r"3行目.*ナトリユム"):
        saved("元素,密度\nリチウム,0.53\nナトリユム,0.97\n")


@pytest.mark.parametrize("seed", range(40))
def test_any_table_comes_back_as_it_was_saved(seed):
    rng = random.Random(seed)
    values = {e: round(rng.uniform(-50, 900), 2) for e in rng.sample(ALL, rng.randint(3, 118))}
    spell = rng.choice([str, lambda e: e.number, lambda e: e.name("ja"), lambda e: e.name("en")])
    mark, point = rng.choice([",.", "\t.", ";,"])
    lines = [f"{spell(e)}{mark}{value:.2f}".replace(".", point) for e, value in values.items()]
    text = "\r\n".join([f"元素{mark}値"] * rng.randint(0, 1) + lines)
    read_back = saved(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])))
    assert dict(read_back) == {e.symbol: value for e, value in values.items()}


@pytest.mark.parametrize(
    ("values", "scale"),
    [
        ([0.53, 0.97, 19.3], "linear"),
        ([-3.04, -0.44, 0.34], "diverging"),
        ([-3.04, -2.71], "linear"),
        ([461000, 60, 0.075, 0.004, 0], "log"),
        ([0.00008, 7.9, 11.3, 19.3], "linear"),
    ],
)
def test_the_scale_fits_the_values(values, scale):
    assert own_measure(read(dict(enumerate(values, 1)))).scale(values) == scale
