"""The ways in which a file can be read as rows of cells: one for each sheet or separator."""

import csv
import io
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from feedback_engine.errors import InputError
from feedback_engine.reading.containers import (
    OLE_SIGNATURE,
    ZIP_SIGNATURE,
    in_usual_format,
    open_zip,
)
from feedback_engine.reading.limits import MAX_TABLE_BYTES
from feedback_engine.reading.refusals import refusing_damaged
from feedback_engine.reading.text import decode

SEPARATORS = ",\t;|،"
_STARTS_AS_JSON = re.compile(r'\s*(\[\s*[{\]]|\{)|.*\n\s*\{\s*"')
_FENCED = re.compile(r"\A\s*```\w*(?=[\r\n])(.*)```\s*\Z", re.DOTALL)  # as copied from a chat
_RESAVE = "Save it as XLSX or CSV, without a password."


class GridRow(NamedTuple):
    number: int
    cells: Sequence[str]
    problem: str = ""


Grid = Iterator[GridRow]


def candidate_grids(content: bytes) -> Iterator[Grid]:
    """The content decides, since a file's name often lies."""
    if content.startswith(OLE_SIGNATURE):
        raise InputError(f"the workbook is locked or in Excel's old format. {_RESAVE}")
    if content.startswith(ZIP_SIGNATURE):
        grids: Iterable[Grid] = _sheets(content)
    elif _STARTS_AS_JSON.match(text := _FENCED.sub(r"\1", decode(content))):
        grids = [_records(text)]
    else:
        grids = (_delimited(text, separator) for separator in SEPARATORS)
    for grid in grids:
        yield (row for row in grid if row.problem or any(cell.strip() for cell in row.cells))


def _delimited(text: str, separator: str) -> Grid:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TABLE_BYTES))
    lines = io.StringIO(text.rstrip("\x1a"), newline="").readlines()
    # ", " between cells shows in the header; otherwise a cell's first space is part of its text.
    padded = any(
        re.fullmatch(rf'([\w" ]+{re.escape(separator)} +)+[\w" ]+\s*', line[:300])
        for line in lines[:1]
    )
    position = number = 0
    while position < len(lines):
        rest = (lines[index] for index in range(position, len(lines)))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=padded)
        number += 1
        try:
            yield GridRow(number, next(reader))
            position += reader.line_num
        except csv.Error:
            cells = lines[position].rstrip("\r\n").split(separator)
            # Tab-separated files are often written without any quoting.
            problem = "" if separator == "\t" else 'a quote is out of place. Write "" for a quote.'
            yield GridRow(number, cells, problem)
            position += 1


def _sheets(content: bytes) -> Iterator[Grid]:
    import openpyxl

    with refusing_damaged("workbook"), warnings.catch_warnings(action="ignore"):
        archive = open_zip(content, MAX_TABLE_BYTES)
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(f"this is not an Excel workbook. {_RESAVE}")
        stream = io.BytesIO(in_usual_format(content, archive))
        workbook = openpyxl.load_workbook(stream, read_only=True, data_only=True)
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            yield iter(_sheet_rows(sheet))


def _sheet_rows(sheet: Any) -> list[GridRow]:
    from openpyxl.utils.escape import unescape

    with refusing_damaged("workbook"), warnings.catch_warnings(action="ignore"):
        sheet.reset_dimensions()  # some programs record the wrong ones
        rows = [
            GridRow(number, [unescape(_cell(value)) for value in _to_last_value(values)])
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1)
            if values
        ]
    width = max((len(row.cells) for row in rows), default=0)
    return [row._replace(cells=[*row.cells, *[""] * (width - len(row.cells))]) for row in rows]


def _to_last_value(values: tuple[object, ...]) -> tuple[object, ...]:
    """A cell that is only coloured makes its row as long as the sheet is wide."""
    end = len(values)
    while end > 256 and values[end - 256 : end].count(None) == 256:
        end -= 256
    while end and values[end - 1] is None:
        end -= 1
    return values[:end]


def _records(text: str) -> Grid:
    """One JSON object a line, or an array of them. Their keys make the header."""
    whole = _parsed(text)
    if isinstance(whole, list | dict):
        records = list(enumerate(whole if isinstance(whole, list) else [whole], 1))
    elif text.lstrip().startswith("["):
        raise InputError("the JSON is damaged or cut short. Save it again.")
    else:
        lines = enumerate(re.split(r"\r\n?|\n", text), 1)
        records = [(number, _parsed(line)) for number, line in lines if line.strip()]
    objects = {
        number: {key.strip().lower(): value for key, value in record.items()}
        for number, record in records
        if isinstance(record, dict)
    }
    if records and not objects:
        raise InputError("no line is a JSON object. Write one whole object a line.")
    keys = list(dict.fromkeys(key for record in objects.values() for key in record))
    yield GridRow(0, keys)
    for number, _ in records:
        if number in objects:
            yield GridRow(number, [_cell(objects[number].get(key)) for key in keys])
        else:
            yield GridRow(number, [], "this is not a JSON object. Write one whole object a line.")


def _parsed(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)
