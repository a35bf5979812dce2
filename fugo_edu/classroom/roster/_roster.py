"""Reads a class list where nobody can be asked, so that a doubt is an error."""

from ..._base import InputError, Sheet, cause_of, choose, read_path
from ..._i18n import Phrase
from ..model import limits
from ._doubt import Doubt
from ._grid import grid_of, open_sheets
from ._headings import are_headings
from ._reading import listed_name, read_grid


def pick_sheet(sheets: list[Sheet], name: object) -> tuple[Sheet, list[Doubt]]:
    names = [sheet.name for sheet in sheets]
    if not sheets:
        raise InputError(Phrase("roster.empty"))
    if name is not None and any(names):
        return sheets[names.index(choose("sheet", name, names))], []
    which = Phrase("roster.sheets", names=", ".join(names))
    return max(sheets, key=_has_headings), [Doubt("sheet", which)] if len(sheets) > 1 else []


def _has_headings(sheet: Sheet) -> bool:
    return any(are_headings([cell.text for cell in row.cells]) for row in sheet.rows[:20])


def read_students(
    content: bytes | str, *, encoding: object = None, sheet: object = None
) -> dict[int, str]:
    """Names by number. Pasting nothing clears the list, but an empty file is an error."""
    if isinstance(content, str) and not content.strip():
        return {}
    chosen, doubts = pick_sheet(open_sheets(content, encoding), sheet)
    if doubts:
        raise InputError(doubts[0].words)
    reading = read_grid(grid_of(chosen, None), None, {})
    for doubt in reading.doubts:
        is_fault = doubt.about == "fault"
        raise InputError(doubt.words if is_fault else Phrase("roster.unsure", doubt=doubt.words))
    return reading.students


def read_file(path: object, encoding: object, sheet: object) -> dict[int, str]:
    source = read_path(path)
    try:
        with source.open("rb") as file:
            content = file.read(limits.ROSTER_BYTES + 1)
        return read_students(content, encoding=encoding, sheet=sheet)
    except FileNotFoundError:
        cause = Phrase("own.no_file", folder=source.absolute().parent)
    except OSError as error:
        cause = Phrase("own.unreadable", cause=cause_of(error))
    except InputError as error:
        cause = error.args[0]
    raise InputError(Phrase("own.at", place=source.name, cause=cause))


def check_students(students: object) -> dict[int, str]:
    """Names by number, from a page's ``[[number, name], ...]``."""
    malformed = InputError(Phrase("session.malformed", name="students"))
    if not isinstance(students, list):
        raise malformed
    if len(students) > limits.GUESTS:
        raise InputError(Phrase("roster.long", limit=limits.GUESTS))
    listed: dict[int, str] = {}
    for student in students:
        match student:
            case [int(number), str(name)] if type(number) is int and number not in listed:
                listed[number] = listed_name(name)
            case _:
                raise malformed
    if not all(1 <= number <= limits.HIGHEST_NUMBER for number in listed):
        raise malformed
    return dict(sorted(listed.items()))
