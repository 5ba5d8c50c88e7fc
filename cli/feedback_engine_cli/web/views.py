"""The pages of the review app, and its exports."""

from contextlib import suppress
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse

from feedback_engine import InputError
from feedback_engine.assignment import Classroom, Marked, group_repeats
from feedback_engine.assignment.anchors import sentence_around
from feedback_engine.assignment.effects import standings
from feedback_engine.assignment.gradebooks import Filled, Gradebook
from feedback_engine.assignment.mistakes import Mistake
from feedback_engine.assignment.review import Review
from feedback_engine.assignment.state import Draft, State
from feedback_engine.rendering import for_excel, gradebook, gradebook_row, pages, uploads
from feedback_engine_cli.web.dependencies import Tab, TheReview, page

router = APIRouter()

_HISTORY = 30
_MEDIA_TYPES = {"zip": "application/zip", "json": "application/json"}


class _Screen:
    """What every page shows. The stamp is taken first, so that no later change goes unnoticed."""

    def __init__(self, review: Review, tab: str) -> None:
        done = review.checking.done + review.training.done
        self.review, self.state = review, review.state()
        self.waiting = review.checking.waiting
        self.stamp = f"{self.state.version} {done} {bool(self.waiting)} {tab}"
        self._tab = tab

    def draw(self, template: str, status: int = 200, **values: object) -> HTMLResponse:
        last = self.review.assignment.database.history(self._tab)
        undo = last[0].summary if last else ""
        values |= {"undo": undo, "suggestions": self.review.suggestions(self.state)}
        return page(template, status, screen=self, state=self.state, **values)


@router.get("/review/stamp")
def stamp(review: TheReview, tab: Tab) -> str:
    """It changes whenever a page should be drawn again."""
    return _Screen(review, tab).stamp


@router.get("/")
def home(review: TheReview, tab: Tab) -> HTMLResponse:
    screen = _Screen(review, tab)
    state, classroom = screen.state, Classroom(screen.state.materials.texts)
    results = {one.current.key: review.marked(state, one.current) for one in state.students}
    for marked in results.values():
        classroom.add(marked)
    at = {one.number: position for position, one in enumerate(state.students)}
    classroom.same_writer = {frozenset((at[a.number], at[b.number])) for a, b in state.questions}
    links = [f"/essays/{key}" for key in results]
    suggested = {key: one.suggested_mark for key, one in results.items() if one.suggested_mark}
    return screen.draw(
        "home.html", classroom=classroom, links=links, results=results, suggested=suggested
    )


@router.get("/assignment")
def assignment(review: TheReview, tab: Tab) -> HTMLResponse:
    history = review.assignment.database.history(count=_HISTORY)
    return _Screen(review, tab).draw("assignment.html", history=history)


@router.get("/essays/{key}")
def essay(key: str, review: TheReview, tab: Tab) -> HTMLResponse:
    screen = _Screen(review, tab)
    state, draft = screen.state, screen.state.drafts.get(key)
    if not (draft and draft.present):
        return screen.draw("gone.html", 404, draft=draft)
    review.checking.hurry(key)
    portfolio = state.author(draft)
    return screen.draw(
        "review.html",
        draft=draft,
        portfolio=portfolio,
        position=state.students.index(portfolio),
        marked=review.marked(state, draft),
        earlier=[review.marked(state, one) for one in portfolio.drafts],
        cards=_cards(review, state, draft),
        sentence_around=sentence_around,
    )


@router.get("/essays/{key}/student")
def student_page(key: str, review: TheReview, tab: Tab) -> HTMLResponse:
    state = review.state()
    draft = state.drafts.get(key)
    marked = review.marked(state, draft) if draft and draft.present else None
    if not (marked and (marked.report or marked.submission.problem)):
        return essay(key, review, tab)
    return HTMLResponse(pages.student_page(marked))


@router.get("/handback")
def hand_back(review: TheReview, tab: Tab) -> HTMLResponse:
    screen = _Screen(review, tab)
    results, export = review.results(screen.state), _export(screen.state)
    takers = [bool(uploads.upload_names(one.submission, export)) for one in results]
    return screen.draw(
        "handback.html",
        suggested=sum(bool(one.is_provisional and one.suggested_mark) for one in results),
        unmarked=[one.submission.name for one in results if not one.final_mark],
        export=export,
        filled=_filled(screen.state, results),
        can_upload=any(takers),
        left_out=[one.submission.name for one, ok in zip(results, takers, strict=True) if not ok],
    )


@router.get("/export/gradebook.csv")
def export_gradebook(review: TheReview) -> Response:
    _, results = _finished(review)
    return _download(for_excel(gradebook(map(gradebook_row, results))).encode(), "gradebook.csv")


@router.get("/export/feedback.zip")
def export_pages(review: TheReview) -> Response:
    state, results = _finished(review)
    return _download(
        uploads.zipped(pages.page_files(results, state.materials.texts)), "feedback.zip"
    )


@router.get("/export/filled.csv")
def export_filled(review: TheReview) -> Response:
    state, results = _finished(review)
    if not (filled := _filled(state, results)):
        raise InputError("Add your platform's gradebook, and choose its column.")
    return _download(filled.content, f"filled-{state.export.name}")


@router.get("/export/upload.zip")
def export_upload(review: TheReview) -> Response:
    state, results = _finished(review)
    return _download(uploads.feedback_zip(results, _export(state))[0], "upload.zip")


@router.get("/export/grader.json")
def export_grader(review: TheReview) -> Response:
    state, _ = _finished(review)
    suggestions = review.suggestions(state)
    if not (suggestions and suggestions.grader):
        raise InputError(suggestions.problem if suggestions else "State your scale first.")
    return _download(suggestions.grader.to_bytes(), "grader.json")


def _cards(review: Review, state: State, draft: Draft) -> list[tuple[object, ...]]:
    """Each of the engine's findings, how it stands, and how many students share it."""
    if not (report := review.report(draft)):
        return []
    standing = dict(zip(report.findings, standings(report, state.decisions(draft)), strict=True))
    others = {(one.student, mistake) for one, _, mistake in review.findings(state)}
    cards: list[tuple[object, ...]] = []
    for finding in (finding for group in group_repeats(report.findings) for finding in group):
        mistake = Mistake.of(finding, report.facts)
        students = {student for student, other in others if mistake.covers(other)}
        cards.append((finding, standing[finding], len(students)))
    return cards


def _export(state: State) -> Gradebook | None:
    return Gradebook(state.export.name, state.export.content) if state.export.content else None


def _filled(state: State, results: list[Marked]) -> Filled | None:
    """None until there is a gradebook and its column is known."""
    if export := _export(state):
        column = state.export.column if state.export.column in export.columns else ""
        with suppress(InputError):
            return export.fill(((one.submission, one.final_mark) for one in results), column)
    return None


def _finished(review: Review) -> tuple[State, list[Marked]]:
    state = review.state()
    if review.checking.waiting:
        raise HTTPException(409, "Some essays are still being checked. Export when they are done.")
    if review.checking.problem:
        raise HTTPException(409, f"The essays could not be checked: {review.checking.problem}")
    review.suggestions(state)
    review.training.finish()
    return state, review.results(state)


def _download(content: bytes, name: str) -> Response:
    kind = _MEDIA_TYPES.get(name.rpartition(".")[2], "text/csv")
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name, safe='')}"}
    return Response(content, media_type=kind, headers=headers)
