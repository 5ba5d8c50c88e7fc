import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.reasoning.judgement.numbers import reconcile

ORCHARD = (
    "The orchard at Quill Farm was planted in 1962. It has 97 pear trees. "
    "The lane to the orchard is 3 km long. Last autumn 19% of the fruit was lost to frost."
)


@pytest.mark.parametrize(
    "text",
    [
        "The orchard has about 100 pear trees.",
        "The orchard has more than ninety pear trees.",
        "The lane to the orchard is 3,000 metres long.",
        "The lane to the orchard is roughly two miles long.",
        "Around 20 percent of the fruit was lost to frost.",
        "The orchard was planted between 1960 and 1965.",
    ],
)
def test_a_rounded_or_converted_number_is_no_error(engine, text):
    assert engine.check_facts(text, source=ORCHARD).findings == ()


@pytest.mark.parametrize(
    "text",
    [
        "Last autumn frost ruined 45% of the fruit.",
        "Workers planted the orchard at Quill Farm in 1926.",
        "The lane that leads to the orchard is 300 metres long.",
    ],
)
def test_a_wrong_number_is_found_by_arithmetic(engine, text):
    (finding,) = engine.check_facts(text, source=ORCHARD).findings
    assert finding.is_flag
    assert finding.basis in {"match", "proof"}


def test_numbers_of_different_things_are_not_compared():
    compared = reconcile("A bee has four wings.", "A bee has two pairs of wings.")
    assert (compared.differing, compared.in_doubt) == ((), True)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(2, 999_999), st.integers(2, 999_999))
def test_the_model_sees_only_equal_numbers(known, claimed):
    compared = reconcile(f"They sold {known:,} tickets.", f"They sold {claimed:,} tickets.")
    assert compared.premise == f"They sold {claimed:,} tickets."
    if known == claimed or not 0.75 < known / claimed < 1.3:
        assert bool(compared.differing) == (known != claimed)
