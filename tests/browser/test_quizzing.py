from playwright.sync_api import expect

from tests.support.pictures import SVG
from tests.support.questions import CHEMISTRY, ONE_OF_EACH_KIND

CELL = 'from fugo_edu.widgets import Quiz\nq = Quiz("questions.txt")\nq'


def press(widget, *actions):
    for action in actions:
        widget.locator(f'[data-action="{action}"]').click()


def test_each_kind_of_answer_reaches_python_and_outlives_a_reload_and_a_restart(lab):
    (lab.folder / "questions.txt").write_text(ONE_OF_EACH_KIND)
    quiz = lab.open(CELL).run()
    verdict = quiz.locator(".fg-verdict")

    for symbol in ("Ti", "Nb", "Y", "Y", "Fe", "Hf"):  # Y is taken back, and Fe is not on offer
        quiz.locator(f'[data-symbol="{symbol}"]').click()
    assert lab.violations() == []
    press(quiz, "check")
    expect(quiz.locator("[data-found] dd")).to_have_text(["Nb Hf", "V", "Ti"])
    expect(verdict).to_contain_text("Ti does not beat Zr")
    expect(quiz.locator(".fg-quiz-reason")).to_have_text("Tap a marked element to see why.")
    quiz.locator('[data-symbol="Ti"]').click()
    expect(quiz.locator(".fg-quiz-reason")).to_contain_text("Ti does not beat Zr")
    assert lab.violations() == []

    press(quiz, "next")
    quiz.get_by_role("button", name="Ne", exact=True).click()
    press(quiz, "check")
    expect(verdict).to_contain_text("Look down a column")
    assert lab.violations() == []

    press(quiz, "next")
    for symbol in ("Li", "Na", "K"):
        expect(quiz.locator('[data-action="check"]')).to_be_disabled()
        quiz.get_by_role("button", name=symbol, exact=True).click()
    press(quiz, "check")
    expect(verdict).to_have_attribute("data-verdict", "true")

    lab.reload()
    expect(verdict).to_have_attribute("data-verdict", "true")
    lab.restart_kernel()
    quiz = lab.run()

    # Were either Enter taken for an answer, the quiz would keep copper.
    box = quiz.get_by_role("textbox")
    box.fill("どう")
    for converting in ({"isComposing": True}, {"keyCode": 229}):
        box.dispatch_event("keydown", {"key": "Enter", **converting})
    box.fill("てち")
    box.press("Enter")
    expect(quiz.locator('[data-banner="problem"]')).to_contain_text("is not an element")
    box.fill("鉄")
    box.press("Enter")
    expect(verdict).to_have_attribute("data-verdict", "true")
    assert lab.python("[q.done, [a.correct for a in q.answers]]") == [
        True,
        [False, False, True, True],
    ]

    lab.page.keyboard.press("Enter")  # focus has moved to Next
    expect(quiz).to_contain_text("2 of 4 right")
    assert lab.violations() == []
    with lab.page.expect_download() as download:
        press(quiz, "download")
    saved = download.value.path().read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert "鉄".encode() in saved
    press(quiz, "again", "confirm")
    expect(quiz.locator('[data-kind="tap"][data-answered="false"]')).to_be_visible()


def test_chemistry_is_typed_chosen_and_written(lab):
    (lab.folder / "questions.txt").write_text(CHEMISTRY, "utf-8")
    (lab.folder / "atom.svg").write_bytes(SVG)
    quiz = lab.open(CELL).run()
    verdict, box = quiz.locator(".fg-verdict"), quiz.get_by_role("textbox")

    def check(said):
        assert lab.violations() == []
        press(quiz, "check")
        expect(verdict).to_contain_text(said)
        assert lab.violations() == []
        press(quiz, "next")

    box.fill("CO")
    expect(quiz.locator("[data-symbol]")).to_have_count(0)
    check("Capitals count")

    box.fill("SO")
    for key in ("₄", "²⁻"):  # hidden where there is a mouse
        quiz.locator(f'[data-key="{key}"]').dispatch_event("click")
    expect(quiz.locator(".fg-formula-read")).to_contain_text("SO₄²⁻ Atoms: 1 S, 4 O. Charge: 2−.")
    check("Right!")

    picture = quiz.get_by_alt_text("Two electrons inside")
    expect(picture).to_have_js_property("naturalWidth", 200)
    box.fill("3 electrons")
    check("Right!")

    for text in ("NaCl", "Fe", "H₂O", "Fe"):
        quiz.get_by_role("button", name=text, exact=True).click()
    check("Right!")

    box.fill("It is full.")
    check("Compare it with the model answer")

    for symbol in ("K", "Ca"):  # the choice moves
        quiz.locator(f'[data-symbol="{symbol}"]').click()
    check("Right!")
    expect(quiz).to_contain_text("4 of 5 right · 1 written answer")
