"""Train a grader of essays, and say how far it can be trusted."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from feedback_engine.errors import InputError
from feedback_engine.grading.evidence import Evidence
from feedback_engine.grading.features.table import FEATURES
from feedback_engine.grading.grader import Grader
from feedback_engine.grading.regressors import ModelName
from feedback_engine.grading.scale import Scale
from feedback_engine.grading.training.copies import without_copies
from feedback_engine.grading.training.general import (
    FEWEST_EXAMPLES,
    Recipe,
    score_table,
    train_grader,
)

ENOUGH_ESSAYS = 100
ACCEPTABLE_QWK = 0.7
"""The least agreement that Williamson, Xi and Breyer (2012) accept of an automated scorer."""

_FEWEST_WORDS = (5, 50)
_ENOUGH_FOR_A_SCALE = 50


def train_essay_grader(
    evidence: Sequence[Evidence],
    scores: Mapping[str, ArrayLike],
    model: ModelName = "lasso",
    *,
    scales: Mapping[str, Scale] | None = None,
    groups: Sequence[str] | None = None,
) -> Grader:
    """Copies count once. The grader will withhold a text under half as long as the shortest."""
    table = score_table(evidence, scores)
    rows = without_copies(evidence, table)
    if len(rows) < FEWEST_EXAMPLES:
        raise InputError(
            f"Of these {len(table)} texts only {len(rows)} differ, too few to train on. "
            f"Give at least {FEWEST_EXAMPLES} that are not copies of each other."
        )
    evidence = [evidence[row] for row in rows]
    grader = train_grader(
        evidence,
        dict(zip(scores, table[[*rows]].T, strict=True)),
        Recipe(FEATURES, model, from_prior=True),
        scales=scales,
        groups=groups and [groups[row] for row in rows],
        originals=[*rows.values()],
    )
    shortest = np.percentile([one.features["words"] for one in evidence], 1)
    is_guessed = grader.scorer.name not in (scales or {})
    grader = replace(grader, reach=_reach(grader.scorer.scale, len(rows)) if is_guessed else None)
    return replace(
        grader,
        fewest_words=int(np.clip(shortest / 2, *_FEWEST_WORDS)),
        note=" ".join(_cautions(grader, len({*rows.values()}), len(table))) or None,
    )


def _reach(seen: Scale, count: int) -> Scale | None:
    """How far the teacher's scale may go beyond so few marks: never below 0, or past 10 or 100."""
    if seen.letters or count >= _ENOUGH_FOR_A_SCALE:
        return None
    beyond = seen.step * np.ceil((seen.high - seen.low) / seen.step * FEWEST_EXAMPLES / count)
    top = min(top for top in (10, 100, np.inf) if top >= seen.high)
    low, high = max(seen.low - beyond, min(0, seen.low)), min(seen.high + beyond, top)
    return Scale(float(low), float(high), seen.step)


def _cautions(grader: Grader, essays: int, rows: int) -> Iterator[str]:
    agreement = grader.agreement[grader.scorer.name]
    if essays < ENOUGH_ESSAYS:
        copies = " (copies and near copies count once)" * (essays < rows)
        yield (
            f"This grader learnt from only {essays} essays{copies}, so check its marks. It "
            f"improves with every mark, and its agreement is well measured from {ENOUGH_ESSAYS}."
        )
    if grader.reach:
        yield f"No scale was stated, so it gives only the marks it saw: {grader.scorer.scale}."
    if agreement.qwk < ACCEPTABLE_QWK:
        yield (
            f"This grader agrees only loosely with the teacher (QWK {agreement.qwk:.2f}, where "
            f"{ACCEPTABLE_QWK:.2f} is the usual minimum): take its grades as a rough guide."
        )
