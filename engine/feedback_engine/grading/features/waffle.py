"""Find the sentences that say nothing: "There are many different opinions about this topic."

A logistic regression reads a sentence's vector, its words, and how many uncommon words it brings
to the essay. scripts/fit_waffle.py fits it.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence

import numpy as np
from msgspec import Struct

from feedback_engine.arrays import Numbers
from feedback_engine.language.embedding import Vectors
from feedback_engine.logistic import load_weights, log_odds, probability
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
    model = load_weights(MODEL_FILE, WaffleModel)
    shares = [*map(word_shares, sentences)]
    wording = [log_odds(model.words, words) for words in shares]
    odds = cues(shares, vectors) @ np.array(model.cues) + wording + model.intercept
    lengths = np.array([len(sentence) for sentence in sentences])
    return float(lengths @ probability(odds - _EVEN_CHANCE) / (lengths.sum() + _BENEFIT_OF_DOUBT))


def word_shares(sentence: str) -> dict[str, float]:
    words = dict.fromkeys(re.findall(r"\w+", sentence.lower()))
    return dict.fromkeys(words, (len(words) + 1) ** -0.5)


def cues(sentences: Iterable[dict[str, float]], vectors: Vectors) -> Numbers:
    """A row a sentence: its vector, and the logarithms of its length and its new uncommon words."""
    counts, seen = [], set[str]()
    for words in sentences:
        new = sorted(map(ngrams.frequency, words.keys() - seen))
        counts.append([len(words), *(bisect_left(new, most) for most in _UNCOMMON_BELOW)])
        seen.update(words)
    return np.hstack([vectors, np.log1p(counts).reshape(-1, 1 + len(_UNCOMMON_BELOW))])
