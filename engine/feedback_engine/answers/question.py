"""One question with all the answers to it, prepared once for every measure."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from feedback_engine.answers.tagging import word_classes
from feedback_engine.arrays import Numbers
from feedback_engine.content.wording import Preparation, Wording
from feedback_engine.content.words import Language, StemmedWord, language_of
from feedback_engine.language.embedding import Vectors, embed

_RESTATED = 0.7


@dataclass(frozen=True)
class Question:
    text: str
    reference: str
    answers: Sequence[str]
    preparation: Preparation

    @cached_property
    def language(self) -> Language:
        return language_of(f"{self.text} {self.reference}")

    @property
    def is_a_list(self) -> bool:
        """Whether the model answer has a point on each line, as a rubric does."""
        return self.language == "en" and "\n" in self.reference.strip()

    @cached_property
    def asked(self) -> list[StemmedWord]:
        return self.preparation.words(self.text, self.language)

    @cached_property
    def wording(self) -> Wording:
        """That of the model answer."""
        asked = {word.term for word in self.asked}
        return Wording(self.reference, asked, self.language, self.preparation)

    @property
    def expected(self) -> list[StemmedWord]:
        return self.wording.words

    @cached_property
    def given(self) -> list[list[StemmedWord]]:
        """Each answer's words, with a WordNet synonym replaced by the model answer's word."""
        words = (self.preparation.words(answer, self.language) for answer in self.answers)
        return list(map(self.wording.in_own_words, words))

    @cached_property
    def classes(self) -> list[list[str]]:
        """The word classes of the model answer, and then of each answer."""
        texts, words = [self.reference, *self.answers], [self.expected, *self.given]
        return word_classes(texts, words, self.language, self.preparation.parser)

    @cached_property
    def vectors(self) -> Vectors:
        """Sentence vectors of the question, the model answer and then each answer. English only."""
        return embed([self.text, self.reference, *self.answers])

    @cached_property
    def restatements(self) -> list[bool]:
        """Whether each answer only says the question again. Picking one of its options is more."""
        asked = self.wording.asked
        if all(word.term in asked for word in self.expected):
            return [False] * len(self.answers)
        said = ({word.term for word in words} for words in self.given)
        return [terms <= asked and len(terms) >= _RESTATED * len(asked) for terms in said]

    @cached_property
    def matches(self) -> Numbers:
        """How closely, from 0 to 1, each answer (a row) has each expected word (a column)."""
        return np.array([self.wording.matches(words) for words in self.given])
