import pytest

from fugo_edu import elements
from fugo_edu._base import InputError
from fugo_edu.elements import read_set

HALOGENS = "F Cl Br I At"


def symbols(value):
    return " ".join(element.symbol for element in read_set(value))


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (None, ""),
        ("", ""),
        ("K Li Na Li", "Li Na K"),
        ("li, sodium; 19", "Li Na K"),
        ("リチウム、ナトリウム・カリウム", "Li Na K"),
        ("Ｌｉ　Ｎａ", "Li Na"),
        (26, "Fe"),
        (["Li", 11, elements.get("K")], "Li Na K"),
        (range(1, 4), "H He Li"),
        (lambda e: e.group == 1 and e.period < 3, "H Li"),
        ("1-3 26", "H He Li Fe"),
        ("1 - 3", "H He Li"),
        ("1–3", "H He Li"),
        ("１～３", "H He Li"),
        ("1ー3", "H He Li"),
        ("Li-B", "Li Be B"),
        ("水素〜リチウム", "H He Li"),
        ("halogens", HALOGENS),
        ("ハロゲン", HALOGENS),
        ("Alkali metals, H", "H Li Na K Rb Cs Fr"),
        ("group 17", f"{HALOGENS} Ts"),
        ("17族", f"{HALOGENS} Ts"),
        ("period 1 Fe", "H He Fe"),
        ("第1周期", "H He"),
    ],
)
def test_a_set_is_read_as_a_teacher_would_write_it(value, expected):
    assert symbols(value) == expected


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("Li Xx", "Xx"),
        ("20-1", "Write 1-20"),
        ("1-", "not a range"),
        ("1-2-3", "not a range"),
        ("1-119", "119"),
        ("group 19", "group from 1 to 18"),
        ("halogenes", "Halogen"),
        ({"Li": 1}, "as a list"),
        (lambda e: 1 / (e.number - 3), "failed on Li: ZeroDivisionError"),
        ("Li " * 1000, "2000|2,000"),
        (range(10**12), "2000|2,000"),
    ],
)
def test_a_bad_set_is_refused_with_its_cause(value, cause):
    with pytest.raises(InputError, match=cause):
        read_set(value)
