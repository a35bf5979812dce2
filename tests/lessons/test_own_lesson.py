"""A teacher's own lesson in use: its prose, its widget, and the answers that it keeps."""

import pytest

from fugo_edu._i18n import LANGUAGES
from fugo_edu._lessons import read_own_lesson, sources
from fugo_edu._lessons.activities import ACTIVITIES
from fugo_edu.widgets import Lesson
from fugo_edu.widgets._folders import FolderStore
from tests.support.lesson import BlockPage, Student, blocks_sent, revised, source_of
from tests.support.own_lesson import PNG, TOP, block, example, illustrated, written


def student_of(folder, text, lang="en", name="mine.toml"):
    lesson = read_own_lesson(written(folder, text, name)).outline
    return Student(lesson, FolderStore(folder / "answers"), lang)


def answer(student, name, index, response):
    student.send(
        name, "quiz_answer", attempt=student.sees(name)["attempt"], index=index, response=response
    )
    return student.sees(name)["question"]["result"]["ok"]


def html_of(folder, markdown):
    return student_of(folder, TOP + block(text=markdown)).sees("text:one:0")["html"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_example_is_worked_through_and_kept_for_one_student(lang, tmp_path):
    student = student_of(tmp_path, example(lang), lang)
    assert "shells" not in student.blocks()
    student.work(until=lambda: "exit-check" in student.blocks())
    assert "2Na + Cl₂ → 2NaCl" in student.sees("text:ions:1")["html"]
    responses = ["NA", "MgCl2", "１０個", "11 protons"]
    marks = [answer(student, "exit-check", *given) for given in enumerate(responses)]
    assert marks == [False, True, True, None]

    later = student_of(tmp_path, example(lang), lang)
    assert later.run.done
    assert "11 protons" in later.download()
    later.start_again()
    assert later.states == ["open", "closed", "closed"]
    assert "11 protons" not in later.download()


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        (r"\ce{[Cu(NH3)4]^2+(aq)} and $\ce{SO4^2-}$", "[Cu(NH₃)₄]²⁺(aq) and SO₄²⁻"),
        (r"\ce{CuSO4*5H2O} and \ce{CaSO4*2H2O}", "CuSO₄·5H₂O and CaSO₄·2H₂O"),
        ("H2O stays", "H2O stays"),
        ("    Indented\n    lines", "<p>Indented"),
        ('![A "salt"](my salt (1).png)', '" alt="A &quot;salt&quot;">'),
        ("![塩]（my salt (1).png）", '<img src="data:image/png;base64,'),
        ("<script>alert(1)</script>", "&lt;script&gt;"),
        ("[a](javascript:alert(1))", 'href="#harmful-link"'),
        ("これは**「電子」**です。", "<strong>「電子」</strong>"),
        ("**A。**と**`B`** ***C***", "<strong>A。</strong>と<strong><code>B</code></strong> <em>"),
    ],
)
def test_prose(markdown, shown, tmp_path):
    (tmp_path / "my salt (1).png").write_bytes(PNG)
    assert shown in html_of(tmp_path, markdown)


@pytest.mark.parametrize("name", ACTIVITIES)
def test_it_can_show_every_activity(name, tmp_path):
    needed = {"measure": "ionization_energy", "cards": "Li Na K", "top": 600}
    text = TOP + block(id="a", show=name, options=needed if name == "sketch" else {})
    assert student_of(tmp_path, text).sees("a")


def test_a_drill_holds_back_what_follows_and_is_kept_for_one_student(tmp_path):
    text = TOP + block(id="a", show="Drill", options={"among": "Fe"}) + block(text="Next")
    student = student_of(tmp_path, text)
    student.send("a", "drill_start", step=student.sees("a")["step"], whole=True)
    assert "text:one:1" not in student.blocks()
    student.send("a", "drill_answer", step=student.sees("a")["step"], response="Fe")
    later = student_of(tmp_path, text)
    assert "text:one:1" in later.blocks()
    later.start_again()
    assert "text:one:1" not in student_of(tmp_path, text).blocks()


def test_a_table_is_coloured_from_a_file_beside_the_lesson(tmp_path):
    (tmp_path / "ours.csv").write_text("Element,Density\nLi,0.53\nNa,0.97")
    options = {"color_by": "ours.csv", "title": r"\ce{H2O} floats them"}
    seen = str(
        student_of(tmp_path, TOP + block(id="a", show="PeriodicTable", options=options)).sees("a")
    )
    assert "0.97" in seen
    assert "H₂O floats them" in seen


