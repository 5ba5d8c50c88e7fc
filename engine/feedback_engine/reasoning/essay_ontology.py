"""An essay as an ontology of its own: its facts, their degrees, and the axioms of their proofs."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from feedback_engine.degree import Degree
from feedback_engine.facts.fact import Fact
from feedback_engine.ontology import Axiom, Expression, Hermit, Ontology
from feedback_engine.ontology.exchange import write_rdfxml
from feedback_engine.ontology.syntax import (
    ENTITY_KINDS,
    NAMESPACE,
    idiomatic,
    is_built_in,
    local_name,
    signature,
)
from feedback_engine.reasoning.inference import Proof
from feedback_engine.reasoning.verdict import Assessment

BASE = f"{NAMESPACE}essay#"
_FACT = ("Class", f"{BASE}Fact")


def essay_rdfxml(assessed: Sequence[tuple[Fact, Assessment]], hermit: Hermit) -> str:
    """Each fact is a class: that of the things which would make it true.

    So a refuted fact is unsatisfiable, and the ontology as a whole stays consistent.
    """
    axioms: dict[Axiom, Degree] = {}
    comments: dict[Axiom, str] = {}
    labels: dict[str, tuple[str, ...]] = {}
    proofs: list[Proof] = []
    for number, (fact, assessment) in enumerate(assessed, 1):
        named = ("Class", f"{BASE}fact_{number}")
        labels[named[1]] = (f"{fact.subject.text} {fact.relation} {fact.object.text}".strip(),)
        axioms[stated := ("SubClassOf", named, _FACT)] = assessment.degree
        comments[stated] = f"{assessment.verdict}. {assessment.inference.message}".strip()
        if (proof := assessment.inference.proof) is not None:
            proofs.append(proof := _apart_if_need_be(proof, proofs, number, hermit))
            meaning = ("ObjectIntersectionOf", proof.subject, proof.predicate)
            needed = (*proof.axioms, (("EquivalentClasses", named, meaning), Degree()))
            axioms |= {idiomatic(axiom): degree for axiom, degree in needed}
    entities = tuple(each for each in signature(*axioms) if not is_built_in(each))
    for _, iri in entities:
        labels.setdefault(iri, (local_name(iri.partition("~")[0]),))
    return write_rdfxml(Ontology("the essay", axioms, entities, labels), hermit, comments)


def as_rdflib(rdfxml: str) -> Any:
    from rdflib import Graph

    return Graph().parse(data=rdfxml, format="xml")


def as_owlready2(rdfxml: str) -> Any:
    from owlready2 import World

    return World().get_ontology(BASE).load(fileobj=BytesIO(rdfxml.encode()))


def _apart_if_need_be(proof: Proof, earlier: list[Proof], number: int, hermit: Hermit) -> Proof:
    """OWL has no exceptions, so "birds fly" and "penguins do not" cannot share their terms."""
    together = [*earlier, proof]
    premises = list(dict.fromkeys(axiom for each in together for axiom, _ in each.axioms))
    if all(hermit.satisfiable(premises, [each.subject for each in together])):
        return proof

    def renamed(node: Expression) -> Expression:
        if node[0] in ENTITY_KINDS:
            return node if is_built_in((node[0], node[1])) else (node[0], f"{node[1]}~{number}")
        return tuple(renamed(part) if isinstance(part, tuple) else part for part in node)

    axioms = tuple((renamed(axiom), degree) for axiom, degree in proof.axioms)
    return Proof(renamed(proof.subject), renamed(proof.predicate), axioms)
