"""The one routine that finds an idea in a text: for essays, and for short answers.

The two sentences most like the idea, in meaning and in wording, are read by the entailment model.
A logistic model joins the three signs. Each status needs evidence of its own, and what has too
little for any is `partial`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

import msgspec
import numpy as np
from msgspec import Struct

from feedback_engine.coherence.lsa import Matrix, unit_rows
from feedback_engine.content.synonyms import wordnet_antonyms
from feedback_engine.content.values import Place, Status
from feedback_engine.content.wording import Preparation, Wording
from feedback_engine.content.words import Language, Word
from feedback_engine.degree import PROBABLE, Degree
from feedback_engine.language.embedding import Vectors, embed
from feedback_engine.language.entailment import BASE, LARGE, entailment
from feedback_engine.language.parsing import ParsedText
from feedback_engine.storage import RULES

WEIGHTS_FILE = RULES / "content" / "ideas.json"
DEFAULT_PREPARATION = Preparation()

_DEMOTION = 0.7
"""How much of the question's meaning is taken out of a sentence vector."""
_FEWEST_TO_SHARE = 3
_ALL_THE_WORDS, _SOME_OF_THE_WORDS, _ADDS = 0.6, 0.25, 0.1
_RESTATED = {"en": 0.5, "ar": 1.0}
"""How much of the rest of an idea must stand by a cue of denial: all, if no model confirms it."""
_DOUBTED, _DENIED = 0.5, 0.9
_MOST_STATEMENTS, _LIKE, _SUSPECTED = 3, 0.4, 0.1
_UNREAD = -3.0
"""The log odds of entailment for sentences too far from the idea to be worth reading."""


class Weights(Struct, frozen=True):
    """By sign, with the odds under which an idea is missing and over which it is covered."""

    signs: dict[str, float]
    missing: float
    covered: float


class Sighting(Struct, frozen=True):
    status: Status
    evidence: tuple[Place, ...] = ()


@dataclass(frozen=True)
class Sentences:
    """A text to be searched. An Arabic one has no vectors."""

    places: Sequence[Place]
    texts: Sequence[str]
    words: Sequence[Sequence[Word]]
    vectors: Vectors | None

    @classmethod
    def of(cls, parsed: ParsedText) -> Self:
        texts = [sentence.text for sentence in parsed.sentences]
        places = [Place(sentence.start_char, sentence.end_char) for sentence in parsed.sentences]
        words = [DEFAULT_PREPARATION.words(text, "en") for text in texts]
        return cls(places, texts, words, parsed.vectors)


def ideas_of(
    texts: Sequence[str],
    question: str = "",
    language: Language = "en",
    preparation: Preparation = DEFAULT_PREPARATION,
) -> list["Idea"]:
    """Ideas sought together. What most of them share tells as little as the question's words."""
    uses = Counter(t for text in texts for t in {w.term for w in preparation.words(text, language)})
    shared = {term for term, n in uses.items() if n >= max(_FEWEST_TO_SHARE, len(texts) / 2)}
    asked = shared | {word.term for word in preparation.words(question, language)}
    topic = embed([question])[0] if question and language == "en" else None
    return [Idea(text, Wording(text, asked, language, preparation), topic) for text in texts]


@dataclass(frozen=True)
class Idea:
    text: str
    wording: Wording
    topic: Vectors | None

    def find(self, sentences: Sentences) -> Sighting:
        if not sentences.texts or not self.wording.words:
            return Sighting("missing")
        search = Search(self, sentences)
        status = search.status()
        if (denial := search.denial()) is not None:
            # A text that says both is asked about, not corrected.
            is_made = status == "covered" and denial not in search.best
            return Sighting("partial" if is_made else "contradicted", (sentences.places[denial],))
        shown = search.evidence() if status != "missing" else ()
        return Sighting(status, tuple(sentences.places[row] for row in shown))

    def closeness(self, vectors: Vectors) -> Matrix:
        """Each vector's cosine with the idea, once both have lost most of the question's topic."""
        return np.asarray(self._beyond_topic(vectors) @ self._vector)

    @cached_property
    def opposites(self) -> list[set[str]]:
        """For each of its words, the terms that mean the opposite."""
        own, is_english = {word.term for word in self.wording.words}, self.wording.language == "en"
        return [wordnet_antonyms(w) - own if is_english else set() for w in self.wording.words]

    @cached_property
    def _vector(self) -> Matrix:
        return np.asarray(self._beyond_topic(embed([self.text]))[0])

    def _beyond_topic(self, vectors: Vectors) -> Matrix:
        if self.topic is None:
            return vectors.astype(float)
        return unit_rows(vectors - _DEMOTION * np.outer(vectors @ self.topic, self.topic))


