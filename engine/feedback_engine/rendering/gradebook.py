"""Marks as CSV, a row for each submission."""

from collections.abc import Iterable

from feedback_engine.assignment import Marked, count_findings
from feedback_engine.reading.escaping import csv_line

Cells = dict[str, str | float | None]

_COLUMNS = (
    *("id", "student", "student_id", "score", "marked_by", "low", "high"),
    *("meaning", "doubts", "spelling", "grammar", "style", "coherence", "note", "error"),
    "suggested",
)


def gradebook_row(marked: Marked) -> Cells:
    submission, report = marked.submission, marked.report
    row: Cells = {"id": submission.id, "score": marked.final_mark, "error": submission.problem}
    if submission.student:
        row |= {"student": submission.student.name, "student_id": submission.student.id}
    if marked.final_mark:
        row["marked_by"] = "teacher" if marked.mark else "engine"
    if report is None:
        return row
    grade = report.grade
    row |= {**count_findings(marked), "coherence": report.coherence.score}
    row |= {f"trait_{name}": score for name, score in grade.traits.items()}
    if not marked.mark:
        row |= {"note": grade.withheld or grade.note, "suggested": marked.suggested_mark}
        if grade.low is not None and grade.high is not None:
            row |= {"low": grade.scale.label(grade.low), "high": grade.scale.label(grade.high)}
    return row


def gradebook(rows: Iterable[Cells]) -> str:
    rows = list(rows)
    columns = dict.fromkeys((*_COLUMNS, *(column for row in rows for column in row)))
    return csv_line(columns) + "".join(csv_line(map(row.get, columns)) for row in rows)


def for_excel(table: str) -> str:
    """Excel garbles accents and Arabic unless the file starts with a byte-order mark."""
    return table if table.isascii() else f"\ufeff{table}"
