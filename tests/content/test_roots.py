import pytest

from feedback_engine.content.roots import arabic_root


@pytest.mark.parametrize("word", ["كتب", "الكتاب", "كاتبون", "مكتوب", "بالكتاب", "استكتب", "يكتب"])
def test_the_words_of_a_family_have_one_root(word):
    assert arabic_root(word) == "كتب"


@pytest.mark.parametrize("word", ["", "في", "علم", "زمرد"])
def test_a_word_without_affixes_stays_whole(word):
    assert arabic_root(word) == word
