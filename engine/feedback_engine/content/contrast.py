"""Signs in its wording that a sentence says the opposite of an idea, in English or Arabic."""

import re
from collections.abc import Iterator, Sequence

from feedback_engine.content.wording import Wording
from feedback_engine.content.words import StemmedWord
from feedback_engine.knowledge.keys import stem
from feedback_engine.reasoning.judgement.numbers import reconcile
from feedback_engine.reasoning.judgement.wording import opposites

_RESTATED = {"en": 0.5, "ar": 1.0}
"""How much of the rest of an idea must stand by a cue of denial: all, if no model confirms it."""
_ROUTE = re.compile(r"\bfrom ((?:\S+ ){1,7}?)(?:to|into|towards?) ((?:[\w-]+ ?){1,5})")
_COMPARATIVE = re.compile(r"(?<=\w{3})(?:er|est|s)\b|\b(?:an?|the|of)\b")


class Contrast:
    def __init__(
        self, idea: str, wording: Wording, sentence: str, words: Sequence[StemmedWord]
    ) -> None:
        self._idea, self._wording, self._sentence = idea, wording, sentence
        self._given = wording.in_own_words(words)

    @property
    def denies(self) -> bool:
        """It restates much of the idea with a negation, an antonym or another number."""
        return any(self._cues())

    @property
    def has_its_subject(self) -> bool:
        """Its first word of content is the idea's or the question's."""
        known = self._wording.asked | {word.term for word in self._wording.words}
        return any(word.term in known for word in self._given[:1])

    @property
    def is_reversed(self) -> bool:
        """The idea goes from one thing to another, and the sentence only from that to the first."""
        ways = {
            (bool(start & goal and end & origin), bool(start & origin))
            for origin, goal in _routes(self._idea)
            for start, end in _routes(self._sentence)
        }
        return (True, False) in ways and not any(is_forward for _, is_forward in ways)

    def _cues(self) -> Iterator[bool]:
        expected, given, language = self._wording.words, self._given, self._wording.language
        stated = {(word.term, word.is_negated) for word in expected}
        terms, said = {word.term for word in expected}, {word.term for word in given}
        for word in expected:
            rest = terms - self._wording.asked - {word.term}
            if len(rest & said) < _RESTATED[language] * len(rest):
                continue
            if same := {(one.term, one.is_negated) for one in given if one.term == word.term}:
                yield same.isdisjoint(stated)
            elif language == "en" and word.term[:1].isdigit():
                yield bool(reconcile(self._sentence, self._idea).differing)
            elif language == "en":
                others = (
                    w for w in given if w.term not in terms and w.is_negated == word.is_negated
                )
                yield any(stem(other.form) in opposites(word.form) for other in others)


def _routes(text: str) -> Iterator[tuple[set[str], set[str]]]:
    """For each "from … to …", the words that only its start has, and those of its end."""
    for ends in _ROUTE.findall(text.lower()):
        start, end = (set(_COMPARATIVE.sub("", words).split()) for words in ends)
        yield start - end, end - start
