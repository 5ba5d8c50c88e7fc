"""An essay cut into paragraphs and stretches, so that overlapping findings can all be shown."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from feedback_engine.assignment import Comment
from feedback_engine.finding import SEMANTIC_KINDS, Finding


class Segment(NamedTuple):
    """Text under the same findings, by their numbers. `ending` are those that end with it."""

    start: int
    text: str
    numbers: tuple[int, ...]
    tone: str
    ending: tuple[tuple[int, str], ...]


def tone(finding: Finding | Comment) -> str:
    """The colour that a finding is drawn in."""
    if isinstance(finding, Comment):
        return "teacher"
    if finding.kind in SEMANTIC_KINDS:
        return "meaning" if finding.is_flag else "doubt"
    return "flow" if finding.kind in ("coherence", "topic", "argument") else finding.kind


def paragraphs(text: str, groups: Sequence[Sequence[Finding | Comment]]) -> list[list[Segment]]:
    """Group n of the findings is marked with the number n, counting from 1."""
    starting = defaultdict(list)
    for number, group in enumerate(groups, 1):
        for finding in group:
            starting[finding.start].append((number, finding))
    breaks = {match.start(): match.end() for match in re.finditer(r"\n\s*", text)}
    ends = (finding.end for group in groups for finding in group)
    cuts = sorted({0, len(text), *starting, *ends, *breaks, *breaks.values()})
    result: list[list[Segment]] = [[]]
    covering: list[tuple[int, Finding | Comment]] = []
    for start, end in pairwise([*cuts, len(text)]):
        covering += starting[start]
        if points := [(n, tone(f)) for n, f in covering if f.end <= start]:
            result[-1].append(Segment(start, "", (), "", tuple(points)))
        covering = [(number, finding) for number, finding in covering if finding.end > start]
        narrowest = min((f for _, f in covering), key=lambda f: f.end - f.start, default=None)
        result[-1].append(
            Segment(
                start,
                text[start:end],
                tuple(number for number, _ in covering),
                tone(narrowest) if narrowest else "",
                tuple(
                    (number, tone(finding)) for number, finding in covering if finding.end == end
                ),
            )
        )
        covering = [(number, finding) for number, finding in covering if finding.end > end]
        if start in breaks:
            result.append([])
    return [row for row in result if any(part.text.strip() or part.ending for part in row)]
