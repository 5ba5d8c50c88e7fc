"""What every format's reader gives, and how those paragraphs become one document."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from feedback_engine.reading.characters import visible
from feedback_engine.reading.document import Document, Region, RegionKind
from feedback_engine.reading.layout import NARROWEST_WRAP, ends_sentence, runs_on

LINE_BREAK = "\v"
PAGE_START = "\ufdd0"  # a code point that Unicode keeps for a program's own use
DEEPEST_STYLE = 10  # styles may be based on each other in a circle
TWIPS_A_POINT = 20

_STYLES: dict[RegionKind, str] = {
    "heading": r"heading.*|title|subtitle",
    "item": r"list ?(bullet|number).*",
    "quotation": r".*quot(e|ations?)( .*)?|block ?text",
    "caption": r"caption|figure|illustration",
    "reference": r".*bibliography.*|references?|works cited",
}
# A longer one is prose in the wrong style, or an essay typed into a worksheet's box.
_MOST_WORDS: dict[RegionKind | None, int] = {"heading": 20, "table": 25, "caption": 60}
_SET_IN = 20  # points
_POINTS = {"pt": 1, "px": 0.75, "in": 72, "cm": 28.35, "mm": 2.835, "em": 12}


class Paragraph(NamedTuple):
    """`indent` is the left margin of all its lines, in points."""

    text: str
    kind: RegionKind | None = None
    indent: float = 0


def kind_of_style(name: str) -> RegionKind | None:
    """Word and LibreOffice store their own styles under English names, in every language."""
    return next((kind for kind, names in _STYLES.items() if re.fullmatch(names, name, re.I)), None)


def points(length: str) -> float:
    """A length as CSS and OpenDocument write it."""
    match = re.fullmatch(r"(\d*\.?\d+)([a-z]+)", length.strip())
    return float(match[1]) * _POINTS.get(match[2], 0) if match else 0


def assemble(paragraphs: Iterable[Paragraph]) -> Document:
    """Paragraphs with a blank line between them, whatever the format that they came from."""
    pieces: list[str] = []
    regions: list[Region] = []
    page_starts: list[int] = []
    length, above = 0, Paragraph("")
    for paragraph in _tidied(paragraphs):
        # Some writers press Enter at the end of each line, as on a typewriter.
        is_typed_on = len(above.text) > NARROWEST_WRAP and runs_on(above.text, paragraph.text)
        joint = " " if is_typed_on and not (above.kind or paragraph.kind) else "\n\n"
        pieces.append(joint * bool(above.text))
        start = length = length + len(pieces[-1])
        for number, piece in enumerate(paragraph.text.split(PAGE_START)):
            page_starts += [length] * bool(number)
            pieces.append(piece)
            length += len(piece)
        if kind := _kind(paragraph, above):
            regions.append(Region(kind, start, length))
        above = paragraph
    for style in ("heading", "quotation"):  # a style that is on everything says nothing
        if sum(one.end - one.start for one in regions if one.kind == style) > 0.9 * length:
            regions = [region for region in regions if region.kind != style]
    return Document("".join(pieces), tuple(regions), page_starts=tuple(page_starts))


def _tidied(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    for paragraph in paragraphs:
        for part in _at_line_breaks(paragraph.text):
            if text := " ".join(visible(part).split()):
                yield paragraph._replace(text=text)


def _at_line_breaks(paragraph: str) -> Iterator[str]:
    """A manual line break ends a paragraph too, unless it falls inside a sentence."""
    part, *lines = paragraph.split(LINE_BREAK)
    for line in lines:
        if ends_sentence(part) or not (line.lstrip()[:1].islower() or len(part) > 60):
            yield part
            part = ""
        part += " " + line
    yield part


def _kind(paragraph: Paragraph, above: Paragraph) -> RegionKind | None:
    if paragraph.kind in _MOST_WORDS and paragraph.text.count(" ") >= _MOST_WORDS[paragraph.kind]:
        return None
    is_set_in = above.text and paragraph.indent > above.indent + _SET_IN
    is_introduced = above.text.endswith((":", ",")) or paragraph.text.endswith(")")
    return paragraph.kind or ("quotation" if is_set_in and is_introduced else None)
