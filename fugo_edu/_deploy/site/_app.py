"""Writes the page that runs every lesson and game, the files that it loads, and its offline copy.

Its address is the one that JupyterLite's notebook page had, so every released link leads to it.
"""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from ..._base import Json, html_page
from ..._i18n import LANGUAGES, Phrase, language_name, say, section
from ..._lessons import sources
from ..browser import ANSWERS, OWN_PAGES_FOLDER, SHOWN_PAGES
from ._compiling import compiled
from ._own import OwnPage
from ._python import Files, lock_file, package_files, wheel_files

PAGE = "notebooks/index.html"
_WEB = Path(__file__).parent / "web"
_STATIC = Path(__file__).parents[2] / "_static"
_BUILT = {"app": "site.js", "style": "site.css", "worker": "site_worker.js"}
_RUNTIME = {
    "loader": "pyodide.mjs",
    "runtime": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "stdlib": "python_stdlib.zip",
}
_FOR_EVERY_PAGE = ("mistune", "fsrs", "typing_extensions")
_FOR_OWN_FILES = ("chardet", "openpyxl", "et_xmlfile")
_FOR_OTHER_HOSTS = ("fugo_edu/_static/", "fugo_edu/classroom/", "fugo_edu/widgets/")
_BUILD_MARK = "{fugo_edu build}"


class Parts(NamedTuple):
    """What the pages load, before it is gzipped."""

    shared: dict[str, bytes]  # by their names in frontend/site/protocol.ts
    readers: bytes  # the packages that read a teacher's spreadsheets and legacy encodings


def make_parts(runtime: list[Path], wheels: list[Path], *, with_readers: bool) -> Parts:
    pyodide = runtime[0].parent

    def packages(name: str, files: Files) -> bytes:
        return _archive(_unzipped(compiled(name, files, pyodide)))

    shared = {name: (_STATIC / file).read_bytes() for name, file in _BUILT.items()}
    shared |= {name: (pyodide / file).read_bytes() for name, file in _RUNTIME.items()}
    shared["stdlib"] = compiled("stdlib", _unzipped(shared["stdlib"]), pyodide)
    shared["packages"] = packages("packages", [*our_files(), *_named(wheels, _FOR_EVERY_PAGE)])
    readers = packages("readers", _named(wheels, _FOR_OWN_FILES)) if with_readers else b""
    return Parts(shared, readers)


def our_files() -> Files:
    return [file for file in package_files() if not file[0].startswith(_FOR_OTHER_HOSTS)]


def write_app(site: Path, lang: str, parts: Parts, own: Sequence[OwnPage]) -> None:
    """The front page must have been written, since this stamps it with the build."""
    files = {name: _pack(site, name, content) for name, content in parts.shared.items()}
    own_pages = list(_own_pages(site, own, parts.readers))
    words = {
        code: section("site_page", code)
        | {"title": say("site.title", code), "language": language_name(code)}
        for code in LANGUAGES
    }
    pages = [*_our_pages(), *own_pages]
    told = {"lang": lang, "words": words, "files": files, "pages": pages, "lock": lock_file([])}
    (site / PAGE).write_text(_page(lang, told), "utf-8")
    kept = {
        "pages": ["index.html", PAGE],
        "packed": [file["path"] for file in files.values()],
        "ownPacked": [file["path"] for page in own_pages for file in page["archives"]],
    }
    build = _stamp(site, kept["pages"])
    script = f"// Build {build}\nconst KEPT = {json.dumps(kept)};\n{{{_built('site_offline.js')}}}"
    (site / "offline.js").write_text(script, "utf-8")


def common_head(top: str) -> str:
    """The icon, and a script that renews a stale page. ``top`` leads to the top of the site."""
    icon = (_WEB / "icon.svg").read_text("utf-8").strip().replace("#", "%23")
    script = (_WEB / "fresh.js").read_text("utf-8")
    return (
        # JupyterLite reads settings from this element of both pages, and fails without it.
        '<script id="jupyter-config-data" type="application/json">{}</script>'
        f'<link rel="icon" href="data:image/svg+xml,{escape(icon)}">'
        f'<script data-build="{_BUILD_MARK}" data-top="{top}">{script}</script>'
    )


