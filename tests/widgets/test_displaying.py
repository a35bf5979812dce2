"""What waits until after a widget's first paint still arrives."""

import ipywidgets
import pytest
from ipywidgets.embed import dependency_state

from fugo_edu.widgets import PeriodicTable, _fallback
from tests.support.page import Page


@pytest.fixture
def outputs(monkeypatch):
    shown = {}

    def publish(data, transient, update):
        assert update == (transient["display_id"] in shown)
        shown[transient["display_id"]] = data["text/html"]

    monkeypatch.setattr(_fallback, "publish_display_data", publish)
    return shown


def test_each_output_gets_the_picture_of_its_own_time(outputs):
    table = PeriodicTable("Zr")
    table._ipython_display_()
    table.field = "Fe"
    table._ipython_display_()
    assert list(outputs.values()) == ["", ""]
    page = Page(table)
    table._receive(table, {"type": "arrived"}, [])
    assert page.received == []
    table.field = "Cu"
    table._ipython_display_()
    for symbol, html in zip(("Zr", "Fe", "Cu"), outputs.values(), strict=True):
        assert f"elements beat {symbol}" in html


def test_a_layout_is_sent_when_it_is_first_used():
    table = PeriodicTable()
    page = Page(table)
    assert "layout" not in table.get_state()
    table.layout.width = "50%"
    [update] = page.received
    assert update["state"] == {"layout": f"IPY_MODEL_{table.layout.model_id}"}
    assert table.layout.model_id in dependency_state(table)


@pytest.mark.parametrize("layout", [{"width": "9em"}, ipywidgets.Layout(width="9em")])
def test_a_given_layout_is_sent(layout):
    given, assigned = PeriodicTable(layout=layout), PeriodicTable()
    page = Page(assigned)
    assigned.layout = layout
    assert given.get_state()["layout"] == f"IPY_MODEL_{given.layout.model_id}"
    assert page.received[-1]["state"] == {"layout": f"IPY_MODEL_{assigned.layout.model_id}"}
    assert given.layout.width == assigned.layout.width == "9em"
