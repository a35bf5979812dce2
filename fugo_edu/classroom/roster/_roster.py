"""Reads a pasted or uploaded class list into numbers and names."""

import base64

from ..._base import LINE_BREAK, InputError, Json, decode_text, field_of, fold, is_formatted, quote
from ..._i18n import Phrase
from ..model import limits, read_name
from ._columns import Columns, find_columns
from ._rows import Row, number_in, read_rows, refusal

_MOST_ROWS = 5 * limits.GUESTS
_WESTERN = ("cp1252", "mac-roman", "cp850")  # Excel's CSV for Windows, Macintosh and MS-DOS


def read_roster(message: Json) -> dict[int, str]:
    """Names by number. Pasting nothing clears the list, but an empty file is an error."""
    if "data" in message:
        return _read(_decode(field_of(message, "data", str)))
    text = field_of(message, "text", str)
    _check_size(text.encode(errors="replace"))
    return _read(text) if text.strip() else {}


def _decode(encoded: str) -> str:
    try:
        data = base64.b64decode(encoded, validate=True)
    except ValueError:
        raise InputError(Phrase("session.malformed", name="data")) from None
    if is_formatted(data):
        raise InputError(Phrase("roster.not_plain"))
    _check_size(data)
    return decode_text(data, also=_WESTERN)


def _check_size(data: bytes) -> None:
    if len(data) > limits.ROSTER_BYTES:
        raise InputError(Phrase("roster.large", limit=limits.ROSTER_BYTES // 1000))


def _read(text: str) -> dict[int, str]:
    too_many = Phrase("roster.long", limit=limits.GUESTS)
    # Counted first, since every table waits while a list is read.
    if sum(bool(line.strip(' \t,;"')) for line in LINE_BREAK.split(text)) > _MOST_ROWS:
        raise InputError(too_many)
    kinds, rows = read_rows(text)
    roster: dict[int, str] = {}
    lines: dict[int, int] = {}
    for columns in find_columns(kinds, rows) if rows else ():
        for row in rows:
            try:
                student = _student(row, columns, len(roster) + 1)
            except InputError as error:
                raise refusal(row.line, error._phrase) from None
            if student is None:
                continue
            number, name = student
            if number in roster:
                twice = Phrase("roster.twice", number=number, line=lines[number])
                raise refusal(row.line, twice)
            if len(roster) == limits.GUESTS:
                raise refusal(row.line, too_many)
            roster[number], lines[number] = name, row.line
    if not roster:
        raise InputError(Phrase("roster.empty"))
    return dict(sorted(roster.items()))


def _student(row: Row, columns: Columns, place: int) -> tuple[int, str] | None:
    typed = " ".join(row.cell(column) for column in columns.names)
    name = read_name(typed, limits.LISTED_NAME_LENGTH) if fold(typed) else ""
    if columns.number is None:
        return (place, name) if name else None
    cell = row.cell(columns.number)
    if not cell:
        if name:
            raise InputError(Phrase("roster.no_number", name=quote(name)))
        return None
    number = number_in(cell)
    if number is None or not 1 <= number <= limits.HIGHEST_NUMBER:
        high = limits.HIGHEST_NUMBER
        raise InputError(Phrase("roster.bad_number", value=quote(cell), high=high))
    return number, name


def read_students(content: bytes | str) -> dict[int, str]:
    if isinstance(content, str):
        return read_roster({"text": content})
    return read_roster({"data": base64.b64encode(content).decode()})


def preview_roster(content: bytes | str, message: Json, lang: str) -> Json:
    return {"students": list(read_students(content).items())}


def check_students(students: object) -> dict[int, str]:
    """Names by number, from a page's ``[[number, name], ...]``."""
    if not isinstance(students, list):
        raise InputError(Phrase("session.malformed", name="students"))
    if len(students) > limits.GUESTS:
        raise InputError(Phrase("roster.long", limit=limits.GUESTS))
    listed: dict[int, str] = {}
    for student in students:
        match student:
            case [int(number), str(name)] if (
                1 <= number <= limits.HIGHEST_NUMBER and number not in listed
            ):
                listed[number] = read_name(name, limits.LISTED_NAME_LENGTH) if name else ""
            case _:
                raise InputError(Phrase("session.malformed", name="students"))
    return dict(sorted(listed.items()))
