"""From a file or an object to an Ontology."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.errors import InputError
from feedback_engine.ontology.english import Phrasebook
from feedback_engine.ontology.exchange import SHEET, unchanged_rows
from feedback_engine.ontology.hermit import Hermit
from feedback_engine.ontology.loading.degrees import degree_of, fuzzy_datatypes
from feedback_engine.ontology.loading.document import Annotation, OntologyDocument
from feedback_engine.ontology.loading.imports import read_with_imports
from feedback_engine.ontology.loading.profile import fit_to_hermit
from feedback_engine.ontology.loading.skos import concepts_as_classes
from feedback_engine.ontology.loading.texts import ontology_text
from feedback_engine.ontology.names import is_code
from feedback_engine.ontology.ontology import Omission, Ontology
from feedback_engine.ontology.syntax import (
    OWL,
    RDFS,
    SKOS,
    Axiom,
    Entity,
    is_built_in,
    local_name,
    signature,
)

_LABELS = (
    f"{SKOS}prefLabel",
    f"{RDFS}label",
    "http://schema.org/name",
    "https://schema.org/name",
    "http://xmlns.com/foaf/0.1/name",
    f"{SKOS}altLabel",
    f"{SKOS}hiddenLabel",
    "http://www.geneontology.org/formats/oboInOwl#hasExactSynonym",
    "http://purl.obolibrary.org/obo/IAO_0000118",
)
"""In order of preference. Broad, narrow and related synonyms name something else."""
_FIRST_SYNONYM = _LABELS.index(f"{SKOS}altLabel")
_DEPRECATED = (f"{OWL}deprecated", "true")
_ANNOTATION_PROPERTIES = {
    "label", "comment", "seeAlso", "isDefinedBy", "deprecated", "versionInfo", "priorVersion",
    "backwardCompatibleWith", "incompatibleWith",
}  # fmt: skip


def load_ontology(given: object, hermit: Hermit) -> Ontology:
    """Read a path, an rdflib graph or an owlready2 ontology, with all that it imports."""
    if isinstance(given, Ontology):
        return given
    file = ontology_text(given)
    try:
        documents = read_with_imports(file, hermit)
        annotations = [each for document in documents for each in document.annotations]
        graded, ungraded = _graded(documents)
        axioms, unfit = fit_to_hermit(graded, hermit)
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{file.name}: {error}.") from error
    except RecursionError as error:
        raise InputError(f"{file.name}: its expressions are nested too deeply.") from error
    except TimeoutError as error:
        raise InputError(f"{file.name}: HermiT cannot take it in within its deadline.") from error
    entities = _entities(documents, annotations)
    if not (axioms or entities or any(document.iris for document in documents)):
        raise InputError(f"{file.name}: it holds no classes, properties or individuals.")
    labels = _labels(annotations)
    set_aside = (*_omissions(ungraded, unfit, Phrasebook(labels)), *_misspellings(annotations))
    ontology = Ontology(file.name, axioms, entities, labels, set_aside)
    stored = next((value for _, role, value, _ in annotations if role == SHEET), None)
    return replace(ontology, rows=unchanged_rows(stored, ontology)) if stored else ontology


def _entities(
    documents: Iterable[OntologyDocument], annotations: Iterable[Annotation]
) -> tuple[Entity, ...]:
    """The terms that a sentence may name."""
    retired = {term for term, role, value, _ in annotations if (role, value) == _DEPRECATED}
    return tuple(
        entity
        for entity in dict.fromkeys(each for document in documents for each in document.entities)
        if entity[0] != "AnnotationProperty"
        and entity[1] not in retired
        and not is_built_in(entity)
    )


def _graded(documents: list[OntologyDocument]) -> tuple[dict[Axiom, Degree], dict[Axiom, str]]:
    """Each axiom with its degree, and apart from them those whose degree cannot be read."""
    axioms: dict[Axiom, Degree] = {}
    ungraded: dict[Axiom, str] = {}
    vague = fuzzy_datatypes(each for document in documents for each in document.annotations)
    redefined = {definition[:2] for definition in vague}
    for document in documents:
        axioms |= concepts_as_classes(document)
        axioms |= _undeclared_relations(document)
        for axiom, remarks in document.axioms:
            try:
                degree = degree_of(remarks)
            except ValueError as error:
                ungraded[axiom] = f"its degree is wrong ({error})"
            else:
                # RDF states a graded axiom twice, and the plain copy must not make it certain.
                axioms[axiom] = axioms[axiom] & degree if axiom in axioms else degree
    for axiom in [*ungraded, *(axiom for axiom in axioms if redefined and axiom[:2] in redefined)]:
        axioms.pop(axiom, None)
    return axioms | vague, ungraded


def _undeclared_relations(document: OntologyDocument) -> dict[Axiom, Degree]:
    """RDF between two individuals is read as a mere remark when its property is not declared."""
    declared = set(document.entities)
    relations = [
        ("ObjectPropertyAssertion", ("ObjectProperty", role), one, other)
        for term, role, value, _ in document.annotations
        if (one := ("NamedIndividual", term)) in declared
        and (other := ("NamedIndividual", value)) in declared
        and ("AnnotationProperty", role) not in declared
        and not role.startswith(("http://www.w3.org/", "http://purl.org/dc/"))
    ]
    document.entities += dict.fromkeys(relation[1] for relation in relations)
    return dict.fromkeys(relations, CERTAIN)


def _omissions(
    mistaken: dict[Axiom, str], unfit: dict[Axiom, str], phrasebook: Phrasebook
) -> Iterator[Omission]:
    for axiom, why in (mistaken | unfit).items():
        message = f'"{phrasebook.sentence(axiom)[:-1]}" is not used: {why}.'
        yield Omission(message, next((iri for _, iri in signature(axiom)), ""), axiom in mistaken)


def _misspellings(annotations: Iterable[Annotation]) -> list[Omission]:
    """A slip such as "rdfs:subclassOf" is valid RDF that says nothing."""
    said_of = {role: term for term, role, _, _ in annotations if role.startswith((OWL, RDFS))}
    return [
        Omission(
            f'"{local_name(role)}", said of "{local_name(term)}", is not an OWL axiom. '
            "Check its spelling, and that both terms are declared.",
            term,
            is_mistake=True,
        )
        for role, term in sorted(said_of.items())
        if local_name(role) not in _ANNOTATION_PROPERTIES
    ]


def _labels(annotations: Iterable[Annotation]) -> dict[str, tuple[str, ...]]:
    ranked = defaultdict(list)
    for term, role, text, language in annotations:
        if role in _LABELS and language.lower().partition("-")[0] in ("", "en") and text.strip():
            ranked[term].append((_LABELS.index(role), " ".join(text.split())))
    for term, found in ranked.items():
        if min(found)[0] >= _FIRST_SYNONYM and not is_code(name := local_name(term)):
            found.append((0, name))
    preferred = {term: min(found)[1] for term, found in ranked.items()}
    return {
        term: (label, *sorted({text for _, text in ranked[term]} - {label}))
        for term, label in preferred.items()
    }
