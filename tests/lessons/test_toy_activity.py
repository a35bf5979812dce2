"""An activity registers once. tests/browser/test_lessons.py draws this one."""

import pytest

from fugo_edu._lessons import Row
from fugo_edu._lessons.activities import ACTIVITIES
from fugo_edu.widgets._folders import FolderStore
from tests.lessons import toy
from tests.support.lesson import Student


def test_one_line_puts_a_new_activity_in_a_lesson_with_gating_and_saving(monkeypatch, tmp_path):
    with pytest.raises(ValueError, match="show cannot be 'protons'"):
        Student(toy.lesson())
    monkeypatch.setitem(ACTIVITIES, "protons", toy.Protons)
    Student(toy.lesson(), FolderStore(tmp_path)).send("toy", "press", action="add")
    student = Student(toy.lesson(), FolderStore(tmp_path), "ja")
    assert (student.sees("toy")["text"], list(student.blocks())[-1]) == ("ヘリウム", "toy")
    student.send("toy", "press", action="add")
    assert "<strong>lithium</strong>" in student.sees("text:exit:1")["html"]
    assert (student.run.done, student.run.work("en")) == (
        True,
        {"toy": [Row("Lithium", "Li", True)]},
    )
    student.start_again()
    assert student.sees("toy")["text"] == "水素"
