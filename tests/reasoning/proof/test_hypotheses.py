import pytest

from feedback_engine import Engine

SHEET = """knowledge sheet version 1
subject,relation,object,degree,note
zorvan,is a kind of,animal,,
zorvan,does not eat,moss,,Zorvans eat beetles.
zorvan,has the misconception,The zorvan is the largest animal,,The blue whale is the largest animal.
"""


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    sheet = tmp_path_factory.mktemp("sheet") / "zorvans.csv"
    sheet.write_text(SHEET, encoding="utf-8")
    with Engine([sheet]) as engine:
        yield lambda text: engine.check_facts(text).findings


@pytest.mark.parametrize(
    "text",
    [
        "Zorvans spend the day eating moss.",
        "The zorvan is the largest animal.",
        "The zorvan is the largest animal in the world.",
    ],
)
def test_a_falsehood_is_caught_without_a_plain_fact(found, text):
    assert found(text)


@pytest.mark.parametrize(
    "text",
    [
        "Zorvans eat beetles using moss.",
        "Zorvans eat enough beetles to protect moss.",
        "Zorvans are eaten by moss eaters.",
        "Zorvans eat beetles; slugs eat moss.",
        "The zorvan is the largest desert animal.",
        "The zorvan is hunted by the largest animal.",
        "The zorvan is the largest animal in the valley.",
    ],
)
def test_the_same_words_in_other_roles_are_spared(found, text):
    assert not found(text)


@pytest.mark.parametrize(
    "text",
    [
        "Steel is iron with some carbon in it.",
        "Carbon is given off as carbon dioxide when wood burns.",
        "Saturn, the giant with the rings, is far from us.",
        "Photosynthesis stores energy to make sugar in leaves, and respiration "
        "frees energy by using oxygen to burn the sugar.",
    ],
)
def test_a_material_a_metaphor_and_another_clause_are_spared(found, text):
    assert not found(text)
