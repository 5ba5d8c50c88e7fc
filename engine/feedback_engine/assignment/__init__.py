"""A teacher's view of reports: what matters most, what the class shares, and their own say."""

from feedback_engine.assignment.classroom import Classroom, count_findings
from feedback_engine.assignment.decisions import Decisions
from feedback_engine.assignment.grouping import Kinship, first_fixes, group_repeats
from feedback_engine.assignment.marked import Comment, Marked

__all__ = [
    "Classroom",
    "Comment",
    "Decisions",
    "Kinship",
    "Marked",
    "count_findings",
    "first_fixes",
    "group_repeats",
]
