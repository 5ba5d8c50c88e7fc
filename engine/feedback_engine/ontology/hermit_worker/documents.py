"""Ontology documents in and out of the OWL API.

The manager is given nothing that can open a file or an address, so no import is ever fetched.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import jpype

from .java import FACTORY, IRI, HashSet, new_manager, owlapi
from .objects import Node, build

_PARSERS = {
    "RDF/XML": "rdfxml.parser.RDFXMLParser",
    "OWL/XML": "owlxmlparser.OWLXMLParser",
    "functional syntax": "functionalparser.OWLFunctionalSyntaxOWLParser",
    "Manchester syntax": "manchesterowlsyntax.ManchesterOWLSyntaxOntologyParser",
}
_RESERVED = ("http://www.w3.org/2002/07/owl#", "http://www.w3.org/2000/01/rdf-schema#")
_STAND_IN = IRI.create("urn:feedback-engine:imports")


def parse(
    text: str, syntax: str, base: str, imported: Sequence[Node]
) -> tuple[str, list[str], str]:
    """The document as OWL/XML, its imports, and the fault if it could not be read.

    `imported` holds the entities that its imports declare, which RDF cannot be read without.
    """
    imports: list[str] = []

    def stand_in(iri: Any) -> Any:
        is_new = str(iri) not in imports
        imports.extend([str(iri)] * is_new)
        if syntax != "Manchester syntax":
            return _STAND_IN
        if is_new:  # that parser looks for each import under its own name
            manager.createOntology(declarations, iri)
        return iri

    manager = new_manager()
    declarations = HashSet([build(("Declaration", each)) for each in imported])
    manager.createOntology(declarations, _STAND_IN)
    ontology = manager.createOntology()
    manager.addIRIMapper(
        jpype.JProxy(owlapi("model.OWLOntologyIRIMapper"), dict={"getDocumentIRI": stand_in})
    )
    source = owlapi("io.StringDocumentSource")(text, IRI.create(base))
    parser = _coode(_PARSERS[syntax])()
    parser.setOWLOntologyManager(manager)
    try:
        document_format = parser.parse(source, ontology)
    except jpype.JException as error:
        return "", imports, _fault(error)
    if syntax == "RDF/XML":
        manager.addAxioms(ontology, HashSet([*map(build, _unread(document_format))]))
    rendered = jpype.JClass("java.io.StringWriter")()
    plain = owlapi("io.OWLXMLOntologyFormat")()
    _coode("owlxml.renderer.OWLXMLRenderer")().render(ontology, rendered, plain)
    return str(rendered.toString()), imports, ""


def write(iri: str, axioms: Sequence[tuple[Node, Sequence[Node]]]) -> str:
    """RDF/XML for axioms, each with its annotations."""
    annotated = [
        build(axiom).getAnnotatedAxiom(HashSet([build(note) for note in notes]))
        for axiom, notes in axioms
    ]
    manager = new_manager()
    ontology = manager.createOntology(HashSet(annotated), IRI.create(iri))
    for entity in ontology.getSignature():
        if not entity.isBuiltIn():
            manager.addAxiom(ontology, FACTORY.getOWLDeclarationAxiom(entity))
    rendered = jpype.JClass("java.io.StringWriter")()
    document_format = owlapi("io.RDFXMLOntologyFormat")()
    _coode("rdf.rdfxml.RDFXMLRenderer")(ontology, rendered, document_format).render()
    return str(rendered.toString())


def _unread(document_format: Any) -> Iterator[Node]:
    """Triples in OWL's own vocabulary that made no axiom, as annotations for the loader to see."""
    for triple in document_format.getOntologyLoaderMetaData().getUnparsedTriples():
        role = str(triple.getPredicate().getResource())
        if role.startswith(_RESERVED) and "genid" not in str(triple):
            term = ("IRI", str(triple.getSubject().getResource()))
            yield "AnnotationAssertion", ("AnnotationProperty", role), term, term


def _coode(name: str) -> Any:
    return jpype.JClass(f"org.coode.owlapi.{name}")


def _fault(error: Any) -> str:
    cause = error
    while cause.getCause() is not None:
        cause = cause.getCause()
    message = str(cause.getMessage() or cause.getClass().getSimpleName())
    lines = [each.getLineNumber() for each in (cause, error) if hasattr(each, "getLineNumber")]
    line = next((f"line {line}: " for line in lines if line > 0), "")
    return line + " ".join(message.split())
