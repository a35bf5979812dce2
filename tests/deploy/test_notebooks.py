"""What the notebooks and the list of lessons say is so. nbval runs the notebooks themselves."""

import json
import re
from pathlib import Path

import pytest

from fugo_edu import bots, elements, genso, zhengfen
from fugo_edu._deploy._notebooks import START, shipped
from fugo_edu._deploy.voila import as_app
from fugo_edu._i18n import section
from fugo_edu.bots._estimates import estimate
from fugo_edu.widgets._start import passages

FILES = shipped()
NOTEBOOKS = [name for name in FILES if name.startswith("notebooks/")]
PAGES = [*NOTEBOOKS, "lessons/README.md"]
FOR_PROGRAMMERS = {"notebooks/build_your_own.ipynb", "notebooks/write_your_own_bot.ipynb"}
APPS = [name for name in FILES if name.endswith(".ipynb") and name not in FOR_PROGRAMMERS]
GUIDES = {name for name in FILES if name.startswith("for_teachers/")}
COURSE = FILES["lessons/README.md"].read_text("utf-8")
JAPANESE = re.compile("[ぁ-ん]")
JUPYTER_MENUS = {"Run", "Run All Cells", "File", "Save Notebook As…", "Open in New Browser Tab"}


def cells(name, kind):
    found = json.loads(FILES[name].read_text("utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in found if cell["cell_type"] == kind]


def app(name, kind):
    found = as_app(json.loads(FILES[name].read_text("utf-8")))["cells"]
    return [cell["source"] for cell in found if cell["cell_type"] == kind]


def prose(name):
    if name == START:
        return "\n".join(text for lang in ("en", "ja") for text in passages(lang, in_app=False))
    return "\n".join(cells(name, "markdown")) if name in NOTEBOOKS else COURSE


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_explanation_is_in_both_languages(name):
    for text in cells(name, "markdown"):
        assert JAPANESE.search(text), text
        assert re.search(r"[a-z]+ [a-z]+ [a-z]+", text), text


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_files_that_are_shipped(name):
    for link in re.findall(r"\]\(([^#)]+)\)", prose(name)):
        assert (FILES[name].parent / link).resolve() in [p.resolve() for p in FILES.values()]


@pytest.mark.parametrize("name", PAGES)
def test_words_in_bold_are_labels_that_the_widgets_show(name):
    pages = ("table", "game", "drill", "teacher", "hand_in")
    areas = [
        section(area, lang)
        for area in ("page", "lesson", *(f"{name}_page" for name in pages))
        for lang in ("en", "ja")
    ]
    labels = {label for area in areas for label in area.values()} | JUPYTER_MENUS
    bold = [b for b in re.findall(r"\*\*(.+?)\*\*", prose(name)) if b[-1] not in ".:："]
    assert bold
    assert {step for path in bold for step in path.split(" → ")} <= labels


@pytest.mark.parametrize("name", NOTEBOOKS)
@pytest.mark.slow
def test_running_a_notebook_saves_nothing(name):
    exec("\n".join(cells(name, "code")), {})
    assert list(Path.cwd().iterdir()) == []


def test_the_gallery_is_one_line_a_cell_and_its_questions_have_answers():
    imports, *lines = cells("notebooks/build_your_own.ipynb", "code")
    assert [line for line in lines if "\n" in line] == []
    exec(imports, names := {})
    _, _, gap, _, _, _, ranked, _, table = (eval(line, names) for line in lines)
    neighbours = [elements.get(symbol).weight for symbol in gap.only.split() if symbol != "Ge"]
    assert sum(neighbours) / 4 == pytest.approx(elements.get("Ge").weight, abs=0.5)
    assert genso.beats("Se", ranked.field)
    assert elements.get("Se").electronegativity < elements.get(ranked.field).electronegativity
    table.game.play("Li Na K Rb")
    assert table.game.supernova


def test_students_are_shown_every_lesson_and_only_teachers_the_guides():
    def linked_from(name):
        return set(re.findall(r"\]\(\.\./(.+?)\)", "".join(app(name, "markdown"))))

    lessons = {f"lessons/{link}" for link in re.findall(r"\]\((\w[^#)]+)\)", COURSE)}
    assert lessons == FILES.keys() - PAGES - GUIDES
    assert {Path(name).suffix for name in lessons} == {".ipynb"}
    assert linked_from("notebooks/lessons.ipynb") == lessons
    assert linked_from("notebooks/guides.ipynb") == lessons | GUIDES


@pytest.mark.parametrize("name", APPS)
def test_an_app_speaks_of_no_code_and_links_only_to_apps_and_guides(name):
    text = "\n".join(passages("en", in_app=True) if name == START else app(name, "markdown"))
    assert not re.search(r"(?i)run (all|this|the cell)|セルを|ノートブック|`\w+=|`seed`", text)
    shown = [FILES[other].resolve() for other in FILES if other in APPS or other in GUIDES]
    for link in re.findall(r"\]\(([^#)]+)\)", text):
        assert (FILES[name].parent / link).resolve() in shown
    areas = [section(area, lang) for area in ("page", "game_page") for lang in ("en", "ja")]
    for path in re.findall(r"\*\*((?:Menu|メニュー) → .+?)\*\*", text):
        assert set(path.split(" → ")) <= {label for area in areas for label in area.values()}


@pytest.mark.parametrize("name", APPS)
def test_every_passage_that_an_app_replaces_is_there(name):
    for cell in json.loads(FILES[name].read_text("utf-8"))["cells"]:
        changes = cell["metadata"].get("fugo_edu", {}).get("in_app", {})
        if isinstance(changes, dict):
            assert [old for old in changes if old not in "".join(cell["source"])] == []


def test_each_game_app_opens_on_its_own_last_game():
    def visit(name):
        *before, last = "\n".join(app(f"notebooks/{name}.ipynb", "code")).splitlines()
        exec("\n".join(before), names := {})
        return eval(last, names)

    game = visit("play_zheng_fen").game
    game.play(game.legal_moves()[0])
    assert visit("play_zheng_fen").game.record() == game.record()
    assert visit("play_genso_fugo").game is None


def test_no_notebook_or_lesson_turns_saving_off():
    code = {name: "".join(cells(name, "code")) for name in FILES if name.endswith(".ipynb")}
    assert [name for name in code if "save_dir=None" in code[name]] == []


def test_no_guide_says_to_run_cells():
    assert GUIDES
    assert [name for name in GUIDES if "Run All" in FILES[name].read_text("utf-8")] == []


def test_the_start_links_to_every_other_notebook():
    links = re.findall(r"\]\((\w+\.ipynb)\)", prose("notebooks/start_here.ipynb"))
    assert {f"notebooks/{link}" for link in [*links, "start_here.ipynb"]} == set(NOTEBOOKS)


@pytest.mark.slow
def test_the_bot_notebook_tells_its_results_truly():
    name, names, runs = "notebooks/write_your_own_bot.ipynb", {}, []
    for cell in cells(name, "code"):
        exec(cell, names)
        if "simulate" in cell:
            runs.append(names["rows"])
    for rows, bot in zip(runs[:2], ("lucky", "my_bot"), strict=True):
        mean, margin, _ = estimate((r["seed"], r["place"]) for r in rows if r["bot"] == bot)
        assert mean - margin > 3
    names["move"] = bots.easy(names["view"])
    for expression in re.findall(r"^\| `(.+?)`", prose(name), re.MULTILINE):
        eval(expression, names)


def test_the_zheng_fen_examples_are_plays_and_the_specials_rise():
    text = prose("notebooks/play_zheng_fen.ipynb")
    plays = re.findall(r"\| `(.+)` \|$", text, re.MULTILINE)
    *ordinary, lowest, middle, highest = plays
    assert all(zhengfen.beats(play, None) for play in plays)
    assert all(zhengfen.beats(lowest, play) for play in ordinary)
    assert zhengfen.beats(middle, lowest)
    assert zhengfen.beats(highest, middle)
    assert all(zhengfen.beats(play, "4S 4H 4D 6S 6H") for play in ordinary[-4:])
