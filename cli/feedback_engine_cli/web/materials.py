"""The changes to the assignment: prompt, sources, points, scale, and the platform's gradebook."""

import re
from collections.abc import Iterable
from itertools import count

from fastapi import APIRouter
from msgspec.structs import replace

from feedback_engine import InputError
from feedback_engine.assignment.decisions import Export, Marking, Points, Prompt, SourceFile
from feedback_engine.assignment.gradebooks import MAX_BYTES, Gradebook
from feedback_engine.assignment.review import Review
from feedback_engine.assignment.scale import stated_scale
from feedback_engine.content import KeyPoint, drafting, key_points, parse_points
from feedback_engine.knowledge.sources import Sources, read_sources
from feedback_engine.reading import (
    Document,
    limits,
    naming,
    parse_document,
    parse_source,
    require_english_text,
)
from feedback_engine.rendering.wording import counted
from feedback_engine_cli.web.dependencies import (
    Reply,
    Tab,
    Text,
    TheReview,
    Uploads,
    fragment,
    reply,
)

router = APIRouter(prefix="/review")

_FILE_NAME = re.compile(r"[^\n]{1,200}\.(txt|md|html?|docx?|odt|rtf|pdf|pptx)", re.IGNORECASE)


@router.post("/prompt")
def set_prompt(text: Text, review: TheReview, tab: Tab) -> Reply:
    if text := text.strip():
        _require_text(text)
    summary = "Set the prompt" if text else "Removed the prompt"
    return reply(review.assignment.record(tab, summary, Prompt(text)))


@router.post("/prompt/files")
def read_prompt(files: Uploads, review: TheReview, tab: Tab) -> Reply:
    name, content = files[0]
    with naming(name):
        limits.require_size(len(content), limits.MAX_DOCUMENT_BYTES)
        return set_prompt(parse_document(name, content).text, review, tab)


@router.post("/sources")
def paste_source(text: Text, review: TheReview, tab: Tab) -> Reply:
    _require_text(text.strip(), limits.MAX_SOURCE_CHARACTERS)
    taken = dict(review.state().materials.sources)
    name = next(f"Pasted text {n}" for n in count(1) if f"Pasted text {n}" not in taken)
    return _add_sources([(name, parse_source(name, text.encode()))], review, tab)


@router.post("/sources/files")
def add_sources(files: Uploads, review: TheReview, tab: Tab) -> Reply:
    sources = []
    for name, content in files:
        with naming(name):
            limits.require_size(len(content), limits.MAX_SOURCE_BYTES)
            sources.append((name, parse_source(name, content)))
    return _add_sources(sources, review, tab)


@router.post("/sources/remove")
def remove_source(name: Text, review: TheReview, tab: Tab) -> Reply:
    return reply(review.assignment.record(tab, f"Removed the source {name}", SourceFile(name)))


@router.post("/points")
def set_points(text: Text, review: TheReview, tab: Tab) -> Reply:
    """A point that came from a sheet keeps its weight and its note."""
    known = {point.text: point for point in review.state().materials.points}
    typed = key_points(text.splitlines())
    return _set_points((replace(known.get(p.text, p), kind=p.kind) for p in typed), review, tab)


@router.post("/points/files")
def read_points(files: Uploads, review: TheReview, tab: Tab) -> Reply:
    name, content = files[0]
    with naming(name):
        limits.require_size(len(content), limits.MAX_DOCUMENT_BYTES)
        return _set_points(parse_points(name, content), review, tab)


@router.post("/points/draft")
def draft_points(review: TheReview) -> Reply:
    """As a form, so that no point reaches a student before the teacher has read it."""
    materials = review.state().materials
    points = drafting.draft_points(Sources(read_sources(materials.sources)), materials.prompt)
    return {"dialog": fragment("drafted.html", text=drafting.points_file(points))}


@router.post("/scale")
def set_scale(text: Text, review: TheReview, tab: Tab) -> Reply:
    scale = stated_scale(text)
    summary = f"Set the scale to {scale}" if scale else "Removed the scale"
    return reply(review.assignment.record(tab, summary, Marking(str(scale or ""))))


@router.post("/gradebook/files")
def set_gradebook(files: Uploads, review: TheReview, tab: Tab) -> Reply:
    name, content = files[0]
    with naming(name):
        limits.require_size(len(content), MAX_BYTES)
    if not Gradebook(name, content).columns:
        raise InputError(f"{name}: it has no column for an assignment's marks.")
    export = Export(name, content, review.state().export.column)
    return reply(review.assignment.record(tab, f"Added the gradebook {name}", export))


@router.post("/gradebook/column")
def set_column(column: Text, review: TheReview, tab: Tab) -> Reply:
    export = replace(review.state().export, column=column)
    return reply(review.assignment.record(tab, f"Chose the column {column}", export))


def _add_sources(sources: list[tuple[str, Document]], review: Review, tab: str) -> Reply:
    """A second file of one name is another source, unless it is the same text."""
    with review.assignment.change(tab) as change:
        held, names = dict(change.state.materials.sources), []
        for name, document in sources:
            if all(document.text != other.text for other in held.values()):
                wishes = (name if n == 1 else f"{name} ({n})" for n in count(1))
                names.append(next(wish for wish in wishes if wish not in held))
                held[names[-1]] = document
                change.record(SourceFile(names[-1], document))
        read_sources(list(held.items()))
        change.summary = f"Added the source {', '.join(names)}" * bool(names)
    return reply(change.summary or "That source is here already")


def _set_points(points: Iterable[KeyPoint], review: Review, tab: str) -> Reply:
    kept = Points(tuple(points))
    return reply(review.assignment.record(tab, f"Set {counted(len(kept.points), 'point')}", kept))


def _require_text(text: str, limit: int = limits.MAX_CHARACTERS) -> None:
    if _FILE_NAME.fullmatch(text.strip("\"'")):
        raise InputError(f"“{text}” is a file's name. Choose that file, or paste what it says.")
    require_english_text(text, limit)
