"""The false statements of the knowledge that join two things which a claim mentions."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from feedback_engine.facts.claims import Claim
from feedback_engine.facts.fact import Fact, Words
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import roots
from feedback_engine.knowledge.linking import Linker, text_of
from feedback_engine.knowledge.nouns import use_of
from feedback_engine.knowledge.statement import IS_A, TITLE_OF, Statement, Term
from feedback_engine.knowledge.wording import affirmed, sentence_for
from feedback_engine.reasoning.proof.hypotheses import Hypothesis, TermMention, mentions_in
from feedback_engine.reasoning.proof.knowledge_prover import KnowledgeProver
from feedback_engine.reasoning.proof.readings import Reading
from feedback_engine.reasoning.proof.rivals import rivalry

_Mention = TermMention[Term]
_DEEPEST = 3
"""Steps from the verb down to the object: "gets food by killing animals"."""


def knowledge_hypotheses(claim: Claim, prover: KnowledgeProver) -> Iterator[Hypothesis]:
    knowledge = prover.knowledge
    mentions = mentions_in(claim, partial(_curated_senses, knowledge, Linker(knowledge)))
    limits = {
        subject: _limits(subject, knowledge)
        for subject in mentions * (len(mentions) > 1)
        if subject.is_the_topic(named=subject.senses[0].individual)
    }
    for subject, object_ in permutations(mentions, 2):
        if (
            subject in limits
            and _stands_alone(object_)
            and object_.head not in subject.head.conjuncts
        ):
            broken = {s.relation: s for s in limits[subject] if _breaks(object_, s, knowledge)}
            for statement in broken.values():
                if _is_said_of(claim, subject, statement, object_):
                    yield _hypothesis(claim, subject, statement, object_, prover)


def _curated_senses(knowledge: Knowledge, linker: Linker, words: Words) -> list[Term]:
    """WordNet has a sense for nearly every word, and few statements about any."""
    if not knowledge.uses(words[-1].text):
        return []
    text = text_of(words)
    is_known = knowledge.terms("kind", text) or knowledge.terms("name", text)
    return [sense for sense in linker.exactly(words) if sense.synset is None] if is_known else []


def _limits(subject: _Mention, knowledge: Knowledge) -> list[Statement]:
    """The denials and the complete lists that bind it, the nearest last."""
    kinds = (kind for sense in subject.senses for kind in knowledge.lineage(sense))
    stated = [s for kind in kinds for s in knowledge.about(kind) if s.negated or s.only]
    return [s for s in reversed(stated) if s.relation != TITLE_OF]


def _is_said_of(claim: Claim, subject: _Mention, limit: Statement, object_: _Mention) -> bool:
    """The model is careless of roles: to it, genes on chromosomes contain chromosomes."""
    first, last = subject.head, object_.head
    if first.i > last.i or last.dep_.startswith("nsubj"):
        return False
    if sum(claim.start <= above.idx < claim.end for above in last.ancestors) > _DEEPEST:
        return False
    if any(w.dep_ == "nsubj" and w.head.dep_ == "conj" for w in first.doc[first.i + 1 : last.i]):
        return False  # another clause has begun, whatever the parser hangs the object on
    topic = claim.clause.subject if claim.clause else claim.words[0][0]
    between = roots(first.doc[first.i + 1 : last.i].text)
    return first in {topic, *topic.conjuncts} or not between.isdisjoint(roots(limit.relation.name))


def _stands_alone(mention: _Mention) -> bool:
    """Not "the top of a mountain", "metres per second" or "metal that contains iron"."""
    head = mention.head
    of_a_noun = head.dep_ == "pobj" and head.head.lower_ == "of" and head.head.head.pos_ == "NOUN"
    goes_on = any(w.lower_ in {"of", "per"} and w.idx >= mention.phrase.end for w in head.rights)
    return not (mention.is_a_modifier or of_a_noun or goes_on)


def _names_a_kind(mention: _Mention) -> bool:
    """ "Is a metal" does, but "is iron with a little carbon" names a material."""
    head = mention.head
    is_bare = head.tag_ == "NN" and all(word.dep_ != "det" for word in head.lefts)
    is_a_material = is_bare and use_of(mention.senses[0]) == "mass"
    return head.dep_ in {"attr", "appos", "oprd", "pobj"} and not is_a_material


def _breaks(object_: _Mention, limit: Statement, knowledge: Knowledge) -> bool:
    if limit.relation == IS_A and not _names_a_kind(object_):
        return False
    if limit.negated:
        senses = (s for s in object_.senses if not (s.individual and limit.relation == IS_A))
        return any(limit.object in knowledge.lineage(sense) for sense in senses)
    return any(rivalry(knowledge, limit.relation, sense, [limit]) for sense in object_.senses)


def _hypothesis(
    claim: Claim, subject: _Mention, limit: Statement, object_: _Mention, prover: KnowledgeProver
) -> Hypothesis:
    relation = affirmed(limit, plural=subject.phrase.words[-1].tag.endswith("S"))
    sentence = f"{subject.phrase.text} {relation} {object_.phrase.text}."
    if limit.relation == IS_A or relation.startswith("has the "):
        stated = Statement(
            subject=subject.senses[0],
            relation=limit.relation,
            object=object_.senses[0],
            wording=limit.relation.name,
            origin="",
        )
        sentence = sentence_for(stated, prover.knowledge)
    fact = Fact(
        subject=subject.phrase,
        relation=relation,
        verb=(),
        object=object_.phrase,
        start=claim.start,
        end=claim.end,
        sentence=claim.sentence,
        past=bool(claim.clause and claim.clause.past),
    )
    reading = Reading(
        subjects=subject.senses, relation=limit.relation, objects=object_.senses, negated=False
    )
    return Hypothesis(sentence[0].upper() + sentence[1:], partial(prover.on_reading, fact, reading))
