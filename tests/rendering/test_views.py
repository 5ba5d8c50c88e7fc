import csv
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from feedback_engine import Finding
from feedback_engine.assignment import Marked
from feedback_engine.reading import Pile, Student, Submission
from feedback_engine.reading.escaping import csv_line
from feedback_engine.rendering import highlights, json_array, terminal_text
from feedback_engine.rendering.pages import page_files, student_page

ESSAY = Path(__file__).parents[2] / "examples" / "class" / "giants-of-the-sea.txt"


@pytest.fixture(scope="module")
def report(engine):
    return engine.check(ESSAY.read_text(), id="essay.txt")


@pytest.fixture(scope="module")
def vasa(engine):
    folder = ESSAY.parents[1] / "vasa"
    text, source = ((folder / name).read_text() for name in ("essay.txt", "source.txt"))
    return engine.check(text, id="essay.txt", source=source, points=folder / "points.txt")


def shown(marked):
    return "".join(terminal_text([marked]))


def test_the_terminal_puts_meaning_first_groups_repeats_and_counts_the_files_lines(engine):
    text = b"We recieve a letter and then we all\nrecieve one more. A dolphin is a fish.\n"
    (submission,) = Pile([("a.txt", text)])
    output = shown(Marked(submission, engine.check(submission.text)))
    headings = re.findall(r"^a.txt:(\d+):\d+  (\w+)", output, re.MULTILINE)
    _, excerpt, carets, *_ = output.split("\n\n")[1].splitlines()
    assert headings == [("2", "fact"), ("1", "spelling")]
    assert "Also at 2:1." in output
    assert "fish" in excerpt[carets.index("^") : len(carets)]


def test_the_summary_has_the_counts_the_generic_grade_and_the_warnings(report):
    grade = replace(report.grade, score=4, low=3, high=5, label="4", withheld=None)
    report = replace(report, grade=grade)
    output = " ".join(shown(Marked.of(replace(report, warnings=("A check timed out.",)))).split())
    assert re.search(r"\d+ supported, \d+ contradicted, \d+ unknown, \d+ not asserted", output)
    assert f"Grade {report.grade.label} on a scale of 1 to 6; a teacher would likely" in output
    assert report.grade.note in output
    assert "A check timed out." in output


def test_a_students_text_cannot_steer_the_terminal(engine):
    report = engine.check("We recieve \x1b[2J it \u202e\x9b in the big box.", id="\x1b]0;x\x07")
    output = shown(Marked.of(report)) + "".join(json_array([Marked.of(report)]))
    assert "recieve" in output
    assert not set(output) & set("\x1b\x07\x9b")


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(["", "=", "+", " @", "\t", "-A"]), st.text())
def test_no_cell_starts_a_formula_or_a_new_row(start, rest):
    ((cell, number),) = csv.reader(csv_line([start + rest, -1.5]).splitlines())
    assert not re.match(r"\s*([=+@]|-[^\d.])", cell)
    assert number == "-1.5"


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 17), st.integers(0, 17)), max_size=5))
def test_overlapping_marks_keep_the_text_and_each_covers_its_own_words(spans):
    text = "One two.\n\nThree 4"
    findings = [
        Finding(rule="r", kind="style", severity="note", start=a, end=b, quote="", message="")
        for a, b in map(sorted, spans)
    ]
    parts = [part for row in highlights.paragraphs(text, [[f] for f in findings]) for part in row]
    assert "".join("".join(part.text for part in parts).split()) == "Onetwo.Three4"
    for number, finding in enumerate(findings, 1):
        covered = "".join(part.text for part in parts if number in part.numbers)
        assert "".join(covered.split()) == "".join(text[finding.start : finding.end].split())
        assert sum(n == number for part in parts for n, _ in part.ending) == 1


def test_the_terminal_opens_with_what_works_and_what_to_do(vasa):
    opening = " ".join(shown(Marked.of(vasa)).split("\n\n")[0].split())
    said = ["What works", vasa.strengths[0].message, "Next", f"1. {vasa.next_steps[0].message}"]
    places = [opening.index(words) for words in (*said, "Not found Nobody dared")]
    assert places == sorted(places)


@pytest.mark.parametrize("withheld", [None, "Run `feedback-engine train`."])
def test_a_students_page_opens_with_advice_and_has_no_jargon(vasa, withheld):
    grade = replace(
        vasa.grade,
        score=4,
        low=3,
        high=5,
        label="4",
        generic=False,
        withheld=withheld,
        contributions={"Spelling": -0.56},
        note="Run `feedback-engine train`.",
    )
    page = student_page(Marked.of(replace(vasa, grade=grade))).partition("<main>")[2]
    words = re.sub(r"<.*?>", "", page, flags=re.DOTALL)
    assert re.findall("<h2>(.*?)</h2>", page)[:3] == ["What works", "What to do next", "Your essay"]
    assert all(point.text in words for point in vasa.points)
    assert not re.search(r"asserted|\d\.\d\d|feedback-engine", words)


def test_the_class_page_names_the_ideas_to_teach_again(vasa):
    page = page_files([Marked.of(vasa)] * 2)["index.html"].decode()
    again = page.partition('id="teach-again"')[2].partition("</section>")[0]
    assert [point.text for point in vasa.points if point.text in again] == [vasa.points[2].text]
    assert page.count('<td class="covered"') == 4


def test_a_students_page_has_their_feedback_and_no_classmate(report):
    names = ["<b>Student</b> One", "Student Two", "Student Two"]
    results = (Marked(Submission("x", report.text, None, Student(n, "1")), report) for n in names)
    files = {name: content.decode() for name, content in page_files(results).items()}
    first, *others = (page for name, page in files.items() if name.startswith("students/"))
    assert len(others) == 2
    assert all(part in first for part in ("&lt;b&gt;Student", "What to do next", "<rect", "<mark"))
    assert not any(part in first for part in ("Student Two", "index.html", "<script", "://"))
    assert "Student Two" in files["index.html"]


@pytest.mark.parametrize(
    ("generic", "mark", "score", "suggested"),
    [(True, None, "", "4"), (True, "5", "5", ""), (False, None, "4", "")],
)
def test_a_generic_grade_reaches_no_student_and_no_score(report, generic, mark, score, suggested):
    grade = replace(report.grade, score=4, low=3, high=5, label="4", withheld=None, generic=generic)
    files = page_files([Marked(Submission("a", report.text), replace(report, grade=grade), mark)])
    (row,) = csv.DictReader(files["gradebook.csv"].decode().splitlines())
    page = files["students/a.html"].decode()
    assert (row["score"], row["suggested"]) == (score, suggested)
    assert re.findall(r'class="mark"><b>(.)', page) == list(score)
    assert ("would likely give" in page) == (not generic)


def test_a_pages_name_never_passes_to_another_student():
    one, other = (
        Marked(Submission("a b", problem="One.")),
        Marked(Submission("a-b", problem="Two.")),
    )
    together, alone = page_files([one, other]), page_files([other])
    assert len(together) == 4
    assert all(together.get(name, page) == page for name, page in alone.items() if "/" in name)


def test_json_is_an_array_even_of_nothing():
    assert json.loads("".join(json_array([]))) == []
