"""Answers as sets of units (roots, word pairs or character n-grams), and what the sets share."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from scipy import sparse

from feedback_engine.answers.question import Question
from feedback_engine.arrays import Numbers
from feedback_engine.content.wording import GIVEN_AWAY
from feedback_engine.content.words import StemmedWord

Units = Callable[[Sequence[StemmedWord]], Iterable[str]]

_SHARPNESS = 6
_REFERENCE_VOTE = np.exp(_SHARPNESS * 0.45)
"""The model answer votes like one good answer, so that a class of wrong ones cannot outvote it."""


def roots(words: Sequence[StemmedWord]) -> Iterable[str]:
    return (word.root for word in words)


def pairs(words: Sequence[StemmedWord]) -> Iterable[str]:
    return (f"{first.root} {second.root}" for first, second in pairwise(words))


def letters(words: Sequence[StemmedWord]) -> Iterable[str]:
    return (gram for word in words for gram in _grams(word.term))


class Overlap:
    """A unit that the question holds counts for less in every measure."""

    def __init__(self, question: Question, units: Units) -> None:
        texts = [sorted({*units(words)}) for words in (question.expected, *question.given)]
        known = sorted({unit for text in texts for unit in text})
        columns = {unit: column for column, unit in enumerate(known)}
        places = np.array([columns[unit] for text in texts for unit in text], dtype=np.intp)
        starts = np.cumsum([0, *map(len, texts)])
        table = sparse.csr_array((np.ones(len(places)), places, starts), (len(texts), len(known)))
        asked = {*units(question.asked)}
        self._worth = np.array([GIVEN_AWAY if unit in asked else 1 for unit in known])
        self._expected, self._given = table[:1].toarray()[0], table[1:]
        self._lengths = np.sqrt(self._given @ self._worth**2).clip(1e-9)

    def recall(self) -> Numbers:
        """The share of the model answer's units that each answer has."""
        wanted = self._expected * self._worth
        return np.asarray(self._given @ wanted / (wanted.sum() or 1))

    def cosine(self) -> Numbers:
        wanted = self._expected * self._worth**2
        return np.asarray(self._given @ wanted / self._lengths / (np.sqrt(wanted.sum()) or 1))

    def echo(self) -> Numbers:
        """The share of each answer's units that come from the question."""
        return np.asarray(self._given @ (self._worth < 1) / self._given.sum(axis=1).clip(1))

    def agreement(self) -> Numbers:
        """The share that each answer has of what the other good answers say.

        This is relevance feedback (Mohler and Mihalcea 2009). With t the votes for a unit, less
        the answer's own, it is the sum of t^2 over the answer's units, divided by that over all.
        """
        votes = peer_votes(self.cosine())
        totals = self._given.T @ votes + _REFERENCE_VOTE * self._expected
        moments = [self._given @ (self._worth * totals**power) for power in range(3)]
        own_part = 2 * votes * moments[1] - votes**2 * moments[0]
        everything = self._worth @ totals**2
        return np.asarray((moments[2] - own_part) / (everything - own_part).clip(1e-6)).clip(0, 1)

    def kernel(self, others: Sequence[int]) -> Numbers:
        """Each answer's cosine with each of these answers."""
        weighted = sparse.csr_array(self._given * self._worth / self._lengths[:, None])
        return np.asarray((weighted @ weighted[others].T).toarray())


def peer_votes(likeness: Numbers) -> Numbers:
    """How much each answer says about what is right: nothing, if it is nothing like the model."""
    return np.asarray(np.expm1(_SHARPNESS * likeness.clip(0, 1)))


def consensus(rows: Numbers, reference: Numbers, likeness: Numbers) -> Numbers:
    """For each row, the voted mean of the other rows and the reference."""
    votes = peer_votes(likeness)[:, None]
    total = (votes * rows).sum(axis=0) + _REFERENCE_VOTE * reference
    return np.asarray((total - votes * rows) / (votes.sum() + _REFERENCE_VOTE - votes))


@lru_cache(50_000)
def _grams(term: str) -> tuple[str, ...]:
    padded = f" {term} "
    return tuple(padded[at : at + n] for n in (3, 4) for at in range(len(padded) - n + 1))
