"""`feedback-engine points`: sources in, a draft of the key points out."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from feedback_engine import InputError
from feedback_engine.reading.escaping import csv_line, printable
from feedback_engine_cli import console
from feedback_engine_cli.settings import read_materials


def points(
    sources: Annotated[list[Path], Argument(metavar="SOURCE...", help="What the class read.")],
    prompt: Annotated[
        Path | None, Option(metavar="FILE", help="The task, to choose what bears on it.")
    ] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="A new .txt or .csv file, not the screen."),
    ] = None,
) -> None:
    """Draft the key points from the sources, for you to edit and give to --points."""
    if output and str(output) != "-":
        _require_new(output)
    materials = read_materials(sources, prompt, None)

    from feedback_engine.content import drafting
    from feedback_engine.knowledge.sources import Sources, read_sources

    indexed = Sources(read_sources([*materials.sources]))
    for warning in indexed.warnings:
        console.say(warning)
    drafted = drafting.draft_points(indexed, materials.prompt)
    if output and output.suffix.lower() == ".csv":
        rows = [(point.sentence, "expected", "1", "") for point in drafted[: drafting.SUGGESTED]]
        lines = ["\ufeff", *map(csv_line, [("point", "kind", "weight", "note"), *rows])]
    else:
        lines = [f"{printable(line)}\n" for line in drafting.points_file(drafted).splitlines()]
    console.write_output(lines, output)
    if output and str(output) != "-":
        console.say(f"Wrote {output}. Edit it, and give it to `check` or `serve` as --points.")


def _require_new(path: Path) -> None:
    if path.suffix.lower() not in (".txt", ".md", ".csv", ""):
        raise InputError(f"{path}: the name of a points file must end in .txt or .csv.")
    if path.is_file():
        raise InputError(f"{path}: this file exists, and is left as it is. Choose another name.")
    console.require_writable(path)
