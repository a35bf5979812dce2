import csv
import io
import json
import re
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest

from fugo_edu._i18n import LANGUAGES
from fugo_edu._lessons import sources
from fugo_edu.widgets import GameTable, Lesson
from fugo_edu.widgets._lesson._bot_builder import BotBuilder
from fugo_edu.widgets._lesson._displacement import Displacement
from fugo_edu.widgets._lesson._lesson import _LESSONS
from fugo_edu.widgets._sheet import SheetWidget
from tests.support.page import Page

ROOT = Path(__file__).parents[2]
SAVE_NOTHING = ("PeriodicTable", "Shells", "LinkedChart")
each_lesson = pytest.mark.parametrize("number", sources.numbers())


def restarted(number, **options):
    """As in a new kernel, it has only the files to go by."""
    _LESSONS.clear()
    return Lesson(number, **options)


def shown(lesson, kind=object):
    return [w for name in lesson.parts for w in lesson.part(name).children if isinstance(w, kind)]


def right_response(question):
    if question.kind not in ("choice", "order"):
        return question.answer()
    wanted = question.answer().split(" → ") if question.kind == "order" else [question.answer()]
    return " ".join(str(question.options().index(words) + 1) for words in wanted)


def finish(asked):
    page = Page(asked)
    if not isinstance(asked, SheetWidget):
        page.set(heights=[0] * len(asked.heights))
        page.ask("press", action="lock")
        return
    for index, question in enumerate(asked._sheet.questions):
        response = right_response(question)
        page.ask("quiz_answer", attempt=page.view_state["attempt"], index=index, response=response)


def waiting(lesson):
    return [asked for asked in shown(lesson) if not getattr(asked, "done", True)]


def work(lesson, until=lambda: False):
    while waiting(lesson) and not until():
        finish(waiting(lesson)[0])


def states(lesson):
    return [state for _, state in lesson._view_state["steps"]]


def everything_sent(widget):
    own = json.dumps(widget.get_state(), ensure_ascii=False, default=str)
    return own + "".join(map(everything_sent, getattr(widget, "children", ())))


@each_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
def test_run_all_stops_at_the_first_question_and_sends_no_explanation(number, lang):
    outline = sources.outline(number)
    path = ROOT / "lessons" / lang / f"{outline.stem}.ipynb"
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    assert max(len(cell.splitlines()) for cell in code) <= 2
    names = {}
    exec("\n".join(code), names)
    lesson = names["lesson"]
    assert (lesson.lang, len(waiting(lesson))) == (lang, 1)
    assert states(lesson) == ["open"] + ["closed"] * (len(outline.parts) - 1)

    seen = path.read_text("utf-8") + "".join(map(everything_sent, shown(lesson)))
    blocks = [block for part in outline.parts for block in part.blocks]
    later = blocks[blocks.index(outline.parts[0].asks[0]) :]
    secrets = [b.words.say(lang) for b in later if isinstance(b, sources.Text)]
    secrets += [q.explain(lang) for b in later if isinstance(b, sources.Ask) for q in b.questions]
    assert secrets
    assert [s for s in secrets if s and json.dumps(s, ensure_ascii=False)[1:-1] in seen] == []
    assert list(Path.cwd().iterdir()) == []


@each_lesson
def test_each_answer_opens_the_next_blocks_up_to_the_exit_check(number):
    lesson, outline = Lesson(number), sources.outline(number)
    while not lesson.done:
        [asked] = waiting(lesson)
        assert shown(lesson).index(asked) == len(shown(lesson)) - 1 - states(lesson).count("closed")
        finish(asked)
        assert asked.done
    assert all(mark.correct for asked in shown(lesson, SheetWidget) for mark in asked.answers)
    assert set(states(lesson)) == {"done"}
    assert len(shown(lesson)) == sum(len(part.blocks) for part in outline.parts)


