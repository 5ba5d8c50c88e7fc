"""How `answers` and `slides` deliver a list of results."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from typer import Exit

from feedback_engine_cli import console

View = Callable[[Sequence[Any]], Iterable[str]]


def require_output(output: Path | None, inputs: Iterable[Path | None]) -> None:
    if output and str(output) != "-":
        console.require_writable(output)
        console.require_apart(output, inputs)


def deliver(
    results: Sequence[Any],
    views: Mapping[str, View],
    name: console.Format | None,
    output: Path | None,
) -> None:
    """Write the results, name those that failed, and exit with the status that follows."""
    from feedback_engine.rendering import for_excel, json_array, json_lines
    from feedback_engine.report import Failure

    name = name or console.format_of(output)
    content = "".join({"json": json_array, "jsonl": json_lines, **views}[name](results))
    is_csv_file = name == "csv" and output and str(output) != "-"
    console.write_output([for_excel(content) if is_csv_file else content], output)
    failures = [result for result in results if isinstance(result, Failure)]
    for failure in failures:
        console.say(failure.error)
    raise Exit(console.UNUSABLE if failures else 0)
