import pytest

from feedback_engine.writing import ngrams


@pytest.mark.parametrize("history", [[], ["the"], ["one", "of"], ["whale", "purple"], ["xqzt"]])
def test_the_probabilities_of_every_next_word_sum_to_one(history):
    words = ngrams._model().numbers
    total = sum(10 ** ngrams.log_probability([word], history) for word in words)
    assert total == pytest.approx(1, abs=0.05)


def test_two_words_of_history_count():
    after = [ngrams.log_probability(["as"], before) for before in (["as", "well"], ["well"], [])]
    assert after == sorted(after, reverse=True)
    assert after[-1] == ngrams.frequency("as")


def test_an_unknown_word_has_the_lowest_score_and_ends_the_history():
    assert ngrams.frequency("xqzt") == ngrams.UNKNOWN
    assert ngrams.log_probability(["as"], ["as", "xqzt"]) == ngrams.frequency("as")


def test_running_scores_are_those_of_each_word_in_turn():
    text = "<s> the cat zzzq sat on the mat of the people </s> <s> he go to school"
    words = text.split()
    for history, scores in enumerate(ngrams.running_scores(words)):
        for at in range(2, len(words)):
            alone = ngrams.log_probability([words[at]], words[at - history : at])
            assert scores[at] == pytest.approx(alone)
