"""The examples in the README and the docs, run in order as a reader would run them.

A `sh` or `python` block must succeed, and a `text` block must be in what the last one printed.
A block that opens with a comment such as `# rules.yaml` is a file that the reader has saved.
"""

import csv
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx2
import pytest
from starlette.testclient import TestClient

from feedback_engine.assignment.review import Review
from feedback_engine_cli.web import create_app

ROOT = Path(__file__).parents[2]
README, DOCS = ROOT / "README.md", ROOT / "docs"
MARKED = [*csv.DictReader((ROOT / "tests/essays/marked.csv").read_text("utf-8").splitlines())]


@pytest.fixture
def follow(workplace, command, monkeypatch, capfd):
    """Runs a page's examples, and gives the names that its Python has defined."""
    names = {"texts": [r["text"] for r in MARKED], "scores": [int(r["score"]) for r in MARKED]}

    def shell(program, *arguments):
        match program, arguments[0]:
            case "feedback-engine", "serve":
                review_and_crash(arguments)
            case "feedback-engine", _:
                run = command(*arguments)
                assert run.status == 0, run.out + run.err
                return run.out.replace("\r\n", "\n")
            case "python", script:
                monkeypatch.setattr(sys, "argv", list(arguments))
                runpy.run_path(script)
            case "curl", _:
                return post(*arguments)
            case _:
                pytest.fail(f"No way to run {program}.")
        return capfd.readouterr().out

    def follow(blocks):
        for _, block in blocks:
            if saved := re.match(r"# (\S+\.\w+)\n", block):
                Path(saved[1]).write_text(block, "utf-8")
        printed = None
        for kind, block in blocks:
            if kind == "sh":
                printed = [shell(*shlex.split(line)) for line in block.splitlines()][-1]
            elif kind == "python":
                exec(block, names)
                printed = capfd.readouterr().out
            elif kind == "text":
                assert block in printed
        assert printed is not None
        return names

    return follow


def blocks_of(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def review_and_crash(arguments):
    """Set one mark, as the guide's reader would, and then lose the server."""
    program = [sys.executable, "-m", "feedback_engine_cli", *arguments, "--port", "0"]
    with subprocess.Popen(program, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127.0.0.1:\d+", server.stderr.readline())[0]
            with httpx2.Client(base_url=address, trust_env=False, timeout=60) as client:
                while not (link := re.search(r"/essays/\w+", client.get("/").text)):
                    time.sleep(0.1)
                client.post(f"{link[0]}/mark", json={"mark": "5,5"}).raise_for_status()
        finally:
            server.kill()


def post(url, *options):
    """What curl would send, handed to the app itself, since the port may be someone else's."""
    given = dict(zip(options[::2], options[1::2], strict=True))
    with closing(Review(Path("review"))) as review:
        client = TestClient(create_app(review), client=("127.0.0.1", 1))
        reply = client.post(url, headers=[given["-H"].split(": ")], content=given["-d"])
    return reply.raise_for_status().text


@pytest.mark.parametrize(
    "page",
    [
        "answers.md",
        "authors.md",
        "commands.md",
        "content.md",
        "embedding.md",
        "reading.md",
        "writing.md",
    ],
)
def test_a_pages_examples_run_and_print_what_it_shows(follow, page):
    follow(blocks_of(DOCS / page))


def test_the_readme_shows_what_its_first_command_prints(follow):
    shown, (_, install), _, *proof = blocks_of(README)[:5]
    follow([("sh", install.rpartition("&& .venv/bin/")[2]), shown, *proof])


def test_the_readmes_commands_mark_a_class(follow, workplace):
    shutil.make_archive("class", "zip", "examples/class")
    commands = re.findall(r"`(feedback-engine (?:check|serve) .*?)`", README.read_text("utf-8"))
    follow([("sh", command) for command in commands])
    assert (workplace / "feedback-review/assignment.sqlite").exists()
    assert len(list((workplace / "marked/students").iterdir())) == 3


def test_the_readmes_python_finds_the_mistake(follow):
    names = follow([block for block in blocks_of(README) if block[0] == "python"])
    assert "mammal" in names["finding"].message


def test_the_slides_page_reviews_a_deck(follow):
    (finding,) = follow(blocks_of(DOCS / "slides.md"))["report"].findings
    assert finding.slide == 6
    assert finding.message.startswith("A whale is a mammal")


def test_the_teachers_guide_marks_a_class(follow, workplace):
    follow(blocks_of(DOCS / "teachers.md"))
    rows = list(csv.DictReader((workplace / "feedback/gradebook.csv").read_text().splitlines()))
    assert (rows[0]["score"], rows[0]["marked_by"]) == ("5.5", "teacher")
    assert len(rows) == len(list((workplace / "feedback/students").iterdir())) == 3
    assert (workplace / "marks.csv").read_text().startswith("id,")
