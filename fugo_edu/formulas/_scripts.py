"""Turns one species, typed flat or with ^ and _, into subscripts and superscripts.

Nothing here knows the elements, so it also serves for X₂ and Mⁿ⁺.
"""

import re
import unicodedata

HIGH_DIGITS, LOW_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
STATE = re.compile(r" ?\((?:s|l|g|aq|固|液|気)\)$")

_HIGH = dict(zip("0123456789+-()mnxyIV", f"{HIGH_DIGITS}⁺⁻⁽⁾ᵐⁿˣʸᴵⱽ", strict=True))
_LOW = dict(zip("0123456789+-()mnxslg", f"{LOW_DIGITS}₊₋₍₎ₘₙₓₛₗg", strict=True))
_SCRIPTS = frozenset([*_HIGH.values(), *_LOW.values()])
# What word processors and Japanese keyboards give for -, the hydrate's dot and [ ].
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("−–—‐‑‒―", "-") | dict.fromkeys("・•∙⋅*", "·") | {"「": "[", "」": "]"}
) | {ord("。"): ".", ord("⁄"): "/", ord("ˆ"): "^"}
_LONG_VOWEL = re.compile(r"(?<![ぁ-ヺ])ー")
_RAISED = re.compile(
    r"\^(?:\{([^{}]*)\}|\(([0-9+-]+)\)|(\+\+\+?$|---?$|[+-][0-9]+|[0-9mnx]*[+-]|[0-9]+|[mnx]))"
)
_LOWERED = re.compile(r"_(?:\{([^{}]*)\}|([0-9]+|[mnx]))")
_SIGN_FIRST = re.compile(rf"([⁺⁻])([{HIGH_DIGITS}]+)$")
_REPEATED_SIGN = re.compile(r"(⁺{2,3}|⁻{2,3})$")
_FLAT_SIGN = re.compile(r"(?:([+-])([0-9]*)|(\+{2,3}|-{2,3}))$")
_ONE_ELEMENT = re.compile(rf"[0-9/ {HIGH_DIGITS}{LOW_DIGITS}]*[A-Za-z][a-z]?")
_DIGITS = re.compile(r"(^|[·.=]) ?([0-9]+(?:[./][0-9]+)?)|(?<=[A-Za-z)\]}]) ?([0-9]+)")
_DOT = re.compile(r"(?<![0-9])\.(?=.)|\.(?=[^0-9])")


def narrow(text: str) -> str:
    """Full-width forms and look-alikes made plain. Unlike NFKC, it keeps what is raised or low."""
    letters = (
        letter if letter in _SCRIPTS else unicodedata.normalize("NFKC", letter)
        for letter in text
        if unicodedata.category(letter) != "Cf"
    )
    joined = unicodedata.normalize("NFC", "".join(letters))
    return _LONG_VOWEL.sub("-", joined).translate(_LOOK_ALIKES)


def flatten(text: str) -> str:
    """A formula's letters, digits and signs on one line, however it was typed."""
    return re.sub(r"[\s^_{}]", "", narrow(unicodedata.normalize("NFKC", text))).replace(".", "·")


def high(text: str) -> str:
    return _shifted(text, _HIGH, "^")


def _low(text: str) -> str:
    return _shifted(text, _LOW, "_")


def _shifted(text: str, forms: dict[str, str], mark: str) -> str:
    text = text.replace(" ", "")
    if re.fullmatch(r"\((?:s|l|g|aq)\)", text):
        return text
    # Unicode lacks most raised and lowered letters.
    return "".join(map(forms.__getitem__, text)) if set(text) <= set(forms) else f"{mark}({text})"


def with_marked_scripts(text: str) -> str:
    """What follows ^ raised, and what follows _ lowered."""
    raised = _RAISED.sub(lambda found: high(found[found.lastindex or 0]), text)
    return _LOWERED.sub(lambda found: _low(found[found.lastindex or 0]), raised)


def write_species(text: str) -> str:
    """One species as it is printed. ``text`` has been through ``narrow``."""
    state = found[0] if (found := STATE.search(text)) else ""
    body, charge = _split_charge(with_marked_scripts(text.removesuffix(state)))

    def digits(found: re.Match[str]) -> str:
        return _low(found[3]) if found[3] else found[1].replace(".", "·") + found[2]

    written = _DOT.sub("·", _DIGITS.sub(digits, body)).replace("#", "≡") + charge
    written = _REPEATED_SIGN.sub(lambda found: high(str(len(found[0]))) + found[0][0], written)
    return _SIGN_FIRST.sub(r"\2\1", written) + state.strip()


def _split_charge(text: str) -> tuple[str, str]:
    """What comes before a charge that was typed flat, and that charge raised."""
    found = _FLAT_SIGN.search(text)
    before = text[: found.start()] if found else ""
    body = before.rstrip("0123456789")
    if not found or not body.strip():
        return text, ""
    if found[2] or found[3]:
        return before, high(found[2] + found[1] if found[2] else found[3])
    digits = before[len(body) :]
    if body[-1] in f" ]{LOW_DIGITS}" or (len(digits) == 1 and _ONE_ELEMENT.fullmatch(body)):
        size = digits
    else:
        size = digits[-1] if len(digits) > 1 and digits[-1] != "0" else ""
    return before.removesuffix(size), high(size + found[1])
