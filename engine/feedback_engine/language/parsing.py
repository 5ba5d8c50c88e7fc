"""Text is parsed once, into the value that every stage reads."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span
from thinc.api import use_ops

from feedback_engine.errors import InputError
from feedback_engine.language.downloads import parser_folder
from feedback_engine.language.embedding import Vectors, embed
from feedback_engine.places import Place, words_at
from feedback_engine.reading.document import Document, RegionKind
from feedback_engine.reading.structure import prose_of, with_structure

Parser = Callable[[str], Doc]
"""A back end: it keeps the text unchanged and uses the tags and labels of spaCy's English."""

_BLANK_LINE = re.compile(r"\n[^\n]*\n|\u2029")
_POWER_OF_TEN = re.compile(r"\b\d[\d.]{0,9} ?[x×*] ?10(?:\^-?\d{1,2}|⁻?[⁰¹²³⁴-⁹]{1,2})")
# The parser takes about 17 kB a token, so a text longer than any essay is parsed in pieces.
_PIECE = re.compile(r".{1,20000}\Z|.{1,20000}[.!?\n]\s+|.{1,20000}\s+|.{1,20000}", re.DOTALL)
_parsing = threading.Lock()


@dataclass(frozen=True)
class ParsedText:
    """`document` has the regions, and the words that were blanked in `text`. Offsets agree."""

    text: str
    doc: Doc
    document: Document = field(default=Document(""), kw_only=True)

    def is_in(self, start: int, end: int, *kinds: RegionKind) -> bool:
        """Whether any of `text[start:end]` lies in a region of one of these kinds."""
        return any(1 in self._coverage[kind][start:end] for kind in self._coverage.keys() & kinds)

    def lead_in(self, offset: int) -> str:
        """The words that introduce the list item at an offset, if there is one."""
        if not self.is_in(offset, offset + 1, "item"):
            return ""
        above = [region for region in self.document.of_kind("lead_in") if region.end <= offset]
        return self.document.text_of(above[-1]) if above else ""

    @cached_property
    def _coverage(self) -> dict[RegionKind, bytearray]:
        regions = self.document.regions
        coverage = {kind: bytearray(len(self.text)) for kind in {one.kind for one in regions}}
        for region in regions:
            coverage[region.kind][region.start : region.end] = b"\1" * (region.end - region.start)
        return coverage

    @cached_property
    def sentences(self) -> tuple[Span, ...]:
        """The sentences that hold a word or a number, without the white space around them."""
        return tuple(
            _trimmed(sentence)
            for sentence in self.doc.sents
            if any(character.isalnum() for character in sentence.text)
        )

    @cached_property
    def sentence_places(self) -> tuple[Place, ...]:
        return tuple(Place(one.start_char, one.end_char) for one in self.sentences)

    @cached_property
    def sentence_texts(self) -> tuple[str, ...]:
        """A span's own `text` is joined from its tokens each time."""
        return tuple(words_at(self.text, place) for place in self.sentence_places)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(token.lower_ for token in self.doc)

    @cached_property
    def vectors(self) -> Vectors:
        """A unit vector for each of `sentences`."""
        return embed([sentence.text for sentence in self.sentences])


def parse_with_spacy(text: str) -> Doc:
    docs = [_parse_piece(piece) for piece in _PIECE.findall(text) or [text]]
    if len(docs) == 1:
        return docs[0]
    return Doc.from_docs(docs, ensure_whitespace=False, exclude=["tensor"])  # type: ignore[call-arg]


def _parse_piece(text: str) -> Doc:
    with _parsing:
        pipeline = _pipeline()
        doc = pipeline.make_doc(text)
        with doc.retokenize() as retokenizer:
            for power in _POWER_OF_TEN.finditer(text):
                if span := doc.char_span(*power.span()):
                    retokenizer.merge(span, {"NORM": "1000"})
        for token in doc[:-1]:
            if token.is_space and _BLANK_LINE.search(token.text):
                doc[token.i + 1].is_sent_start = True
        return pipeline(doc)


def parser_named(name: str) -> Parser:
    if name == "spacy":
        return parse_with_spacy
    if name == "stanza":
        from feedback_engine.language.stanza_parser import parse_with_stanza

        return parse_with_stanza
    raise InputError(f'"{name}" is not a parser. Choose "spacy" or "stanza".')


def parse(text: str, parser: Parser = parse_with_spacy) -> ParsedText:
    """The whole text as it stands, with no regions."""
    return ParsedText(text, parser(text), document=Document(text))


def parse_prose(written: str | Document, parser: Parser = parse_with_spacy) -> ParsedText:
    """A piece of writing with its regions. Headings, references and citations are not parsed."""
    document = with_structure(Document(written) if isinstance(written, str) else written)
    text = prose_of(document)
    return ParsedText(text, parser(text), document=document)


@cache
def _pipeline() -> Language:
    with use_ops("numpy", use_blis=False):  # NumPy multiplies matrices twice as fast as BLIS
        return spacy.load(parser_folder(), exclude=["senter"])


def _trimmed(sentence: Span) -> Span:
    solid = [token.i for token in sentence if not token.is_space]
    return sentence.doc[solid[0] : solid[-1] + 1]
