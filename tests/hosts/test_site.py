"""The static site, under a sub-path of a plain HTTP server such as a school's own."""

import functools
import re
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from fugo_edu._lessons import sources
from tests.browser.moves import button, follow_hints_to_the_end, hand, move, my_turn_or_results
from tests.browser.studying import (
    TROUBLE,
    answer,
    expect_example_finished,
    work_through,
    work_through_example,
)
from tests.browser.test_drilling import type_symbol
from tests.support import lab
from tests.support.own_lesson import illustrated
from tests.support.workbook import workbook

# Not "localhost", to which browsers grant what they otherwise keep for HTTPS.
HOST = "school.test"
PLACE = "science/year 10"
CACHE = Path(__file__).parents[2] / "build/site-downloads"
STARTING_MS = 150_000


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def browser():
    only_ours = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lab, "QUIET_CHROMIUM", [*lab.QUIET_CHROMIUM, *only_ours])
        with lab.chromium() as running:
            yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    build = [sys.executable, "-m", "fugo_edu", "site", root / PLACE, "--cache", CACHE]
    own = tmp_path_factory.mktemp("own")
    # Its second sheet brings a warning, which is for the teacher alone.
    book = workbook(
        [["Question", "Answer"], ["Symbol of iron?", "Fe"]],
        lambda made: made.create_sheet("Notes").append(["x"]),
    )
    (own / "小テスト 1.xlsx").write_bytes(book)
    subprocess.run([*build, illustrated(own, "en"), own / "小テスト 1.xlsx"], check=True)
    handler = functools.partial(QuietHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/{PLACE.replace(' ', '%20')}/"
        server.shutdown()


@pytest.fixture
def page(browser, site):
    """On the front page. Afterwards, everything asked for must have been a file of the site."""
    context = browser.new_context(viewport={"width": 1366, "height": 768}, locale="en-GB")
    asked, missing = [], []
    context.on("request", lambda request: asked.append(request.url))
    context.on("response", lambda reply: reply.status >= 400 and missing.append(reply.url))
    opened = context.new_page()
    opened.goto(site)
    yield opened
    context.close()
    assert any(url.endswith(".wasm") for url in asked), "the kernel's requests were not seen"
    fetched = [url for url in asked if urlsplit(url).scheme not in ("blob", "data")]
    assert [url for url in fetched if not url.startswith(site)] == []
    assert missing == []


def started(page):
    page.wait_for_selector("#fg-site-bar")
    page.wait_for_selector("#fg-site-cover", state="detached", timeout=STARTING_MS)


def follow(page, name):
    page.get_by_role("link", name=name).click()
    started(page)


def expect_no_trouble(page):
    expect(page.locator(f"{TROUBLE}, #fg-site-bar strong:not(:empty)")).to_have_count(0)
    assert not re.search("Run All|pip install", page.locator("body").inner_text())


def test_a_deal_goes_on_after_a_reload_and_every_link_leads_somewhere(page, site):
    links = page.locator("a").evaluate_all("links => links.map(link => link.href)")
    files = {re.sub(r"notebooks/index.html\?path=([^&]*).*", r"files/\1", link) for link in links}
    texts = page.evaluate(
        "urls => Promise.all(urls.map(async url => (await fetch(url)).text()))", sorted(files)
    )
    assert sum("/lessons/" in url for url in files) == sum("/guides/" in url for url in files) == 14
    assert not any(re.search(r"classroom\.ipynb|start_here|lessons\.ipynb", t) for t in texts)
    assert any("Mozilla Public License" in text and "Plotly" in text for text in texts)

    follow(page, "Play now")
    table = page.locator(".fg").first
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
    left = hand(table)

    page.reload()
    started(page)
    assert my_turn_or_results(table)
    assert hand(table) == left
    page.get_by_role("heading", name="How do I play?").dblclick()
    page.keyboard.type("xdd")
    expect(page.get_by_role("heading", name="How do I play?")).to_be_visible()
    follow_hints_to_the_end(table)
    expect(table.locator("[data-title]")).to_have_count(5)
    expect_no_trouble(page)


def test_lesson_1_is_kept_while_lesson_7_draws_its_chart_in_another_tab(page, site):
    other = page.context.new_page()
    other.goto(f"{site}notebooks/index.html?path=lessons/en/7_strategy.ipynb")
    started(other)

    page.bring_to_front()
    lesson = sources.outline(1)
    page.get_by_role("link", name="日本語").click()
    follow(page, lesson.title.say("ja"))
    work_through(page, lesson, "ja")
    count = len(lesson.parts[-1].asks[0].questions)
    full_marks = re.compile(rf"{count}\D+{count}")
    expect(page.locator(".fg-quiz-summary")).to_contain_text(full_marks)

    other.bring_to_front()
    part = other.locator(".fg-part").nth(2)
    button(part, "skip").click()
    for question in sources.outline(7).parts[2].asks[0].questions:
        answer(part.locator(".fg-quiz").first, question, "en")
    button(part, "test").click()
    expect(other.locator(".fg-means figure:has(circle)")).to_have_count(2, timeout=90_000)
    expect_no_trouble(other)
    other.close()

    page.reload()
    started(page)
    expect(page.locator(".fg-quiz-summary")).to_contain_text(full_marks)
    expect_no_trouble(page)


def test_a_drill_is_kept_and_fsrs_schedules_it(page):
    follow(page, "Learn the symbols")
    drill = page.locator(".fg").first
    drill.locator("select").select_option("first_10")
    expect(drill.locator(".fg-drill-ring")).to_contain_text("0/10")
    button(drill, "start").click()
    for _ in range(10):
        type_symbol(drill)
    page.reload()
    started(page)
    expect(drill).to_contain_text("Come back in 2 days.")
    expect_no_trouble(page)


def test_a_teachers_own_lesson_is_kept_and_their_workbook_opens(page, site):
    follow(page, "From atoms to salt")
    work_through_example(page, "en")
    page.reload()
    started(page)
    expect_example_finished(page)

    page.goto(site)
    follow(page, "小テスト 1")
    page.get_by_role("textbox").fill("Fe")
    button(page, "check").click()
    expect(page.locator(".fg-verdict")).to_have_attribute("data-verdict", "true")
    expect_no_trouble(page)


def test_a_question_file_in_shift_jis_opens_in_the_browser(page):
    follow(page, "Build your own")
    code = """
from pathlib import Path
from fugo_edu import quiz
Path("q.txt").write_bytes("問題：鉄の元素記号は？\\n元素：Fe".encode("cp932"))
assert quiz.load("q.txt")[0].prompt() == "鉄の元素記号は？"
"""
    reply = page.evaluate(
        """async code => {
          const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session
          return (await kernel.requestExecute({ code }).done).content
        }""",
        code,
    )
    assert reply["status"] == "ok", reply


def test_a_plotly_chart_draws_in_a_notebook_with_code(page):
    follow(page, "Build your own")
    page.evaluate(
        """async code => {
          const { content, sessionContext } = jupyterapp.shell.currentWidget
          const cell = content.widgets.find(({ model }) => model.type === "code")
          cell.model.sharedModel.setSource(code)
          await cell.constructor.execute(cell, sessionContext)
        }""",
        "from fugo_edu import charts; charts.trend('weight')",
    )
    expect(page.locator(".js-plotly-plot:has(.point)")).to_have_count(1, timeout=90_000)
