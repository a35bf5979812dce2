"""Constructors that answer a misspelt keyword with a suggestion."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Self

from .._text import reject_unknown


class KnownKeywords:
    """As a base class, it leaves ``help`` and Jupyter showing the real arguments."""

    def __new__(cls, *values: object, **options: object) -> Self:
        if options and (known := _keywords(cls.__init__)) is not None:
            reject_unknown(cls.__name__, options, known)
        return super().__new__(cls)


@cache
def _keywords(init: Callable[..., None]) -> list[str] | None:
    """``None`` for someone's subclass that takes any."""
    _, *parameters = signature(init).parameters.values()
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters)
    return None if takes_any else [parameter.name for parameter in parameters]
