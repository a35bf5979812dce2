"""``fugo-edu lesson``. Each test starts in an empty folder."""

import ast
import re
from pathlib import Path

import nbformat
import pytest

from fugo_edu.__main__ import main
from fugo_edu._cli import _lesson
from fugo_edu._i18n import LANGUAGES
from fugo_edu._lessons import read_own_lesson
from tests.support.own_lesson import TOP, block, example, illustrated, written

HERE = Path()


def lesson(*words, lang="en"):
    return main(["lesson", *words, "--lang", lang])


def names():
    return sorted(path.name for path in HERE.iterdir())


def code_of(name):
    notebook = nbformat.read(name, 4)
    nbformat.validate(notebook)
    [code] = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    return code


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_new_lesson_builds_and_its_notebook_runs(lang):
    assert lesson("new", "塩 salt", lang=lang) == lesson("build", "塩 salt") == 0
    assert names() == ["塩 salt-guide.html", "塩 salt.ipynb", "塩 salt.toml"]
    importing, showing = code_of("塩 salt.ipynb").split("\n\n")
    known = {}
    exec(importing, known)
    assert eval(showing, known).lang == lang


def test_new_replaces_nothing_and_gives_each_lesson_its_own_id(capsys):
    assert lesson("new") == lesson("new", "other/my_lesson.toml") == 0
    first, second = (read_own_lesson(f"{at}/my_lesson.toml").outline.id for at in (".", "other"))
    assert first != second
    Path("my_lesson.toml").write_text("mine")
    assert lesson("new") == 1
    assert "already exists" in capsys.readouterr().err
    assert Path("my_lesson.toml").read_text() == "mine"


def test_the_guide_has_the_notes_and_keys_with_their_formulas_and_pictures():
    text = illustrated(HERE, "en").read_text("utf-8")
    written(HERE, text.replace("Take a show", r"<b> \ce{H2O} ![Ions](図/two ions.svg) Take a show"))
    assert lesson("build", "mine.toml") == 0
    guide = Path("mine-guide.html").read_text("utf-8")
    assert '&lt;b&gt; H₂O <img src="data:image/svg+xml' in guide
    assert "Mg²⁺ and Cl⁻. <b>MgCl₂</b>" in guide
    assert guide.count("<img") == 2


def test_two_languages_give_a_notebook_and_a_guide_in_each():
    written(HERE, TOP.replace('title = "Salt"', 'title.en = "Salt"\ntitle.ja = "食塩"'))
    assert lesson("build", "mine.toml") == 0
    assert "lang='ja'" in code_of("mine-ja.ipynb")
    assert "食塩" in Path("mine-ja-guide.html").read_text("utf-8")
    assert "食塩" not in Path("mine-en-guide.html").read_text("utf-8")


@pytest.mark.parametrize(("lang", "line"), [("en", "Line 7"), ("ja", "7行目")])
def test_a_lesson_with_mistakes_writes_nothing(lang, line, capsys):
    written(HERE, TOP + block(txet="x"))
    assert lesson("build", "mine.toml", lang=lang) == 1
    assert line in capsys.readouterr().err
    assert names() == ["mine.toml"]


def test_only_a_notebook_that_was_edited_stops_a_second_build(capsys):
    written(HERE, example("en"))
    assert lesson("build", "mine.toml") == lesson("build", "mine.toml") == 0
    notebook = nbformat.read("mine.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_markdown_cell("My notes"))
    nbformat.write(notebook, "mine.ipynb")
    assert lesson("build", "mine.toml") == 1
    assert "--overwrite" in capsys.readouterr().err
    assert "My notes" in Path("mine.ipynb").read_text("utf-8")
    assert lesson("build", "mine.toml", "--overwrite") == 0
    assert "My notes" not in Path("mine.ipynb").read_text("utf-8")


def test_neither_its_words_nor_its_name_become_code():
    name = "a'), print(1), ('.toml"
    written(HERE, TOP.replace("Salt", "'); print(2) #"), name)
    assert lesson("build", name) == 0
    tree = ast.parse(code_of(name.replace(".toml", ".ipynb")))
    [call] = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    assert (call.func.id, call.args[0].value) == ("Lesson", name)


def test_a_copy_with_the_same_id_is_pointed_out(capsys):
    written(HERE, TOP), written(HERE, TOP, "copy.toml"), written(HERE, "[a", "other.toml")
    assert lesson("build", "mine.toml") == 0
    assert "copy.toml also has the id mine" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["biuld", "a"], "build"),
        (["build"], "Name one file"),
        (["new", "my", "lesson"], "quotation marks"),
        (["new", "--overwrite"], "only for"),
        (["build", "gone"], "no lesson file"),
    ],
)
def test_a_wrong_command_line_says_why(words, said, capsys):
    assert lesson(*words)
    assert said in capsys.readouterr().err
    assert names() == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_help_lists_every_option(lang, capsys):
    assert lesson(lang=lang) == 0
    assert set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) == set(_lesson.OPTIONS)
