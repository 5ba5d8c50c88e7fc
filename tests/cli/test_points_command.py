from pathlib import Path

import pytest

from feedback_engine.content import key_points

DRAFT = ("points", "examples/vasa/source.txt", "--prompt", "examples/vasa/prompt.txt")


@pytest.mark.parametrize("name", ["points.txt", "points.csv"])
def test_the_draft_is_a_points_file_and_is_never_written_over(workplace, command, name):
    assert command(*DRAFT, "--output", name).status == 0
    drafted = [point.text for point in key_points(Path(name))]
    assert len(drafted) == 6
    assert all(any(word in point for point in drafted) for word in ("top-heavy", "gunports"))
    Path(name).write_text("point\nMy own.")
    again = command(*DRAFT, "--output", name)
    assert (again.status, Path(name).read_text()) == (2, "point\nMy own.")


def test_the_prompt_chooses_among_several_sources(workplace, command):
    run = command(
        *DRAFT[:2], "examples/whales-source.txt", "--prompt", "examples/whales-prompt.txt"
    )
    first = next(line for line in run.out.splitlines() if line and not line.startswith("#"))
    assert "dolphins" in first


@pytest.mark.parametrize("text", ["", "Why? Who knows what they all did there?", "Hello."])
def test_a_source_with_no_statement_gets_one_line(workplace, command, text):
    Path("source.txt").write_text(text)
    run = command("points", "source.txt")
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
