"""A sheet that the engine has written for an author, and saving it for their spreadsheet."""

import io
from pathlib import Path

from feedback_engine.reading.escaping import csv_line, printable
from feedback_engine.storage import write_atomically

Grid = list[tuple[str, ...]]
"""A sheet's lines, from its title down."""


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
