"""The sheet that an author starts from, and saving a sheet for their spreadsheet."""

import io
from pathlib import Path

from feedback_engine.knowledge.sheets import COLUMNS, TITLE
from feedback_engine.reading.escaping import csv_line, printable
from feedback_engine.storage import write_atomically

Grid = list[tuple[str, ...]]
"""A sheet's lines, from its title down."""

MUST_FLAG, MUST_ALLOW = "must flag", "must allow"


def starter_sheet() -> Grid:
    return [
        (TITLE,),
        (*COLUMNS, MUST_FLAG, MUST_ALLOW),
        (
            "musical instrument",
            "has the separate kinds",
            "string instrument; woodwind instrument; brass instrument",
            *("", "", "", ""),
        ),
        (
            *("saxophone", "is a kind of", "woodwind instrument", ""),
            "It is made of brass, but its sound comes from a reed.",
            "The saxophone is a brass instrument.",
            "The saxophone is a woodwind instrument.",
        ),
        (
            *("cello", "has", "4 strings", "", ""),
            "A cello has six strings.",
            "A cello has four strings.",
        ),
        (
            *("trumpet", "does not have", "reed", "", ""),
            "Trumpets have reeds.",
            "Some people think that trumpets have reeds.",
        ),
        ("saxophone", "is also called", "sax", "", "", "A sax is a string instrument.", ""),
        ("saxophone", "is made of", "brass", "usually", "", "", "Saxophones are made of brass."),
    ]


def save_sheet(grid: Grid, path: Path) -> None:
    """As CSV if the name ends in .csv, and otherwise as a workbook."""
    if path.suffix.lower() == ".csv":
        # Without the byte order mark, Excel takes UTF-8 for the local code page.
        write_atomically(path, "".join(map(csv_line, grid)).encode("utf-8-sig"))
        return
    from openpyxl import Workbook

    book = Workbook()
    sheet = book.worksheets[0]
    for line in grid:
        sheet.append([printable(text) or None for text in line])
    for column in sheet.columns:
        for cell in column:
            cell.data_type = "s"  # never a formula
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[column[0].coordinate[0]].width = min(widest + 2, 60)
    sheet.freeze_panes = "A3"
    book.save(saved := io.BytesIO())
    write_atomically(path, saved.getvalue())
