import datetime
import zipfile
from io import BytesIO

import pytest

from fugo_edu._base import MAX_SHEET_BYTES, InputError, column_letters, read_sheets
from tests.support.workbook import workbook


def texts(data, **options):
    (sheet,) = read_sheets(data, **options)
    return {row.number: [cell.text for cell in row.cells] for row in sheet.rows}


@pytest.mark.parametrize("mark", [",", ";", "\t", "|", "，"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_rows_keep_the_numbers_that_a_spreadsheet_shows(mark, end):
    text = end.join(["Class 2B", "", f"No{mark}Name{mark}", f' 1 {mark} "Sato, Aki"', f"2{mark}"])
    rows = {1: ["Class 2B", ""], 3: ["No", "Name"], 4: ["1", "Sato, Aki"], 5: ["2", ""]}
    assert texts(text.encode()) == rows


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_the_encodings_that_excel_saves(encoding):
    data = "元素名,密度\nナトリウム,0.97\n".encode(encoding)
    assert texts(data) == {1: ["元素名", "密度"], 2: ["ナトリウム", "0.97"]}


def test_a_decimal_comma_is_no_separator():
    assert texts(b"Li;0,53\nNa;0,97") == {1: ["Li", "0,53"], 2: ["Na", "0,97"]}
    assert texts(b"sep=;\na,b;c") == {1: ["a,b", "c"]}


def test_a_workbooks_cells_say_what_they_hold():
    def percent(book):
        book.active["C1"].number_format = "0%"

    row = [" Li ", 0.1 + 0.2, 0.46, True, datetime.date(2025, 1, 2), "=1+1", "#DIV/0!"]
    (sheet,) = read_sheets(workbook([row], percent))
    assert sheet.rows[0].cells == (
        ("Li", "text"),
        ("0.3", "number"),
        ("46%", "number"),
        ("TRUE", "flag"),
        ("2025-01-02", "date"),
        ("=1+1", "formula"),
        ("#DIV/0!", "error"),
    )


def test_a_merged_cell_is_in_each_of_its_rows_and_other_sheets_are_left_out():
    def change(book):
        book.active.merge_cells("B1:B2")
        book.create_sheet("Empty")
        hidden = book.create_sheet("Hidden")
        hidden["A1"], hidden.sheet_state = "x", "hidden"

    data = workbook([["Li", "metal"], ["Na"], ["Cl"]], change)
    assert texts(data) == {1: ["Li", "metal"], 2: ["Na", "metal"], 3: ["Cl", ""]}


def zipped(content):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"x" * (MAX_SHEET_BYTES + 1), "larger than 2 MB"),
        (lambda: b"a,b\n" * 5001, "beyond row 5000"),
        (lambda: b"a," * 201, "column 200"),
        (lambda: zipped(" " * 10_000_001), "more than 10 MB"),
        (lambda: zipped("<office/>"), "not an Excel workbook"),
        (lambda: workbook([["Li"]])[:900], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(100), "Save it as CSV"),
    ],
)
def test_what_cannot_be_read_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        read_sheets(make())


def test_column_letters():
    assert [column_letters(n) for n in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]
