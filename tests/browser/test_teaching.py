"""The teacher's page and the projector, on their own and in a notebook."""

import json

from playwright.sync_api import expect

from tests.browser.fitting import SCREENS, misfits
from tests.browser.teacher import Crowd, Teacher, class_server, page_violations
from tests.support.lab import Lab, jupyterlab

NAMES = ["Li", "Na", "K", "Rb", "Cs", "<b>Fr"]


def test_a_teacher_runs_a_lesson(browser, tmp_path):
    with class_server(tmp_path) as link, browser.new_context() as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        teacher = Teacher.open(context, link)
        assert "#" not in teacher.page.url
        teacher.page.reload()
        expect(teacher.root.locator("[data-banner=notice]")).to_contain_text(
            "only on this computer"
        )
        crowd = Crowd(context, teacher.link)
        crowd.join(*NAMES)
        projector = teacher.open_projector()
        expect(projector.get_by_role("status")).to_have_text("6 joined")
        assert "#" not in projector.url
        assert page_violations(projector) == []

        choose_options(teacher)
        run_games(teacher, crowd, projector)
        ask_questions(teacher, crowd, projector)
        keep_records(teacher, crowd)
        expect(projector.get_by_role("alert")).to_contain_text("deleted")
        assert list(tmp_path.glob("room-*")) == errors == []


def choose_options(teacher):
    teacher.tab("game")
    teacher.press("game-zhengfen")
    teacher.field("target").fill("many")
    teacher.field("target").press("Enter")
    expect(teacher.root.locator("[data-banner=problem]")).to_contain_text("many")
    expect(teacher.field("target")).not_to_have_value("many")
    for action in ("game-genso", "size-4", "marks-off"):
        teacher.press(action)
        expect(teacher.button(action)).to_have_attribute("aria-pressed", "true")
    teacher.field("timer").select_option("120")
    assert page_violations(teacher.page) == []


def run_games(teacher, crowd, projector):
    teacher.tab("class")
    teacher.move("Li", 1)
    teacher.move("Na", 2)
    teacher.deal()  # which keeps those two apart, and seats the rest
    expect(teacher.root.locator("[data-table] [data-student]")).to_have_count(6)
    crowd.expect("Li", "viewState.table === 1 && viewState.game.snapshot.seats.length === 4")
    crowd.expect("Na", "viewState.table === 2 && viewState.game.settings.marks === 'off'")
    teacher.press("pause")
    crowd.expect("K", "viewState.paused")
    teacher.press("project", teacher.table(2))
    expect(projector.locator(".fg-seats")).to_contain_text("Na")
    expect(projector.locator("[data-card]")).to_have_count(0)
    for screen in ("large projector", "small projector"):
        projector.set_viewport_size(SCREENS[screen])
        assert misfits(projector.locator(".fg")) == [], screen
    assert page_violations(teacher.page) == []
    teacher.press("pause")

    teacher.student("<b>Fr").click()
    teacher.field("student-name").fill("Fr")
    teacher.press("rename")
    teacher.student("Fr").click()
    teacher.confirm("remove")
    teacher.wait_for_students(5)
    teacher.student("Cs").click()
    teacher.confirm("release")
    expect(teacher.student("Cs")).to_contain_text("may rejoin")
    teacher.field("lock").click()
    crowd.expect("Cs", "viewState.join?.locked")

    teacher.confirm("stop-table")
    expect(teacher.table(1)).to_have_attribute("data-state", "over")
    expect(teacher.table(2)).to_have_attribute("data-state", "playing")
    teacher.confirm("stop")
    expect(teacher.table(2)).to_have_attribute("data-state", "over")
    teacher.press("deal-table", teacher.table(2))
    expect(teacher.table(2)).to_contain_text("Deal 2")
    teacher.confirm("end")
    crowd.expect("Na", "viewState.game === null")


