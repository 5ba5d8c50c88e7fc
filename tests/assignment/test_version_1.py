"""`released/` is a review's folder just as version 1 wrote it."""

import io
import shutil
from contextlib import closing
from pathlib import Path

import docx
import pytest
from msgspec.structs import replace

from feedback_engine import InputError
from feedback_engine.assignment.assignment import Assignment
from feedback_engine.assignment.batches import reviewed
from feedback_engine.assignment.effects import decided
from feedback_engine.reading import Pile

RELEASED = Path(__file__).with_name("released")
ONE = b"A dolphin is a fish. We recieve a letter about it. Paris is in Spain."
FOUR = b"Whales have gills. They swim a long way in the cold sea each year."
SPELLING, GILLS = "I before E, except after C.", "How do they breathe?"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "review")


def three(animal="spider"):
    """Version 1 read the struck-out words as part of the essay."""
    document = docx.Document()
    paragraph = document.add_paragraph("I went to the ")
    paragraph.add_run("old grey ").font.strike = True
    paragraph.add_run(f"harbour in the morning. A {animal} is an insect. ")
    paragraph.add_run("It was a long day for all of us.")
    document.save(content := io.BytesIO())
    return content.getvalue()


def reworded(report):
    findings = (replace(f, message="New.", because=()) for f in report.findings)
    return replace(report, findings=tuple(findings))


@pytest.mark.parametrize("with_reports", [True, False])
def test_every_decision_holds_though_the_findings_are_reworded(
    folder, open_review, settled, with_reports
):
    if not with_reports:
        shutil.rmtree(folder / "reports")
    review = open_review(folder, reworded)
    found = {
        one.submission.name: (
            one.mark,
            [f.message for f in one.report.findings] if one.report else 0,
        )
        for one in settled(review)
    }
    assert found["one.txt"] == ("4.5", [SPELLING, "New."])
    assert found["two.txt"] == (None, [GILLS, SPELLING])
    assert found["three.docx"] == ("B+", ["Count its legs."])
    assert found["Student Four"] == ("5", [GILLS])
    assert (found["empty.txt"], len(found)) == (("0", 0), 6)
    assert "Pasted s/o Name" in found
    assert "glorp" in review.state().materials.texts[0]
    for name in ("essays.json", "decisions.json", "knowledge.csv"):
        assert (folder / name).read_bytes() == (RELEASED / name).read_bytes()


def test_the_same_files_are_known_again_under_a_better_reading(folder, engine):
    files = [
        ("renamed/one.txt", ONE),
        ("renamed/three.docx", three()),
        ("Student Four_14_assignsubmission_file/essay.txt", FOUR),
    ]
    for _ in range(2):
        with closing(Assignment(folder)) as assignment:
            assert [one.outcome for one in assignment.add(Pile(files))] == ["known"] * 3
    works, _ = reviewed(Assignment.copy_of(folder), Pile(files))
    work = works[1]
    marked = decided(work.submission, engine.check(work.submission.text), work.decisions)
    assert "old grey" not in work.submission.text
    assert (marked.mark, marked.report.findings[0].message) == ("B+", "Count its legs.")


def test_a_rewritten_essay_starts_afresh_and_is_named(folder):
    (work,), notes = reviewed(Assignment.copy_of(folder), Pile([("three.docx", three("beetle"))]))
    assert decided(work.submission, None, work.decisions).mark is None
    assert "three.docx" in notes[0]
    assert not (folder / "assignment.sqlite").exists()


def test_the_file_of_decisions_serves_without_its_folder(tmp_path, engine):
    alone = Path(shutil.copy(RELEASED / "decisions.json", tmp_path / "mine.json"))
    (tmp_path / "essays.json").write_text('[{"id": 1, "text": "A table of my own."}]')
    (work,), (note,) = reviewed(Assignment.copy_of(alone), Pile([("renamed/one.txt", ONE)]))
    marked = decided(work.submission, reworded(engine.check(ONE.decode())), work.decisions)
    assert (marked.mark, [f.message for f in marked.report.findings]) == ("4.5", [SPELLING, "New."])
    assert "three.docx" in note
    assert "one.txt" not in note


@pytest.mark.parametrize(
    ("content", "cause"), [('{"version": 2}', "Upgrade"), ('{"version": 1, "dec', "damaged")]
)
def test_a_newer_or_damaged_file_is_refused_and_nothing_is_written(tmp_path, content, cause):
    (tmp_path / "decisions.json").write_text(content)
    with pytest.raises(InputError, match=cause):
        Assignment(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == [content]
