"""What the routes share: the desk, the address of each essay, and the page templates."""

import hashlib
from pathlib import Path
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.responses import HTMLResponse

from feedback_engine.assignment.desk import Desk
from feedback_engine.reading import Submission
from feedback_engine.rendering.pages import render


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


TheDesk = Annotated[Desk, Depends(_desk)]


def link_to(submission: Submission) -> str:
    """By a digest of its id, so that no student's name is left in the browser's history."""
    return f"/essays/{hashlib.sha256(submission.id.encode()).hexdigest()[:12]}"


def _essay(key: str, desk: TheDesk) -> Submission:
    for submission in desk.pile:
        if link_to(submission) == f"/essays/{key}":
            return submission
    raise HTTPException(404, "That essay is not in the pile.")


TheEssay = Annotated[Submission, Depends(_essay)]


def page(template: str, **values: object) -> HTMLResponse:
    return HTMLResponse(render(template, Path(__file__).with_name("templates"), **values))