def test_answers_follow_the_id_and_not_the_file(tmp_path):
    student_of(tmp_path, example("en")).work()
    assert student_of(tmp_path, example("en"), name="renamed.toml").run.done
    for other in ("example-2", "exam"):
        text = example("en").replace('"example"', f'"{other}"')
        assert student_of(tmp_path, text).states[0] == "open"


def test_an_answer_outlasts_its_question_and_picture(tmp_path):
    text = illustrated(tmp_path, "en").read_text("utf-8")
    assert answer(student_of(tmp_path, text), "guess", 0, "1")
    (tmp_path / "図/two ions.svg").unlink()
    seen = student_of(tmp_path, example("en").replace("A sodium atom", "Na")).sees("guess")
    assert seen["question"]["prompt"].startswith("A sodium atom")
    assert seen["question"]["result"]["ok"]


def test_an_answer_stays_when_its_block_becomes_an_activity(tmp_path):
    student_of(tmp_path, TOP + block(id="a", check="id: q\nquestion: Old?\nnumber: 1")).work()
    student = student_of(tmp_path, TOP + block(id="a", show="Shells"))
    student.send("a", "set", changes={"number": 2})
    assert "Old?" in student.download()


def test_the_same_question_can_be_asked_twice_in_a_block(tmp_path):
    text = TOP + block(
        id="a", check="id: q1\nquestion: Q?\nnumber: 1\nid: q2\nquestion: Q?\nnumber: 1"
    )
    student = student_of(tmp_path, text)
    answer(student, "a", 0, "1"), answer(student, "a", 1, "2")
    assert student_of(tmp_path, text).sees("a")["progress"] == [True, False]


def test_the_widget_shows_it_whole_in_its_own_language_and_follows_an_edit(tmp_path):
    path = written(tmp_path, example("ja"))
    lesson = Lesson(path, save_dir=tmp_path)
    assert lesson.lang == "ja"
    assert "原子から食塩へ" in blocks_sent(lesson)[0]["viewState"]["html"]
    BlockPage(lesson, "guess").send(
        {"id": 1, "type": "quiz_answer", "attempt": 1, "index": 0, "response": "1"}
    )

    written(tmp_path, example("ja").replace("原子から食塩へ", "イオン"))
    edited = Lesson(str(path), save_dir=tmp_path)
    assert "<h1>イオン" in blocks_sent(edited)[0]["viewState"]["html"]
    assert BlockPage(edited, "guess").view_state["progress"] == [True]
    edited.part("ions")
    assert [shown["id"] for shown in blocks_sent(edited)] == ["bar"]


def test_a_notebook_shows_only_the_mistakes_in_the_language_asked_for(tmp_path):
    with pytest.raises(ValueError, match="7行目") as caught:
        Lesson(written(tmp_path, TOP + block(txet="x")), lang="ja")
    assert caught.value._render_traceback_()[0] == "mine.toml に誤りが1件あります。"


def test_a_lesson_in_two_languages_falls_back_to_the_one_that_a_text_has(tmp_path):
    text = TOP + block(text={"en": "Salt", "ja": "塩"}) + block(text={"ja": "だけ"})
    for lang, first in (("en", "Salt"), ("ja", "塩")):
        student = student_of(tmp_path, text, lang)
        seen = [student.sees(f"text:one:{at}")["html"] for at in range(2)]
        assert seen == [f"<p>{first}</p>\n", "<p>だけ</p>\n"]


@pytest.mark.parametrize(
    ("typed", "then", "now"),
    [
        ("3", True, True),
        ("three", True, True),
        ("3つ", True, True),
        ("3.0", False, True),
        ("XCl3", False, False),
    ],
)
def test_lesson_6_opens_answers_that_were_marked_as_text(typed, then, now, tmp_path):
    source = source_of(6)
    check = source["part"][-1]["block"][0]
    assert "number: 3\n" in check["check"]
    check["check"] = check["check"].replace(
        "number: 3\n", "type: 3\ntype: three || 3つ\ntype: 3個\n"
    )
    before = Student(revised(6, source), FolderStore(tmp_path))
    before.send("closed:exit", "press", action="skip")
    assert answer(before, check["id"], 1, typed) is then
    after = Student(sources.outline(6), FolderStore(tmp_path))
    assert after.sees(check["id"])["progress"][1] is now
    assert typed in after.download()


@pytest.mark.parametrize("typed", ["3", "3 atoms", "3.0", "三", "3こ", "3個", "3つ", "three"])
def test_lesson_6_takes_three_however_it_is_written(typed):
    question = sources.outline(6).parts[-1].asks[0].questions[1]
    assert question.mark(typed).correct
    assert not question.mark("2").correct
