import csv
import json
from datetime import datetime
from pathlib import Path

import pytest

from fugo_edu._base import InputError, StaleError
from fugo_edu._lessons import MemoryStore
from fugo_edu._lessons.activities import _drill
from tests.support.drill import Driller

SAMPLE = Path(__file__).with_name("v1_drill.json").read_bytes()


def store_of(*documents):
    store = MemoryStore()
    for number, data in enumerate(documents, 1):
        store.put(f"drill-{number}.json", data)
    return store


def test_version_1_opens_in_mid_round_with_its_schedule_and_best():
    student = Driller("symbols", "1-5", store_of(SAMPLE), now=datetime(2026, 4, 2, 10))
    question = student.sees["question"]
    assert (question["wrong"], question["solved"], question["size"]) == ("??", 1, 5)
    student.send("stop")
    rest = student.sees["rest"]
    assert rest["best"] == {"right": 4, "time": "12.0 s"}
    assert [cell["symbol"] for cell in student.cells("known")] == ["H", "He", "Li"]
    student.wait(days=1)
    assert (student.sees["rest"]["due"], student.sees["rest"]["toPractise"]) == (2, 4)
    student.send("choose", kind="names")
    assert student.sees["rest"]["due"] == 4


def test_opening_a_drill_writes_nothing():
    student = Driller()
    student.wait(days=1)
    assert student.store.keys("") == []


def test_the_next_student_begins_afresh_and_the_last_can_come_back():
    device = Driller("symbols", "H He")
    device.send("choose", kind="names")
    device.play(miss="H")
    first = device.sees
    device.send("student", number=None)
    device.send("student", number=None)  # a second tap
    rest = device.sees["rest"]
    assert (device.sees["kind"], rest["known"], rest["best"]) == ("names", 0, None)
    assert len(device.send("download")["text"].splitlines()) == 1

    device = Driller("symbols", "H He", device.store)
    assert device.sees["menus"]["student"] == 2
    device.send("student", number=1)
    assert device.sees["rest"] == first["rest"]
    device.send("student", number=None)
    assert device.sees["menus"]["students"] == [1, 2]


def test_a_tab_left_open_cannot_answer_for_the_next_student():
    device = Driller("symbols", "H")
    device.play()
    device.send("start", whole=True)
    left_open = Driller("symbols", "H", device.store)
    device.send("student", number=None)
    device.send("start", whole=True)
    with pytest.raises(StaleError):
        left_open.answer("H")
    assert not left_open.sees["hasWork"]


def test_two_drills_on_a_page_keep_their_own_rounds():
    symbols = Driller("symbols", "H He")
    names = Driller("names", "Li", symbols.store)
    symbols.send("start", whole=True)
    names.play()
    symbols.answer(symbols.asked.symbol)
    assert symbols.sees["question"]["solved"] == 1
    assert Driller("names", "Li", symbols.store).sees["rest"]["known"] == 1


def test_one_student_too_many_is_refused(monkeypatch):
    monkeypatch.setattr(_drill, "MOST_STUDENTS", 2)
    device = Driller("symbols", "1-5", store_of(SAMPLE, SAMPLE))
    with pytest.raises(InputError, match="The work of 2 students"):
        device.send("student", number=None)


def test_a_download_keeps_what_was_typed_as_text():
    student = Driller("symbols", "Na", lang="ja")
    student.send("start", whole=True)
    student.answer("=1+1")
    headings, row = csv.reader(student.send("download")["text"].lstrip("\ufeff").splitlines())
    assert (headings[0], row[0]) == ("生徒", "1")
    assert row[2:6] == ["ナトリウムの元素記号は？", "'=1+1", "0", "Na"]


@pytest.mark.parametrize(
    "data", [b"", SAMPLE[:99], SAMPLE.replace(b'"version": 1', b'"version": 2')]
)
def test_an_unreadable_file_is_named_and_kept_and_nobody_elses_work_is_shown(data):
    student = Driller("symbols", "1-5", store_of(SAMPLE, data))
    assert "drill-2.json" in student.sees["notice"]
    assert not student.sees["hasWork"]
    student.play()
    assert [student.store.get(f"drill-{n}.json") for n in (1, 2)] == [SAMPLE, data]
    assert Driller("symbols", "1-5", student.store).sees["rest"]["known"] == 5


def each_change(value):
    """Copies of a document, with one entry at a time replaced."""
    yield from [None, -1, 1e30, "", "9999-12-31", [], {}]
    if isinstance(value, dict):
        for name in value:
            yield from (value | {name: changed} for changed in each_change(value[name]))
    elif isinstance(value, list) and value:
        yield from ([changed, *value[1:]] for changed in each_change(value[0]))


def test_a_file_with_any_entry_damaged_still_leaves_a_drill_that_works():
    for document in each_change(json.loads(SAMPLE)):
        student = Driller("symbols", "1-5", store_of(json.dumps(document).encode()))
        if question := student.sees["question"]:
            student.send("stop" if question["wrong"] is None else "next")
        student.play()
        assert student.sees["rest"]["known"] == 5, document