@each_lesson
def test_copied_notebooks_and_saved_work_still_fit_the_lessons(number):
    """Add to pinned.json. A change to what it holds would hide someone's saved work."""
    pinned = json.loads((Path(__file__).parent / "pinned.json").read_text("utf-8"))[str(number)]
    lesson, filed = Lesson(number, save_dir=None), {}
    for name in lesson.parts:
        box = lesson.part(name)
        filed[name] = {str(place): sheet._id for place, sheet in box.sheets.items()} | {
            str(place): block.activity
            for place, block in enumerate(box.part.blocks)
            if isinstance(block, sources.Show) and block.activity not in SAVE_NOTHING
        }
    assert filed == pinned, "See 'Changing a released lesson' in docs/writing-lessons.md"


@pytest.mark.parametrize(("number", "folder"), [(6, "design-2"), (7, "chance-2")])
def test_trials_of_format_version_1_still_open(number, folder):
    saved = Path(__file__).parent / "trials" / f"lesson-{number}.json"
    target = Path(f"fugo_edu_answers/lesson-{number}-games-0/{folder}/trial-00001.json")
    target.parent.mkdir(parents=True)
    target.write_bytes(saved.read_bytes())
    lesson = Lesson(number)
    work(lesson)
    bench, *results = lesson.part(folder.partition("-")[0]).children[2].children
    assert results
    assert bench._trials == [json.loads(saved.read_bytes())]


def test_answers_and_the_game_come_back_after_a_restart():
    lesson = Lesson(1)
    work(lesson, until=lambda: shown(lesson, GameTable))
    [table] = shown(lesson, GameTable)
    table.game.play(table.game.legal_moves()[0])
    again = restarted(1, lang="ja")
    assert states(again) == states(lesson) == ["done", "done", "open", "closed", "closed"]
    [resumed] = shown(again, GameTable)
    assert resumed.game.record() == table.game.record()
    assert (resumed.lang, resumed.neutral_titles) == ("ja", True)


def test_a_damaged_game_gives_a_new_deal_and_is_kept():
    lesson = Lesson(1)
    work(lesson, until=lambda: shown(lesson, GameTable))
    game = shown(lesson, GameTable)[0].game
    game.play(game.legal_moves()[0])
    [save] = Path.cwd().rglob("genso-*.json")
    save.write_text("{")
    assert shown(restarted(1), GameTable)[0].game.view(0).history == ()
    assert save.read_text() == "{"


def test_a_part_that_was_skipped_to_stays_open_once_it_is_begun():
    lesson = Lesson(1)
    Page(lesson.part("meaning").children[0]).ask("press", action="skip")
    assert states(lesson) == ["open", "closed", "closed", "open", "closed"]
    finish(waiting(lesson)[1])
    assert states(restarted(1)) == states(lesson)


def test_starting_again_asks_first_and_keeps_the_old_files():
    lesson = Lesson(1)
    work(lesson)
    game = shown(lesson, GameTable)[0].game
    game.play(game.legal_moves()[0])
    before = {path: path.read_bytes() for path in Path.cwd().rglob("*.json")}
    bar = Page(lesson)
    assert bar.attempt("press", action="again_yes")["stale"]
    bar.ask("press", action="again")
    assert lesson.done
    bar.ask("press", action="again_yes")
    assert not lesson.done
    assert states(lesson) == states(restarted(1)) == ["open"] + ["closed"] * 4
    work(lesson)
    assert shown(lesson, GameTable)[0].game.view(0).history == ()
    assert {path: path.read_bytes() for path in before} == before


def test_the_download_has_a_row_for_each_answer_given():
    lesson = Lesson(1, save_dir=None)
    finish(waiting(lesson)[0])
    file = Page(lesson).ask("press", action="download")["file"]
    _, *rows = csv.reader(io.StringIO(file["text"]))
    assert [(row[1], row[3], row[4]) for row in rows] == [
        ("1", "Ca", "1"),
        ("2", "Group 4, period 5", "1"),
    ]
    assert list(Path.cwd().iterdir()) == []


