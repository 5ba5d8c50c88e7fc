"""Statements and claims in OWL.

A kind is a class and a named thing is the class of just that individual, so one pattern serves
both: `subject SubClassOf [not] relation some object`.
"""

from math import isfinite

from feedback_engine.facts.quantities import Quantity
from feedback_engine.knowledge.statement import ANYTHING, IS_A, Relation, Statement, Term
from feedback_engine.ontology import THING, Axiom, Expression, syntax


def concept(term: Term) -> Expression:
    if term == ANYTHING:
        return THING
    return (
        ("ObjectOneOf", ("NamedIndividual", term.iri)) if term.individual else ("Class", term.iri)
    )


def predicate(relation: Relation, value: Term | Quantity, negated: bool = False) -> Expression:
    """The class of everything that stands in this relation to this value."""
    said: Expression
    if isinstance(value, Quantity):
        said = ("DataSomeValuesFrom", measure(relation), interval(value))
    elif relation == IS_A:
        said = concept(value)
    else:
        said = ("ObjectSomeValuesFrom", role(relation), concept(value))
    return ("ObjectComplementOf", said) if negated else said


def axiom_of(statement: Statement) -> Axiom:
    said = predicate(statement.relation, statement.object, statement.negated)
    return ("SubClassOf", concept(statement.subject), said)


def role(relation: Relation) -> Expression:
    return ("ObjectProperty", relation.iri)


def measure(relation: Relation) -> Expression:
    return ("DataProperty", f"{relation.iri}:amount")


def interval(quantity: Quantity) -> Expression:
    ends = (syntax.decimal(end) if isfinite(end) else None for end in (quantity.low, quantity.high))
    return syntax.interval("decimal", *ends)


def union(parts: list[Expression], kind: str = "ObjectUnionOf") -> Expression:
    return parts[0] if len(parts) == 1 else (kind, *parts)
