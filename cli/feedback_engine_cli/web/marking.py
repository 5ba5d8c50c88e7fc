"""The changes to one essay's feedback: findings, comments, points and the mark."""

from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import BaseModel, Field

from feedback_engine import InputError
from feedback_engine.assignment.anchors import sentence_around
from feedback_engine.assignment.decisions import Action, Correction
from feedback_engine.content import Status
from feedback_engine.reading import require_english_text
from feedback_engine_cli.web.dependencies import Reply, Tab, Text, TheReview, fragment, reply

router = APIRouter()


class GivenRuling(BaseModel):
    action: Action
    rule: str
    start: int
    end: int
    whole_class: bool = False
    wording: str = ""


class GivenComments(BaseModel):
    """Each place is a draft's key, a start and an end, with spaces between them."""

    text: str
    places: list[Annotated[str, Field(pattern=r"^\w+ \d{1,9} \d{1,9}$")]] = []


@router.post("/essays/{key}/decision")
def decide(key: str, ruled: GivenRuling, review: TheReview, tab: Tab) -> Reply:
    report = review.report(review.state().draft(key))
    place = ruled.rule, ruled.start, ruled.end
    findings = report.findings if report else ()
    finding = next((one for one in findings if (one.rule, one.start, one.end) == place), None)
    if finding is None:
        raise InputError("That finding is no longer there.")
    if ruled.action == "true":
        return reply(review.hold_true(tab, key, finding))
    how = ruled.model_dump(include={"action", "whole_class", "wording"})
    return reply(review.decide(tab, key, finding, **how))


@router.post("/essays/{key}/mark")
def set_mark(
    key: str,
    mark: Annotated[str, Body(embed=True, max_length=40)],
    review: TheReview,
    tab: Tab,
) -> Reply:
    review.state()
    return reply(review.set_marks(tab, {key: mark}))


@router.post("/review/suggestions")
def accept_marks(marks: dict[str, str], review: TheReview, tab: Tab) -> Reply:
    """By draft, as the page showed them: the grader may have learnt more since."""
    return reply(review.set_marks(tab, marks, accepted=True))


@router.post("/essays/{key}/point")
def correct_point(
    key: str,
    point: Annotated[str, Body(max_length=1000)],
    status: Annotated[Status, Body()],
    review: TheReview,
    tab: Tab,
) -> Reply:
    summary = f"For {{}}, called “{point[:40]}” {status}"
    return reply(review.assignment.record(tab, summary, Correction(point, status), key))


@router.post("/review/comments")
def add_comments(commented: GivenComments, review: TheReview, tab: Tab) -> Reply:
    places = [(key, int(start), int(end)) for key, start, end in map(str.split, commented.places)]
    return reply(review.comment(tab, commented.text, places))


@router.post("/essays/{key}/comment")
def rewrite_comment(key: str, text: Text, review: TheReview, tab: Tab, comment: Text = "") -> Reply:
    return reply(review.rewrite(tab, key, text, comment))


@router.post("/essays/{key}/find")
def find_in_class(key: str, text: Text, idea: Text, review: TheReview) -> Reply:
    """The sentences that seem to share the idea, as a form that puts the comment on them."""
    require_english_text(idea)
    found = review.find_idea(" ".join(idea.split())[:500], key)
    state = review.state()
    rows = [
        (
            state.author(draft).name,
            f"{draft.key} {place.start} {place.end}",
            "".join(sentence_around(draft.submission.text, place.start, place.end)),
            coverage.status == "covered",
        )
        for draft, coverage in found
        for place in coverage.evidence[:1]
    ]
    waiting = review.checking.waiting
    return {
        "dialog": fragment("found.html", key=key, text=text, idea=idea, rows=rows, waiting=waiting)
    }
