import pytest

from tests.browser.teacher import standalone
from tests.support.lab import Lab, chromium, jupyterlab


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def tab(server, browser):
    opened = Lab(server, browser)
    yield opened
    opened.close()


@pytest.fixture
def lab(tab):
    tab.page.emulate_media(reduced_motion="reduce")  # with no GPU, animations are slow to paint
    yield tab
    tab.clear()
    errors, tab.errors = tab.errors, []
    assert errors == []


@pytest.fixture
def teacher(browser, tmp_path):
    """The teacher's page of a server of its own, with one empty class."""
    errors = []
    with standalone(browser, tmp_path) as (opened, _):
        opened.page.context.on("weberror", lambda error: errors.append(error.error))
        yield opened
    assert errors == []
