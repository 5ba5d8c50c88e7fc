"""The OWL core: the partitions that everything else hangs from."""

from itertools import combinations
from pathlib import Path

from feedback_engine.degree import Degree
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.statement import IS_A, Statement, Term
from feedback_engine.ontology.syntax import NAMESPACE


def add_core(knowledge: Knowledge, path: Path) -> None:
    from rdflib import OWL, RDF, RDFS, SKOS, Graph, Namespace
    from rdflib.term import Node

    graph, ours = Graph().parse(path, format="turtle"), Namespace(NAMESPACE)

    def term(node: Node) -> Term:
        return Term(str(graph.value(node, RDFS.label)))

    def add(kind: Node, other: Node, axiom: Node | None, *, negated: bool) -> None:
        given = {name: graph.value(axiom, ours[name]) for name in Degree.__struct_fields__}
        statement = Statement(
            subject=term(kind),
            relation=IS_A,
            object=term(other),
            negated=negated,
            degree=Degree(**{name: float(str(n)) for name, n in given.items() if n is not None}),
            wording="is not a" if negated else "is a",
            origin="core",
            place=path.name,
        )
        knowledge.add(statement)

    for kind, parent in sorted(graph.subject_objects(RDFS.subClassOf)):
        add(kind, parent, graph.value(None, OWL.annotatedSource, kind), negated=False)
    partitions = graph.subjects(RDF.type, OWL.AllDisjointClasses)
    members = {axiom: [*graph.items(*graph.objects(axiom, OWL.members))] for axiom in partitions}
    for axiom in sorted(members, key=lambda axiom: str(members[axiom])):
        for one, other in combinations(members[axiom], 2):
            add(one, other, axiom, negated=True)
    for kind, alias in sorted(graph.subject_objects(SKOS.altLabel)):
        knowledge.call(term(kind), str(alias))
    for kind, synset in graph.subject_objects(ours.synset):
        knowledge.anchors[str(synset)] = term(kind)
