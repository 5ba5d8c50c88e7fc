"""What `train` and `evaluate` share: a table of marked essays, and a table of agreement."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from feedback_engine.reading import Submission, Table
from feedback_engine_cli import console

if TYPE_CHECKING:
    from feedback_engine.evidence_cache import EvidenceCache
    from feedback_engine.grading import Agreement, Evidence

MarkedTable = Annotated[
    Path, Argument(metavar="TABLE", help="A CSV, XLSX or JSON Lines table of texts and scores.")
]
NoCache = Annotated[
    bool, Option("--no-cache", help="Neither use nor keep the features of earlier runs.")
]


def examine_rows(table: Table, features: EvidenceCache) -> dict[int, Evidence]:
    """The evidence for each usable row, by its index. The others are named on standard error."""
    from feedback_engine.grading import Evidence

    essays = [
        Submission(row.where("text"), row.cells.get("text", ""), row["source"] or None)
        for row in table.rows
    ]
    usable = {}
    for at, result in enumerate(console.progress(features.gather(essays), len(essays), "Reading")):
        if isinstance(result, Evidence):
            usable[at] = result
        else:
            console.say(f"{essays[at].id}: {result.error} The row is left out.")
    return usable


def agreement_lines(agreements: Mapping[str, Agreement]) -> list[str]:
    rows = [
        [name, f"{a.qwk:.3f}", f"{a.exact:.1%}", f"{a.adjacent:.1%}"]
        + [f"{number:.3f}" for number in (a.pearson, a.rmse)]
        for name, a in agreements.items()
    ]
    return aligned([["", "QWK", "exact", "adjacent", "Pearson r", "RMSE"], *rows])


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, and the figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(["", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for name, *cells in rows
    ]
