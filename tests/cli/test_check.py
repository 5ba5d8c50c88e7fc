import csv
import io
import json
import signal
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from feedback_engine.assignment.assignment import Assignment
from feedback_engine.assignment.decisions import Mark
from feedback_engine.reading import Pile, limits

pytestmark = pytest.mark.usefixtures("workplace")

ESSAY = "examples/class/giants-of-the-sea.txt"
PROGRAM = [sys.executable, "-m", "feedback_engine_cli"]


def test_a_finding_reaches_fail_on(command):
    run = command("check", ESSAY, "--fail-on", "error")
    assert (run.status, run.err) == (1, "")
    assert f"\n{ESSAY}:5:" in run.out


def test_a_table_comes_back_in_order_with_failures_in_place(command, monkeypatch):
    rows = [{"id": 1, "text": "  🐬 A dolphin is a fish.\r\n"}, {"id": "b", "text": ""}]
    lines = "\n".join(map(json.dumps, [*rows, {"id": "c", "text": "It swims."}]))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    run = command("check", "-", "--format", "jsonl", "--fail-on", "error")
    first, second, third = map(json.loads, run.out.splitlines())
    assert run.status == 2
    assert (first["id"], first["text"], third["id"]) == ("1", rows[0]["text"], "c")
    assert second == {"id": "b", "error": "the text is empty."}
    assert "fish" in next(f["quote"] for f in first["findings"] if f["kind"] == "fact")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (bytes(range(256)), "binary"),
        (b"Le dauphin est un poisson qui vit dans la mer.", "not in English"),
        pytest.param(b"The whale. " * 20_000, "200,000", id="long"),
    ],
)
def test_bad_input_gets_one_line_and_status_two(command, workplace, content, cause):
    if content is not None:
        (workplace / "a.txt").write_bytes(content)
    run = command("check", "a.txt")
    (line,) = run.err.splitlines()
    assert (run.status, run.out) == (2, "")
    assert line.startswith("a.txt: ")
    assert cause in line


@pytest.mark.parametrize(
    "option",
    [
        "--source",
        "--prompt",
        "--ontology",
        "--grader",
        "--rules",
        "--decisions",
        "--points",
        "--previous",
        "--gradebook",
    ],
)
def test_a_missing_file_in_an_option_gets_one_line(command, option):
    run = command("check", ESSAY, option, "absent.ttl", "--format", "json")
    (line,) = run.err.splitlines()
    assert (run.status, run.out) == (2, "")
    assert "absent.ttl" in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([ESSAY, "--output", ESSAY], "also an input"),
        (
            [ESSAY, "--source", "examples/whales-source.txt", "-o", "examples/whales-source.txt"],
            "also an input",
        ),
        (["examples/class", "--output", ESSAY], "did not write it"),
        (["examples", "--format", "html", "--output", "examples/class"], "holds inputs"),
        ([ESSAY, "--output", "examples"], "is a folder"),
        ([ESSAY, "--output", f"{ESSAY}/out.json"], "cannot be written"),
        (["examples/class", "--format", "html"], "--output"),
    ],
)
def test_an_output_that_cannot_work_is_refused_before_the_work(command, arguments, cause):
    run = command("check", *arguments)
    assert run.status == 2
    assert cause in run.err


@pytest.mark.parametrize(
    ("output", "cause"),
    [("/dev/full", "No space left"), ("a" * 300, "name too long")],
    ids=["full", "long"],
)
def test_what_the_system_refuses_gets_a_line_and_status_two(command, output, cause):
    if output.startswith("/dev") and not Path(output).exists():
        pytest.skip("This system has no device that is always full.")
    run = command("check", ESSAY, "--output", output)
    (line,) = run.err.splitlines()
    assert run.status == 2
    assert cause in line


def test_a_source_in_another_language_is_refused_by_its_name(command):
    Path("fr.txt").write_text("Le dauphin est un poisson qui vit dans la mer.")
    run = command("check", ESSAY, "--source", "fr.txt")
    assert (run.status, run.err[:35]) == (2, "fr.txt: the text is not in English,")


