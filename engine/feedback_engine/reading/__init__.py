"""Files, tables and archives, as people really save them."""

from feedback_engine.reading import limits
from feedback_engine.reading.documents import parse_document, read_document
from feedback_engine.reading.layout import blank_headings
from feedback_engine.reading.numbers import parse_number
from feedback_engine.reading.refusals import naming
from feedback_engine.reading.students import Student
from feedback_engine.reading.submissions import Pile, Submission
from feedback_engine.reading.tables import Row, Table, read_table
from feedback_engine.reading.text import decode, require_english_text

__all__ = [
    "Pile",
    "Row",
    "Student",
    "Submission",
    "Table",
    "blank_headings",
    "decode",
    "limits",
    "naming",
    "parse_document",
    "parse_number",
    "read_document",
    "read_table",
    "require_english_text",
]
