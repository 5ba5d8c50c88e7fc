"""Find the sentences that belong to some other text, whether they stand together or apart.

A small network judges each sentence by its ties to the others, and each further one judges it again
in the light of those verdicts. One odd sentence proves nothing, so a last network judges the essay:
unless it is almost surely padded, all of it counts. scripts/fit_padding.py fits the networks.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from feedback_engine.arrays import Numbers, unit_rows
from feedback_engine.coherence.ties import Ties, sentence_tokens
from feedback_engine.language.parsing import ParsedText
from feedback_engine.logistic import probability
from feedback_engine.storage import RULES

DETECTOR_FILE = RULES / "writing" / "padding.npz"

_MOST_UNITS = 120
_FEWEST_WORDS = 25
_MOST_SHARE = 0.42
_LEAST_PASSAGE_SHARE = 0.12
# Padding that is half found still pays, so in a padded essay a slight doubt is enough.
_UNCREDITED_ABOVE = 0.05
# One real essay in a thousand passes this (benchmarks/gaming.py).
_PADDED_ABOVE, _LIKENESS_WEIGHT = 4.8, 4


@dataclass(frozen=True)
class Padding:
    """Runs of sentences, by index. `passages` are long and sure enough to show to the student."""

    runs: tuple[range, ...] = ()
    passages: tuple[range, ...] = ()


@dataclass(frozen=True)
class Detector:
    """Networks as `network_odds` reads them."""

    sentence_networks: Numbers
    essay_network: Numbers

    def judge(self, ties: Ties) -> tuple[Numbers, float]:
        """The probability that each sentence is padding, and the log odds that the essay is."""
        doubts = np.zeros(len(ties.words))
        for network in self.sentence_networks:
            doubts = probability(network_odds(network, in_context(*ties.cues(doubts))))
        return doubts, float(network_odds(self.essay_network, ties.cues(doubts)[1]))


def find_padding(parsed: ParsedText) -> Padding:
    """A long text is judged in units of several sentences, which bounds the time and memory."""
    tokens, detector = sentence_tokens(parsed), _detector()
    edges = sorted({*np.linspace(0, len(tokens), _MOST_UNITS + 1).astype(int).tolist()})
    units = [np.concatenate(tokens[first:last]) for first, last in pairwise(edges)]
    vectors = unit_rows(np.add.reduceat(parsed.vectors, edges[:-1], dtype=float))
    doubts, odds = detector.judge(ties := Ties(units, vectors))
    if odds - _LIKENESS_WEIGHT * _likeness(vectors, doubts > 0.5) <= _PADDED_ABOVE:
        return Padding()
    ranked = np.argsort(-doubts, kind="stable")
    # Nearer a half, there is no telling which part is the essay.
    doubts[ranked[ties.words[ranked].cumsum() > _MOST_SHARE * ties.words.sum()]] = 0
    uncredited = doubts > _UNCREDITED_ABOVE
    if ties.words @ uncredited < _FEWEST_WORDS:
        return Padding()
    least = max(_FEWEST_WORDS, _LEAST_PASSAGE_SHARE * ties.words.sum())
    sure = _runs(doubts > 0.5)
    return Padding(
        tuple(range(edges[first], edges[last]) for first, last in _runs(uncredited)),
        tuple(
            range(edges[first], edges[last])
            for first, last in sure
            if ties.words[first:last].sum() >= least
        ),
    )


def _likeness(vectors: Numbers, doubted: NDArray[np.bool_]) -> float:
    """How like the rest the doubted sentences are, where 1 is as like as it is to itself.

    The networks also doubt a change of voice or tense, which a story's next scene has too.
    """
    if doubted.all() or not doubted.any():
        return np.inf
    rest = vectors[~doubted].mean(axis=0)
    return float(vectors[doubted].mean(axis=0) @ rest / (rest @ rest))


def in_context(sentence_cues: Numbers, essay_cues: Numbers) -> Numbers:
    return np.hstack([sentence_cues, np.tile(essay_cues, (len(sentence_cues), 1))])


def network_odds(network: Numbers, cues: Numbers) -> Numbers:
    """A column for each rectified hidden unit: its weight on each cue, its bias, and its weight
    in the output. A unit that ignores the cues carries the output's own bias.
    """
    odds: Numbers = np.maximum(cues @ network[:-2] + network[-2], 0) @ network[-1]
    return odds


def _runs(marked: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The start and the end of each run of marks."""
    return np.flatnonzero(np.diff(marked, prepend=False, append=False)).reshape(-1, 2)


@cache
def _detector() -> Detector:
    with np.load(DETECTOR_FILE) as arrays:
        return Detector(**arrays)
