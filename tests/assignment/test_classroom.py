from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.assignment import Classroom, Marked
from feedback_engine.assignment.shared_passages import SHORTEST_PASSAGE, find_shared_passages


def words(prefix, count):
    return " ".join(f"{prefix}{n}" for n in range(count))


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.integers(0, 30), st.integers(0, 30), st.integers(1, 45))
def test_a_shared_passage_is_found_exactly_if_it_is_long_enough(before, after, length):
    passage = words("p", length)
    texts = [f"{words('a', before)} {passage} end", "", f"{passage.upper()}, {words('b', after)}"]
    found = [(o.first, o.second, o.words, o.passage) for o in find_shared_passages(texts)]
    assert found == ([(0, 2, length, passage)] if length >= SHORTEST_PASSAGE else [])


def test_quoting_the_source_is_not_sharing():
    source = words("s", 60)
    assert find_shared_passages([f"one {source}", f"two {source}"], [source]) == []


def test_a_passage_that_the_whole_class_shares_names_everyone_once():
    assert [o.second for o in find_shared_passages([words("p", 30)] * 50)] == list(range(1, 50))


def test_a_misconception_needs_two_students_and_shows_their_sentences(engine):
    classroom = Classroom()
    texts = ["I like the sea. Dolphins are fish.", "A dolphin is a fish.", "Paris is in Spain."]
    for text in texts:
        classroom.add(Marked.of(engine.check(text)))
    (shared,) = classroom.misconceptions()
    sentences = ["".join(one.sentence) for one in shared.instances]
    assert sentences == ["Dolphins are fish.", "A dolphin is a fish."]


def test_a_misconception_is_shared_though_the_model_judged_each_students_own_words(engine):
    classroom = Classroom()
    source = "Mara sold her old boat because she needed money for the winter."
    for text in ("Mara did not sell her old boat.", "Mara never sold the boat."):
        classroom.add(Marked.of(engine.check(text, source=source)))
    (shared,) = classroom.misconceptions()
    assert [reason.statement for reason in shared.because] == [source]


def test_students_are_grouped_by_what_they_claim_however_it_is_refuted(engine):
    texts = [
        "Whales have gills.",
        "Whales breathe through gills.",
        "A whale uses its gills to breathe.",
        "The blue whale has gills.",
        "Whales take in oxygen with their gills.",
        "Dolphins have gills.",
        "Paris is in Spain.",
        "Paris is in Italy.",
    ]
    classroom = Classroom()
    for text in texts:
        classroom.add(Marked.of(engine.check(text)))
    caught = [
        entry.position
        for entry in classroom.entries[:5]
        if entry.counts["meaning"] + entry.counts["doubts"]
    ]
    (shared,) = classroom.misconceptions()
    assert [one.entry.position for one in shared.instances] == caught
    assert len(caught) >= 4
