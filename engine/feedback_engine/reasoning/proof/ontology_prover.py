"""Proves facts from a third party's ontology, used as it stands."""

import logging
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from feedback_engine.degree import PROBABLE, SURE, Degree
from feedback_engine.errors import InputError
from feedback_engine.facts.fact import Fact
from feedback_engine.finding import Reason
from feedback_engine.knowledge.passage import Layer
from feedback_engine.ontology.english import Phrasebook
from feedback_engine.ontology.hermit import Hermit, RefusedError
from feedback_engine.ontology.ontology import Ontology
from feedback_engine.ontology.syntax import Entity, Expression, local_name, members, signature
from feedback_engine.ontology.theory import Premises, Theory, joint_degree
from feedback_engine.reasoning.inference import Inference, Proof
from feedback_engine.reasoning.proof.ontology_readings import FactReader, OntologyReading
from feedback_engine.reasoning.proof.ontology_terms import UNSURE

_MOST_READINGS = 6
_MOST_EXAMPLES = 40
_DIFFERENT_NAMES = Degree(indeterminacy=UNSURE)
"""OWL lets two names mean one thing. Authors seldom intend that, and seldom say so."""

_log = logging.getLogger(__name__)


class OntologyProver:
    """An inconsistent ontology is refused, since it would contradict everything.

    Axioms that had to be set aside are logged.
    """

    def __init__(self, ontology: Ontology, hermit: Hermit) -> None:
        if notes := ontology.set_aside:
            more = f" `ontology lint` lists {len(notes) - 1} more." if notes[1:] else ""
            _log.warning("%s: %s%s", ontology.name, notes[0].message, more)
        self.ontology = ontology
        self._hermit = hermit
        self.origin = Path(ontology.name).name
        self.phrasebook = Phrasebook(ontology.labels)
        self._reader = FactReader(ontology)
        self.terms = self._reader.terms
        self.theory = self._consistent_theory()
        self._infer = lru_cache(2_000)(self._inference)

    def knows(self, word: str) -> bool:
        """Whether a word is part of some term's name, and so no misspelling."""
        return not self.terms.words.isdisjoint((word.lower(), word.lower().removesuffix("s")))

    def prove(self, fact: Fact, *, justify: bool = False) -> Inference:
        readings = self._reader.readings(fact)
        if not readings:
            phrases = (fact.subject.words, fact.object.words)
            linked = [link.term for words in phrases for link in self.terms.link(words)]
            return replace(self._unknown(self._reader.obstacle(fact)), terms=self._named(linked))
        if len(readings) > _MOST_READINGS:
            return self._unknown("has too many terms that these words could mean")
        inferences = [self._in_context(fact, reading, justify) for reading in readings]
        order = ("supported", "unknown", "contradicted")  # one innocent reading acquits
        return min(
            inferences,
            key=lambda inference: (order.index(inference.verdict), -inference.degree.confidence),
        )

    def refute(self, reading: OntologyReading, past: bool) -> Inference:
        """A reading that the entailment model found, whose predicate holds any denial."""
        found = self._infer(reading.subject, reading.predicate, False, False, False)
        doubt = max(reading.doubt, UNSURE * (past and reading.subject[0] == "Class"))
        terms = self._named(signature(reading.subject, reading.predicate))
        return replace(found, degree=found.degree & Degree(indeterminacy=doubt), terms=terms)

    def _in_context(self, fact: Fact, reading: OntologyReading, justify: bool) -> Inference:
        predicate = ("ObjectComplementOf", reading.predicate) if fact.negated else reading.predicate
        of_all = fact.subject.quantifier == "all" and reading.subject[0] == "Class"
        inference = self._infer(reading.subject, predicate, reading.guessed, of_all, justify)
        says_more = reading.narrower or fact.restricted or (fact.only and fact.negated)
        if says_more and inference.verdict == ("contradicted" if fact.negated else "supported"):
            inference = self._unknown("speaks of the bare claim, and the sentence narrows it")
        # A story's own lion, or how things once were, may differ from what the ontology defines.
        is_story = reading.subject[0] == "Class" and (fact.past or _is_particular(fact))
        has_changed = fact.past and reading.predicate[0] == "Class"
        doubt = max(reading.doubt, UNSURE if is_story or has_changed else 0.0)
        terms = self._named(signature(reading.subject, predicate))
        return replace(
            inference, degree=inference.degree & Degree(indeterminacy=doubt), terms=terms
        )

    def _inference(
        self, subject: Entity, predicate: Expression, guessed: bool, of_all: bool, justify: bool
    ) -> Inference:
        try:
            if self.theory is None:
                raise TimeoutError
            inference = self._reasoned(self.theory, subject, predicate, guessed, justify)
            if (
                of_all
                and inference.verdict == "unknown"
                and (example := self._counterexample(self.theory, subject, predicate))
            ):
                refuted = self._reasoned(self.theory, example, predicate, guessed, justify)
                step = self.phrasebook.sentence(("SubClassOf", members(example), subject))
                return replace(refuted, because=(Reason(step, self.origin), *refuted.because))
        except TimeoutError:
            return replace(self._unknown("took the reasoner past its deadline"), timed_out=True)
        except RefusedError as error:
            return self._unknown(f"cannot be asked this in OWL 2 DL ({str(error)[:120]})")
        return inference

    def _reasoned(
        self, theory: Theory, subject: Entity, predicate: Expression, guessed: bool, justify: bool
    ) -> Inference:
        terms = signature(subject, predicate)
        premises = theory.premises(terms)
        outcome = self._hermit.outcome([*premises], members(subject), predicate)
        if outcome == "unknown" and (assumed := _different_names(predicate, premises)):
            premises |= assumed
            if self._hermit.outcome([*premises], members(subject), predicate) == "contradicted":
                outcome = "contradicted"
        if outcome == "unknown":
            return self._unknown("neither proves this nor rules it out")
        if outcome == "incoherent":
            return self._faulty(subject)
        if outcome == "supported" and not justify:
            return Inference(verdict="supported", layer=Layer.TEACHER)
        denial = (
            predicate[1]
            if predicate[0] == "ObjectComplementOf"
            else ("ObjectComplementOf", predicate)
        )
        impossible = denial if outcome == "supported" else predicate
        proof = theory.proof(premises, ("ObjectIntersectionOf", members(subject), impossible))
        because = tuple(Reason(self.phrasebook.sentence(axiom), self.origin) for axiom in proof)
        found = Inference(
            verdict="supported",
            because=because,
            degree=joint_degree(proof),
            layer=Layer.TEACHER,
            proof=Proof(members(subject), predicate, tuple(proof.items())),
        )
        if outcome == "supported":
            return found
        if faulty := theory.impossible(signature(*terms, *proof)):
            return self._faulty(faulty[0])
        is_misfit = any(
            axiom[0] in ("ObjectPropertyDomain", "ObjectPropertyRange") for axiom in proof
        )
        if not proof or (guessed and is_misfit and predicate[0] != "ObjectComplementOf"):
            return self._unknown("has no property that fits these words")
        message = self.phrasebook.sentence(("SubClassOf", members(subject), denial))
        return replace(found, verdict="contradicted", message=message)

    def _counterexample(self, theory: Theory, kind: Entity, predicate: Expression) -> Entity | None:
        """A subclass or member that cannot be what "all" of the class are said to be."""
        examples = self.terms.descendants(kind)[:_MOST_EXAMPLES]
        premises = [*theory.premises(signature(*examples, predicate))]
        cases = [
            (members(each), ("ObjectIntersectionOf", members(each), predicate)) for each in examples
        ]
        can_be = self._hermit.satisfiable(premises, [case for pair in cases for case in pair])
        found = zip(examples, can_be[::2], can_be[1::2], strict=True)
        return next((example for example, exists, fits in found if exists and not fits), None)

    def _consistent_theory(self) -> Theory | None:
        """The most inclusive cut that is consistent; None if HermiT cannot tell in time."""
        for threshold in (PROBABLE, SURE, 1.0):
            theory = Theory(self.ontology, self._hermit, threshold)
            for whole in (True, False):  # very many individuals are still usable a few at a time
                try:
                    clash = theory.inconsistency(whole=whole)
                    break
                except TimeoutError:
                    clash = None
                    if theory.premises([]) == theory.premises([], whole=True):
                        break
            if not clash:
                return None if clash is None else theory
            if joint_degree(clash).confidence == 1:
                break
        steps = " ".join(map(self.phrasebook.sentence, clash or ()))
        raise InputError(
            f"{self.ontology.name}: it is inconsistent, as these cannot all hold: {steps}"
        )

    def _named(self, terms: Iterable[Entity]) -> tuple[str, ...]:
        shown = (term for term in terms if term[0] != "Datatype")
        return tuple(f"{self.phrasebook.name(term)} <{local_name(term[1])}>" for term in shown)

    def _faulty(self, term: Entity) -> Inference:
        name = self.phrasebook.name(term)
        return self._unknown(f'contradicts itself about "{name}"; `ontology lint` shows how')

    def _unknown(self, why: str) -> Inference:
        return Inference(verdict="unknown", message=f"{self.origin} {why}.")


def _is_particular(fact: Fact) -> bool:
    words = fact.subject.words
    return fact.subject.quantifier == "one" and not words[-1].tag.startswith("NNP")


def _different_names(predicate: Expression, premises: Premises) -> Premises:
    if predicate[0] != "ObjectHasValue":
        return {}
    value = predicate[2]
    others = (term for term in signature(*premises) if term[0] == value[0] and term != value)
    assumed = (("DifferentIndividuals", value, other) for other in others)
    return {axiom: _DIFFERENT_NAMES for axiom in assumed if axiom not in premises}
