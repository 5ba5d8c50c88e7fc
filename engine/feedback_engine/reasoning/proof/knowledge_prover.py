"""Proves facts from the packs, the teacher's sheets, the source and the essay itself."""

from functools import reduce
from itertools import product
from operator import and_

from msgspec.structs import replace

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.fact import Fact
from feedback_engine.facts.quantities import Quantity
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.passage import Layer
from feedback_engine.knowledge.statement import Statement, Term
from feedback_engine.knowledge.wording import as_row, reason_for
from feedback_engine.ontology import Hermit
from feedback_engine.reasoning.inference import Inference, Proof
from feedback_engine.reasoning.proof import translation
from feedback_engine.reasoning.proof.explanation import explain
from feedback_engine.reasoning.proof.guards import caution
from feedback_engine.reasoning.proof.premises import Module, Premise, Proposition
from feedback_engine.reasoning.proof.readings import Reading, readings_of

_MOST_READINGS = 100


class KnowledgeProver:
    def __init__(self, knowledge: Knowledge, hermit: Hermit) -> None:
        self.knowledge = knowledge
        self._hermit = hermit

    def prove(self, fact: Fact, *, justify: bool = False) -> Inference:
        readings = readings_of(fact, self.knowledge)
        inferences = [self.on_reading(fact, reading, justify=justify) for reading in readings]
        for verdict in ("supported", "contradicted"):
            if found := [inference for inference in inferences if inference.verdict == verdict]:
                return max(found, key=lambda inference: inference.degree.confidence)
        terms = [term.name for reading in readings for term in reading.subjects[:1]]
        terms += [
            t.name for reading in readings for t in reading.objects[:1] if isinstance(t, Term)
        ]
        return Inference(
            verdict="unknown",
            message=next(
                (r.message for r in inferences if r.message), _why_unknown(fact, readings)
            ),
            terms=tuple(filter(None, dict.fromkeys(terms))),
            timed_out=any(inference.timed_out for inference in inferences),
        )

    def on_reading(self, fact: Fact, reading: Reading, *, justify: bool = False) -> Inference:
        """Wrong if some sense clashes and none is supported; a denial goes by the usual sense."""
        values: tuple[Term | Quantity, ...] = reading.objects
        pairs = list(product(reading.subjects, values))
        if len(pairs) > _MOST_READINGS:
            return Inference(verdict="unknown", message="Its words have too many senses.")
        propositions = [
            Proposition(s, reading.relation, value, reading.negated) for s, value in pairs
        ]
        answers = [(q, *self._answer(q, justify)) for q in propositions]
        if reading.universal:
            answers = self._counterexamples(propositions[0]) or answers
        support = [inference for _, inference, _ in answers if inference.verdict == "supported"]
        for proposition, inference, proof in answers:
            if inference.verdict == "contradicted":
                others = {q: other.verdict for q, other, _ in answers if q != proposition}
                doubt = caution(self.knowledge, fact, reading, proposition, proof, others)
                if doubt is not None:
                    return replace(inference, degree=inference.degree & doubt)
        if support and reading.exact:
            clashes = (each for _, each, _ in answers if each.verdict == "contradicted")
            against = max((clash.degree.confidence for clash in clashes), default=0)
            return replace(support[0], against=against)
        remarks = [r for _, r, _ in answers if r.verdict == "unknown" and r.message]
        return remarks[0] if remarks else Inference(verdict="unknown")

    def _counterexamples(
        self, proposition: Proposition
    ) -> list[tuple[Proposition, Inference, list[Statement]]]:
        """ "All birds fly" is put to each kind of bird that says otherwise of itself."""
        for kind in self.knowledge.kinds_under(proposition.subject):
            own = self.knowledge.about(kind, proposition.relation)
            if any(
                s.negated != proposition.negated and s.object == proposition.object for s in own
            ):
                narrower = replace(proposition, subject=kind)
                inference, proof = self._answer(narrower, justify=False)
                if inference.verdict == "contradicted":
                    return [(narrower, inference, proof)]
        return []

    def _answer(self, proposition: Proposition, justify: bool) -> tuple[Inference, list[Statement]]:
        module = Module(self.knowledge, proposition)
        if not module.premises or proposition.subject == proposition.object:
            return Inference(verdict="unknown"), []
        by_axiom = {premise.axiom: premise for premise in module.premises}
        subject = translation.concept(proposition.subject)
        found = self._hermit.decide(list(by_axiom), subject, module.predicate, prove=justify)
        match found.outcome:
            case "supported" | "contradicted" as verdict:
                proof = [by_axiom[axiom] for axiom in found.justification]
            case "timeout":
                return Inference(
                    verdict="unknown", message="The reasoner ran out of time.", timed_out=True
                ), []
            case "incoherent":
                return self._despite_incoherence(proposition), []
            case _:
                return Inference(verdict="unknown"), []
        statements = [statement for premise in proof for statement in premise.statements]
        message, because = explain(proposition, proof, self.knowledge) if proof else ("", ())
        terms = (proposition.subject, proposition.object)
        return Inference(
            verdict=verdict,
            message=message,
            because=because,
            degree=_degree(proof),
            layer=_layer(statements if proof else self._stated(proposition)),
            proof=Proof(subject, module.predicate, tuple((p.axiom, p.degree) for p in proof)),
            row=as_row(
                proposition.subject, proposition.relation, proposition.object, proposition.negated
            ),
            terms=tuple(term.name for term in terms if isinstance(term, Term) and term.name),
        ), statements

    def _stated(self, proposition: Proposition) -> list[Statement]:
        """What is said of it outright, which tells whose support it has without a justification."""
        stated = self.knowledge.about(proposition.subject, proposition.relation)
        asked = (proposition.object, proposition.negated)
        return [s for s in stated if (s.object, s.negated) == asked]

    def _despite_incoherence(self, proposition: Proposition) -> Inference:
        """Layers that disagree blame nobody, but what one of them says outright is right."""
        if stated := self._stated(proposition):
            because = (reason_for(stated[:1], self.knowledge),)
            return Inference(
                verdict="supported", basis="match", because=because, layer=_layer(stated)
            )
        message = f'The knowledge about "{proposition.subject.label}" contradicts itself.'
        return Inference(verdict="unknown", message=message)


def _degree(proof: list[Premise]) -> Degree:
    return reduce(and_, (premise.degree for premise in proof), CERTAIN)


def _layer(statements: list[Statement]) -> Layer:
    """A proof that needs the essay's word, or the source's, is the essay's or the source's."""
    layers = {statement.layer for statement in statements}
    return next(
        (x for x in (Layer.ESSAY, Layer.SOURCE, Layer.TEACHER) if x in layers), Layer.BUILT_IN
    )


def _why_unknown(fact: Fact, readings: list[Reading]) -> str:
    subject = fact.subject.meaning
    if readings:
        return f'Nothing known about "{subject}" decides this.'
    if fact.subject.quantifier == "some":
        return (
            f'It speaks only of some, and what is known of all "{subject}" may not hold for them.'
        )
    if fact.restricted and fact.negated:
        return "The denial is limited to a time, a place or a manner."
    return f'No statement joins "{subject}" to "{fact.object.meaning}" by "{fact.relation}".'
