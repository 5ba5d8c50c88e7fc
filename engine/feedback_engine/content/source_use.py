"""What an essay does with its sources: what it quotes, misquotes, copies and retells."""

import re
from collections.abc import Iterator
from functools import cached_property

from feedback_engine.content.copying import WORD, shingles_of
from feedback_engine.content.quotations import Citation, is_title
from feedback_engine.content.values import SourceUse
from feedback_engine.finding import Finding
from feedback_engine.knowledge.search import Query
from feedback_engine.knowledge.sources import Sources
from feedback_engine.language.parsing import ParsedText
from feedback_engine.places import Place, Placed, finding_at, overlap
from feedback_engine.reading.quotation_marks import Quotation, find_quotations

COPIED, UNCLOSED, UNSUPPORTED = "copied-text", "unclosed-quotation", "no-quotation"
RULE_IDS = COPIED, UNCLOSED, UNSUPPORTED

_LEAST_COPIED_WORDS = 12
_SPELT_ALIKE, _MEANS_ALIKE = 0.3, 0.55
_MOST_UNCREDITED = 2
"""More quotations than this that are neither credited nor real are a story's dialogue."""
_ASKS_FOR_EVIDENCE = re.compile(
    r"\b(evidence|examples?|details?|information|quot\w+)\b[^.?!]{0,20}\bfrom\b|\b(cite|quote)\b"
    r"|\btext(ual)? evidence",
    re.IGNORECASE,
)


class SourceReader:
    """Reads one essay against its prompt and sources, either of which may be absent."""

    def __init__(
        self, parsed: ParsedText, prompt: ParsedText | None, sources: Sources | None
    ) -> None:
        self._parsed, self._prompt = parsed, prompt
        self._task = prompt.text if prompt else ""
        self._sources = sources if sources and sources.passages else None
        self._words = list(WORD.finditer(parsed.text)) if prompt or sources else []
        lowered = [word[0].lower() for word in self._words]
        self._restated = {at for run, _ in shingles_of(self._task).runs(lowered) for at in run}
        self._runs = list(shingles_of(self._sources).runs(lowered)) if self._sources else []
        blocks = parsed.document.of_kind("quotation")
        inline = find_quotations(parsed.text)
        self._quotations = inline + [
            Quotation(block.start, block.end, is_clear=True)
            for block in blocks
            if not any(overlap(block, one) for one in inline)
        ]

    @property
    def copied_share(self) -> float:
        """Of the words, those in runs from the prompt or the sources, quoted or not."""
        taken = self._restated.union(*(run for run, _ in self._runs))
        return len(taken) / max(len(self._words), 1)

    @cached_property
    def uses(self) -> tuple[SourceUse, ...]:
        """In reading order. Where several would overlap, the closest kind of use is kept."""
        kept: list[SourceUse] = []
        for use in (*self._quoted(), *self._copies, *self._retold()):
            if not any(overlap(use, other) for other in kept):
                kept.append(use)
        return tuple(sorted(kept, key=lambda use: use.start))

    def findings(self) -> Iterator[Finding]:
        yield from self._misquotations()
        text = self._parsed.text
        for quotation in self._quotations:
            if (at := quotation.lone_mark) is not None:
                message = (
                    "This quotation mark has no partner. Put one at each end of the words that "
                    "you quote."
                )
                place = Place(at, quotation.end if at == quotation.start else at + 1)
                yield finding_at(text, place, UNCLOSED, "grammar", "warning", message)
        for copy in self._copies:
            message = (
                "These words are copied from the source. Use your own words, or put them in "
                "quotation marks."
            )
            yield finding_at(text, copy, COPIED, "topic", "warning", message)
        lacks_evidence = not self._quotations and len(self.uses) < 2 and not self._copies
        if self._sources and lacks_evidence and _ASKS_FOR_EVIDENCE.search(self._task):
            for first in self._parsed.sentence_places[:1]:
                message = (
                    "Back up your answer with the source’s own words: quote a short piece, and "
                    "say what it shows."
                )
                yield finding_at(text, first, UNSUPPORTED, "topic", "note", message)

    @cached_property
    def _citations(self) -> list[Citation]:
        if not (sources := self._sources):
            return []
        return [Citation(one, self._parsed, sources, self._task) for one in self._quotations]

    def _misquotations(self) -> list[Finding]:
        checked = [one for one in self._citations if one.is_checkable]
        uncredited = [one for one in self._citations if one.is_speech]
        spared = uncredited if len(uncredited) > _MOST_UNCREDITED else []
        return [fault for one in checked if one not in spared and (fault := one.fault())]

    def _quoted(self) -> Iterator[SourceUse]:
        for citation in self._citations:
            place = citation.quotation
            if citation.is_real and not citation.is_a_title and not self._is_restated(place):
                yield SourceUse("quoted", place.start, place.end, citation.nearest.reason)

    @cached_property
    def _copies(self) -> list[SourceUse]:
        """Long runs outside quotation marks. Saying the prompt again is not copying."""
        copies = []
        for run, row in self._runs:
            start, end = self._words[run[0]].start(), self._words[run[-1]].end()
            is_long = len(set(run) - self._restated) >= _LEAST_COPIED_WORDS
            if self._sources and is_long and not self._is_quoted(Place(start, end)):
                copies.append(SourceUse("copied", start, end, self._sources.passages[row].reason))
        return copies

    def _retold(self) -> Iterator[SourceUse]:
        if not self._sources:
            return
        for at, place in enumerate(self._parsed.sentence_places):
            if any(overlap(place, one) for one in self._quotations):
                continue
            vector = self._parsed.vectors[at]
            asked = (self._prompt.vectors @ vector).max(initial=0) if self._prompt else 0
            query = Query(self._parsed.sentence_texts[at], vector.view)
            for row, _ in self._sources.index.search(query, 1, _SPELT_ALIKE):
                passage = self._sources.passages[row]
                is_close = self._sources.vectors[row] @ vector >= max(_MEANS_ALIKE, asked)
                if is_close and not is_title(passage.sentence):
                    yield SourceUse("retold", place.start, place.end, passage.reason)

    def _is_quoted(self, place: Place) -> bool:
        """Half of it stands between marks, or it touches a quotation that lacks one."""
        overlaps = [(overlap(place, one), one) for one in self._quotations]
        lacks_mark = any(size and one.lone_mark is not None for size, one in overlaps)
        return lacks_mark or sum(size for size, _ in overlaps) > (place.end - place.start) / 2

    def _is_restated(self, place: Placed) -> bool:
        restated = sum(place.start <= self._words[at].start() < place.end for at in self._restated)
        return restated > len(WORD.findall(self._parsed.text, place.start, place.end)) / 2
