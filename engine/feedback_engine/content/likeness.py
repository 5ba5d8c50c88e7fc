"""How like each of several ideas each sentence of a text is, before any of them is read closely."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from feedback_engine.arrays import Numbers, unit_rows
from feedback_engine.content.wording import Preparation, Wording
from feedback_engine.content.words import Language, StemmedWord
from feedback_engine.errors import InputError
from feedback_engine.language.embedding import Vectors, embed, embed_words
from feedback_engine.language.parsing import ParsedText
from feedback_engine.language.sentences import sentence_spans
from feedback_engine.places import Place

DEFAULT_PREPARATION = Preparation()

_ASIDE = re.compile(r"\s*\(.*?\)")
_CLAUSE_END = re.compile(r"[,;:]\s|\s(?:and|but|because|so|also|then)\s", re.IGNORECASE)
_DEMOTION = 0.7
"""How much of the topic's meaning is taken out of a sentence vector."""
_FEWEST_TO_SHARE = 3
_SHARING = 0.7
"""A word's worth falls as the number of ideas that have it, to this power."""


@dataclass(frozen=True)
class Sentences:
    """A text to be searched. An Arabic one has no vectors."""

    places: Sequence[Place]
    texts: Sequence[str]
    vectors: Vectors | None

    @classmethod
    def of(cls, parsed: ParsedText) -> Self:
        return cls(parsed.sentence_places, parsed.sentence_texts, parsed.vectors)


class Ideas:
    """Ideas that are sought together. What they share tells as little as the question's words.

    Where the ideas are clauses, `wholes` are their sentences: "all of them" may go on "but one".
    """

    def __init__(
        self,
        texts: Sequence[str],
        question: str = "",
        language: Language = "en",
        preparation: Preparation = DEFAULT_PREPARATION,
        wholes: Sequence[str] = (),
    ) -> None:
        if not all(map(str.strip, texts)):
            raise InputError("The idea to look for is blank. Write it as a sentence.")
        self.language, self.preparation, self._question = language, preparation, question
        self.texts = [_gist(text) if language == "en" else text for text in texts]
        self.wholes = wholes or self.texts
        uses = Counter(term for text in self.texts for term in self._terms(text))
        shared = {term for term, n in uses.items() if n >= max(_FEWEST_TO_SHARE, len(texts) / 2)}
        asked = shared | self._terms(question)
        self.wordings = [Wording(text, asked, language, preparation) for text in self.texts]
        for wording in self.wordings:
            wording.worth /= np.array([uses[word.term] for word in wording.words]) ** _SHARING

    @cached_property
    def vectors(self) -> Vectors:
        return embed(self.texts)

    @cached_property
    def word_vectors(self) -> list[Vectors]:
        return [*map(_word_vectors, self.texts, (wording.words for wording in self.wordings))]

    def beyond_topic(self, vectors: Vectors) -> Numbers:
        if self._topic is None:
            return vectors.astype(float)
        return unit_rows(vectors - _DEMOTION * np.outer(vectors @ self._topic, self._topic))

    @cached_property
    def _topic(self) -> Numbers | None:
        """The question's meaning, or else what the ideas have in common."""
        if self._question:
            return np.asarray(embed([self._question])[0])
        has_enough = len(self.texts) >= _FEWEST_TO_SHARE
        return unit_rows(self.vectors.mean(axis=0, keepdims=True))[0] if has_enough else None

    def _terms(self, text: str) -> set[str]:
        return {word.term for word in self.preparation.words(text, self.language)}


class Likeness:
    """A pupil lists several ideas in one sentence, so its clauses are compared too.

    Each table has a row for each idea. Its columns are the sentences, and then those clauses.
    """

    def __init__(self, ideas: Ideas, sentences: Sentences) -> None:
        self.ideas, self.sentences = ideas, sentences
        clauses = [*map(_clauses, sentences.texts)] if sentences.vectors is not None else []
        self._clauses = [clause for own in clauses for clause in own]
        owners = (row for row, own in enumerate(clauses) for _ in own)
        self._owners = np.array([*range(len(sentences.texts)), *owners])
        texts = (*sentences.texts, *self._clauses)
        self.words = [ideas.preparation.words(text, ideas.language) for text in texts]
        self.matches = [
            np.array([wording.matches(wording.in_own_words(words)) for words in self.words])
            for wording in ideas.wordings
        ]

    @cached_property
    def cosines(self) -> Vectors:
        return self.ideas.vectors @ self._vectors.T

    @cached_property
    def closeness(self) -> Numbers:
        """The cosine once both have lost most of the topic."""
        if self.sentences.vectors is None:
            return np.zeros((len(self.matches), len(self.words)))
        return (
            self.ideas.beyond_topic(self.ideas.vectors) @ self.ideas.beyond_topic(self._vectors).T
        )

    def by_sentence(self, idea: int, *, contested: bool) -> Numbers:
        """Meaning and wording in one number, that of the sentence's likest part.

        If `contested`, a part that is more like another of the ideas loses the difference.
        """
        own = self._scores[idea]
        scores = own - (self._scores.max(axis=0) - own) * contested
        best = np.full(len(self.sentences.texts), -np.inf)
        np.maximum.at(best, self._owners, scores)
        return best

    def senses(self, idea: int) -> float:
        """How nearly the text has each of the idea's words in sense: BERTScore's recall
        (Zhang et al. 2020), weighted by the words' worth.
        """
        nearest = (self.ideas.word_vectors[idea] @ self._word_vectors.T).max(axis=1, initial=0)
        return float(self.ideas.wordings[idea].share(nearest))

    @cached_property
    def _scores(self) -> Numbers:
        shares = [*map(Wording.share, self.ideas.wordings, self.matches)]
        return self.closeness + np.array(shares) / 2

    @cached_property
    def _vectors(self) -> Vectors:
        assert self.sentences.vectors is not None
        return np.vstack([self.sentences.vectors, embed(self._clauses)])

    @cached_property
    def _word_vectors(self) -> Vectors:
        return np.vstack([*map(_word_vectors, self.sentences.texts, self.words)])


def _gist(idea: str) -> str:
    """What stands in brackets or after the first sentence explains an idea, and is not sought."""
    bare = _ASIDE.sub("", idea)
    return next((bare[start:end] for start, end in sentence_spans(bare)), idea)


def _clauses(sentence: str) -> list[str]:
    clauses = [clause for clause in _CLAUSE_END.split(sentence) if len(clause.split()) > 1]
    return clauses if len(clauses) > 1 else []


def _word_vectors(text: str, words: Sequence[StemmedWord]) -> Vectors:
    return embed_words(text, [text[word.start : word.end] for word in words])