def _stamp(site: Path, pages: Sequence[str]) -> str:
    """The pages name every other file by its content, so they alone tell two builds apart."""
    texts = {site / page: (site / page).read_text("utf-8") for page in pages}
    build = _digest("".join(texts.values()).encode())
    for path, text in texts.items():
        path.write_text(text.replace(_BUILD_MARK, build, 1), "utf-8")
    (site / "build.txt").write_text(build, "utf-8")
    return build


def _our_pages() -> Iterator[Json]:
    for lesson in map(sources.outline, sources.numbers()):
        paths = {lang: f"lessons/{lang}/{lesson.stem}.ipynb" for lang in LANGUAGES}
        yield _described({"lesson": lesson.number}, lesson.full_title(), paths)
    for name, page in SHOWN_PAGES.items():
        paths = dict.fromkeys(LANGUAGES, f"notebooks/{name}.ipynb")
        yield _described({"shown": name}, Phrase(f"site.{name}"), paths) | {"folder": page.folder}


def _own_pages(site: Path, pages: Sequence[OwnPage], readers: bytes) -> Iterator[Json]:
    """Only that page fetches its files, so its pictures slow no other."""
    shared = [_pack(site, "readers", readers)] if pages else []
    for page in pages:
        files = [(f"{OWN_PAGES_FOLDER}/{name}", data) for name, data in page.files.items()]
        wanted = {page.kind: page.path.name, "title": page.title.say(page.languages[0])}
        paths = {lang: page.notebook(lang) for lang in page.languages}
        archives = [*shared, _pack(site, "own", _archive(files))]
        yield _described(wanted, page.title, paths) | {"archives": archives}


def _described(wanted: Json, title: Phrase, paths: dict[str, str]) -> Json:
    titles = {lang: title.say(lang) for lang in paths}
    return {"open": wanted, "folder": ANSWERS, "paths": paths, "titles": titles, "archives": []}


def _named(wheels: list[Path], names: Sequence[str]) -> Files:
    return [file for w in wheels if w.name.split("-")[0] in names for file in wheel_files(w)]


def _unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return [(name, archive.read(name)) for name in archive.namelist()]


def _archive(files: Files) -> bytes:
    """As frontend/site/python.ts reads it. Python in a browser is slow to unpack a zip file."""
    listed = dict(files)
    sizes = json.dumps([(name, len(content)) for name, content in listed.items()])
    return b"".join([sizes.encode(), b"\n", *listed.values()])


def _pack(site: Path, name: str, content: bytes) -> Json:
    """Gzipped here, since many servers would not. Some would unpack a name that ends in .gz."""
    path, packed = f"app/{name}-{_digest(content)}.bin", gzip.compress(content, 6, mtime=0)
    (site / path).parent.mkdir(exist_ok=True)
    (site / path).write_bytes(packed)
    return {"path": path, "size": len(packed)}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _built(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")


def _page(lang: str, told: Json) -> str:
    data = json.dumps(told, ensure_ascii=False).replace("<", "\\u003c")
    icon = (_WEB / "icon.svg").read_text("utf-8").replace("<svg", '<svg aria-hidden="true"')
    body = f"""<div id="fg-site-cover" role="main">{icon}<h1 id="fg-site-title"></h1>
<p id="fg-site-status" role="status"><noscript>{escape(say("site.no_script", lang))}</noscript></p>
<progress id="fg-site-progress" value="0" aria-labelledby="fg-site-status"></progress>
<button id="fg-site-retry" type="button"></button><a id="fg-site-home"></a>
<p id="fg-site-detail"></p></div><div id="fg-site-app"></div>
<script id="fg-site" type="application/json">{data}</script>
<script type="module">{_built("site_start.js")}</script>"""
    head = f"{common_head('../')}<style>{_built('site_start.css')}</style>"
    return html_page(lang, escape(say("site.title", lang)), head, body)
