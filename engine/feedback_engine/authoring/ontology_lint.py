"""The faults of an OWL, OBO or SKOS file, each at the line that defines the term concerned."""

import re
from collections.abc import Iterator
from itertools import islice, permutations
from pathlib import Path

from feedback_engine.authoring.disagreement import CLASH, disagreement
from feedback_engine.authoring.problem import Problem
from feedback_engine.degree import CERTAIN, PROBABLE
from feedback_engine.finding import Reason
from feedback_engine.knowledge.statement import Term
from feedback_engine.ontology import Axiom, Hermit, load_ontology
from feedback_engine.ontology.english import Phrasebook
from feedback_engine.ontology.loading.texts import ontology_text
from feedback_engine.ontology.names import is_code, wording_of
from feedback_engine.ontology.syntax import Entity, local_name, signature
from feedback_engine.ontology.theory import Premises, Theory, in_use

_MOST_OF_A_KIND = 25
_DEFINITIONS = (
    r"<(?!rdf:type)[\w:]+\s+rdf:(?:about|ID)\s*=\s*[\"'][^\"']*?(?<!\w){0}[\"']",
    r"^\s*(?:id|Class|\w+Property|Individual|\"@id\"):\s*\S*?(?<!\w){0}(?![\w-])",
    r"^(?!#)[^\s(]*?(?<!\w){0}>?\s",
    r"(?<!\w){0}(?![\w-])",
)
"""How RDF/XML, the frame syntaxes and Turtle open a term's description; else any mention."""


def lint_ontology(path: Path, hermit: Hermit) -> Iterator[Problem]:
    return _Linter(path, hermit).problems()


class _Linter:
    def __init__(self, path: Path, hermit: Hermit) -> None:
        self._file = ontology_text(path)
        self._ontology = load_ontology(self._file, hermit)
        self._phrasebook = Phrasebook(self._ontology.labels)
        self._theory = Theory(self._ontology, hermit)

    def problems(self) -> Iterator[Problem]:
        for found in (self._logic(), self._omissions(), self._labels(), self._clashes()):
            yield from islice(found, _MOST_OF_A_KIND)
            if more := next(found, None):
                message = f"Only the first {_MOST_OF_A_KIND} problems of this kind are shown."
                yield Problem(self._file.name, more.severity, more.rule, message)

    def _logic(self) -> Iterator[Problem]:
        try:
            is_consistent = True
            for proof in self._theory.inconsistencies():
                is_consistent, because = False, self._reasons(proof)
                message = "These cannot all be true, so the ontology cannot be used."
                yield Problem(because[0].origin, "error", "inconsistent", message, because)
            if is_consistent:
                yield from self._unsatisfiable()
        except TimeoutError:
            message = "HermiT ran out of time. Look for a large count, or try a smaller part."
            yield Problem(self._file.name, "error", "timeout", message)

    def _unsatisfiable(self) -> Iterator[Problem]:
        for term in self._theory.all_impossible(self._ontology.entities):
            because = self._reasons(self._theory.proof(self._theory.premises([term]), in_use(term)))
            name = self._phrasebook.name(term)
            message = f'"{name}" can apply to nothing, so no claim about it is checked.'
            yield Problem(self._place(term[1]), "error", "unsatisfiable", message, because)

    def _omissions(self) -> Iterator[Problem]:
        for each in self._ontology.set_aside:
            place = self._place(each.term)
            yield Problem(place, "error" if each.is_mistake else "warning", "unused", each.message)
        for axiom, degree in self._ontology.axioms.items():
            if degree.confidence < PROBABLE:
                said, confidence = self._phrasebook.sentence(axiom)[:-1], degree.confidence
                message = f'"{said}" is not used: its confidence {confidence} is below {PROBABLE}.'
                yield Problem(self._place_of(axiom), "warning", "unused", message)

    def _labels(self) -> Iterator[Problem]:
        for kind, iri in self._ontology.entities:
            name = local_name(iri)
            if is_code(name) and iri not in self._ontology.labels and kind != "Datatype":
                message = f'"{name}" has no English label, so no sentence can name it.'
                yield Problem(self._place(iri), "warning", "label", message)

    def _clashes(self) -> Iterator[Problem]:
        for axiom in self._ontology.axioms:
            for subject, verb, value, negated in self._statements(axiom):
                one, other = (
                    Term(self._phrasebook.name(each), each[0] != "Class")
                    for each in (subject, value)
                )
                if against := disagreement(one, verb, other, negated, self._theory.hermit):
                    because = (*self._reasons({axiom: CERTAIN}), *against)
                    yield Problem(because[0].origin, "warning", "clash", CLASH, because)
                    break

    def _statements(self, axiom: Axiom) -> Iterator[tuple[Entity, str, Entity, bool]]:
        """A simple axiom as subject, verb, object, and whether it is denied."""
        match axiom:
            case ("SubClassOf", ("Class", _) as term, ("Class", _) as kind) | (
                "ClassAssertion",
                ("Class", _) as kind,
                term,
            ):
                yield term, "is", kind, False
            case ("DisjointClasses", *kinds) if len(kinds) <= _MOST_OF_A_KIND:
                named = (kind for kind in kinds if kind[0] == "Class")
                yield from ((one, "is", other, True) for one, other in permutations(named, 2))
            case ("ObjectPropertyAssertion", ("ObjectProperty", _) as role, term, value) | (
                "SubClassOf",
                ("Class", _) as term,
                (
                    "ObjectSomeValuesFrom" | "ObjectHasValue",
                    ("ObjectProperty", _) as role,
                    ("Class" | "NamedIndividual", _) as value,
                ),
            ):
                wording = wording_of(self._phrasebook.name(role))
                yield term, f"{wording.verb} {wording.role}", value, False

    def _reasons(self, proof: Premises) -> tuple[Reason, ...]:
        return tuple(Reason(self._phrasebook.sentence(a), self._place_of(a)) for a in proof)

    def _place_of(self, axiom: Axiom) -> str:
        topic = axiom[2] if axiom[0].endswith("Assertion") else axiom
        return self._place(next((iri for _, iri in signature(topic)), ""))

    def _place(self, iri: str) -> str:
        text, name = self._file.text, re.escape(local_name(iri)).replace("_", "[_:]")
        for pattern in _DEFINITIONS if name else ():
            matches = islice(re.finditer(pattern.format(name), text, re.MULTILINE), 100)
            # RDF/XML nests mere mentions in the same form; the description is the least indented.
            if found := min(
                matches, key=lambda m: m.start() - text.rfind("\n", 0, m.start()), default=None
            ):
                return f"{self._file.name}, line {text.count(chr(10), 0, found.end() - 1) + 1}"
        return self._file.name
