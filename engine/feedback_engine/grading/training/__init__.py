"""From marks to a grader. No other part of grading imports scikit-learn or SciPy."""

from feedback_engine.grading.training.essays import train_essay_grader
from feedback_engine.grading.training.general import Recipe, fit_scorers, train_grader

__all__ = ["Recipe", "fit_scorers", "train_essay_grader", "train_grader"]
