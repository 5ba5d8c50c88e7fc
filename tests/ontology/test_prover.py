import pickle
from pathlib import Path

import pytest

from feedback_engine import Engine, InputError
from feedback_engine.ontology import Hermit, load_ontology
from feedback_engine.reasoning.proof.ontology_prover import OntologyProver

BAKERY = Path(__file__).with_name("bakery.ofn")


@pytest.fixture(scope="module")
def bakery():
    with Engine([BAKERY]) as engine:
        yield engine


def severities(engine, text):
    return [finding.severity for finding in engine.check_facts(text).findings]


@pytest.mark.parametrize(
    "sentence",
    [
        "A strudel has a pork filling.",
        "Strudels have pork fillings.",
        "A strudel pastry contains pork.",
        "A strudel is filled with pork.",
        "A strudel has no apple filling.",
        "A strudel has only apple fillings.",
        "A strudel has one filling.",
        "A strudel is a meaty pastry.",
        "The strudel is meaty.",
        "A strudel is savoury.",
        "Pork is a filling of a strudel.",
        "All pastries are meaty pastries.",
        "Sausage rolls are strudels.",
        "A pork roll is not a pastry.",
        "An apprentice bakes a sausage roll.",
        "Sausage rolls are baked by apprentices.",
        "Greta works in Graz.",
        "Otto is an apprentice.",
        "Otto is not the teacher of Greta.",
        "Greta's age is 25.",
        "Otto was born in 1962.",
        "Otto has a height of 2.5.",
    ],
)
def test_what_the_ontology_rules_out_is_an_error(bakery, sentence):
    assert severities(bakery, sentence) == ["error"]


@pytest.mark.parametrize(
    "sentence",
    [
        "A strudel has an apple filling.",
        "A strudel has only apple and cheese fillings.",
        "A strudel has two fillings.",
        "Some pastries are meaty pastries.",
        "A fake strudel has a pork filling.",
        "A strudel is not a cheap pastry.",
        "A cheese is a filling.",
        "Otto has pork.",
        "Berliners have pork.",
        "A pastry is sweet.",
        "A cornish is a town.",
        "Otto was born in 1961.",
        "Otto has a height of 1.8.",
        "Greta's age is about 20.",
        "A friand is a strudel.",
        "A samosa is a meaty pastry.",
        "A mystery pie is a pastry.",
        "A strudel is a mystery pie.",
        "A dolphin is a mammal.",
    ],
)
def test_what_it_allows_doubts_or_gets_wrong_itself_blames_nobody(bakery, sentence):
    assert severities(bakery, sentence) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "A turnover is a meaty pastry.",
        "Greta is a youngster.",
        "Greta works in Wels.",
        "My strudel had a pork filling.",
        "Otto has a height of 180 centimetres.",
    ],
)
def test_a_clash_that_is_only_probable_is_a_warning(bakery, sentence):
    assert severities(bakery, sentence) == ["warning"]


def test_an_error_is_explained_in_english(bakery):
    (finding,) = bakery.check_facts("A strudel has a pork filling.").findings
    assert finding.message == "A strudel does not have any pork filling."
    assert [(reason.statement, reason.origin) for reason in finding.because] == [
        ("A strudel has only apple fillings or cheese fillings.", "bakery.ofn"),
        ("Nothing is both an apple filling and a pork filling.", "bakery.ofn"),
        ("Nothing is both a cheese filling and a pork filling.", "bakery.ofn"),
    ]


def test_an_engine_with_an_ontology_pickles(bakery):
    with pickle.loads(pickle.dumps(bakery)) as copy:
        assert severities(copy, "Greta works in Graz.") == ["error"]


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("A baguette is a pastry.", 'has no term "A baguette"'),
        ("Greta sells strudels.", 'has no property "sells"'),
        ("A pastry has an apple filling.", "neither proves this nor rules it out"),
        ("A strudel is a mystery pie.", 'contradicts itself about "mystery pie"'),
    ],
)
def test_an_unknown_claim_says_why(bakery, hermit, sentence, reason):
    ((fact, _),) = bakery.explain(sentence)
    assert reason in OntologyProver(load_ontology(BAKERY, hermit), hermit).prove(fact).message


def test_an_inconsistent_ontology_is_refused_with_the_reason(load, hermit):
    ontology = load(BAKERY.read_text().rstrip(")\n") + ") ClassAssertion(:Town :Otto))")
    with pytest.raises(InputError, match=r"inconsistent.*Otto is a town"):
        OntologyProver(ontology, hermit)


def test_a_runaway_class_times_out_and_the_rest_of_the_ontology_still_works(bakery, load):
    runaway = """SubClassOf(:Baklava ObjectMinCardinality(3000 :hasLayer :Pastry))
        SubClassOf(:Baklava ObjectMaxCardinality(2999 :hasLayer :Sheet))"""
    ontology = load(BAKERY.read_text().rstrip(")\n") + f") {runaway})")
    ((slow, _),) = bakery.explain("The baklava is a pastry.")
    ((quick, _),) = bakery.explain("Greta works in Graz.")
    with Hermit(deadline=60) as hermit:
        judge = OntologyProver(ontology, hermit)
        hermit.deadline = 0.3
        assert judge.prove(slow).timed_out
        hermit.deadline = 60
        assert judge.prove(quick).verdict == "contradicted"
