"""A student works on a site that 62ef177 built, and the teacher then builds today's over it."""

import subprocess
import zipfile

from playwright.sync_api import expect

from fugo_edu._lessons import sources
from tests.browser.moves import button, hand, my_turn_or_results
from tests.hosts.site import (
    PLACE,
    ROOT,
    address,
    block,
    build,
    chromium,
    device,
    expect_no_trouble,
    start_and_play_a_card,
    stored,
    visit,
)
from tests.support.web_server import serving

LESSON_3, LESSON_6 = "lessons/{}/3_strength.ipynb", "lessons/{}/6_mendeleev.ipynb"
GAME, CODE = "notebooks/play_genso_fugo.ipynb&lang=en", "notebooks/write_your_own_bot.ipynb"
NOTEBOOK = "jupyterapp.shell.currentWidget"
FIRST_CELL = f"{NOTEBOOK}.content.widgets[0].model.sharedModel"


def released_source(folder):
    archive = folder / "62ef177.zip"
    subprocess.run(["git", "archive", "62ef177", f"--output={archive}"], cwd=ROOT, check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder / "released")
    return folder / "released"


def choose_first_options(quiz):
    """Whatever that release asked. Returns what it said of the last answer."""
    expect(quiz).to_be_visible()
    for at in range(quiz.locator("[data-action^=question-]").count() or 1):
        if at:
            button(quiz, "next").click()
            expect(quiz.locator(".fg-verdict")).to_have_count(0)
        quiz.locator("[data-option]").first.click()
        button(quiz, "check").click()
        expect(quiz.locator(".fg-verdict")).to_be_visible()
    return quiz.locator(".fg-verdict").inner_text()


def work_on_the_released_site(page, site):
    seen = {}
    part = visit(page, site, LESSON_3.format("ja")).locator(".fg-part").first
    expect(part.get_by_role("slider").first).to_be_visible(timeout=90_000)
    for column in part.get_by_role("slider").all():
        column.click()
    button(part, "lock").click()
    seen["verdict"] = choose_first_options(part.locator(".fg-quiz").first)
    seen["sketch"] = sketched(part)

    part = visit(page, site, LESSON_6.format("en")).locator(".fg-part").nth(2)
    button(part, "skip").click(timeout=90_000)
    choose_first_options(part.locator(".fg-quiz").first)
    part.locator("select").first.select_option(index=1)
    seen["menu"] = part.locator("select").first.input_value()
    button(part, "test").click()
    expect(part.locator(".fg-quiz")).to_have_count(2)

    seen["hand"] = start_and_play_a_card(visit(page, site, GAME).locator(".fg").first)

    visit(page, site, CODE).evaluate(f"{FIRST_CELL}.setSource('My own bot')")
    page.wait_for_function(f"() => !{NOTEBOOK}.model.dirty")
    page.evaluate(f"{NOTEBOOK}.context.save()")
    return seen


def sketched(where):
    return where.get_by_role("slider").evaluate_all("all => all.map(one => one.ariaValueNow)")


def test_links_and_work_outlast_the_upgrade(tmp_path):
    www, folder = tmp_path / "www", tmp_path / "www" / PLACE
    build(www, source=released_source(tmp_path))
    (folder / "CNAME").write_text("the teacher's own")
    with serving(www) as server, chromium() as browser:
        site, page = address(server), device(browser).new_page()
        page.goto(site)
        links = page.locator("a").evaluate_all("links => links.map(link => link.href)")
        seen = work_on_the_released_site(page, site)
        before = stored(page)

        build(www)
        assert (folder / "CNAME").read_text() == "the teacher's own"
        server.reset()
        for link in {link for link in links if "path=" not in link}:
            assert page.goto(link).ok, link
        page.goto(site)
        assert set(links) <= set(page.locator("a").evaluate_all("all => all.map(a => a.href)"))

        visit(page, site, LESSON_3.format("ja"))
        expect(block(page, "across-1").locator(".fg-verdict")).to_have_text(
            seen["verdict"], use_inner_text=True
        )
        button(page, "page-language").click()
        expect(page.locator("h1:visible")).to_contain_text(sources.outline(3).title.say("en"))
        assert sketched(block(page, "across-0")) == seen["sketch"]

        designer = block(visit(page, site, LESSON_6.format("ja")), "design-2")
        expect(designer.locator("select").first).to_have_value(seen["menu"])
        expect(block(page, "design-3")).to_be_visible()
        expect_no_trouble(page)

        table = visit(page, site, GAME).locator(".fg").first
        assert my_turn_or_results(table)
        assert hand(table) == seen["hand"]
        assert not any("/build/" in path for path, _ in server.answered), "JupyterLite was loaded"
        assert stored(page) == before

        assert visit(page, site, CODE).evaluate(f"{FIRST_CELL}.getSource()") == "My own bot"
        assert {path for path, status in server.answered if status == 404} <= {"/favicon.ico"}
