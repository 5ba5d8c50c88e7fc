"""Statements as plain sentences, and as rows of a sheet."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from feedback_engine.facts.quantities import Quantity
from feedback_engine.finding import Reason
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.nouns import a_kind, is_often_plural, noun_phrase, use_of
from feedback_engine.knowledge.statement import IS, IS_A, TITLE_OF, Relation, Statement, Term
from feedback_engine.language.lexicon import plural
from feedback_engine.language.phrasing import as_sentence, denied, in_plural, in_singular, listed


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
            return as_sentence("no", subject.label, "is", a_kind(kind, knowledge))
        verb = re.sub(r" (?:an?|a kind of)$", "", verb)
        return as_sentence(noun_phrase(subject, knowledge), verb, a_kind(kind, knowledge))
    if statement.inverted:
        holders = listed((_named(value, knowledge) for value in values), "and")
        return as_sentence(holders, verb, _named(subject, knowledge))
    if verb.startswith("has the "):
        owner, options = noun_phrase(subject, knowledge), listed(map(_bare, values), "or")
        return as_sentence(verb.removeprefix("has "), "of", owner, "is", options)
    is_general = use_of(subject) == "counted" and not statement.past
    objects = (
        _bare(value) if statement.relation == IS else _object(value, knowledge, is_general)
        for value in values
    )
    if is_general:
        verb = ("usually " * statement.usually + in_plural(verb)).replace(
            "usually are", "are usually"
        )
    topic = plural(subject.label) if is_general else noun_phrase(subject, knowledge, "the")
    return as_sentence(topic, verb, listed(objects, "and"))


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
    bare = re.sub(r"^do(?:es)? (?=\w)", "", wording)
    if plural:
        return in_plural(bare)
    return bare if bare == wording else in_singular(bare)


def as_row(
    subject: Term, relation: Relation, value: Term | Quantity, negated: bool
) -> tuple[str, str, str]:
    """The cells of a sheet row that states a claim."""
    cell = value.name if isinstance(value, Term) else value.text
    if relation == TITLE_OF:
        return cell, "is not the" if negated else "is the", subject.label
    verb = re.sub(r"^be\b", "is", relation.name)
    return subject.name, denied(verb) if negated else verb, cell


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