def ask_questions(teacher, crowd, projector):
    teacher.tab("questions")
    teacher.press("ask-beats")
    teacher.wait_for_answers(0)
    crowd.answer("Li", "H He F Ne Cl Ar")
    crowd.answer("Na", "Cl Ar K Ca")
    teacher.press("project")
    for page in (teacher.page, projector):
        expect(page.locator("[data-symbol=Cl] > span")).to_have_text("2")
        expect(page.locator("[data-mark=stronger]")).to_have_count(0)
    teacher.press("reveal")
    expect(projector.locator("[data-mark=stronger] > b")).to_have_text(
        ["H", "He", "F", "Ne", "Cl", "Ar"]
    )
    expect(teacher.root.locator("[data-bars=misconceptions] b")).to_have_text(["1"])
    assert page_violations(teacher.page) == page_violations(projector) == []
    teacher.press("close-poll")
    teacher.send_exit_check(1)
    crowd.expect("K", "viewState.poll?.title.includes('Exit check')")
    teacher.press("close-poll")
    for language in ("ナトリウム", "sodium"):  # the example is valid in both
        teacher.press("language")
        expect(teacher.root.locator("[name=part]")).to_contain_text(
            "Exit check" if language == "sodium" else "確認"
        )
        teacher.press("ask-own")
        expect(teacher.root.locator(".fg-tally-prompt")).to_contain_text(language)
        teacher.press("close-poll")
    teacher.field("questions").fill("Is <b>Ar</b> a gas?\tyes")
    teacher.press("ask-own")
    expect(teacher.root.locator(".fg-import-notes")).to_contain_text("Question 1 (row 1): HTML")
    teacher.press("ask-own")
    expect(teacher.root.locator(".fg-tally-prompt")).to_contain_text("Is <b>Ar</b> a gas?")
    teacher.press("close-poll")


def keep_records(teacher, crowd):
    teacher.tab("records")
    picker = teacher.root.locator("[type=file]")
    picker.set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"a" * 500_000})
    expect(teacher.root.locator("[data-banner=list]")).to_contain_text("100 kB")
    saved = "番号,氏名\r\n1,水素\r\n2,酸素\r\n".encode("cp932")
    picker.set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": saved})
    expect(teacher.root.locator(".fg-roster li")).to_have_text(["1 水素", "2 酸素"])
    teacher.field("roster").fill("7\tNeon")
    teacher.press("use-list")
    expect(teacher.root.locator(".fg-roster li")).to_have_text(["7 Neon"])

    teacher.press("reset")
    assert page_violations(teacher.page) == []
    results = teacher.download()
    assert results.startswith(b"\xef\xbb\xbf")
    assert b"Cl Ar K Ca" in results
    teacher.press("confirm")
    crowd.expect("Li", "viewState.join !== null")
    assert teacher.download("download-last") == results
    teacher.confirm("delete")


def test_the_widget_says_how_to_enable_rooms(lab):
    widget = lab.open("from fugo_edu.widgets import Classroom\nClassroom()").run()
    expect(widget.locator("code")).to_have_text(
        "jupyter server extension enable fugo_edu.classroom"
    )
    assert lab.violations() == []


def test_a_room_in_a_notebook_does_not_need_the_kernel(browser, tmp_path):
    with jupyterlab(tmp_path, base_url="/user/t/", classroom=True) as server:
        lab = Lab(server, browser)
        teacher = Teacher(lab.open("from fugo_edu.widgets import Classroom\nClassroom('2B')").run())
        link = teacher.link
        assert link.startswith(f"{server.url}/class/")
        expect(teacher.root.locator("[data-banner=notice]")).to_contain_text("fugo-edu class")
        with browser.new_context() as guests:
            crowd = Crowd(guests, link)
            crowd.join("Rubidium")
            lab.restart_kernel()
            teacher.deal()
            crowd.expect("Rubidium", "viewState.game !== null")
            assert lab.violations() == []
        lab.reload()
        assert Teacher(lab.run()).link == link

        [stored] = server.root.glob("fugo_edu_rooms/room-*.json")
        notebook = (lab.folder / "lesson.ipynb").read_text("utf-8")
        assert "widget-view" in notebook
        for secret in (json.loads(stored.read_bytes())["teacher_key"], "Rubidium"):
            assert secret not in notebook
        lab.close()
        assert lab.errors == []
