"""A teacher's review: an assignment with its reports, and the changes that rest on a report."""

import secrets
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import TypeVar

from feedback_engine.assignment import knowledge_sheet
from feedback_engine.assignment.anchors import Anchor
from feedback_engine.assignment.assignment import REPORTS, SHEET, Assignment
from feedback_engine.assignment.checking import Checking, MakeEngine, Setup
from feedback_engine.assignment.database import Change
from feedback_engine.assignment.decisions import Action, CommentEdit, Mark, Ruling
from feedback_engine.assignment.effects import decided, standings
from feedback_engine.assignment.marked import Marked
from feedback_engine.assignment.mistakes import Mistake
from feedback_engine.assignment.revision import with_revision
from feedback_engine.assignment.scale import parse_mark, stated_scale
from feedback_engine.assignment.state import Draft, Materials, State
from feedback_engine.assignment.suggestions import Suggestions, Training, examples_among
from feedback_engine.content import PointCoverage
from feedback_engine.engine import Engine
from feedback_engine.errors import InputError
from feedback_engine.finding import Finding
from feedback_engine.grading import Grader
from feedback_engine.report import Report

Result = TypeVar("Result")

MAX_WORDING = 2_000
MAX_COMMENT = 10_000

_DONE = {"accept": "Accepted", "dismiss": "Dismissed", "reword": "Reworded"}


def _default_engine(materials: Materials, sheets: Sequence[Path]) -> Engine:
    return Engine(sheets, materials.sources, materials.prompt or None, points=materials.points)


