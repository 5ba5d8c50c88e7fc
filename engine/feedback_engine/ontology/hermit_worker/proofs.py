"""Satisfiability tests, and the fewest axioms that make one fail."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import jpype

from .java import HashSet, new_manager
from .objects import Node, build

_Reasoner = jpype.JClass("org.semanticweb.HermiT.Reasoner")
_CONFIGURATION = jpype.JClass("org.semanticweb.HermiT.Configuration")()
_CONFIGURATION.throwInconsistentOntologyException = False
_MANAGER = new_manager()


def satisfiable(premises: Sequence[Node], expressions: Sequence[Node]) -> tuple[bool, ...]:
    # HermiT builds a second tableau for each unnamed expression, so each gets a name.
    probes = [("Class", f"urn:feedback-engine:probe:{n}") for n in range(len(expressions))]
    naming = [("SubClassOf", *pair) for pair in zip(probes, expressions, strict=True)]
    with _reasoner([*premises, *naming]) as reasoner:
        return tuple(bool(reasoner.isSatisfiable(build(probe))) for probe in probes)


def justify(premises: Sequence[Node], impossible: Node) -> tuple[Node, ...]:
    """A minimal set of premises that leaves an expression unsatisfiable, favouring early ones."""
    # HermiT refuses a datatype without its definition, so these are never left out of a test.
    definitions = [axiom for axiom in premises if axiom[0] == "DatatypeDefinition"]

    def clashes(axioms: list[Node]) -> bool:
        return not satisfiable([*definitions, *axioms], [impossible])[0]

    needed = [] if not premises or clashes([]) else _quickxplain([], list(premises), clashes)
    for axiom in (growing := [impossible, *needed]):
        growing += [
            each for each in definitions if each not in growing and _mentions(axiom, each[1])
        ]
    return tuple(growing[1:])


def refusal(axioms: Sequence[Node]) -> tuple[int, str] | None:
    """The place of the first axiom that HermiT will not take, and its reason."""

    def reason(tried: Sequence[Node]) -> str:
        try:
            with _reasoner(tried):
                return ""
        except (jpype.JException, TypeError, AttributeError) as error:
            return " ".join(str(error).split())

    if not reason(axioms):
        return None
    count = bisect_left(range(len(axioms)), True, key=lambda n: bool(reason(axioms[:n])))
    return count - 1, reason(axioms[:count])


def warm_up() -> None:
    """Load the classes that the first verdict needs, while the parent loads its models."""
    kind, role, one = ("Class", "a:a"), ("ObjectProperty", "a:r"), ("NamedIndividual", "a:i")
    premises = [
        ("SubClassOf", kind, ("ObjectSomeValuesFrom", role, ("ObjectOneOf", one))),
        ("DisjointClasses", kind, ("Class", "a:b")),
        ("ClassAssertion", kind, one),
    ]
    satisfiable(premises, [("ObjectIntersectionOf", kind, ("ObjectAllValuesFrom", role, kind))])


def _quickxplain(
    kept: list[Node], candidates: list[Node], clashes: Callable[[list[Node]], bool]
) -> list[Node]:
    """Junker's QuickXplain. `kept` does not clash alone, and does with all the candidates."""
    if len(candidates) == 1:
        return candidates
    early, late = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
    if clashes(kept + early):
        return _quickxplain(kept, early, clashes)
    needed = _quickxplain(kept + early, late, clashes)
    if clashes(kept + needed):
        return needed
    return _quickxplain(kept + needed, early, clashes) + needed


def _mentions(node: Node, entity: Node) -> bool:
    parts = (part for part in node if isinstance(part, tuple))
    return node == entity or any(_mentions(part, entity) for part in parts)


@contextmanager
def _reasoner(axioms: Sequence[Node]) -> Iterator[Any]:
    members = HashSet([build(axiom) for axiom in axioms])
    ontology = _MANAGER.createOntology()
    try:
        _MANAGER.addAxioms(ontology, members)
        reasoner = _Reasoner(_CONFIGURATION, ontology)
        try:
            yield reasoner
        finally:
            reasoner.dispose()
    finally:
        _MANAGER.removeOntology(ontology)
