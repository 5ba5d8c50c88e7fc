"""Put a claim into the teacher's knowledge sheet as true, and take it out again."""

import csv
from pathlib import Path

from feedback_engine.assignment.anchors import sentence_around
from feedback_engine.assignment.mistakes import terms_of
from feedback_engine.engine import Engine
from feedback_engine.errors import InputError
from feedback_engine.finding import Finding
from feedback_engine.knowledge.sheets import COLUMNS, TITLE
from feedback_engine.reading import decode, limits
from feedback_engine.reading.escaping import csv_line
from feedback_engine.reading.grids import SEPARATORS
from feedback_engine.reasoning.inference import MODEL_ORIGIN
from feedback_engine.storage import write_atomically

SheetRow = tuple[str, str, str]
"""The subject, relation and object cells of a row."""


def rows_for(finding: Finding, text: str, engine: Engine) -> list[SheetRow]:
    """The rows that would make the marked words true.

    A statement serves where the rules read the words. Otherwise the sentence itself is kept.
    """
    before, quote, after = sentence_around(text, finding.start, finding.end)
    # The teacher waits, so the rest of the essay is read only if a pronoun may point to it.
    stands_alone = finding.claim and terms_of(finding.claim) <= terms_of(before + quote + after)
    start = len(before) if stands_alone else finding.start
    refuted = [
        (fact, assessment.inference)
        for fact, assessment in engine.explain(before + quote + after if stands_alone else text)
        if assessment.severity and fact.start < start + len(quote) and start < fact.end
    ]
    rows = [inference.row for _, inference in refuted if inference.row]
    is_read_by_model = any(reason.origin == MODEL_ORIGIN for reason in finding.because)
    if finding.claim and (is_read_by_model or not rows):
        subject = next((fact.subject.meaning for fact, _ in refuted), "") or finding.quote
        rows.append((subject, "has the fact", finding.claim.replace(";", ",")))
    if not rows:
        raise InputError("This claim does not fit a row of a knowledge sheet. Dismiss it instead.")
    return list(dict.fromkeys(rows))


def add_rows(sheet: Path, rows: list[SheetRow]) -> str:
    """Append rows in the sheet's own layout, and give them as written."""
    text = _read(sheet) if sheet.exists() else csv_line([TITLE]) + csv_line(COLUMNS)
    separator, header = _layout(sheet, text)
    lines = "".join(
        csv_line(map(dict(zip(COLUMNS, row, strict=False)).get, header), separator) for row in rows
    )
    _write(sheet, text + ("" if text.endswith(("\n", "\r")) else "\r\n") + lines)
    return lines


def remove_rows(sheet: Path, written: str) -> None:
    """Remove the rows, unless the teacher has already changed or removed them."""
    if not sheet.exists():
        return
    lines = _read(sheet).splitlines(keepends=True)[::-1]
    for row in written.splitlines():
        if found := next((line for line in lines if line.rstrip("\r\n") == row), None):
            lines.remove(found)
    _write(sheet, "".join(reversed(lines)))


def _layout(sheet: Path, text: str) -> tuple[str, list[str]]:
    for line in text.splitlines():
        for separator in SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            header = [cell.strip().lower() for cell in cells]
            if set(COLUMNS[:3]) <= set(header):
                return separator, header
    raise InputError(f"{sheet}: the header needs the columns {', '.join(COLUMNS[:3])}.")


def _read(sheet: Path) -> str:
    return decode(limits.read_file(sheet, limits.MAX_TABLE_BYTES))


def _write(sheet: Path, text: str) -> None:
    write_atomically(sheet, text.encode("utf-8" if text.isascii() else "utf-8-sig"))
