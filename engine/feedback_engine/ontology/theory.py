"""The crisp part of an ontology, and what HermiT makes of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations, islice
from operator import and_

from feedback_engine.degree import CERTAIN, PROBABLE, Degree
from feedback_engine.ontology.hermit import Hermit
from feedback_engine.ontology.hierarchy import reach
from feedback_engine.ontology.modules import Modules
from feedback_engine.ontology.ontology import Ontology
from feedback_engine.ontology.syntax import (
    NOTHING,
    THING,
    Axiom,
    Entity,
    Expression,
    signature,
)

Premises = dict[Axiom, Degree]

_LISTS = ("DisjointClasses", "DifferentIndividuals")
_LONGEST_SPLIT = 15
_TESTED_AT_ONCE = 20


class Theory:
    """The axioms whose confidence reaches a threshold. Its questions raise TimeoutError."""

    def __init__(self, ontology: Ontology, hermit: Hermit, threshold: float = PROBABLE) -> None:
        self.hermit = hermit
        self._degrees = {
            axiom: degree
            for axiom, degree in ontology.axioms.items()
            if degree == CERTAIN or degree.confidence >= threshold
        }
        self._modules = Modules(self._degrees)

    def premises(self, terms: Iterable[Entity], *, whole: bool = False) -> Premises:
        """The module for some terms, surest first, so that a justification rests on those."""
        module = self._modules.module(terms, whole=whole)
        graded = ((axiom, self._degrees[original]) for axiom, original in module.items())
        return dict(sorted(graded, key=lambda pair: -pair[1].confidence))

    def inconsistency(self, *, whole: bool = True) -> Premises:
        """Axioms that cannot all be true, or none."""
        return next(self.inconsistencies(whole=whole), {})

    def inconsistencies(self, *, whole: bool = True) -> Iterator[Premises]:
        """Each is found with a step of the last one left out, so that it has another cause."""
        premises = self.premises([], whole=whole)
        while premises and not self.hermit.satisfiable(list(premises), [THING])[0]:
            used = self.hermit.justify([*premises], THING)
            yield self.proof({axiom: premises[axiom] for axiom in used}, THING)
            del premises[max(used, key=lambda axiom: axiom[0].endswith("Assertion"))]

    def impossible(self, terms: Sequence[Entity]) -> list[Entity]:
        """Those of the classes and object properties that can have no member."""
        tested = [t for t in terms if t[0] in ("Class", "ObjectProperty") and t != NOTHING]
        possible = self.hermit.satisfiable(list(self.premises(tested)), [*map(in_use, tested)])
        return [term for term, can_be in zip(tested, possible, strict=True) if not can_be]

    def all_impossible(self, terms: Sequence[Entity]) -> Iterator[Entity]:
        """As `impossible`, for very many terms.

        A member of a class shows that its parents and its parts have members too. So the classes
        that nothing needs are tested first, and most of the others need no test.
        """
        needs = _needs(self._degrees)
        needed = {term for others in needs.values() for term in others}
        possible: set[Entity] = set()
        untested = (t for t in sorted(terms, key=needed.__contains__) if t not in possible)
        while batch := list(islice(untested, _TESTED_AT_ONCE)):
            yield from (impossible := self.impossible(batch))
            for term in set(batch).difference(impossible):
                possible.update(reach(term, lambda each: set(needs[each]) - possible))

    def proof(self, premises: Premises, impossible: Expression) -> Premises:
        """A justification, in which a long list of things that differ is cut to the pairs used."""
        found = {axiom: premises[axiom] for axiom in self.hermit.justify([*premises], impossible)}
        split = {piece: degree for axiom, degree in found.items() for piece in _pairs(axiom)}
        if len(split) > len(found):
            found = {axiom: split[axiom] for axiom in self.hermit.justify([*split], impossible)}
        return _as_a_chain(found, signature(impossible))


def in_use(term: Entity) -> Expression:
    """What is unsatisfiable exactly when a class or object property is."""
    return term if term[0] == "Class" else ("ObjectSomeValuesFrom", term, THING)


def joint_degree(premises: Premises) -> Degree:
    return reduce(and_, premises.values(), CERTAIN)


def _needs(axioms: Iterable[Axiom]) -> dict[Entity, list[Entity]]:
    """For each class, those that cannot be empty unless it is."""
    needs: dict[Entity, list[Entity]] = defaultdict(list)
    for axiom in axioms:
        match axiom:
            case (
                "SubClassOf",
                ("Class", _) as term,
                (("Class", _) as other) | ("ObjectSomeValuesFrom", _, ("Class", _) as other),
            ):
                needs[term].append(other)
    return needs


def _pairs(axiom: Axiom) -> list[Axiom]:
    if axiom[0] in _LISTS and len(axiom) <= _LONGEST_SPLIT:
        return [(axiom[0], *pair) for pair in combinations(axiom[1:], 2)]
    return [axiom]


def _as_a_chain(premises: Premises, start: Sequence[Entity]) -> Premises:
    """In an order fit to read: each step speaks of something that has come up already."""
    met, left, ordered = list(start), list(premises), {}

    def readiness(axiom: Axiom) -> tuple[bool, int]:
        topic = signature(axiom[2] if axiom[0] == "ClassAssertion" else axiom)[:1]
        return axiom[0] in _LISTS, met.index(topic[0]) if topic and topic[0] in met else len(met)

    while left:
        left.remove(step := min(left, key=readiness))
        ordered[step] = premises[step]
        met += signature(step)
    return ordered
