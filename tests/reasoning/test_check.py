import pytest

from feedback_engine import Engine


def flags(engine, text, **options):
    return [f for f in engine.check_facts(text, **options).findings if f.is_flag]


@pytest.mark.parametrize(
    "text",
    [
        "The gecko is an amphibian.",
        "The oryx is a bird.",
        "A trout is not a fish.",
        "Seals live in the sea. They breathe through gills.",
        "Neptune, the largest planet, is far away.",
        "Kyoto is in Peru.",
        "Kyoto is a city in Europe.",
        "The capital of Canada is Vancouver.",
        "The symbol for tin is Ti.",
        "Mars is bigger than Saturn.",
        "Water freezes at 40 degrees Celsius.",
        "Water boils at 100 degrees Fahrenheit.",
        "Jane Austen wrote Macbeth.",
        "World War I began in 1924.",
        "Insects have eight legs.",
        "All birds can fly.",
        "Ostriches can fly.",
        "We saw spiders and other insects.",
        "The dolfin is a fish.",
        "Democracy was invented in Sparta.",
        "Whales have relatives. The dolphin, a very smart fish, lives in groups called pods.",
        "Luckily we have antibiotics to kill off viruses.",
    ],
)
def test_a_false_claim_is_flagged(engine, text):
    assert [flag.kind for flag in flags(engine, text)] == ["fact"]


@pytest.mark.parametrize(
    "text",
    [
        "Sailors believed that whales were fish.",
        "Is a whale a fish?",
        "If whales were fish, they would have gills.",
        "A whale is a mammal, not a fish.",
        "A whale is like a fish.",
        "The platypus lays eggs.",
        "Some mammals lay eggs.",
        "My dog has three legs.",
        "Computers are a benefit.",
        "A worm is a virus that spreads between computers.",
        "Mercury is a metal.",
        "The Moon (or, much more seldom, a planet) can pass before a star.",
        "Paris is in Texas.",
        "Istanbul is in Europe.",
        "Rio de Janeiro was the capital of Brazil.",
        "Water boils at 70 degrees Celsius on Everest.",
        "Water boils at 212 degrees Fahrenheit.",
        "Mount Everest is about 9,000 metres tall.",
        "Japan has many peaks. The highest mountain is Mount Fuji.",
        "Saturn is the second largest planet.",
        "Humans breathe through the nose.",
        "Earth is not the only planet.",
        "The platypus is not an ordinary mammal.",
        "Brass is copper and zinc.",
        "Probes must survive pressure, heat, and other forces.",
        "The world is a tree.",
        "On Venus the Sun rises in the west.",
        "High pressure usually brings clear skies, low pressure clouds and rain.",
        "Meiosis produces four non-identical cells.",
        "Protons are positive, electrons negative and neutrons neutral.",
        "Plants and animals, including humans, are eukaryotes.",
        "The outer planets are giants.",
        "Compounds are made of elements.",
        "The Thames runs through London and the Seine through Paris.",
        "Photosynthesis happens in chloroplasts and respiration mainly in mitochondria.",
        "A catalyst changes the rate of a reaction but not the position of equilibrium.",
        "We breathe in oxygen and breathe out carbon dioxide.",
        "Oceans cover about 70 percent of the Earth.",
        "Killer whales are the largest members of the dolphin family.",
        "And they both lived happily ever after.",
        "The atmosphere is made up mostly of nitrogen and oxygen.",
        "The school day is 10 hours.",
        "He rode through California. The deserts are always hot.",
        "The cyclist was travelling in the hot deserts of California.",
        "Ptolemy taught that the Sun goes around the Earth.",
        "The octopus has three hearts and its blood is blue.",
        "Our cat is called Robin. Robin is a mammal.",
    ],
)
def test_a_right_or_unasserted_sentence_raises_nothing(engine, text):
    assert engine.check_facts(text).findings == ()


def test_a_chain_is_explained_step_by_step_with_origins(engine):
    (flag,) = flags(engine, "Kyoto is in Africa.")
    assert [(r.statement, r.origin) for r in flag.because] == [
        ("Kyoto is in Japan.", "gazetteer"),
        ("Japan is in Asia.", "gazetteer"),
    ]


def test_the_span_marks_the_claim_and_the_message_corrects_it(engine):
    (flag,) = flags(engine, "The gecko, a very small bird, climbs walls.")
    assert flag.quote == "The gecko, a very small bird"
    assert flag.message.startswith("A gecko is a reptile, not a bird.")


def test_every_fact_gets_a_verdict(engine):
    text = "A cat is a mammal. A cat is a fish. A cat is a friend. Is a cat a bird?"
    verdicts = [fact.verdict for fact in engine.check_facts(text).facts]
    assert verdicts == ["supported", "contradicted", "unknown", "not_asserted"]


def test_a_self_contradiction_shows_both_places(engine):
    text = "Tolvar has three harbours. The food is good. Tolvar has five harbours."
    (flag,) = flags(engine, text)
    earlier = flag.because[0]
    assert (flag.kind, flag.quote) == ("self", "Tolvar has five harbours")
    assert (earlier.within, text[earlier.start : earlier.end]) == ("text", text[:26])


def test_a_source_chains_with_the_core(engine):
    source = "The marsh is wide. The wobbet is a reptile."
    (flag,) = flags(engine, "The wobbet is a bird.", source=source)
    assert flag.kind == "source"
    assert source[flag.because[0].start : flag.because[0].end] == "The wobbet is a reptile."


def test_a_story_overrides_the_packs_for_its_assignment(engine):
    assert flags(engine, "Penguins can fly.")
    assert not flags(engine, "Penguins can fly.", source="In Nollia it is warm. Penguins can fly.")


def test_without_indeterminacy_a_reported_belief_is_accused():
    with Engine(logic="fuzzy") as engine:
        assert flags(engine, "My brother thinks that the gecko is a bird.")
