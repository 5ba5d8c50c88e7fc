"""A few sentences against a source of a few sentences, such as an answer and its reference.

There is no doubt here which part of the source is meant, so both are read whole. That also
serves for fragments, which have no clause.
"""

import math
from collections.abc import Iterable, Iterator

from spacy.tokens import Token

from feedback_engine.degree import PROBABLE, Degree
from feedback_engine.language.entailment import entailment
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.calibration import Signs, calibration, log_odds
from feedback_engine.reasoning.paraphrase.contrasts import contrasts
from feedback_engine.reasoning.paraphrase.exclusion import Link
from feedback_engine.reasoning.paraphrase.source_index import SourceIndex
from feedback_engine.reasoning.paraphrase.vocabulary import (
    are_opposed,
    is_content,
    is_denial,
    key,
    kindred,
    lemma,
    listed,
)

_MOST_SENTENCES = 4
_MOST_TOKENS = 100
_UNRELATED = 0.2
_FORETELLING = {"will", "wo", "'ll", "’ll", "would", "must", "should", "to"}
_IMAGINING = {"were", "would", "could", "had", "suppose", "imagine", "pretend"}
_OF_AN_ANSWER = frozenset({"consequence", "changed-over-time", "simile", "belief-continued"})
"""Stance cues that answers are full of, and that take nothing back."""


def is_brief(text: Text) -> bool:
    return len(text.parsed.sentences) <= _MOST_SENTENCES and len(text.parsed.doc) <= _MOST_TOKENS


def against_a_brief_source(answer: Text, source: SourceIndex) -> Iterator[Link]:
    if (reading := Reading.of(answer, source)) is None:
        return
    claim, known = reading.culprit()
    quotation, message = source.quotation(known.number)
    stance = reading.stance(claim)
    whole = entailment(_worded(source.text.assertions), reading.said)
    if whole.confidence >= PROBABLE:
        for each in reading.claims:
            degree = whole & each.stance()
            yield Link(known=quotation, claim=each, degree=degree, kind="source", supports=True)
    elif not _merely_adds(claim, known):
        degree = Degree(calibration("brief").probability(reading.signs())) & stance
        yield Link(known=quotation, claim=claim, degree=degree, kind="source", message=message)


class Reading:
    """The sentences of an answer that assert something, beside the source."""

    def __init__(self, answer: Text, source: SourceIndex) -> None:
        self._source = source
        self._known = source.text.assertions
        self._excused = _OF_AN_ANSWER.union(*(each.cues for each in self._known))
        self.claims = [a for a in answer.assertions if self.stance(a).confidence >= PROBABLE]
        self.said = _worded(self.claims)
        self._likeness = answer.parsed.vectors @ source.text.parsed.vectors.T
        self._ours, self._theirs = _words(self.claims), _words(self._known)

    @classmethod
    def of(cls, answer: Text, source: SourceIndex) -> "Reading | None":
        """None if the answer asserts nothing, or is about something else."""
        reading = cls(answer, source)
        if not (reading.claims and reading._known):
            return None
        shared = _coverage(reading._ours, reading._theirs)
        is_related = shared or reading._likeness.max() >= _UNRELATED or _replies(reading._ours)
        return reading if is_related else None

    def stance(self, claim: Assertion) -> Degree:
        """A condition or a hedge that the source has too does not weaken the claim."""
        auxiliaries = {word.lower_ for word in claim.clause.auxiliaries} if claim.clause else set()
        foretells = {"modal"} if auxiliaries & _FORETELLING else set()
        words = {word.lower_ for word in claim.sentence}
        states_a_rule = {"supposition"} if "if" in words and not words & _IMAGINING else set()
        return claim.stance(ignoring=self._excused | foretells | states_a_rule)

    def culprit(self) -> tuple[Assertion, Assertion]:
        """The clause to point at, and the one of the source to quote."""
        source = self._source
        pairs = [(c, source.counterpart(c, source.matches([c])[0].number)) for c in self.claims]
        if len(pairs) == 1:
            return pairs[0]
        return max(pairs, key=lambda pair: entailment(pair[1].context, pair[0].text).falsity)

    def signs(self) -> Signs:
        known, ours, theirs = _worded(self._known), self._ours, self._theirs
        forward, backward = entailment(known, self.said), entailment(self.said, known)
        added, dropped = _lacking(ours, theirs), _lacking(theirs, ours)
        cues = {c.cue for claim in self.claims for k in self._known for c in contrasts(claim, k)}
        # The model takes a name that the premise lacks for a clash, but only in that direction.
        names = any(word.pos_ == "PROPN" for word in ours)
        return {
            "source_excludes": log_odds(forward.falsity),
            "source_implies": log_odds(forward.truth),
            "answer_excludes": log_odds(backward.falsity),
            "answer_implies": log_odds(backward.truth),
            "likeness": float(self._likeness.max()),
            "answer_covered": _coverage(ours, theirs),
            "source_covered": _coverage(theirs, ours),
            "answer_length": math.log(len(ours)),
            "source_length": math.log(len(theirs)),
            "denial_dropped": any(map(is_denial, theirs)) and not any(map(is_denial, ours)),
            "opposite_added": any(are_opposed(a, b) for a in added for b in theirs),
            "opposite_dropped": any(are_opposed(a, b) for a in ours for b in dropped),
            "names": names,
            "names_and_source_excludes": names * log_odds(forward.falsity),
            "names_and_answer_excludes": names * log_odds(backward.falsity),
            "other_number": "number" in cues,
            "new_number": any(w.like_num for w in added) and any(w.like_num for w in theirs),
        }


def _replies(words: list[Token]) -> bool:
    """ "Because it is heavy" and "they both go out" lean on what was said, and name nothing new."""
    own_topic = any(w.pos_ in {"NOUN", "PROPN"} or w.lower_ in listed("writer") for w in words)
    return words[0].lower_ in {"because", "yes", "no"} or not own_topic


def _worded(clauses: Iterable[Assertion]) -> str:
    return " ".join(
        {each.number: " ".join(each.sentence.text.split()) for each in clauses}.values()
    )


def _words(clauses: Iterable[Assertion]) -> list[Token]:
    return [w for each in {c.number: c.sentence for c in clauses}.values() for w in each]


def _lacking(words: list[Token], others: list[Token]) -> list[Token]:
    keys = set(map(key, others))
    return [word for word in words if key(word) not in keys]


def _coverage(words: list[Token], others: list[Token]) -> float:
    keys, content = set(map(key, others)), list(filter(is_content, words))
    return sum(bool(kindred(word) & keys) for word in content) / max(1, len(content))


def _merely_adds(claim: Assertion, known: Assertion) -> bool:
    """ "Water contains oxygen" beside "water contains hydrogen", which the model calls a clash."""
    verbs = {lemma(each.clause.verb) if each.clause else "" for each in (claim, known)}
    limited = any(word.lower_ == "only" for word in (*claim.sentence, *known.sentence))
    if limited or len(verbs) > 1 or not verbs <= listed("inclusive"):
        return False
    return not any(each.cue in {"number", "opposite", "denial"} for each in contrasts(claim, known))
