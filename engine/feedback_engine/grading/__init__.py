"""From evidence to a grade that can be explained.

`features/` measures an essay into `Evidence`. A `Grader` turns that into a `Grade`, unless
`withholding` objects: it has a `Scorer` for each score column, which sums the `prior` and its
`regressors`. `training/` fits a grader to a teacher's `marks` on a `scale`, and is the only part
that imports SciPy or scikit-learn. `evaluation/` compares a grader with a teacher.
"""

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
