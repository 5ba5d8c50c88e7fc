"""The words that a writer may have meant in place of a real word."""

import re
from bisect import bisect_left
from collections import defaultdict
from functools import cache, lru_cache

import Stemmer  # type: ignore[import-not-found]
from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from feedback_engine.writing import dictionary, misspellings, ngrams

_COMMON = -5.6
_ENDINGS = ("s", "d", "ed", "ing", "es")
_SUFFIX = re.compile("y|i?(?:ty|ly|al)|ful|ous|ness|ment|ic|th")


@cache
def confusables() -> dict[str, list[str]]:
    """For each listed word, those that are often written for it."""
    lines = (dictionary.MODELS / "confusables.txt").read_text("utf-8").splitlines()
    groups = [line.split() for line in lines if not line.startswith("#")]
    others: dict[str, list[str]] = defaultdict(list)
    for group in groups:
        for word in group:
            others[word] += [other for other in group if other != word]
    return dict(others)


@lru_cache(20_000)
def derivatives(word: str) -> list[str]:
    """Common words of the same root in another word class: "safety" and "safely" for "safe"."""
    if len(word) < 4 or not word.isalpha():
        return []
    stem = Stemmer.Stemmer("english").stemWord
    inflections = {dictionary.inflect(word, tag) for tag in dictionary.FORM_TAGS}
    return [
        other
        for other in _common(word[0])
        if other.startswith(word[:4])
        and other != word
        and other not in inflections
        and (stem(other) == stem(word) or _is_derived(*sorted((word, other), key=len)))
    ]


@lru_cache(20_000)
def lookalikes(word: str) -> list[str]:
    """Common words that are spelt or said nearly the same, and are not its own forms."""
    near = process.extract(word, _common(word[0]), scorer=OSA.distance, score_cutoff=2, limit=12)
    return [
        other
        for other, edits, _ in near
        if edits
        and misspellings.is_near(word, other)
        and not any(word + end == other or other + end == word for end in _ENDINGS)
    ]


def _is_derived(short: str, long: str) -> bool:
    shared = Prefix.similarity(short, long)
    return shared >= len(short) - 1 and _SUFFIX.fullmatch(long[shared:]) is not None


@cache
def _common(initial: str) -> list[str]:
    words = list(dictionary.suggestible(initial).values())
    end = bisect_left(words, -_COMMON, key=lambda word: -ngrams.frequency(word.lower()))
    return [word for word in words[:end] if word.islower() and word.isalpha()]
