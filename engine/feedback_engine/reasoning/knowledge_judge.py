"""Judges facts by the packs, the teacher's sheets, the source and the essay itself."""

from functools import reduce
from itertools import product
from operator import and_

from msgspec.structs import replace

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.fact import Fact
from feedback_engine.facts.quantities import Quantity
from feedback_engine.finding import Kind
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.claims import Claim, claims_of
from feedback_engine.knowledge.learning import ESSAY, SOURCE
from feedback_engine.knowledge.statement import Statement, Term
from feedback_engine.knowledge.teacher import as_row
from feedback_engine.ontology import Hermit
from feedback_engine.reasoning import translation
from feedback_engine.reasoning.caution import caution
from feedback_engine.reasoning.explanation import explain
from feedback_engine.reasoning.premises import Module, Premise, Question
from feedback_engine.reasoning.ruling import Ruling

_MOST_READINGS = 100


class KnowledgeJudge:
    def __init__(self, knowledge: Knowledge, hermit: Hermit) -> None:
        self._knowledge = knowledge
        self._hermit = hermit

    def judge(self, fact: Fact, *, prove: bool = False) -> Ruling:
        claims = claims_of(fact, self._knowledge)
        rulings = [self.on_claim(fact, claim, prove=prove) for claim in claims]
        for verdict in ("supported", "contradicted"):
            if found := [ruling for ruling in rulings if ruling.verdict == verdict]:
                return max(found, key=lambda ruling: ruling.degree.confidence)
        terms = [term.name for claim in claims for term in claim.subjects[:1]]
        terms += [t.name for claim in claims for t in claim.objects[:1] if isinstance(t, Term)]
        return Ruling(
            verdict="unknown",
            message=next((r.message for r in rulings if r.message), _why_unknown(fact, claims)),
            terms=tuple(filter(None, dict.fromkeys(terms))),
            timed_out=any(ruling.timed_out for ruling in rulings),
        )

    def on_claim(self, fact: Fact, claim: Claim, *, prove: bool = False) -> Ruling:
        """Wrong if some sense clashes and none is supported; a denial goes by the usual sense."""
        values: tuple[Term | Quantity, ...] = claim.objects
        pairs = list(product(claim.subjects, values))
        if len(pairs) > _MOST_READINGS:
            return Ruling(verdict="unknown", message="Its words have too many senses.")
        questions = [Question(s, claim.relation, value, claim.negated) for s, value in pairs]
        answers = [(q, *self._answer(q, prove)) for q in questions]
        if claim.universal:
            answers = self._counterexamples(questions[0]) or answers
        support = [ruling for _, ruling, _ in answers if ruling.verdict == "supported"]
        for question, ruling, proof in answers:
            if ruling.verdict == "contradicted":
                others = {q: other.verdict for q, other, _ in answers if q != question}
                doubt = caution(self._knowledge, fact, claim, question, proof, others)
                if doubt is not None:
                    return replace(ruling, degree=ruling.degree & doubt)
        if support and claim.exact:
            return support[0]
        remarks = [r for _, r, _ in answers if r.verdict == "unknown" and r.message]
        return remarks[0] if remarks else Ruling(verdict="unknown")

    def _counterexamples(
        self, question: Question
    ) -> list[tuple[Question, Ruling, list[Statement]]]:
        """ "All birds fly" is put to each kind of bird that says otherwise of itself."""
        for kind in self._knowledge.kinds_under(question.subject):
            own = self._knowledge.about(kind, question.relation)
            if any(s.negated != question.negated and s.object == question.object for s in own):
                narrower = replace(question, subject=kind)
                ruling, proof = self._answer(narrower, prove=False)
                if ruling.verdict == "contradicted":
                    return [(narrower, ruling, proof)]
        return []

    def _answer(self, question: Question, prove: bool) -> tuple[Ruling, list[Statement]]:
        module = Module(self._knowledge, question)
        if not module.premises or question.subject == question.object:
            return Ruling(verdict="unknown"), []
        by_axiom = {premise.axiom: premise for premise in module.premises}
        subject = translation.concept(question.subject)
        judgement = self._hermit.judge(list(by_axiom), subject, module.predicate, prove=prove)
        match judgement.outcome:
            case "supported" | "contradicted" as verdict:
                proof = [by_axiom[axiom] for axiom in judgement.justification]
            case "timeout":
                return Ruling(
                    verdict="unknown", message="The reasoner ran out of time.", timed_out=True
                ), []
            case "incoherent":
                return self._despite_incoherence(question), []
            case _:
                return Ruling(verdict="unknown"), []
        statements = [statement for premise in proof for statement in premise.statements]
        message, because = explain(question, proof, self._knowledge) if proof else ("", ())
        terms = (question.subject, question.object)
        return Ruling(
            verdict=verdict,
            message=message,
            because=because,
            degree=_degree(proof),
            kind=_kind(statements),
            row=as_row(question.subject, question.relation, question.object, question.negated),
            terms=tuple(term.name for term in terms if isinstance(term, Term) and term.name),
        ), statements

    def _despite_incoherence(self, question: Question) -> Ruling:
        """Layers that disagree blame nobody, but what one of them says outright is right."""
        stated = self._knowledge.about(question.subject, question.relation)
        if any(s.object == question.object and s.negated == question.negated for s in stated):
            return Ruling(verdict="supported")
        message = f'The knowledge about "{question.subject.label}" contradicts itself.'
        return Ruling(verdict="unknown", message=message)


def _degree(proof: list[Premise]) -> Degree:
    return reduce(and_, (premise.degree for premise in proof), CERTAIN)


def _kind(statements: list[Statement]) -> Kind:
    origins = {statement.origin for statement in statements}
    return "self" if ESSAY in origins else "source" if SOURCE in origins else "fact"


def _why_unknown(fact: Fact, claims: list[Claim]) -> str:
    subject = fact.subject.meaning
    if claims:
        return f'Nothing known about "{subject}" decides this.'
    if fact.subject.quantifier == "some":
        return (
            f'It speaks only of some, and what is known of all "{subject}" may not hold for them.'
        )
    if fact.restricted and fact.negated:
        return "The denial is limited to a time, a place or a manner."
    return f'No statement joins "{subject}" to "{fact.object.meaning}" by "{fact.relation}".'
