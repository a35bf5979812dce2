"""A whole activity that is no part of the package: add protons until the atom is the one asked."""

from fugo_edu import elements
from fugo_edu._base import Format
from fugo_edu._lessons import Row, Series
from fugo_edu._lessons.activities import Form, FormActivity
from tests.support.lesson import lesson_of


class Protons(FormActivity):
    def __init__(self, make):
        self.wanted, self.count = elements.get(make), 1
        self.series = Series("protons", Format("toy.protons", 1))

    @property
    def done(self):
        return self.count == self.wanted.number

    def form(self, lang):
        buttons = {} if self.done else {"add": "+"}
        return Form(text=elements.get(self.count).name(lang), buttons=buttons)

    def press(self, action, lang):
        self.count += 1

    def dump(self):
        return self.series.dump(count=self.count) if self.count > 1 else {}

    def restore(self, documents):
        self.count = self.series.read(documents, lambda saved: saved["count"]) or self.count

    def work(self, lang):
        return [Row(self.wanted.name(lang), elements.get(self.count).symbol, self.done)]


def lesson():
    return lesson_of(
        {"id": "toy", "show": "protons", "options": {"make": "Li"}},
        {"text": {"en": "Three protons make **lithium**."}},
    )
