"""A teacher's own files on the site. tests/hosts/test_site.py opens them in a browser."""

import gzip
import json

import pytest

from fugo_edu.__main__ import main
from fugo_edu._deploy.site import _app, _own, _pages
from tests.support.own_lesson import PNG, TOP, block, illustrated, written

QUESTION = "question: Q?\nnumber: 1\n"


def test_a_page_takes_its_file_and_pictures_and_nothing_beside_them(tmp_path):
    (tmp_path / "marks.csv").write_text("private")
    (tmp_path / "a.png").write_bytes(PNG)
    paths = (
        illustrated(tmp_path, "ja"),
        written(tmp_path, QUESTION + "image: a.png | A", "小 テスト.txt"),
    )
    pages, site = _own.read_own_pages(paths), tmp_path / "site"
    held = []
    site.mkdir()
    for page in _app._own_pages(site, pages, b""):
        archive = gzip.decompress((site / page["archives"][-1]["path"]).read_bytes())
        held.append([name for name, _ in json.loads(archive.partition(b"\n")[0])])
    assert held == [["own/mine.toml", "own/図/two ions.svg"], ["own/小 テスト.txt", "own/a.png"]]
    assert "own/ja/lesson-example.ipynb" in _pages._front("en", pages, True)


def test_a_title_stays_text_and_no_files_make_no_section(tmp_path):
    pages = _own.read_own_pages([written(tmp_path, TOP.replace("Salt", "<i>Salt"))])
    assert "&lt;i&gt;Salt" in _pages._front("en", pages, True)
    assert "From your teacher" not in _pages._front("en", [], True)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.toml": TOP, "b.toml": TOP}, "same id"),
        ({"a b.txt": QUESTION, "A-b.txt": QUESTION}, "same address"),
        ({"a.toml": TOP + block(txet="x")}, "a.toml has 1 mistake"),
        ({"a.txt": QUESTION + "nmber: 2"}, "a.txt:\nLine 3"),
    ],
)
def test_a_mistake_stops_the_build_before_it_begins(files, said, tmp_path, capsys):
    for name, text in files.items():
        written(tmp_path, text, name)
    assert main(["site", "site", *files, "--lang", "en"]) == 1
    assert said in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
