import copy
import csv
import pickle
import re
import runpy
import unicodedata
from importlib import metadata
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

from fugo_edu import elements
from fugo_edu._base import InputError, NotationError, fold, set_language
from fugo_edu._i18n import LANGUAGES, section
from fugo_edu.elements import ALL, get

SCRIPTS = Path(__file__).parents[2] / "scripts"
DATA = Path(elements.__file__).parent

TABLE = """
H  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  He
Li Be .  .  .  .  .  .  .  .  .  .  B  C  N  O  F  Ne
Na Mg .  .  .  .  .  .  .  .  .  .  Al Si P  S  Cl Ar
K  Ca Sc Ti V  Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr
Rb Sr Y  Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I  Xe
Cs Ba .  Hf Ta W  Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn
Fr Ra .  Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og
"""
LANTHANOIDS = "La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu"
ACTINOIDS = "Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr"


def where(condition):
    return " ".join(e.symbol for e in ALL if condition(e))


def words(lang):
    return rows(DATA.parent / "_i18n" / lang / "element_words.csv")


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def refusal(key, lang="en"):
    with pytest.raises(NotationError) as caught:
        get(key)
    return caught.value._phrase.say(lang)


class TestPositions:
    def test_all_118_are_in_order(self):
        assert isinstance(ALL, tuple)
        assert [e.number for e in ALL] == list(range(1, 119))
        places = [(e.period, e.group or 3) for e in ALL]
        assert places == sorted(places)

    def test_groups_and_periods_draw_the_table(self):
        grid = [["."] * 18 for _ in range(7)]
        for e in ALL:
            if e.group:
                grid[e.period - 1][e.group - 1] = e.symbol
        assert grid == [line.split() for line in TABLE.strip().splitlines()]

    def test_the_f_rows_have_no_group(self):
        assert where(lambda e: e.group is None and e.period == 6) == LANTHANOIDS
        assert where(lambda e: e.group is None and e.period == 7) == ACTINOIDS

    def test_blocks(self):
        for e in ALL:
            expected = {None: "f", 1: "s", 2: "s"}.get(e.group) or ("d" if e.group < 13 else "p")
            assert e.block == ("s" if e.symbol == "He" else expected), e

    @pytest.mark.parametrize(
        ("category", "members"),
        [
            ("hydrogen", "H"),
            ("alkali_metal", "Li Na K Rb Cs Fr"),
            ("alkaline_earth_metal", "Be Mg Ca Sr Ba Ra"),
            ("transition_metal", where(lambda e: e.group in range(3, 13))),
            ("lanthanoid", LANTHANOIDS),
            ("actinoid", ACTINOIDS),
            ("other_metal", "Al Ga In Sn Tl Pb Bi Po"),
            ("metalloid", "B Si Ge As Sb Te"),
            ("other_nonmetal", "C N O P S Se"),
            ("halogen", "F Cl Br I At"),
            ("noble_gas", "He Ne Ar Kr Xe Rn"),
            ("unknown", "Nh Fl Mc Lv Ts Og"),
        ],
    )
    def test_categories(self, category, members):
        assert where(lambda e: e.category == category) == members


class TestElectrons:
    def test_shells_hold_every_electron_and_none_overflows(self):
        for e in ALL:
            assert sum(e.shells) == e.number, e
            assert all(0 < count <= 2 * n * n for n, count in enumerate(e.shells, 1)), e

    def test_only_palladium_has_fewer_shells_than_its_period(self):
        assert where(lambda e: len(e.shells) != e.period) == "Pd"

    def test_outer_electrons_give_the_main_group(self):
        for e in ALL:
            if e.block in "sp" and e.symbol != "He":
                assert e.shells[-1] == e.group % 10, e

    def test_every_subshell_shows_its_count(self):
        form = re.compile(r"(\[[A-Z][a-z]\] )?(\d[spdf]\d+ )*\d[spdf]\d+")
        assert where(lambda e: not form.fullmatch(e.configuration)) == ""

    @pytest.mark.parametrize(
        ("symbol", "configuration", "shells"),
        [
            ("H", "1s1", (1,)),
            ("K", "[Ar] 4s1", (2, 8, 8, 1)),
            ("Cr", "[Ar] 3d5 4s1", (2, 8, 13, 1)),
            ("Fe", "[Ar] 3d6 4s2", (2, 8, 14, 2)),
            ("Cu", "[Ar] 3d10 4s1", (2, 8, 18, 1)),
            ("Lr", "[Rn] 5f14 7s2 7p1", (2, 8, 18, 32, 32, 8, 3)),
            ("Ds", "[Rn] 5f14 6d8 7s2", (2, 8, 18, 32, 32, 16, 2)),
            ("Rg", "[Rn] 5f14 6d9 7s2", (2, 8, 18, 32, 32, 17, 2)),
        ],
    )
    def test_configurations(self, symbol, configuration, shells):
        assert (get(symbol).configuration, get(symbol).shells) == (configuration, shells)


