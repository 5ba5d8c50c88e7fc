import time
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from feedback_engine import Finding, machine
from feedback_engine.assignment.anchors import Anchor
from feedback_engine.assignment.mistakes import Mistake
from feedback_engine.assignment.review import Review
from feedback_engine.batch.task import attempt
from feedback_engine.reading import Submission
from feedback_engine.reading.submissions import File

TEXT = "A dolphin is a fish. We recieve it."
ONE = Submission("one.txt", TEXT, label="one.txt", files=(File("one.txt", "1"),))
TWO = Submission("two.txt", "Dolphins are fish. We recieve it.")


@pytest.fixture
def review(open_review, tmp_path, settled):
    review = open_review(tmp_path)
    review.keys = [one.key for one in review.assignment.add([ONE, TWO])]
    review.flags = [marked.report.findings[0] for marked in settled(review)]
    return review


def flags(results):
    return [[f.message for f in marked.report.findings if f.kind == "fact"] for marked in results]


def test_a_ruling_for_one_student_outranks_a_later_one_for_the_class(review, settled):
    (one, two), (first, second) = review.keys, review.flags
    review.decide("tab", one, first, "reword", wording="Think of its lungs.")
    review.decide("tab", one, first, "accept")
    review.decide("tab", two, second, "dismiss", whole_class=True)
    assert flags(settled(review)) == [["Think of its lungs."], []]
    review.decide("tab", one, first, "dismiss", whole_class=True)
    assert flags(results := settled(review)) == [[], []]
    assert results[0].report.verdicts["contradicted"] == 0
    assert "fish" not in str(results[0].report.next_steps)


def test_a_ruling_for_the_class_meets_essays_that_come_later(review, settled):
    review.decide("tab", review.keys[0], review.flags[0], "dismiss", whole_class=True)
    review.assignment.add([Submission("3", "I know that the dolphin is a fish. A bat is a bird.")])
    assert [f.quote for f in settled(review)[2].report.findings if f.is_flag] == ["A bat is a bird"]


def test_decisions_survive_new_wording_and_a_better_reading(review, open_review, tmp_path, settled):
    slip = settled(review)[1].report.findings[1]
    review.decide("tab", review.keys[0], review.flags[0], "reword", wording="Lungs?")
    review.decide("tab", review.keys[1], slip, "dismiss", whole_class=True)
    review.comment("tab", "Who?", [(review.keys[0], TEXT.index("We"), TEXT.index(" rec"))])
    review.set_marks("tab", {review.keys[0]: "4"})

    def reworded(report):
        findings = (replace(f, rule="new", message="New.", because=()) for f in report.findings)
        return replace(report, findings=tuple(findings))

    later = open_review(tmp_path, reworded)
    later.assignment.add([replace(ONE, text=f"We went to sea.\n\n{TEXT}")])
    one, two = settled(later)
    assert [f.message for f in (*one.report.findings, *two.report.findings)] == ["Lungs?", "New."]
    (comment,) = one.comments
    assert (one.mark, one.submission.text[comment.start :]) == ("4", "We recieve it.")


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 39), st.integers(1, 6), st.text("xy \n", max_size=200))
def test_words_are_found_again_after_text_is_put_before_them(first, count, added):
    words = [f"w{n % 7}" if n % 2 else f"only{n}" for n in range(45)]
    text, start = " ".join(words), len(" ".join([*words[:first], ""]))
    end = start + len(" ".join(words[first : first + count]))
    assert Anchor.of(text, start, end).find(added + text) == (start + len(added), end + len(added))


def test_a_word_that_is_gone_is_not_taken_for_the_same_word_elsewhere():
    text = "We recieve a letter from the bank. Later on that day they recieve nothing at all."
    assert Anchor.of(text, 3, 10).find(text.partition(". ")[2]) is None


def test_a_new_draft_says_what_was_fixed_what_remains_and_what_is_new(review, settled):
    text = "A dolphin is a mammal. We recieve it. Paris is in Spain."
    review.set_marks("tab", {review.keys[0]: "3"})
    review.assignment.add([Submission("again", text)], to=review.keys[0])
    marked = settled(review)[0]
    revision = marked.report.revision
    quotes = [
        [f.quote for f in part] for part in (revision.fixed, revision.remaining, revision.new)
    ]
    assert quotes == [["A dolphin is a fish"], ["recieve"], ["Paris is in Spain"]]
    assert marked.mark is None


def test_an_unchanged_sentence_is_not_called_fixed(review, settled):
    (added,) = review.assignment.add([Submission("again", f"{TEXT} It swims.")], to=review.keys[0])
    review.decide("tab", added.key, settled(review)[0].report.findings[0], "dismiss")
    assert settled(review)[0].report.revision.fixed == ()


def test_a_dismissed_finding_stops_costing_points(open_review, tmp_path, settled):
    text = (Path(__file__).parents[1] / "essays/garden.txt").read_text("utf-8")
    review = open_review(tmp_path)
    (added,) = review.assignment.add([Submission("1", text.replace(" the ", " teh ", 8))])
    (before,) = settled(review)
    slip = next(one for one in before.report.findings if one.quote == "teh")
    review.decide("tab", added.key, slip, "dismiss", whole_class=True)
    assert settled(review)[0].report.grade.estimate > before.report.grade.estimate


def test_a_class_ruling_on_a_word_spares_the_same_word_with_another_fix():
    def slip(fix):
        fields = {"rule": "preposition", "kind": "grammar", "severity": "warning", "message": ""}
        return Mistake.of(Finding(**fields, start=0, end=2, quote="by", suggestions=(fix,)))

    assert slip("in").covers(slip("In"))
    assert not slip("in").covers(slip("with"))


def test_a_child_process_checks_a_class_from_its_end(tmp_path, monkeypatch, settled):
    monkeypatch.setattr(machine, "jobs_for", lambda texts: min(2, texts))
    works = [Submission(str(n), f"We saw {n + 2} boats. A bat is a bird.") for n in range(4)]
    with closing(Review(tmp_path)) as review:

        def wait_for_the_child(*arguments):
            while review.checking.waiting > 1:
                time.sleep(0.01)
            return attempt(*arguments)

        monkeypatch.setattr("feedback_engine.batch.jobs.attempt", wait_for_the_child)
        review.assignment.add(works)
        reports = [marked.report for marked in settled(review)]
        assert reports == [review.ask(lambda e, w=w: e.check(w.text, id=w.id)) for w in works]
