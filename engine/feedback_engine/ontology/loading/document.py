"""What one ontology file says, before its imports join it."""

from msgspec import Struct, field

from feedback_engine.ontology.syntax import Axiom, Entity

Remarks = dict[str, str]
"""The annotations on an axiom: the property's IRI, and its value."""

Annotation = tuple[str, str, str, str]
"""A term's IRI, the property's IRI, the value and its language."""


class OntologyDocument(Struct):
    iris: list[str] = field(default_factory=list)
    imports: list[str] = field(default_factory=list)
    entities: list[Entity] = field(default_factory=list)
    axioms: list[tuple[Axiom, Remarks]] = field(default_factory=list)
    annotations: list[Annotation] = field(default_factory=list)
    fault: str = ""
