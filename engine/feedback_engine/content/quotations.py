"""Whether the source has the words that an essay quotes from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec.structs import replace
from rapidfuzz import fuzz
from spacy.lang.en.stop_words import STOP_WORDS

from feedback_engine.degree import Degree
from feedback_engine.finding import Finding, Severity
from feedback_engine.knowledge.passage import Passage
from feedback_engine.knowledge.search import Query
from feedback_engine.knowledge.sources import Sources
from feedback_engine.language.entailment import entailment
from feedback_engine.language.parsing import ParsedText
from feedback_engine.places import finding_at, words_at
from feedback_engine.reading.quotation_marks import Quotation

MISQUOTATION = "misquotation"

Credit = Literal["source", "elsewhere", "unsaid"]

_OMISSION = re.compile(r"\[.*?\]|\(.*?\)|\.\s?\.[ .]*|…|@\w+")
_SENTENCE_BREAK = re.compile(r"(?<=[a-z][.!?])\s*(?=[A-Z])")
_SPEAKS = r"says|states?|stated|writes|wrote|explains|notes|describes|mentions|tells|reads|puts it"
_TO_THE_SOURCE = re.compile(
    r"\b(?:text(?:book)?|author|writer|narrator|passage|story|article|excerpt|essay|memoir|book"
    r"|chapter|source|reading|paragraph|page|quot\w+|evidence|according|for (?:example|instance)"
    rf"|{_SPEAKS})\b|\((?:pg?|para|line|¶)\W",
    re.IGNORECASE,
)
_TO_ANOTHER = re.compile(
    r"\b(?:once (?:said|wrote)|(?:old|the|a|famous) (?:saying|proverb|adage|expression|cliché)"
    r"|famous\w*|(?:they|people|we|you|I) (?:\w+ )?(?:say|said|ask|think|thought)"
    r"|(?:my|our) \w+ (?:\w+ )?(?:says?|said|told|tells)|as if|instead of|(?:sort|kind|type) of"
    r"|(?:c|w|sh)ould (?:\w+ ){0,2}(?:say|said|written|think)|might|thinking|wonder\w*"
    r"|another (?:book|article|story)|(?:words|things|phrases) (?:like|such as)|reminds? me)\b",
    re.IGNORECASE,
)
_FRAME_START = re.compile(r"(?<=[a-z]{2}[.!?])\s|[”\"]\s")
_FRAME_END = re.compile(r"[ ,.]*\(.*?\)|,? [a-z][^.!?\"“]*| This quot|")
"""The frame is the words around a quotation that may say whose it is."""
_NAMES_THE_SOURCE = re.compile(r"\b(?:text|passage|author|excerpt|paragraph|source)\b", re.I)
_SPEAKER = re.compile(
    rf"((?:[A-Z]\w+\.? )+)(?:\w+ )?(?:said|{_SPEAKS})\b|(?:[Aa]ccording to|said) ((?:[A-Z]\w+ ?)+)"
    r"|\(([A-Z]\w+)"
)
_NUMBERS = (
    r"two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:twen|thir|fou?r|fif|six|seven|eigh|nine)(?:teen|ty)"
)
_CHANGES = (
    (r"\d+", r"\d+"),
    (_NUMBERS, _NUMBERS),
    ("not|never", ""),
    ("", "not|never"),
)
"""What a quotation may have where the source has another of the kind. Neither is a slip."""
_PIECE, _ALIKE = 4, 80
"""A quotation is sought four words at a time, and four fifths of their letters must agree."""
_SAME_WORD, _SLACK = 70, 12
_SEARCHED = 12
_FOUND, _PARTLY_FOUND = 0.6, 0.35
_FEWEST_WORDS = {"source": 4, "unsaid": 6}
_CONTEXT = 160


@dataclass(frozen=True)
class Citation:
    """A quotation in an essay, beside the sentences of the sources that are most like it."""

    quotation: Quotation
    parsed: ParsedText
    sources: Sources
    prompt: str

    @cached_property
    def words(self) -> str:
        quoted = words_at(self.parsed.text, self.quotation)
        return " ".join(quoted.strip("\"'“”‘’„«» ,").split())

    @cached_property
    def nearest(self) -> Passage:
        """By meaning and by the order of the words."""
        passages, words = self.sources.passages, _plain(self.words)

        def likeness(row: int) -> float:
            return self._rows[row] + fuzz.partial_ratio(words, _plain(passages[row].sentence)) / 100

        return passages[max(self._rows, key=likeness)]

    @cached_property
    def is_real(self) -> bool:
        """If a mark was left out, a pair holds the pupil's words too, so one sentence will do."""
        parts = [self.words, *_SENTENCE_BREAK.split(self.words)]
        return any(self._share_found(part) >= _FOUND for part in parts if _is_long_enough(part))

    @cached_property
    def credit(self) -> Credit:
        text, start, end = self.parsed.document.text, self.quotation.start, self.quotation.end
        before = _FRAME_START.split(text[max(0, start - _CONTEXT) : start])[-1]
        after = _FRAME_END.match(text[end : end + _CONTEXT])
        frame = f"{before} {after[0] if after else ''}"
        names = [" ".join(groups).lower().split() for groups in _SPEAKER.findall(frame)]
        is_stranger = bool({name[-1] for name in names} - STOP_WORDS - self.sources.vocabulary)
        if _TO_ANOTHER.search(frame) or (is_stranger and not _NAMES_THE_SOURCE.search(frame)):
            return "elsewhere"
        return "source" if _TO_THE_SOURCE.search(frame) else "unsaid"

    @property
    def is_checkable(self) -> bool:
        """Long enough not to be a scare quote, no title, and not credited to someone else."""
        is_clear = (
            sum((self.quotation.is_clear, self.credit == "source", self._is_one_sentence)) > 1
        )
        is_paired = self.quotation.lone_mark is None
        fewest = _FEWEST_WORDS.get(self.credit)
        is_long = fewest is not None and _length(self.words) >= fewest
        return is_paired and is_clear and is_long and not self.is_a_title

    @cached_property
    def is_a_title(self) -> bool:
        """By its capitals, or because the source has the words as a title."""
        titles = {self.nearest.place, *filter(is_title, [self.nearest.sentence])}
        titles |= {s.document.text.strip().partition("\n")[0] for s in self.sources.sources}
        return is_title(self.words) or any(
            is_title(title) and fuzz.partial_ratio(_plain(self.words), _plain(title)) >= _ALIKE
            for title in titles
            if len(title) > len(self.words) / 2
        )

    @property
    def is_speech(self) -> bool:
        """Whether it could be a character's: of some length, not credited and not the source's."""
        return self.credit != "source" and _is_long_enough(self.words) and not self.is_real

    def fault(self) -> Finding | None:
        if self.is_real:
            change = next(self._changes(), None)
            return self._finding("warning", f"This quotation {change}.") if change else None
        if entailment(self.nearest.sentence, self.words).truth > 0.5:
            return self._finding("note", "A quotation needs the exact words, and these are not.")
        if self._share_found(self.words) >= _PARTLY_FOUND:
            return self._finding("warning", "Only some of these words are in the source.")
        if self.credit == "unsaid":
            return self._finding("warning", "Is this from the source? These words are not in it.")
        return self._finding("error", "These words are not in the source.")

    @property
    def _is_one_sentence(self) -> bool:
        return not _SENTENCE_BREAK.search(self.words)

    @cached_property
    def _rows(self) -> dict[int, float]:
        return dict(self.sources.index.search(Query.of(self.words), _SEARCHED))

    @cached_property
    def _excerpt(self) -> str:
        passages = self.sources.passages
        rows = sorted({row + step for row in self._rows for step in (-1, 0, 1)})
        near = [passages[row] for row in rows if 0 <= row < len(passages)]
        headings = dict.fromkeys(passage.place for passage in near)
        return _plain(" ".join([*(passage.sentence for passage in near), *headings, self.prompt]))

    def _share_found(self, quoted: str) -> float:
        """Words count by their letters, and the commonest ones hardly at all."""
        found = total = 0
        for words in _fragments(quoted):
            sizes = [1 if word in STOP_WORDS else len(word) for word in words]
            found, total = found + sum(sizes[at] for at in self._hits(words)), total + sum(sizes)
        return found / max(total, 1)

    def _hits(self, words: list[str]) -> set[int]:
        """The places of the words that the source has, among much the same neighbours."""
        hits = set()
        for first in range(max(1, len(words) - _PIECE + 1)):
            piece = words[first : first + _PIECE]
            if near := fuzz.partial_ratio_alignment(
                " ".join(piece), self._excerpt, score_cutoff=_ALIKE
            ):
                real = self._excerpt[max(0, near.dest_start - _SLACK) : near.dest_end + _SLACK]
                hits |= {
                    at
                    for at, word in enumerate(piece, first)
                    if fuzz.partial_ratio(word, real) >= _SAME_WORD
                }
        return hits

    def _changes(self) -> Iterator[str]:
        """A number or a negation that differs, between words that are the source's."""
        for words in _fragments(self.words):
            for ours, theirs in _CHANGES:
                pattern = rf"(?=\b(\w+ \w+) {f'({ours}) ' if ours else '()'}(\w+))"
                for before, used, after in re.findall(pattern, " ".join(words)):
                    real = re.search(
                        rf"\b{before} {f'({theirs}) ' if theirs else '()'}{after}\b", self._excerpt
                    )
                    if real and " ".join(filter(None, (before, used, after))) not in self._excerpt:
                        yield _described(used, real[1])

    def _finding(self, severity: Severity, message: str) -> Finding:
        message = f"{message} Check your quotation."
        return replace(
            finding_at(self.parsed.text, self.quotation, MISQUOTATION, "source", severity, message),
            basis="match",
            degree=Degree(0.0, 0.0, 1.0) if severity == "error" else Degree(0.0, 0.3, 0.7),
            because=(self.nearest.reason,),
        )


def is_title(text: str) -> bool:
    words = text.split()
    return sum(word.istitle() for word in words) > len(words) / 2


def _described(used: str, real: str) -> str:
    if used and real:
        return f"has “{used}” where the source has “{real}”"
    return f"adds “{used}”" if used else f"leaves out “{real}”"


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['’]|(?<=\d),(?=\d)", "", text.lower())))


def _fragments(quoted: str) -> list[list[str]]:
    """The runs of words between ellipses, brackets and the tags that stand for a name."""
    return [words for part in _OMISSION.split(quoted) if len(words := _plain(part).split()) > 1]


def _length(quoted: str) -> int:
    return sum(map(len, _fragments(quoted)))


def _is_long_enough(quoted: str) -> bool:
    return _length(quoted) >= _PIECE
