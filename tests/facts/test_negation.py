import pytest

from feedback_engine.facts.negation import has_negation


@pytest.mark.parametrize(
    "text", ["Whales aren’t fish", "It DOESN'T fly", "they dont sing", "No bird has teeth."]
)
def test_a_negation_is_found_however_it_is_spelt(text):
    assert has_negation(text)


@pytest.mark.parametrize("text", ["A knot is a notion of nothingness", "An ant wants it", ""])
def test_a_part_of_a_word_is_no_negation(text):
    assert not has_negation(text)
