"""A PowerPoint file, as what its audience sees."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct
from pptx.package import Package

from feedback_engine.errors import InputError
from feedback_engine.reading.characters import in_script, visible
from feedback_engine.reading.containers import (
    OLE_SIGNATURE,
    ZIP_SIGNATURE,
    in_usual_format,
    open_zip,
)
from feedback_engine.reading.elements import name_of
from feedback_engine.reading.equations import equation_text
from feedback_engine.reading.limits import MEGABYTE, read_file
from feedback_engine.reading.refusals import naming, refusing_damaged
from feedback_engine.slides.styles import Style, Styles, placeholder

MAX_DECK_BYTES = 300 * MEGABYTE
MAX_SLIDES = 500

_MAX_MARKUP_BYTES = 50 * MEGABYTE
_MARGINS = {"ftr": "footer", "dt": "date", "sldNum": "slide_number"}
_SHAPES = ("sp", "graphicFrame", "cxnSp", "pic", "contentPart")
_NOT_A_DECK = "this is not a PowerPoint deck. Save it as .pptx."


class Run(Struct, frozen=True):
    text: str
    style: Style


class Slide(Struct, frozen=True, kw_only=True):
    """`margins` may hold "footer", "date" and "slide_number", whose text is left out."""

    number: int
    title: str
    paragraphs: tuple[str, ...]
    runs: tuple[Run, ...]
    tables: int
    images: int
    diagrams: int
    hyperlinks: int
    margins: frozenset[str]


def read_deck(path: Path | str) -> tuple[Slide, ...]:
    """The slides that are not hidden, numbered as in PowerPoint."""
    with naming(path), refusing_damaged("deck"):
        presentation = _open(read_file(Path(path), MAX_DECK_BYTES))
        if len(presentation.slides) > MAX_SLIDES:
            raise InputError(f"it has more than {MAX_SLIDES} slides, the limit. Split it up.")
        slides = tuple(
            _slide(number, slide, Styles(presentation, slide.slide_layout))
            for number, slide in enumerate(presentation.slides, 1)
            if slide.element.get("show") not in ("0", "false")
        )
        if not slides:
            raise InputError("the deck has no slides to show.")
        return slides


def _open(content: bytes) -> Any:
    if content.startswith(OLE_SIGNATURE):
        raise InputError("this is an old Office file, or has a password. Save it as a plain .pptx.")
    if not content.startswith(ZIP_SIGNATURE):
        raise InputError(_NOT_A_DECK if content else "the file is empty.")
    with open_zip(content, 2 * MAX_DECK_BYTES) as archive:
        if not any(name.startswith("ppt/") for name in archive.namelist()):
            raise InputError(_NOT_A_DECK)
        markup = (entry for entry in archive.infolist() if entry.filename.endswith(".xml"))
        if sum(entry.file_size for entry in markup) > _MAX_MARKUP_BYTES:
            raise InputError("it has too many shapes or too much text. Split it up.")
        content = in_usual_format(content, archive)
    # `pptx.Presentation` would refuse a deck that was saved as a slide show or a template.
    part: Any = Package.open(io.BytesIO(content)).main_document_part
    return part.presentation


def _slide(number: int, slide: Any, styles: Styles) -> Slide:
    shapes = list(_shapes(slide))
    content = [shape for shape in shapes if _kind(shape) not in _MARGINS]
    content.sort(key=lambda shape: not _is_title(shape))
    titles = (_text(line) for shape in content if _is_title(shape) for line in shape.iter("{*}p"))

    def count(*tags: str) -> int:
        return sum(1 for shape in content for _ in shape.iter(*tags))

    return Slide(
        number=number,
        title=" ".join(filter(None, titles)),
        paragraphs=tuple(
            text for shape in content for line in shape.iter("{*}p") if (text := _text(line))
        ),
        runs=tuple(
            Run(text, styles.of(run, shape))
            for shape in content
            for run in shape.iterfind(".//{*}p/{*}r")
            if (text := run.findtext("{*}t", "").strip())
        ),
        tables=count("{*}tbl"),
        images=count("{*}blipFill"),
        diagrams=count("{*}chart", "{*}relIds"),
        hyperlinks=len({link for shape in content for link in _links(shape, slide.part)}),
        margins=frozenset(_margins(shapes, slide.slide_layout)),
    )


def _shapes(slide: Any) -> Iterator[Any]:
    return _within(slide.element.find("{*}cSld/{*}spTree"))


def _within(group: Any) -> Iterator[Any]:
    """python-pptx would pass over a shape with an equation, which is stored as a choice."""
    for child in group.iterchildren("{*}*"):
        if name_of(child) in ("grpSp", "AlternateContent", "Choice"):
            yield from _within(child)
        elif name_of(child) in _SHAPES:
            yield child


def _kind(shape: Any) -> str:
    own = placeholder(shape)
    return "" if own is None else str(own.get("type", "body"))


def _is_title(shape: Any) -> bool:
    return _kind(shape) in ("title", "ctrTitle")


def _text(paragraph: Any) -> str:
    parts = paragraph.iterchildren("{*}r", "{*}br", "{*}fld", "{*}m")
    return " ".join(visible("".join(map(_shown, parts))).split())


def _shown(part: Any) -> str:
    if name_of(part) == "m":
        return equation_text(part)
    rise = next((int(one.get("baseline", 0)) for one in part.iterchildren("{*}rPr")), 0)
    return in_script(part.findtext("{*}t", " "), "super" if rise > 0 else "sub" if rise else None)


def _links(shape: Any, part: Any) -> Iterator[str]:
    for name in shape.xpath(".//a:hlinkClick/@r:id"):
        if name in part.rels:
            yield part.rels[name].target_ref


def _margins(shapes: list[Any], layout: Any) -> Iterator[str]:
    """A placeholder shows only if it is on the slide. Any other shape shows from its layout too."""
    behind = (*_shapes(layout), *_shapes(layout.slide_master))
    for shape in (*shapes, *(shape for shape in behind if not _kind(shape))):
        if _kind(shape) in _MARGINS and any(map(_text, shape.iter("{*}p"))):
            yield _MARGINS[_kind(shape)]
        for field in shape.iter("{*}fld"):
            if field.get("type", "").startswith(("slidenum", "datetime")):
                yield "slide_number" if field.get("type") == "slidenum" else "date"
