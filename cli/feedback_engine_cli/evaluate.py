"""`feedback-engine evaluate`: how closely a grader agrees with a teacher."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from typer import Exit, Option

from feedback_engine import InputError
from feedback_engine.reading import read_table
from feedback_engine_cli import console, marked, options

if TYPE_CHECKING:
    from feedback_engine.grading import Evaluation


def evaluate(
    table: marked.MarkedTable,
    grader: options.Grader = None,
    score_column: Annotated[
        str | None,
        Option(metavar="NAME", help='By default the column the grader learnt, or else "score".'),
    ] = None,
    rater_column: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="A second rater's scores, to compare with the first's. Give it twice to compare "
            "two raters with each other.",
        ),
    ] = None,
    group_column: Annotated[
        str | None, Option(metavar="NAME", help="Compare scores within each group of students.")
    ] = None,
    plot: Annotated[
        Path | None, Option(metavar="FILE", help="Draw the confusion matrix: PNG, SVG or PDF.")
    ] = None,
    format_: Annotated[Literal["text", "json"], Option("--format", "-f")] = "text",
    source: options.Sources = None,
    points: options.Points = None,
    prompt: options.Prompt = None,
    ontology: options.Ontologies = None,
    jobs: options.Jobs = None,
    no_cache: marked.NoCache = False,
) -> None:
    """Compare a grader's marks with yours, on essays that it was not trained on."""
    raters = rater_column or []
    if len(raters) > 2:
        raise InputError("Give --rater-column once or twice.")
    essays = read_table(table, ["text", *filter(None, (score_column, group_column, *raters))])

    from feedback_engine import grading
    from feedback_engine.evidence_cache import EvidenceCache

    if plot:
        grading.plot_format(plot)
        console.require_writable(plot)
    loaded = grading.Grader.load(grader) if grader else grading.Grader.default()
    sheet = grading.MarkSheet.read(essays, loaded, score_column, raters, group_column)
    for problem in sheet.problems:
        console.say(f"{problem} The row is left out.")
    features = EvidenceCache(ontology or (), source, prompt, jobs, not no_cache, points)
    usable = marked.examine_rows(sheet.table, features)
    evaluation = sheet.evaluate({at: loaded.grade(evidence) for at, evidence in usable.items()})
    if plot:
        grading.plot_confusion(evaluation, plot)
    if format_ == "json":
        console.write_output([msgspec.json.encode(evaluation).decode(), "\n"], None)
    else:
        console.show([*_lines(evaluation), *(["", loaded.note] if loaded.note else [])])
    raise Exit(console.UNUSABLE if len(usable) < len(essays.rows) else 0)


def _lines(evaluation: Evaluation) -> Iterator[str]:
    withheld = f"; {evaluation.withheld} withheld, and counted as the lowest mark"
    yield f"{evaluation.agreement.count:,} essays{withheld if evaluation.withheld else ''}."
    yield ""
    agreements = {"grader and teacher": evaluation.agreement}
    if evaluation.human_agreement:
        agreements["two human raters"] = evaluation.human_agreement
    traits = {f"trait: {name}": agreement for name, agreement in evaluation.traits.items()}
    yield from marked.agreement_lines(agreements | traits)
    if evaluation.coverage is not None:
        yield ""
        yield f"The teacher's mark lies in the grade's interval for {evaluation.coverage:.1%}."
    labels, counts = evaluation.confusion.labels, evaluation.confusion.counts
    rows = [[name, *(str(n or ".") for n in row)] for name, row in zip(labels, counts, strict=True)]
    yield ""
    yield "The teacher's mark (down) against the grader's (across):"
    yield from marked.aligned([["", *labels], *rows])
    if evaluation.subgroups:
        yield ""
        yield "Mean marks by group; the difference is in standard deviations:"
        header = ["", "essays", "withheld", "teacher", "grader", "difference", "QWK", ""]
        rows = [
            [name, str(group.count), str(group.withheld)]
            + [f"{mean:.2f}" for mean in (group.human_mean, group.grader_mean)]
            + [f"{group.difference:+.2f}", f"{group.qwk:.3f}", "look into this" * group.notable]
            for name, group in evaluation.subgroups.items()
        ]
        yield from marked.aligned([header, *rows])
