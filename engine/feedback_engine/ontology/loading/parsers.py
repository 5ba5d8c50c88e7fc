"""One file becomes one OntologyDocument, by whichever parser reads its syntax soundly."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from feedback_engine.caching import cached, installation
from feedback_engine.errors import InputError
from feedback_engine.ontology.hermit import Hermit, RefusedError
from feedback_engine.ontology.loading.document import OntologyDocument
from feedback_engine.ontology.loading.obo import read_obo
from feedback_engine.ontology.loading.owlxml import read_owlxml
from feedback_engine.ontology.loading.texts import OntologyText, syntax_of
from feedback_engine.ontology.syntax import OWL, RDFS, Entity, local_name, signature

_BASE = "http://feedback-engine.invalid/ontology"
_PARSING_SECONDS = 120
_KEPT = 40
_WORTH_CACHING = 200_000
_PLACEHOLDER = "http://org.semanticweb.owlapi/error#"
_FRAMES = {
    "Class name": "Class",
    "Object property name": "ObjectProperty",
    "Data property name": "DataProperty",
    "Individual name": "Individual",
    "Annotation property": "AnnotationProperty",
}
_MOST_REPAIRS = 50


class _Attempt(NamedTuple):
    owlxml: str
    imports: list[str]
    fault: str


def parse(file: OntologyText, hermit: Hermit, imported: Sequence[Entity] = ()) -> OntologyDocument:
    """A fault that the imports' declarations might cure is left in `fault`; others are raised."""
    if len(file.text) < _WORTH_CACHING:
        return _parse(file, hermit, imported)
    inputs = (installation(), imported, file.text.encode(errors="replace"))
    return cached("ontologies", inputs, lambda: _parse(file, hermit, imported), _KEPT)


def _parse(file: OntologyText, hermit: Hermit, imported: Sequence[Entity]) -> OntologyDocument:
    syntax, text = syntax_of(file), file.text
    if syntax == "OBO":
        return read_obo(text)
    if syntax in ("Turtle", "JSON-LD"):
        from feedback_engine.ontology.loading.rdf import as_rdfxml

        syntax, text = "RDF/XML", as_rdfxml(file.name, text, syntax, _BASE)

    def attempt(text: str) -> _Attempt:
        request = ("documents", "parse", text, syntax, _BASE, imported)
        return _Attempt(*hermit.worker.call(*request, seconds=_PARSING_SECONDS))

    is_manchester = syntax == "Manchester syntax"
    try:
        owlxml, imports, fault = (
            _mended(text, attempt, imported) if is_manchester else attempt(text)
        )
    except TimeoutError as error:
        raise InputError(f"{file.name}: too large to be read. Use a subset.") from error
    except RefusedError as error:
        raise InputError(f"{file.name}: broken {syntax}: {str(error)[:200]}") from error
    document = read_owlxml(owlxml) if owlxml else OntologyDocument()
    document.imports = imports
    if fault and is_manchester:  # another file may import it before its own imports cure it
        document.iris = re.findall(r"Ontology:\s*<([^>]+)>", text)[:1]
    document.fault = _worded(fault, syntax, text is file.text) if fault else _misread(document)
    return document


def _mended(text: str, attempt: Callable[[str], _Attempt], imported: Sequence[Entity]) -> _Attempt:
    """Try each repair of a Manchester file's fault, and keep one that lets the parser go on."""
    result, foreign = attempt(text), {local_name(iri) for _, iri in imported}
    for _ in range(_MOST_REPAIRS):
        for trial in _repairs(text, result.fault, foreign):
            later = attempt(trial)
            if not later.fault or ("Encountered" in later.fault and later.fault != result.fault):
                text, result = trial, later
                break
        else:
            break
    return result


def _repairs(text: str, fault: str, foreign: set[str]) -> Iterator[str]:
    """The parser trips on short datatype names, on "max 1 and", and on any undeclared name.

    Another ontology's names are declared for it. The file's own are not: those are misspellings.
    """
    if not (stop := re.search(r"Encountered (\S+) at line (\d+)", fault)):
        return
    name, lines = stop[1], text.split("\n")
    row = min(int(stop[2]), len(lines)) - 1

    if name in ("integer", "decimal", "float", "string"):
        lines[row] = re.sub(rf"(?<![\w:#]){name}\b", f"xsd:{name}", lines[row])
        yield "\n".join(lines)
    elif name in ("and", "or") or name.endswith(":"):
        count = re.compile(rf"\b((?:min|max|exactly)\s+\d+)(?=\s+{re.escape(name)}\s)")
        for anything in (f"{OWL}Thing", f"{RDFS}Literal"):
            yield count.sub(rf"\1 <{anything}>", text, count=1)
    elif re.fullmatch(r"\w+:[\w.-]+|<.+>", name) or name.removeprefix(":") in foreign:
        yield from (
            f"{text}\n{frame}: {name}\n" for kind, frame in _FRAMES.items() if kind in fault
        )


def _worded(fault: str, syntax: str, has_lines: bool) -> str:
    place = re.search(r"line[ =](\d+)", fault, re.IGNORECASE)
    cause = re.sub(
        r"^line \d+: |\[line=.*?\] ?| ?\(Line -?\d+\)| at line \d+,? column \d+", "", fault
    )
    line = f"line {place[1]}: " if place and has_lines else ""
    return f"{line}broken {syntax}: {cause[:160]}"


def _misread(document: OntologyDocument) -> str:
    """The OWL API puts a made-up class where it cannot make sense of the triples."""
    if not any(iri.startswith(_PLACEHOLDER) for _, iri in document.entities):
        return ""
    near = ""
    for axiom, _ in document.axioms:
        names = [iri for _, iri in signature(axiom)]
        sound = [name for name in names if not name.startswith(_PLACEHOLDER)]
        if sound and len(sound) < len(names):
            near = f' in an axiom about "{local_name(sound[0])}"'
            break
    return f"a restriction or class expression is incomplete{near}"
