"""Files, tables and archives, as people really save them."""

from feedback_engine.reading import limits
from feedback_engine.reading.document import Document, Region
from feedback_engine.reading.formats import (
    as_source,
    parse_document,
    parse_source,
    read_document,
    read_source,
)
from feedback_engine.reading.numbers import parse_number
from feedback_engine.reading.pile import Pile
from feedback_engine.reading.refusals import naming
from feedback_engine.reading.students import Student
from feedback_engine.reading.submissions import Submission
from feedback_engine.reading.tables import Row, Table, read_table
from feedback_engine.reading.text import decode, require_english_text

__all__ = [
    "Document",
    "Pile",
    "Region",
    "Row",
    "Student",
    "Submission",
    "Table",
    "as_source",
    "decode",
    "limits",
    "naming",
    "parse_document",
    "parse_number",
    "parse_source",
    "read_document",
    "read_source",
    "read_table",
    "require_english_text",
]
