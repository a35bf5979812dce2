"""Makes the bytes of an xlsx file."""

from io import BytesIO

import openpyxl


def workbook(rows, change=None):
    """``change`` is given the workbook before it is saved."""
    book, file = openpyxl.Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    book.save(file)
    return file.getvalue()
