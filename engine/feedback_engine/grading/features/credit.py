"""The part of an essay that earns credit: not its padding, nor a sentence that it repeats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc, Span

from feedback_engine.coherence import Coherence, Stretch
from feedback_engine.finding import Finding
from feedback_engine.language.embedding import Vectors
from feedback_engine.language.parsing import ParsedText

# Learners reuse short phrases in good faith, so only long ones can cost them their grade.
_SHORT_PHRASE, _LONG_PHRASE = 5, 15
_COPY = 0.9
_ANNOTATIONS: list[int | str] = ["TAG", "POS", "LEMMA", "HEAD", "DEP"]


def credited_part(parsed: ParsedText, coherence: Coherence) -> tuple[ParsedText, dict[str, float]]:
    """That part, which is `parsed` itself if nothing is cut, and the shares that say why."""
    sentences = parsed.sentences
    unrelated = _within(sentences, coherence.unrelated)
    marks = {
        "repeated_share": _repeated(sentences, _LONG_PHRASE),
        "digression_share": unrelated,
    }
    lengths = np.array([len(sentence) for sentence in sentences])
    shares = {name: lengths @ marked / max(1, lengths.sum()) for name, marked in marks.items()}
    return _only(parsed, ~unrelated & (_repeated(sentences, _SHORT_PHRASE) < _COPY)), shares


def flagged_share(parsed: ParsedText, findings: Sequence[Finding]) -> float:
    """The share of the text in sentences with a claim or a quotation that is flagged as wrong."""
    lengths = np.array([len(sentence) for sentence in parsed.sentences])
    flagged = _within(parsed.sentences, [finding for finding in findings if finding.is_flag])
    return float(lengths @ flagged / max(1, lengths.sum()))


def _within(sentences: Sequence[Span], spans: Sequence[Stretch | Finding]) -> NDArray[np.bool_]:
    """Whether each sentence overlaps any of the spans."""
    starts, ends = np.reshape([(one.start, one.end) for one in spans], (-1, 2)).T
    overlaps = (((starts < s.end_char) & (s.start_char < ends)).any() for s in sentences)
    return np.fromiter(overlaps, bool)


def _repeated(sentences: Sequence[Span], length: int) -> NDArray[np.float64]:
    """For each sentence, the share of its words that lie in a phrase this long used before."""
    by_sentence = [[token.lower for token in one if not token.is_punct] for one in sentences]
    words = [word for sentence in by_sentence for word in sentence]
    seen: set[tuple[int, ...]] = set()
    repeated = [False] * len(words)
    for start in range(len(words) - length + 1):
        if (phrase := tuple(words[start : start + length])) in seen:
            repeated[start : start + length] = [True] * length
        seen.add(phrase)
    flags = iter(repeated)
    return np.array([fmean([next(flags) for _ in sentence] or [0]) for sentence in by_sentence])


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
