import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.facts.quantities import parse_quantity


@pytest.mark.parametrize(
    ("text", "low", "high", "unit"),
    [
        ("four chambers", 4, 4, "chambers"),
        ("two hundred and six bones", 206, 206, "bones"),
        ("twenty - three pairs", 23, 23, "pairs"),
        ("about 1.5 million km", 1.5e6, 1.5e6, "km"),
        ("2 to 3 million years", 2e6, 3e6, "years"),
        ("between 1914 and 1918", 1914, 1918, ""),
        ("8,849 m", 8849, 8849, "m"),
        ("44 BC", -44, -44, ""),
        ("July 4 , 1776", 1776, 1776, ""),
        ("-40 degrees Celsius", -40, -40, "degC"),
        ("at most 7", -math.inf, 7, ""),
    ],
)
def test_numbers_are_read_as_people_write_them(text, low, high, unit):
    quantity = parse_quantity(text)
    assert (quantity.low, quantity.high, quantity.unit) == (low, high, unit)


@pytest.mark.parametrize("text", ["the 1940s", "19th century", "oneself", "lungs", "3,5 m"])
def test_other_things_are_no_quantity(text):
    assert parse_quantity(text) is None


@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [
        ("212 °F", "degC", 100),
        ("32 degrees Fahrenheit", "degC", 0),
        ("2 kilometres", "m", 2000),
        ("3 feet", "inches", 36),
        ("36 km per hour", "m/s", 10),
        ("500 ms", "seconds", 0.5),
        ("over 2 centuries", "years", math.inf),
    ],
)
def test_an_amount_converts_to_another_unit(text, unit, value):
    assert parse_quantity(text).converted(unit).high == pytest.approx(value, abs=0, rel=1e-9)


@pytest.mark.parametrize("unit", ["degC", "km / hour", "legs", "square km", "", "/"])
def test_units_convert_only_within_a_dimension(unit):
    assert parse_quantity("3 km").converted(unit) is None


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(["about", "to", "-", "1,000", "0.5", "nine", "million", "BC"])))
def test_leeway_only_widens(words):
    if quantity := parse_quantity(" ".join(words)):
        wide = quantity.with_leeway(exact=False)
        assert wide.low <= quantity.low <= quantity.high <= wide.high
