"""A student at a drill, who knows only what the page is sent, with a clock that tests can move."""

from datetime import datetime, timedelta

from fugo_edu import elements
from fugo_edu._lessons import ActivityBlock, MemoryStore
from fugo_edu._lessons.activities import SharedDrill
from tests.support.lesson import as_sent

FIRST_DAY = datetime(2026, 4, 1, 9)


def asked_in(view_state):
    card = view_state["question"]["card"]
    return elements.get(next(card[part] for part in ("number", "symbol", "name") if part in card))


def right_answer(view_state, lang="en"):
    element = asked_in(view_state)
    others = {"names": element.name(lang), "numbers": str(element.number)}
    return others.get(view_state["kind"], element.symbol)


class Driller:
    def __init__(self, kind="symbols", among="1-20", store=None, lang="en", now=FIRST_DAY):
        self.store, self.lang, self.now = store or MemoryStore(), lang, now
        self.block = ActivityBlock("drill", SharedDrill(kind, among), self.store, "drill-")

    @property
    def sees(self):
        return as_sent(self.block.view(self.lang)["viewState"])

    @property
    def asked(self):
        return asked_in(self.sees)

    def cells(self, state):
        return [cell for cell in self.sees["table"]["cells"] if cell["state"] == state]

    def send(self, action, **content):
        message = {"type": f"drill_{action}", "step": self.sees["step"], **content}
        return self.block.handle(as_sent(message), self.lang, self.now)

    def wait(self, **time):
        self.now += timedelta(**time)
        self.send("today")

    def answer(self, response, seconds=2):
        self.now += timedelta(seconds=seconds)
        self.send("answer", response=response)

    def play(self, miss="", whole=True, seconds=2):
        """Finish a round, missing these symbols once each. Returns all that was asked."""
        self.send("start", whole=whole)
        asked = []
        while self.sees["question"]:
            symbol = self.asked.symbol
            if symbol in miss.split() and symbol not in asked:
                self.answer(None, seconds)
                self.send("next")
            else:
                self.answer(right_answer(self.sees, self.lang), seconds)
            asked.append(symbol)
        return asked
