"""How well an essay hangs together, and where it does not."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct
from spacy.tokens import Span, Token

from feedback_engine.coherence import thread
from feedback_engine.coherence.padding import find_padding
from feedback_engine.coherence.windows import window_statistics
from feedback_engine.finding import Finding
from feedback_engine.language.parsing import ParsedText
from feedback_engine.places import Place, finding_at

DIGRESSION = "digression"

_MOST_BREAKS = 2
_FEWEST_WORDS = 6
_SIGNPOST = frozenset(
    "after also another anyway besides finally first firstly furthermore however last lastly later "  # noqa: SIM905
    "meanwhile moreover next now one once second secondly so then third thirdly when".split()
)


class Link(Struct, frozen=True):
    """A sentence, and how firmly it ties to the three before it, from 0 to 1."""

    start: int
    end: int
    strength: float


class Coherence(Struct, frozen=True):
    """`score` lies in [0, 1], and is null for fewer than four sentences. `statistics` describe
    windows of words in the essay's LSA space. `links` has every sentence but the first.
    `unrelated` is the text that earns no credit: any digression, and likely padding elsewhere.
    """

    score: float | None
    statistics: dict[str, float]
    links: tuple[Link, ...] = ()
    unrelated: tuple[Place, ...] = ()


def measure_coherence(parsed: ParsedText) -> tuple[Coherence, tuple[Finding, ...]]:
    statistics = window_statistics([_term(token) for token in parsed.doc if token.is_alpha])
    places, vectors = parsed.sentence_places, parsed.vectors.astype(float)
    if len(places) < thread.FEWEST_SENTENCES:
        return Coherence(None, statistics), ()
    padding = find_padding(parsed)
    explained = {at for run in padding.passages for at in range(run.start, run.stop + 1)}
    seams = (at for at in thread.seams(vectors) if at not in explained)
    breaks = islice(_breaks(parsed, seams), _MOST_BREAKS)
    findings = (*_digressions(parsed, padding.passages), *breaks)
    strengths = thread.links(vectors).clip(0, 1).tolist()
    links = tuple(
        Link(place.start, place.end, round(strength, 3))
        for place, strength in zip(places[1:], strengths, strict=True)
    )
    unrelated = tuple(_place_of(parsed, run) for run in padding.runs)
    return Coherence(round(thread.thread_score(vectors), 4), statistics, links, unrelated), findings


def _place_of(parsed: ParsedText, run: range) -> Place:
    return Place(parsed.sentence_places[run[0]].start, parsed.sentence_places[run[-1]].end)


def _digressions(parsed: ParsedText, passages: Sequence[range]) -> Iterator[Finding]:
    message = (
        "How does this passage connect with the rest of your essay? "
        "The link is hard to see, so the grade gives it no credit."
    )
    for place in (_place_of(parsed, run) for run in passages):
        yield finding_at(parsed.text, place, DIGRESSION, "coherence", "note", message)


def _breaks(parsed: ParsedText, seams: Iterator[int]) -> Iterator[Finding]:
    message = (
        "The subject changes suddenly here. Add a link to what came before, "
        "or start a new paragraph."
    )
    for at in seams:
        sentence, place = parsed.sentences[at], parsed.sentence_places[at]
        if len(sentence) > _FEWEST_WORDS and not _is_announced(sentence):
            yield finding_at(parsed.text, place, "thread-break", "coherence", "note", message)


def _is_announced(sentence: Span) -> bool:
    """A new paragraph, a signpost or a line of dialogue tells the reader that the subject moves."""
    gap = sentence.doc[sentence.start - 1]
    opening: Sequence[Token] = list(sentence[:4])
    return gap.is_space or any(word.lower_ in _SIGNPOST or word.is_quote for word in opening)


def _term(token: Token) -> str | None:
    return None if token.is_stop else token.lemma_.lower()
