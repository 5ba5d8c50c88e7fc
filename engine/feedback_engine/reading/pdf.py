"""The paragraphs of a PDF, rebuilt from where its lines stand on the page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median_low

from feedback_engine.errors import InputError
from feedback_engine.reading.characters import SUPERSCRIPT_DIGITS, in_script
from feedback_engine.reading.document import RegionKind
from feedback_engine.reading.frequencies import zipf
from feedback_engine.reading.layout import ends_sentence, is_list_item, runs_on
from feedback_engine.reading.paragraphs import PAGE_START, Paragraph
from feedback_engine.reading.pdf_pages import BROKEN_WORD, Line, read_pages

_PAGE_NUMBER = re.compile(r"\W*(page )?\d{1,4}( ?(of|/) ?\d+)?\W*", re.IGNORECASE)
_NOTE_NUMBER = re.compile(rf"(\d{{1,3}})\.? ?(?=[^\W\d]|[\"“‘])|[{SUPERSCRIPT_DIGITS}]+")
_HALVES = re.compile(rf"(\w{{0,40}}){BROKEN_WORD}({PAGE_START}*)(\w*)")
_SCAN_SHARE, _SCAN_SHARE_WITH_WORDS = 0.15, 0.45


def pdf_paragraphs(content: bytes, limit: int) -> list[Paragraph]:
    pages = read_pages(content, limit)
    typed = _without_running_heads([page.lines for page in pages])
    are_scans = [
        page.pictured > (_SCAN_SHARE_WITH_WORDS if lines else _SCAN_SHARE)
        for page, lines in zip(pages, typed, strict=True)
    ]
    typed = [[] if is_scan else lines for lines, is_scan in zip(typed, are_scans, strict=True)]
    if not any(typed):
        if any(are_scans):
            scans = [number for number, is_scan in enumerate(are_scans, 1) if is_scan]
            raise InputError(
                f"the PDF is a scan: {_pages_are(scans[0], scans[-1])}, with no text to read. "
                "Ask for the typed document."
            )
        return []
    paragraphs = _Paragraphs([line for lines in typed for line in lines])
    for is_scan, run in groupby(range(len(pages)), are_scans.__getitem__):
        indices = list(run)
        if is_scan:
            paragraphs.add_scans(indices[0] + 1, indices[-1] + 1)
        for index in indices * (not is_scan):
            paragraphs.add_page(typed[index])
    return list(paragraphs.finished())


class _Paragraphs:
    """Small print, such as a note or a caption, waits for the end of the paragraph around it."""

    def __init__(self, lines: Sequence[Line]) -> None:
        drops = [a.bottom - b.bottom for a, b in pairwise(lines) if runs_on(a.text, b.text)]
        self._height = median_low(one.height for one in lines for _ in one.text[::20])
        self._leading = median_low([drop for drop in drops if drop > 0] or [1.2 * self._height])
        self._width = sorted(line.right - line.left for line in lines)[int(0.8 * len(lines))]
        self._margin = median_low(line.left for line in lines)
        self._blocks: list[list[Line] | Paragraph] = []
        self._body: list[Line] = []
        self._page_starts: dict[int, int] = {}
        self._pages_begun = 0

    def add_page(self, lines: Sequence[Line]) -> None:
        self._pages_begun += 1
        aside: list[Line] = []
        for line in lines:
            if self._pages_begun:
                self._page_starts[id(line)], self._pages_begun = self._pages_begun, 0
            is_note = self._is_note(line)
            is_small = line.height < (0.95 if aside else 0.88) * self._height
            block = aside if is_note or is_small else self._body
            if is_note or not block or _starts_paragraph(block[-1], line, *self._measures(block)):
                self._blocks.append(block := [])
            block.append(line)
            aside, self._body = (block, self._body) if is_note or is_small else ([], block)

    def add_scans(self, first: int, last: int) -> None:
        marks = PAGE_START * (self._pages_begun + last - first + 1)
        notice = f"[Not read: {_pages_are(first, last)}, and not typed text.]"
        self._blocks.append(Paragraph(marks + notice, "scan"))
        self._body, self._pages_begun = [], 0

    def finished(self) -> Iterator[Paragraph]:
        for block in self._blocks:
            yield block if isinstance(block, Paragraph) else self._paragraph(block)

    def _measures(self, block: list[Line]) -> tuple[float, float]:
        """The leading and the width. A block that is set in has narrower lines."""
        widest = max(line.right - line.left for line in block[-5:])
        is_set_in = block[-1].left > self._margin + self._height and widest > 0.7 * self._width
        return self._leading, min(widest, self._width) if is_set_in else self._width

    def _is_note(self, line: Line) -> bool:
        return line.height < 0.95 * self._height and bool(_NOTE_NUMBER.match(line.text))

    def _paragraph(self, lines: list[Line]) -> Paragraph:
        kind: RegionKind | None = None
        texts = [line.text for line in lines]
        if self._is_note(lines[0]):
            kind = "note"
            texts[0] = re.sub(r"^(\d+)\.? ?", lambda n: in_script(n[1], "super") + " ", texts[0])
        elif lines[0].height > 1.15 * self._height and not texts[-1].endswith("."):
            kind = "heading"
        text = "".join(
            PAGE_START * self._page_starts.get(id(line), 0)
            + words
            + ("" if words[-1] in f"-{BROKEN_WORD}" else " ")
            for line, words in zip(lines, texts, strict=True)
        )
        # One line alone may only be a paragraph's indented first line.
        indent = max(0, min(line.left for line in lines) - self._margin) * (len(lines) > 1)
        return Paragraph(_HALVES.sub(_mended, text) if BROKEN_WORD in text else text, kind, indent)


def _pages_are(first: int, last: int) -> str:
    return (
        f"page {first} is a picture" if first == last else f"pages {first} to {last} are pictures"
    )


def _without_running_heads(pages: list[list[Line]]) -> list[list[Line]]:
    """Drop page numbers, and a top or bottom line that comes back on other pages."""

    def pattern(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.bottom)

    edges = [
        {min(page, key=lambda line: line.bottom), max(page, key=lambda line: line.bottom)}
        if page
        else set()
        for page in pages
    ]
    seen = Counter(pattern(line) for edge in edges for line in edge)
    running_heads = {
        line
        for edge in edges
        for line in edge
        if seen[pattern(line)] > 1 or _PAGE_NUMBER.fullmatch(line.text)
    }
    return [[line for line in page if line not in running_heads] for page in pages]


def _starts_paragraph(above: Line, line: Line, leading: float, width: float) -> bool:
    if runs_on(above.text, line.text) or above.text.endswith(BROKEN_WORD):
        return False
    drop = above.bottom - line.bottom
    next_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    indented = drop > 0 and line.left - above.left > 0.8 * line.height
    return (
        drop > 1.25 * leading
        or abs(above.height - line.height) > 0.2 * line.height
        or above.right - above.left + 1.3 * next_word < 0.9 * width
        or (ends_sentence(above.text) and indented)
        or (is_list_item(line.text) and (ends_sentence(above.text) or not line.text[0].isdigit()))
    )


def _mended(halves: re.Match[str]) -> str:
    """The hyphen of "dol-phin" came from the typesetter, that of "warm-blooded" from the writer."""
    first, page_start, second = halves.groups()
    rarer_half = min(zipf(first), zipf(second))
    is_one_word = zipf(first + second) >= min(2.5, rarer_half)
    return first + ("" if is_one_word else "-") + page_start + second
