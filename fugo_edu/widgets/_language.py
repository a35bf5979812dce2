"""The page's language, which every widget that was given no ``lang=`` follows."""

from typing import Any

from .._i18n import Default, preferred_language

# Each with the language that it was last given here. If it has another, Python set that.
_followers: dict[Any, str] = {}


def follow(widget: Any) -> None:
    _followers[widget] = widget.lang


def stop_following(widget: Any) -> None:
    _followers.pop(widget, None)


def switch_page(lang: str, pressed: Any = None) -> None:
    """Switch every follower, as when the language button of the widget ``pressed`` is used."""
    if not Default.is_set:
        Default.lang = lang
    for widget, given in list(_followers.items()):
        if widget is pressed or widget.lang == given:
            _followers[widget] = widget.lang = lang


def follow_page(languages: object) -> None:
    """Take up what a browser says of itself, unless the notebook has called ``set_language``."""
    match languages:
        case {"chosen": str(chosen), "browser": str(browser)} if not Default.is_set:
            switch_page(preferred_language(chosen, browser))
