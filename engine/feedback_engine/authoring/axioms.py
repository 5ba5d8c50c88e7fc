"""Statements as an ontology that stands on its own, in the shapes that OWL editors expect."""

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
from feedback_engine.ontology.syntax import NAMESPACE, Entity, between, decimal, idiomatic, members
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
            for axiom in map(idiomatic, self._axioms(statement)):
                if axiom not in axioms or axioms[axiom].confidence <= statement.degree.confidence:
                    axioms[axiom] = statement.degree
                if statement.note:
                    self.comments.setdefault(axiom, statement.note)
        for term, alias in layer.aliases:
            iri = self._term(term)[1]
            self._labels[iri] = (*dict.fromkeys([*self._labels[iri], " ".join(alias.split())]),)
        axioms |= dict.fromkeys(self._characteristics(), CERTAIN)
        self.ontology = Ontology(name, axioms, tuple(self._entities.values()), self._labels)

    def _axioms(self, statement: Statement) -> Iterator[Axiom]:
        subject = self._term(statement.subject)
        exceptions = [members(self._term(term)) for term in self._exceptions(statement)]
        relation, said = statement.relation, self._predicate(statement)
        match subject[0], said, statement.negated:
            case "Class", ("Class", _), True if said != subject:
                yield "DisjointClasses", *sorted([subject, said])
            case "NamedIndividual", ("ObjectSomeValuesFrom", role, ("ObjectOneOf", value)), False:
                yield "ObjectPropertyAssertion", role, subject, value
            case _:
                claimed = ("ObjectComplementOf", said) if statement.negated else said
                yield "SubClassOf", members(subject), union([*exceptions, claimed])
        # A place is in its country and its continent, so a transitive list is never closed.
        if statement.only and not (statement.negated or relation.transitive or relation == IS_A):
            yield "SubClassOf", members(subject), union([*exceptions, self._closure(statement)])

    def _predicate(self, statement: Statement) -> Expression:
        relation, value = statement.relation, statement.object
        if isinstance(value, Quantity):
            return "DataSomeValuesFrom", self._role(relation, value), _amount(value)
        if relation == IS_A:
            return members(self._term(value))
        return "ObjectSomeValuesFrom", self._role(relation), members(self._term(value))

    def _closure(self, statement: Statement) -> Expression:
        relation, value = statement.relation, statement.object
        stated = self._layer.own(statement.subject, relation)
        listed = dict.fromkeys(each.object for each in stated if not each.negated)
        if isinstance(value, Quantity):
            alike = (
                each for each in listed if isinstance(each, Quantity) and each.unit == value.unit
            )
            amounts = union([*dict.fromkeys(map(_amount, alike))], "DataUnionOf")
            return "DataAllValuesFrom", self._role(relation, value), amounts
        values = [members(self._term(term)) for term in listed if isinstance(term, Term)]
        return "ObjectAllValuesFrom", self._role(relation), union(values)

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


def _amount(quantity: Quantity) -> Expression:
    if quantity.approximate:
        quantity = quantity.with_leeway(exact=True)
    if quantity.low == quantity.high:
        return "DataOneOf", ("Literal", decimal(quantity.low), f"{XSD}decimal")
    return between(quantity.low, quantity.high)
