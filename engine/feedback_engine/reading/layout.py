"""The layout of plain text: hard-wrapped lines, paragraphs and the marks of a list."""

import re
from itertools import pairwise

from feedback_engine.reading.characters import visible
from feedback_engine.reading.document import Document

NARROWEST_WRAP, _WIDEST_WRAP = 30, 135
LIST_MARK = re.compile(
    r"\s*(?:[•◦▪■●○‣·➢✓]\s*|(?:[-*–]|\(?(?:\d{1,2}|[a-h]|[ivx]{1,4})[.)]|\(?[A-H]\))\s+)(?=\S)"
)
_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\x85\u2028]")
_SENTENCE_END = re.compile(r"""[.!?…:]["'”’)\]⁰¹²³⁴-⁹]*\s*$""")


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-40:].rstrip()))


def is_list_item(line: str) -> bool:
    return bool(LIST_MARK.match(line))


def from_plain_text(text: str) -> Document:
    """Join the lines that an editor broke, and keep the breaks that the writer made."""
    lines = [line.rstrip() for line in _LINE_END.split(visible(text).replace("\f", ""))]
    width = _wrap_width(lines)
    pieces, starts, length = [lines[0]], [0], len(lines[0])
    for above, line in pairwise(lines):
        wrapped = _continues(above, line, width)
        kept = line.lstrip() if wrapped else line
        joint = "\n" if not wrapped else "" if re.search(r"\w-$", above[-2:]) else " "
        starts.append(max(starts[-1], length + len(joint) - (len(line) - len(kept))))
        pieces.append(joint + kept)
        length += len(pieces[-1])
    return Document("".join(pieces).rstrip(), line_starts=tuple(starts))


def _wrap_width(lines: list[str]) -> int | None:
    """The width at which the text was wrapped, if any line plainly runs on into the next."""
    broken = [len(above) for above, line in pairwise(lines) if runs_on(above, line)]
    return max(broken) if broken and NARROWEST_WRAP <= max(broken) <= _WIDEST_WRAP else None


def runs_on(above: str, line: str) -> bool:
    is_cut = bool(above) and not ends_sentence(above)
    return is_cut and line.lstrip()[:1].islower() and not is_list_item(line)


def _continues(above: str, line: str, width: int | None) -> bool:
    if not above or not line or width is None or is_list_item(line):
        return False
    if runs_on(above, line):
        return True
    if is_list_item(above) and indent_of(line) <= indent_of(above):
        return False
    if indent_of(line) > indent_of(above) and ends_sentence(above):
        return False
    # An editor breaks a line only when the next word would not fit on it.
    return 0.95 * width < len(above) + 1 + len(line.split()[0]) and len(above) <= 1.2 * width


def indent_of(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
