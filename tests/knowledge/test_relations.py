import pytest

from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.relations import relation_rules
from feedback_engine.knowledge.statement import Term
from feedback_engine.reasoning.proof.readings import readings_of


def examples(kind):
    return [(rule.name, text) for rule in relation_rules() for text in getattr(rule, kind)]


def relations_read(facts):
    knowledge = Knowledge(below=built_in_knowledge())
    for phrase in (phrase for fact in facts for phrase in (fact.subject, fact.object)):
        knowledge.call(Term(phrase.meaning, individual=True), phrase.meaning)
    return {claim.relation.name for fact in facts for claim in readings_of(fact, knowledge)}


@pytest.mark.parametrize(("relation", "sentence"), examples("matches"))
def test_a_relation_is_read_in_its_examples(facts_of, relation, sentence):
    assert relation in relations_read(facts_of(sentence))


@pytest.mark.parametrize(("relation", "sentence"), examples("spares"))
def test_a_relation_is_not_read_in_its_counterexamples(facts_of, relation, sentence):
    assert relation not in relations_read(facts_of(sentence))
