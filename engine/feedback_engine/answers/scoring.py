"""From signals to scores: by the shipped graders, or by learning from a teacher's scores."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from feedback_engine.answers import similarity
from feedback_engine.answers.signals import FEATURES, Signals, denied_share, made_share
from feedback_engine.arrays import Numbers
from feedback_engine.content.words import Language
from feedback_engine.grading import Grader, Scale

Method = Literal["combined", "lsa", "tf-pos"]

Graded = Mapping[int, float]
"""The teacher's score for some of a question's answers, by their positions."""

_FEWEST_TO_REFIT = 100
_FLOOR = 0.9
"""The least for an answer that has all that the model answer adds to the question."""
_PER_TERM = 0.25
"""The most that each term of its own can earn in an answer that has none of it."""
_MOST_PEERS = 2000
_QUESTION_VARIANCE, _LIKENESS_VARIANCE, _LENGTH_VARIANCE = 0.2, 2.5, 0.5
"""The parts of the kernel, each relative to the noise in a teacher's score."""


def grader_path(language: Language) -> Path:
    return Path(__file__).with_name(f"grader_{language}.json")


@cache
def shipped_grader(language: Language) -> Grader:
    return Grader.load(grader_path(language))


def untrained_scores(signals: Signals, method: Method) -> Numbers:
    """Scores from 0 to 1."""
    question = signals.question
    if method != "combined":
        return (similarity.lsa if method == "lsa" else similarity.tf_pos)(question)
    estimates = shipped_grader(question.language).scorer.estimate(signals.evidence).clip(0, 1)
    # Fitted to whole sentences, the graders misjudge one-word answers at either end.
    found = question.wording.share_of_news(question.matches)
    added = np.array(
        [len({w.term for w in words} - question.wording.asked) for words in question.given]
    )
    estimates = estimates.clip(_FLOOR * found**3, 2 * found + _PER_TERM * added)
    if question.is_a_list:  # its points share words, so wording alone says little
        estimates = np.sqrt(estimates * np.array([*map(made_share, signals.points)]))
    expected = [(word.term, word.is_negated) for word in question.expected]
    is_same = [[(w.term, w.is_negated) for w in words] == expected for words in question.given]
    return np.where(is_same, 1, estimates * _credit(signals))


def trained_scores(
    questions: Sequence[tuple[Signals, Graded]], method: Method, scale: Scale
) -> list[Numbers]:
    """Scores on the teacher's scale, for questions in one language."""
    scores = np.array([score for _, graded in questions for score in graded.values()])
    if method == "combined" and len(scores) >= _FEWEST_TO_REFIT and np.ptp(scores):
        estimates = _refitted(questions, scores, scale)
    else:
        estimates = _rescaled(questions, scores, method, scale)
    if method == "combined":
        pairs = zip(estimates, questions, strict=True)
        estimates = [estimate + _correction(estimate, *question) for estimate, question in pairs]
    return [estimate.clip(scale.low, scale.high) for estimate in estimates]


def _refitted(
    questions: Sequence[tuple[Signals, Graded]], scores: Numbers, scale: Scale
) -> list[Numbers]:
    from feedback_engine.grading.training import Recipe, fit_scorers

    evidence = [signals.evidence[row] for signals, graded in questions for row in graded]
    recipe = Recipe(FEATURES, match_spread=False)
    (scorer,) = fit_scorers(evidence, scores[:, None], {"score": scale}, recipe)
    return [
        scale.low + (scorer.estimate(signals.evidence) - scale.low) * _credit(signals)
        for signals, _ in questions
    ]


def _rescaled(
    questions: Sequence[tuple[Signals, Graded]], scores: Numbers, method: Method, scale: Scale
) -> list[Numbers]:
    """The untrained scores, on a line that few graded answers move only a little from the scale."""
    shares = [untrained_scores(signals, method) for signals, _ in questions]
    known = np.concatenate([s[[*graded]] for s, (_, graded) in zip(shares, questions, strict=True)])
    slope, intercept = np.polyfit([0, 1, *known], [scale.low, scale.high, *scores], 1)
    return [intercept + slope * share for share in shares]


def _correction(estimates: Numbers, signals: Signals, graded: Graded) -> Numbers:
    """What the teacher gave like answers to this question, beyond their estimates.

    This is the mean of a Gaussian process on the residuals, K (K + I)^-1 r. It learns the right
    answers that the model answer left out, and the wrong ones that look like it.
    """
    rows = [*graded][:: 1 + len(graded) // _MOST_PEERS]
    if not rows:
        return np.zeros_like(estimates)
    lengths = signals.lengths - signals.lengths[rows].mean()
    kernel = (
        _QUESTION_VARIANCE
        + _LIKENESS_VARIANCE * signals.kernel(rows)
        + _LENGTH_VARIANCE * np.outer(lengths, lengths[rows])
    )
    residuals = np.array([graded[row] for row in rows]) - estimates[rows]
    return np.asarray(kernel @ np.linalg.solve(kernel[rows] + np.eye(len(rows)), residuals))


def _credit(signals: Signals) -> Numbers:
    """The share of its estimate that an answer keeps: none for restating the question or denying
    every point, though both look much like the model answer.
    """
    denied = np.array([denied_share(points) for points in signals.points])
    return np.where(signals.question.restatements, 0, 1 - denied)
