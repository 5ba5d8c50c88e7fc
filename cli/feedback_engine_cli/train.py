"""`feedback-engine train`: a teacher's marks in, a grader out."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from feedback_engine.reading import read_table
from feedback_engine_cli import console, marked, options


def train(
    table: marked.MarkedTable,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The grader to write.")],
    score_column: Annotated[
        list[str] | None,
        Option(metavar="NAME", help='By default "score". Repeat it to add traits after the grade.'),
    ] = None,
    scale: Annotated[
        str | None,
        Option(
            "--scale",
            metavar="SCALE",
            help='The grade\'s scale: 1-6, "0-10 by 0.5", or names from the lowest up, such as '
            "poor,fair,good. By default, what the scores show.",
        ),
    ] = None,
    model: Annotated[
        Literal["lasso", "maxent", "forest", "boosting"],
        Option(help="Lasso, maximum entropy, random forest or gradient boosting."),
    ] = "lasso",
    source: options.Sources = None,
    points: options.Points = None,
    prompt: options.Prompt = None,
    ontology: options.Ontologies = None,
    jobs: options.Jobs = None,
    no_cache: marked.NoCache = False,
) -> None:
    """Learn to grade as you do, from essays that you have marked."""
    columns = list({name.lower(): name for name in score_column or ["score"]}.values())
    essays = read_table(table, ["text", *columns])
    console.require_writable(output)
    console.require_apart(output, (table, prompt, points, *(source or ()), *(ontology or ())))

    from feedback_engine import grading
    from feedback_engine.evidence_cache import EvidenceCache

    marks, scales = grading.read_mark_columns(essays, columns, scale)
    usable = marked.examine_rows(
        essays, EvidenceCache(ontology or (), source, prompt, jobs, not no_cache, points)
    )

    from feedback_engine.grading.training import train_essay_grader

    scores = {name: [column[at] for at in usable] for name, column in marks.items()}
    stated = {name: one for name, one in scales.items() if scale or one.letters}
    grader = train_essay_grader([*usable.values()], scores, model, scales=stated)
    grader.save(output)
    console.show(
        [
            f"Trained a {model} grader on {len(usable):,} essays, scale {grader.scorer.scale}.",
            "",
            "Agreement with your marks on essays held out in cross-validation:",
            *marked.agreement_lines(grader.agreement),
            "",
            *([grader.note] if grader.note else []),
            f"Use it with: feedback-engine check ESSAYS --grader {output}",
        ]
    )
    raise Exit(console.UNUSABLE if len(usable) < len(essays.rows) else 0)
