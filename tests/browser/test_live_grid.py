"""The grid of students by questions, and the answers behind it."""

from playwright.sync_api import expect

from tests.browser.teacher import Crowd, page_violations


def sums(count):
    """Questions whose answers are their own numbers."""
    return "\n".join(f"question: {n} + 0?\nnumber: {n}" for n in range(1, count + 1))


def gather(teacher, listed, here):
    teacher.ask("room_roster", students=[[n, f"Student {n}"] for n in range(1, listed + 1)])
    crowd = Crowd(teacher.page.context, teacher.link)
    crowd.join(*range(1, here + 1))
    teacher.page.bring_to_front()
    return crowd


def row(teacher, number):
    return teacher.root.locator("[data-row]").nth(number - 1)


def overflow(teacher, what):
    """How far the last of ``what`` passes the foot of the screen, and the page its side."""
    return teacher.root.locator(what).last.evaluate(
        """last => [last.getBoundingClientRect().bottom + scrollY - innerHeight,
            document.documentElement.scrollWidth - innerWidth].map(by => Math.max(by, 0))"""
    )


def test_a_class_of_40_is_seen_at_a_glance(teacher):
    teacher.page.set_viewport_size({"width": 1024, "height": 768})
    crowd = gather(teacher, 40, 39)
    teacher.send(sums(4))
    for number in range(1, 21):
        for index, response in enumerate(["1", "0", "3", "4"]):
            crowd.answer(number, response, index=index)
    for index in range(3):
        crowd.answer(21, "9", index=index)
    crowd.answer(22, "1")

    expect(row(teacher, 22)).to_have_attribute("data-cells", "r---")
    expect(row(teacher, 21)).to_contain_text("stuck")
    expect(row(teacher, 23)).to_contain_text("not started")
    expect(row(teacher, 40)).to_contain_text("absent")
    expect(teacher.root.locator("[data-count]")).to_have_text(
        ["17 not started", "1 stuck", "1 working", "20 finished", "1 absent"]
    )
    expect(teacher.root.locator("[data-action=failing]")).to_have_text(["Q2"])
    assert overflow(teacher, "[data-row]") == [0, 0]
    for scheme in ("dark", "light"):
        teacher.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert page_violations(teacher.page) == []

    row(teacher, 21).locator(".fg-answer").nth(2).click()
    pressed = teacher.root.locator("dialog .fg-given:has([data-pressed=true])")
    expect(pressed).to_contain_text("3 + 0?")
    expect(pressed.locator(".fg-given-words")).to_have_text("9")
    assert page_violations(teacher.page) == []
    teacher.press("mark-right", pressed)
    teacher.page.keyboard.press("Escape")
    expect(row(teacher, 21)).to_have_attribute("data-cells", "wwr-")
    expect(row(teacher, 21)).to_be_focused()
    teacher.press("failing")
    expect(teacher.root.locator(".fg-tally-prompt")).to_have_text("2 + 0?")


def test_100_questions_fit_a_projector_and_a_phone(teacher):
    crowd = gather(teacher, 40, 1)
    teacher.ask("room_ask", text=sums(100))
    crowd.answer(1, "100", index=99)
    expect(row(teacher, 1)).to_have_attribute("data-cells", "-" * 99 + "r")
    teacher.page.set_viewport_size({"width": 1024, "height": 768})
    assert overflow(teacher, "[data-row]") == [0, 0]
    teacher.page.set_viewport_size({"width": 390, "height": 844})
    assert overflow(teacher, ".fg-glance") == [0, 0]
    assert page_violations(teacher.page) == []


