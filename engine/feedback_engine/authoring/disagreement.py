"""Where an author's statement is at odds with the built-in knowledge, WordNet included."""

from feedback_engine.facts.fact import Fact, Phrase, TaggedWord
from feedback_engine.finding import Reason
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.statement import Term
from feedback_engine.ontology import Hermit
from feedback_engine.reasoning.proof.knowledge_prover import KnowledgeProver

CLASH = "This clashes with the built-in knowledge. A pupil is blamed for neither view."


def disagreement(
    subject: Term, verb: str, value: Term, negated: bool, hermit: Hermit
) -> tuple[Reason, ...]:
    """The built-in reasons against a statement, were a pupil to write it."""
    fact = Fact(
        subject=_phrase(subject),
        relation=verb,
        verb=tuple(TaggedWord(word, "VBZ") for word in verb.split()),
        object=_phrase(value),
        start=0,
        end=0,
        sentence=0,
    )
    prover = KnowledgeProver(built_in_knowledge(), hermit)
    # Support in any sense acquits a pupil, so that is what defeats an author's denial.
    if prover.prove(fact).verdict != ("supported" if negated else "contradicted"):
        return ()
    return prover.prove(fact, justify=True).because


def _phrase(term: Term) -> Phrase:
    if term.individual:
        return Phrase(
            term.label, 0, 0, tuple(TaggedWord(w, "NNP") for w in term.label.split()), "one"
        )
    words = (TaggedWord(word, "NN") for word in term.label.split())
    return Phrase(term.label, 0, 0, (TaggedWord("a", "DT"), *words))
