"""Taps, double-taps, types and presses keys at random, and says when the page looks wrong.

The seed fixes the choices. What is on screen also depends on timing, so a fault lists its steps.
"""

import random
import re
import time

from fugo_edu._i18n import LANGUAGES, say
from tests.support.lab import NOTEBOOK

KEYS = [
    *("Enter", "Enter", "Space", "Space", "Tab", "Shift+Tab", "Escape", "Home", "End"),
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "Backspace", "Delete"),
    *("x", "d d", "m", "a", "1"),  # JupyterLab's: cut, delete, to Markdown, insert, to heading
]
WORDS = ["Na", "fe", "鉄", "ｋ", "Li Na K", "8", "-1", "1e9", "", "  ", "<b>&amp;", "😀", "あ" * 90]
WORDS += ["1,Ann\n2,Bo\n3,Cy", "question: Which?\nright: K\nwrong: Ne", "question: ?\nelement: Fe"]
# The likeliest next steps are favoured, so that a run gets deep into a game or a lesson.
ONWARD = ["start", "hint", "play", "pass", "check", "next", "lock", "join", "deal", "lift"]
ONWARD += ["gridcell"]
RAW = re.compile(r"\b(undefined|NaN|Infinity|null)\b|\[object |\{\w+\}")
FAULTS = [
    re.compile(".*".join(map(re.escape, say(key, lang, **values).split("\0"))))
    for lang in LANGUAGES
    for key, values in [
        ("session.unexpected", {"error": "\0"}),
        ("session.malformed", {"name": "\0"}),
        ("session.read_only", {"name": "\0"}),
        ("room.unexpected", {}),
    ]
]

CONTROLS = """root => {
    const modal = document.querySelector("dialog:modal, .fg[data-full=true]");
    const wanted = "button, input:not([type=file]), select, textarea, summary, [role=gridcell],"
        + "[role=slider], [data-point], p, .fg-app";
    window.controls = [...(modal ?? root).querySelectorAll(wanted)].filter(e =>
        e.closest(".fg") && !e.closest("[inert], .fg-unseen") && e.checkVisibility());
    return controls.map(e => e.matches(":disabled") ? "disabled"
        : e.dataset.action?.replace(/-\\d+$/, "") ?? (e.matches("select, textarea, input")
            ? `${e.type}:${e.name}` : e.role ?? (e.classList[0] || e.localName)));
}"""
AIM = """([index, x, y]) => {
    const control = controls[index];
    control.scrollIntoView({block: "center", inline: "nearest", behavior: "instant"});
    addEventListener("pointerdown", e => window.isHit = !!e.target.closest(".fg"),
        {capture: true, once: true});
    const box = control.getBoundingClientRect();
    const point = [box.x + box.width * x, box.y + box.height * y];
    const hit = document.elementFromPoint(...point);
    // Lists and pickers that open outside the page cannot be driven.
    const isNative = hit?.closest("a, select, input[type=file], label:has([type=file])");
    return hit?.closest(".fg") && !isNative ? point : null;
}"""
LOOK = """root => {
    const widgets = root.matches(".fg") ? [root] : [...root.querySelectorAll(".fg")];
    const named = [...root.querySelectorAll(".fg [aria-label], .fg [title], .fg [aria-valuetext]")];
    const drawn = root.querySelector('.fg [style*="NaN"], .fg [cx*=NaN], .fg [cy*=NaN]');
    return {
        text: [...widgets.map(w => w.innerText), drawn?.outerHTML ?? "",
            ...named.flatMap(e => [e.ariaLabel, e.title, e.ariaValueText])].join("\\n"),
        isBlank: widgets.some(w => !w.textContent.trim()),
        isStuck: widgets.some(w => !w.querySelector(":is(button, [tabindex]):not(:disabled)")),
    };
}"""
CELLS = f"() => {NOTEBOOK}.model.toJSON().cells.map(cell => [cell.cell_type, cell.source])"
HAS_FOCUS = "() => !!document.activeElement?.closest('.fg, .fg-part')"
GRID_FAULT = """root => [...root.querySelectorAll(".fg-grid")].some(grid => {
    const stops = grid.querySelectorAll('[tabindex="0"]');
    const focused = grid.querySelector(":focus");
    return stops.length !== 1 || (focused && focused !== stops[0]);
}) && 'stray tab stop in a grid'"""


