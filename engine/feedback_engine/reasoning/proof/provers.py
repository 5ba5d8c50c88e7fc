"""All that can prove or refute a claim: the layers of knowledge, and each ontology."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from feedback_engine.facts.claims import Claim
from feedback_engine.facts.fact import Fact
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import roots
from feedback_engine.knowledge.learning import statement_of
from feedback_engine.knowledge.passage import Layer
from feedback_engine.knowledge.search import Collection
from feedback_engine.ontology import Hermit, Ontology
from feedback_engine.reasoning.evidence import Hit
from feedback_engine.reasoning.inference import Inference, unknown
from feedback_engine.reasoning.proof.hypotheses import refute_hypothesis
from feedback_engine.reasoning.proof.knowledge_hypotheses import knowledge_hypotheses
from feedback_engine.reasoning.proof.knowledge_prover import KnowledgeProver
from feedback_engine.reasoning.proof.ontology_hypotheses import OntologyHypotheses
from feedback_engine.reasoning.proof.ontology_prover import OntologyProver


class Provers:
    def __init__(
        self, knowledge: Knowledge, ontologies: Sequence[Ontology], hermit: Hermit
    ) -> None:
        self._hermit = hermit
        self._ontologies = [OntologyProver(ontology, hermit) for ontology in ontologies]
        self._layered = KnowledgeProver(knowledge, hermit)
        self._built_in = KnowledgeProver(knowledge.built_in, hermit)
        self._hypotheses = [OntologyHypotheses(prover) for prover in self._ontologies]

    @cached_property
    def collections(self) -> list[tuple[Layer, Collection]]:
        """The same knowledge as sentences."""
        *own, built_in = (layer.collection for layer in self._layered.knowledge.layers())
        own += (each.collection for each in self._hypotheses)
        return [*((Layer.TEACHER, each) for each in own), (Layer.BUILT_IN, built_in)]

    def knows(self, word: str) -> bool:
        """Whether a word is part of some term's name, and so no misspelling."""
        in_ontology = (ontology.knows(word) for ontology in self._ontologies)
        return self._layered.knowledge.uses(word) or any(in_ontology)

    def on_fact(self, fact: Fact, hits: Sequence[Hit], *, justify: bool) -> list[Inference]:
        """`hits` are sentences of the source or the essay, whose statements count too."""
        provers: list[OntologyProver | KnowledgeProver] = [*self._ontologies, self._layered]
        found = [prover.prove(fact, justify=justify) for prover in provers]
        found += self._from_texts(fact, hits, justify)
        if not any(each.verdict == "contradicted" for each in found):
            return found
        for words in fact.subject.rivals:
            other = replace(fact, subject=replace(fact.subject, words=words, quantifier="generic"))
            if any(prover.prove(other).verdict == "supported" for prover in provers):
                return [
                    unknown(f'It is true if "{fact.subject.text}" means "{other.subject.meaning}".')
                ]
        if any(each.layer == Layer.TEACHER for each in found):
            found.append(self._built_in.prove(fact, justify=justify))  # the teacher may displace it
        return found

    def on_claim(self, claim: Claim, hits: Sequence[Hit]) -> Iterator[Inference]:
        """Refutations of what the claim says in other words. `hits` are the teacher's sentences."""
        found = [
            refute_hypothesis(claim, each.offer(claim, hits), on_topic=each.is_on_topic)
            for each in self._hypotheses
        ]
        of_the_layers = knowledge_hypotheses(claim, self._layered)
        return filter(None, (*found, refute_hypothesis(claim, of_the_layers, on_topic=False)))

    def _from_texts(self, fact: Fact, hits: Sequence[Hit], justify: bool) -> Iterator[Inference]:
        subject = roots(fact.subject.meaning)
        for layer in (Layer.SOURCE, Layer.ESSAY):
            about_it = [
                hit
                for hit in hits
                if hit.passage.layer == layer and subject and subject <= roots(hit.passage.sentence)
            ]
            if not about_it:
                continue
            learnt = Knowledge(below=self._layered.knowledge)
            for hit in about_it:
                for stated in dict.fromkeys(f for claim in hit.claims() for f in claim.facts):
                    if statement := statement_of(stated, hit.passage, learnt):
                        learnt.add(statement)
            if learnt.statements:
                found = KnowledgeProver(learnt, self._hermit).prove(fact, justify=True)
                repeats_itself = layer == Layer.ESSAY and found.verdict == "supported"
                if found.layer == layer and not repeats_itself:
                    yield found
