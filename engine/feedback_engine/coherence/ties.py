"""How each sentence of an essay ties to the others: in meaning, vocabulary, voice and grammar.

Every cue compares sentences of the one essay, so none of them knows a topic. The constant factors
only bring the cues to a like size.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from spacy.strings import StringStore

from feedback_engine.arrays import Numbers
from feedback_engine.language.parsing import ParsedText

Tokens = NDArray[np.uint64]
"""A row a token, with a column for each of `_ATTRIBUTES`."""

_ATTRIBUTES: list[int | str] = ["IS_ALPHA", "IS_STOP", "LENGTH", "LEMMA", "LOWER", "TAG"]
_LONG_WORD = 6
_BEST_MATCHES = 4
_FADING = 0.7
_MOST_WORDS, _MOST_TERMS = 60, 30
_VOICES = (
    *("VBD", "VBZ VBP", "MD", "NNP", "NNS"),
    *("i me my", "you your", "he she his her him", "we our us", "they their them"),
)
_VOICE_MARKS = np.array([StringStore()[mark] for mark in " ".join(_VOICES).split()], np.uint64)
_VOICE_OF_MARK = np.repeat(np.eye(len(_VOICES)), [len(one.split()) for one in _VOICES], axis=0)


def sentence_tokens(parsed: ParsedText) -> list[Tokens]:
    table = np.asarray(parsed.doc.to_array(_ATTRIBUTES), np.uint64)
    return [table[sentence.start : sentence.end] for sentence in parsed.sentences]


def words_in(tokens: Tokens) -> int:
    return max(1, int(tokens[:, 0].sum()))


class Ties:
    """Its size grows with the square of the number of sentences."""

    def __init__(self, sentences: Sequence[Tokens], vectors: Numbers) -> None:
        count, places = len(sentences), np.arange(len(sentences))
        owners = np.repeat(places, [len(tokens) for tokens in sentences])
        is_alpha, is_stop, length, lemma, lower, tag = np.concatenate(sentences).T
        content = is_alpha > is_stop
        self.words = np.array([words_in(tokens) for tokens in sentences], float)
        self._weights = np.sqrt(self.words.clip(max=_MOST_WORDS))
        self._vocabularies = [
            _tally(owners[chosen], lemma[chosen], count).clip(max=1)
            for chosen in (content, content & (length >= _LONG_WORD))
        ]
        self._frames = _tally(owners, np.where(content, tag, lower), count)
        marks = (lower[:, None] == _VOICE_MARKS) | (tag[:, None] == _VOICE_MARKS)
        voices = np.add.reduceat(marks @ _VOICE_OF_MARK, owners.searchsorted(places))
        self._voices = voices.clip(max=1)
        gaps = np.subtract.outer(places, places)
        fading = _FADING ** np.abs(gaps)
        # Five views from a sentence: of all others, those before, those after, and each neighbour.
        self._views = np.array(
            [gaps != 0, (gaps > 0) * fading, (gaps < 0) * fading, gaps == 1, gaps == -1]
        )
        similarity = vectors @ vectors.T
        self._likeness = 3 * similarity * self._views
        self._own_cues = [
            np.log(self._weights),
            *(np.log1p(used.sum(axis=1).clip(max=_MOST_TERMS)) / 2 for used in self._vocabularies),
            3 * np.pad(similarity.diagonal(2), 1),  # how well its neighbours join without it
            places == 0,
            places == count - 1,
        ]

    def cues(self, doubts: Numbers) -> tuple[Numbers, Numbers]:
        """A row for each sentence, and one for the essay.

        `doubts` are the probabilities, so far, that each sentence is padding. A sentence is set
        against the trusted ones and against the doubted ones.
        """
        nearby = self._views[1:] @ doubts / (self._views[1:].sum(axis=2) + 0.1)
        sides = (*self._toward(1 - doubts), *self._toward(doubts))
        rows = np.array([*self._own_cues, doubts, *nearby, *sides]).T
        weights = np.array([1 - doubts, doubts]) * self._weights + 1e-3
        trusted, doubted = weights / weights.sum(axis=1, keepdims=True)
        usual = trusted @ rows
        outline = (
            5 * doubts @ self.words / self.words.sum(),
            np.log1p(doubts.sum()),
            np.log1p(np.abs(np.diff(doubts)).sum()),
            np.log(len(doubts)) / 2,
        )
        spread = np.sqrt(trusted @ (rows - usual) ** 2)
        return rows, np.concatenate([usual, spread, doubted @ rows, outline])

    def _toward(self, side: Numbers) -> Iterator[Numbers]:
        """Each sentence against the others, which count as far as they belong to `side`."""
        weights = side * self._weights
        masses = self._views @ weights
        yield from self._likeness @ weights / (masses + 1)
        best = np.sort(self._likeness[0] * side, axis=1)[:, -_BEST_MATCHES:]
        yield from (best[:, -1], best.mean(axis=1))
        for used in self._vocabularies:
            shared = (used * _in_others(used, side).clip(max=1)).sum(axis=1)
            yield from (2 * shared / (used.sum(axis=1) + 1), np.log1p(shared) / 2)
        prior = 0.3 * self._voices.mean(axis=0) + 0.1
        rates = (_in_others(self._voices, weights) + prior) / (masses[0] + 0.8)[:, None]
        yield (self._voices * np.log(rates)).sum(axis=1) / 4
        yield ((1 - self._voices) * np.log(1 - rates)).sum(axis=1) / 4
        frames = _in_others(self._frames, side)
        fits = np.log((frames + 0.3) / (frames.sum(axis=1, keepdims=True) / 30 + 1))
        yield (self._frames * fits).sum(axis=1) / (self._frames.sum(axis=1) + 2)


def _tally(owners: NDArray[np.intp], terms: Tokens, count: int) -> Numbers:
    """How often each of `count` sentences uses each term."""
    kinds, columns = np.unique(terms, return_inverse=True)
    uses = np.bincount(owners * len(kinds) + columns, minlength=count * len(kinds))
    return uses.reshape(count, len(kinds)).astype(float)


def _in_others(counts: Numbers, weights: Numbers) -> Numbers:
    """For each row, the weighted sum of all the other rows."""
    others: Numbers = weights @ counts - counts * weights[:, None]
    return others
