"""Pictures, several options, written answers, shuffling and hidden tables, in a quiz."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

from fugo_edu import printing, quiz
from fugo_edu._base import PictureFolder
from fugo_edu.widgets import Quiz
from tests.support.page import Page
from tests.support.pictures import PNG, SVG
from tests.support.questions import CHEMISTRY


@pytest.fixture
def file():
    Path("atom.svg").write_bytes(SVG)
    Path("mine.txt").write_text(CHEMISTRY, "utf-8")
    return "mine.txt"


def shown(page, index):
    page.ask("quiz_go", index=index)
    return page.view_state["question"]


def answer(page, index, response):
    page.ask("quiz_answer", attempt=page.view_state["attempt"], index=index, response=response)
    return page.view_state["question"]["result"]


def choose(page, index, *texts):
    options = shown(page, index)["options"]
    return answer(page, index, " ".join(str(options.index(text) + 1) for text in texts))


def rows(page, everyone=False):
    text = page.ask("quiz_download", everyone=everyone)["text"]
    return list(csv.reader(io.StringIO(text[1:])))[1:]


def test_each_kind_is_answered_scored_downloaded_and_restored(file):
    page = Page(Quiz(file))
    assert [shown(page, i)["withTable"] for i in range(6)] == [False, False, None, None, None, True]
    assert "H₂SO₄ leaves when it loses two H⁺" in shown(page, 1)["prompt"]
    assert shown(page, 2)["picture"]["uri"].startswith("data:image/svg+xml;base64,")
    assert "eight" not in json.dumps(shown(page, 4))
    for index, response in ((0, "CO"), (1, "SO42-"), (2, "三つ"), (4, "=It is full."), (5, "Ca")):
        answer(page, index, response)
    result = choose(page, 3, "O₂", "H₂O")
    assert (
        result["feedback"]
        == "One of your choices does not belong. You missed one. O₂: It has only one element."
    )
    for again in (page, Page(Quiz(file))):
        again.ask("quiz_go", index=6)
        assert again.view_state["progress"] == [False, True, True, False, "written", True]
        assert again.view_state["summary"]["score"].startswith("3 of 5 right · 1 written")
        assert [row[3:7] for row in rows(again)[1:5:2]] == [
            ["SO₄²⁻", "1", "SO₄²⁻", ""],
            ["H₂O; O₂", "0", "H₂O; NaCl", "Any molecule is a compound"],
        ]
        assert rows(again)[4][3:5] == ["'=It is full.", ""]
    assert page.widget.answers[4].correct is None


def test_the_preview_shows_how_a_formula_is_read_and_answers_nothing(file):
    page = Page(Quiz(file))
    read = page.ask("quiz_preview", text="SO42-")
    assert read == {"formula": "SO₄²⁻", "note": "Atoms: 1 S, 4 O. Charge: 2−."}
    assert "brackets" in page.ask("quiz_preview", text="Ca(OH")["note"]
    assert page.view_state["progress"] == [None] * 6


def test_each_student_gets_an_order_and_responses_keep_the_numbers_of_the_file():
    text = "shuffle: yes\nquestion: A\nright: r\nwrong: x\nwrong: y\n"
    text += "question: B\norder: a\norder: b\norder: c"
    page, seen = Page(Quiz(quiz.parse(text), save_dir=None)), [set(), set()]
    page.widget._questions._shuffle = 1
    for _ in range(40):
        for index in (0, 1):
            seen[index].add("".join(shown(page, index)["options"]))
        place = shown(page, 0)["options"].index("r")
        result = choose(page, 0, "r")
        assert result["rightOptions"] == result["chosenOptions"] == [place]
        assert choose(page, 1, *"abc")["ok"]
        assert page.widget.answers[0].response == "1"
        page.widget.start_again()
    assert len(seen[0]) == 6
    assert seen[1] == {"acb", "bac", "bca", "cab", "cba"}


@pytest.mark.parametrize("key", ["symbol: Fe", "formula: Fe", "number: 26", "element: Fe"])
def test_a_saved_response_opens_under_any_later_keyword(key):
    answer(Page(Quiz(quiz.parse("question: Q\ntype: iron"))), 0, "rusty (stuff")
    page = Page(Quiz(quiz.parse(f"question: Q\n{key}")))
    assert (page.view_state["notice"], page.view_state["progress"]) == (None, [False])
    assert page.widget.answers[0].response == "rusty (stuff"


def test_typesetting_leaves_the_name_of_saved_answers_as_released():
    questions = quiz.parse("question: Is \\ce{H2O} wet?\norder: \\ce{H2}\norder: b\norder: c")
    assert quiz.fingerprint("", questions) == "53bde54114e2d0ef"


def test_a_stale_tab_is_told_that_another_has_answered():
    text = "question: Tap calcium.\ntap: Ca\nquestion: Tap boron.\ntap: B"
    first, stale = Page(Quiz(quiz.parse(text))), Page(Quiz(quiz.parse(text)))
    answer(first, 0, "Ca")
    assert "another tab" in stale.attempt("quiz_answer", attempt=1, index=0, response="K")["error"]
    assert stale.view_state["question"]["result"]["given"] == "Ca"


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("right: a\nright: b\nwrong: c", "Line 3: .*several: yes"),
        ("several: maybe\nright: a\nright: b", "Line 2: .*maybe"),
        ("right: a\nmistake: m\nwrong: b", "Line 3: .*below the wrong"),
        ("right: a\nwrong: b\nmistake: m\nmisconception: shared_pull", "Line 5: .*not both"),
        ("tap: H\ntable: no", "Line 3: .*cannot be hidden"),
        ("number: 3\nshuffle: yes", "Line 3: .*does not go with number"),
        ("number: 3\nimage: atom.svg", "Line 3: Describe the picture"),
        ("number: 3\nimage: gone.png | x", "Line 3: There is no picture 'gone.png'"),
        ("number: 3\nimage: ../atom.svg | x", "Line 3: .*outside this file's folder"),
        ("number: 3\nimage: link.svg | x", "Line 3: .*outside this file's folder"),
        ("number: 3\nimage: q.txt | x", "Line 3: .*not a picture"),
        ("number: 3\nimage: big.png | x", "Line 3: .*larger than 2 MB"),
    ],
)
def test_mistakes_are_named_with_their_line(file, lines, said):
    folder = Path("inner")
    folder.mkdir()
    (folder / "link.svg").symlink_to(Path("atom.svg").resolve())
    (folder / "big.png").write_bytes(PNG.ljust(2_000_001))
    (folder / "q.txt").write_text(f"question: Q\n{lines}")
    with pytest.raises(ValueError, match=said):
        quiz.load(folder / "q.txt")


def test_pasted_text_reads_no_file(file):
    with pytest.raises(ValueError, match="needs a folder"):
        quiz.parse(CHEMISTRY)


def test_pictures_are_known_by_content_and_limited_in_all():
    Path("sub").mkdir()
    Path("sub/a.jpg").write_bytes(PNG.ljust(2_000_000))
    folder = PictureFolder(Path())
    assert {folder.read("sub\\a.jpg")[:15] for _ in range(9)} == {"data:image/png;"}
    with pytest.raises(ValueError, match="20 MB in all"):
        [folder.read("sub/a.jpg") for _ in range(2)]


def test_on_paper_the_table_stands_apart_and_the_key_follows_the_shuffle(file):
    orders = set()
    for seed in range(8):
        sheet = printing.worksheet(quiz.load(file), seed=seed)
        letters = {text: a for a, text in re.findall(r"<b>\((.)\)</b> ([^<]+)", sheet.html)}
        assert set(re.findall(r"\(([A-D])\) ([^<]+)", sheet.key.html)) == {
            (letters[text], text) for text in ("H₂O", "NaCl")
        }
        orders.add(tuple(letters))
    assert len(orders) > 3
    assert sheet.html.index("<table>") > sheet.html.index("only for question 6")
    assert 'alt="Two electrons inside, and one outside"' in sheet.html
    assert "holds eight" not in sheet.html
    assert "For example: Its outer shell" in sheet.key.html


def test_a_sheet_of_symbols_has_no_table():
    sheet = printing.worksheet(quiz.parse("question: <b>Cobalt</b>?\nsymbol: Co"))
    assert "<table>" not in sheet.html
    assert "&lt;b&gt;Cobalt" in sheet.html
    assert "<table>" in printing.worksheet(quiz.parse("question: Cobalt?\nelement: Co")).html


def test_a_worksheet_drops_no_question_in_silence(file):
    with pytest.raises(ValueError, match="count is for topics"):
        printing.worksheet(quiz.load(file), 3)
    with pytest.raises(ValueError, match="not both"):
        printing.worksheet([*quiz.load(file), "rank"])
