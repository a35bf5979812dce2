"""Looking after classes from the teacher's page, and coming back to them by a bookmark."""

from playwright.sync_api import expect

from tests.browser.teacher import Crowd, Teacher, page_violations, standalone

LIST = [[1, "Aki"], [2, "Ren"]]


def stored(teacher):
    return teacher.page.evaluate("JSON.stringify(localStorage)")


def key_of(teacher):
    return teacher.page.evaluate("history.state.key")


def answer_a_set(teacher):
    teacher.ask("room_roster", students=LIST)
    crowd = Crowd(teacher.page.context, teacher.link)
    crowd.join(1)
    teacher.ask("room_ask", text="question: Cobalt?\nsymbol: Co")
    crowd.answer(1, "Co")
    teacher.page.bring_to_front()
    return crowd


def test_a_class_is_made_renamed_archived_and_restored(teacher):
    teacher.new_class("2B")
    answer_a_set(teacher)
    link = teacher.link
    teacher.tab("classes")
    teacher.field("rename-class").fill("x" * 200)
    teacher.press("rename-class")
    expect(teacher.root.locator("[data-banner=problem]")).to_be_visible()
    expect(teacher.field("rename-class")).to_have_value("x" * 200)
    teacher.field("rename-class").fill("<b>2C")
    teacher.field("rename-class").press("Enter")
    teacher.expect_class("<b>2C")
    expect(teacher.page).to_have_title("<b>2C · fugo_edu")

    teacher.confirm("archive")
    expect(teacher.root.locator("details .fg-class-card")).to_contain_text("2 students")
    assert page_violations(teacher.page) == []
    expect(teacher.button("tab-now")).to_have_count(0)
    teacher.tab("marks")
    assert b"Aki" in teacher.download()
    teacher.press("restore")
    teacher.tab("now")
    assert teacher.link == link


def test_reset_archives_the_class_and_keeps_its_link(teacher):
    crowd, link = answer_a_set(teacher), teacher.link
    teacher.tab("classes")
    teacher.confirm("reset")
    crowd.expect("1", "viewState.join !== null")
    teacher.wait_for_students(0)
    assert teacher.link == link
    teacher.press("archived")
    teacher.press("switch", teacher.root.locator("details"))
    expect(teacher.root.locator("[data-banner=archived]")).to_be_visible()
    expect(teacher.root.locator(".fg-mark-sheet")).to_contain_text("Aki")


def test_a_downloaded_class_opens_on_another_host(browser, teacher, tmp_path_factory):
    teacher.new_class("2B")
    answer_a_set(teacher)
    teacher.tab("classes")
    saved = teacher.download("download-class")
    with standalone(browser, tmp_path_factory.mktemp("other")) as (other, _):
        other.tab("classes")
        other.choose_file("open-class", ("notes.txt", "text/plain", b"not a class"))
        expect(other.root.locator("[data-banner=problem]")).to_be_visible()
        other.choose_file("open-class", ("2B.fugoclass", "application/octet-stream", saved))
        other.expect_class("2B")
        other.tab("marks")
        expect(other.root.locator(".fg-mark-sheet")).to_contain_text("Aki")


def test_deleting_goes_on_to_another_class_and_forgets_the_key(teacher):
    teacher.new_class("2B")
    answer_a_set(teacher)
    key, bookmark = key_of(teacher), teacher.page.url
    assert key in stored(teacher)
    teacher.tab("classes")
    teacher.press("delete")
    expect(teacher.root.locator("dialog[open]")).to_contain_text("students (2)")
    assert page_violations(teacher.page) == []
    teacher.press("confirm")
    teacher.expect_class("My class")
    assert key not in stored(teacher)

    later = Teacher.open(teacher.page.context, bookmark)
    expect(later.root.locator("[data-banner=notice]").first).to_contain_text("no longer knows")
    later.confirm("delete")
    later.expect_class("New class")
    later.tab("classes")
    expect(later.root.locator(".fg-class-card")).to_have_count(1)


def test_a_bookmark_works_until_the_computer_is_said_to_be_shared(browser, teacher):
    teacher.new_class("2B")
    key, bookmark, context = key_of(teacher), teacher.page.url, teacher.page.context
    assert key not in bookmark
    with browser.new_context() as elsewhere:
        page = elsewhere.new_page()
        page.goto(bookmark)
        expect(page.locator("[data-dismissed=true]")).to_be_visible()

    # A mistyped link is refused, and does not spoil the key that is kept.
    page = context.new_page()
    page.goto(f"{bookmark}#wrong")
    expect(page.locator("[data-dismissed=true]")).to_be_visible()
    assert "wrong" not in page.evaluate("JSON.stringify(localStorage)")
    page.close()
    teacher.page.close()
    teacher = Teacher.open(context, bookmark)
    teacher.expect_class("2B")

    teacher.field("remember").uncheck()
    teacher.switch("My class")
    teacher.page.reload()
    teacher.switch("2B")
    assert key not in stored(teacher)
    page = context.new_page()
    page.goto(bookmark)
    expect(page.locator("[data-dismissed=true]")).to_be_visible()


def test_a_kept_key_that_is_refused_is_forgotten(teacher):
    key, page = key_of(teacher), teacher.page.context.new_page()
    teacher.page.evaluate(
        """key => { for (const [name, text] of Object.entries(localStorage))
            localStorage[name] = text.replace(key, "outdated") }""",
        key,
    )
    assert "outdated" in stored(teacher)
    page.goto(teacher.page.url)
    expect(page.locator("[data-dismissed=true]")).to_be_visible()
    assert "outdated" not in page.evaluate("JSON.stringify(localStorage)")


def asks_before_leaving(teacher):
    leave = "() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    painted = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))"
    teacher.page.evaluate(painted)
    return teacher.page.evaluate(leave)


def test_on_binder_the_teacher_is_reminded_of_every_class(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "127.0.0.1")
    with standalone(browser, tmp_path) as (teacher, _):
        reminder = teacher.root.locator("[data-banner=binder]")
        expect(reminder).to_contain_text("open the file")
        assert not asks_before_leaving(teacher)
        teacher.ask("room_roster", students=LIST)
        expect(reminder).to_contain_text("Download this class")
        assert asks_before_leaving(teacher)
        assert page_violations(teacher.page) == []

        teacher.new_class("2B")
        expect(reminder).to_contain_text("“My class” has changes")
        assert asks_before_leaving(teacher)
        teacher.press("open-unsaved")
        teacher.download("download-class")
        expect(reminder).to_have_count(0)
        assert not asks_before_leaving(teacher)


def test_a_file_that_was_left_alone_is_reported(browser, tmp_path):
    (tmp_path / "class-broken.sqlite").write_text("not a class")
    with standalone(browser, tmp_path) as (teacher, _):
        expect(teacher.button("tab-classes")).to_have_attribute("data-notices", "1")
        teacher.tab("classes")
        expect(teacher.root.locator("[data-banner=folder]")).to_contain_text("class-broken.sqlite")
