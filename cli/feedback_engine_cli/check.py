"""`feedback-engine check`: essays in, feedback out."""

import shutil
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Annotated, get_args

from typer import Argument, Exit, Option

from feedback_engine import InputError, rendering
from feedback_engine.assignment import Decisions, Marked
from feedback_engine.batch import Crew, Journal
from feedback_engine.finding import Severity
from feedback_engine.reading import Pile
from feedback_engine.rendering.folder import (
    CLASS_PAGE,
    GRADEBOOK,
    STUDENTS,
    is_earlier_output,
    require_replaceable,
)
from feedback_engine_cli import console, options
from feedback_engine_cli.settings import Settings

_SEVERITIES: tuple[Severity, ...] = get_args(Severity)


def check(
    inputs: Annotated[
        list[str],
        Argument(
            metavar="INPUT...", help="Documents, tables, folders, zips, or - for standard input."
        ),
    ],
    source: options.Source = None,
    prompt: options.Prompt = None,
    ontology: options.Ontologies = None,
    grader: options.Grader = None,
    format_: options.Format = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
    fail_on: Annotated[
        Severity | None, Option(help="Exit with status 1 on a finding this severe, or more so.")
    ] = None,
    decisions: Annotated[
        Path | None, Option(metavar="FILE", help="Apply the decisions that you made in `serve`.")
    ] = None,
    rules: options.Rules = None,
    disable: options.Disabled = None,
    parser: options.Parser = "spacy",
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Send the essays to this Dask cluster.")
    ] = None,
) -> None:
    """Say what is wrong in each essay and why, and grade it."""
    settings = Settings.read(source, prompt, ontology, grader, rules, disable, parser)
    decided = Decisions.load(decisions) if decisions else Decisions.none()
    output = None if str(output) == "-" else output
    format_ = format_ or console.format_of(output)
    given = [path for path in (source, prompt, decisions, *settings.files) if path]
    if output:
        _require_harmless(output, format_, [*map(Path, inputs), *given])
    pile = Pile(inputs, skip=filter(None, (output, *given)))

    journal = Journal.of_run(inputs, settings.fingerprint) if len(pile) > 1 else None
    tally = _Tally(fail_on)
    with closing(_checked(pile, settings, min(jobs, len(pile)), scheduler, journal)) as checked:
        revised = (decided.apply(marked.submission, marked.report) for marked in checked)
        results = tally.watching(console.progress(revised, len(pile), "Checking"))
        try:
            if format_ == "html":
                _write_html(results, output, len(pile), settings)
            else:
                console.write_output(_rendered(results, format_, output), output)
        except KeyboardInterrupt:
            if journal:
                console.say("Stopped. The same command will go on from here.")
            raise
    if journal:
        journal.discard()
        resumed = f" {journal.reused} came from an earlier run." if journal.reused else ""
        console.say(f"Checked {len(pile) - tally.unusable} of {len(pile)} essays.{resumed}")
    raise Exit(console.UNUSABLE if tally.unusable else console.FOUND if tally.found else 0)


def _require_harmless(output: Path, format_: console.Format, inputs: list[Path]) -> None:
    """Refuse, before the work, an output that would replace or hide something of the user's."""
    among_essays = any(output.resolve().is_relative_to(given.resolve()) for given in inputs)
    console.require_apart(output, inputs)
    if not _is_folder(output, format_):
        require_replaceable([output] if among_essays else [])
        return
    console.require_writable(output, folder=True)
    for written in (output / CLASS_PAGE, output / GRADEBOOK):
        console.require_apart(written, inputs)
        require_replaceable([written])
    pages = (output / STUDENTS).resolve()
    if any(given.resolve().is_relative_to(pages) for given in inputs) or (
        among_essays and any(output.glob("[!.]*")) and not is_earlier_output(output / CLASS_PAGE)
    ):
        raise InputError(f"{output}: this folder holds inputs. Write to another place.")


def _is_folder(output: Path, format_: console.Format) -> bool:
    return format_ == "html" and output.suffix.lower() not in (".html", ".htm")


class _Tally:
    def __init__(self, fail_on: Severity | None) -> None:
        self._failing = _SEVERITIES[: _SEVERITIES.index(fail_on) + 1] if fail_on else ()
        self.unusable = self.found = 0

    def watching(self, results: Iterable[Marked]) -> Iterator[Marked]:
        for marked in results:
            if marked.report is None:
                self.unusable += 1
                console.say(marked.submission.complaint)
            else:
                self.found += any(f.severity in self._failing for f in marked.report.findings)
            yield marked


def _checked(
    pile: Pile, settings: Settings, jobs: int, scheduler: str | None, journal: Journal | None
) -> Generator[Marked, None, None]:
    """No model is loaded before an essay needs it, so that bad input is refused at once."""
    submissions = iter(pile)
    for first in submissions:
        if not first.problem:
            break
        yield Marked(first)
    else:
        return
    with Crew(jobs, scheduler) as crew, settings.engine() as engine:
        for submission, result in crew.map(engine.check, chain([first], submissions), journal):
            yield Marked.of(result, submission)


def _rendered(
    results: Iterable[Marked], format_: console.Format, output: Path | None
) -> Iterator[str]:
    if format_ == "json":
        yield from rendering.json_array(results)
    elif format_ == "jsonl":
        yield from rendering.json_lines(results)
    elif format_ == "csv":
        yield rendering.gradebook(map(rendering.gradebook_row, results), for_excel=bool(output))
    elif output:
        yield from rendering.terminal_text(results)
    else:
        usable = (marked for marked in results if marked.report)  # the rest are on standard error
        width = min(shutil.get_terminal_size((88, 24)).columns, 100)
        yield from rendering.terminal_text(usable, width=width, colour=console.wants_colour())


def _write_html(
    results: Iterable[Marked], output: Path | None, count: int, settings: Settings
) -> None:
    from feedback_engine.rendering import pages

    if output and _is_folder(output, "html"):
        pages.write_pages(results, output, settings.given)
        console.say(f"Open {output / CLASS_PAGE} in a browser.")
    elif count == 1:
        console.write_output(map(pages.student_page, results), output)
    else:
        raise InputError(f"{count} essays make a folder of pages. Name one: --output feedback")
