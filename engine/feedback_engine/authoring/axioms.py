"""Statements as an ontology that stands on its own, in the shapes that OWL editors expect."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.quantities import Quantity
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.statement import (
    ANYTHING,
    IS,
    IS_A,
    TITLE_OF,
    Relation,
    Statement,
    Term,
)
from feedback_engine.ontology import THING, XSD, Axiom, Expression, Ontology
from feedback_engine.ontology.syntax import NAMESPACE, Entity, decimal, interval, members
from feedback_engine.reasoning.proof.translation import union

_BASE = f"{NAMESPACE}export#"
_LABELS = {IS: "has the quality", TITLE_OF: "is the title of"}


class Translation:
    """`ontology` holds a layer's own statements, and `comments` the notes on its axioms."""

    def __init__(self, name: str, layer: Knowledge) -> None:
        self._layer = layer
        self._entities: dict[object, Entity] = {}
        self._labels: dict[str, tuple[str, ...]] = {}
        self._wordings = {
            s.relation: s.wording for s in layer.statements if not (s.negated or s.inverted)
        }
        self._by_relation: dict[Relation, list[Statement]] = defaultdict(list)
        for statement in layer.statements:
            self._by_relation[statement.relation].append(statement)
        self.comments: dict[Axiom, str] = {}
        axioms: dict[Axiom, Degree] = {}
        for statement in layer.statements:
            for axiom in self._axioms(statement):
                axioms[axiom] = max(
                    statement.degree,
                    axioms.get(axiom, statement.degree),
                    key=lambda degree: degree.confidence,
                )
                if statement.note:
                    self.comments.setdefault(axiom, statement.note)
        for term, alias in layer.aliases:
            iri = self._term(term)[1]
            self._labels[iri] = (*dict.fromkeys([*self._labels[iri], " ".join(alias.split())]),)
        axioms |= dict.fromkeys(self._characteristics(), CERTAIN)
        self.ontology = Ontology(name, axioms, tuple(self._entities.values()), self._labels)

    def _axioms(self, statement: Statement) -> Iterator[Axiom]:
        subject, value = self._term(statement.subject), statement.object
        exceptions = [members(self._term(term)) for term in self._exceptions(statement)]
        if isinstance(value, Quantity):
            role = self._role(statement.relation, value)
            said: Expression = ("DataSomeValuesFrom", role, _amount(value))
        elif statement.relation == IS_A:
            said = members(self._term(value))
        else:
            role, filler = self._role(statement.relation), self._term(value)
            kind = "ObjectSomeValuesFrom" if filler[0] == "Class" else "ObjectHasValue"
            said = (kind, role, filler)
        if subject[0] == "Class" and said[0] == "Class" and statement.negated and said != subject:
            yield "DisjointClasses", *sorted([subject, said])
        elif subject[0] != "Class" and said[0] == "ObjectHasValue" and not statement.negated:
            yield "ObjectPropertyAssertion", said[1], subject, said[2]
        else:
            yield _stated(
                subject,
                union([*exceptions, ("ObjectComplementOf", said) if statement.negated else said]),
            )
        # A place is in its country and its continent, so a transitive list is never closed.
        if statement.only and not (
            statement.negated or statement.relation.transitive or statement.relation == IS_A
        ):
            yield _stated(subject, union([*exceptions, self._closure(statement)]))

    def _closure(self, statement: Statement) -> Expression:
        listed = [
            s.object
            for s in self._layer.own(statement.subject, statement.relation)
            if not s.negated
        ]
        if isinstance(value := statement.object, Quantity):
            amounts = [
                _amount(q) for q in listed if isinstance(q, Quantity) and q.unit == value.unit
            ]
            return (
                "DataAllValuesFrom",
                self._role(statement.relation, value),
                union([*dict.fromkeys(amounts)], "DataUnionOf"),
            )
        values = [
            members(self._term(term)) for term in dict.fromkeys(listed) if isinstance(term, Term)
        ]
        return "ObjectAllValuesFrom", self._role(statement.relation), union(values)

    def _exceptions(self, general: Statement) -> list[Term]:
        """OWL has no defaults, so "birds fly" becomes "a bird is a penguin or flies"."""
        if general.relation == IS_A or general.subject.individual:
            return []
        below = set(self._layer.kinds_under(general.subject))
        nearer = (s for s in self._by_relation[general.relation] if s.subject in below)
        return [*dict.fromkeys(s.subject for s in nearer if self._departs(s, general))]

    def _departs(self, nearer: Statement, general: Statement) -> bool:
        if nearer.negated == general.negated:
            return (general.only or nearer.only) and nearer.object != general.object
        denial, assertion = (nearer, general) if nearer.negated else (general, nearer)
        if isinstance(assertion.object, Quantity):
            return isinstance(denial.object, Quantity)
        return denial.object in (*self._layer.lineage(assertion.object), ANYTHING)

    def _characteristics(self) -> Iterator[Axiom]:
        for key, entity in self._entities.items():
            if isinstance(key, Relation) and key.transitive:
                yield "TransitiveObjectProperty", entity
        named = [entity for entity in self._entities.values() if entity[0] == "NamedIndividual"]
        if len(named) > 1:
            yield "DifferentIndividuals", *named

    def _term(self, term: Term) -> Entity:
        if term == ANYTHING:
            return THING
        return self._entity(term, "NamedIndividual" if term.individual else "Class", term.label)

    def _role(self, relation: Relation, amount: Quantity | None = None) -> Entity:
        is_keyed = not relation.name.startswith(("is ", "has", "was "))
        label = (
            _LABELS.get(relation) or (is_keyed and self._wordings.get(relation)) or relation.name
        )
        if amount is None:
            return self._entity(relation, "ObjectProperty", label)
        joint = " in" if amount.unit and label.startswith("has the ") else ""
        return self._entity(
            (relation, amount.unit), "DataProperty", f"{label}{joint} {amount.unit}"
        )

    def _entity(self, key: object, kind: str, label: str) -> Entity:
        if key not in self._entities:
            iri = stem = _BASE + re.sub(r"^(?=\d)|[^A-Za-z0-9]+", "_", label.strip())
            for number in range(2, len(self._labels) + 3):
                if iri not in self._labels:
                    break
                iri = f"{stem}_{number}"
            self._entities[key], self._labels[iri] = (kind, iri), (" ".join(label.split()),)
        return self._entities[key]


def _stated(subject: Expression, predicate: Expression) -> Axiom:
    if subject[0] == "NamedIndividual":
        return "ClassAssertion", predicate, subject
    return "SubClassOf", subject, predicate


def _amount(quantity: Quantity) -> Expression:
    if quantity.approximate:
        quantity = quantity.with_leeway(exact=True)
    if quantity.low == quantity.high:
        return "DataOneOf", ("Literal", decimal(quantity.low), f"{XSD}decimal")
    return interval(
        "decimal",
        *(decimal(end) if math.isfinite(end) else None for end in (quantity.low, quantity.high)),
    )
