"""What a grader of essays believes before it has seen a mark, and how it lets go of that.

Merit is a weighted sum of features that raters reward whatever the task; scripts/train_prior.py
fits the weights. A class's marks say how much of the scale it spans. Costs take back what length
earned where it says nothing. Too few essays in any class have those faults for its marks to show
what they cost, so costs stay however many marks there are.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from feedback_engine.grading.evidence import Evidence, Numbers
from feedback_engine.grading.features import FEATURES
from feedback_engine.grading.metrics import pearson
from feedback_engine.grading.scorer import Term

PRIOR_FILE = Path(__file__).with_name("prior.json")

# No essays with both a source and marks may be shipped, so these are set by judgement.
_OF_CONTENT = {"points_covered": 3.0, "log_passages_used": 0.4}
"""Deviations of merit for each unit."""
_COSTS = {
    "empty_share": 4.5,
    "run_on_share": 1.5,
    "flagged_share": 3.0,
    "unsourced_share": 2.0,
    "points_contradicted": 0.15,
    **dict.fromkeys(("fact_errors", "source_errors", "self_errors"), 0.1),
}
"""For each unit, in the points that one unit of `log_words` earns."""
_USUAL_MOST = {"empty_share": 0.08, "unsourced_share": 0.6}
_HONEST = 0.85
"""Honest work has some of those two, so they cost only beyond what this share of a class has."""
_MOST_COUNTED = 4
_USUAL_CORRELATION, _USUAL_LENGTH_SPREAD = 0.75, 0.4
_WORTH = 10
"""How many marks those two are worth."""
_HALF_LIFE, _LEAST_KEPT = 200, 0.25


@dataclass(frozen=True)
class Start:
    """The terms that a fit starts from, and their sum for each training essay."""

    terms: tuple[Term, ...] = ()
    points: Numbers | float = 0.0


def start_from_prior(evidence: Sequence[Evidence], scores: Numbers) -> Start:
    count, merits = len(scores), _merits_of(evidence)
    index = _sum(merits, evidence)
    correlation = max(0, _blend(pearson(index, scores), _USUAL_CORRELATION, count))
    kept = _LEAST_KEPT + (1 - _LEAST_KEPT) * _HALF_LIFE / (_HALF_LIFE + count)
    slope = kept * correlation * scores.std() / _blend(index.std(), 1, count, worth=1)
    lengths = np.array([one.features["log_words"] for one in evidence])
    worth_of_length = (
        correlation * scores.std() / _blend(lengths.std(), _USUAL_LENGTH_SPREAD, count)
    )
    terms = tuple(
        term.fitted(factor, evidence)
        for terms, factor in ((merits, slope), (_costs_in(evidence), worth_of_length))
        for term in terms
    )
    return Start(terms, _sum(terms, evidence))


def merit(evidence: Sequence[Evidence]) -> Numbers:
    """How the prior ranks the essays of one class."""
    return _sum(_merits_of(evidence), evidence)


def _merits_of(evidence: Sequence[Evidence]) -> list[Term]:
    of_content = (_term(name, 0, _MOST_COUNTED, slope) for name, slope in _OF_CONTENT.items())
    return [term for term in (*_shipped(), *of_content) if FEATURES[term.name].suits(evidence)]


def _costs_in(evidence: Sequence[Evidence]) -> Iterator[Term]:
    for name, cost in _COSTS.items():
        free = _USUAL_MOST.get(name, 0.0)
        if free:
            seen = np.quantile([one.features[name] for one in evidence], _HONEST)
            free = _blend(float(seen), free, len(evidence), worth=3)
        if FEATURES[name].suits(evidence):
            yield _term(name, free, _MOST_COUNTED, -cost)


def _term(name: str, low: float, high: float, slope: float) -> Term:
    return Term(name, FEATURES[name].aspect or name, low, high, slope)


def _sum(terms: Sequence[Term], evidence: Sequence[Evidence]) -> Numbers:
    return np.array([sum(term.points(one.features) for term in terms) for one in evidence])


def _blend(seen: float, usual: float, count: int, worth: int = _WORTH) -> float:
    return (count * seen + worth * usual) / (count + worth)


@cache
def _shipped() -> tuple[Term, ...]:
    return msgspec.json.decode(PRIOR_FILE.read_bytes(), type=tuple[Term, ...])
