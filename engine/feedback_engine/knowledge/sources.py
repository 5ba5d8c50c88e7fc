"""The texts that a class read, from a paragraph to a textbook, cut into sentences and indexed."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path, PurePath
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from feedback_engine.caching import cached
from feedback_engine.errors import InputError
from feedback_engine.knowledge import keys, search
from feedback_engine.knowledge.passage import SOURCE, Layer, Passage
from feedback_engine.knowledge.search import Index
from feedback_engine.language import embedding
from feedback_engine.language.embedding import Vectors, embed
from feedback_engine.language.sentences import sentence_spans
from feedback_engine.reading import Document, as_source, naming, read_source
from feedback_engine.reading.characters import visible
from feedback_engine.reading.limits import MAX_SOURCE_CHARACTERS
from feedback_engine.reading.structure import prose_of
from feedback_engine.storage import RULES

_WORTH_CACHING = 100
"""In sentences. Fewer are indexed in a moment."""
_KEPT = 20
_FILE_NAME = re.compile(r"\S+\.(txt|md|html?|docx|odt|rtf|pdf)")


class Source(NamedTuple):
    """`name` is that of its file, or empty if it was given as text."""

    name: str
    document: Document


OneSource = str | PathLike[str] | tuple[str, str | Document]
GivenSources = OneSource | Sequence[OneSource]


def read_sources(given: GivenSources | None) -> tuple[Source, ...]:
    """Read and refuse, without loading a model. A pair is a name and a text."""
    several = [given] if isinstance(given, str | PathLike | Source) else given or ()
    sources: dict[str, Source] = {}
    for source in map(_read, several):
        sources.setdefault(source.document.text, source)
        if sum(map(len, sources)) > MAX_SOURCE_CHARACTERS:
            raise InputError(
                f"The sources have more than {MAX_SOURCE_CHARACTERS:,} characters in all, the "
                "limit. Give only the chapters that the class read."
            )
    return tuple(sources.values())


def refuse_file_name(text: str, role: str) -> None:
    if _FILE_NAME.fullmatch(text):
        raise InputError(f'The {role} "{text}" looks like a file name. Pass it as a pathlib.Path.')


def _read(given: object) -> Source:
    match given:
        case Source():
            return given
        case PathLike():
            return Source(PurePath(given).name, read_source(Path(given)))
        case str():
            refuse_file_name(given, "source")
            return _read(("", given))
        case (str(name), str() | Document() as text):
            with naming(name or "the source"):
                return Source(name, as_source(Document(text) if isinstance(text, str) else text))
    raise InputError(f"A source must be text or a path, not {type(given).__name__}.")


class Sources:
    """Every sentence of the sources, in order. A large index is built once and then cached."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = sources
        self.passages = [passage for source in sources for passage in _passages(source)]
        self.index = _index([passage.sentence for passage in self.passages])

    @property
    def vectors(self) -> Vectors:
        """A unit vector for each of `passages`."""
        assert self.index.vectors is not None
        return self.index.vectors

    @cached_property
    def text(self) -> str:
        return "\n\n".join(visible(source.document.text) for source in self.sources)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", self.text.lower()))

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(
            f"{source.name or 'The source'}: {warning}"
            for source in self.sources
            for warning in source.document.warnings
        )


def _passages(source: Source) -> Iterator[Passage]:
    document = source.document
    prose, headings = prose_of(document), document.of_kind("heading")
    starts = [heading.start for heading in headings]
    for start, end in sentence_spans(prose):
        page, above = document.page_at(start), bisect_right(starts, start)
        heading = " ".join(document.text_of(headings[above - 1]).split()) if above else ""
        yield Passage(
            sentence=" ".join(visible(prose[start:end]).split()),
            origin=SOURCE,
            layer=Layer.SOURCE,
            span=(start, end),
            file=source.name,
            place=f"page {page}" if page else heading,
        )


def _index(sentences: list[str]) -> Index:
    def build() -> Index:
        steps = tqdm(sentences, "Indexing the sources", unit=" sentences", delay=3, leave=False)
        vectors = np.empty((len(sentences), embedding.DIMENSIONS), np.float32)
        for row, sentence in enumerate(steps):
            vectors[row] = embed([sentence])[0]
        return Index(sentences, vectors)

    if len(sentences) < _WORTH_CACHING:
        return build()
    method = [
        Path(search.__file__),
        Path(keys.__file__),
        RULES / "linking.yaml",
        embedding.MODEL.name,
    ]
    return cached("sources", [*method, *map(str.encode, sentences)], build, _KEPT)
