"""Records docs/images/supernova.gif from a real game in JupyterLab."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from tests.browser.moves import IMPORTS, button, card
from tests.support.lab import Lab, chromium, jupyterlab

TARGET = Path(__file__).parents[2] / "docs/images/supernova.gif"
HANDS = ["Li Na K Rb Be Ti Zn", "Fe Si O Br Ar", "Cu B P Cl Xe", "Mn Sn N Se Ne"]
CELL = f"{IMPORTS}GameTable(genso.Game.from_hands({HANDS}), pace=10, save_dir=None)"
BURST_MS, FRAME_MS, WIDTH = 2400, 120, 720
# A screenshot takes longer than a frame, so the page's timers and animations are moved by hand.
HOLD_TIMERS = """() => {
    const later = setTimeout;
    window.setTimeout = (run, ms, ...rest) => ms >= 2000 ? 0 : later(run, ms, ...rest);
}"""
SEEK = """ms => {
    window.held ??= document.getAnimations();
    for (const animation of held) { animation.pause(); animation.currentTime = ms }
}"""


def main():
    frames, durations = [], []
    with TemporaryDirectory() as home, jupyterlab(Path(home)) as server, chromium() as browser:
        lab = Lab(server, browser).open(CELL)
        widget = lab.run()

        def keep(ms):
            picture = Image.open(io.BytesIO(lab.page.screenshot(clip=widget.bounding_box())))
            size = (WIDTH, picture.height * WIDTH // picture.width)
            small = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS)
            frames.append(small.quantize(128, dither=Image.Dither.NONE))
            durations.append(ms)

        widget.evaluate("widget => widget.scrollIntoView()")
        keep(1000)
        for symbol in HANDS[0].split()[:4]:
            card(widget, symbol).click()
            expect(button(widget, "play")).to_be_enabled()
            lab.page.wait_for_timeout(400)
            keep(450)
        lab.page.evaluate(HOLD_TIMERS)
        button(widget, "play").click()
        lab.page.wait_for_function(f"() => document.querySelector('.fg-burst') && !({SEEK})(0)")
        for ms in range(FRAME_MS, BURST_MS + 1, FRAME_MS):
            lab.page.evaluate(SEEK, ms)
            keep(2500 if ms == BURST_MS else FRAME_MS)
    frames[0].save(TARGET, save_all=True, append_images=frames[1:], duration=durations, loop=0)


if __name__ == "__main__":
    main()
