import pytest

from feedback_engine.reasoning.inference import MODEL_ORIGIN

PASSAGE = (
    "The mill at Harrow Beck was built in 1790 by a widow named Agnes Thorne. Its wheel is made "
    "of oak. The mill ground wheat for nine villages. In the flood of 1852 the miller refused to "
    "leave the building. Villagers believed that the cellar was haunted. Today the mill is a "
    "library, and it has a green roof."
)
CHAPTER = PASSAGE + "".join(
    f" The {animal} of the valley {habit}."
    for animal in ("otters", "herons", "badgers", "owls", "voles", "foxes")
    for habit in ("hunt at night", "are shy", "breed in spring", "were counted", "avoid roads")
)


@pytest.fixture
def found(engine):
    def found(text, source):
        return [f for f in engine.check_facts(text, source=source).findings if f.kind == "source"]

    return found


@pytest.mark.parametrize(
    "text",
    [
        "The wheel of the mill is made of iron.",
        "The mill has a red roof.",
        "Today the mill is a hotel.",
        "The article says that the mill has a red roof.",
    ],
)
@pytest.mark.parametrize("source", [PASSAGE, CHAPTER], ids=["passage", "chapter"])
def test_a_misreading_is_flagged(found, text, source):
    assert [finding.severity for finding in found(text, source)] == ["error"]


@pytest.mark.parametrize(
    "text",
    [
        "A woman had the mill built, and it made flour for several villages.",
        "The miller stayed inside during the flood.",
        "The cellar was not haunted.",
        "If the mill had a red roof, it would look cheerful.",
        "My brother thinks that the mill has a red roof.",
        "Is the wheel made of iron?",
        "My own house has a red roof.",
        "I like old buildings.",
    ],
)
@pytest.mark.parametrize("source", [PASSAGE, CHAPTER], ids=["passage", "chapter"])
def test_a_paraphrase_an_aside_or_a_supposition_is_spared(found, text, source):
    assert not [finding for finding in found(text, source) if finding.is_flag]


def test_a_finding_marks_the_clause_quotes_the_source_and_names_the_models_step(found):
    (finding,) = found("The mill is very old, and its wheel is made of iron.", PASSAGE)
    quoted, *_, step = finding.because
    assert finding.quote == "its wheel is made of iron"
    assert quoted.within == "source"
    assert PASSAGE[quoted.start : quoted.end] == quoted.statement == "Its wheel is made of oak."
    assert quoted.statement in finding.message
    assert step.origin == MODEL_ORIGIN


def test_support_from_another_sentence_outweighs_a_clash(found):
    source = f"{PASSAGE} At first the door was white. Later the door was painted black."
    assert not found("The door was painted black.", source)


def test_a_relative_clause_may_be_meant_for_an_earlier_noun(found):
    source = f"{PASSAGE} The lamps burned oil rather than gas, and oil is the cheapest fuel."
    assert not found("The lamps burned oil rather than gas, which is the cheapest fuel.", source)
    assert found("Gas is the cheapest fuel.", source)


def test_a_paraphrase_counts_as_supported(engine):
    facts = engine.check_facts("The mill has a wooden wheel.", source=PASSAGE).facts
    assert [fact.verdict for fact in facts] == ["supported"]


@pytest.mark.parametrize(
    ("source", "text", "is_wrong"),
    [
        ("A tighter string makes a higher note.", "A tighter string makes a lower note.", True),
        ("The bulb will light because the circuit is closed.", "The bulb will not light.", True),
        ("The ice melts faster in the sun.", "Slower in the sun.", True),
        ("A tighter string makes a higher note.", "The note goes up.", False),
        ("Water contains hydrogen.", "Water contains oxygen.", False),
        ("The ice melts in the sun.", "My cousin plays football.", False),
        ("The ice melts in the sun.", "Does the ice freeze in the sun?", False),
        ("The ice melts in the sun.", "Tom thought that ice does not melt in the sun.", False),
    ],
)
def test_an_answer_is_read_whole_against_a_brief_source(found, source, text, is_wrong):
    assert any(finding.is_flag for finding in found(text, source)) == is_wrong
