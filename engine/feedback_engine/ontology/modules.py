"""The part of an ontology that bears on some terms: its ⊥-locality module.

An axiom is local, and left out, if it holds trivially once every class and property outside the
terms is taken to be empty (Cuenca Grau, Horrocks, Kazakov and Sattler, 2008). The OWL API's
extractor passes over every axiom for each module. Here a local axiom waits under the terms that
keep it local, so a module costs its own size whatever the size of the ontology.
"""

from collections import defaultdict, deque
from collections.abc import Container, Iterable

from feedback_engine.ontology.syntax import (
    NOTHING,
    OWL,
    THING,
    Axiom,
    Entity,
    Expression,
    nodes,
    signature,
)

_Absent = tuple[Entity, ...] | None
"""The terms whose absence makes something trivial, or None if it is not trivial."""

_ASSERTIONS = {
    "ClassAssertion", "SameIndividual", "DifferentIndividuals",
    "ObjectPropertyAssertion", "NegativeObjectPropertyAssertion",
    "DataPropertyAssertion", "NegativeDataPropertyAssertion",
}  # fmt: skip
_INDIVIDUALS = ("NamedIndividual", "AnonymousIndividual")
_UNIVERSAL = (f"{OWL}topObjectProperty", f"{OWL}topDataProperty")
_DISJOINTNESS = ("DisjointClasses", "DisjointObjectProperties", "DisjointDataProperties")
_MOST_ASSERTIONS = 150


class Modules:
    def __init__(self, axioms: Iterable[Axiom]) -> None:
        self._axioms = list(axioms)
        self._assertions: list[int] = []
        self._global: list[int] = []
        self._waiting: dict[Entity, list[int]] = defaultdict(list)
        self._about: dict[Entity, list[int]] = defaultdict(list)
        for place, axiom in enumerate(self._axioms):
            if axiom[0] in _ASSERTIONS:
                self._assertions.append(place)
                for individual in _individuals(axiom):
                    self._about[individual].append(place)
            elif (absent := _local(axiom, ())) is None:
                self._global.append(place)
            else:
                for term in absent:
                    self._waiting[term].append(place)

    def module(self, terms: Iterable[Entity], *, whole: bool = False) -> dict[Axiom, Axiom]:
        """The module's axioms, each mapped to the ontology's axiom that it is, or is cut from.

        With `whole` it keeps every entailment about the terms. Otherwise it keeps only the
        assertions nearest to them, which can lose a conclusion but never adds one.
        """
        known: set[Entity] = set()
        chosen: set[int] = set()
        waiting: dict[Entity, list[int]] = defaultdict(list)
        arrivals = deque(terms)
        budget = _MOST_ASSERTIONS

        def consider(place: int) -> None:
            axiom = self._axioms[place]
            if axiom[0] == "DifferentIndividuals" and not whole:
                chosen.add(place)
            elif (absent := None if axiom[0] in _ASSERTIONS else _local(axiom, known)) is None:
                chosen.add(place)
                arrivals.extend(_terms(_cut(axiom, known, whole)))
            else:
                for term in absent:
                    waiting[term].append(place)

        for place in self._global + (self._assertions if whole else []):
            consider(place)
        while arrivals:
            if (term := arrivals.popleft()) in known:
                continue
            known.add(term)
            nearest = [p for p in self._about.get(term, ()) if p not in chosen]
            nearest.sort(key=lambda place: _individuals(self._axioms[place])[0] != term)
            del nearest[budget:]
            budget -= len(nearest)
            for place in dict.fromkeys(
                [*self._waiting.get(term, ()), *waiting.pop(term, ()), *nearest]
            ):
                if place not in chosen or self._axioms[place][0] in _DISJOINTNESS:
                    consider(place)
        originals = (self._axioms[place] for place in sorted(chosen))
        cuts = {_cut(axiom, known, whole): axiom for axiom in originals}
        return {cut: axiom for cut, axiom in cuts.items() if len(cut) > 2 or cut == axiom}


