"""The part of an essay that earns credit: not its padding, nor a sentence that it repeats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

import numpy as np
from numpy.typing import ArrayLike, NDArray
from spacy.tokens import Doc

from feedback_engine.arrays import Numbers
from feedback_engine.coherence import Coherence
from feedback_engine.finding import Finding
from feedback_engine.language.embedding import Vectors
from feedback_engine.language.parsing import ParsedText
from feedback_engine.places import Placed

# Learners reuse short phrases in good faith, so only long ones can cost them their grade.
_SHORT_PHRASE, _LONG_PHRASE = 5, 15
_COPY = 0.9
_ANNOTATIONS: list[int | str] = ["TAG", "POS", "LEMMA", "HEAD", "DEP"]


def credited_part(parsed: ParsedText, coherence: Coherence) -> tuple[ParsedText, dict[str, float]]:
    """That part, which is `parsed` itself if nothing is cut, and the shares that say why."""
    unrelated = _within(parsed, coherence.unrelated)
    words = [[token.lower for token in one if not token.is_punct] for one in parsed.sentences]
    shares = {
        "repeated_share": _share(parsed, _repeated(words, _LONG_PHRASE)),
        "digression_share": _share(parsed, unrelated),
    }
    return _only(parsed, ~unrelated & (_repeated(words, _SHORT_PHRASE) < _COPY)), shares


def flagged_share(parsed: ParsedText, findings: Sequence[Finding]) -> float:
    """The share of the text in sentences with a claim or a quotation that is flagged as wrong."""
    return _share(parsed, _within(parsed, [finding for finding in findings if finding.is_flag]))


def _share(parsed: ParsedText, marked: ArrayLike) -> float:
    """The share of the tokens, given how much of each sentence is marked."""
    lengths = np.array([len(sentence) for sentence in parsed.sentences])
    return float(np.dot(lengths, marked) / max(1, lengths.sum()))


def _within(parsed: ParsedText, places: Sequence[Placed]) -> NDArray[np.bool_]:
    """Whether each sentence overlaps any of the places."""
    marked = bytearray(len(parsed.text))
    for place in places:
        marked[place.start : place.end] = b"\1" * (place.end - place.start)
    return np.array([1 in marked[one.start : one.end] for one in parsed.sentence_places], bool)


def _repeated(sentences: Sequence[Sequence[int]], length: int) -> Numbers:
    """For each sentence, the share of its words that lie in a phrase this long used before."""
    words = tuple(chain(*sentences))
    seen: set[tuple[int, ...]] = set()
    repeated = [False] * len(words)
    for start in range(len(words) - length + 1):
        if (phrase := words[start : start + length]) in seen:
            repeated[start : start + length] = [True] * length
        seen.add(phrase)
    flags = iter(repeated)
    return np.array([sum(islice(flags, len(one))) / max(1, len(one)) for one in sentences])


@dataclass(frozen=True)
class _Excerpt(ParsedText):
    """Some of a text's sentences, which need be neither parsed nor encoded again."""

    known_vectors: Vectors

    @cached_property
    def vectors(self) -> Vectors:
        return self.known_vectors


def _only(parsed: ParsedText, kept: NDArray[np.bool_]) -> ParsedText:
    """Span.as_doc would be shorter, but it copies the whole text for every piece."""
    if kept.all() or not kept.any():
        return parsed
    whole = parsed.doc
    starts = [0, *(sentence.sent.start for sentence in parsed.sentences[1:]), len(whole)]
    taken = kept.repeat(np.diff(starts))
    tokens = [whole[at] for at in np.flatnonzero(taken).tolist()]
    before_cut = {*np.flatnonzero(taken[:-1] & ~taken[1:]).tolist()} - {tokens[-1].i}
    spaces = [bool(t.whitespace_) or (t.i in before_cut and not t.is_space) for t in tokens]
    doc = Doc(whole.vocab, [token.text for token in tokens], spaces)
    doc.from_array(_ANNOTATIONS, whole.to_array(_ANNOTATIONS)[taken])  # type: ignore[arg-type]
    return _Excerpt(doc.text, doc, parsed.vectors[kept])
