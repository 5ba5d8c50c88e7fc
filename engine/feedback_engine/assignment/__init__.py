"""A class's work: students, their drafts, the teacher's decisions, and what it all adds up to."""

from feedback_engine.assignment.classroom import Classroom, count_findings
from feedback_engine.assignment.grouping import group_repeats
from feedback_engine.assignment.marked import Comment, Marked

__all__ = ["Classroom", "Comment", "Marked", "count_findings", "group_repeats"]
