import re

import pytest
from playwright.sync_api import expect

from fugo_edu._i18n import LANGUAGES
from fugo_edu._lessons import sources
from tests.browser.studying import LESSONS, TROUBLE, start, work_through

WORKED_THROUGH = {"en": 3, "ja": 1}
# The other lessons are answered in the kernel, which is quicker and still draws every block.
ANSWER_ALL = """
for box in lesson._boxes.values():
    for sheet in box.sheets.values():
        for index, q in enumerate(sheet.questions):
            count = {"choice": 1, "order": len(q.options())}.get(q.kind)
            sheet.answer(index, " ".join(map(str, range(1, count + 1))) if count else q.answer())
lesson._refresh()
"""


@pytest.mark.parametrize("number", sources.numbers())
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_block_of_a_lesson_draws(lab, number, lang):
    lesson, page = sources.outline(number), lab.page
    start(lab, lesson, lang)
    expect(page.locator('[data-action="skip"]')).to_have_count(len(lesson.parts) - 1)
    expect(page.locator(".fg-bar-steps")).to_be_in_viewport()
    if WORKED_THROUGH[lang] == number:
        work_through(page, lesson, lang)
        count = len(lesson.parts[-1].asks[0].questions)
        expect(page.locator(".fg-quiz-summary")).to_contain_text(re.compile(rf"{count}\D+{count}"))
        assert lab.python("lesson.done")
        assert lab.violations() == []
    else:
        lab.python(after=ANSWER_ALL)
    blocks = page.locator(".fg-part > *")
    expect(blocks).to_have_count(sum(len(part.blocks) for part in lesson.parts))
    expect(blocks.filter(has_not=page.locator(".fg-app, .jp-RenderedMarkdown > *"))).to_have_count(
        0
    )
    if number == 7:
        page.locator('[data-action="test"]').last.click()
        expect(page.locator(".fg-part .js-plotly-plot")).to_have_count(2)
    expect(page.locator(TROUBLE)).to_have_count(0)
    assert "**" not in page.locator(".jp-Notebook").inner_text()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_guide_is_one_page(browser, paper):
    page = browser.new_page()
    counts = {}
    for path in LESSONS.glob("guides/*/*.html"):
        page.set_content(path.read_text("utf-8"))
        assert "**" not in page.inner_text("main")
        counts[path] = page.pdf(format=paper).count(b"/MediaBox")
    page.close()
    assert len(counts) == len(LANGUAGES) * len(sources.numbers())
    assert [path for path, count in counts.items() if count != 1] == []
