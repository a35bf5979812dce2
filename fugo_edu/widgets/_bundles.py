"""The built front end, packed as ``frontend/entries/loader.tsx`` reads it."""

import gzip
import json
import zlib
from functools import cache
from pathlib import Path

from .._base import Json

_STATIC = Path(__file__).parent.parent / "_static"


def _built(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")


@cache
def loader() -> str:
    return _built("loader.js")


@cache
def packed(bundle: str) -> Json:
    source = json.dumps({"script": _built(f"{bundle}.js"), "style": _built(f"{bundle}.css")})
    data = gzip.compress(source.encode(), compresslevel=6, mtime=0)
    return {"id": f"{bundle}-{zlib.crc32(data):x}", "gzip": data}
