"""Find the regions that a text shows by its wording and layout, and leave only its prose."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from feedback_engine.errors import InputError
from feedback_engine.reading import citations
from feedback_engine.reading.document import Document, Region, RegionKind
from feedback_engine.reading.layout import LIST_MARK, ends_sentence, indent_of, runs_on
from feedback_engine.reading.quotation_marks import find_quotations

_LINE = re.compile(r"^[^\n]*\S", re.MULTILINE)
_LABEL = re.compile(
    r"((student |full )?name|student|author|date|class|course|period|teacher|title|subject"
    r"|assignment|word count|(student )?id)\s*:",
    re.IGNORECASE,
)
_CAPTION = re.compile(
    r"(?i:fig(ure|\.)?|table|chart|graph|diagram|image|photo|map) \d[\d.]*([:.]| [-–—]| [A-Z])"
)
_ROW = re.compile(r"\|.*\||[^\t]{1,30}(\t+[^\t]{1,30})+$")
_REPORTING = re.compile(r"\b(wr[io]tes?|says?|said|states?|stated|reads?|puts? it|quot\w+):$")
_LAST_SENTENCE = re.compile(r""".*[.!?]["'”’)]*\s+(?=\S)""")
_HEADING_WORDS, _SUBHEADING_WORDS, _TOP_LINES = 12, 5, 8

_NO_WORD = re.compile(r"(?<!\S)\S{1000,}")  # spaCy takes quadratic time over a run of marks
_ACCENT_AS_APOSTROPHE = re.compile(r"(?<=[A-Za-z])[´`ʼ′](?=(?:s|t|d|m|ll|re|ve)\b)")
_ZERO_AS_DEGREE = re.compile(r"(?<=\d)(?:[º˚]|(?<!\b10)⁰|⁰(?= ?[CF]))(?![⁰¹²³⁴-⁹])")
_BREAK = "\u2029"


class _Line(NamedTuple):
    """A line that holds something. `is_first` and `is_last` tell of blank lines around it."""

    text: str
    start: int
    indent: int
    is_first: bool
    is_last: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def with_structure(document: Document) -> Document:
    """The document with every region, in order. Those that it already has are trusted."""
    text = document.text
    for region in document.regions:
        if not 0 <= region.start <= region.end <= len(text):
            raise InputError(
                f"the {region.kind} from {region.start} to {region.end} is not inside the text, "
                f"which has {len(text):,} characters."
            )
    lines = list(_lines(text))
    given = {region.start: region.kind for region in document.regions}
    kinds = [given.get(line.start) for line in lines]
    _mark_by_wording(lines, kinds)
    _mark_references(lines, kinds)
    _mark_headings(lines, kinds)
    cited = list(citations.find_citations(text))
    regions = {
        *document.regions,
        *_line_regions(lines, kinds),
        *_lead_ins(lines, kinds),
        *cited,
        *_attributed_quotations(text, cited),
    }
    ordered = sorted(regions, key=lambda region: (region.start, region.end, region.kind))
    return replace(document, regions=tuple(ordered))


def prose_of(document: Document) -> str:
    """The text for a parser, with every offset unchanged.

    Headings, references, citations and the marks of lists are blanked. An item, a cell or a
    caption is closed by a paragraph break, so that it ends its sentence.
    """
    text = _NO_WORD.sub(lambda run: "\n" * len(run[0]), document.text)
    characters = list(_ZERO_AS_DEGREE.sub("°", _ACCENT_AS_APOSTROPHE.sub("’", text)))

    def blank(start: int, end: int, filler: str) -> None:
        characters[start:end] = filler * (end - start)

    for region in document.of_kind("citation"):
        blank(region.start, region.end, " ")
    for region in document.of_kind("item", "note", "caption", "table", "quotation"):
        start, end = region.start, region.end
        if start and not text[max(0, start - 40) : start].rstrip(" \t").endswith("\n"):
            continue
        if mark := _mark(text[start:end]):
            blank(start, start + mark.end(), "\n")
        for cut in re.finditer(r"[|\t]", text[start:end]) if region.kind == "table" else ():
            characters[start + cut.start()] = _BREAK
        for edge in (start - 1, end):
            is_alone = "\n\n" not in text[max(0, edge - 1) : edge + 2]
            if edge >= 0 and text[edge : edge + 1].isspace() and is_alone:
                characters[edge] = _BREAK
    for region in document.of_kind("heading", "reference", "scan"):
        blank(region.start, region.end, "\n")
    return "".join(characters)


def _lines(text: str) -> Iterator[_Line]:
    matches = list(_LINE.finditer(text))
    ends = [0, *(match.end() for match in matches)]
    gaps = [text.count("\n", end, one.start()) > 1 for end, one in zip(ends, matches, strict=False)]
    for at, match in enumerate(matches):
        words = match[0].lstrip()
        is_first, is_last = not at or gaps[at], at + 1 == len(gaps) or gaps[at + 1]
        yield _Line(words, match.end() - len(words), indent_of(match[0]), is_first, is_last)


def _mark(line: str) -> re.Match[str] | None:
    return LIST_MARK.match(line) or citations.NOTE_MARK.match(line) or re.match(r">+\s*", line)


