"""Short answers in English and Arabic, scored against a model answer."""

from feedback_engine.answers.answer import Answer, read_answers, read_graded_answers
from feedback_engine.answers.grading import GradedAnswer, grade_answers
from feedback_engine.answers.points import Point
from feedback_engine.content.synonyms import read_synonyms
from feedback_engine.content.wording import Preparation

__all__ = [
    "Answer",
    "GradedAnswer",
    "Point",
    "Preparation",
    "grade_answers",
    "read_answers",
    "read_graded_answers",
    "read_synonyms",
]
