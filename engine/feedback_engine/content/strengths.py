"""What works in an essay. False praise costs as much as a false accusation, so little is said."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from feedback_engine.coherence.topic import STRAY
from feedback_engine.content.argument import REVERSED, supported_reasons
from feedback_engine.content.source_use import COPIED, UNCLOSED
from feedback_engine.content.values import (
    MOST_ADVICE,
    Advice,
    ArgumentPart,
    PointCoverage,
    SourceUse,
    quoted,
)
from feedback_engine.finding import SEMANTIC_KINDS, Finding
from feedback_engine.places import Place, Placed, overlap, words_at
from feedback_engine.reading.quotation_marks import find_quotations

_SURE = {"position": 0.7, "reason": 0.7, "counterargument": 0.75, "conclusion": 0.9}
_USES = {
    "quoted": "You back up your ideas with a quotation:",
    "retold": "You use a detail from the source:",
}
_QUOTABLE_WORDS, _WORDS_TO_PRAISE_SPELLING = 5, 80
_EXAMPLE = re.compile(r"\bFor (?:example|instance)\b(?:,? [^\s.!?]+){6,}")
_EXPLANATION = re.compile(r"\bThis (?:quote )?(?:shows|means|proves)(?:,? [^\s.!?]+){6,}")
_CITATION = re.compile(
    r"\b(?:[Ii]n paragraph \w+|According to the (?:text|article|passage))(?:,? [^\s.!?]+){6,}"
)
_SIGNPOST = re.compile(r"\b(?:Another|(?:My|The) (?:first|second|last)) reason(?:,? [^\s.!?]+){5,}")
_UNSOUND = {COPIED, UNCLOSED, STRAY}
_LONGEST_POSITION = 200
"""In characters. A longer part holds other sentences too, and those would be quoted."""
_SPEECH = re.compile(r"\b(?:said|asked|yelled|shouted|whispered|replied)\b")


@dataclass(frozen=True)
class Strengths:
    """`supported` are the places of claims that the knowledge or the sources bear out."""

    text: str
    findings: Sequence[Finding]
    points: Sequence[PointCoverage]
    argument: Sequence[ArgumentPart]
    source_use: Sequence[SourceUse]
    supported: Sequence[Place]

    def best(self) -> tuple[Advice, ...]:
        """One of each kind first. The lesser kinds keep off words that were praised before."""
        points, quotations = self._points(), self._uses("quoted")
        kinds = (quotations, self._position(), self._other_side(), self._reason())
        lesser = (
            self._uses("retold"),
            self._ending(),
            self._fact(),
            self._development(),
            self._spelling(),
        )
        chosen: list[Advice] = []
        for kind in (points, *kinds, points, points, *lesser):
            if len(chosen) < MOST_ADVICE:
                new = (
                    one
                    for one in kind
                    if kind in (points, quotations) or not any(_meet(one, c) for c in chosen)
                )
                chosen += islice(new, 1)
        return tuple(chosen)

    def _points(self) -> Iterator[Advice]:
        made = [
            p for p in self.points if p.status == "covered" and all(map(self._is_sound, p.evidence))
        ]
        if len(made) == len(self.points) > 1:
            yield Advice(f"You make all {len(made)} of the key points.")
            return
        for point in sorted(made, key=lambda point: (-point.weight, -point.chance)):
            span = (point.evidence[0].start, point.evidence[0].end) if point.evidence else ()
            yield Advice(f"You make a key point: {quoted(point.text, whole=True)}", *span)

    def _uses(self, how: str) -> Iterator[Advice]:
        uses = [use for use in self.source_use if use.how == how and self._is_quotable(use)]
        return self._praise(_USES[how], uses)

    def _position(self) -> Iterator[Advice]:
        is_kept = not any(one.rule == REVERSED for one in self.findings)
        short = [p for p in self._parts("position") if p.end - p.start <= _LONGEST_POSITION]
        return self._praise("You make your position clear:", short * is_kept)

    def _other_side(self) -> Iterator[Advice]:
        return self._praise("You consider the other side:", self._parts("counterargument"))

    def _reason(self) -> Iterator[Advice]:
        reasons = [
            part for part in supported_reasons(self.argument) if part in self._parts("reason")
        ]
        return self._praise("You give a reason, and go on to support it:", reasons)

    def _ending(self) -> Iterator[Advice]:
        is_finished = not self.text.rstrip()[-1:].islower()
        return self._praise("You end with a conclusion:", self._parts("conclusion") * is_finished)

    def _fact(self) -> Iterator[Advice]:
        longest_first = sorted(self.supported, key=lambda place: place.start - place.end)
        return self._praise("You have this fact right:", filter(self._is_quotable, longest_first))

    def _development(self) -> Iterator[Advice]:
        def places(pattern: re.Pattern[str]) -> list[Place]:
            return [Place(*match.span()) for match in pattern.finditer(self.text)]

        speech = [
            one
            for one in find_quotations(self.text)
            if one.is_clear and _SPEECH.search(self.text, one.end, one.end + 20)
        ]
        explained = places(_EXPLANATION) * bool(self.source_use or self.argument)
        is_story = not (self.source_use or self.argument or self.points)
        return chain(
            self._praise("You give an example:", places(_EXAMPLE)),
            self._praise("You show where a new reason begins:", places(_SIGNPOST)),
            self._praise("You say where your evidence is from:", places(_CITATION)),
            self._praise("You let us hear people speak:", speech * is_story),
            self._praise("You say what your evidence shows:", explained),
        )

    def _spelling(self) -> Iterator[Advice]:
        is_long = len(self.text.split()) >= _WORDS_TO_PRAISE_SPELLING
        if is_long and not any(
            one.kind == "spelling" or one.rule == COPIED for one in self.findings
        ):
            yield Advice("No spelling mistakes were found.")

    def _parts(self, role: str) -> list[ArgumentPart]:
        return [
            part for part in self.argument if part.role == role and part.confidence >= _SURE[role]
        ]

    def _praise(self, opening: str, places: Iterable[Placed]) -> Iterator[Advice]:
        for place in filter(self._is_sound, places):
            yield Advice(f"{opening} {quoted(words_at(self.text, place))}", place.start, place.end)

    def _is_quotable(self, place: Placed) -> bool:
        return len(words_at(self.text, place).split()) >= _QUOTABLE_WORDS

    def _is_sound(self, place: Placed) -> bool:
        """Nothing is praised that is also called wrong, doubtful, copied or astray."""
        return not any(
            overlap(one, place)
            for one in self.findings
            if one.kind in (*SEMANTIC_KINDS, "coherence") or one.rule in _UNSOUND
        )


def _meet(one: Advice, other: Advice) -> bool:
    return (one.start or 0) < (other.end or 0) and (other.start or 0) < (one.end or 0)
