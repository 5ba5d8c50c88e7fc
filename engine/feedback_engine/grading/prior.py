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
from typing import NamedTuple

import msgspec
import numpy as np

from feedback_engine.arrays import Numbers
from feedback_engine.grading.evidence import Evidence
from feedback_engine.grading.features.table import FEATURES
from feedback_engine.grading.scorer import Term

PRIOR_FILE = Path(__file__).with_name("prior.json")


class _Part(NamedTuple):
    """A part of merit, its usual deviation in a class, and its usual standardised weight."""

    terms: Sequence[Term]
    spread: float
    weight: float


# No marked essays with points or a source may be shipped, so these are set by judgement.
_OF_CONTENT = {"points_covered": (0.17, 0.5), "log_passages_used": (0.5, 0.1)}
_OF_WRITING = 0.75
"""Its weight where it is all that is known. Each part of content takes half its own from that."""
_COSTS = {
    "empty_share": 5.0,
    "run_on_share": 1.5,
    "flagged_share": 2.0,
    "unsourced_share": 3.5,
    "points_contradicted": 0.15,
}
"""For each unit, in the points that one unit of `log_words` earns."""
_USUAL_MOST = {"empty_share": 0.08, "unsourced_share": 0.68}
_HONEST = 0.95
"""Honest work has some of those two, so they cost only beyond what this share of a class has."""
_STRICTER = {"empty_share": 0.12}
"""With few marks that share is so much lower, since agreement then loses little by it."""
_MOST_COUNTED = 4
_USUAL_LENGTH_SPREAD = 0.4
_WORTH = 10
"""How many marks a usual figure is worth."""
_HALF_KEPT = 200
"""The number of marks at which half of merit is left for the lasso to find for itself."""


@dataclass(frozen=True)
class Start:
    """The terms that a fit starts from, and their sum for each training essay."""

    terms: tuple[Term, ...] = ()
    points: Numbers | float = 0.0


def start_from_prior(evidence: Sequence[Evidence], scores: Numbers) -> Start:
    """The parts' weights come from a ridge regression that shrinks them toward the usual ones."""
    count, parts = len(scores), _parts_of_merit(evidence)
    merits = np.column_stack([_sum(part.terms, evidence) for part in parts])
    usual_spreads, usual_weights = np.array([(part.spread, part.weight) for part in parts]).T
    spreads = (count * merits.std(axis=0) + usual_spreads) / (count + 1)
    rows = (merits - merits.mean(axis=0)) / spreads
    pulled = rows.T @ (scores - scores.mean()) + _WORTH * usual_weights * scores.std()
    weights = np.linalg.solve(rows.T @ rows + _WORTH * np.eye(len(parts)), pulled).clip(0)
    kept = _HALF_KEPT / (_HALF_KEPT + count)
    lengths = np.std([one.features["log_words"] for one in evidence])
    worth_of_length = weights.sum() / _blend(float(lengths), _USUAL_LENGTH_SPREAD, count)
    slopes = zip(parts, kept * weights / spreads, strict=True)
    terms = (
        *(term.fitted(slope, evidence) for part, slope in slopes for term in part.terms),
        *(term.fitted(worth_of_length, evidence) for term in _costs_in(evidence, kept)),
    )
    return Start(terms, _sum(terms, evidence))


def merit(evidence: Sequence[Evidence]) -> Numbers:
    """How the prior ranks the essays of one class."""
    parts = _parts_of_merit(evidence)
    total: Numbers = np.sum([_sum(p.terms, evidence) * p.weight / p.spread for p in parts], axis=0)
    return total


def _parts_of_merit(evidence: Sequence[Evidence]) -> list[_Part]:
    content = [
        _Part([_term(name, 0, _MOST_COUNTED, 1)], *usual)
        for name, usual in _OF_CONTENT.items()
        if FEATURES[name].suits(evidence)
    ]
    writing = [term for term in _shipped() if FEATURES[term.name].suits(evidence)]
    return [_Part(writing, 1, _OF_WRITING - sum(part.weight for part in content) / 2), *content]


def _costs_in(evidence: Sequence[Evidence], kept: float) -> Iterator[Term]:
    for name, cost in _COSTS.items():
        if free := _USUAL_MOST.get(name, 0.0):
            share = _HONEST - _STRICTER.get(name, 0) * kept**2
            seen = np.quantile([one.features[name] for one in evidence], share)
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
