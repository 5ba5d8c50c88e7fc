import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.facts.claims import extract_claims
from feedback_engine.facts.coreference import resolve
from feedback_engine.language.parsing import parse


def clauses(text):
    parsed = parse(text)
    return extract_claims(parsed, resolve(parsed), {}).claims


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
        ("I think that the mill is old.", "The mill is old."),
        ("A star loses its heat.", "A star loses its heat."),
        ("A higher pitch.", "A higher pitch."),
    ],
)
def test_a_clause_is_worded_to_stand_alone(text, last):
    assert clauses(text)[-1].text == last


def test_a_clause_that_only_picks_out_a_noun_asserts_nothing():
    text = "Birds that cannot fly nest on the ground."
    assert [clause.text for clause in clauses(text)] == [text]


def test_citing_the_source_is_asserting_only_against_the_source():
    (claim,) = clauses("The article says that the mill is old.")
    assert claim.stance("source").confidence == 1
    assert claim.stance("knowledge").confidence < 0.5


def test_a_reported_belief_is_a_claim_about_the_believer():
    (claim,) = clauses("The miller believes that the mill is old.")
    assert (claim.subject.text, claim.is_a_report) == ("The miller", True)


def test_a_subordinate_clause_stays_with_its_claim_and_is_one_itself():
    whole, part = clauses("The mill closed because the river ran dry.")
    assert whole.text == "The mill closed because the river ran dry."
    assert [each.text for each in whole.parts] == ["The mill closed.", part.text]


WORDS = "the dog , who and not ran is red ; ( ) two 1990 because it \" . \n n't"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(words=st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=14))
def test_any_jumble_gives_clauses_that_lie_in_the_text(words):
    text = " ".join(words)
    for claim in clauses(text):
        assert 0 <= claim.start < claim.end <= len(text)
        assert claim.text.endswith(".")
        assert claim.as_fact().end == claim.end
