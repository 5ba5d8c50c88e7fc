"""Pair the quotation marks of a text, as pupils type them: either way round, and some left out."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

_DOUBLE = re.compile(r"""["“”„«»]|''|’’|‘‘""")
_SINGLE = re.compile(r"""(?<![\w.,!?'‘’])['‘](?=\w)[^"“”\n]{10,600}?(?<=[^\s'’])['’](?![\w'’])""")
_PARAGRAPH = re.compile(r"(?:[^\n]|\n(?=[a-z]))+")
_SENTENCE_END = re.compile(r"[.!?](?=\s|$)|$")
_TRAILING = re.compile(r"[,;:?!)]|\.(?!\s?\.)")
_INTRODUCTION = re.compile(r"(?:\b(?:says?|said|states?|stated|writes|wrote|quote)\W{0,3}|:\s*)$")
_UNPAIRED = 1.5
"""What it costs to leave a mark without a partner, against the cues of `_opens`."""


class Quotation(Struct, frozen=True):
    """From `start` to `end`, marks included.

    With only one mark, at `lone_mark`, it is taken to reach that sentence's edge. `is_clear` if
    both marks stand as an opening and a closing one should, so that no other pairing is likely.
    """

    start: int
    end: int
    lone_mark: int | None = None
    is_clear: bool = False


def find_quotations(text: str) -> list[Quotation]:
    """In order. One quotation inside another is not listed."""
    found = [one for line in _PARAGRAPH.finditer(text) for one in _in_paragraph(text, *line.span())]
    singles = (Quotation(*match.span(), is_clear=True) for match in _SINGLE.finditer(text))
    outermost: list[Quotation] = []
    for quotation in sorted([*found, *singles], key=lambda one: (one.start, -one.end)):
        if not outermost or quotation.end > outermost[-1].end:
            outermost.append(quotation)
    return outermost


def _in_paragraph(text: str, start: int, end: int) -> Iterator[Quotation]:
    marks = list(_DOUBLE.finditer(text, start, end))
    cues = [_opens(text, mark) for mark in marks]
    pairs = _pairs(cues)
    alone = sorted(set(range(len(marks))).difference(*pairs))
    # What is left around a pair is a quotation with another inside it.
    pairs += [(one, other) for one, other in pairwise(alone) if cues[one] > 0 > cues[other]]
    for one, other in pairs:
        is_clear = other == one + 1 and cues[one] >= 1 and cues[other] <= -1
        yield Quotation(marks[one].start(), marks[other].end(), is_clear=is_clear)
    edges = [start, *(at for mark in marks for at in mark.span()), end]
    for at in set(alone).difference(*pairs):
        before, mark, after = edges[2 * at], marks[at], edges[2 * at + 3]
        if cues[at] > 0:
            stop = next(_SENTENCE_END.finditer(text, mark.end(), after)).end()
            goes_on = after == end and _DOUBLE.match(text[end : end + 20].lstrip())
            yield Quotation(mark.start(), *((end,) if goes_on else (stop, mark.start())))
        elif not text[mark.start() - 1 : mark.start()].isdigit():  # 12" is a length
            ends = [stop.end() for stop in _SENTENCE_END.finditer(text, before, mark.start() - 2)]
            yield Quotation([before, *ends][-2:][0], mark.end(), mark.start())


def _pairs(cues: list[float]) -> list[tuple[int, int]]:
    """The neighbouring marks to pair, so that most of them open or close as they seem to."""
    best, is_paired = [0.0, sum(map(abs, cues[:1])) - _UNPAIRED], [False, False]
    for opening, closing in pairwise(cues):
        paired, alone = best[-2] + opening - closing, best[-1] + abs(closing) - _UNPAIRED
        is_paired.append(paired >= alone)
        best.append(max(paired, alone))
    pairs, at = [], len(cues)
    while at > 1:
        if is_paired[at]:
            pairs.append((at - 2, at - 1))
        at -= 1 + is_paired[at]
    return pairs


def _opens(text: str, mark: re.Match[str]) -> float:
    """Above 0 if the mark seems to open a quotation, and below if it seems to close one."""
    before, after = (
        text[max(0, mark.start() - 12) : mark.start()],
        text[mark.end() : mark.end() + 1],
    )
    is_free_before = not before or before[-1].isspace() or before[-1] in "(["
    is_free_after = not after or after.isspace() or bool(_TRAILING.match(text, mark.end()))
    shape = 0.5 * ((mark[0][0] in "“„«‘") - (mark[0][0] in "”»’"))
    return is_free_before - is_free_after + shape + 1.5 * bool(_INTRODUCTION.search(before))
