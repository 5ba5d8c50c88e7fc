"""Every built-in rule is run on the sentences that it carries."""

from functools import cache

import pytest

from feedback_engine.language.parsing import parse
from feedback_engine.writing import Proofreader, edits
from feedback_engine.writing.rulebook import Rulebook, built_in_rules
from feedback_engine.writing.words import link_words

RULES = pytest.mark.parametrize("rule", built_in_rules(), ids=lambda rule: rule.text.id)


@cache
def found_in(sentence):
    return {one.rule for one in Proofreader().check(parse(sentence), lambda word: False).findings}


@RULES
def test_a_rule_flags_and_mends_its_faulty_sentences(rule):
    for faulty, mended in rule.text.flags.items():
        remarks = list(Rulebook([rule]).check(link_words(parse(faulty).doc)))
        assert len(remarks) == 1, faulty
        for suggestion in remarks[0].suggestions[:1]:
            assert faulty[: remarks[0].start] + suggestion + faulty[remarks[0].end :] == mended


@RULES
def test_no_rule_finds_fault_in_the_sentences_that_one_spares(rule):
    for sentence in rule.text.spares:
        assert found_in(sentence) <= set(edits.RULE_IDS), sentence


def test_the_edit_tagger_seldom_questions_those_tricky_sentences():
    spared = [sentence for rule in built_in_rules() for sentence in rule.text.spares]
    questioned = list(filter(found_in, spared))
    assert len(questioned) <= 0.04 * len(spared), questioned


def test_no_two_rules_share_an_id():
    ids = [rule.text.id for rule in built_in_rules()]
    assert len(ids) == len(set(ids))