class Search:
    """One idea against one text. Sentences are named by their rows."""

    def __init__(self, idea: Idea, sentences: Sentences) -> None:
        self._idea, self._wording, self._texts = idea, idea.wording, sentences.texts
        self._words = [idea.wording.in_own_words(words) for words in sentences.words]
        self._matches = np.array([idea.wording.matches(words) for words in self._words])
        # The vector of a single word shows only its topic.
        vectors = sentences.vectors if len(idea.wording.words) > 1 else None
        self._has_meaning = vectors is not None
        self._closeness = np.zeros(len(self._texts)) if vectors is None else idea.closeness(vectors)
        self.shares = idea.wording.share(self._matches)
        self.likeness = self._closeness + self.shares / 2
        first = int(self.likeness.argmax())
        together = self._closeness + idea.wording.share(self._matches.clip(self._matches[first]))
        together[first] = -np.inf
        self.best = list(dict.fromkeys([first, int(together.argmax())]))
        """The likest sentence, and the one that best completes it."""

    def status(self) -> Status:
        if not self._has_meaning:
            share = self._wording.share_of_news(self._matches.max(axis=0))
            return _band(float(share), _SOME_OF_THE_WORDS, _ALL_THE_WORDS)
        fitted = weights()
        odds = self._odds(self.signs(read=False))
        if odds >= fitted.missing - 1:
            odds = self._odds(self.signs(read=True))
        status = _band(odds, fitted.missing, fitted.covered)
        is_doubted = status == "covered" and self._reading().falsity >= _DOUBTED
        return "partial" if is_doubted else status

    def signs(self, *, read: bool) -> dict[str, float]:
        follows = np.clip(self._reading().truth, 1e-3, 1 - 1e-3) if read else None
        return {
            "bias": 1.0,
            "meaning": float(self._closeness.max()),
            "words": float(self._wording.share(self._matches.max(axis=0))),
            "words_together": float(self._wording.share(self._matches[self.best].max(axis=0))),
            "follows": _UNREAD if follows is None else float(np.log(follows / (1 - follows))),
        }

    def evidence(self) -> list[int]:
        """The second sentence is shown only if it adds words of the idea."""
        adds = self._wording.share(self._matches[self.best].max(axis=0)) - self.shares[self.best[0]]
        return sorted(self.best if adds >= _ADDS else self.best[:1])

    def statements(self) -> Iterator[tuple[int, Degree]]:
        """The sentences that by themselves say the whole idea, with the large model's reading."""
        for row in np.argsort(-self.likeness)[:_MOST_STATEMENTS].tolist():
            pair = self._texts[row], self._idea.text
            is_likely = self.likeness[row] >= _LIKE and entailment(*pair).truth >= _SUSPECTED
            if is_likely and (says := entailment(*pair, LARGE)).truth >= PROBABLE:
                yield row, says

    def denial(self) -> int | None:
        """A sentence that goes against the idea.

        The models take "different" for "opposite", so they are asked only about one that has the
        idea's words, or some of them with a negation, an antonym or another number.
        """
        for row in self.best:
            is_cued = any(self._cues(row))
            if self._wording.language != "en":
                if is_cued:
                    return row
            elif (is_cued or self._is_reworded(row)) and all(
                entailment(self._texts[row], self._idea.text, model).falsity >= _DENIED
                for model in (BASE, LARGE)
            ):
                return row
        return None

    def _is_reworded(self, row: int) -> bool:
        has_words = self._has_meaning and self.shares[row] >= _ALL_THE_WORDS
        return has_words and self._reading().falsity >= _DOUBTED

    def _cues(self, row: int) -> Iterator[bool]:
        expected, given, asked = self._wording.words, self._words[row], self._wording.asked
        stated = {(word.term, word.is_negated) for word in expected}
        terms, said = {word.term for word in expected}, {word.term for word in given}
        # "1-" and "2-" number the items of many an Arabic answer, so there numbers do not count.
        counts = self._wording.language == "en"
        numbers = {term for term in said - terms - asked if counts and term[:1].isdigit()}
        for word, opposites in zip(expected, self._idea.opposites, strict=True):
            rest = terms - asked - {word.term}
            if len(rest & said) < _RESTATED[self._wording.language] * len(rest):
                continue
            if same := {(one.term, one.is_negated) for one in given if one.term == word.term}:
                yield same.isdisjoint(stated)
            else:
                rivals = numbers if word.term[:1].isdigit() else opposites
                yield any(w.term in rivals and w.is_negated == word.is_negated for w in given)

    def _reading(self) -> Degree:
        return entailment(" ".join(self._texts[row] for row in sorted(self.best)), self._idea.text)

    @staticmethod
    def _odds(signs: dict[str, float]) -> float:
        return sum(weight * signs[name] for name, weight in weights().signs.items())


@cache
def weights() -> Weights:
    """scripts/fit_ideas.py fits them."""
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)


def _band(value: float, missing: float, covered: float) -> Status:
    return "covered" if value >= covered else "partial" if value >= missing else "missing"
