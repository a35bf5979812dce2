"""Normalises and checks text that people type."""

import unicodedata

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u2060\u00ad\ufe0e\ufe0f"))


def fold(text: str) -> str:
    """One form for every way of typing the same thing: width, case and kana."""
    narrow = unicodedata.normalize("NFKC", text.translate(_INVISIBLE))
    return narrow.casefold().translate(_KATAKANA_TO_HIRAGANA).strip()


def is_one_line(text: str) -> bool:
    """Unlike ``str.isprintable``, it allows the wide space of a Japanese name, and emoji."""
    return all(unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp") for letter in text)
