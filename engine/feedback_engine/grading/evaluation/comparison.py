"""Compare a grader's marks with a teacher's."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from feedback_engine.arrays import Numbers
from feedback_engine.errors import InputError
from feedback_engine.grading.grader import Grade
from feedback_engine.grading.metrics import Agreement, measure_agreement, quadratic_weighted_kappa
from feedback_engine.grading.scale import Scale

NOTABLE_DIFFERENCE = 0.1
"""The standardised difference at which Williamson, Xi and Breyer (2012) flag a subgroup."""

_MOST_BANDS = 12


class Subgroup(Struct, frozen=True):
    """`difference` is the grader's mean less the humans', in standard deviations of all the
    human scores. It is `notable` if it is large and also more than twice its standard error.
    """

    count: int
    withheld: int
    human_mean: float
    grader_mean: float
    difference: float
    notable: bool
    qwk: float


class Confusion(Struct, frozen=True):
    """`counts[i][j]` essays got `labels[i]` from the human and `labels[j]` from the grader."""

    labels: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]


class Evaluation(Struct, frozen=True, kw_only=True):
    """A withheld grade counts as the lowest mark, so withholding never flatters a grader.

    `coverage` is the share of the graded essays whose human score lies in the grade's interval.
    """

    agreement: Agreement
    withheld: int
    coverage: float | None
    confusion: Confusion
    human_agreement: Agreement | None = None
    traits: dict[str, Agreement] = {}
    subgroups: dict[str, Subgroup] = {}


def evaluate_grades(
    grades: Sequence[Grade], scores: Sequence[float], groups: Sequence[str] | None = None
) -> Evaluation:
    if len(grades) < 2:
        raise InputError("Agreement needs at least two graded texts.")
    scale = grades[0].scale
    human, marks = np.array(scores, float), np.array([grade.score_or_lowest for grade in grades])
    withheld = np.array([grade.score is None for grade in grades])
    covered = [
        grade.low <= score <= grade.high
        for grade, score in zip(grades, scores, strict=True)
        if grade.low is not None and grade.high is not None
    ]
    names = np.array([*(groups or ())])
    members = {str(name): names == name for name in np.unique(names)}
    return Evaluation(
        agreement=measure_agreement(human, marks, scale.step),
        withheld=int(withheld.sum()),
        coverage=float(np.mean(covered)) if covered else None,
        confusion=_confusion(human, marks, scale),
        subgroups={
            name: _subgroup(human[rows], marks[rows], int(withheld[rows].sum()), human.std() or 1)
            for name, rows in members.items()
        },
    )


def _subgroup(human: Numbers, marks: Numbers, withheld: int, spread: float) -> Subgroup:
    gaps = (marks - human) / spread
    noise = 2 * gaps.std(ddof=1) / np.sqrt(len(gaps)) if len(gaps) >= 10 else np.inf
    return Subgroup(
        count=len(gaps),
        withheld=withheld,
        human_mean=float(human.mean()),
        grader_mean=float(marks.mean()),
        difference=float(gaps.mean()),
        notable=bool(abs(gaps.mean()) > max(NOTABLE_DIFFERENCE, noise)),
        qwk=quadratic_weighted_kappa(human, marks),
    )


def _confusion(human: Numbers, marks: Numbers, scale: Scale) -> Confusion:
    """A long scale is gathered into bands."""
    levels = scale.level(scale.high) + 1
    width = 1 if scale.letters else -(-levels // _MOST_BANDS)
    labels = []
    for first in range(0, levels, width):
        ends = scale.nearest(scale.low + np.array([first, first + width - 1]) * scale.step)
        labels.append("–".join(dict.fromkeys(map(scale.label, ends))))
    pairs = Counter(
        (scale.level(one) // width, scale.level(other) // width)
        for one, other in zip(scale.nearest(human), marks, strict=True)
    )
    bands = range(len(labels))
    return Confusion(tuple(labels), tuple(tuple(pairs[i, j] for j in bands) for i in bands))
