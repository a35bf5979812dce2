"""Reads a sheet with one question in each row: two columns, or options as in Kahoot's."""

import re
import unicodedata
from collections.abc import Sequence

from ..._base import Sheet, SheetCell, SheetRow, column_letters, fold, quote
from ..._i18n import Phrase
from .._answer_kinds import SYMBOLS, are_letters, asks_for_name, kind_of, other_spellings
from .._lines import LONGEST_LINE
from ._columns import Columns, columns_by_place, filled, find_headings, is_count
from ._drafts import Draft, Drafts, Imported, ranges

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# What 2-8, 2-8-1, 1/2 and 1:2 have become when a spreadsheet saves them as CSV.
_DATE = re.compile(
    rf"\d\d?[- ]{_MONTH}(?:-\d+)?|{_MONTH}-\d\d?|(?:\d{{4}}年)?\d\d?月\d\d?日|\d\d?:0\d(?::00.*)?"
    r"|(?:\d{4}([-/])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})(?:[ t]00?:00.*)?"
    r"|\d\d?:\d\d:00(?: [ap]m)?"
)
_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!|#{3,})")
_KEPT_AS_TEXT = re.compile(r"^'(?=[-+=@\d][^']*$)")
_RULE = re.compile(r":?-{3,}:?")  # under the headings of a table in Markdown
_WITH_COMMA = re.compile(r"([-+−]?\d+),(\d+)(?![\d,.])(?: ?[^\d,\s][^,]*)?")
_MOST_FIGURES = 8


def spoiled(cell: SheetCell) -> Phrase | None:
    """Why a cell no longer holds what the teacher typed."""
    if cell.kind == "error" or _ERROR.fullmatch(cell.text):
        return Phrase("quiz_import.cell_error", value=quote(cell.text))
    if cell.kind == "date" or _DATE.fullmatch(cell.text[:40].lower()):
        return Phrase("quiz_import.cell_date", value=quote(cell.text))
    return None


def read_sheet(sheet: Sheet) -> Imported:
    columns = find_headings(sheet) or columns_by_place(sheet.rows)
    drafts = Drafts("row")
    rows = _question_rows(sheet, columns, drafts.left_out)
    answers = [row.cells[columns.holding("answer")[0]].text for row in rows]
    is_of_symbols = sum(answer in SYMBOLS and answer != "No" for answer in answers) * 2 > len(
        answers
    )
    usual = "letters" if are_letters(answers) else "symbols" if is_of_symbols else ""
    for row in rows:
        _Row(drafts.begin(row.number), row, columns, sheet).read(usual)
    if unused := _unused_columns(sheet, columns, rows):
        drafts.notes.append(
            Phrase("quiz_import.unused_columns", count=len(unused), names=", ".join(unused))
        )
    top = columns.headings.number if columns.headings else 0
    if pictures := {n for n in sheet.picture_rows if n > top} - {row.number for row in rows}:
        drafts.notes.append(Phrase("quiz_import.pictures_near", numbers=ranges(pictures)))
    return drafts.finish()


def _question_rows(sheet: Sheet, columns: Columns, left_out: list[int]) -> list[SheetRow]:
    """Without titles, headings and rows that are only numbered."""
    headings, rows = columns.headings, []
    for row in sheet.rows:
        cells = [(role, c.text) for role, c in zip(columns.roles, row.cells, strict=True) if c.text]
        roles = {
            role
            for role, text in cells
            if role != "time" and not (role in ("", "count") and is_count(text))
        }
        if not roles or all(_RULE.fullmatch(text) for _, text in cells):
            continue
        if headings and row.number < headings.number:
            left_out += [row.number] * (roles >= {"question", "answer"})
        elif not roles & {"answer", "option", "wrong"}:
            left_out.append(row.number)
        elif not headings or row.cells != headings.cells:
            rows.append(row)
    if not headings and _begins_with_headings(rows, columns):
        left_out.append(rows.pop(0).number)
    return rows


def _begins_with_headings(rows: Sequence[SheetRow], columns: Columns) -> bool:
    """Whether words that we do not know stand over a column of symbols, numbers or formulas."""
    [question], [answer] = columns.holding("question"), columns.holding("answer")
    pairs = [(row.cells[answer].text, row.cells[question].text) for row in rows[:10]]
    if len(pairs) < 3 or not all(re.fullmatch(r"[^\W\d]{3,20}", text) for text in pairs[0]):
        return False
    return [kind_of(*pair) == "type" for pair in pairs] == [True] + [False] * (len(pairs) - 1)


def _unused_columns(sheet: Sheet, columns: Columns, rows: Sequence[SheetRow]) -> list[str]:
    names = []
    for column, role in enumerate(columns.roles):
        texts = [text for row in rows if (text := row.cells[column].text)]
        is_numbering = column < columns.holding("question")[0] and all(map(is_count, texts))
        if role in ("", "other") and texts and not is_numbering:
            heading = columns.headings.cells[column].text if columns.headings else ""
            names.append(f"{column_letters(column)} {quote(heading) if heading else ''}".strip())
    return names


