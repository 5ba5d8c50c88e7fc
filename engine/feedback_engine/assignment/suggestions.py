"""Marks for the rest of the class, from a grader that learns the teacher's as they come."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from feedback_engine.assignment.marked import Marked
from feedback_engine.assignment.scale import value_of
from feedback_engine.errors import InputError
from feedback_engine.grading import Evidence, Grade, Grader
from feedback_engine.grading.active_learning import FIRST_MARKS, doubt, first_to_mark, learn_marks
from feedback_engine.grading.scale import Scale

_TOO_FEW = "Suggestions begin once you have marked five essays."
_LEARNING = "Your marks are being learnt."

_Features = tuple[float, ...]


class Example(NamedTuple):
    """A draft that the teacher marked, with that mark as a number."""

    key: str
    marked: Marked
    evidence: Evidence
    value: float


def examples_among(drafts: Mapping[str, Marked], scale: Scale) -> list[Example]:
    """An accepted suggestion is none: the grader would only learn its own opinion."""
    examples = []
    for key, one in drafts.items():
        if one.mark and not one.is_accepted and one.report and not one.report.evidence.withheld:
            with suppress(InputError):  # it was given on an earlier scale
                examples.append(Example(key, one, one.report.evidence, value_of(one.mark, scale)))
    return examples


class Training:
    """Fits in the background, so that a page answers at once with the last grader."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._data: object = None
        self._fit: Future[None] | None = None
        self._last: tuple[Scale, Grader | str] | None = None
        self.done = 0
        """How many fits have ended, so that a page can tell when to draw itself again."""

    def grader(self, examples: Sequence[Example], scale: Scale) -> Grader | str:
        """The latest on this scale, or why there is none. Other examples start a new fit."""
        if len(examples) < FIRST_MARKS:
            return _TOO_FEW
        data = [one.evidence for one in examples], [one.value for one in examples], scale
        if data != self._data:
            if self._fit:
                self._fit.cancel()
            self._data, self._fit = data, self._thread.submit(self._learn, *data)
        return self._last[1] if self._last and self._last[0] == scale else _LEARNING

    def finish(self) -> None:
        wait([self._fit] if self._fit else [])

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _learn(self, evidence: list[Evidence], marks: list[float], scale: Scale) -> None:
        try:
            self._last = scale, learn_marks(evidence, marks, scale)
        except InputError as error:
            self._last = scale, str(error)
        self.done += 1


class Suggestions:
    """`current` has each student's draft by its key. `learnt` is a grader, or why there is none.

    `earlier` are the suggestions that these replace. With the same grader, its answers are kept.
    """

    def __init__(
        self,
        current: Mapping[str, Marked],
        examples: Sequence[Example],
        scale: Scale,
        learnt: Grader | str,
        earlier: "Suggestions | None" = None,
    ) -> None:
        self.examples, self._scale = examples, scale
        self.grader = learnt if isinstance(learnt, Grader) else None
        self.problem = learnt if isinstance(learnt, str) else ""
        self.wanted = max(0, FIRST_MARKS - len(examples))
        """How many more marks the first suggestions need."""
        self._unmarked = {
            key: one.report.evidence for key, one in current.items() if one.report and not one.mark
        }
        self._grades: dict[_Features, Grade] = {}
        self._doubts: dict[_Features, float] = {}
        if earlier and earlier.grader is learnt:
            self._grades, self._doubts = earlier._grades, earlier._doubts

    @cached_property
    def queue(self) -> list[str]:
        """The drafts to mark next: those that would teach most, and later the least sure first."""
        keys = list(self._unmarked)
        if grader := self.grader:
            return sorted(keys, key=lambda key: -self._doubt(grader, self._unmarked[key]))
        picked = first_to_mark([*self._unmarked.values()], [one.evidence for one in self.examples])
        return [keys[at] for at in picked] if self.wanted else keys

    def after(self, key: str) -> str | None:
        """The draft to mark after this one. One that is passed over does not come straight back."""
        at = self.queue.index(key) + 1 if key in self.queue else 0
        return next(iter(self.queue[at:] + self.queue[: max(0, at - 1)]), None)

    def applied(self, marked: Marked) -> Marked:
        """With the suggestion in place of the generic grade, which is on another scale."""
        if not marked.report:
            return marked
        grade = self._grade(marked.report.evidence)
        return replace(marked, report=replace(marked.report, grade=grade), is_provisional=True)

    def neighbours(self, grade: Grade) -> dict[str, Example]:
        """The marked essays whose marks lie nearest "above" and "below" a suggestion."""
        if (estimate := grade.estimate) is None:
            return {}

        def distance(one: Example) -> tuple[float, float]:
            its_estimate = self._grade(one.evidence).estimate or 0
            return abs(one.value - estimate), abs(its_estimate - estimate)

        sides = {
            "above": [one for one in self.examples if one.value > estimate],
            "below": [one for one in self.examples if one.value <= estimate],
        }
        return {side: min(found, key=distance) for side, found in sides.items() if found}

    def _grade(self, evidence: Evidence) -> Grade:
        if not self.grader:
            return Grade(withheld=evidence.withheld or self.problem, scale=self._scale)
        if (features := tuple(evidence.features.values())) not in self._grades:
            self._grades[features] = self.grader.grade(evidence)
        return self._grades[features]

    def _doubt(self, grader: Grader, evidence: Evidence) -> float:
        if (features := tuple(evidence.features.values())) not in self._doubts:
            self._doubts[features] = doubt(grader, evidence)
        return self._doubts[features]
