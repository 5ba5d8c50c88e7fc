"""How much of a phrase's wording another text has, allowing for stems, synonyms and slips."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np
from msgspec.structs import replace
from rapidfuzz.distance import Indel, Prefix

from feedback_engine.arrays import Numbers
from feedback_engine.content.synonyms import Thesaurus, wordnet_synonyms
from feedback_engine.content.words import Language, StemmedWord, content_words, language_of
from feedback_engine.errors import InputError
from feedback_engine.reading.frequencies import zipf

GIVEN_AWAY = 0.25
"""The worth of a word that the question already holds (Mohler et al. 2011: question demoting)."""

_SAME_ROOT = 0.9
_SHARED_PREFIX = 5
_MISSPELT_BELOW_ZIPF = 2.0
_REMEMBERED = 5_000


@dataclass(frozen=True)
class Preparation:
    """The steps between a text and its terms. `synonyms` are groups of equivalent phrases."""

    normalise: bool = True
    stem: bool = True
    wordnet: bool = True
    synonyms: Sequence[Sequence[str]] = ()
    parser: Literal["spacy", "stanza"] = "spacy"

    def __post_init__(self) -> None:
        if self.parser not in ("spacy", "stanza"):
            raise InputError(f'"{self.parser}" is not a parser. Choose "spacy" or "stanza".')

    def words(self, text: str, language: Language) -> list[StemmedWord]:
        return list(self._thesaurus.rewrite(self._split(text, language)))

    def _split(self, text: str, language: Language) -> list[StemmedWord]:
        return content_words(text, language, normalise=self.normalise, stem=self.stem)

    @cached_property
    def _thesaurus(self) -> Thesaurus:
        return Thesaurus(
            [self._split(phrase, language_of(phrase)) for phrase in group]
            for group in self.synonyms
        )


class Wording:
    """The words of `text`. `asked` are the terms that the question or the prompt gives away."""

    def __init__(
        self, text: str, asked: set[str], language: Language, preparation: Preparation
    ) -> None:
        self.asked, self.language = asked, language
        self.words = preparation.words(text, language)
        rarity = np.clip([8 - zipf(word.form, language) for word in self.words], 1, 5.5)
        is_asked = np.array([word.term in asked for word in self.words])
        self.worth: Numbers = rarity * np.where(is_asked, GIVEN_AWAY, 1)
        """How much each word says: more if it is rare, less if it was given away."""
        self.news = np.flatnonzero(~is_asked | is_asked.all())
        """The places of the words that were not given away; if all were, of all."""
        uses_wordnet = preparation.wordnet and language == "en"
        synonyms = wordnet_synonyms(self.words) if uses_wordnet else {}
        # In "Is it an acid or a base?" the rival options are no synonyms, whatever WordNet says.
        self._synonyms = {term: word for term, word in synonyms.items() if term not in asked}
        self._likenesses = lru_cache(_REMEMBERED)(self._compare)

    def in_own_words(self, words: Sequence[StemmedWord]) -> list[StemmedWord]:
        """With each WordNet synonym of one of these words replaced by that word."""
        return [
            replace(word, term=same.term, root=same.root)
            if (same := self._synonyms.get(word.term))
            else word
            for word in words
        ]

    def matches(self, given: Sequence[StemmedWord]) -> Numbers:
        """How closely, from 0 to 1, `given` has each of the words."""
        rows = [self._likenesses(word.form, word.term, word.root) for word in given]
        return np.asarray(np.max([np.zeros(len(self.words)), *rows], axis=0))

    def share(self, matches: Numbers) -> Numbers:
        """The share of the words, by worth, in each row of matches."""
        return np.asarray(matches @ self.worth / self.worth.sum())

    def share_of_news(self, matches: Numbers) -> Numbers:
        worth = self.worth[self.news]
        return np.asarray(matches[..., self.news] @ worth / worth.sum())

    def _compare(self, form: str, term: str, root: str) -> Numbers:
        return np.array([self._likeness(form, term, root, expected) for expected in self.words])

    def _likeness(self, form: str, term: str, root: str, expected: StemmedWord) -> float:
        if term == expected.term:
            return 1.0
        if root == expected.root:
            return _SAME_ROOT
        closeness = 2 * Indel.normalized_similarity(term, expected.term) - 1
        if closeness <= 0 or not expected.form.isalpha():
            return 0.0
        # "Meiosis" is no near miss of "mitosis": only a slip or a shared start earns credit.
        is_near = (
            self.language == "ar"
            or Prefix.similarity(term, expected.term) >= _SHARED_PREFIX
            or zipf(form, "en") < _MISSPELT_BELOW_ZIPF
        )
        return closeness if is_near else 0.0