class TestValues:
    @pytest.mark.parametrize(
        ("attribute", "expected"),
        [
            ("weight", {"H": 1.008, "Ar": 39.95, "Hf": 178.486, "Tc": 98, "Pm": 145, "Og": 294}),
            ("weight", {"Zr": 91.222, "Gd": 157.249, "Lu": 174.96669}),
            ("electronegativity", {"F": 3.98, "Kr": 3.0, "W": 2.36, "Au": 2.54, "Pb": 2.33}),
            ("electronegativity", {"He": None, "Ne": None, "Ar": None, "Rn": None, "Am": None}),
            ("ionization_energy", {"H": 1312.0, "He": 2372.3, "Na": 495.8, "Lr": 478.6}),
            ("covalent_radius", {"Li": 133, "B": 85, "O": 63, "F": 64, "Ne": 67, "Si": 116}),
            ("melting_point", {"P": 317.3, "S": 388.36, "Se": 493.95, "Sn": 505.08}),
            ("boiling_point", {"He": 4.22, "C": 4098.15, "P": 553.65, "As": 889.15, "Ac": None}),
            ("discovery_year", {"Se": 1817, "Y": 1794, "Nd": 1885, "No": 1966, "Nh": 2004}),
        ],
    )
    def test_values_that_sources_get_wrong(self, attribute, expected):
        assert {symbol: getattr(get(symbol), attribute) for symbol in expected} == expected

    def test_a_mass_number_stands_in_for_a_missing_standard_weight(self):
        assert where(lambda e: not e.has_standard_weight and e.number < 84) == "Tc Pm"
        assert where(lambda e: e.has_standard_weight and e.number >= 84) == "Th Pa U"
        assert all(e.weight.is_integer() for e in ALL if not e.has_standard_weight)

    def test_weight_falls_only_at_the_famous_pairs(self):
        falls = [f"{a}/{b}" for a, b in pairwise(ALL[:92]) if a.weight > b.weight]
        assert falls == ["Ar/K", "Co/Ni", "Te/I", "Th/Pa"]

    def test_ionization_energy_dips_where_lessons_say(self):
        dips = [
            b.symbol for a, b in pairwise(ALL[:20]) if b.ionization_energy < a.ionization_energy
        ]
        assert dips == ["Li", "B", "O", "Na", "Al", "S", "K"]

    @pytest.mark.parametrize("group", [1, 2, 14, 15, 16, 17, 18])
    def test_radius_grows_down_a_group(self, group):
        radii = [e.covalent_radius for e in ALL if e.group == group and e.period < 7]
        assert all(a < b for a, b in pairwise(radii))

    def test_estimates_are_missing(self):
        assert where(lambda e: e.melting_point is None and e.number < 100) == "He C As At Fr"
        assert all(e.melting_point is None for e in ALL[99:])
        assert where(lambda e: e.ionization_energy is None and e.number < 104) == "Pa"
        assert all(e.ionization_energy is None for e in ALL[103:])

    def test_nothing_boils_before_it_melts(self):
        assert where(lambda e: e.sublimes) == "C As"
        assert where(lambda e: (e.melting_point or 0) >= (e.boiling_point or 1e9)) == ""

    def test_states_at_room_temperature(self):
        gases = where(lambda e: (e.boiling_point or 1e9) < 298)
        liquids = where(lambda e: (e.melting_point or 1e9) < 298 < (e.boiling_point or 1e9))
        assert (gases, liquids) == ("H He N O F Ne Cl Ar Kr Xe Rn", "Br Hg")

    def test_ancient_elements_have_no_year(self):
        assert where(lambda e: e.discovery_year is None) == "C S Fe Cu Ag Sn Sb Au Hg Pb"

    def test_the_file_has_no_floating_point_noise(self):
        assert not re.search(r"\.\d{10}", (DATA / "elements.csv").read_text("utf-8"))


