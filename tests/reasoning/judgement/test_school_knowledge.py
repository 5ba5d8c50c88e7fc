import pytest

from feedback_engine import Engine
from feedback_engine.reasoning.inference import MODEL_ORIGIN

SHEET = """knowledge sheet version 1
subject,relation,object,degree,note
zorvan,is a kind of,animal,,
zorvan,undergoes,metamorphosis,,A young zorvan looks nothing like its parents.
zorvan,digests,wood,,
zorvan,grows,thick fur,,
zorvan,has the fact,Zorvans dig their burrows with their front teeth,,
zorvan,has the misconception,Zorvans hibernate in winter,,Zorvans stay awake all winter.
zorvan,has the misconception,Zorvans bring bad luck,,Farmers welcome zorvans.
Saturn,has the fact,The rings of Saturn are made mostly of solid gold,,
"""


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    sheet = tmp_path_factory.mktemp("sheet") / "zorvans.csv"
    sheet.write_text(SHEET, encoding="utf-8")
    with Engine([sheet]) as engine:
        yield lambda text: engine.check_facts(text).findings


def test_a_denial_in_other_words_is_caught(found):
    (finding,) = found("A zorvan does not go through metamorphosis.")
    assert finding.kind == "fact"
    assert "looks nothing like its parents" in finding.message
    assert finding.because[-1].origin == MODEL_ORIGIN


def test_an_antonym_is_caught(found):
    (finding,) = found("A zorvan grows thin fur.")
    assert "thick fur" in finding.because[0].statement


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("Zorvans do not dig burrows with their teeth.", "with their front teeth"),
        ("Zorvans dig their burrows with their back teeth.", "with their front teeth"),
        ("In winter zorvans hibernate, so we saw none.", "stay awake"),
        ("Zorvans don't dig their burrows with their front teeth.", "with their front teeth"),
        ("Zorvans bring bad luck.", "Farmers welcome"),
    ],
)
def test_a_sentence_that_a_lesson_rules_out_is_answered_with_it(found, text, truth):
    (finding,) = found(text)
    assert truth in finding.message
    assert finding.because[0].origin == "zorvans.csv"


def test_a_teachers_fact_outranks_the_packs(engine, found):
    text = "The rings of Saturn are made mostly of solid gold."
    assert engine.check_facts(text).findings
    assert not found(text)


@pytest.mark.parametrize(
    "text",
    [
        "A zorvan digests leaves.",
        "Zorvans use their front teeth to dig.",
        "Zorvans do not hibernate in winter.",
        "Zorvans do not dig their burrows in winter.",
        "People once believed that zorvans hibernate in winter.",
        "A zorvan does not digest itself.",
        "A zorvan does not create wood.",
        "A zorvan does not digest wood in winter.",
        "Some zorvans do not go through metamorphosis.",
    ],
)
def test_a_different_or_narrower_claim_is_spared(found, text):
    assert not found(text)