def test_written_answers_are_marked_with_one_press_each(teacher):
    crowd = gather(teacher, 3, 3)
    teacher.send(f"{sums(1)}\nquestion: Why is neon inert?\nwrite: Its outer shell is full.")
    crowd.answer(2, "<i>It is a gas", index=1)
    crowd.answer(3, "A full shell", index=1)
    expect(teacher.button("mark")).to_have_text("Mark 2 answers")
    teacher.press("mark")
    lines = teacher.root.locator(".fg-given")
    expect(lines).to_have_count(2)
    crowd.answer(1, "A latecomer's", index=1)
    expect(lines.locator(".fg-given-words")).to_have_text(
        ["<i>It is a gas", "A full shell", "A latecomer's"]
    )
    teacher.press("mark-wrong", lines.nth(0))
    teacher.press("mark-right", lines.nth(1))
    expect(teacher.button("mark")).to_have_text("Mark 1 answer")
    assert page_violations(teacher.page) == []
    teacher.press("view-grid")
    for number, cells in enumerate(["-u", "-w", "-r"], 1):
        expect(row(teacher, number)).to_have_attribute("data-cells", cells)


def test_a_prediction_is_closed_revealed_and_reopened(teacher):
    crowd = gather(teacher, 3, 3)
    teacher.send_beats()
    crowd.answer(1, "H He F Ne Cl Ar")
    crowd.answer(2, "Cl Ar K Ca")
    teacher.wait_for_answers(2)
    expect(teacher.root.locator("[data-symbol=Cl] > span")).to_have_text("2")
    expect(teacher.root.locator("[data-mark=stronger], .fg-given")).to_have_count(0)
    teacher.close_set()
    crowd.expect("1", "viewState.poll === null")
    teacher.press("reopen")
    crowd.expect("3", "viewState.poll?.isOpen")
    crowd.answer(3, "Cl")
    teacher.close_set()
    teacher.press("reveal")
    crowd.expect("1", "viewState.poll?.questions[0].result?.ok")
    expect(teacher.root.locator("[data-mark=stronger]")).to_have_count(6)
    expect(teacher.root.locator(".fg-given")).to_have_count(3)
    assert page_violations(teacher.page) == []


def test_an_earlier_set_is_opened_from_the_marks(teacher):
    crowd = gather(teacher, 2, 2)
    teacher.send(sums(2), "First")
    crowd.answer(1, "1")
    teacher.send_drill("names")
    teacher.close_set()
    teacher.tab("marks")
    teacher.root.locator('.fg-mark-sheet [data-poll="1"]').click()
    expect(row(teacher, 1)).to_have_attribute("data-cells", "r-")
    teacher.press("reopen")
    crowd.expect("2", "viewState.poll?.title === 'First'")
    crowd.answer(2, "5", index=1)
    expect(row(teacher, 2)).to_have_attribute("data-cells", "-w")


def test_a_drill_shows_what_was_right_only_at_a_later_try(teacher):
    crowd = gather(teacher, 1, 1)
    teacher.ask("room_ask", drill="symbols", among="Na")

    def drill(kind, **content):
        crowd.ask(1, "ping")  # by whose reply the latest view state has come
        crowd.ask(1, f"drill_{kind}", step=crowd.view_state(1)["poll"]["drill"]["step"], **content)

    drill("start", whole=True)
    drill("answer", response=None)
    expect(row(teacher, 1)).to_have_attribute("data-cells", "w")
    drill("next")
    drill("answer", response="Na")
    expect(row(teacher, 1)).to_have_attribute("data-cells", "m")
    expect(teacher.button("reveal")).to_have_count(0)
    row(teacher, 1).press("Enter")
    expect(teacher.root.locator("dialog .fg-given")).to_contain_text("Did not know")


def test_a_set_that_interrupted_a_game_stays_on_show_once_closed(teacher):
    crowd = gather(teacher, 2, 2)
    teacher.deal()
    teacher.send(sums(1))
    crowd.answer(1, "1")
    teacher.close_set()
    crowd.expect("1", "viewState.poll === null && viewState.game !== null")
    expect(row(teacher, 1)).to_have_attribute("data-cells", "r")
    teacher.tab("classes")
    teacher.confirm("reset")
    teacher.wait_for_students(0)
    teacher.tab("now")
    expect(teacher.button("play")).to_be_visible()
