"""Fits axioms to what HermiT takes. What it cannot take is set aside, and never in silence."""

import re
from collections.abc import Mapping

from feedback_engine.degree import Degree
from feedback_engine.ontology.hermit import Hermit
from feedback_engine.ontology.syntax import (
    OWL,
    RDF,
    RDFS,
    XSD,
    Axiom,
    Expression,
    local_name,
    nodes,
)

_MIDDLES = {
    f"{XSD}date": "T12:00:00Z",
    f"{XSD}gYearMonth": "-15T12:00:00Z",
    f"{XSD}gYear": "-07-01T12:00:00Z",
}
"""OWL 2 has instants but no days or years, so each stands as the instant at its middle."""
_XSD_NAMES = """decimal integer nonNegativeInteger nonPositiveInteger positiveInteger
    negativeInteger long int short byte unsignedLong unsignedInt unsignedShort unsignedByte double
    float string normalizedString token language Name NCName NMTOKEN boolean hexBinary base64Binary
    anyURI dateTime dateTimeStamp"""
_DATATYPES = {XSD + name for name in _XSD_NAMES.split()} | {
    f"{OWL}real", f"{OWL}rational", f"{RDF}PlainLiteral", f"{RDF}XMLLiteral", f"{RDFS}Literal",
}  # fmt: skip
_DATA = {"Literal", "Datatype"}
_NEVER_REFUSED = {
    "Class", "NamedIndividual", "ObjectProperty", "SubClassOf", "EquivalentClasses",
    "DisjointClasses", "ClassAssertion", "ObjectPropertyAssertion", "DifferentIndividuals",
    "ObjectSomeValuesFrom", "ObjectAllValuesFrom", "ObjectIntersectionOf", "ObjectUnionOf",
}  # fmt: skip
_MOST_REFUSALS = 100


def fit_to_hermit(
    axioms: Mapping[Axiom, Degree], hermit: Hermit
) -> tuple[dict[Axiom, Degree], dict[Axiom, str]]:
    """The axioms that HermiT takes, and the others, each with the reason."""
    datatypes = _DATATYPES | {axiom[1][1] for axiom in axioms if axiom[0] == "DatatypeDefinition"}
    kept: dict[Axiom, Degree] = {}
    aside: dict[Axiom, str] = {}
    suspects = []
    for axiom, degree in axioms.items():
        if all(node[0] in _NEVER_REFUSED for node in nodes(axiom)):
            kept[axiom] = degree
        elif reason := _unsupported(converted := _with_instants(axiom), datatypes):
            aside[axiom] = reason
        else:
            kept[converted] = degree
            suspects.append(converted)
    suspects.sort(key=_blame)
    for _ in range(_MOST_REFUSALS):
        if not suspects or not (
            refusal := hermit.first_refused([*map(_with_small_counts, suspects)])
        ):
            return kept, aside
        place, complaint = refusal
        axiom = suspects.pop(place)
        del kept[axiom]
        aside[axiom] = _reworded(complaint)
    raise ValueError(f"more than {_MOST_REFUSALS} axioms lie outside OWL 2 DL: {aside[axiom]}")


def _with_instants(expression: Expression) -> Expression:
    match expression:
        case ("Datatype", iri) if iri in _MIDDLES:
            return "Datatype", f"{XSD}dateTime"
        case ("Literal", text, iri) if iri in _MIDDLES:
            day = re.sub(r"(Z|[+-]\d\d:\d\d)$", "", text.strip())
            return "Literal", day + _MIDDLES[iri], f"{XSD}dateTime"
    return tuple(_with_instants(part) if isinstance(part, tuple) else part for part in expression)


def _with_small_counts(expression: Expression) -> Expression:
    """The size of a count decides only how long HermiT takes over an axiom."""
    parts = (_with_small_counts(part) if isinstance(part, tuple) else part for part in expression)
    return tuple(min(part, 2) if isinstance(part, int) else part for part in parts)


def _unsupported(axiom: Axiom, datatypes: set[str]) -> str:
    for node in nodes(axiom):
        if node[0] == "BuiltInAtom":
            return f'HermiT does not run SWRL built-ins such as "{local_name(node[1])}"'
        if node[0] in _DATA and node[-1] not in datatypes:
            return f'OWL 2 has no datatype "{local_name(node[-1])}"'
    return ""


def _blame(axiom: Axiom) -> int:
    """The later axiom of a refused pair is dropped. One transitivity may spare many counts."""
    is_chain = axiom[0] == "TransitiveObjectProperty" or axiom[1][0] == "ObjectPropertyChain"
    return -1 if axiom[0] == "DatatypeDefinition" else int(is_chain)


def _reworded(complaint: str) -> str:
    if "Non-simple" in complaint:
        return "OWL 2 DL allows no count, disjointness or asymmetry on a transitive property"
    if "not regular" in complaint:
        return "OWL 2 DL allows no circle of property chains"
    return "HermiT says: " + re.sub(r"^[\w.$]+(Exception|Error): ", "", complaint)[:160].rstrip(".")
