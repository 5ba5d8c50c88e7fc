"""OWL 2 as nested tuples that mirror its functional syntax.

    ("SubClassOf", ("Class", a), ("ObjectSomeValuesFrom", ("ObjectProperty", r), ("Class", b)))

A literal is ("Literal", text, datatype IRI). A cardinality takes its number first. A
"DatatypeRestriction" takes a datatype, then a facet's IRI and a literal for each limit.
"""

import re
from collections.abc import Iterator
from math import isfinite
from typing import Any
from urllib.parse import unquote

Expression = tuple[Any, ...]
Axiom = tuple[Any, ...]
Entity = tuple[str, str]

NAMESPACE = "urn:feedback-engine:"
OWL = "http://www.w3.org/2002/07/owl#"
RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
XSD = "http://www.w3.org/2001/XMLSchema#"

THING: Entity = ("Class", f"{OWL}Thing")
NOTHING: Entity = ("Class", f"{OWL}Nothing")

ENTITY_KINDS = frozenset({"Class", "NamedIndividual", "ObjectProperty", "DataProperty", "Datatype"})


def nodes(expression: Expression) -> Iterator[Expression]:
    """An expression or axiom and everything within it."""
    yield expression
    for part in expression[1:]:
        if isinstance(part, tuple):
            yield from nodes(part)


def signature(*expressions: Expression) -> tuple[Entity, ...]:
    """The entities that the expressions mention, in order of first mention."""
    found = (node for each in expressions for node in nodes(each) if node[0] in ENTITY_KINDS)
    return tuple(dict.fromkeys(found))


def members(term: Entity) -> Expression:
    """The class of what a term stands for."""
    return term if term[0] == "Class" else ("ObjectOneOf", term)


def idiomatic(node: Expression) -> Expression:
    """Individuals as such, not as classes of one, which the OWL API writes wrongly in a cycle."""
    match tuple(idiomatic(part) if isinstance(part, tuple) else part for part in node):
        case ("SubClassOf", ("ObjectOneOf", individual), kind):
            return "ClassAssertion", kind, individual
        case ("ObjectSomeValuesFrom", role, ("ObjectOneOf", individual)):
            return "ObjectHasValue", role, individual
        case other:
            return other


def local_name(iri: str) -> str:
    return unquote(re.split("[#/:]", iri.rstrip("#/"))[-1])


def is_built_in(entity: Entity) -> bool:
    return entity[1].startswith((OWL, RDF, RDFS, XSD))


def decimal(number: float) -> str:
    return f"{number:.9f}".rstrip("0").rstrip(".")


def interval(datatype: str, low: str | None, high: str | None) -> Expression:
    """The values of an XML Schema datatype from `low` to `high`; None leaves an end open."""
    restriction: Expression = ("DatatypeRestriction", ("Datatype", XSD + datatype))
    for facet, limit in ("minInclusive", low), ("maxInclusive", high):
        if limit is not None:
            restriction += (XSD + facet, ("Literal", limit, XSD + datatype))
    return restriction


def between(low: float, high: float, datatype: str = "decimal") -> Expression:
    """An infinite end is left open."""
    return interval(datatype, *(decimal(end) if isfinite(end) else None for end in (low, high)))


def numbers_between(low: float, high: float) -> Expression:
    """OWL keeps decimals, doubles and floats apart, and people do not."""
    return "DataUnionOf", *(between(low, high, kind) for kind in ("decimal", "double", "float"))
