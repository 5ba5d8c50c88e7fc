"""Statements as plain sentences."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from feedback_engine.facts.quantities import Quantity
from feedback_engine.finding import Reason
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.nouns import a_kind, is_often_plural, noun_phrase, use_of
from feedback_engine.knowledge.statement import IS, IS_A, Statement, Term
from feedback_engine.language import lexicon
from feedback_engine.language.lexicon import plural

_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}


def reason_for(statements: Iterable[Statement], knowledge: Knowledge) -> Reason:
    """One reason for statements that differ only in their objects."""
    first, *others = statements
    if first.passage:
        return first.passage.reason
    return Reason(sentence_for(first, knowledge, others), first.origin)


def sentence_for(
    statement: Statement, knowledge: Knowledge, fellows: Iterable[Statement] = ()
) -> str:
    values = list(dict.fromkeys(s.object for s in (statement, *fellows)))
    subject, verb = statement.subject, statement.wording
    if statement.relation == IS_A and isinstance(kind := statement.object, Term):
        if statement.negated and use_of(subject) == "counted":
            return _sentence("no", subject.label, "is", a_kind(kind, knowledge))
        verb = re.sub(r" (?:an?|a kind of)$", "", verb)
        return _sentence(noun_phrase(subject, knowledge), verb, a_kind(kind, knowledge))
    if statement.inverted:
        holders = _listed((_named(value, knowledge) for value in values), "and")
        return _sentence(holders, verb, _named(subject, knowledge))
    if verb.startswith("has the "):
        owner, options = noun_phrase(subject, knowledge), _listed(map(_bare, values), "or")
        return _sentence(verb.removeprefix("has "), "of", owner, "is", options)
    is_general = use_of(subject) == "counted" and not statement.past
    objects = (
        _bare(value) if statement.relation == IS else _object(value, knowledge, is_general)
        for value in values
    )
    if is_general:
        first, _, rest = verb.partition(" ")
        verb = f"{'usually ' * statement.usually}{_plural_verb(first)} {rest}"
        verb = verb.replace("usually are", "are usually")
    topic = plural(subject.label) if is_general else noun_phrase(subject, knowledge, "the")
    return _sentence(topic, verb, _listed(objects, "and"))


def denied_by(statement: Statement, knowledge: Knowledge) -> str:
    """The false sentence that a denial rules out."""
    wording = affirmed(statement, plural=False)
    return sentence_for(
        replace(statement, negated=False, usually=False, wording=wording), knowledge
    )


def affirmed(statement: Statement, *, plural: bool) -> str:
    """A statement's relation without its denial: "does not carry" gives "carries" or "carry"."""
    wording = statement.relation.name if statement.inverted else statement.wording
    wording = re.sub(r"^cannot", "can", re.sub(r" not\b", "", wording))
    first, _, rest = re.sub(r"^do(?:es)? (?=\w)", "", wording).partition(" ")
    if wording.startswith(("do ", "does ")) and not plural:
        first = "has" if first == "have" else lexicon.with_s(first)
    return f"{_plural_verb(first) if plural else first} {rest}".strip()


def _bare(value: Term | Quantity) -> str:
    return value.text if isinstance(value, Quantity) else value.label


def _named(value: Term | Quantity, knowledge: Knowledge) -> str:
    if isinstance(value, Quantity) or value.name.endswith("(title)"):
        return _bare(value)
    return noun_phrase(value, knowledge, "the")


def _object(value: Term | Quantity, knowledge: Knowledge, of_a_plural: bool) -> str:
    if isinstance(value, Quantity):
        return value.text
    if use_of(value) == "counted" and (of_a_plural or is_often_plural(value)):
        return plural(value.label)
    return noun_phrase(value, knowledge)


def _plural_verb(verb: str) -> str:
    if verb in _PLURAL_VERBS or not verb.endswith("s") or verb.endswith("ss"):
        return _PLURAL_VERBS.get(verb, verb)
    return next(iter(lexicon.base_forms(verb, "v")), verb[:-1])


def _listed(items: Iterable[str], conjunction: str) -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def _sentence(*parts: str) -> str:
    text = " ".join(" ".join(parts).split())
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."
