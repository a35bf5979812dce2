"""Links to the guides, from when they were in lessons/guides/."""

from contextlib import closing
from urllib.request import urlopen

from playwright.sync_api import expect

from fugo_edu._deploy import copy_missing
from tests.released.files import ARCHIVE
from tests.support.lab import Lab, jupyterlab


def test_a_released_link_opens_the_guide_in_jupyterlab(browser, tmp_path):
    with (
        jupyterlab(tmp_path, base_url="/user/a-b/", classroom=True) as server,
        closing(Lab(server, browser)) as lab,
    ):
        copy_missing(server.root)
        (lab.folder / "old.ipynb").write_bytes(ARCHIVE.read("notebooks/lessons.ipynb"))
        lab.open(name="old.ipynb").page.get_by_role("link", name="Guide").first.click()
        expect(lab.page.frame_locator("iframe").locator("h1")).to_contain_text("address")

        own = server.root / "lessons/guides/en/2_families.html"
        own.parent.mkdir(parents=True)
        own.write_text("Edited")
        for route in ("files", "lab/tree"):
            for name, folder in {"1_address": "for_teachers", "2_families": "guides"}.items():
                old = f"{server.url}/{route}/lessons/guides/en/{name}.html?token={server.token}"
                with urlopen(old) as reply:
                    assert f"/{folder}/en/{name}.html" in reply.url
