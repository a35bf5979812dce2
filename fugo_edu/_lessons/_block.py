"""``ActivityBlock``: saves an activity after each message, and draws it as a block of a page."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from .._base import Json, language
from .._i18n import Phrase
from ._activity import Activity
from ._store import Saver, Store


class ActivityBlock:
    """An activity with its saver and its latest view.

    Messages name it by ``id``. Its documents are kept in ``store`` under ``prefix``.
    """

    def __init__(self, block_id: str, activity: Activity, store: Store, prefix: str) -> None:
        self.id, self.activity = block_id, activity
        self.saver = Saver(activity, store, prefix)
        self.saver.load()
        self._switched: dict[str, str] = {}  # from the page's language to this block's own
        self._views: dict[str, Json] = {}  # by language, until the next change

    def handle(self, message: Json, lang: str, now: datetime) -> Json:
        changes = message.get("changes") if message.get("type") in ("set", "settings") else None
        if isinstance(changes, dict) and changes.keys() == {"lang"}:  # its own language button
            self._switched[lang] = language(changes["lang"])
            return {}
        with self.changing():
            return self.activity.handle(message, self._switched.get(lang, lang), now)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Change the activity inside this, and it is brought up to date first and saved after."""
        self.load()
        self._views = {}
        if self.saver.notice:
            self.saver.save()
        yield
        self.saver.save()

    def load(self) -> None:
        if self.saver.load():
            self._views = {}

    def view(self, lang: str) -> Json:
        lang = self._switched.get(lang, lang)
        if lang not in self._views:
            self._views[lang] = block_view(self.id, self.activity, lang, self.saver.notice)
        return self._views[lang]


def block_view(block_id: str, activity: Activity, lang: str, notice: Phrase | None = None) -> Json:
    """What ``<LessonView>`` needs to draw an activity. A ``notice`` replaces the activity's own."""
    return {
        "id": block_id,
        "component": activity.component,
        "staticData": activity.static_data(lang),
        "viewState": activity.view(lang) | ({"notice": notice.say(lang)} if notice else {}),
    }
