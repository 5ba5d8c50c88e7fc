"""The changes to the class itself: its essays, who wrote them, and undo."""

from collections import Counter
from itertools import count
from typing import Annotated

from fastapi import APIRouter, Body

from feedback_engine import InputError
from feedback_engine.assignment.assignment import Added
from feedback_engine.assignment.decisions import Name
from feedback_engine.reading import Pile, Student, Submission, parse_document, require_english_text
from feedback_engine.rendering.wording import counted
from feedback_engine_cli.web.dependencies import Reply, Tab, TheReview, Uploads, reply

router = APIRouter()

Typed = Annotated[str, Body(embed=True, max_length=200)]


def intake(added: list[Added]) -> str:
    counts = Counter(one.outcome for one in added)
    parts = {
        "student": counted(counts["student"], "new essay"),
        "draft": counted(counts["draft"], "new draft"),
        "restored": f"{counts['restored']} restored",
        "known": f"{counts['known']} already here",
        "removed": f"{counts['removed']} that you removed left out",
    }
    return ", ".join(part for outcome, part in parts.items() if outcome in counts)


@router.post("/review/files")
def add_files(files: Uploads, review: TheReview, tab: Tab) -> Reply:
    added = review.assignment.add(Pile(files), tab)
    drafts = review.state().drafts
    works = (drafts[one.key].submission for one in added)
    if refused := [work.complaint for work in works if work.problem]:
        others = f" {len(refused)} files could not be read in all." * (len(refused) > 1)
        return {"message": f"{refused[0]}{others}", "failed": "yes"}
    return reply(intake(added))


@router.post("/review/pasted")
def add_pasted(
    text: Annotated[str, Body()], review: TheReview, tab: Tab, name: Typed = ""
) -> Reply:
    require_english_text(text)
    document, name = parse_document("pasted", text.encode()), " ".join(name.split())
    taken = {one.submission.id for one in review.state().drafts.values()}
    id = name or next(f"Essay {n}" for n in count(1) if f"Essay {n}" not in taken)
    student = Student(name, "") if name else None
    work = Submission(id, document.text, student=student, regions=document.regions, label=id)
    added = review.assignment.add([work], tab)
    return reply(intake(added), f"/essays/{added[0].key}")


@router.post("/review/undo")
def undo(
    review: TheReview, tab: Tab, number: Annotated[int, Body(embed=True, ge=0, lt=2**63)] = 0
) -> Reply:
    return reply(review.undo(tab, number))


@router.post("/review/authors")
def attribute(authors: dict[str, str | None], review: TheReview, tab: Tab) -> Reply:
    """For each draft, a draft by the student who wrote it; or none, if that is a new student."""
    return reply(review.assignment.attribute(tab, authors))


@router.post("/essays/{key}/files")
def add_draft(key: str, files: Uploads, review: TheReview, tab: Tab) -> Reply:
    if len(pile := Pile(files)) != 1:
        raise InputError("A draft is one essay. Choose one file.")
    (work,) = pile
    if work.problem:
        raise InputError(work.complaint)
    added = review.assignment.add([work], tab, to=key)
    return reply(intake(added), f"/essays/{added[0].key}")


@router.post("/essays/{key}/name")
def rename(key: str, name: Typed, review: TheReview, tab: Tab) -> Reply:
    if not (name := " ".join(name.split())):
        raise InputError("Write the student's name.")
    return reply(review.assignment.record(tab, f"Renamed {{}} to {name}", Name(name), key))


@router.post("/essays/{key}/separate")
def separate(key: str, review: TheReview, tab: Tab) -> Reply:
    return reply(review.assignment.separate(tab, key))


@router.post("/essays/{key}/remove")
def remove(key: str, review: TheReview, tab: Tab) -> Reply:
    return reply(review.assignment.set_presence(tab, key, False), "/")


@router.post("/essays/{key}/restore")
def restore(key: str, review: TheReview, tab: Tab) -> Reply:
    return reply(review.assignment.set_presence(tab, key, True))
