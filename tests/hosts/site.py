"""Builds the static site, serves it under a sub-path, and visits it as a student."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.moves import button, hand, move, my_turn_or_results
from tests.browser.studying import TROUBLE, answer
from tests.support import lab

ROOT = Path(__file__).parents[2]
# Not "localhost", to which browsers grant what they otherwise keep for HTTPS.
PLAIN, SECURE = "school.test", "127.0.0.1"
PLACE = "science/year 10"
STARTING_MS = 150_000


def build(root, *words, source=ROOT):
    cache = ["--cache", ROOT / "build/site-downloads"]
    command = [sys.executable, "-m", "fugo_edu", "site", root / PLACE, *words, *cache]
    subprocess.run(command, cwd=source, env=os.environ | {"PYTHONPATH": str(source)}, check=True)


def address(server, host=PLAIN):
    return f"http://{host}:{server.server_port}/{quote(PLACE)}/"


@contextmanager
def chromium():
    """It can reach nothing but loopback."""
    rules = f"MAP {PLAIN} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE {SECURE}"
    only_ours = [f"--host-resolver-rules={rules}", "--no-proxy-server"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lab, "QUIET_CHROMIUM", [*lab.QUIET_CHROMIUM, *only_ours])
        with lab.chromium() as running:
            yield running


def device(browser, **options):
    usual = {"viewport": lab.VIEWPORT, "locale": "en-GB", "reduced_motion": "reduce"}
    return browser.new_context(**usual | options)


def started(page):
    """On any release, and in a notebook that shows code."""
    page.wait_for_selector("#fg-site-bar, .fg-site-bar, [data-failed]", timeout=STARTING_MS)
    expect(page.locator("[data-failed]")).to_have_count(0)
    page.wait_for_selector("#fg-site-cover", state="hidden", timeout=STARTING_MS)
    return page


def visit(page, site, path):
    page.goto(f"{site}notebooks/index.html?path={path}", wait_until="commit")
    return started(page)


def follow(page, name):
    page.get_by_role("link", name=name).click()
    started(page)


def reload(page):
    page.reload()
    started(page)


def block(page, name):
    return page.locator(f'[data-block="{name}"]')


def expect_no_trouble(page):
    warnings = ".fg-site-unsaved:not(:empty), #fg-site-bar strong:not(:empty)"
    expect(page.locator(f"{TROUBLE}, {warnings}")).to_have_count(0)


def answer_all(quiz, ask, lang):
    for question in ask.questions:
        answer(quiz, question, lang)
        if question is not ask.questions[-1] or ask.purpose == "exit":
            button(quiz, "next").click()


def start_and_play_a_card(table):
    """Returns the hand that is left."""
    table.get_by_label("Deck").select_option("first_20")
    table.get_by_label("Deal number").fill("1")
    table.get_by_text("Instant").click()
    button(table, "start").click()
    assert my_turn_or_results(table)
    dealt = hand(table)
    while hand(table) == dealt:
        usable = table.locator('[data-card][data-unusable="false"]').count()
        if usable:
            button(table, "hint").click()
        move(table, "play" if usable else "pass")
        assert my_turn_or_results(table)
    return hand(table)


def hand_in(where, file):
    """From the last form in ``where``. Returns the name that the file was offered under."""
    form = where.locator(".fg-hand-in").last
    for name, typed in {"class": "2B", "number": "7", "name": "ネオン"}.items():
        form.locator(f"[name=work-{name}]").fill(typed)
    with form.page.expect_download() as saving:
        button(form, "save-work").click()
    saving.value.save_as(file)
    return saving.value.suggested_filename


def stored(page):
    """Every file of the student's work, as text."""
    return page.evaluate(
        """async place => {
          const done = request => new Promise(end => request.onsuccess = () => end(request.result))
          const database = await done(indexedDB.open(`fugo_edu work /${place}/`))
          const files = database.transaction("files").objectStore("files")
          const [paths, all] = await Promise.all([files.getAllKeys(), files.getAll()].map(done))
          database.close()
          const text = at => new TextDecoder().decode(all[at].content)
          return Object.fromEntries(paths.map((path, at) => [path, text(at)]))
        }""",
        quote(PLACE),
    )
