"""The human side of an evaluation: scores, traits, raters and groups, read from one table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from feedback_engine.errors import InputError
from feedback_engine.grading.evaluation.comparison import Evaluation, evaluate_grades
from feedback_engine.grading.grader import Grade, Grader
from feedback_engine.grading.marks import read_mark
from feedback_engine.grading.metrics import Agreement, measure_agreement
from feedback_engine.grading.scale import Scale
from feedback_engine.reading import Row, Table

_USUAL_RATERS = ("rater1", "rater2")
_USUAL_GROUP = "group"


@dataclass(frozen=True)
class MarkSheet:
    """`table` keeps the rows with usable marks, and `problems` names the others.

    `marks` has an entry a row. Only the score must be there: a second rater may skip essays.
    """

    table: Table
    problems: list[str]
    marks: list[dict[str, float]]
    scales: dict[str, Scale]
    score: str
    raters: tuple[str, ...]
    group: str | None

    @classmethod
    def read(
        cls,
        table: Table,
        grader: Grader,
        score: str | None = None,
        raters: Sequence[str] = (),
        group: str | None = None,
    ) -> "MarkSheet":
        """Columns named rater1, rater2 and group, or for the grader's traits, are found unasked."""
        score = score or _score_column(table, grader.scorer.name)
        raters = raters or [name for name in _USUAL_RATERS if name in table.columns]
        scales = {t.name: t.scale for t in grader.traits if t.name.lower() in table.columns}
        scales |= dict.fromkeys((score, *raters), grader.scorer.scale)
        rows, marks, problems = [], [], []
        for row in table.rows:
            try:
                marks.append(_row_marks(table, row, scales, score, raters))
                rows.append(row)
            except InputError as error:
                problems.append(str(error))
        if len(problems) > len(rows):
            raise InputError(f"{problems[0]} Of {len(table.rows)} rows, {len(problems)} are so.")
        group = group or (_USUAL_GROUP if _USUAL_GROUP in table.columns else None)
        pair = (score, *raters)[-2:]
        return cls(replace(table, rows=tuple(rows)), problems, marks, scales, score, pair, group)

    def evaluate(self, grades: Mapping[int, Grade]) -> Evaluation:
        """`grades` are keyed by the index of their row in `table`."""
        groups = [self.table.rows[at][self.group or ""] or "(none)" for at in grades]
        scores = [self.marks[at][self.score] for at in grades]
        evaluation = evaluate_grades([*grades.values()], scores, groups if self.group else None)
        traits = {
            name: _agreement(
                [(self.marks[at].get(name), one.traits.get(name)) for at, one in grades.items()],
                scale.step,
            )
            for name, scale in self.scales.items()
        }
        return replace(
            evaluation,
            human_agreement=self._between_raters([self.marks[at] for at in grades]),
            traits={name: agreement for name, agreement in traits.items() if agreement},
        )

    def _between_raters(self, marks: Sequence[Mapping[str, float]]) -> Agreement | None:
        if len(self.raters) < 2:
            return None
        first, second = self.raters
        pairs = [(row.get(first), row.get(second)) for row in marks]
        return _agreement(pairs, self.scales[self.score].step)


def _score_column(table: Table, learnt: str) -> str:
    for name in (learnt, "score"):
        if name.lower() in table.columns:
            return name
    raise InputError(
        f'{table.name}: the header has no column "{learnt}". Name yours with --score-column.'
    )


def _row_marks(
    table: Table, row: Row, scales: Mapping[str, Scale], score: str, raters: Sequence[str]
) -> dict[str, float]:
    """A rater's numbers need not lie on the grade's scale, which may be that of a sum."""
    return {
        name: read_mark(table, row, name, scale if scale.letters or name not in raters else None)
        for name, scale in scales.items()
        if row[name] or name == score
    }


def _agreement(pairs: Sequence[tuple[float | None, float | None]], step: float) -> Agreement | None:
    whole = [(one, other) for one, other in pairs if one is not None and other is not None]
    first, second = [one for one, _ in whole], [other for _, other in whole]
    return measure_agreement(first, second, step) if len(whole) > 1 else None
