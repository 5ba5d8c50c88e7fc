"""Nested tuples become OWL API objects through its data factory, never through a parser."""

from functools import lru_cache
from typing import Any

from .java import FACTORY, IRI, ArrayList, HashSet, owlapi

Node = tuple[Any, ...]

_ENTITIES = {
    "Class", "NamedIndividual", "ObjectProperty", "DataProperty", "Datatype", "AnnotationProperty",
}  # fmt: skip
_SET_FROM = {
    **dict.fromkeys(["ObjectIntersectionOf", "ObjectUnionOf", "ObjectOneOf"], 0),
    **dict.fromkeys(["DataIntersectionOf", "DataUnionOf", "DataOneOf"], 0),
    **dict.fromkeys(["EquivalentClasses", "SameIndividual", "DifferentIndividuals"], 0),
    **dict.fromkeys(["EquivalentObjectProperties", "DisjointObjectProperties"], 0),
    **dict.fromkeys(["EquivalentDataProperties", "DisjointDataProperties"], 0),
    **dict.fromkeys(["DisjointClasses", "Body", "Head"], 0),
    **dict.fromkeys(["DisjointUnion", "HasKey"], 1),
}
"""For constructors that take a set, the place of its first member."""


@lru_cache(20_000)
def build(node: Node) -> Any:
    match node:
        case ("IRI", iri):
            return IRI.create(iri)
        case (kind, iri) if kind in _ENTITIES:
            return _constructor(kind)(IRI.create(iri))
        case ("AnonymousIndividual", name):
            return FACTORY.getOWLAnonymousIndividual(name)
        case ("Variable", iri):
            return FACTORY.getSWRLVariable(IRI.create(iri))
        case ("Literal", text, datatype):
            return FACTORY.getOWLLiteral(text, build(("Datatype", datatype)))
        case ("DatatypeRestriction", datatype, *facets):
            limits = [_facet(*pair) for pair in zip(facets[::2], facets[1::2], strict=True)]
            return FACTORY.getOWLDatatypeRestriction(build(datatype), HashSet(limits))
        case ("SubObjectPropertyOf", ("ObjectPropertyChain", *links), implied):
            chain = ArrayList([build(link) for link in links])
            return FACTORY.getOWLSubPropertyChainOfAxiom(chain, build(implied))
        case ("DLSafeRule", (_, *body), (_, *head)):
            return FACTORY.getSWRLRule(*(HashSet([*map(_atom, side)]) for side in (body, head)))
    kind, *parts = node
    arguments = [part if isinstance(part, int) else build(part) for part in parts]
    if (first := _SET_FROM.get(kind)) is not None:
        arguments[first:] = [HashSet(arguments[first:])]
    return _constructor(kind)(*arguments)


def _constructor(kind: str) -> Any:
    return getattr(FACTORY, f"getOWL{kind}Axiom", None) or getattr(FACTORY, f"getOWL{kind}")


def _facet(iri: str, value: Node) -> Any:
    facet = owlapi("vocab.OWLFacet").getFacet(IRI.create(iri))
    return FACTORY.getOWLFacetRestriction(facet, build(value))


def _atom(atom: Node) -> Any:
    kind, *parts = atom
    return getattr(FACTORY, f"getSWRL{kind}")(*map(_argument, parts))


def _argument(part: Node) -> Any:
    if part[0] == "NamedIndividual":
        return FACTORY.getSWRLIndividualArgument(build(part))
    return FACTORY.getSWRLLiteralArgument(build(part)) if part[0] == "Literal" else build(part)
