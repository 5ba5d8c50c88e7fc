"""Drafts a knowledge sheet from a text, for a teacher to correct."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from feedback_engine.authoring.grid import Grid
from feedback_engine.authoring.sheet_lint import row_fault
from feedback_engine.degree import PROBABLE, Degree
from feedback_engine.errors import InputError
from feedback_engine.facts.coreference import resolve
from feedback_engine.facts.extraction import extract_facts
from feedback_engine.facts.fact import Fact, Word
from feedback_engine.facts.quantities import Quantity, parse_quantity
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.keys import relation_key
from feedback_engine.knowledge.learning import SOURCE, statement_of
from feedback_engine.knowledge.linking import text_of
from feedback_engine.knowledge.sheets import COLUMNS, TITLE
from feedback_engine.knowledge.statement import IS, IS_A, Statement, Term
from feedback_engine.language import lexicon
from feedback_engine.language.parsing import ParsedText, parse_prose
from feedback_engine.reading import Row, naming, read_document, require_english_text

_UNREVIEWED = Degree(0.9)
_CIRCUMSTANTIAL = Degree(0.7)
"""The sentence said when, where or how, and the row does not: it may ask but not accuse."""
_LONGEST_RELATION = 5
_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does", "don't": "does not"}


def draft_sheet(document: Path) -> Grid:
    """A row for each general claim, with its sentence as the note."""
    parsed, facts = read_facts(document)
    rows: dict[tuple[str, ...], tuple[str, ...]] = {}
    for row in _rows(parsed, facts):
        if not row_fault(Row(document.name, 0, dict(zip(COLUMNS, row, strict=True)))):
            rows.setdefault(row[:3], row)
    if not rows:
        raise InputError(f"{document}: no statement about a named thing or a kind was found in it.")
    return [(TITLE,), COLUMNS, *rows.values()]


def read_facts(document: Path) -> tuple[ParsedText, tuple[Fact, ...]]:
    """A document's facts, turned so that as many as possible make a statement."""
    text = read_document(document)
    with naming(document):
        require_english_text(text)
    parsed = parse_prose(text)
    facts = extract_facts(parsed, resolve(parsed), {})
    return parsed, tuple(_owner_first(fact) for fact in facts)


def _rows(parsed: ParsedText, facts: tuple[Fact, ...]) -> Iterator[tuple[str, ...]]:
    for fact in facts:
        statement = statement_of(fact, parsed, built_in_knowledge(), SOURCE)
        if statement is None or len(statement.wording.split()) > _LONGEST_RELATION:
            continue
        degree = statement.degree & (_CIRCUMSTANTIAL if fact.restricted else _UNREVIEWED)
        subject, value = _cell(statement.subject), _cell(statement.object)
        if statement.inverted:
            subject, value = value, subject
        if degree.confidence >= PROBABLE and (value or not fact.restricted):
            only = "only " if fact.only and value and not fact.negated else ""
            yield (
                subject,
                _relation(statement),
                only + value,
                f"{degree.confidence:g}",
                statement.note,
            )


def _relation(statement: Statement) -> str:
    verb = "is not" if statement.negated else "is"
    if statement.relation == IS_A:
        return f"{verb} a" if statement.subject.individual else f"{verb} a kind of"
    if statement.relation == IS:
        return verb
    first, space, rest = statement.wording.lower().partition(" ")
    is_plural = not statement.past and lexicon.knows(first, "v") and first != "can"
    return _SINGULAR.get(first, lexicon.with_s(first) if is_plural else first) + space + rest


def _owner_first(fact: Fact) -> Fact:
    """ "The capital of Peru is Lima" makes a row about Peru."""
    words, said = fact.subject.words, [word.text.lower() for word in fact.subject.words]
    if "of" not in said[1:-1] or relation_key(text_of(fact.verb)) != "be" or fact.negated:
        return fact
    cut = said.index("of", 1)
    verb = (Word("has", "VBZ"), Word("the", "DT"), *words[said[0] == "the" : cut])
    value = fact.object.words
    if not (value and (value[-1].tag == "NNP" or parse_quantity(text_of(value)))):
        return fact
    owner = replace(fact.subject, words=words[cut + 1 :], quantifier="generic")
    return replace(fact, subject=owner, verb=verb, relation=text_of(verb))


def _cell(value: Term | Quantity) -> str:
    return value.text if isinstance(value, Quantity) else value.label
