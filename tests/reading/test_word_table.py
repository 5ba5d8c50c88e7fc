from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.reading.word_table import number_in, table_lines

WORDS = st.text("abA'é1", min_size=1, max_size=4)


@settings(derandomize=True)
@given(st.dictionaries(WORDS, st.integers(0, 999), min_size=70), st.lists(WORDS))
def test_a_table_answers_as_the_dict_that_it_was_made_from(numbers, others):
    lines = table_lines(numbers)
    for word in (*numbers, *others, ""):
        assert number_in(lines, word) == numbers.get(word)
