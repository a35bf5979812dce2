"""Teaches lesson 1, with its deal, through nothing but what is on screen."""

import re

from playwright.sync_api import expect

from fugo_edu._lessons import sources
from tests.browser.moves import button, cell, expect_field, follow_hints_to_the_end
from tests.browser.students import PHONE, Learner
from tests.browser.studying import TROUBLE, work_through

LESSON = sources.outline(1)
STARTING = 90_000  # milliseconds for a kernel to start on a busy machine


def run_all_cells(page):
    """From the menu, once, as soon as the cells show: the kernel may still be starting."""
    expect(page.locator(".jp-Notebook:visible .jp-CodeCell").first).to_be_attached(timeout=STARTING)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    expect(page.locator(".fg").first).to_be_attached(timeout=STARTING)


def expect_live_start(page, lang):
    table = page.locator(".fg").first
    cell(table, "Fe").click(timeout=STARTING)
    expect_field(table, "Fe")
    expect(page.locator(f'.fg[lang="{lang}"]')).to_have_count(2)
    expect(page.locator(".jp-InputArea-editor:visible")).to_have_count(0)


def play_a_deal(table):
    button(table, "menu").click()
    table.locator('[data-action^="pace-"]').last.click()
    button(table, "close-menu").click()
    follow_hints_to_the_end(table)


def teach_in_a_room(browser, teacher):
    """From the teacher's page to a guest's phone, which has no Jupyter session."""
    teacher.start_lesson(f"ours-{LESSON.number}")
    guest = Learner(browser, teacher.link, **PHONE, reduced_motion="reduce").join("Argon")
    guest.finish_lesson()
    guest.close()


def game_in(page):
    return page.locator(".fg:has([data-revision])")


def teach(page, lang):
    expect(page.locator(".fg-part")).to_have_count(len(LESSON.parts), timeout=STARTING)
    work_through(page, LESSON, lang)
    play_a_deal(game_in(page))
    expect_finished(page)


def expect_finished(page):
    count = len(LESSON.parts[-1].asks[0].questions)
    full_marks = re.compile(rf"{count}\D+{count}")
    expect(page.locator(".fg-quiz-summary")).to_contain_text(full_marks, timeout=STARTING)
    expect(page.locator(".fg-results")).to_be_attached()
    expect(page.locator(TROUBLE)).to_have_count(0)
