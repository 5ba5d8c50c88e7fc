import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.language.parsing import parse
from feedback_engine.reasoning.paraphrase.assertions import Text
from feedback_engine.reasoning.paraphrase.contrasts import contrasts


@pytest.fixture
def clauses(facts_of):
    return lambda text: Text(parse(text), facts_of(text)).assertions


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("The fox saw the hen and chased the rooster.", "The fox chased the rooster."),
        ("We met the baker, who lives in Leeds.", "The baker lives in Leeds."),
        ("The turbine is huge. It turns slowly.", "The turbine turns slowly."),
        (
            "Red cells carry oxygen, white ones fight infection, and platelets help with clotting.",
            "Platelets help with clotting.",
        ),
        ("A higher pitch.", "A higher pitch."),
    ],
)
def test_a_clause_is_worded_to_stand_alone(clauses, text, last):
    assert clauses(text)[-1].text == last


def test_a_clause_that_only_picks_out_a_noun_asserts_nothing(clauses):
    text = "Birds that cannot fly nest on the ground."
    assert [clause.text for clause in clauses(text)] == [text]


def test_reporting_the_source_is_asserting_but_reporting_a_belief_is_not(clauses):
    assert clauses("The article says that the mill is old.")[-1].stance().confidence == 1
    assert clauses("The miller believes that the mill is old.")[-1].stance().confidence < 0.5


@pytest.mark.parametrize(
    ("known", "claim", "cue"),
    [
        ("The mill has six sails.", "The mill has nine sails.", "number"),
        ("Ada painted the red door.", "Ada painted the blue door.", "opposite"),
        ("The dog did not bark.", "The dog barked.", "denial"),
        ("Ada moved to Peru.", "Ada moved to Chile.", "name"),
    ],
)
def test_a_contrast_is_named(clauses, known, claim, cue):
    (said,), (meant,) = clauses(claim), clauses(known)
    assert [each.cue for each in contrasts(said, meant) if each.is_telling] == [cue]


@pytest.mark.parametrize(
    ("known", "claim"),
    [
        ("The town has 4,012 people.", "The town has about 4,000 people."),
        ("The walk took seven weeks.", "The walk took two months."),
        ("Ada bought a large house.", "Ada bought a big house."),
        ("The soup contains leeks.", "The soup contains onions."),
    ],
)
def test_rounding_synonyms_and_additions_are_no_contrast(clauses, known, claim):
    found = contrasts(clauses(claim)[0], clauses(known)[0])
    assert not [each for each in found if each.is_telling]


WORDS = "the dog , who and not ran is red ; ( ) two 1990 because it \" . \n n't"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(words=st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=14))
def test_any_jumble_gives_clauses_that_lie_in_the_text(facts_of, words):
    text = " ".join(words)
    found = Text(parse(text), facts_of(text)).assertions
    for claim in found:
        assert 0 <= claim.start < claim.end <= len(text)
        assert claim.text.endswith(".")
        assert not contrasts(claim, claim)
