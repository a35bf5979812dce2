import pytest

from fugo_edu._base import set_language

collect_ignore = ["hosts"]  # slow, and need tools of their own: see scripts/check_hosts.py


@pytest.fixture(autouse=True)
def _fresh_start(tmp_path, monkeypatch):
    """Each test speaks English and saves its games into a folder of its own."""
    monkeypatch.chdir(tmp_path)
    yield
    set_language("en")
