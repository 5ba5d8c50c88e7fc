"""A class's work: students, their drafts, the teacher's decisions, and what it all adds up to."""

from feedback_engine.assignment.classroom import Classroom, count_findings
from feedback_engine.assignment.marked import Comment, Marked
from feedback_engine.assignment.mistakes import group_repeats

__all__ = ["Classroom", "Comment", "Marked", "count_findings", "group_repeats"]
