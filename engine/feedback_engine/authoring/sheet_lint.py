"""The faults of a knowledge sheet, row by row."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from feedback_engine.authoring.disagreement import CLASH, disagreement
from feedback_engine.authoring.problem import Problem
from feedback_engine.degree import PROBABLE
from feedback_engine.errors import InputError
from feedback_engine.finding import Reason
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.sheets import add_sheets, read_sheet
from feedback_engine.knowledge.statement import IS_A, Statement, Term
from feedback_engine.knowledge.wording import sentence_for
from feedback_engine.ontology import THING, Hermit
from feedback_engine.ontology.syntax import nodes
from feedback_engine.reading import Row
from feedback_engine.reasoning.proof import translation
from feedback_engine.reasoning.proof.premises import Module, Premise, Proposition

_LONGEST_LABEL = 8
_DENIALS = {"ObjectComplementOf", "DisjointClasses", "ObjectAllValuesFrom", "DataAllValuesFrom"}


def lint_sheet(path: Path, hermit: Hermit) -> list[Problem]:
    rows = {row.where(): row for row in read_sheet(path)}
    faults = {place: fault for place, row in rows.items() if (fault := row_fault(row))}
    problems = [Problem(place, "error", "unreadable", fault) for place, fault in faults.items()]
    layer = Knowledge(built_in_knowledge())
    add_sheets(layer, [(path.name, [row for place, row in rows.items() if place not in faults])])
    problems += lint_layer(layer, hermit)
    return sorted(problems, key=lambda problem: rows[problem.place].number)


def lint_layer(layer: Knowledge, hermit: Hermit) -> list[Problem]:
    """A layer's statements, each against the others and against the layers below."""
    return list(dict.fromkeys(_Linter(layer, hermit).problems()))


def row_fault(row: Row) -> str:
    """Why the sheet reader would refuse a row, or nothing."""
    try:
        add_sheets(Knowledge(built_in_knowledge()), [("", [row])])
    except InputError as error:
        return str(error).removeprefix(row.where()).lstrip(",: ")
    return ""


class _Linter:
    def __init__(self, layer: Knowledge, hermit: Hermit) -> None:
        self._layer = layer
        self._hermit = hermit
        self._own = set(layer.statements)
        self._reported: list[set[Statement]] = []

    def problems(self) -> Iterator[Problem]:
        for statement in self._layer.statements:
            yield from _labels(statement)
            if (confidence := statement.degree.confidence) < PROBABLE:
                message = (
                    f"A confidence of {confidence} is below {PROBABLE}, so this is never used."
                )
                yield Problem(statement.place, "warning", "unused", message)
            elif statement.relation == IS_A:
                yield from self._report(statement.subject, self._impossible(statement.subject))
                yield from self._overruled(statement)
            else:
                for knowledge in self._layer.layers():
                    yield from self._report(None, self._against(statement, knowledge))

    def _impossible(self, subject: Term) -> list[Statement]:
        """The statements about a term's classes that leave no room for it."""
        lineage = self._layer.lineage(subject)
        stated = [
            s
            for term in lineage
            for s in self._layer.about(term, IS_A)
            if s.object in lineage and s.degree.confidence >= PROBABLE
        ]
        if not any(statement.negated for statement in stated):
            return []
        by_axiom = {translation.axiom_of(statement): statement for statement in stated}
        found = self._hermit.decide([*by_axiom], translation.concept(subject), THING, prove=True)
        proof = found.justification if found.outcome == "incoherent" else ()
        return [by_axiom[axiom] for axiom in proof]

    def _overruled(self, statement: Statement) -> Iterator[Problem]:
        """A denial that WordNet overrules, where the sheet's term is not one of the packs'."""
        subject, kind = statement.subject, statement.object
        is_new = not any(statement in clash for clash in self._reported)
        if not (self._layer.below and statement.negated and is_new and isinstance(kind, Term)):
            return
        if against := disagreement(subject, "is", kind, True, self._hermit):
            own = Reason(sentence_for(statement, self._layer), statement.place)
            yield Problem(statement.place, "warning", "clash", CLASH, (own, *against))

    def _against(self, statement: Statement, knowledge: Knowledge) -> list[Statement]:
        """The statement and those that would contradict it in a pupil's essay."""
        proposition = Proposition(
            statement.subject, statement.relation, statement.object, statement.negated
        )
        module = Module(knowledge, proposition)
        by_axiom = {premise.axiom: premise for premise in module.premises}
        if not _could_clash(statement, module.premises):
            return []
        subject = translation.concept(statement.subject)
        found = self._hermit.decide([*by_axiom], subject, module.predicate, prove=True)
        if found.outcome not in ("contradicted", "incoherent"):
            return []
        proof = [each for axiom in found.justification for each in by_axiom[axiom].statements]
        inherited = (each for each in proof if each.relation == statement.relation)
        if any(each.usually and each.subject != statement.subject for each in inherited):
            return []  # an exception to what is only usual
        return [statement, *proof]

    def _report(self, term: Term | None, clash: Sequence[Statement]) -> Iterator[Problem]:
        """Once for each cause, however many terms it spoils."""
        if not clash:
            return
        own = [statement for statement in self._layer.statements if statement in clash]
        if not own or any(earlier <= set(clash) for earlier in self._reported):
            return
        self._reported.append(set(clash))
        because = tuple(
            Reason(sentence_for(s, self._layer), s.place if s in self._own else s.origin)
            for s in dict.fromkeys(clash)
        )
        place = own[-1].place
        if term and len(own) == len(because) and not term.individual:
            message = f'Nothing can be "{term.label}", so no claim about it is checked.'
            yield Problem(place, "error", "unsatisfiable", message, because)
        elif len(own) == len(because):
            yield Problem(place, "error", "inconsistent", "These rows cannot all be true.", because)
        else:
            yield Problem(place, "warning", "clash", CLASH, because)


def _could_clash(statement: Statement, premises: Sequence[Premise]) -> bool:
    """Spares HermiT the many rows of which nothing denies what another asserts."""
    others = [premise for premise in premises if premise.axiom != translation.axiom_of(statement)]
    if statement.negated:
        stated = (each for premise in others for each in premise.statements)
        return any(each.relation == statement.relation and not each.negated for each in stated)
    return any(node[0] in _DENIALS for premise in others for node in nodes(premise.axiom))


def _labels(statement: Statement) -> Iterator[Problem]:
    for term in (statement.subject, statement.object):
        if isinstance(term, Term) and term.name:
            is_long = len(term.label.split()) > _LONGEST_LABEL
            if is_long or (term == statement.subject and not any(map(str.isalpha, term.label))):
                message = f'No pupil will write "{term.label}". Use a short name.'
                yield Problem(statement.place, "warning", "label", message)
