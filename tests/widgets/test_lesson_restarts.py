import pytest

from fugo_edu.widgets import Lesson
from tests.support.page import Page


def first_block(lesson):
    return lesson.part(lesson.parts[0]).children[0]


@pytest.mark.parametrize("is_restarted", [False, True])
def test_starting_again_clears_a_sketch_even_with_no_answer_given(tmp_path, is_restarted):
    lesson = Lesson(3, save_dir=tmp_path)
    for student in range(1, 4):
        sketch = first_block(lesson)
        assert set(sketch.heights) == {None}
        Page(sketch).set(heights=[student] * len(sketch.heights))
        Page(sketch).ask("press", action="lock")
        lesson.start_again()
        if is_restarted:
            lesson = Lesson(3, save_dir=tmp_path)
    assert len(list(tmp_path.rglob("sketch-1.json"))) == 3


def test_a_new_bar_downloads_and_clears_the_parts_that_an_earlier_run_left(tmp_path):
    earlier, bar = Lesson(1, save_dir=tmp_path), Page(Lesson(1, save_dir=tmp_path))
    elsewhere = Lesson(1, save_dir=tmp_path / "other")
    for lesson in (earlier, elsewhere):
        Page(first_block(lesson)).ask("quiz_answer", attempt=1, index=0, response="Xe")
    assert "Xe" in bar.ask("press", action="download")["file"]["text"]
    bar.ask("press", action="again")
    bar.ask("press", action="again_yes")
    assert first_block(earlier)._view_state["progress"][0] is None
    assert first_block(elsewhere)._view_state["progress"][0] is False
