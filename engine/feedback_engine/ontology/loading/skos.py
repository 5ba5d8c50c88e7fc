"""A SKOS vocabulary has no logic of its own, so its concepts are read as classes."""

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.ontology.loading.document import OntologyDocument
from feedback_engine.ontology.syntax import SKOS, Axiom, Entity

_THESAURUS = "http://purl.org/iso25964/skos-thes#"
_LOOSE = Degree(truth=0.75)
"""`broader` also links parts to wholes and topics to fields: "a wheel is not a car" is right."""
_LINKS = {
    **{f"{SKOS}broader{ending}": (1, _LOOSE) for ending in ("", "Transitive")},
    **{f"{SKOS}narrower{ending}": (-1, _LOOSE) for ending in ("", "Transitive")},
    f"{_THESAURUS}broaderGeneric": (1, CERTAIN),
    f"{_THESAURUS}narrowerGeneric": (-1, CERTAIN),
}


def concepts_as_classes(document: OntologyDocument) -> dict[Axiom, Degree]:
    """Take the concepts out of the document's individuals, and return their hierarchy."""
    links = [(term, role, other) for term, role, other, _ in document.annotations if role in _LINKS]
    concepts: dict[str, None] = {}
    kept = []
    for axiom, remarks in document.axioms:
        match axiom:
            case ("ClassAssertion", (_, str(kind)), (_, term)) if kind.startswith(SKOS):
                if kind == f"{SKOS}Concept":
                    concepts[term] = None
            case ("ObjectPropertyAssertion", (_, str(role)), (_, term), (_, other)) if (
                role in _LINKS
            ):
                links.append((term, role, other))
            case _:
                kept.append((axiom, remarks))
    hierarchy: dict[Axiom, Degree] = {}
    for term, role, other in sorted(links, key=lambda link: _LINKS[link[1]][1].truth):
        direction, degree = _LINKS[role]
        narrow, broad = (term, other)[::direction]
        hierarchy["SubClassOf", ("Class", narrow), ("Class", broad)] = degree
        concepts |= {narrow: None, broad: None}
    classes: list[Entity] = [("Class", concept) for concept in concepts]
    others = [e for e in document.entities if e[1] not in concepts and not e[1].startswith(SKOS)]
    document.axioms, document.entities = kept, others + classes
    return hierarchy
