import pytest

from feedback_engine.ontology.english import Phrasebook


@pytest.mark.parametrize(
    ("axiom", "sentence"),
    [
        ("SubClassOf(:SeaOtter :Animal)", "A sea otter is an animal."),
        ("SubClassOf(:Wolf ObjectAllValuesFrom(:eat :Animal))", "A wolf eats only animals."),
        ("SubClassOf(:Twig ObjectSomeValuesFrom(:part_of :Tree))", "A twig is part of a tree."),
        ("SubClassOf(:Ant ObjectExactCardinality(6 :hasLeg))", "An ant has exactly 6 legs."),
        (
            "SubClassOf(:Cow ObjectComplementOf(ObjectSomeValuesFrom(:hunts :Hen)))",
            "A cow does not hunt any hen.",
        ),
        (
            "SubClassOf(ObjectSomeValuesFrom(:lays :Egg) :Female)",
            "Anything that lays an egg is a female.",
        ),
        ("DisjointUnion(:Bee :Queen :Drone)", "A bee is exactly one of a drone and a queen."),
        (
            "ObjectPropertyAssertion(:locatedIn :AbuSimbel :Egypt)",
            "Abu Simbel is located in Egypt.",
        ),
        (
            "NegativeObjectPropertyAssertion(:hasCapital :Peru :Cusco)",
            "Peru does not have Cusco as capital.",
        ),
        (
            'DataPropertyAssertion(:wasFoundedIn :Lima "1535"^^xsd:gYear)',
            "Lima was founded in 1535.",
        ),
        ("ObjectPropertyRange(:drinks :Liquid)", "If X drinks Y, then Y is a liquid."),
        ("InverseObjectProperties(:eats :eatenBy)", "X eats Y exactly when Y is eaten by X."),
        ("AsymmetricObjectProperty(:rules)", "If X rules Y, then Y does not rule X."),
        (
            "SubObjectPropertyOf(ObjectPropertyChain(:owns :contains) :owns)",
            "If X owns something that contains Y, then X owns Y.",
        ),
    ],
)
def test_an_axiom_reads_as_a_plain_sentence(load, axiom, sentence):
    ontology = load(f"Prefix(:=<urn:zoo#>) Ontology({axiom})")
    assert [Phrasebook(ontology.labels).sentence(each) for each in ontology.axioms] == [sentence]
