"""`feedback-engine ontology`: write, check and share your own knowledge."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from typer import Argument, Exit, Option, Typer

from feedback_engine import Degree, InputError, Reason
from feedback_engine.reading.escaping import csv_line
from feedback_engine.rendering.wording import counted
from feedback_engine_cli import console
from feedback_engine_cli.options import Ontologies, Output, Source

if TYPE_CHECKING:
    from feedback_engine.authoring.asking import ExplainedFact

app = Typer(
    help="Write, check and share your own knowledge.", no_args_is_help=True, rich_markup_mode=None
)

Files = Annotated[list[Path], Argument(metavar="FILE...", help="Sheets or ontologies.")]
TextOrJson = Annotated[Literal["text", "json"], Option("--format", help="For people or programs.")]


@app.command()
def init(
    file: Annotated[Path, Argument(help="A new .csv or .xlsx file.")] = Path("knowledge.csv"),
) -> None:
    """Write a starter sheet, with sentences that test it."""
    _require_new_sheet(file)
    from feedback_engine.authoring.sheet_files import save_sheet, starter_sheet

    save_sheet(starter_sheet(), file)
    console.say(f"Wrote {file}. Put in your own rows, then: feedback-engine ontology test {file}")


@app.command("lint")
def lint_files(files: Files, form: TextOrJson = "text") -> None:
    """Find contradictions, bad degrees, unusable terms and clashes with built-in knowledge."""
    from feedback_engine.authoring.lint import lint

    problems, status = [], 0
    for file in files:
        try:
            problems += lint(file)
        except InputError as error:
            console.say(str(error))
            status = console.UNUSABLE
    errors = sum(problem.severity == "error" for problem in problems)
    lines = [
        line
        for problem in problems
        for line in (
            f"{problem.place}: {problem.severity}: {problem.message} [{problem.rule}]",
            *_reasons(problem.because),
        )
    ]
    total = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}."
    _show(problems, [*lines, total] if problems or not status else [], form)
    raise Exit(status or (console.FOUND if errors else 0))


@app.command()
def test(
    files: Files,
    sentences: Annotated[
        list[Path] | None,
        Option("--sentences", metavar="TABLE", help='Columns "must flag" and "must allow".'),
    ] = None,
    form: TextOrJson = "text",
) -> None:
    """Try your must-flag and must-allow sentences."""
    from feedback_engine.authoring.testing import run_tests

    tests = run_tests(files, sentences or ())
    failed = [tried for tried in tests if not tried.passed]
    lines = [
        line
        for tried in failed
        for line in (
            f"{tried.place}: {'not flagged' if tried.must_flag else 'flagged'}: {tried.sentence}",
            f"    {tried.remark}",
        )
    ]
    _show(tests, [*lines, f"{len(tests) - len(failed)} passed, {len(failed)} failed."], form)
    raise Exit(console.FOUND if failed else 0)


@app.command("ask")
def ask_about(
    sentence: Annotated[str, Argument(help="What a pupil might write.")],
    ontologies: Ontologies = None,
    source: Source = None,
    form: TextOrJson = "text",
) -> None:
    """Show how a sentence is read and judged, or why it is unknown."""
    from feedback_engine import Engine
    from feedback_engine.authoring.asking import ask

    with Engine(ontologies or (), source) as engine:
        answers = ask(engine, sentence)
    lines = [line for answer in answers for line in (*_answer(answer), "")][:-1]
    _show(answers, lines or ["No claim was found. Write a whole sentence, with a verb."], form)


@app.command()
def learn(
    document: Annotated[Path, Argument(help="A chapter or notes: PDF, Word, text...")],
    output: Output = None,
) -> None:
    """Draft a sheet from a text, for you to correct."""
    if output:
        _require_new_sheet(output)
    from feedback_engine.authoring.drafting import draft_sheet
    from feedback_engine.authoring.sheet_files import save_sheet

    grid = draft_sheet(document)
    if output:
        save_sheet(grid, output)
    else:
        console.write_output(map(csv_line, grid), None)
    console.say(f"Drafted {counted(len(grid) - 2, 'row')}. Check each against its note before use.")


@app.command("export")
def export_as_owl(
    what: Annotated[str, Argument(help="A pack's name, a sheet, an ontology or an essay.")],
    output: Output = None,
    ontologies: Ontologies = None,
) -> None:
    """Write OWL 2 DL with degrees: RDF/XML, or Turtle to a .ttl file."""
    console.require_apart(output, (what, *(ontologies or ())))
    from feedback_engine.authoring.export import export

    is_turtle = output is not None and output.suffix.lower() == ".ttl"
    text = export(what, "turtle" if is_turtle else "rdfxml", tuple(ontologies or ()))
    console.write_output([text], output)


def _answer(answer: "ExplainedFact") -> Iterator[str]:
    yield (
        f"fact:     {answer.subject} | {answer.relation} | {answer.object}"
        + "  (denied)" * answer.negated
    )
    yield f"terms:    {', '.join(answer.terms) or 'none linked'}"
    yield f"degree:   {_degree(answer.degree)}"
    yield f"verdict:  {answer.verdict.replace('_', ' ')}" + f" ({answer.severity})" * bool(
        answer.severity
    )
    if answer.basis:
        yield f"basis:    {answer.basis}"
    if answer.message:
        yield f"    {answer.message}"
    yield from _reasons(answer.because)


def _degree(degree: Degree) -> str:
    return ", ".join(f"{part} {value:g}" for part, value in msgspec.structs.asdict(degree).items())


def _reasons(reasons: Iterable[Reason]) -> Iterator[str]:
    return (f"    - {reason.statement}   ({reason.origin})" for reason in reasons)


def _show(values: object, lines: Iterable[str], form: str) -> None:
    if form == "json":
        console.write_output(
            [msgspec.json.format(msgspec.json.encode(values)).decode(), "\n"], None
        )
    else:
        console.show(lines)


def _require_new_sheet(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{path}: a sheet's name must end in .csv or .xlsx.")
    if path.exists():
        raise InputError(f"{path}: this file exists, and is left as it is. Choose another name.")
    console.require_writable(path)
