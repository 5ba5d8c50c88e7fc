import pytest

from feedback_engine.reading.frequencies import zipf


@pytest.mark.parametrize(
    ("word", "language", "value"),
    [
        ("the", "en", 7.73),
        ("Don’t", "en", 6.2),
        ("que", "es", 7.52),
        ("xqzzv", "en", 0),
        ("", "en", 0),
    ],
)
def test_a_word_has_its_published_frequency(word, language, value):
    assert zipf(word, language) == value


def test_several_words_are_rarer_than_each():
    assert 0 < zipf("warm-blooded") < zipf("blooded") < zipf("warm")


def test_arabic_vowel_marks_change_nothing():
    assert zipf("كِتَاب", "ar") == zipf("كتاب", "ar") > 0
