"""The text of an ontology, from a file or from another library's object, and its syntax."""

import io
import os
import re
from pathlib import Path
from typing import Any
from xml.parsers import expat

from msgspec import Struct

from feedback_engine.errors import InputError
from feedback_engine.ontology.syntax import OWL, RDF
from feedback_engine.reading import decode, limits, naming

_LARGEST = 60 * limits.MEGABYTE
SUFFIXES = frozenset(
    {".owl", ".rdf", ".rdfs", ".xml", ".owx", ".ttl", ".n3", ".nt", ".omn", ".ofn", ".obo"}
    | {".jsonld", ".json", ".skos"}
)

_OPENINGS = {
    "XML": r"<(\?xml|!|[\w:.-]+(\s|/?>\s*(<[^>\s]*\s*\w+=|</|$)))|<html",
    "functional syntax": r"(Prefix|Ontology)\s*\(",
    "Manchester syntax": r"(Prefix|Ontology|Class|ObjectProperty|DataProperty|Individual):\s",
    "OBO": r"\[(Term|Typedef|Instance)\]|(format-version|data-version|ontology):\s",
    "JSON-LD": r"\{|\[\s*[{\]]",
    "Turtle": r"@prefix|@base|(?i:prefix|base)\s|<|_:|\[",
}
_COMMENTS = re.compile(r"(\s*[#!].*)*\s*")


class OntologyText(Struct, frozen=True):
    """`companions` are the imports that came with an object; a file's are looked for near it."""

    name: str
    text: str
    path: Path | None = None
    companions: tuple["OntologyText", ...] = ()


def ontology_text(given: object) -> OntologyText:
    """From a path, an rdflib graph, or an owlready2 ontology or world."""
    if isinstance(given, OntologyText):
        return given
    if isinstance(given, str | os.PathLike):
        return _file(Path(given))
    libraries = {kind.__module__.partition(".")[0] for kind in type(given).__mro__}
    foreign: Any = given
    if "rdflib" in libraries and hasattr(given, "triples"):
        from feedback_engine.ontology.loading.rdf import graph_as_rdfxml

        return OntologyText("rdflib graph", graph_as_rdfxml(foreign))
    if "owlready2" in libraries and hasattr(given, "save"):
        is_world = hasattr(type(given), "as_rdflib_graph")
        members = (
            foreign.ontologies.values() if is_world else foreign.indirectly_imported_ontologies()
        )
        imports = tuple(
            OntologyText(each.name, _saved(each)) for each in members if each is not given
        )
        return OntologyText(
            "owlready2 world" if is_world else foreign.name, _saved(given), None, imports
        )
    raise InputError(
        f"A {type(given).__name__} is not an ontology. "
        "Give a path, an rdflib graph or an owlready2 ontology."
    )


def syntax_of(file: OntologyText) -> str:
    """Told from the text, since ".owl" is used for every syntax."""
    opening = _COMMENTS.sub("", file.text[:100_000], count=1)
    if not opening:
        raise InputError(f"{file.name}: the file is empty.")
    syntax = next((name for name, form in _OPENINGS.items() if re.match(form, opening)), None)
    if syntax is None:
        raise InputError(
            f"{file.name}: this is not an ontology. Give a sheet (CSV, XLSX), Turtle, RDF/XML, "
            "OWL/XML, Manchester or functional syntax, JSON-LD or OBO."
        )
    return _xml_syntax(file) if syntax == "XML" else syntax


def _xml_syntax(file: OntologyText) -> str:
    if re.search(r"<(!doctype\s+html|html[\s>])", file.text[:2000], re.IGNORECASE):
        raise InputError(f"{file.name}: this is a web page. Download the ontology's raw file.")
    parser = expat.ParserCreate("utf-8", namespace_separator="")
    roots: list[str] = []

    def note_root(tag: str, _: object) -> None:
        roots.append(tag)
        parser.StartElementHandler = None

    def refuse_outside(*arguments: Any) -> int:
        raise InputError(
            f"{file.name}, line {parser.CurrentLineNumber}: the file asks for the outside "
            f'resource "{arguments[2]}", which is never read. Remove that entity or DTD.'
        )

    parser.StartElementHandler = note_root
    parser.ExternalEntityRefHandler = refuse_outside
    parser.SetParamEntityParsing(expat.XML_PARAM_ENTITY_PARSING_ALWAYS)
    try:
        parser.Parse(file.text, True)
    except expat.ExpatError as error:
        raise InputError(
            f"{file.name}, line {error.lineno}: broken XML: {expat.ErrorString(error.code)}."
        ) from error
    if roots[0] not in (f"{RDF}RDF", f"{OWL}Ontology"):
        raise InputError(f"{file.name}: this XML is neither RDF/XML nor OWL/XML.")
    return "RDF/XML" if roots[0] == f"{RDF}RDF" else "OWL/XML"


def _file(path: Path) -> OntologyText:
    with naming(path):
        return OntologyText(str(path), decode(limits.read_file(path, _LARGEST)), path)


def _saved(ontology: Any) -> str:
    stream = io.BytesIO()
    ontology.save(stream, format="ntriples")
    return stream.getvalue().decode()
