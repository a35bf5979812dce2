import csv
import io
import json
from pathlib import Path

import pytest

from fugo_edu import quiz
from fugo_edu.widgets import Quiz
from tests.support.page import Page

TEXT = """
question: Pick one. || 選びましょう。
wrong: Neon
misconception: consecutive_are_similar
right: Potassium
why: The reason.
question: Type it.
type: the word
"""
FOLDER = Path("fugo_edu_answers")


def page_of(text=TEXT, **options):
    return Page(Quiz(quiz.parse(text), **options))


def answer(page, index, response):
    return page.attempt(
        "quiz_answer", attempt=page.view_state["attempt"], index=index, response=response
    )


def responses(page):
    return [None if mark is None else mark.response for mark in page.widget.answers]


def rows(page, everyone=False):
    text = page.ask("quiz_download", everyone=everyone)["text"]
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:])))


def test_answers_and_the_end_can_be_observed():
    page, heard = page_of(), []
    page.widget.observe(lambda change: heard.append(change.name), ["answers", "done"])
    answer(page, 0, "1")
    assert page.widget.answers[0].misconception == "consecutive_are_similar"
    assert "already" in answer(page, 0, "2")["error"]
    assert (heard, page.widget.done) == (["answers"], False)
    answer(page, 1, "THE WORD")
    assert (heard, page.widget.done) == (["answers", "answers", "done"], True)
    assert page.view_state["progress"] == [False, True]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("right: a\nwrong: b\nwhy: c", "wrong: a\nmisconception: shared_pull\nright: b"),
        ("tap: H", "tap: He"),
        ("tap: H Li", "tap: He Ne Ar"),
        ("type: a", "element: Fe"),
        ("beats: Zr", "beats: Zr\nsupernova: yes"),
    ],
)
def test_before_an_answer_the_page_cannot_tell_quizzes_with_different_keys_apart(first, second):
    def all_that_is_sent(lines):
        page = page_of("question: ?\n" + lines, save_dir=None)
        state = page.widget.get_state(["_static_data", "_view_state"])
        assert state["_static_data"]["ranks"] == [[], []]
        page.ask("quiz_go", index=1)
        for everyone in (False, True):
            page.attempt("quiz_download", everyone=everyone)
        return state, page.received, page.widget._repr_mimebundle_()[0]["text/html"]

    assert all_that_is_sent(first) == all_that_is_sent(second)


def test_the_page_cannot_set_answers_or_send_nonsense():
    page = page_of()
    assert "error" in page.set(done=True)
    for index, response in [(2, "1"), (-1, "1"), ("0", "1"), (0, 1), (0, "9")]:
        assert "Something" not in answer(page, index, response)["error"]
    assert (responses(page), page.widget.done, FOLDER.exists()) == ([None, None], False, False)


def test_a_new_kernel_resumes_at_the_first_open_question_in_either_language():
    answer(page_of(), 0, "2")
    page = page_of(lang="ja")
    assert (responses(page), page.view_state["at"]) == (["2", None], 1)


@pytest.mark.parametrize(
    ("text", "name"),
    [(TEXT.replace("Neon", "Argon"), ""), (TEXT.replace("Type", "Write"), ""), (TEXT, "after")],
    ids=["option", "prompt", "name"],
)
def test_another_quiz_inherits_nothing(text, name):
    answer(page_of(), 0, "2")
    assert responses(page_of(text, name=name)) == [None, None]
    assert responses(page_of()) == ["2", None]


def test_a_corrected_key_marks_saved_answers_afresh():
    answer(page_of(), 1, "a word")
    assert page_of(TEXT + "type: a word").widget.answers[1].correct


def test_version_1_files_still_open():
    FOLDER.mkdir()
    saved = {
        "format": "fugo_edu.answers",
        "version": 1,
        "quiz": "24291b08466ab4c2",
        "responses": ["1", "x"],
    }
    (FOLDER / "24291b08466ab4c2-1.json").write_text(json.dumps(saved))
    assert responses(page_of()) == ["1", "x"]


@pytest.mark.parametrize(
    ("old", "new", "notice"),
    [("}", "", "cannot be read"), ('"2"', '"7"', "cannot be read"), (": 1,", ": 2,", "newer")],
)
def test_a_file_that_cannot_be_used_is_reported_and_kept(old, new, notice):
    answer(page_of(), 0, "2")
    [path] = FOLDER.iterdir()
    path.write_text(damaged := path.read_text().replace(old, new))
    page = page_of()
    assert notice in page.view_state["notice"]
    answer(page, 0, "1")
    assert (path.read_text(), responses(page_of())) == (damaged, ["1", None])


def test_an_unwritable_folder_gives_a_notice_until_it_is_mended():
    FOLDER.write_text("a file in the way")
    page = page_of()
    answer(page, 0, "2")
    assert "cannot be saved" in page.view_state["notice"]
    assert len(rows(page)) == 2
    FOLDER.unlink()
    answer(page, 1, "x")
    assert (page.view_state["notice"], responses(page_of())) == (None, ["2", "x"])


def test_two_copies_of_a_quiz_share_one_set_of_answers():
    first, second = page_of(), page_of()
    answer(first, 0, "2")
    answer(second, 1, "x")
    assert responses(page_of()) == ["2", "x"]
    second.ask("quiz_again", attempt=1)
    assert answer(first, 1, "late")["stale"]
    assert responses(first) == responses(page_of()) == [None, None]


def test_starting_again_loses_nothing():
    page = page_of()
    answer(page, 0, "1")
    page.ask("quiz_again", attempt=1)
    page = page_of()
    assert "error" in page.attempt("quiz_download", everyone=True)
    answer(page, 0, "2")
    answer(page, 1, "x")
    assert [row[:7] for row in rows(page, everyone=True)[1:]] == [
        ["1", "1", "Pick one.", "Neon", "0", "Potassium", "Consecutive elements are similar"],
        ["2", "1", "Pick one.", "Potassium", "1", "Potassium", ""],
        ["2", "2", "Type it.", "x", "0", "the word", ""],
    ]
    assert len(rows(page)) == 3


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        *((text, "'" + text) for text in ("=1+1", "+1", "-1", "@A1", "＝1", "2-8-1")),
        ("\t\r=1", "'=1"),
        ("a;=1", "a;'=1"),
        ('鉄,"銅"', '鉄,"銅"'),
    ],
)
def test_typed_text_stays_text_in_a_spreadsheet(typed, cell):
    page = page_of(lang="ja")
    answer(page, 1, typed)
    assert [row[3] for row in rows(page)] == ["解答", cell]


@pytest.mark.parametrize("questions", [[], None, ["text"], quiz.parse(TEXT) * 51], ids=range(4))
def test_only_questions_are_accepted(questions):
    with pytest.raises(ValueError, match="questions"):
        Quiz(questions)


def test_what_a_file_loses_is_said_each_time_that_it_is_loaded(tmp_path):
    (tmp_path / "q.csv").write_text("Question,Answer,Time\nCobalt?,Co,20", "utf-8")
    for _ in range(2):
        with pytest.warns(UserWarning, match=r"Question 1 \(row 2\): The time limit"):
            assert len(Quiz(tmp_path / "q.csv", save_dir=None).answers) == 1
