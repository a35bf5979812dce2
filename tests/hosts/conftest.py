"""Checks of other hosts than JupyterLab. scripts/check_hosts.py installs their tools."""

import pytest

from tests.support.lab import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running
