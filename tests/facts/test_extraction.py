import pytest


def triples(facts):
    return {(f.subject.meaning, f.relation, f.object.meaning) for f in facts}


@pytest.mark.parametrize(
    ("sentence", "triple"),
    [
        ("The whale is a mammal.", ("The whale", "is", "a mammal")),
        ("The river flows into the sea.", ("The river", "flows into", "the sea")),
        ("The play was written by Shaw.", ("The play", "was written by", "Shaw")),
        ("Saturn, the sixth planet, has rings.", ("Saturn", "is", "the sixth planet")),
        ("The liver, which stores sugar, is large.", ("The liver", "stores", "sugar")),
        ("The cat and the dog have fur.", ("the dog", "have", "fur")),
        ("The plant needs water, light and air.", ("The plant", "needs", "air")),
        ("France is large. Its capital is Paris.", ("capital of France", "is", "Paris")),
        ("Whales are big. They have lungs.", ("Whales", "have", "lungs")),
        ("The earth is larger than the moon.", ("The earth", "is larger than", "the moon")),
        ("There are four chambers in the heart.", ("the heart", "has", "four chambers")),
        ("I like insects such as beetles.", ("beetles", "is", "insects")),
        ("Emma is a novel written by Austen.", ("Emma", "written by", "Austen")),
        ("The whale's lungs are huge.", ("The whale", "has", "lungs")),
        ("We read Shakespeare's Macbeth.", ("Macbeth", "is by", "Shakespeare")),
        ("We climbed Japan's Mount Fuji.", ("Mount Fuji", "is in", "Japan")),
        ("Everest, in the Himalayas, is high.", ("Everest", "is in", "the Himalayas")),
        ("The sun is hot, it makes its own light.", ("The sun", "is", "hot")),
    ],
)
def test_a_construction_gives_its_fact(facts_of, sentence, triple):
    assert triple in triples(facts_of(sentence))


@pytest.mark.parametrize(
    ("sentence", "negated"),
    [
        ("Snakes do not have legs.", True),
        ("Snakes have no legs.", True),
        ("No snake has legs.", True),
        ("Snakes never have legs.", True),
        ("Lizards not only have legs but also tails.", False),
    ],
)
def test_polarity(facts_of, sentence, negated):
    assert facts_of(sentence)[0].negated is negated


@pytest.mark.parametrize(
    ("sentence", "quantifier"),
    [
        ("All birds have wings.", "all"),
        ("Birds have wings.", "generic"),
        ("Most birds have wings.", "some"),
        ("My bird has wings.", "one"),
    ],
)
def test_quantifiers(facts_of, sentence, quantifier):
    assert facts_of(sentence)[0].subject.quantifier == quantifier


def test_a_restrictive_clause_says_nothing_of_the_whole_kind(facts_of):
    facts = facts_of("Mammals that lay eggs are rare.")
    assert [f.subject.quantifier for f in facts if f.relation == "lay"] == ["some"]