def test_a_closed_standard_input_is_named(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    run = command("check", "-")
    assert (run.status, run.err) == (2, "-: standard input is closed. Name a file.\n")


def test_a_huge_file_of_decisions_is_refused_unread(command):
    with Path("huge.json").open("wb") as stream:
        stream.truncate(limits.MAX_ARCHIVE_BYTES + 1)
    run = command("check", ESSAY, "--decisions", "huge.json")
    assert (run.status, "the limit" in run.err) == (2, True)


def test_a_report_has_every_field_that_other_programs_rely_on(command):
    Path("class.csv").write_text(
        "id,text,source\n"
        "7,Mara owns a boat. She is not a doctor. A dolphin is a fish.,Mara is a doctor.\n"
    )
    (report,) = json.loads(command("check", "class.csv", "--format", "json").out)
    span, degree = {"start", "end"}, {"truth", "indeterminacy", "falsity"}
    assert (report["schema_version"], report["id"]) == (1, "7")
    by_kind = {finding["kind"]: finding for finding in report["findings"]}
    for finding in by_kind["source"], by_kind["fact"]:
        assert {"rule", "severity", "message", "suggestions"} <= finding.keys()
        assert finding["quote"] == report["text"][finding["start"] : finding["end"]]
        assert degree <= finding["degree"].keys()
        assert all({"statement", "origin"} <= reason.keys() for reason in finding["because"])
    assert any(r.get("in") == "source" and span <= r.keys() for r in by_kind["source"]["because"])
    fact = report["facts"][0]
    assert {"subject", "relation", "object", "negated", "degree", "verdict", *span} <= fact.keys()
    assert [report["text"][m["start"] : m["end"]] for m in report["coreferences"][0]][:2] == [
        "Mara",
        "She",
    ]
    assert degree <= report["degree"].keys()
    assert report["coherence"]["score"] is None
    assert all(isinstance(value, int | float) for value in report["features"].values())
    assert {"low", "high", "contributions", "traits"} <= report["grade"].keys()
    assert (report["grade"]["score"], "short" in report["grade"]["withheld"]) == (None, True)


def test_a_zip_becomes_pages_and_a_gradebook(command, workplace):
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.write(ESSAY, "Élève Un_11_assignsubmission_file/essay.txt")
        archive.writestr("Student Two_12_assignsubmission_file/essay.docx", "cut")
        archive.writestr("../../escape.txt", "A dolphin is a fish.")
    run = command("check", "class.zip", "--format", "html", "--output", "out")
    written = {path.name for path in (workplace / "out").rglob("*.*")}
    rows = csv.DictReader((workplace / "out/gradebook.csv").read_text("utf-8-sig").splitlines())
    by_student = {row["student"]: row for row in rows}
    assert run.status == 2
    assert written == {
        *("index.html", "gradebook.csv"),
        *("élève-un-11.html", "student-two-12.html", "escape-txt.html"),
    }
    assert by_student["Élève Un"]["meaning"].isdigit()
    assert "damaged" in by_student["Student Two"]["error"]


@pytest.mark.parametrize("name", ["gradebook.csv", "index.html", "students/a.html"])
def test_pages_replace_no_input(command, name):
    essay = Path("out", name)
    essay.parent.mkdir(parents=True)
    essay.write_text("id,text\n1,It swims.")
    run = command("check", essay, "--format", "html", "--output", "out")
    assert (run.status, essay.read_text()) == (2, "id,text\n1,It swims.")


def test_the_file_behind_standard_input_is_not_replaced():
    with Path(ESSAY).open("rb") as essay:
        run = subprocess.run(
            [*PROGRAM, "check", "-", "-o", ESSAY], stdin=essay, capture_output=True
        )
    assert (run.returncode, b"also an input" in run.stderr) == (2, True)


@pytest.mark.parametrize("name", ["out.txt", "out.csv", "out.json", "out.jsonl", "out.html"])
def test_an_earlier_output_among_the_essays_is_replaced(command, name):
    Path("pile").mkdir()
    Path("pile/a.txt").write_text("It swims in the sea.")
    assert [command("check", "pile", "-o", f"pile/{name}").status for _ in range(2)] == [0, 0]


def test_a_rerun_clears_away_former_students_pages_and_nothing_else(command):
    Path("class.csv").write_text("id,text\none,It swims.\ntwo,It dives.")
    command("check", "class.csv", "--format", "html", "--output", "out")
    Path("out/students/mine.html").write_text("<p>My notes.</p>")
    Path("class.csv").write_text("id,text\ntwo,It dives.")
    command("check", "class.csv", "--format", "html", "--output", "out")
    assert {path.name for path in Path("out/students").iterdir()} == {"two.html", "mine.html"}


def test_an_earlier_draft_gives_what_was_fixed_and_gained(command):
    Path("first.txt").write_text("A dolphin is a fish. We recieve it.")
    Path("second.txt").write_text("Whales breathe air. We recieve it.")
    Path("points.txt").write_text("Whales breathe air.")
    run = command(
        "check", "second.txt", "--previous", "first.txt", "--points", "points.txt", "-f", "json"
    )
    revision = json.loads(run.out)[0]["revision"]
    assert [one["quote"] for one in revision["fixed"]] == ["A dolphin is a fish"]
    assert [one["quote"] for one in revision["remaining"]] == ["recieve"]
    assert [one["text"] for one in revision["gained"]] == ["Whales breathe air."]
    assert command("check", "examples/class", "--previous", "first.txt").status == 2


def test_a_reviews_marks_and_pages_go_back_to_the_platform(command):
    with zipfile.ZipFile("class.zip", "w") as archive:
        for name in ("one_101_9001_a.txt", "two_102_9002_a.txt", "three_103_9003_a.txt"):
            archive.writestr(name, "It swims in the sea.")
    with closing(Assignment(Path("review"))) as review:
        one, three, _ = review.add(Pile(["class.zip"]))
        review.record("tab", "Marked", Mark("4"), one.key)
        review.set_presence("tab", three.key, False)
    export = "Student,ID,Section,Quiz (5),Essay (6)\r\nOne,101,7B,9,{}\r\n"
    Path("export.csv").write_bytes(export.format("").encode())
    Path("class.zip").rename("renamed.zip")
    filling = ("check", "renamed.zip", "--gradebook", "export.csv", "--output", "marks.csv")
    assert "--column" in command(*filling).err
    run = command(*filling, "--decisions", "review/decisions.json", "--column", "Essay")
    assert Path("marks.csv").read_bytes().decode() == export.format("4")
    assert all(words in run.err for words in ("gradebook: two (102)", "in the review: three"))
    assert command("check", "--decisions", "review", "--output", "upload.zip").status == 0
    assert len(zipfile.ZipFile("upload.zip").namelist()) == 2


def test_a_rerun_after_ctrl_c_redoes_only_what_is_missing(command, workplace):
    rows = [f"{n},I saw {n + 2} whales near the boat." for n in range(30)]
    (workplace / "class.csv").write_text("\n".join(["id,text", *rows]))
    arguments = ["check", "class.csv", "--format", "jsonl"]
    with subprocess.Popen(
        [*PROGRAM, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # ignored under "&"
    ) as stopped:
        first = stopped.stdout.readline()
        stopped.send_signal(signal.SIGINT)
        _, messages = stopped.communicate()
    rerun = command(*arguments)
    assert stopped.returncode == 130
    assert "Traceback" not in messages
    assert "came from an earlier run" in rerun.err
    assert rerun.out.startswith(first)
    assert len(rerun.out.splitlines()) == len(rows)


def test_help_loads_no_model_library():
    arguments = [sys.executable, "-X", "importtime", *PROGRAM[1:], "--help"]
    run = subprocess.run(arguments, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "check" in run.stdout
    assert not loaded & {"spacy", "onnxruntime", "numpy", "sklearn", "fastapi"}


def test_setup_says_where_the_models_are(command):
    run = command("setup")
    assert run.status == 0
    assert "ready" in run.err