class Review:
    """Each change is on disk before its method returns, and gives a line that says what it did.

    `settings` is all that `make_engine` adds of its own. `sheet` takes what the teacher holds true.
    `grader` is the engine's, if it has the teacher's own. No other is then learnt from the marks.
    `tab` names the browser tab that makes a change, and whose undo it is.
    """

    def __init__(
        self,
        folder: Path,
        make_engine: MakeEngine = _default_engine,
        settings: Sequence[object] = (),
        sheet: Path | None = None,
        given: Materials | None = None,
        grader: Grader | None = None,
    ) -> None:
        self.given, self.grader = given or Materials(), grader
        self.sheet = sheet or folder / SHEET
        self._sheets = list(dict.fromkeys((folder / SHEET, self.sheet)))
        self.assignment = Assignment(folder, self.given)
        try:
            setup = Setup.of(self.given, self._sheets)
            self.checking = Checking(make_engine, setup, settings, folder / REPORTS)
        except BaseException:
            self.assignment.close()
            raise
        self.training = Training()
        self._following, self._suggesting = threading.Lock(), threading.Lock()
        self._suggested: tuple[object, Suggestions] | None = None
        self._followed: tuple[State, Setup] | None = None
        self._marked: dict[str, tuple[object, Marked]] = {}
        self.state()

    def state(self) -> State:
        """As it is on disk now, whoever changed it. What is new in it will be checked."""
        with self._following:
            state = self.assignment.state()
            setup = Setup.of(state.materials, self._sheets)
            if self._followed != (state, setup):
                current = [one.current for one in state.students]
                drafts = (*current, *(draft for one in state.students for draft in one.drafts))
                self.checking.follow(setup, {draft.key: draft.submission for draft in drafts})
                self._followed = state, setup
            return state

    def ask(self, question: Callable[[Engine], Result]) -> Result:
        """Put a question to an engine with the command's own options and the knowledge sheet."""
        return self.checking.ask(question, Setup.of(self.given, self._sheets))

    def report(self, draft: Draft) -> Report | None:
        """As the engine left it."""
        outcome = self.checking.outcome(draft.key, draft.submission)
        return outcome if isinstance(outcome, Report) else None

    def marked(self, state: State, draft: Draft) -> Marked:
        """As the teacher left it. While it waits, it has neither a report nor a problem."""
        marked, suggestions = self._decided(state, draft), self.suggestions(state)
        return suggestions.applied(marked) if suggestions else marked

    def suggestions(self, state: State) -> Suggestions | None:
        """None without a scale. Each student's last marked draft is an example to learn from."""
        if self.grader or not (scale := stated_scale(state.scale)):
            return None
        with self._suggesting:
            moment = state, self.checking.done, self.training.done
            if not self._suggested or self._suggested[0] != moment:
                current, examples = {}, []
                for one in state.students:
                    drafts = {draft.key: self._decided(state, draft) for draft in one.drafts}
                    current[one.current.key] = drafts[one.current.key]
                    examples += examples_among(drafts, scale)[-1:]
                learnt = self.training.grader(examples, scale)
                earlier = self._suggested and self._suggested[1]
                self._suggested = moment, Suggestions(current, examples, scale, learnt, earlier)
            return self._suggested[1]

    def results(self, state: State) -> list[Marked]:
        """Each student's current draft."""
        return [self.marked(state, one.current) for one in state.students]

    def findings(self, state: State) -> list[tuple[Draft, Finding, Mistake]]:
        """All of the engine's, in every draft."""
        return [
            (draft, finding, Mistake.of(finding, report.facts))
            for portfolio in state.students
            for draft in portfolio.drafts
            if (report := self.report(draft))
            for finding in report.findings
        ]

    def decide(
        self,
        tab: str,
        key: str,
        finding: Finding,
        action: Action,
        *,
        whole_class: bool = False,
        wording: str = "",
    ) -> str:
        """Accept, dismiss or reword a finding."""
        wording = " ".join(wording.split()) if action == "reword" else ""
        if action == "reword" and not 0 < len(wording) <= MAX_WORDING:
            raise InputError(f"Write the new wording, in at most {MAX_WORDING:,} characters.")
        with self.assignment.change(tab) as change:
            draft = change.state.draft(key)
            self._rule(change, draft, finding, action, wording, whole_class)
            whom = "the class" if whole_class else change.state.author(draft).name
            change.summary = f"{_DONE[action]} “{_shortened(finding.quote)}” for {whom}"
        return change.summary

    def hold_true(self, tab: str, key: str, finding: Finding) -> str:
        """Add the finding's claims to the knowledge sheet. The class is checked again behind."""
        text = self.state().draft(key).submission.text
        rows = self.checking.interrupt(partial(knowledge_sheet.rows_for, finding, text))
        with self.assignment.change(tab) as change:  # which also keeps other servers off the sheet
            draft = change.state.draft(key)
            written = knowledge_sheet.add_rows(self.sheet, rows)
            self._rule(change, draft, finding, "true", written, whole_class=True)
            change.summary = f"Added to {self.sheet.name}: {'; '.join(map(' '.join, rows))}"
        return change.summary

    def set_marks(self, tab: str, marks: dict[str, str], *, accepted: bool = False) -> str:
        """By draft. An empty mark takes the teacher's away. An `accepted` one replaces none."""
        with self.assignment.change(tab) as change:
            state, given = change.state, 0
            scale = stated_scale(state.scale)
            for key, typed in marks.items():
                report = self.report(draft := state.draft(key))
                if accepted and decided(draft.submission, None, state.decisions(draft)).mark:
                    continue
                mark = parse_mark(typed, scale, report.grade.scale.letters if report else ())
                change.record(Mark(mark, accepted), draft)
                name, given = state.author(draft).name, given + 1
                change.summary = f"Gave {name} the mark {mark}" if mark else f"Unmarked {name}"
            if given > 1:
                change.summary = f"Marked {given} essays"
        return change.summary or "Nothing was left to mark"

    def comment(self, tab: str, text: str, places: Iterable[tuple[str, int, int]]) -> str:
        """Put one comment on some words of each of these drafts, unless it is there already."""
        if not (text := _comment(text)):
            raise InputError("Write the comment first.")
        with self.assignment.change(tab) as change:
            names = {}
            for key, start, end in places:
                draft = change.state.draft(key)
                if not 0 <= start < end <= len(draft.submission.text):
                    raise InputError("Select some words of the essay first.")
                said = decided(draft.submission, None, change.state.decisions(draft)).comments
                if (start, end, text) not in [(one.start, one.end, one.message) for one in said]:
                    place = Anchor.of(draft.submission.text, start, end)
                    change.record(CommentEdit(text, secrets.token_hex(4), place), draft)
                    names[draft.student] = change.state.author(draft).name
            whom = "".join(names.values()) if len(names) == 1 else f"{len(names)} students"
            change.summary = f"Wrote “{_shortened(text)}” to {whom}" * bool(names)
        return change.summary or "Nothing was added"

    def rewrite(self, tab: str, key: str, text: str, comment: str = "") -> str:
        """Change the comment with that key, or else the overall one. No text deletes it."""
        text, state = _comment(text), self.state()
        said = (one for one in state.decisions(state.draft(key)) if isinstance(one, CommentEdit))
        place = next((one.place for one in said if one.key == comment), None)
        if comment and not place:
            raise InputError("That comment is no longer there.")
        what = "a comment" if comment else "the overall comment"
        summary = f"{'Changed' if text else 'Deleted'} {what} for {{}}"
        return self.assignment.record(tab, summary, CommentEdit(text, comment, place), key)

    def find_idea(self, idea: str, apart_from: str) -> list[tuple[Draft, PointCoverage]]:
        """Where the other students seem to say this, the surest first."""
        state = self.state()
        own, found = state.draft(apart_from).student, []
        for draft in (one.current for one in state.students if one.number != own):
            if self.report(draft):  # an essay a turn, so that other requests get theirs
                find = methodcaller("find", idea, draft.submission.document)
                found.append((draft, self.checking.ask(find)))
        sure = [one for one in found if one[1].status == "covered"]
        return sure + [one for one in found if one[1].status == "partial"]

    def undo(self, tab: str, number: int | None = None) -> str:
        """The tab's last change, or the one with that number."""
        with self.assignment.database.undoing(tab, number) as (summary, decisions):
            for one in decisions:
                if isinstance(one, Ruling) and one.action == "true" and one.value and not one.place:
                    knowledge_sheet.remove_rows(self.sheet, one.value)
        return f"Undone: {summary}"

    def close(self) -> None:
        self.training.close()
        self.checking.close()
        self.assignment.close()

    def _decided(self, state: State, draft: Draft) -> Marked:
        portfolio = state.author(draft)
        previous = portfolio.previous(draft)
        earlier = self._decided(state, previous).report if previous else None
        work, decisions = portfolio.submission(draft), state.decisions(draft)
        outcome = self.checking.outcome(draft.key, draft.submission)
        inputs = (work, decisions, outcome, earlier)
        if (known := self._marked.get(draft.key)) and known[0] == inputs:
            return known[1]
        bare = Marked.of(outcome, work) if outcome else Marked(work)
        marked = decided(bare.submission, bare.report, decisions, self.grader)
        marked = with_revision(marked, earlier)
        self._marked[draft.key] = inputs, marked
        return marked

    def _rule(
        self,
        change: Change,
        draft: Draft,
        finding: Finding,
        action: Action,
        value: str,
        whole_class: bool,
    ) -> None:
        state, report = change.state, self.report(draft)
        if not report or finding not in report.findings:
            raise InputError("That finding is no longer there.")
        mistake = Mistake.of(finding, report.facts)

        def record(draft: Draft, finding: Finding, mistake: Mistake, for_all: bool) -> None:
            place = Anchor.of(draft.submission.text, finding.start, finding.end)
            change.record(Ruling(action, mistake, place, value, for_all), draft)

        if whole_class:
            change.record(Ruling(action, mistake, None, value, whole_class=True))
            for other, theirs, its in self.findings(state):
                if mistake.covers(its):
                    record(other, theirs, its, for_all=True)
        # An earlier ruling for this one student would otherwise hide the one just made on it.
        standing = standings(report, state.decisions(draft))[report.findings.index(finding)]
        if not whole_class or (standing.action and not standing.whole_class):
            record(draft, finding, mistake, for_all=False)


def _comment(text: str) -> str:
    if len(text := text.strip()) > MAX_COMMENT:
        raise InputError(f"Write the comment in at most {MAX_COMMENT:,} characters.")
    return text


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 40 else f"{text[:39]}…"
