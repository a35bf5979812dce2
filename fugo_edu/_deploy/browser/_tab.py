"""``Tab``: one open page of the site, between the browser's messages and the lessons' core."""

import json
import traceback
from datetime import datetime

from ..._base import InputError, Json, StaleError, language
from ..._i18n import say
from ._pages import open_page
from ._store import BrowserStore


class Tab:
    """Everything goes in and out as JSON text. frontend/site/protocol.ts has the shapes."""

    def __init__(self, opening: str) -> None:
        given = json.loads(opening)
        self._lang = language(given["lang"])
        self._store = BrowserStore(is_kept=given["isKept"])
        self._store.fill(given["files"])
        self._page = open_page(given["page"], self._store)
        self._sent: dict[str, Json] = {}

    def step(self, request: str) -> str:
        """Take in the storage's ``files`` and a ``message``, if given, and say what has changed."""
        given = json.loads(request)
        if "files" in given:
            self._store.fill(given["files"])
            self._page.catch_up()
        answer = self._answer(given["message"]) if "message" in given else None
        frame = {"lang": self._lang, "blocks": self._changed_blocks(), "answer": answer}
        return json.dumps({"frame": frame, "changes": self._store.take_changes()})

    def _answer(self, message: Json) -> Json:
        try:
            answer: Json = {"reply": self._handle(message)}
        except InputError as error:
            answer = {
                "error": error._phrase.say(self._lang),
                "stale": isinstance(error, StaleError),
            }
        except Exception as error:  # a fault of ours, which must not end the student's lesson
            traceback.print_exception(error)
            cause = f"{type(error).__name__}: {error}"[:300]
            answer = {"error": say("session.unexpected", self._lang, error=cause), "stale": False}
        return {"id": message.get("id"), **answer}

    def _handle(self, message: Json) -> Json:
        match message:
            # An activity's own language button switches the whole page.
            case {"type": "set" | "settings", "changes": {"lang": lang, **others}} if not others:
                self._lang = language(lang)
                return {}
        return self._page.handle(message, self._lang, datetime.now())

    def _changed_blocks(self) -> list[Json]:
        """Every block's id, with those of its fields that the page does not have yet."""
        before, self._sent = self._sent, {b["id"]: b for b in self._page.view(self._lang)}
        return [
            {"id": name} | {k: v for k, v in block.items() if before.get(name, {}).get(k) != v}
            for name, block in self._sent.items()
        ]
