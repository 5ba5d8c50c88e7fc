"""One piece of work as the teacher left it. Every output is a view of this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.assignment.mistakes import group_repeats
from feedback_engine.finding import Finding
from feedback_engine.reading import Submission

if TYPE_CHECKING:
    from feedback_engine.report import Failure, Report


class Comment(Struct, frozen=True):
    """The teacher's words on `text[start:end]`."""

    start: int
    end: int
    quote: str
    message: str
    key: str = ""


class Marked(Struct, frozen=True):
    """A submission's report, if it has one, with the teacher's mark and comments.

    The mark `is_accepted` if it began as a suggestion. The report's grade `is_provisional` if its
    grader is still learning, so that it counts only once accepted, as a generic grade does.
    """

    submission: Submission
    report: Report | None = None
    mark: str | None = None
    comment: str = ""
    comments: tuple[Comment, ...] = ()
    is_accepted: bool = False
    is_provisional: bool = False

    @staticmethod
    def of(result: Marked | Report | Failure, submission: Submission | None = None) -> Marked:
        from feedback_engine.report import Failure

        if isinstance(result, Marked):
            return result
        if isinstance(result, Failure):
            return Marked(replace(submission or Submission(result.id), problem=result.error))
        return Marked(submission or Submission(result.id, result.text), result)

    @property
    def final_mark(self) -> str | None:
        """The mark that counts: the teacher's, or that of a grader trained on their marks."""
        return self.mark or (self.report.grade.label if self.report and self.shows_grade else None)

    @property
    def suggested_mark(self) -> str | None:
        """The grade's mark, while it waits for the teacher to accept it."""
        return self.report.grade.label if self.report and not self.final_mark else None

    @property
    def shows_grade(self) -> bool:
        """Whether the student may see the engine's grade and its reasons."""
        report = self.report
        return bool(report and not (self.mark or self.is_provisional or report.grade.generic))

    @property
    def notes(self) -> list[tuple[Finding | Comment, ...]]:
        """What is marked in the text: the teacher's comments, then findings with their repeats."""
        findings = self.report.findings if self.report else ()
        return [*((comment,) for comment in self.comments), *group_repeats(findings)]
