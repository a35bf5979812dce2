"""``fugo-edu print`` with a teacher's own files. Each test starts in an empty folder."""

from pathlib import Path

import pytest

from fugo_edu.__main__ import main
from tests.support.own_lesson import TOP, block, illustrated, written

HERE = Path()
QUESTION = "question: Is \\ce{H2O} <wet>?\nright: Yes\nwrong: No\nwhy: It is water."


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")


def pages():
    return {path.name: path.read_text("utf-8") for path in HERE.glob("*.html")}


@pytest.mark.parametrize("words", [[], ["worksheet"]])
def test_a_question_file_gives_its_sheet_and_key_and_nothing_else(words):
    written(HERE, QUESTION, "ions.txt")
    assert main(["print", *words, "ions.txt"]) == main(["print", "ions.txt"]) == 0
    assert pages().keys() == {"ions-worksheet.html", "ions-worksheet-key.html"}
    assert "Is H₂O &lt;wet&gt;?" in pages()["ions-worksheet.html"]
    assert [name for name, page in pages().items() if "It is water" in page] == [
        "ions-worksheet-key.html"
    ]


def test_a_lesson_is_printed_in_order_in_its_own_language_without_its_notes():
    illustrated(HERE, "ja")
    assert main(["print", "mine.toml", "--seed", "7"]) == 0
    sheet = pages()["mine-worksheet-7.html"].partition("<body")[2]
    in_order = [
        "原子から食塩へ",
        "<img",
        "失う？",
        "11個あります",
        "かくして",
        "2NaCl",
        "画面で",
        "記号を書き",
    ]
    places = [sheet.index(words) for words in in_order]
    assert places == sorted(places)
    assert "挙手" not in sheet
    assert "MgCl₂" not in sheet
    assert "MgCl₂" in pages()["mine-worksheet-7-key.html"]


@pytest.mark.parametrize("table", [True, False])
def test_a_block_that_hides_the_table_hides_it_on_paper(table):
    written(HERE, TOP + block(id="a", check=f"id: q\n{QUESTION}", table=table))
    assert main(["print", "mine.toml"]) == 0
    assert (">Og<" in pages()["mine-worksheet.html"]) is table


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["a.txt", "--count", "3"], "printed whole"),
        (["a.txt", "--deck", "first_20"], "only for"),
        (["a.txt", "a.toml"], "the same file"),
        (["a.txt", "gone.txt"], "gone.txt"),
        (["a.txt", "bad.toml"], "Line 7"),
        (["workshet"], "Did you mean worksheet?"),
    ],
)
def test_a_mistake_writes_nothing(words, said, capsys):
    written(HERE, QUESTION, "a.txt"), written(HERE, TOP, "a.toml")
    written(HERE, TOP + block(txet="x"), "bad.toml")
    assert main(["print", *words]) == 2
    assert said in capsys.readouterr().err
    assert pages() == {}
