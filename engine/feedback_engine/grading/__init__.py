"""From evidence to a grade that can be explained. Only training imports scikit-learn."""

from feedback_engine.grading.evaluation.comparison import Evaluation, evaluate_grades
from feedback_engine.grading.evaluation.mark_sheet import MarkSheet
from feedback_engine.grading.evaluation.plot import plot_confusion, plot_format
from feedback_engine.grading.evidence import Evidence, Feature, Vector
from feedback_engine.grading.features.gather import gather_evidence
from feedback_engine.grading.features.table import FEATURES, MEASURED_FEATURES
from feedback_engine.grading.grader import Grade, Grader
from feedback_engine.grading.marks import read_mark_columns
from feedback_engine.grading.metrics import Agreement, measure_agreement
from feedback_engine.grading.regressors import ModelName
from feedback_engine.grading.scale import Scale

__all__ = [
    "FEATURES",
    "MEASURED_FEATURES",
    "Agreement",
    "Evaluation",
    "Evidence",
    "Feature",
    "Grade",
    "Grader",
    "MarkSheet",
    "ModelName",
    "Scale",
    "Vector",
    "evaluate_grades",
    "gather_evidence",
    "measure_agreement",
    "plot_confusion",
    "plot_format",
    "read_mark_columns",
]
