"""The pages of the review app, and its exports."""

import io
from collections import Counter
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from feedback_engine.assignment import Classroom, Kinship, group_repeats
from feedback_engine.assignment.desk import Desk
from feedback_engine.rendering import gradebook, gradebook_row, pages
from feedback_engine_cli.web.state import TheDesk, TheEssay, link_to, page

router = APIRouter()


@router.get("/")
def home(request: Request, desk: TheDesk) -> HTMLResponse:
    waiting, classroom = desk.waiting, Classroom(request.app.state.given)
    for marked in desk.results():
        classroom.add(marked)
    links = [link_to(entry.submission) for entry in classroom.entries]
    return page("home.html", desk=desk, waiting=waiting, classroom=classroom, links=links)


@router.get("/essays/{key}")
def review(desk: TheDesk, essay: TheEssay) -> HTMLResponse:
    waiting, links = desk.waiting, [link_to(submission) for submission in desk.pile]
    marked = desk.unreviewed(essay)
    report = marked.report if marked else None
    findings = report.findings if report else ()
    rulings = desk.decisions.rulings(essay, report) if report else []
    ruling_on = dict(zip(findings, rulings, strict=True))
    essays_with = Counter(
        kinship
        for other in map(desk.unreviewed, desk.pile)
        if other and other.report
        for kinship in set(map(Kinship.of, other.report.findings))
    )
    return page(
        "review.html",
        desk=desk,
        waiting=waiting,
        links=links,
        position=links.index(link_to(essay)),
        marked=desk.decisions.apply(marked.submission if marked else essay, report),
        cards=[
            (finding, ruling_on[finding], essays_with[Kinship.of(finding)])
            for group in group_repeats(findings)
            for finding in group
        ],
    )


@router.get("/essays/{key}/student")
def student_page(desk: TheDesk, essay: TheEssay) -> HTMLResponse:
    if not (marked := desk.unreviewed(essay)):
        raise HTTPException(409, "That essay is still being checked.")
    return HTMLResponse(pages.student_page(desk.decisions.apply(marked.submission, marked.report)))


@router.get("/review/progress")
async def progress(desk: TheDesk) -> dict[str, int]:
    return {"waiting": desk.waiting}


@router.get("/export/gradebook.csv")
def export_gradebook(desk: TheDesk) -> Response:
    _require_finished(desk)
    text = gradebook(map(gradebook_row, desk.results()), for_excel=True)
    return Response(text, media_type="text/csv", headers={"Content-Disposition": "attachment"})


@router.get("/export/feedback.zip")
def export_pages(request: Request, desk: TheDesk) -> Response:
    _require_finished(desk)
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, text in pages.page_files(desk.results(), request.app.state.given).items():
            archive.writestr(name, text)
    headers = {"Content-Disposition": "attachment"}
    return Response(content.getvalue(), media_type="application/zip", headers=headers)


def _require_finished(desk: Desk) -> None:
    if desk.waiting:
        raise HTTPException(409, "Some essays are still being checked. Export when they are done.")
