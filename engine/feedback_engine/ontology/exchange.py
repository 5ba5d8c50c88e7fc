"""Writes an ontology as RDF/XML, with its degrees, its labels and the sheet that it came from.

A sheet says more than OWL can: its defaults give way, and its verbs have many wordings. So its rows
travel with the axioms, and are what is read back for as long as nobody has changed the axioms.
"""

import hashlib
from collections.abc import Mapping

import msgspec
from msgspec import Struct

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.errors import InputError
from feedback_engine.ontology.hermit import Hermit
from feedback_engine.ontology.ontology import Ontology
from feedback_engine.ontology.syntax import NAMESPACE, RDFS, SKOS, XSD, Axiom, Expression, decimal

SHEET = f"{NAMESPACE}sheet"

_VERSION = 1
_IRI = f"{NAMESPACE}export"
_WRITING_SECONDS = 300
_UNORDERED = ("IntersectionOf", "UnionOf", "OneOf", "Classes", "Individuals", "Restriction")


class _Sheet(Struct, frozen=True):
    version: int
    digest: str = ""
    rows: tuple[dict[str, str], ...] = ()


def write_rdfxml(ontology: Ontology, hermit: Hermit, comments: Mapping[Axiom, str]) -> str:
    plain: list[Axiom] = [("Declaration", entity) for entity in ontology.entities]
    for term, (label, *synonyms) in ontology.labels.items():
        plain.append(_said_of(term, f"{RDFS}label", label))
        plain += [_said_of(term, f"{SKOS}altLabel", synonym) for synonym in synonyms]
    if ontology.rows:
        sheet = _Sheet(_VERSION, _digest(ontology), ontology.rows)
        plain.append(_said_of(f"{_IRI}#rows", SHEET, msgspec.json.encode(sheet).decode()))
    annotated = [
        (axiom, _annotations(degree, comments.get(axiom, "")))
        for axiom, degree in ontology.axioms.items()
    ]
    annotated += [(axiom, []) for axiom in plain]
    try:
        return str(
            hermit.worker.call("documents", "write", _IRI, annotated, seconds=_WRITING_SECONDS)
        )
    except TimeoutError as error:
        raise InputError(f"{ontology.name}: too large to be exported.") from error


def unchanged_rows(stored: str, ontology: Ontology) -> tuple[dict[str, str], ...]:
    """The rows that an export carries, or none if its axioms or labels have been edited since."""
    try:
        sheet = msgspec.json.decode(stored, type=_Sheet)
    except msgspec.DecodeError:
        return ()
    if sheet.version > _VERSION:
        raise InputError(
            f"{ontology.name}: this is a version {sheet.version} export. Upgrade feedback-engine."
        )
    return sheet.rows if sheet.digest == _digest(ontology) else ()


def _digest(ontology: Ontology) -> str:
    """The same in whatever order an editor saves the axioms, and the members of each."""

    def canonical(node: object) -> str:
        if not isinstance(node, tuple):
            return repr(node)
        parts = [canonical(part) for part in node]
        return f"({' '.join(sorted(parts) if node[0].endswith(_UNORDERED) else parts)})"

    lines = [
        f"{canonical(axiom)} {degree.confidence:.6f}" for axiom, degree in ontology.axioms.items()
    ]
    lines += [f"{term} {sorted(labels)}" for term, labels in ontology.labels.items()]
    return hashlib.sha256("\n".join(sorted(set(lines))).encode()).hexdigest()


def _annotations(degree: Degree, comment: str) -> list[Expression]:
    parts = msgspec.structs.asdict(degree) if degree != CERTAIN else {}
    values = {
        NAMESPACE + part: ("Literal", decimal(value), f"{XSD}decimal")
        for part, value in parts.items()
    }
    if comment:
        values[f"{RDFS}comment"] = _text(comment)
    return [("Annotation", ("AnnotationProperty", role), value) for role, value in values.items()]


def _said_of(term: str, role: str, text: str) -> Axiom:
    return "AnnotationAssertion", ("AnnotationProperty", role), ("IRI", term), _text(text)


def _text(text: str) -> Expression:
    """XML cannot hold control characters."""
    return "Literal", "".join(c if c.isprintable() else " " for c in text), f"{XSD}string"
