"""The two measures of Mezher and Omar (2016): LSA on TF-IDF, and TF-POS."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from feedback_engine.answers.question import Question
from feedback_engine.arrays import Numbers, cosines
from feedback_engine.content.words import StemmedWord
from feedback_engine.lsa import LsaSpace, TfIdf

_DIMENSIONS = 20
_MOST_DOCUMENTS = 150


def lsa(question: Question) -> Numbers:
    """Each answer's cosine with the model answer, in a space made of the answers themselves."""
    expected = [word.term for word in question.expected]
    given = [tuple(word.term for word in words) for words in question.given]
    distinct = sorted(set(given))
    documents = [expected, *distinct[:: 1 + len(distinct) // _MOST_DOCUMENTS]]
    weights = TfIdf.fit(documents)
    space = LsaSpace.fit(weights.weigh(documents), _DIMENSIONS)
    places = space.project(weights.weigh([expected, *given]))
    # An answer outside the space has only rounding errors for a place, and so no direction.
    return cosines(places[1:].round(9), places[:1])[:, 0].clip(0, 1)


def tf_pos(question: Question) -> Numbers:
    """The mean, over the model answer's word classes, of the cosine of that class's term counts."""
    texts = zip([question.expected, *question.given], question.classes, strict=True)
    expected, *given = (_counts_by_class(*text) for text in texts)
    return np.array(
        [
            sum(_cosine(counts, answer.get(name, Counter())) for name, counts in expected.items())
            / len(expected)
            for answer in given
        ]
    )


def _counts_by_class(
    words: Sequence[StemmedWord], classes: Sequence[str]
) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {}
    for word, name in zip(words, classes, strict=True):
        counts.setdefault(name, Counter())[word.term] += 1
    return counts


def _cosine(first: Counter[str], second: Counter[str]) -> float:
    shared = sum(count * second[term] for term, count in first.items())
    return shared / (math.hypot(*first.values()) * math.hypot(*second.values()) or 1)
