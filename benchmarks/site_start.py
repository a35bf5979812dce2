"""Measures a first visit to a lesson on built sites: bytes, requests, and the browser's CPU time.

    python benchmarks/site_start.py my_site earlier_site

Each visit has a new browser, and ends when the first question shows. The sites take turns.
"""

import argparse
import statistics
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.support.lab import chromium
from tests.support.web_server import serving

LESSON = "notebooks/index.html?path=lessons/en/1_address.ipynb"
PATIENCE_MS = 300_000
# Playwright's own waiting looks only twice a second.
ANNOUNCE = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".fg-quiz-prompt")) return
  observer.disconnect()
  requestAnimationFrame(() => setTimeout(() => console.log("first question")))
}).observe(document, { childList: true, subtree: true })"""


class Visit(NamedTuple):
    megabytes: float
    requests: int
    cpu_seconds: float
    seconds: float


def browser_cpu() -> float:
    """Of every process that this one has started, but Playwright's own."""
    total = 0.0
    own = psutil.Process().children()
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += 0 if process in own else sum(process.cpu_times()[:4])
    return total


def visit(site: Path) -> Visit:
    with serving(site) as server, chromium() as browser:
        # With no graphics card, a loading screen's animation would count for seconds.
        page = browser.new_page(reduced_motion="reduce")
        page.add_init_script(ANNOUNCE)
        page.wait_for_timeout(2000)  # for the browser to finish starting
        cpu, began = browser_cpu(), time.perf_counter()
        with page.expect_console_message(lambda m: m.text == "first question", timeout=PATIENCE_MS):
            page.goto(f"http://127.0.0.1:{server.server_port}/{LESSON}", wait_until="commit")
        cpu, seconds = browser_cpu() - cpu, time.perf_counter() - began
        page.wait_for_timeout(3000)  # so that what is stored for offline use counts too
        return Visit(server.bytes_sent / 1e6, len(server.answered), cpu, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="+", type=Path, help="folders that fugo-edu site built")
    parser.add_argument("--visits", type=int, default=5)
    options = parser.parse_args()
    rounds = [[visit(site) for site in options.sites] for _ in range(options.visits)]
    print("| Site | MB | Requests | CPU seconds | Seconds |\n|---|---|---|---|---|")
    for site, visits in zip(options.sites, zip(*rounds, strict=True), strict=True):
        size, requests, cpu, seconds = map(statistics.median, zip(*visits, strict=True))
        spread = (
            f"{min(v.cpu_seconds for v in visits):.2f}–{max(v.cpu_seconds for v in visits):.2f}"
        )
        print(f"| {site} | {size:.1f} | {requests:.0f} | {cpu:.2f} ({spread}) | {seconds:.1f} |")


if __name__ == "__main__":
    main()