class _Row:
    def __init__(self, draft: Draft, row: SheetRow, columns: Columns, sheet: Sheet) -> None:
        self._draft, self._row, self._columns, self._sheet = draft, row, columns, sheet

    def read(self, usual: str) -> None:
        """``usual`` is what the sheet's other answers are: symbols, letters or nothing special."""
        draft = self._draft
        self._check_cells()
        [prompt], [answer] = self._texts("question"), self._texts("answer")
        options, wrong = self._texts("option"), list(filter(None, self._texts("wrong")))
        draft.add("question", prompt)
        if draft.mistakes:
            return
        if not answer:
            draft.refuse("no_answer")
        elif any(options):
            self._choose(options, answer)
        elif wrong:
            draft.add_options([answer, *wrong], {0})
            draft.add("shuffle", "yes")  # or the first would always be right
        elif self._is_kahoots:
            draft.refuse("no_options")
        else:
            self._type(draft.text(answer), prompt, usual)
        draft.add("why", " ".join(self._texts("why")))
        if any(self._row.cells[column].text for column in self._columns.holding("time")):
            draft.note("time_limit")
        if self._row.number in self._sheet.picture_rows:
            draft.note("picture")

    @property
    def _is_kahoots(self) -> bool:
        return bool(self._columns.holding("time") and self._columns.holding("option"))

    def _texts(self, role: str) -> list[str]:
        cells = [self._row.cells[column] for column in self._columns.holding(role)]
        for cell in cells:
            if why := spoiled(cell):
                self._draft.mistakes.append(why)
            elif cell.kind == "formula":
                self._draft.note("cell_formula")
        return [_KEPT_AS_TEXT.sub("", cell.text) for cell in cells]

    def _check_cells(self) -> None:
        """A separator too many must not change an answer unseen."""
        roles, mark = self._columns.roles, self._sheet.separator
        last = max(column for column, role in enumerate(roles) if role)
        stray = filled(self._row._replace(cells=self._row.cells[last + 1 :]))
        if stray and (mark not in ("", "\t") or not self._columns.headings):
            self._draft.refuse("stray_cell", value=quote(stray[0]))

    def _choose(self, options: list[str], key: str) -> None:
        right = _places(key, options)
        by_text = {place for place, option in enumerate(options) if option == key}
        if not self._is_kahoots:
            if right and by_text and right != by_text:
                self._draft.refuse("place_or_text", value=quote(key))
            right = right or by_text
        if not right:
            self._draft.refuse("not_an_option", value=quote(key))
        kept = [place for place, option in enumerate(options) if option]
        self._draft.add_options([options[place] for place in kept], set(map(kept.index, right)))
        if len(right) > 1 and self._is_kahoots:
            self._draft.note("all_that_apply")

    def _type(self, answer: str, prompt: str, usual: str) -> None:
        draft = self._draft
        answer = self._with_point(answer)
        kind, typed = kind_of(answer, prompt[:LONGEST_LINE]), unicodedata.normalize("NFKC", answer)
        if usual == "letters" and kind == "symbol" and len(typed) == 1:
            kind = "type"
        elif usual == "symbols" and typed == "No":
            kind = "symbol"
        elif usual == "symbols" and kind == "type" and typed.capitalize() in SYMBOLS - {"No"}:
            draft.refuse("symbol_capitals", value=quote(answer), symbol=typed.capitalize())
        if kind == "write":
            draft.note("written")
        if kind == "number" and re.search(rf"\.0*[1-9]\d{{{_MOST_FIGURES}}}", typed):
            draft.note("many_figures")
        if not answer:
            draft.refuse("no_answer")
        for accepted in [answer, *other_spellings(answer, prompt)]:
            draft.add(kind, accepted)
        if asks_for_name(answer, prompt):
            draft.add("table", "no")

    def _with_point(self, answer: str) -> str:
        """35,5 is a decimal where cells are separated by semicolons, but 2,8 is neon's shells."""
        found = _WITH_COMMA.fullmatch(answer)
        if not found or re.fullmatch("2,[1-8]", answer):
            return answer
        is_european = self._sheet.separator == ";"
        if re.fullmatch(r"\D?[1-9]\d{0,2}", found[1]) and len(found[2]) == 3:
            if is_european:
                self._draft.refuse("comma_unclear", value=quote(answer))
            self._draft.note("comma_thousands")
        elif is_european:
            return answer.replace(",", ".")
        else:
            self._draft.note("comma_as_text")
        return answer


def _places(key: str, options: Sequence[str]) -> set[int]:
    """The options that "2", "1,3" or "B" names. Excel may have made 1,3 into the number 1.3."""
    words = re.split(r"[\s,;.、・]+", re.sub(r"\.0+$", "", fold(key[:100])).strip(",;.)"))
    filled_places = [place for place, option in enumerate(options) if option]
    for names in ({str(p + 1): p for p in filled_places}, {chr(97 + p): p for p in filled_places}):
        if set(words) <= set(names):
            return {names[word] for word in words}
    return set()