class Fault(AssertionError):
    pass


class Monkey:
    """``root`` holds the widgets. Controls whose kind is in ``spares`` are left alone."""

    patience = 15  # seconds

    def __init__(self, root, seed, spares=()):
        self.root, self.page, self.spares = root, root.page, spares
        self.random, self.steps, self.errors = random.Random(seed), [f"seed {seed}"], []
        self.page.on("pageerror", self._note)

    def _note(self, error):
        if "/static/lab/" not in (error.stack or "") or "blob:" in error.stack:
            self.errors.append(error.stack or error.message)

    def fail(self, what):
        raise Fault(f"{what}\n{self.steps[0]}, step {len(self.steps)}: {self.steps[1:][-12:]}")

    def eventually(self, find_fault):
        """Waits for ``find_fault`` to find nothing, since the page may be a message behind."""
        deadline = time.monotonic() + self.patience
        while fault := find_fault():
            if time.monotonic() > deadline:
                self.fail(fault)
            self.page.wait_for_timeout(50)

    def step(self):
        had_focus = self.page.evaluate(HAS_FOCUS)
        if had_focus and self.random.random() < 0.3:
            keeps_focus = self._press_keys()
        else:
            keeps_focus = self._use_a_control()
        if keeps_focus:
            self.eventually(lambda: not self.page.evaluate(HAS_FOCUS) and "lost focus")
        self.eventually(lambda: self.root.evaluate(GRID_FAULT))
        self.look()

    def look(self):
        seen = self.root.evaluate(LOOK)
        if self.errors:
            self.fail(f"page error: {self.errors[0]}")
        for line in seen["text"].splitlines():
            if RAW.search(line):
                self.fail(f"raw text: {line}")
            if any(fault.search(line) for fault in FAULTS):
                self.fail(f"Python error: {line}")
        if seen["isBlank"] or seen["isStuck"]:
            self.fail("blank widget" if seen["isBlank"] else "stuck widget")

    def _press_keys(self):
        keys = self.random.choice(KEYS)
        action = self.page.evaluate("document.activeElement.dataset.action")
        is_native = self.page.evaluate("document.activeElement.matches('a, select, [type=file]')")
        if keys in ("Enter", "Space") and (is_native or action in self.spares):
            return False
        self.steps.append(f"key {keys} on {action}")
        for key in keys.split():
            self.page.keyboard.press(key)
        return "Tab" not in keys

    def _use_a_control(self):
        pick, kinds = self.random, self.root.evaluate(CONTROLS)
        offered = sorted(set(kinds) - set(self.spares))
        if not offered:
            return False
        kind = pick.choices(offered, [6 if k in ONWARD else 1 for k in offered])[0]
        index = pick.choice([at for at, each in enumerate(kinds) if each == kind])
        if kind.startswith("select"):
            self.steps.append(f"choose {kind}")
            self.page.evaluate(
                """([index, share]) => {
                    const list = controls[index];
                    list.focus();
                    list.selectedIndex = Math.floor(share * list.length);
                    for (const type of ["input", "change"])
                        list.dispatchEvent(new Event(type, {bubbles: true}));
                }""",
                [index, pick.random()],
            )
            return True
        point = self.page.evaluate(AIM, [index, pick.uniform(0.2, 0.8), pick.uniform(0.2, 0.8)])
        if point is None:
            return False
        is_double = pick.random() < 0.15
        self.steps.append(f"{'double-tap' if is_double else 'tap'} {kind}")
        if is_double:
            double_tap(self.page, point, pick.choice([0, 120]))
        else:
            self.page.mouse.click(*point)
        if kind.startswith(("text", "number", "search")):
            self.steps.append(f"type {(words := pick.choice(WORDS))!r}")
            self.page.keyboard.press("Control+a")
            self.page.keyboard.insert_text(words)
        # A tap misses when the page scrolls, or when the one before has made the widget smaller.
        return not is_double and self.page.evaluate("window.isHit")


def double_tap(page, point, gap_ms):
    """Unlike ``dblclick``, this leaves time for the page to change between the taps."""
    page.mouse.click(*point)
    page.wait_for_timeout(gap_ms)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
