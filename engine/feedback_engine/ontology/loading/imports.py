"""Imports are found through a catalog or among the files nearby, never on the network."""

import contextlib
import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname
from xml.etree import ElementTree

from feedback_engine.errors import InputError
from feedback_engine.ontology.hermit import Hermit
from feedback_engine.ontology.loading.document import OntologyDocument
from feedback_engine.ontology.loading.parsers import parse
from feedback_engine.ontology.loading.texts import SUFFIXES, OntologyText, ontology_text

_VOCABULARIES = (
    "www.w3.org/2002/07/owl",
    "www.w3.org/2000/01/rdf-schema",
    "www.w3.org/1999/02/22-rdf-syntax-ns",
    "www.w3.org/2004/02/skos/core",
    "www.w3.org/2003/11/swrl",
    "purl.org/dc/",
    "protege.stanford.edu/plugins/owl/",
    "swrl.stanford.edu/ontologies/",
    "sqwrl.stanford.edu/ontologies/",
    "www.lesfleursdunormal.fr/static/_downloads/owlready_ontology.owl",
)
"""Imports that only name annotations and built-ins, so that nothing is lost without them."""
_MOST_NEIGHBOURS = 2000
_HEAD = 32_000


def read_with_imports(file: OntologyText, hermit: Hermit) -> list[OntologyDocument]:
    """The file's document, then those of everything that it imports."""
    documents: dict[OntologyText, OntologyDocument] = {}

    def read(current: OntologyText) -> None:
        document = documents[current] = parse(current, hermit)
        # A parser that stops at a fault may not have come to every import yet.
        followed: set[str] = set()
        while pending := [iri for iri in document.imports if iri not in followed]:
            followed.update(pending)
            for iri in pending:
                if not _is_covered(iri, documents):
                    found = _locate(iri, current, file, hermit)
                    if found not in documents:
                        read(found)
            declared = {
                entity
                for each in documents.values()
                if each is not document
                for entity in each.entities
            }
            if declared:
                document = documents[current] = parse(current, hermit, sorted(declared))
        if document.fault:
            joint = "," if document.fault.startswith("line") else ":"
            raise InputError(f"{current.name}{joint} {document.fault.rstrip('.')}.")

    read(file)
    return list(documents.values())


def _is_covered(iri: str, documents: dict[OntologyText, OntologyDocument]) -> bool:
    is_read = any(_declares(document, iri) for document in documents.values())
    return is_read or iri.partition("://")[2].startswith(_VOCABULARIES)


def _declares(document: OntologyDocument, iri: str) -> bool:
    return iri.rstrip("#/") in (own.rstrip("#/") for own in document.iris)


def _locate(iri: str, importer: OntologyText, root: OntologyText, hermit: Hermit) -> OntologyText:
    folders = [*dict.fromkeys(each.path.parent for each in (importer, root) if each.path)]
    for folder in folders:
        if listed := _from_catalog(iri, folder):
            return ontology_text(listed)
    name = unquote(iri.rstrip("#/").rpartition("/")[2])
    nearby = [path for folder in folders for path in _nearby(folder) if path != importer.path]
    namesakes = [path for path in nearby if name in (path.name, path.stem)]
    mentions = (path for path in dict.fromkeys(namesakes + nearby) if _mentions(path, iri))
    for candidate in (*root.companions, *mentions):
        with contextlib.suppress(InputError):
            if _declares(parse(found := ontology_text(candidate), hermit), iri):
                return found
    if namesakes:
        return ontology_text(namesakes[0])
    raise InputError(
        f"{importer.name}: it imports {iri}, which is not at hand and is never fetched. "
        "Save that file in the same folder, or list it in catalog-v001.xml."
    )


def _from_catalog(iri: str, folder: Path) -> Path | None:
    """Protégé's OASIS catalogs. An entry that is not a local ontology file is passed over."""
    for catalog in sorted(folder.glob("catalog*.xml")):
        try:
            entries = ElementTree.parse(catalog).iter()
        except (OSError, ElementTree.ParseError) as error:
            raise InputError(f"{catalog}: this catalog cannot be read: {error}.") from error
        for entry in entries:
            start = entry.get("uriStartString")
            if start and iri.startswith(start):
                target = urlsplit(entry.get("rewritePrefix", "") + iri.removeprefix(start))
            elif entry.get("name") == iri:
                target = urlsplit(entry.get("uri", ""))
            else:
                continue
            path = folder / url2pathname(target.path)
            is_local = target.scheme in ("", "file") and not (target.netloc or "//" in target.path)
            if is_local and path.suffix.lower() in SUFFIXES and path.is_file():
                return path
    return None


def _nearby(folder: Path) -> list[Path]:
    def files() -> Iterator[Path]:
        for parent, subfolders, names in os.walk(folder):
            is_deep = len(Path(parent).relative_to(folder).parts) >= 2
            subfolders[:] = [] if is_deep else sorted(n for n in subfolders if n[0] != ".")
            yield from (Path(parent, name) for name in sorted(names))

    neighbours = islice(files(), _MOST_NEIGHBOURS)
    return [path for path in neighbours if path.suffix.lower() in SUFFIXES and path.is_file()]


def _mentions(path: Path, iri: str) -> bool:
    with contextlib.suppress(OSError), path.open("rb") as stream:
        return iri.rstrip("#/").encode() in stream.read(_HEAD)
    return False
