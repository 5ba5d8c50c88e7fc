"""The passages that bear on a claim: from sheets, ontologies, sources, packs and the essay."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from feedback_engine.degree import PROBABLE
from feedback_engine.facts.claims import Claim, extract_claims
from feedback_engine.facts.coreference import resolve
from feedback_engine.knowledge.passage import ESSAY, Layer, Passage
from feedback_engine.knowledge.search import BROAD, Collection, Index, Query
from feedback_engine.knowledge.sources import Sources
from feedback_engine.language.parsing import ParsedText, Parser, parse

_MOST = 4
_LEAST_SPELLING = 0.1
"""Of an earlier claim of the essay."""
_PLACEHOLDER = re.compile(r"@[A-Z]+\d|\[[A-Z_ ]{3,}\d*]|\b[A-Z]\w+_[A-Z]\w+")


class Hit(NamedTuple):
    """`claims` gives what a passage of the source or the essay says, parsing it if need be."""

    passage: Passage
    similarity: float
    pool: int = 0
    """The number of sentences that it was found among."""
    claims: Callable[[], Sequence[Claim]] = tuple
    before: Passage | None = None
    """The sentence before it in a source."""

    @property
    def may_be_chance(self) -> bool:
        """Most claims are somewhat like a sentence of broad knowledge. A source is on topic."""
        return self.pool > BROAD and self.passage.layer != Layer.SOURCE


class SourceSearch:
    """The sources, with each sentence parsed when a claim first needs it."""

    def __init__(self, sources: Sources, parser: Parser) -> None:
        self.sources = sources
        self._parser = parser
        self._claims = lru_cache(1_000)(self._read)

    def search(self, query: Query) -> list[Hit]:
        passages, pool = self.sources.passages, len(self.sources.passages)
        return [
            Hit(passages[row], near, pool, partial(self._claims, row), self._neighbour(row, -1))
            for row, near in self.sources.index.search(query, _MOST)
        ]

    def _neighbour(self, row: int, step: int) -> Passage | None:
        passages = self.sources.passages
        if not 0 <= row + step < len(passages):
            return None
        own, other = passages[row], passages[row + step]
        return other if other.file == own.file else None

    def _read(self, row: int) -> list[Claim]:
        """Its neighbours tell what its pronouns mean, and whether the source goes on to deny it."""
        before, after = (self._neighbour(row, step) for step in (-1, 1))
        lead = f"{before.sentence} " if before else ""
        own = lead + self.sources.passages[row].sentence
        parsed = parse(f"{own} {after.sentence}" if after else own, self._parser)
        claims = extract_claims(parsed, resolve(parsed), {}).claims
        return [claim for claim in claims if len(lead) < claim.end <= len(own)]


class EvidenceSearch:
    """For the claims of one text."""

    def __init__(
        self,
        parsed: ParsedText,
        claims: Sequence[Claim],
        collections: Sequence[tuple[Layer, Collection]],
        source: SourceSearch | None,
    ) -> None:
        self._parsed = parsed
        self._collections = collections
        self._source = source
        self._claims = claims
        self._index = Index([claim.text for claim in claims])
        self._standing: set[Claim] = set()

    def let_stand(self, claim: Claim) -> None:
        """Nothing refutes this claim, so later ones must agree with it."""
        is_firm = claim.clause and claim.stance().confidence >= PROBABLE
        if is_firm and not (claim.is_a_report or is_redacted(claim)):
            self._standing.add(claim)

    def hits(self, claim: Claim) -> dict[Layer, list[Hit]]:
        """The best few of each layer, the highest layer first."""
        query = self._query(claim)
        found: dict[Layer, list[Hit]] = {layer: [] for layer in reversed(Layer)}
        for layer, collection in self._collections:
            found[layer] += _known(collection, query)
        found[Layer.TEACHER].sort(key=lambda hit: -hit.similarity)
        found[Layer.SOURCE] = self._source.search(query) if self._source else []
        found[Layer.ESSAY] = self._earlier(claim, query)
        return found

    def teachers(self, sentence: str) -> list[Hit]:
        """What the teacher's knowledge says of the same matter as a sentence."""
        query = Query.of(sentence)
        own = (collection for layer, collection in self._collections if layer == Layer.TEACHER)
        return [hit for collection in own for hit in _known(collection, query)]

    def _query(self, claim: Claim) -> Query:
        """A claim that is its whole sentence has its vector already."""
        if claim.text[:-1] != self._parsed.sentences[claim.sentence].text.rstrip(".!"):
            return Query.of(claim.text)
        return Query(claim.text, lambda: self._parsed.vectors[claim.sentence])

    def _earlier(self, claim: Claim, query: Query) -> list[Hit]:
        """Claims are compared by their sentences' vectors, which cost nothing more."""
        spelling = self._index.spelling(query)
        found = []
        for row in (spelling >= _LEAST_SPELLING).nonzero()[0].tolist():
            if (other := self._claims[row]) in self._standing and other.sentence < claim.sentence:
                vectors = self._parsed.vectors
                meaning = vectors[claim.sentence] @ vectors[other.sentence]
                found.append((float(spelling[row] + meaning) / 2, other))
        found.sort(key=lambda pair: -pair[0])
        return [Hit(self._passage(c), near, claims=[c].copy) for near, c in found[:_MOST]]

    def _passage(self, claim: Claim) -> Passage:
        sentence = self._parsed.sentences[claim.sentence]
        span = sentence.start_char, sentence.end_char
        said = " ".join(sentence.text.split())
        return Passage(sentence=said, origin=ESSAY, layer=Layer.ESSAY, span=span)


def is_redacted(claim: Claim) -> bool:
    """One placeholder, such as "@PERSON1" or "Generic_Name", may stand for several people."""
    return bool(_PLACEHOLDER.search(claim.text))


def _known(collection: Collection, query: Query) -> list[Hit]:
    """Enough for a few true sentences and a few misconceptions."""
    return [Hit(*found, len(collection.passages)) for found in collection.search(query, 2 * _MOST)]
