"""Takes the pictures in docs/images from real JupyterLab; with --all, a full set for review."""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.moves import IMPORTS, button
from tests.browser.test_drilling import type_symbol
from tests.support.lab import Lab, chromium, jupyterlab

ROOT = Path(__file__).parents[2]
FIRST_ANSWER = f"""{IMPORTS}
def first_answer(rules, seats, size):
    '''A game where seat 0 can answer a play of this size, and has played no card yet.'''
    for seed in range(10_000):
        game = rules.Game(seats, seed=seed)
        while game.turn != 0:
            game.play(bots.easy(game.view(game.turn)))
        view = game.view(0)
        if game.field and len(game.field.cards) == size and len(view.history) == seats - 1:
            if len(view.legal_moves()) > 2 and any(card.is_wild for card in view.hand):
                return GameTable(game, save_dir=None)
"""
TABLES = {
    "genso": "genso, 4, 1",
    "genso-7": "genso, 7, 2",
    "zheng-fen": "zhengfen, 4, 2",
    "zheng-fen-6": "zhengfen, 6, 1",
}
DOCS = [("genso", "en", ""), ("zheng-fen", "en", ""), ("zheng-fen", "ja", ".ja")]


def prepare(lab, widget, lang):
    lab.python(after=f"for table in tables: table.lang = {lang!r}")
    expect(widget).to_have_attribute("lang", lang)
    if not widget.locator('[data-card][aria-pressed="true"]').count():
        widget.locator('[data-card][data-unusable="false"]').first.click()
    lab.page.wait_for_timeout(500)
    widget.evaluate("widget => widget.scrollIntoView()")


def drill_pictures(lab):
    for lang, suffix in [("en", ""), ("ja", ".ja")]:
        code = f"{IMPORTS}Drill(save_dir=None, lang={lang!r})"
        drill = lab.open(code, name=f"drill-{lang}.ipynb").run()
        button(drill, "start").click()
        for _ in range(12):
            type_symbol(drill)
        drill.screenshot(path=ROOT / f"docs/images/drill{suffix}.png")
        lab.clear()


def main():
    cells = [f"tables.append(first_answer({how})); tables[-1]" for how in TABLES.values()]
    cells[0] = f"{FIRST_ANSWER}tables = []\n{cells[0]}"
    with TemporaryDirectory() as home, jupyterlab(Path(home)) as server, chromium() as browser:
        lab = Lab(server, browser, reduced_motion="reduce").open(*cells)
        widgets = {name: lab.run(index) for index, name in enumerate(TABLES)}
        for widget in widgets.values():
            button(widget, "hint").click()
        if "--all" not in sys.argv:
            for name, lang, suffix in DOCS:
                prepare(lab, widgets[name], lang)
                widgets[name].screenshot(path=ROOT / f"docs/images/{name}{suffix}.png")
            lab.clear()
            drill_pictures(lab)
            return
        for width, height in [(1366, 768), (1024, 768), (390, 844)]:
            if width == 390:
                lab.command("application:toggle-left-area")
            lab.page.set_viewport_size({"width": width, "height": height})
            for theme in ("Dark", "Light"):
                lab.theme(theme)
                for lang, name in product(("en", "ja"), TABLES):
                    prepare(lab, widgets[name], lang)
                    path = ROOT / f"screenshots/{name}-{width}-{theme}-{lang}.png"
                    lab.page.screenshot(path=path)


if __name__ == "__main__":
    main()
