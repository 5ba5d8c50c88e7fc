import pytest

from feedback_engine.writing import edit_tagger, edits


def mended(text, writing):
    for finding in reversed(writing.findings):
        text = text[: finding.start] + finding.suggestions[0] + text[finding.end :]
    return text


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("The country lost it's independence.", "The country lost its independence."),
        ("Many scientist's believe this.", "Many scientists believe this."),
        ("The bridge was not finish in time.", "The bridge was not finished in time."),
        ("The authors purpose is to inform.", "The author's purpose is to inform."),
        ("You could die form a snake bite.", "You could die from a snake bite."),
        ("You have to careful of the ice.", "You have to be careful of the ice."),
    ],
)
def test_a_slip_that_no_rule_knows_is_mended(proofread, slip, meant):
    writing = proofread(slip)
    assert {finding.rule for finding in writing.findings} <= set(edits.RULE_IDS)
    assert mended(slip, writing) == meant


@pytest.mark.parametrize(
    "text",
    [
        "He was in hospital at the weekend.",
        "The team are playing well at home.",
        "If a is larger than b, we swap them.",
        "The area is 5 m² and the volume is 2 cm³.",
        "An Nguyen won the race.",
        "The poem uses enjambment, anaphora and a volta.",
        "The dog's owner said it's time for its walk.",
    ],
)
def test_usage_letters_names_and_rare_terms_are_not_questioned(proofread, text):
    assert proofread(text).findings == ()


def test_an_odd_article_is_questioned_only_among_other_slips(proofread):
    def is_questioned(context):
        findings = proofread(context * 25 + "They crossed lake in the morning.").findings
        return any(
            finding.rule in edits.RULE_IDS and "lake" in finding.quote for finding in findings
        )

    assert is_questioned("We could of walked home after the film. ")
    assert not is_questioned("We could have walked home after the film. ")


def test_a_rule_is_overruled_if_its_correction_does_not_help(proofread):
    findings = proofread("Finally another affects is the weather on the road.").findings
    assert "are" not in [fix for finding in findings for fix in finding.suggestions]


def test_a_sentence_is_read_the_same_whatever_its_neighbours():
    sentence = ["He", "go", "to", "school", "."]
    (alone,) = edit_tagger.probabilities([sentence])
    _, second = edit_tagger.probabilities([["We", "ran", "to"], sentence])
    assert second == pytest.approx(alone, abs=1e-3)
    assert alone.sum(axis=1) == pytest.approx(1, abs=1e-3)
