"""Marking a class with a grader that learns as the teacher goes."""

from collections.abc import Sequence

import numpy as np

from feedback_engine.grading.evidence import Evidence
from feedback_engine.grading.grader import Grader
from feedback_engine.grading.prior import merit
from feedback_engine.grading.scale import Scale

FIRST_MARKS = 5


def first_to_mark(unmarked: Sequence[Evidence], marked: Sequence[Evidence] = ()) -> list[int]:
    """Which of `unmarked` would teach a grader most, as many as bring `marked` to five.

    They are spread from the weakest of the class to the strongest. Each essay already marked
    stands for the place nearest to it, so marking one of those picked leaves the others picked.
    """
    usable = {at: one for at, one in enumerate(unmarked) if not one.withheld}
    if not usable:
        return []
    everyone = merit([*usable.values(), *marked])
    merits, known = dict(zip(usable, everyone, strict=False)), everyone[len(usable) :]
    ranked = np.sort(everyone)
    ranks = np.linspace(0.05, 0.95, FIRST_MARKS) * (len(ranked) - 1)
    places = ranked[ranks.round().astype(int)].tolist()
    for taken in known[:FIRST_MARKS]:
        places.pop(int(np.abs(np.subtract(places, taken)).argmin()))
    picked = []
    for place in places[: len(merits)]:
        picked.append(min(merits, key=lambda at: abs(merits[at] - place)))
        del merits[picked[-1]]
    return sorted(picked)


def learn_marks(evidence: Sequence[Evidence], marks: Sequence[float], scale: Scale) -> Grader:
    """A grader of these marks. It raises InputError if they are too few, or all the same."""
    from feedback_engine.grading.training import train_essay_grader

    return train_essay_grader(evidence, {"score": marks}, scales={"score": scale})


def doubt(grader: Grader, evidence: Evidence) -> float:
    """How much an essay needs the teacher's own eye. Only the order of these numbers has meaning.

    It is high for an essay unlike those that were marked, or half way between two marks.
    """
    grade = grader.grade(evidence)
    if grade.estimate is None or grade.score is None:
        return np.inf
    inside = np.clip(grade.estimate, grade.scale.low, grade.scale.high)
    between = abs(inside - grade.score) / (grader.margin + grade.scale.step / 2)
    return float(between + grader.scorer.strangeness(evidence))
