"""The changes that the review pages ask for. Each answers with what to tell the teacher."""

from itertools import count
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, HTTPException, Query, Request
from pydantic import BaseModel, Field

from feedback_engine import InputError
from feedback_engine.reading import (
    Pile,
    Submission,
    limits,
    naming,
    parse_document,
    require_english_text,
)
from feedback_engine_cli.web.state import TheDesk, TheEssay, link_to

router = APIRouter()

Reply = dict[str, str]
Name = Annotated[str, Query(min_length=1, max_length=1000)]

_DONE = {"accept": "Accepted", "dismiss": "Dismissed", "reword": "Reworded"}


async def _body(request: Request) -> bytes:
    return await request.body()


Upload = Annotated[bytes, Depends(_body)]


class Pasted(BaseModel):
    name: str = Field("", max_length=200)
    text: str = Field(min_length=1)


class Ruling(BaseModel):
    action: Literal["accept", "dismiss", "reword", "true"]
    rule: str
    start: int
    end: int
    whole_class: bool = False
    wording: str = ""


@router.post("/review/files")
def add_file(name: Name, content: Upload, desk: TheDesk) -> Reply:
    added = desk.add(Pile([(name, content)]))
    if all(submission.problem for submission in added):  # the class page lists them too
        raise InputError(added[0].complaint)
    return {"message": "Added to the pile."}


@router.post("/review/pasted")
def add_pasted(pasted: Pasted, desk: TheDesk) -> Reply:
    require_english_text(pasted.text)
    taken, wish = {submission.id for submission in desk.pile}, pasted.name.strip() or "Essay"
    names = (wish if n == 1 else f"{wish} {n}" for n in count(1))
    name = next(name for name in names if name not in taken)
    submission = Submission(name, parse_document("pasted", pasted.text.encode()).text)
    desk.add([submission])
    return {"message": "Added to the pile.", "go": link_to(submission)}


@router.post("/review/source")
def set_source(name: Name, content: Upload, desk: TheDesk) -> Reply:
    with naming(name):
        limits.require_size(len(content), limits.MAX_DOCUMENT_BYTES)
        desk.set_source(parse_document(name, content).text)
    return {"message": "The essays will be checked against this source."}


@router.post("/review/no-source")
def remove_source(desk: TheDesk) -> Reply:
    desk.set_source(None)
    return {"message": "The source is removed."}


@router.post("/review/undo")
def undo(desk: TheDesk) -> Reply:
    undone = desk.undo()
    if undone.finding is None:
        return {"message": "Took back your last mark."}
    return {"message": f"Took back your decision on: {undone.finding.message}"}


@router.post("/essays/{key}/decision")
def decide(ruling: Ruling, desk: TheDesk, essay: TheEssay) -> Reply:
    marked = desk.unreviewed(essay)
    report = marked.report if marked else None
    place = ruling.rule, ruling.start, ruling.end
    findings = report.findings if report else ()
    finding = next((one for one in findings if (one.rule, one.start, one.end) == place), None)
    if report is None or finding is None:
        raise HTTPException(409, "That finding is no longer there. Reload the page.")
    if ruling.action == "true":
        claims = "; ".join(map(" ".join, desk.hold_true(report, finding)))
        return {"message": f"Added to {desk.sheet}: {claims}"}
    desk.decide(
        essay, finding, ruling.action, whole_class=ruling.whole_class, wording=ruling.wording
    )
    return {
        "message": _DONE[ruling.action] + (" for the whole class." if ruling.whole_class else ".")
    }


@router.post("/essays/{key}/mark")
def set_mark(
    mark: Annotated[str, Body(embed=True, max_length=40)], desk: TheDesk, essay: TheEssay
) -> Reply:
    desk.set_mark(essay, mark)
    return {"message": "Your mark is saved." if mark.strip() else "The suggested grade stands."}


@router.post("/essays/{key}/remove")
def remove(desk: TheDesk, essay: TheEssay) -> Reply:
    desk.remove(essay)
    return {"message": "Removed from the pile.", "go": "/"}
