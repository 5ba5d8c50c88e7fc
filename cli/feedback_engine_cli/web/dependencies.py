"""What the routes share: the review, the tab that asks, uploaded files and the page templates."""

from pathlib import Path
from typing import Annotated

from fastapi import Body, Depends, Header, Request
from fastapi.responses import HTMLResponse
from starlette.datastructures import UploadFile

from feedback_engine import InputError
from feedback_engine.assignment.assignment import MAX_ESSAYS
from feedback_engine.assignment.review import Review
from feedback_engine.rendering.pages import render

Reply = dict[str, str]
"""`message` is what to tell the teacher; `go`, if any, the page to show next."""


async def _review(request: Request) -> Review:
    review: Review = request.app.state.review
    return review


async def _tab(x_tab: Annotated[str, Header(min_length=1, max_length=64)] = "unnamed") -> str:
    return x_tab


async def _files(request: Request) -> list[tuple[str, bytes]]:
    async with request.form(max_files=MAX_ESSAYS) as form:
        files = [one for one in form.getlist("files") if isinstance(one, UploadFile)]
        if not files:
            raise InputError("No file was sent.")
        return [((file.filename or "file")[-1000:], await file.read()) for file in files]


TheReview = Annotated[Review, Depends(_review)]
Uploads = Annotated[list[tuple[str, bytes]], Depends(_files)]
Text = Annotated[str, Body(embed=True)]
Tab = Annotated[str, Depends(_tab)]


def reply(summary: str, go: str = "") -> Reply:
    return {"message": summary.removesuffix(".") + ".", "go": go}


def fragment(template: str, **values: object) -> str:
    return render(template, Path(__file__).with_name("templates"), **values)


def page(template: str, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(fragment(template, **values), status)
