"""Every widget that saves reads ``save_dir`` in the same way."""

from pathlib import Path

import pytest

from fugo_edu import genso, quiz
from fugo_edu.widgets import Drill, GameTable, Lesson, Quiz
from tests.support.lesson import BlockPage
from tests.support.page import Page


def save_a_game(folder):
    GameTable(genso.Game(4), save_dir=folder).game.stop()


def save_a_quiz(folder):
    page = Page(Quiz(quiz.parse("question: One proton?\nelement: H"), save_dir=folder))
    page.ask("quiz_answer", attempt=1, index=0, response="H")


def save_a_lesson(folder):
    page = BlockPage(Lesson(1, save_dir=folder).part("find"))
    page.ask("quiz_answer", attempt=1, index=0, response="Ca")


def save_a_drill(folder):
    page = Page(Drill(save_dir=folder))
    page.ask("drill_start", step=page.view_state["step"], whole=True)


SAVERS = pytest.mark.parametrize("save", [save_a_game, save_a_quiz, save_a_lesson, save_a_drill])


@SAVERS
@pytest.mark.parametrize("folder", ["", "~no-such-user", Path("a/b")])
def test_work_is_saved_in_the_folder_as_named(save, folder):
    save(folder)
    assert len(list(Path(folder).glob("*.json"))) == 1


@SAVERS
@pytest.mark.parametrize("folder", ["a\0b", " ", b"games", 3])
def test_what_cannot_be_a_folder_is_refused(save, folder):
    with pytest.raises(ValueError, match="save_dir must be a folder"):
        save(folder)
