"""The lines of each page of a PDF, from where its characters stand."""

import re
import threading
from ctypes import c_double
from itertools import groupby
from statistics import median_low
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from feedback_engine.errors import InputError
from feedback_engine.reading.characters import Script, in_script, with_whole_characters
from feedback_engine.reading.containers import LOCKED
from feedback_engine.reading.limits import CHARACTERS_A_PAGE, require_length

BROKEN_WORD = "\ufffe"  # PDFium's mark for a hyphen at the end of a line

_RUN = re.compile(rf"\S[^\r\n{BROKEN_WORD}]*{BROKEN_WORD}?")
_MOST_WORDS_ON_A_SCAN = 50  # a scanner's stamp, a running head, a typed name
_MANY_OUTLINES = 200
_pdfium = threading.Lock()  # it may not be called from two threads at once


class Line(NamedTuple):
    text: str
    left: float
    right: float
    bottom: float
    height: float


class Page(NamedTuple):
    """`pictured` is the share that pictures cover, measured only on a page with few words."""

    lines: list[Line]
    pictured: float


class _Glyph(NamedTuple):
    character: str
    place: int
    left: float
    right: float
    bottom: float
    height: float


def read_pages(content: bytes, limit: int) -> list[Page]:
    with _pdfium:
        try:
            document = pdfium.PdfDocument(content)
        except pdfium.PdfiumError as error:
            if "password" in str(error).lower():
                raise InputError(LOCKED) from error
            raise
        with document:
            if len(document) > (most := limit // CHARACTERS_A_PAGE):
                raise InputError(f"it has more than {most:,} pages, the limit. Split it up.")
            pages, characters = [], 0
            for page in document:
                layer = page.get_textpage()
                characters += layer.count_chars()
                require_length(characters // 2, limit)
                lines = [_line(layer, glyphs) for glyphs in _rows(layer)]
                words = sum(len(line.text.split()) for line in lines)
                pages.append(Page(lines, _pictured(page) if words <= _MOST_WORDS_ON_A_SCAN else 0))
                page.close()
            return pages


def _pictured(page: Any) -> float:
    objects = list(page.get_objects())
    kinds = [one.type for one in objects]
    if kinds.count(raw.FPDF_PAGEOBJ_PATH) > _MANY_OUTLINES:  # a stylus, or letters as outlines
        return 1
    pictures = (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM) * (raw.FPDF_PAGEOBJ_IMAGE in kinds)
    boxes = [one.get_bounds() for one in objects if one.type in pictures and not one.level]
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return float(area / max(page.get_width() * page.get_height(), 1))


def _rows(layer: Any) -> list[list[_Glyph]]:
    handle, box = layer.raw, raw.FS_RECTF()

    def glyph(place: int) -> _Glyph:
        raw.FPDFText_GetLooseCharBox(handle, place, box)
        return _Glyph(text[place], place, box.left, box.right, box.bottom, box.top - box.bottom)

    # Character by character, so that a place in the text is also the index of its box.
    codes = (raw.FPDFText_GetUnicode(handle, place) for place in range(layer.count_chars()))
    text = "".join(BROKEN_WORD if code == 2 else chr(code or 32) for code in codes)
    rows: list[list[_Glyph]] = []
    for run in _RUN.finditer(text):
        glyphs = [glyph(run.start() + at) for at in range(len(run[0].rstrip()))]
        # A superscript breaks a line in PDFium's eyes, and so does each space from Word for Mac.
        last, first = rows[-1][-1] if rows else None, glyphs[0]
        if last and abs(last.bottom - first.bottom) < first.height and last.right < first.left + 2:
            is_apart = first.left - last.right > 0.1 * first.height
            rows[-1] += [first._replace(character=" ")] * is_apart + glyphs
        else:
            rows.append(glyphs)
    return rows


def _line(layer: Any, glyphs: list[_Glyph]) -> Line:
    characters, _, lefts, rights, bottoms, heights = zip(*glyphs, strict=True)
    bottom, height = median_low(bottoms), median_low(heights)
    # PDFium misses the narrow spaces of a justified line, which would look like misspellings.
    gaps = [0.0, *(left - right for left, right in zip(lefts[1:], rights, strict=False))]
    wide = max(0, median_low(gaps)) + 0.06 * height
    spaced = [
        " " + character if gap > wide and character.isalpha() else character
        for character, gap in zip(characters, gaps, strict=True)
    ]
    if any(one.height < 0.9 * height and one.character != " " for one in glyphs):
        runs = groupby(
            zip(_scripts(layer, glyphs, height), spaced, strict=True), lambda one: one[0]
        )
        spaced = [in_script("".join(text for _, text in run), script) for script, run in runs]
    text = with_whole_characters("".join(spaced))
    return Line(" ".join(text.split()), lefts[0], rights[-1], bottom, height)


def _scripts(layer: Any, glyphs: list[_Glyph], height: float) -> list[Script]:
    def baseline(glyph: _Glyph) -> float:
        x, y = c_double(), c_double()
        raw.FPDFText_GetCharOrigin(layer.raw, glyph.place, x, y)
        return y.value

    usual = baseline(next(glyph for glyph in glyphs if glyph.height == height))
    rises = ((baseline(one) - usual) / height * (one.height < 0.9 * height) for one in glyphs)
    return ["super" if rise > 0.15 else "sub" if rise < -0.04 else None for rise in rises]
