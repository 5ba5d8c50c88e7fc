"""A teacher's view of reports: what matters most, what the class shares, and their own say."""

from feedback_engine.review.classroom import Classroom, count_findings
from feedback_engine.review.decisions import Decisions, Marked
from feedback_engine.review.grouping import Kinship, first_fixes, group_repeats

__all__ = [
    "Classroom",
    "Decisions",
    "Kinship",
    "Marked",
    "count_findings",
    "first_fixes",
    "group_repeats",
]
