"""Drafts a knowledge sheet from a text, for a teacher to correct."""

from pathlib import Path

from msgspec.structs import replace

from feedback_engine.authoring.sheet_files import Grid
from feedback_engine.authoring.sheet_lint import row_fault
from feedback_engine.degree import PROBABLE, Degree
from feedback_engine.errors import InputError
from feedback_engine.facts.claims import Extraction, extract_claims
from feedback_engine.facts.coreference import resolve
from feedback_engine.facts.fact import Fact, TaggedWord, Words
from feedback_engine.facts.negation import has_negation
from feedback_engine.facts.quantities import Quantity, parse_quantity
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.keys import kind_key, relation_key
from feedback_engine.knowledge.learning import statement_of
from feedback_engine.knowledge.linking import text_of
from feedback_engine.knowledge.passage import SOURCE, Layer, Passage
from feedback_engine.knowledge.relation_cells import read_relation
from feedback_engine.knowledge.sheets import COLUMNS, TITLE, add_sheets
from feedback_engine.knowledge.statement import IS, IS_A, Statement, Term
from feedback_engine.language import lexicon
from feedback_engine.language.parsing import ParsedText, parse_prose
from feedback_engine.language.phrasing import denied, in_singular
from feedback_engine.ontology import Hermit
from feedback_engine.reading import Row, naming, read_document, require_english_text
from feedback_engine.reasoning.check import SemanticCheck
from feedback_engine.reasoning.proof.provers import Provers
from feedback_engine.writing import Proofreader

_UNREVIEWED = Degree(0.9)
_CIRCUMSTANTIAL = Degree(0.7)
"""The sentence said when, where or how, and the row does not: it may ask but not accuse."""
_LONGEST_RELATION = 5


def draft_sheet(document: Path) -> Grid:
    """A row for each general claim, with its sentence as the note."""
    parsed, extraction = read_claims(document)
    rows: dict[tuple[str, ...], Row] = {}
    for fact in extraction.facts:
        if (cells := _cells(fact, parsed)) and cells[:3] not in rows:
            row = Row(document.name, len(rows), dict(zip(COLUMNS, cells, strict=True)))
            if not row_fault(row) and read_relation(row).negated == fact.negated:
                rows[cells[:3]] = row
    if not (kept := _harmless([*rows.values()], parsed, extraction)):
        raise InputError(f"{document}: no statement about a named thing or a kind was found in it.")
    return [(TITLE,), COLUMNS, *(tuple(row[column] for column in COLUMNS) for row in kept)]


def read_claims(document: Path) -> tuple[ParsedText, Extraction]:
    text = read_document(document)
    with naming(document):
        require_english_text(text)
    parsed = parse_prose(text)
    corrections = Proofreader([], []).check(parsed, built_in_knowledge().uses, []).corrections
    return parsed, extract_claims(parsed, resolve(parsed), corrections)


def stated(fact: Fact, parsed: ParsedText, knowledge: Knowledge, origin: str) -> Statement | None:
    """The fact as a statement whose terms have the text's own words for their names."""
    fact, sentence = _owner_first(fact), " ".join(parsed.sentences[fact.sentence].text.split())
    passage = Passage(sentence=sentence, origin=origin, layer=Layer.SOURCE)
    if (statement := statement_of(fact, passage, knowledge)) is None:
        return None
    subject, value = (fact.subject.words, fact.object.words)[:: -1 if statement.inverted else 1]
    if isinstance(statement.object, Term):
        statement = replace(statement, object=_as_worded(statement.object, value))
    return replace(statement, subject=_as_worded(statement.subject, subject))


def _as_worded(term: Term, words: Words) -> Term:
    """WordNet's first name for a sense may be one that the text never uses."""
    if f" {kind_key(term.label)} " in f" {kind_key(text_of(words))} " or not term.label:
        return term
    bare = text_of(tuple(word for word in words if word.tag not in {"DT", "PRP$"}))
    return Term(bare if term.individual else kind_key(bare), term.individual)


def _cells(fact: Fact, parsed: ParsedText) -> tuple[str, ...]:
    statement = stated(fact, parsed, built_in_knowledge(), SOURCE)
    if statement is None or len(statement.wording.split()) > _LONGEST_RELATION:
        return ()
    degree = statement.degree & (_CIRCUMSTANTIAL if fact.restricted else _UNREVIEWED)
    subject, value = _cell(statement.subject), _cell(statement.object)
    if statement.inverted:
        subject, value = value, subject
    if degree.confidence < PROBABLE or (fact.restricted and not value):
        return ()
    only = "only " if fact.only and value and not fact.negated else ""
    return subject, _relation(statement), only + value, f"{degree.confidence:g}", statement.note


def _harmless(rows: list[Row], parsed: ParsedText, extraction: Extraction) -> list[Row]:
    """A row that would accuse its own text has lost something that the text says."""
    named = {f"row {number}": row for number, row in enumerate(rows)}
    with Hermit() as hermit:
        while named:
            layer = Knowledge(built_in_knowledge())
            add_sheets(layer, [(origin, [row]) for origin, row in named.items()])
            check = SemanticCheck(parsed, extraction, Provers(layer, [], hermit), None)
            cited = {why.origin for finding in check.run()[0].findings for why in finding.because}
            if cited.isdisjoint(named):
                break
            named = {origin: row for origin, row in named.items() if origin not in cited}
    return list(named.values())


def _relation(statement: Statement) -> str:
    verb = "is not" if statement.negated else "is"
    if statement.relation == IS_A:
        return f"{verb} a" if statement.subject.individual else f"{verb} a kind of"
    if statement.relation == IS:
        return verb
    wording = statement.wording.lower().replace("don't", "do not")
    verb = wording.partition(" ")[0]
    if verb in ("are", "were", "have") or (lexicon.knows(verb, "v") and not statement.past):
        wording = in_singular(wording)
    # A denial may have stood in the subject or the object: "no snake has been found".
    is_unsaid = statement.negated and not has_negation(wording)
    return denied(wording, past=statement.past) if is_unsaid else wording


def _owner_first(fact: Fact) -> Fact:
    """ "The capital of Peru is Lima" makes a row about Peru."""
    words, said = fact.subject.words, [word.text.lower() for word in fact.subject.words]
    if "of" not in said[1:-1] or relation_key(text_of(fact.verb)) != "be" or fact.negated:
        return fact
    cut = said.index("of", 1)
    verb = (TaggedWord("has", "VBZ"), TaggedWord("the", "DT"), *words[said[0] == "the" : cut])
    value = fact.object.words
    if not (value and (value[-1].tag == "NNP" or parse_quantity(text_of(value)))):
        return fact
    owner = replace(fact.subject, words=words[cut + 1 :], quantifier="generic")
    return replace(fact, subject=owner, verb=verb, relation=text_of(verb))


def _cell(value: Term | Quantity) -> str:
    return value.text if isinstance(value, Quantity) else value.label
