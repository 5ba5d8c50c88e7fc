"""A pile checked in one run, with earlier drafts and the decisions of a review."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from feedback_engine.assignment.assignment import Assignment
from feedback_engine.assignment.decisions import Decision
from feedback_engine.assignment.effects import decided
from feedback_engine.assignment.marked import Marked
from feedback_engine.assignment.revision import with_revision
from feedback_engine.assignment.state import Draft, State
from feedback_engine.assignment.version_1 import awaiting
from feedback_engine.reading.submissions import File, Submission

if TYPE_CHECKING:
    from feedback_engine.grading import Grader


class Work(NamedTuple):
    """A draft with the decisions on it, and the draft to compare it with."""

    submission: Submission
    decisions: Sequence[Decision] = ()
    earlier: "Work | None" = None

    @staticmethod
    def of(submission: Submission) -> "Work":
        """Its last draft that can be read. A later one that cannot is named as left out."""
        readable = [draft for draft in submission.drafts if not draft.problem]
        if submission.problem and readable:
            files = (*readable[-1].files, File(submission.id, left_out=submission.problem))
            submission = replace(readable[-1], files=files, label=submission.label)
        return Work(submission, earlier=Work(readable[-2]) if len(readable) > 1 else None)


def reviewed(review: Assignment, pile: Iterable[Submission] | None) -> tuple[list[Work], list[str]]:
    """The pile as a review knows it, or with none the review's own essays. It changes the review.

    Also gives a line for each kind of decision that found no essay.
    """
    before = review.state()
    if pile is None:
        return [_work(before, one.current) for one in before.students], []
    submissions = list(pile)
    added = review.add(submissions)
    state = review.state()
    drafts = [state.drafts[one.key] for one in added]
    drafts = [
        state.author(one).current if one.present and one.submission.problem else one
        for one in drafts
    ]
    works = [
        _work(state, draft, submission.id)
        for draft, submission in zip(drafts, submissions, strict=True)
        if draft.present
    ]
    met = {draft.student for draft in drafts}
    marked = {one.number for one in before.students if before.has_marking(one.current)}
    used = {one for draft in drafts for one in awaiting(draft.submission, before)}
    names = {
        "Left out, since they were removed in the review": [
            state.author(draft).name for draft in drafts if not draft.present
        ],
        "Rewritten since they were marked, so they start afresh": [
            state.author(draft).name
            for draft in drafts
            if draft.key not in before.drafts and draft.student in marked
        ],
        "Marked in the review, but no input has that text": [
            *(state.everyone[number].name for number in sorted(marked - met)),
            *dict.fromkeys(one.who for one in before.unplaced if one not in used),
        ],
    }
    return works, [f"{what}: {'; '.join(who)}." for what, who in names.items() if who]


def mark_all(
    works: Iterable[Work],
    check: Callable[[Iterable[Submission]], Generator[Marked, None, None]],
    grader: "Grader | None" = None,
) -> Generator[Marked, None, None]:
    """`check` gives a result for each submission in order, and may read ahead."""
    pending: deque[tuple[Work, bool]] = deque()

    def submissions() -> Iterator[Submission]:
        for work in works:
            for one in (work.earlier, work):
                if one:
                    pending.append((one, one is work))
                    yield one.submission

    earlier = None
    with closing(check(submissions())) as results:
        for bare in results:
            work, is_wanted = pending.popleft()
            marked = decided(bare.submission, bare.report, work.decisions, grader)
            if is_wanted:
                yield with_revision(marked, earlier)
            earlier = None if is_wanted else marked.report


def _work(state: State, draft: Draft, id: str = "") -> Work:
    portfolio = state.author(draft)
    submission, previous = portfolio.submission(draft), portfolio.previous(draft)
    earlier = Work(previous.submission, state.decisions(previous)) if previous else None
    return Work(replace(submission, id=id or submission.id), state.decisions(draft), earlier)
