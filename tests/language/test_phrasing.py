import pytest

from feedback_engine.language.phrasing import denied, in_plural, in_singular, listed


@pytest.mark.parametrize(
    ("phrase", "denial"),
    [
        ("is part of", "is not part of"),
        ("carries", "does not carry"),
        ("lay", "does not lay"),
        ("began in", "did not begin in"),
        ("has the capital", "does not have the capital"),
        ("has been found in", "has not been found in"),
    ],
)
def test_a_denial_keeps_the_tense(phrase, denial):
    assert denied(phrase) == denial


@pytest.mark.parametrize(
    ("one", "many"), [("is in", "are in"), ("passes by", "pass by"), ("can fly", "can fly")]
)
def test_a_verb_agrees_with_its_subject(one, many):
    assert (in_singular(many), in_plural(one)) == (one, many)


def test_a_list_names_each_thing_once():
    assert listed(["fins", "gills", "fins", "scales"], "and") == "fins, gills and scales"
