"""Clauses: each verb with its subject, its polarity and its time."""

from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Span, Token

from feedback_engine.facts.negation import is_denied_subject, is_negated, negations_of
from feedback_engine.facts.phrases import CLAUSES, apposed_to, is_relative, is_set_off, verb_after

_SUBJECTS = {"nsubj", "nsubjpass"}
_AUXILIARIES = {"aux", "auxpass"}


@dataclass(frozen=True)
class Clause:
    verb: Token
    subject: Token
    """For a relative clause or a participle, the noun that it describes."""
    auxiliaries: tuple[Token, ...]
    negations: tuple[Token, ...]

    @property
    def negated(self) -> bool:
        return (len(self.negations) + (self.is_main and is_denied_subject(self.subject))) % 2 == 1

    @property
    def is_main(self) -> bool:
        return self.verb.dep_ not in CLAUSES

    @property
    def is_passive(self) -> bool:
        participle = self.verb.tag_ == "VBN" and self.verb.dep_ in {"acl", "advcl"}
        return (participle and not self.auxiliaries) or any(
            word.dep_ == "auxpass" for word in self.auxiliaries
        )

    @property
    def past(self) -> bool:
        finite = self.auxiliaries[0] if self.auxiliaries else self.verb
        return finite.tag_ in {"VBD", "VBN"} or finite.lower_ == "could"

    @property
    def picks_out_its_subject(self) -> bool:
        """ "Birds that cannot fly" says nothing of birds; "penguins, which cannot fly" does."""
        first = first_conjunct(self.verb)
        describes = first.dep_ in CLAUSES and self.subject == first.head
        return describes and not is_set_off(first) and self.subject.pos_ != "PROPN"


def clauses_of(sentence: Span) -> Iterator[Clause]:
    for verb in sentence:
        is_verb = verb.pos_ in {"VERB", "AUX"} and verb.dep_ not in _AUXILIARIES
        if is_verb and (subject := _subject_of(verb)) is not None:
            lead = _sharing_auxiliaries(verb)
            auxiliaries = tuple(word for word in lead.lefts if word.dep_ in _AUXILIARIES)
            yield Clause(verb, subject, auxiliaries, tuple(negations_of(verb, lead)))


def first_conjunct(verb: Token) -> Token:
    while verb.dep_ == "conj":
        verb = verb.head
    return verb


def _subject_of(verb: Token) -> Token | None:
    while not (own := [word for word in verb.children if word.dep_ in _SUBJECTS]):
        if any(word.dep_ == "expl" for word in verb.lefts):
            return next((word for word in verb.rights if word.dep_ == "attr"), None)
        if verb.dep_ == "acl" and verb.tag_ in {"VBN", "VBG"}:
            return _described(verb.head)
        start = verb.left_edge.i
        if start and verb_after(before := verb.doc[start - 1]) == verb:
            return before
        listed = verb.dep_ == "conj" and verb.head.pos_ in {"VERB", "AUX"}
        if not (listed or _is_an_opening_participle(verb)):
            return None
        verb = verb.head
    subject = own[0] if apposed_to(own[-1]) is not None else own[-1]
    if is_relative(subject):
        return _described(verb.head) if verb.dep_ == "relcl" else None
    return subject


def _described(noun: Token) -> Token:
    """In "Hamlet is a play written by Shakespeare", what was written is Hamlet."""
    copula = noun.head
    if noun.dep_ != "attr" or is_negated(copula):
        return noun
    subjects = (word for word in copula.lefts if word.dep_ == "nsubj" and not is_relative(word))
    return next(subjects, noun)


def _is_an_opening_participle(verb: Token) -> bool:
    """As in "Painted by Leonardo, the Mona Lisa hangs in Paris"."""
    return verb.dep_ == "advcl" and verb.tag_ == "VBN" and bool(verb.is_sent_start)


def _sharing_auxiliaries(verb: Token) -> Token:
    """In "does not eat or drink", "drink" takes the auxiliaries of "eat"."""
    while verb.dep_ == "conj" and verb.tag_ == verb.head.tag_ and verb.tag_ in {"VB", "VBN", "VBG"}:
        if any(word.dep_ in _AUXILIARIES | _SUBJECTS for word in verb.lefts):
            break
        verb = verb.head
    return verb
