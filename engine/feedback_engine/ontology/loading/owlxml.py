"""OWL/XML, as the OWL API writes it, mirrors the functional syntax element for element."""

import io
import re
import sys
from xml.etree.ElementTree import Element, iterparse

from feedback_engine.ontology.loading.document import OntologyDocument
from feedback_engine.ontology.syntax import OWL, RDF, XSD, Entity, Expression

_XML = "{http://www.w3.org/XML/1998/namespace}"
_NOT_LOGICAL = {"SubAnnotationPropertyOf", "AnnotationPropertyDomain", "AnnotationPropertyRange"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


def read_owlxml(text: str) -> OntologyDocument:
    reader = _Reader()
    depth = 0
    for event, element in iterparse(io.StringIO(_NOT_XML.sub(" ", text)), ("start", "end")):
        depth += 1 if event == "start" else -1
        if depth == 1 and event == "start":
            reader.begin(element)
        elif depth == 1:
            reader.take(element)
            element.clear()
    return reader.document


class _Reader:
    def __init__(self) -> None:
        self.document = OntologyDocument()
        self._base = ""
        self._prefixes: dict[str, str] = {}
        self._entities: dict[Entity, Entity] = {}

    def begin(self, root: Element) -> None:
        self._base = root.get(f"{_XML}base", "")
        self.document.iris += filter(None, map(root.get, ("ontologyIRI", "versionIRI")))

    def take(self, element: Element) -> None:
        kind = _kind(element)
        if kind == "Prefix":
            self._prefixes[element.attrib["name"]] = element.attrib["IRI"]
        elif kind == "Declaration":
            self._node(element[-1])
        elif kind == "AnnotationAssertion":
            role, term, value = map(self._value, element[-3:])
            self.document.annotations.append(
                (term, role, value, element[-1].get(f"{_XML}lang", ""))
            )
        elif kind not in {"Import", "Annotation", *_NOT_LOGICAL}:
            notes = (note for note in element if _kind(note) == "Annotation")
            remarks = {self._value(note[-2]): self._value(note[-1]) for note in notes}
            self.document.axioms.append((self._node(element), remarks))

    def _node(self, element: Element) -> Expression:
        kind = _kind(element)
        if kind == "Literal":
            return _literal(element)
        if kind in ("AnonymousIndividual", "Variable"):
            return kind, self._value(element)
        parts: list[object] = []
        if kind == "BuiltInAtom":
            parts.append(self._value(element))
        elif "IRI" in element.attrib or "abbreviatedIRI" in element.attrib:
            return self._entity((kind, self._value(element)))
        if "cardinality" in element.attrib:
            parts.append(int(element.attrib["cardinality"]))
        for child in element:
            if _kind(child) == "FacetRestriction":
                parts += [child.attrib["facet"], self._node(child[0])]
            elif _kind(child) != "Annotation":
                parts.append(self._node(child))
        return kind, *parts

    def _entity(self, entity: Entity) -> Entity:
        if entity not in self._entities:
            self._entities[entity] = entity
            self.document.entities.append(entity)
        return self._entities[entity]

    def _value(self, element: Element) -> str:
        kind, text = _kind(element), element.text or ""
        if kind == "Literal":
            return text
        if short := text if kind == "AbbreviatedIRI" else element.get("abbreviatedIRI"):
            prefix, _, rest = short.partition(":")
            return self._prefixes[prefix] + rest
        iri = element.get("nodeID") or element.get("IRI", text)
        relative = kind != "AnonymousIndividual" and not re.match(r"[A-Za-z][\w+.-]*:", iri)
        return sys.intern(self._base + iri if relative else iri)


def _literal(element: Element) -> Expression:
    text, datatype = element.text or "", element.get("datatypeIRI", f"{RDF}PlainLiteral")
    if datatype != f"{RDF}PlainLiteral":
        return "Literal", text, datatype
    language = element.get(f"{_XML}lang")
    return (
        ("Literal", f"{text}@{language}", datatype)
        if language
        else ("Literal", text, f"{XSD}string")
    )


def _kind(element: Element) -> str:
    return sys.intern(element.tag.removeprefix(f"{{{OWL}}}"))