class TestLookUp:
    def test_every_element_by_every_key(self):
        for e in ALL:
            wide = "".join(chr(ord(letter) + 0xFEE0) for letter in e.symbol)
            keys = [e, e.number, str(e.number), e.symbol, e.symbol.swapcase(), wide]
            keys += [e.name("en"), e.name("en").upper(), e.name("ja"), fold(e.name("ja"))]
            keys.append(unicodedata.normalize("NFD", e.name("ja")))
            assert [key for key in keys if get(key) is not e] == []

    @pytest.mark.parametrize(
        ("symbol", "spellings"),
        [
            ("Fe", "鉄 てつ テツ ﾃﾂ ２６ 026 ｉｒｏｎ"),
            ("Al", "aluminium aluminum アルミ あるみにうむ ｱﾙﾐﾆｳﾑ"),
            ("Cs", "caesium cesium"),
            ("S", "sulphur sulfur 硫黄 イオウ いおう"),
            ("Si", "ケイ素 けい素 けいそ ケイソ 珪素 ｹｲ素"),
            ("B", "ホウ素 ほうそ 硼素"),
            ("F", "フッ素 ふっそ 弗素"),
            ("As", "ヒ素 ひそ 砒素"),
            ("I", "ヨウ素 ようそ 沃素 ヨード"),
            ("Sn", "スズ すず 錫 ｽｽﾞ"),
            ("P", "リン りん 燐"),
            ("Pt", "白金 はっきん プラチナ ﾌﾟﾗﾁﾅ"),
        ],
    )
    def test_spellings(self, symbol, spellings):
        assert {get(word).symbol for word in spellings.split()} == {symbol}

    def test_spaces_around_a_name_are_ignored(self):
        assert get("\u3000鉄 \n") is get(26)

    def test_no_spelling_is_claimed_by_two_elements(self):
        for row in (row for lang in LANGUAGES for row in words(lang)):
            names = [row["name"], *row["other_names"].split()]
            assert {str(get(fold(name))) for name in names} == {row["symbol"]}

    def test_every_name_in_kanji_has_a_reading(self):
        for row in words("ja"):
            names = [row["name"], *row["other_names"].split()]
            assert any(re.fullmatch("[ぁ-ゖー]+", fold(name)) for name in names), names

    @pytest.mark.parametrize(
        "key",
        [
            *(0, 119, -1, "0", "119", "-1", "26.0", "2_6", "½"),
            *("", " ", "Xx", "Fe Co", "{hint}", "\0", "\ud800", "水"),
            *(True, None, 26.0, b"Fe", ["Fe"]),
            pytest.param(10**5000, id="huge number"),
            pytest.param("9" * 1_000_000, id="huge text"),
        ],
    )
    def test_anything_else_is_refused_briefly_in_both_languages(self, key):
        english, japanese = refusal(key), refusal(key, "ja")
        assert english != japanese
        assert max(len(english), len(japanese)) < 110

    def test_a_refusal_names_its_cause(self):
        assert refusal("119") == "There is no element 119. Atomic numbers run from 1 to 118."
        assert refusal("qqq") == "'qqq' is not an element."
        assert "too long" in refusal("Fe" + " " * 100)
        assert "not True" in refusal(True)

    @pytest.mark.parametrize(
        ("typed", "meant"),
        [("flourine", "Fluorine"), ("ネオジウム", "ネオジム"), ("CI", "Cl"), ("A1", "Al")],
    )
    def test_a_near_miss_gets_a_suggestion(self, typed, meant):
        assert refusal(typed).endswith(f"Did you mean {meant}?")
        assert f"「{meant}」" in refusal(typed, "ja")


class TestElement:
    def test_copies_are_the_element_itself(self):
        iron = get("Fe")
        assert copy.copy(iron) is copy.deepcopy(iron) is iron
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            assert pickle.loads(pickle.dumps(iron, protocol)) is iron

    @pytest.mark.parametrize("attribute", ["group", "nickname"])
    def test_it_cannot_be_changed(self, attribute):
        with pytest.raises(AttributeError):
            setattr(get("Fe"), attribute, 1)

    def test_the_hash_is_the_same_in_every_run(self):
        assert [hash(e) for e in ALL] == list(range(1, 119))
        assert get(26) not in {26, "Fe"}

    def test_it_prints_as_its_symbol(self):
        iron = get("Fe")
        assert (str(iron), f"{iron:>3}", repr(iron)) == ("Fe", " Fe", "<Element 26 Fe>")

    def test_it_speaks_the_default_language_unless_told(self):
        iron = get("Fe")
        assert (iron.name(), iron.name("ja"), iron.use()) == ("Iron", "鉄", iron.use("en"))
        set_language("ja")
        assert (iron.name(), iron.name("en"), iron.use()) == ("鉄", "Iron", iron.use("ja"))
        assert ">鉄<" in iron._repr_html_()

    @pytest.mark.parametrize("method", ["name", "use"])
    def test_an_unknown_language_is_refused(self, method):
        with pytest.raises(InputError, match="en, ja"):
            getattr(get("Fe"), method)("fr")

    def test_the_tile_brackets_a_mass_number(self):
        def texts(symbol):
            return re.findall(r">([^<]+)<", get(symbol)._repr_html_())

        assert texts("Fe") == ["26", "Fe", "Iron", "55.845"]
        assert texts("Nh") == ["113", "Nh", "Nihonium", "[286]"]


