"""The teacher's page, on its own and in a notebook: its home, and sending a starter."""

from playwright.sync_api import expect

from tests.browser.teacher import Crowd, Teacher, page_violations
from tests.support.lab import Lab, jupyterlab


def test_a_starter_takes_three_presses(teacher):
    first = teacher.link
    teacher.new_class("2B")
    crowd = Crowd(teacher.page.context, teacher.link)
    crowd.join("Li")
    teacher.page.bring_to_front()
    teacher.switch("My class")
    expect(
        teacher.root.get_by_role("heading", name="What shall this class do now?")
    ).to_be_visible()
    expect(teacher.root.locator("[data-banner=notice]")).to_contain_text("only on this computer")
    assert teacher.link == first

    teacher.root.get_by_role("button", name="2B").click()
    teacher.expect_class("2B")
    teacher.press("pick-drill-symbols")
    assert page_violations(teacher.page) == []
    teacher.press("ask-drill")
    crowd.expect("Li", "viewState.poll?.drill.kind === 'symbols'")
    expect(teacher.root.locator(".fg-live-head b")).to_have_count(20)


def test_the_next_class_gets_the_same_options(teacher):
    teacher.pick("topic-shells")
    teacher.field("count").select_option("3")
    teacher.send_picked("topic")
    teacher.new_class("2B")
    crowd = Crowd(teacher.page.context, teacher.link)
    crowd.join("Li")
    teacher.page.bring_to_front()
    teacher.send_topic("trends")
    crowd.expect("Li", "viewState.poll?.questions.length === 3")


def test_a_new_set_says_that_it_closes_the_open_one(teacher):
    crowd = Crowd(teacher.page.context, teacher.link)
    crowd.join("Li")
    teacher.page.bring_to_front()
    teacher.send_beats()
    teacher.page.reload()
    expect(teacher.button("close-poll")).to_be_visible()
    teacher.pick("lesson")
    expect(teacher.root.locator(".fg-last-set")).to_contain_text("Still open")
    expect(teacher.button("ask-lesson")).to_have_text("Close the open set and send")
    teacher.press("language")
    expect(teacher.field("part")).to_contain_text("確認")
    assert teacher.send_exit_check(1) == 2
    crowd.expect("Li", "viewState.poll?.title.includes('Exit check')")


def test_a_set_left_open_at_the_last_lesson_does_not_hide_the_home(teacher):
    teacher.send_beats()
    tomorrow = teacher.page.evaluate("Date.now() / 1000") + 86400
    teacher.page.clock.set_system_time(tomorrow)
    teacher.page.reload()
    expect(teacher.root.locator(".fg-last-set[data-open=true]")).to_be_visible()
    teacher.press("see-answers")
    expect(teacher.button("close-poll")).to_be_visible()


def test_the_widget_says_how_to_enable_rooms(lab):
    widget = lab.open("from fugo_edu.widgets import Classroom\nClassroom()").run()
    expect(widget.locator("code")).to_have_text(
        "jupyter server extension enable fugo_edu.classroom"
    )
    assert lab.violations() == []


def test_classes_in_a_notebook_do_not_need_the_kernel(browser, tmp_path):
    with jupyterlab(tmp_path, base_url="/user/t/", classroom=True) as server:
        lab = Lab(server, browser)
        lab.open("from fugo_edu.widgets import Classroom\nClassroom('2B')")
        with lab.page.expect_response("**/fugo_edu/room") as opened:
            teacher = Teacher(lab.run())
        key, link, address = opened.value.json()["key"], teacher.link, lab.page.url
        assert link.startswith(f"{server.url}/class/")
        expect(teacher.root.locator("[data-banner=notice]")).to_contain_text("fugo-edu class")
        with browser.new_context() as guests:
            crowd = Crowd(guests, link)
            crowd.join("Rubidium")
            lab.restart_kernel()
            teacher.new_class("3C")
            assert teacher.link != link
            assert lab.page.url == address
            expect(teacher.root).to_be_focused()
            assert lab.violations() == []
            teacher.switch("2B")
            teacher.deal()
            crowd.expect("Rubidium", "viewState.game !== null")
            assert lab.violations() == []
            teacher.send_topic("position")
            assert lab.violations() == []
        lab.reload()
        assert Teacher(lab.run()).link == link

        notebook = (lab.folder / "lesson.ipynb").read_text("utf-8")
        assert "widget-view" in notebook
        assert "Rubidium" not in notebook
        assert key not in notebook + lab.page.evaluate("JSON.stringify(localStorage)")
        lab.close()
        assert lab.errors == []
