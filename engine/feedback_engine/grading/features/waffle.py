"""Find the sentences that say nothing: "There are many different opinions about this topic."

A logistic regression reads a sentence's vector, its words, and how many uncommon words it brings
to the essay. scripts/fit_waffle.py fits it.
"""

import re
from collections.abc import Sequence
from functools import cache

import msgspec
import numpy as np
from msgspec import Struct

from feedback_engine.arrays import Numbers
from feedback_engine.language.embedding import Vectors
from feedback_engine.storage import RULES
from feedback_engine.writing import ngrams

MODEL_FILE = RULES / "writing" / "waffle.json"

_UNCOMMON_BELOW = (-3.5, -4.2, -5.0)
"""Logarithms of frequency."""
_EVEN_CHANCE = 1.5
_BENEFIT_OF_DOUBT = 150
"""Characters, so that a short answer's one opening remark is not a large share of it."""


class WaffleModel(Struct, frozen=True):
    intercept: float
    cues: list[float]
    words: dict[str, float]


def empty_share(sentences: Sequence[str], vectors: Vectors) -> float:
    """The share of these sentences' characters that can be expected to say nothing."""
    lengths = np.array([len(sentence) for sentence in sentences])
    chances = (1 + np.tanh((waffle_odds(sentences, vectors) - _EVEN_CHANCE) / 2)) / 2
    return float(lengths @ chances / (lengths.sum() + _BENEFIT_OF_DOUBT))


def waffle_odds(sentences: Sequence[str], vectors: Vectors) -> Numbers:
    """For each of an essay's sentences, the log odds that it says nothing."""
    model = _model()
    wording = [
        sum(model.words.get(word, 0) * share for word, share in word_shares(sentence).items())
        for sentence in sentences
    ]
    odds: Numbers = cues(sentences, vectors) @ np.array(model.cues) + wording + model.intercept
    return odds


def word_shares(sentence: str) -> dict[str, float]:
    words = dict.fromkeys(re.findall(r"\w+", sentence.lower()))
    return dict.fromkeys(words, (len(words) + 1) ** -0.5)


def cues(sentences: Sequence[str], vectors: Vectors) -> Numbers:
    """A row a sentence: its vector, and the logarithms of its length and its new uncommon words."""
    counts, seen = [], set[str]()
    for words in map(word_shares, sentences):
        new = [ngrams.frequency(word) for word in words.keys() - seen]
        counts.append([len(words), *(sum(one < most for one in new) for most in _UNCOMMON_BELOW)])
        seen.update(words)
    return np.hstack([vectors, np.log1p(counts).reshape(-1, 1 + len(_UNCOMMON_BELOW))])


@cache
def _model() -> WaffleModel:
    return msgspec.json.decode(MODEL_FILE.read_bytes(), type=WaffleModel)
