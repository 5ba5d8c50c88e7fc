import random
from pathlib import Path

import numpy as np
import pytest

from feedback_engine.coherence import measure_coherence
from feedback_engine.coherence.thread import mantel_z
from feedback_engine.language.parsing import parse

ESSAYS = Path(__file__).parents[1] / "essays"
GARDEN = (ESSAYS / "garden.txt").read_text().splitlines()
FOOTBALL = (ESSAYS / "football.txt").read_text().splitlines()


def measure(sentences):
    return measure_coherence(parse(" ".join(sentences)))


def test_a_sound_essay_has_no_findings_and_beats_its_shuffles():
    coherence, findings = measure(GARDEN)
    assert findings == coherence.unrelated == ()
    assert len(coherence.links) == len(GARDEN) - 1
    for seed in range(3):
        shuffled = random.Random(seed).sample(GARDEN, len(GARDEN))
        assert 0 <= measure(shuffled)[0].score < coherence.score <= 1


def test_three_sentences_are_too_few_for_a_score():
    assert measure(GARDEN[:3])[0].score is None


@pytest.mark.parametrize("place", [7, len(GARDEN)])
def test_an_unrelated_passage_is_pointed_out_exactly(place):
    (finding,) = measure(GARDEN[:place] + FOOTBALL + GARDEN[place:])[1]
    assert (finding.rule, finding.quote) == ("digression", " ".join(FOOTBALL))


def test_scattered_padding_is_marked_but_no_sentence_is_called_a_digression():
    mixed = [*GARDEN]
    for place, sentence in zip((2, 6, 9, 13, 16), FOOTBALL, strict=True):
        mixed.insert(place, sentence)
    coherence, findings = measure(mixed)
    text = " ".join(mixed)
    marked = " ".join(text[one.start : one.end] for one in coherence.unrelated)
    assert all(sentence in marked for sentence in FOOTBALL)
    assert sum(sentence in marked for sentence in GARDEN) <= 2
    assert "digression" not in {finding.rule for finding in findings}


def test_one_odd_sentence_is_not_padding():
    assert measure([*GARDEN[:7], FOOTBALL[0], *GARDEN[7:]])[0].unrelated == ()


def test_a_digression_is_found_in_a_text_of_many_sentences():
    (finding,) = measure(GARDEN * 10 + FOOTBALL * 8)[1]
    assert finding.rule == "digression"
    assert finding.quote.count(FOOTBALL[2]) == 8


def test_a_sudden_change_of_subject_is_a_break_unless_a_paragraph_announces_it():
    (finding,) = measure(GARDEN[:2] + FOOTBALL[:2])[1]
    assert (finding.rule, finding.quote) == ("thread-break", FOOTBALL[0])
    assert measure([*GARDEN[:2], "\n\n", *FOOTBALL[:2]])[1] == ()


def test_mantels_z_is_standard_over_random_orders():
    chance = np.random.default_rng(0)
    points = chance.normal(size=(20, 8))
    scores = [mantel_z((one := chance.permutation(points)) @ one.T) for _ in range(400)]
    assert np.mean(scores) == pytest.approx(0, abs=0.15)
    assert np.std(scores) == pytest.approx(1, abs=0.15)