class TestWording:
    @pytest.mark.parametrize(("lang", "longest", "stop"), [("en", 75, "."), ("ja", 36, "。")])
    def test_each_use_is_one_short_line_of_its_own(self, lang, longest, stop):
        assert where(lambda e: len(e.use(lang)) > longest or not e.use(lang).endswith(stop)) == ""
        assert len({e.use(lang) for e in ALL}) == 118

    @pytest.mark.parametrize("lang", LANGUAGES)
    def test_labels_and_notes_match_the_data(self, lang):
        keys = section("elements", lang).keys()
        assert keys == section("elements", "en").keys()
        labels = {key for key in keys if key.startswith(("category_", "block_"))}
        assert labels == {f"category_{e.category}" for e in ALL} | {f"block_{e.block}" for e in ALL}
        noted = {key.removeprefix("note_") for key in keys if key.startswith("note_")}
        assert {"He", "O", "F", "Ne", "P", "S", "Se", "Sn"} <= noted <= {e.symbol for e in ALL}


class TestBuild:
    @pytest.mark.parametrize("lang", ["en", "ja"])
    def test_every_element_has_its_words(self, lang):
        complete = [row["symbol"] for row in words(lang) if row["name"] and row["use"]]
        assert complete == [e.symbol for e in ALL]

    def test_every_column_has_a_source(self):
        sources = (DATA / "SOURCES.md").read_text("utf-8")
        assert [name for name in rows(DATA / "elements.csv")[0] if f"`{name}`" not in sources] == []

    @pytest.mark.parametrize("installed", [None, "0.20.0"])
    def test_the_script_says_which_mendeleev_it_needs(self, installed, monkeypatch):
        def distribution(name):
            if installed is None:
                raise metadata.PackageNotFoundError(name)
            return SimpleNamespace(version=installed)

        script = runpy.run_path(str(SCRIPTS / "build_elements.py"))
        monkeypatch.setattr(metadata, "distribution", distribution)
        with pytest.raises(SystemExit, match=r"mendeleev==1\.4\.0"):
            script["build"]()


@pytest.mark.parametrize(
    ("origins", "symbols"),
    [
        ("big_bang", "H He"),
        ("low_mass_stars big_bang cosmic_rays", "Li"),
        ("cosmic_rays", "Be B"),
        ("low_mass_stars massive_stars", "C N Sr"),
        ("massive_stars", "O"),
        ("massive_stars white_dwarfs", "Si Ca Cu"),
        ("white_dwarfs massive_stars", "Fe Ni"),
        ("low_mass_stars", "Ba"),
        ("low_mass_stars neutron_stars", "La Pb"),
        ("neutron_stars low_mass_stars", "Te"),
        ("neutron_stars", "Ag I Pt Au U"),
    ],
)
def test_the_origins_that_were_compared_with_sources(origins, symbols):
    assert {" ".join(e.origins) for e in ALL if e.symbol in symbols.split()} == {origins}


def test_densities_are_those_of_data_books():
    books = {"Li": 0.53, "Na": 0.97, "K": 0.86, "Al": 2.70, "Fe": 7.87, "Cu": 8.96, "Br": 3.1}
    books |= {"Hg": 13.53, "Au": 19.3, "Pb": 11.3, "Sn": 7.29, "O": 0.00131, "He": 0.000164}
    assert {symbol: get(symbol).density for symbol in books} == pytest.approx(books, rel=0.01)
    known = [element for element in ALL if element.density]
    assert max(known, key=lambda element: element.density) is get("Os")
    assert " ".join(e.symbol for e in known if e.density < 0.01) == "H He N O F Ne Cl Ar Kr Xe Rn"
    assert [e.number for e in ALL if e.density is None] == [85, 87, *range(99, 119)]


def test_electron_affinity_is_the_energy_released():
    books = {"H": 73, "Li": 60, "O": 141, "F": 328, "S": 200, "Cl": 349, "Br": 325, "I": 295}
    assert {symbol: round(get(symbol).electron_affinity) for symbol in books} == books
    assert max(ALL, key=lambda element: element.electron_affinity or 0) is get("Cl")
    assert [get(s).electron_affinity for s in ("Be", "N", "Ne", "Fr")] == [0, 0, 0, None]


def test_radioactive_elements_have_no_stable_isotope():
    assert [e.number for e in ALL if e.is_radioactive] == [43, 61, *range(83, 119)]
