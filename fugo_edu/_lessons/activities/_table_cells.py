"""The options that pick out, leave out, hide and relabel the periodic table's cells."""

from collections.abc import Iterable
from itertools import islice
from numbers import Real
from types import MappingProxyType

from ... import elements
from ..._base import InputError, is_one_line, quote
from ..._i18n import Phrase
from ...elements import read_set, result_for
from ._explorer import Option

LONGEST_LABEL = 16


def _read_symbols(_: str, value: object) -> str:
    return " ".join(element.symbol for element in read_set(value))


def _read_labels(_: str, value: object) -> MappingProxyType[str, str]:
    """Each relabelled cell's text, by symbol. It is read-only, since no edit would be drawn."""
    labels: dict[str, str] = {}
    for key, label in _pairs(value):
        for element in read_set([key]):
            if element.symbol in labels:
                raise InputError(Phrase("table.labelled_twice", symbol=element))
            if label is not None and label == label:  # NaN is a Series' empty cell
                labels[element.symbol] = _read_label(element, label)
    return MappingProxyType(labels)


def _pairs(value: object) -> Iterable[tuple[object, object]]:
    if value is None:
        return []
    if callable(value):
        return [(element, result_for(value, element)) for element in elements.ALL]
    if hasattr(value, "items"):
        return islice(value.items(), len(elements.ALL) + 1)
    raise InputError(Phrase("table.not_labels", value=quote(value)))


def _read_label(element: elements.Element, label: object) -> str:
    text = f"{float(label):g}" if isinstance(label, Real) else label
    if isinstance(text, str) and len(text) <= LONGEST_LABEL and is_one_line(text):
        return text.strip()
    limit = LONGEST_LABEL
    raise InputError(Phrase("table.bad_label", symbol=element, value=quote(label), limit=limit))


ELEMENTS = Option("", _read_symbols, page_may_set=False)
LABELS = Option(MappingProxyType({}), _read_labels, page_may_set=False)