def _mark_by_wording(lines: Sequence[_Line], kinds: list[RegionKind | None]) -> None:
    for at, line in enumerate(lines):
        above = lines[at - 1] if at else _Line("", 0, 0, True, True)
        before = kinds[at - 1] if at else None
        is_short = len(line.text.split()) <= _HEADING_WORDS and not ends_sentence(line.text)
        is_listed = above.text.endswith(":") or (before == "item" and not _mark(above.text))
        if kinds[at]:
            continue
        if LIST_MARK.match(line.text):
            kinds[at] = "item"
        elif citations.NOTE_MARK.match(line.text):
            kinds[at] = "note"
        elif _CAPTION.match(line.text) and len(line.text) < 300:
            kinds[at] = "caption"
        elif _ROW.match(line.text) and not ends_sentence(line.text):
            kinds[at] = "table"
        elif line.text.startswith(">") or (
            above.text.endswith(":")
            and not is_short
            and (line.indent > above.indent + 1 or _REPORTING.search(above.text[-20:]))
        ):
            kinds[at] = "quotation"
        elif is_listed and is_short and not _LABEL.match(above.text):
            kinds[at] = "item"
        elif before in ("item", "note", "quotation") and _goes_on(above, line, before):
            kinds[at] = before


def _goes_on(above: _Line, line: _Line, kind: RegionKind) -> bool:
    is_set_in = line.indent > above.indent or (kind == "quotation" and line.indent >= 2)
    return not line.is_first and (is_set_in or runs_on(above.text, line.text))


def _mark_references(lines: Sequence[_Line], kinds: list[RegionKind | None]) -> None:
    bare = [line.text[mark.end() if (mark := _mark(line.text)) else 0 :].strip() for line in lines]
    for at, line in enumerate(bare):
        if kinds[at] == "reference":
            continue
        if at and len(line) < 40 and (heading := citations.REFERENCES_HEADING.fullmatch(line)):
            ahead = range(at + 1, len(lines))
            below = takewhile(lambda index: kinds[index] not in ("heading", "scan"), ahead)
            count = citations.count_entries(heading, (bare[index] for index in below))
            kinds[at : at + 1 + count] = ["heading" if count else kinds[at]] + ["reference"] * count
        elif citations.is_reference(line, is_note=kinds[at] == "note"):
            kinds[at] = "reference"


def _mark_headings(lines: Sequence[_Line], kinds: list[RegionKind | None]) -> None:
    prose = (
        at
        for at, line in enumerate(lines)
        if kinds[at] or ends_sentence(line.text) or len(line.text.split()) > _HEADING_WORDS
    )
    at_top = True
    for at, line in enumerate(lines[: max(prose, default=0)]):
        at_top = at_top and at < _TOP_LINES
        is_short = len(line.text.split()) <= _SUBHEADING_WORDS
        is_set_apart = line.is_last and (at_top or (line.is_first and is_short))
        starts = line.is_first or kinds[at - 1] == "heading" or ends_sentence(lines[at - 1].text)
        stands_alone = starts and (line.is_last or not lines[at + 1].text[0].islower())
        if not kinds[at] and stands_alone and _is_heading(line.text, is_set_apart):
            kinds[at] = "heading"
        at_top = at_top and kinds[at] == "heading"


def _is_heading(line: str, is_set_apart: bool) -> bool:
    words = line.split()
    if len(words) > _HEADING_WORDS:
        return False
    if _LABEL.match(line):
        return True
    if line[-1] in ".,;" or (ends_sentence(line) and line[-1] not in "?!:"):
        return False
    title_case = not any(word.islower() and len(word) > 4 for word in words) and (
        not words[-1].islower() and sum(word.islower() for word in words) < len(words) / 2
    )
    return title_case or (is_set_apart and not ends_sentence(line))


def _line_regions(lines: Sequence[_Line], kinds: Sequence[RegionKind | None]) -> list[Region]:
    """A line goes with the one above if only a margin parts them. Bare items are a line each."""
    regions: list[Region] = []
    can_go_on = False
    for at, (line, kind) in enumerate(zip(lines, kinds, strict=True)):
        is_same = can_go_on and kind == kinds[at - 1] and not _mark(line.text)
        if kind and is_same and _goes_on(lines[at - 1], line, kind):
            regions[-1] = replace(regions[-1], end=line.end)
        elif kind:
            regions.append(Region(kind, line.start, line.end))
            can_go_on = kind == "quotation" or bool(_mark(line.text))
    return regions


def _lead_ins(lines: Sequence[_Line], kinds: Sequence[RegionKind | None]) -> Iterator[Region]:
    for line, kind, below in zip(lines, kinds, kinds[1:], strict=False):
        if below == "item" and (kind != "item" or line.text.endswith(":")):
            earlier = _LAST_SENTENCE.match(line.text)
            yield Region("lead_in", line.start + (earlier.end() if earlier else 0), line.end)


def _attributed_quotations(text: str, cited: Sequence[Region]) -> Iterator[Region]:
    """Words in quotation marks may be the writer's own dialogue, unless they are cited."""
    starts = {region.start for region in cited}
    for quoted in find_quotations(text) if starts else ():
        if quoted.lone_mark is None and starts.intersection(range(quoted.start, quoted.end + 4)):
            yield Region("quotation", quoted.start, quoted.end)
    for region in cited:
        if text[region.start : region.end].strip("([.!])").lower() == "sic":
            word = re.search(r"(\S+\s*){1,2}$", text[max(0, region.start - 40) : region.start])
            yield Region("quotation", region.start - len(word[0] if word else ""), region.end)