def test_a_change_of_language_reaches_every_part():
    lesson = Lesson(1, save_dir=None)
    finish(waiting(lesson)[0])
    lesson.lang = "ja"
    assert {widget.lang for widget in shown(lesson)} == {"ja"}
    assert [asked.done for asked in shown(lesson, SheetWidget)] == [True, False]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Lesson(8), "from 1 to 7"),
        (lambda: Lesson("1"), "from 1 to 7"),
        (lambda: Lesson(1, lang="fr"), "en, ja"),
        (lambda: Lesson(1, save_dir=3), "save_dir"),
        (lambda: Lesson(1, langauge="ja"), "langauge"),
        (lambda: Lesson(1).part("exti"), "exit"),
    ],
)
def test_a_mistake_is_named(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def on_page(lesson):
    """As a notebook does, it asks for each part once."""
    boxes = {name: lesson.part(name) for name in lesson.parts}
    return SimpleNamespace(parts=lesson.parts, part=boxes.get, boxes=boxes)


def test_a_new_bar_follows_the_parts_that_are_already_on_the_page():
    page = on_page(Lesson(1))
    bar, elsewhere = Lesson(1), Lesson(1, save_dir="other")
    Page(page.part("meaning").children[0]).ask("press", action="skip")
    assert states(bar) == ["open", "closed", "closed", "open", "closed"]
    work(page, until=lambda: shown(page, GameTable))
    assert states(bar) == ["done", "done", "open", "open", "closed"]
    work(page)
    assert (bar.done, set(states(bar))) == (True, {"done"})
    assert states(elsewhere) == ["open"] + ["closed"] * 4


@pytest.mark.parametrize("run_again", ["find", "rule", "play"])
def test_parts_of_two_runs_open_one_another(run_again):
    page = on_page(Lesson(1))
    bar = Lesson(1)
    page.boxes[run_again] = bar.part(run_again)
    work(page)
    assert bar.done
    assert len(shown(page)) == sum(len(part.blocks) for part in sources.outline(1).parts)


def test_a_part_that_is_run_again_later_holds_the_work_done_since():
    page = on_page(Lesson(1))
    bar = Lesson(1)
    work(page, until=lambda: shown(page, GameTable))
    game = shown(page, GameTable)[0].game
    game.play(game.legal_moves()[0])
    assert shown(bar, GameTable)[0].game.record() == game.record()
    assert states(bar) == ["done", "done", "open", "closed", "closed"]


def test_starting_again_holds_where_only_files_are_kept():
    """The static site's storage has no empty folders."""
    lesson = Lesson(3)
    finish(waiting(lesson)[0])
    lesson.start_again()
    for folder in Path("fugo_edu_answers").iterdir():
        if not any(folder.iterdir()):
            folder.rmdir()
    assert set(waiting(restarted(3))[0].heights) == {None}


def test_the_test_tubes_come_back_after_a_restart_but_not_for_the_next_student():
    def tubes(lesson):
        work(lesson, until=lambda: shown(lesson, Displacement))
        return Page(shown(lesson, Displacement)[0])

    first = tubes(Lesson(4))
    fresh = first.view_state
    first.ask("press", action="Cl-Br")
    lesson = restarted(4)
    assert tubes(lesson).view_state == first.view_state != fresh
    lesson.start_again()
    assert tubes(lesson).view_state == fresh


@pytest.mark.parametrize(
    "damage",
    [lambda text: "[" * 50_000, lambda text: re.sub(r'("genso": \[)[^,]+', r"\1NaN", text)],
    ids=["deep", "nan"],
)
def test_a_damaged_trial_costs_only_itself(tmp_path, damage):
    whole = (Path(__file__).parent / "trials/lesson-7.json").read_text("utf-8")
    (tmp_path / "trial-00001.json").write_text(damage(whole))
    (tmp_path / "trial-00002.json").write_text(whole)
    assert BotBuilder("en", tmp_path)._trials == [json.loads(whole)]
