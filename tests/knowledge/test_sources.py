import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine import InputError
from feedback_engine.knowledge import sources
from feedback_engine.knowledge.search import Index, Query
from feedback_engine.knowledge.sources import Sources, read_sources
from feedback_engine.language.sentences import sentence_spans


def test_initials_and_abbreviations_end_no_sentence():
    text = 'Dr. J. Okoro left the U.S. Navy. "Go!" she said. It is 3.5 m long.\n\nNo stop\n\nEnd'
    assert [text[start:end] for start, end in sentence_spans(text)] == [
        "Dr. J. Okoro left the U.S. Navy.",
        '"Go!" she said.',
        "It is 3.5 m long.",
        "No stop",
        "End",
    ]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("ab .!?\n”1", max_size=60), st.sampled_from([1, 50]))
def test_sentences_are_in_order_and_lose_no_letter(piece, times):
    text = piece * times
    spans = list(sentence_spans(text))
    assert [*sum(spans, ())] == sorted(sum(spans, ()))
    kept = "".join(text[start:end] for start, end in spans)
    assert [*filter(str.isalpha, kept)] == [*filter(str.isalpha, text)]


def test_a_misspelt_name_and_a_paraphrase_are_both_found():
    index = Index(["The baker sells bread.", "Wojciechowski rowed home.", "The car was red."])
    assert index.search(Query.of("Wojchiechowsky slept."), 1)[0][0] == 1
    assert index.search(Query.of("A crimson automobile."), 1)[0][0] == 2


def test_a_book_is_indexed_once_and_again_if_the_cache_is_damaged(tmp_path, monkeypatch):
    book = read_sources(" ".join(f"The lake had {n} boats that year." for n in range(120)))
    embedded = []
    monkeypatch.setattr(
        sources, "embed", lambda text, real=sources.embed: embedded.extend(text) or real(text)
    )
    monkeypatch.setattr("feedback_engine.caching.private_cache", lambda _: tmp_path)
    first, second = Sources(book), Sources(book)
    assert len(embedded) == 120
    assert (first.vectors == second.vectors).all()
    next(tmp_path.glob("*.pickle")).write_bytes(b"torn")
    assert (Sources(book).vectors == first.vectors).all()


def test_the_limit_counts_all_the_sources_together():
    halves = [f"This is the {word} of the two parts. " * 80_000 for word in ("first", "second")]
    with pytest.raises(InputError, match="5,000,000 characters in all"):
        read_sources(halves)


@pytest.mark.parametrize(("given", "why"), [([7], "not int"), (["notes.pdf"], "file name")])
def test_what_is_no_source_is_refused(given, why):
    with pytest.raises(InputError, match=why):
        read_sources(given)