def _cut(axiom: Axiom, known: Container[Entity], whole: bool) -> Axiom:
    """A list of things that differ, less those that are not in play."""
    if axiom[0] in _DISJOINTNESS:
        return axiom[0], *(member for member in axiom[1:] if _empty(member, known) is None)
    if axiom[0] == "DifferentIndividuals" and not whole:
        return axiom[0], *(member for member in axiom[1:] if member in known)
    return axiom


def _local(axiom: Axiom, known: Container[Entity]) -> _Absent:
    kind, first, *rest = axiom
    match kind:
        case "SubClassOf":
            return _any(_empty(first, known), _full(rest[0], known))
        case (
            "EquivalentClasses"
            | "EquivalentObjectProperties"
            | "EquivalentDataProperties"
            | "InverseObjectProperties"
            | "DisjointUnion"
        ):
            return _all(_empty(member, known) for member in axiom[1:])
        case "DisjointClasses" | "DisjointObjectProperties" | "DisjointDataProperties":
            members = [_empty(member, known) for member in axiom[1:]]
            return None if members.count(None) > 1 else _all(filter(None, members))
        case "DLSafeRule":
            atoms = ("ClassAtom", "ObjectPropertyAtom", "DataPropertyAtom")
            return _any(*(_empty(atom[1], known) for atom in first[1:] if atom[0] in atoms))
        case "DatatypeDefinition":
            return None if first in known else (first,)
        case "ReflexiveObjectProperty":
            return None
    return _empty(first, known)  # keys, and whatever is said of one property


def _empty(expression: Expression, known: Container[Entity]) -> _Absent:
    kind, *parts = expression
    match kind:
        case "Class" | "ObjectProperty" | "DataProperty":
            if expression == NOTHING:
                return ()
            is_filled = expression in known or expression == THING or parts[0] in _UNIVERSAL
            return None if is_filled else (expression,)
        case "ObjectIntersectionOf" | "ObjectSomeValuesFrom" | "ObjectPropertyChain":
            # The last part is the most telling, so that few axioms wait under any one term.
            return _any(*(_empty(part, known) for part in reversed(parts)))
        case "ObjectUnionOf":
            return _all(_empty(part, known) for part in parts)
        case "ObjectComplementOf":
            return _full(parts[0], known)
        case (
            "ObjectInverseOf"
            | "ObjectHasValue"
            | "ObjectHasSelf"
            | "DataHasValue"
            | "DataSomeValuesFrom"
        ):
            return _empty(parts[0], known)
    if kind.endswith(("MinCardinality", "ExactCardinality")) and parts[0] > 0:
        return _any(*(_empty(part, known) for part in reversed(parts[1:])))
    return None


def _full(expression: Expression, known: Container[Entity]) -> _Absent:
    kind, *parts = expression
    match kind:
        case "ObjectComplementOf":
            return _empty(parts[0], known)
        case "ObjectIntersectionOf":
            return _all(_full(part, known) for part in parts)
        case "ObjectUnionOf":
            return _any(*(_full(part, known) for part in parts))
        case "ObjectAllValuesFrom" | "DataAllValuesFrom":
            return _any(_empty(parts[0], known), _full(parts[1], known))
    if kind.endswith("MaxCardinality"):
        return _any(*(_empty(part, known) for part in parts[1:]))
    return () if expression == THING else None


def _any(*alternatives: _Absent) -> _Absent:
    return next((absent for absent in alternatives if absent is not None), None)


def _all(conditions: Iterable[_Absent]) -> _Absent:
    terms: list[Entity] = []
    for absent in conditions:
        if absent is None:
            return None
        terms += absent
    return tuple(terms)


def _individuals(axiom: Axiom) -> list[Entity]:
    """Those that an assertion mentions, its subject first."""
    if axiom[0] == "ClassAssertion":
        axiom = (axiom[0], axiom[2], axiom[1])
    return [node for node in nodes(axiom) if node[0] in _INDIVIDUALS]


def _terms(axiom: Axiom) -> list[Entity]:
    return [*signature(axiom), *(node for node in nodes(axiom) if node[0] == "AnonymousIndividual")]
