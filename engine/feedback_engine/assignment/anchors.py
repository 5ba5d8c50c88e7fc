"""A place in a text that can be found again after the text has changed a little."""

import re

from msgspec import Struct

_CONTEXT = 32
_LIKENESS = 75  # of 100
_SENTENCE_BREAK = re.compile(r"""[.!?]["'”’)]*(?=\s)|\n""")
_LONGEST_SIDE = 200


class Anchor(Struct, frozen=True):
    """The words and what stands around them, like a W3C Web Annotation's text quote selector."""

    start: int
    quote: str
    before: str = ""
    after: str = ""

    @staticmethod
    def of(text: str, start: int, end: int) -> "Anchor":
        before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
        return Anchor(start, text[start:end], before, after)

    def find(self, text: str) -> tuple[int, int] | None:
        from rapidfuzz import fuzz

        if self == Anchor.of(text, self.start, self.start + len(self.quote)):
            return self.start, self.start + len(self.quote)

        def likeness(span: tuple[int, int]) -> tuple[float, int]:
            there = Anchor.of(text, *span)
            sides = fuzz.ratio(self.before, there.before) + fuzz.ratio(self.after, there.after)
            return sides, -abs(span[0] - self.start)

        # A word or two may stand anywhere, so they count only among the same neighbours.
        is_distinctive = len(self.quote.split()) > 2
        spans = [found.span() for found in re.finditer(re.escape(self.quote), text)]
        if is_distinctive and not spans:
            near = fuzz.partial_ratio_alignment(self.quote, text, score_cutoff=_LIKENESS)
            spans = [(near.dest_start, near.dest_end)] if near else []
        best = max(spans, key=likeness, default=None)
        return best if best and (is_distinctive or likeness(best)[0] >= 100) else None


def sentence_around(text: str, start: int, end: int) -> tuple[str, str, str]:
    """The sentence that holds `text[start:end]`, cut before and after those words."""
    before = _SENTENCE_BREAK.split(text[max(0, start - _LONGEST_SIDE) : start])[-1].lstrip()
    quote, after = text[start:end], text[end : end + _LONGEST_SIDE]
    if quote.endswith((".", "!", "?")):
        after = ""
    elif stop := _SENTENCE_BREAK.search(after):
        after = after[: stop.end()].rstrip()
    return before, quote, after
