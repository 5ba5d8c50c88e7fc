"""`feedback-engine check`: essays in, feedback out."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

from msgspec.structs import replace
from typer import Argument, Exit, Option

from feedback_engine import InputError, machine
from feedback_engine.assignment import Marked
from feedback_engine.assignment.assignment import REPORTS, SHEET, Assignment, review_folder
from feedback_engine.assignment.batches import Work, mark_all, reviewed
from feedback_engine.assignment.database import FILE_NAME
from feedback_engine.assignment.state import Materials, journal_settings
from feedback_engine.batch import Jobs, Journal
from feedback_engine.finding import Severity
from feedback_engine.reading import Pile, Submission
from feedback_engine_cli import console, options
from feedback_engine_cli.delivery import Delivery
from feedback_engine_cli.settings import Settings, read_materials

if TYPE_CHECKING:
    from feedback_engine import Engine

_SEVERITIES: tuple[Severity, ...] = get_args(Severity)


def check(
    inputs: Annotated[
        list[str] | None,
        Argument(
            metavar="INPUT...", help="Documents, tables, folders, zips, or - for standard input."
        ),
    ] = None,
    source: options.Sources = None,
    prompt: options.Prompt = None,
    points: options.Points = None,
    previous: Annotated[
        Path | None, Option(metavar="FILE", help="An earlier draft of the one essay.")
    ] = None,
    ontology: options.Ontologies = None,
    grader: options.Grader = None,
    format_: options.Format = None,
    output: options.Output = None,
    jobs: options.Jobs = None,
    fail_on: Annotated[
        Severity | None, Option(help="Exit with status 1 on a finding this severe, or more so.")
    ] = None,
    decisions: Annotated[
        Path | None, Option(metavar="FOLDER", help="Apply the decisions that you made in `serve`.")
    ] = None,
    gradebook: Annotated[
        Path | None,
        Option(metavar="FILE", help="Your platform's export. --output gets it back, filled in."),
    ] = None,
    column: Annotated[
        str | None, Option(metavar="NAME", help="The export's assignment, if it has several.")
    ] = None,
    rules: options.Rules = None,
    disable: options.Disabled = None,
    parser: options.Parser = "spacy",
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Send the essays to this Dask cluster.")
    ] = None,
) -> None:
    """Say what is wrong in each essay and why, and grade it."""
    if not (inputs := inputs or []) and not decisions:
        raise InputError("Name the essays to check: a document, a table, a folder or a zip.")
    settings = Settings(ontology or (), grader, rules or (), disable or (), parser)
    materials = read_materials(source or (), prompt, points)
    named = (*(source or ()), prompt, points, previous, decisions, gradebook, *settings.files)
    given = [path for path in named if path]
    delivery = Delivery(output, format_, gradebook, column, [*map(Path, inputs), *given])
    folder = review_folder(decisions) if decisions else None
    pile = Pile(inputs, skip=filter(None, (output, *given, folder)))

    works: Iterable[Work] = map(Work.of, pile)
    count = len(pile)
    sheets = [folder / SHEET] if folder and (folder / SHEET).exists() else []
    if decisions:
        with closing(Assignment.copy_of(decisions)) as review:
            materials = _completed(materials, review.state().materials)
            works, notes = reviewed(review, pile if inputs else None)
        count = len(works)
        for note in notes:
            console.say(note)
    if previous:
        works = [_after(previous, works, count)]
    delivery.require_room_for(count)

    shape = journal_settings(settings.fingerprint, materials, sheets)
    kept = folder / REPORTS if folder and (folder / FILE_NAME).exists() else None
    journal = Journal(kept, shape) if kept else Journal.of_run(inputs, shape) if count > 1 else None
    start = partial(settings.engine, materials, sheets)
    tally = _Tally(fail_on)
    jobs = min(jobs, count) if jobs else machine.jobs_for(count)
    check_all = partial(_checked, start, jobs, scheduler, journal)
    checked = mark_all(works, check_all, settings.own_grader() if decisions else None)
    with closing(checked):
        try:
            results = tally.watching(console.progress(checked, count, "Checking"))
            delivery.send(results, materials.texts)
        except KeyboardInterrupt:
            if journal:
                console.say("Stopped. The same command will go on from here.")
            raise
    if journal and not kept:
        journal.discard()
    if journal and count > 1:
        resumed = f" {journal.reused} came from an earlier run." * bool(journal.reused and not kept)
        console.say(f"Checked {count - tally.unusable} of {count} essays.{resumed}")
    raise Exit(console.UNUSABLE if tally.unusable else console.FOUND if tally.found else 0)


def _completed(given: Materials, stored: Materials) -> Materials:
    return Materials(
        given.prompt or stored.prompt,
        given.sources or stored.sources,
        given.points or stored.points,
    )


def _after(previous: Path, works: Iterable[Work], count: int) -> Work:
    earlier = Pile([previous])
    if count != 1 or len(earlier) != 1:
        raise InputError("--previous compares one essay with one earlier draft. Name one of each.")
    ((work,), (draft,)) = works, earlier
    if draft.problem:
        raise InputError(draft.complaint)
    return work._replace(earlier=Work(replace(draft, source=work.submission.source)))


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
                for file in marked.submission.files:
                    if file.left_out:
                        console.say(f"{file.name}: not checked, since {file.left_out}")
            yield marked


def _checked(
    start: Callable[[], "Engine"],
    jobs: int,
    scheduler: str | None,
    journal: Journal | None,
    pile: Iterable[Submission],
) -> Generator[Marked, None, None]:
    """No model is loaded before an essay needs it, so that bad input is refused at once."""
    submissions = iter(pile)
    for first in submissions:
        if first.problem:
            yield Marked(first)
        elif journal and (report := journal.get(first)):
            yield Marked(first, replace(report, id=first.id))
        else:
            break
    else:
        return
    with Jobs(jobs, scheduler) as started, start() as engine:
        for submission, result in started.map(engine.check, chain([first], submissions), journal):
            yield Marked.of(result, submission)
