"""The one reader of CSV, TSV, XLSX, JSON and JSON Lines tables, gzipped or not."""

import gzip
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path, PurePath

from msgspec import Struct

from feedback_engine.errors import InputError
from feedback_engine.reading.grids import Grid, GridRow, candidate_grids
from feedback_engine.reading.limits import MAX_TABLE_BYTES, read_file, read_stream
from feedback_engine.reading.numbers import parse_number
from feedback_engine.reading.refusals import naming, refusing_damaged

_SUFFIXES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".jsonl", ".ndjson", ".json"}
_HEADER_DEPTH = 30
_SUMMARIES = {"total", "total:", "totals", "grand total", "average", "average:"}
_WORD = re.compile(r"[^\W\d]")


class Row(Struct, frozen=True):
    """A row, numbered as in the user's spreadsheet or editor. `cells` are exactly as saved."""

    table: str
    number: int
    cells: dict[str, str]
    problem: str = ""

    def __getitem__(self, column: str) -> str:
        """The cell without the space around it; empty if the table has no such column."""
        if self.problem:
            raise self.error(None, self.problem)
        return self.cells.get(_column_name(column), "").strip()

    def where(self, column: str | None = None) -> str:
        return f"{self.table}, row {self.number}" + (f', column "{column}"' if column else "")

    def error(self, column: str | None, message: str) -> InputError:
        return InputError(f"{self.where(column)}: {message}")


class Table(Struct, frozen=True):
    """`title` is whatever stands above the header."""

    name: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    title: str = ""

    def number(self, row: Row, column: str) -> float:
        """The cell as a number, however it is spelt."""
        cell, name = row[column], _column_name(column)
        with naming(row.where(column)):
            return parse_number(cell, (other.cells.get(name, "") for other in self.rows))


def is_table(name: str) -> bool:
    return PurePath(name.lower().removesuffix(".gz")).suffix in _SUFFIXES


def read_table(path: Path | str, required: Sequence[str]) -> Table:
    """The rows under the first header that has every required column, empty rows left out."""
    with naming(path):
        return parse_table(str(path), read_file(Path(path), MAX_TABLE_BYTES), required)


def gunzipped(content: bytes) -> bytes:
    if not content.startswith(b"\x1f\x8b"):
        return content
    with refusing_damaged("gzip file"), gzip.open(io.BytesIO(content)) as stream:
        return read_stream(io.BufferedReader(stream), MAX_TABLE_BYTES)


def parse_table(name: str, content: bytes, required: Sequence[str]) -> Table:
    content = gunzipped(content)
    wanted = [_column_name(column) for column in required]
    nearest: list[str] = []
    for grid in candidate_grids(content):
        title: list[str] = []
        for header in islice(grid, _HEADER_DEPTH):
            columns = [_column_name(cell) for cell in header.cells]
            named = [column for column in columns if column]
            if set(wanted) <= set(named):
                if twice := [column for column in wanted if named.count(column) > 1]:
                    raise InputError(f'two columns are named "{twice[0]}". Rename one of them.')
                rows = tuple(_rows(name, columns, grid))
                return Table(name, tuple(dict.fromkeys(named)), rows, " ".join(title))
            title += filter(None, header.cells)
            nearest = max(nearest, named, key=lambda found: _likeness(found, wanted))
    if not nearest:
        raise InputError("the table is empty.")
    missing = [column for column in wanted if column not in nearest]
    raise InputError(
        f"the header has no column {_quoted(missing, ' or ')}; it has {_quoted(nearest, ', ')}. "
        "Rename or add the column."
    )


def _rows(table: str, columns: list[str], grid: Grid) -> Iterator[Row]:
    """All but a repeated header and a spreadsheet's row of totals."""
    places = {column: columns.index(column) for column in columns if column}
    for row in grid:
        names = [_column_name(cell[:100]) for cell in row.cells]
        is_summary = bool(names) and names[0] in _SUMMARIES and not _WORD.search("".join(names[1:]))
        if names != columns and not is_summary:
            cells = {column: row.cells[at] for column, at in places.items() if at < len(row.cells)}
            yield Row(table, row.number, cells, _problem(row, columns))


def _problem(row: GridRow, columns: list[str]) -> str:
    if any(cell.strip() for cell in row.cells[len(columns) :]):
        return (
            f"it has {len(row.cells)} cells but the header has {len(columns)}. "
            "Put quotes around a cell that holds the separator."
        )
    return row.problem


def _column_name(cell: str) -> str:
    return " ".join(cell.replace("\ufeff", "").lower().split())


def _likeness(found: list[str], wanted: list[str]) -> tuple[int, int]:
    """How much a row looks like the header that was meant: by known names, then short ones."""
    return len(set(found) & set(wanted)), sum(name.isidentifier() for name in found) or bool(found)


def _quoted(names: Iterable[str], separator: str) -> str:
    return separator.join(f'"{name[:30]}"' for name in islice(names, 10))
