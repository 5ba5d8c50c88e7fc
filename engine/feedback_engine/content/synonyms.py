"""Synonym replacement: a teacher's dictionary for either language, and WordNet for English."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from feedback_engine.content.words import StemmedWord, stems
from feedback_engine.errors import InputError
from feedback_engine.language import lexicon
from feedback_engine.reading import read_table

_PARTS_OF_SPEECH: tuple[lexicon.PartOfSpeech, ...] = ("n", "v", "a")


def read_synonyms(path: Path | str) -> list[tuple[str, ...]]:
    """A table with the columns `word` and `synonyms`, the latter separated by commas or `;`."""
    groups = []
    for row in read_table(path, ("word", "synonyms")).rows:
        others = row["synonyms"].translate(str.maketrans("،؛;|", ",,,,")).split(",")
        group = tuple(filter(None, map(str.strip, (row["word"], *others))))
        if not row["word"] or len(group) < 2:
            raise row.error(None, "give a word and at least one synonym, or remove the row.")
        groups.append(group)
    if not groups:
        raise InputError(f"{path}: there are no rows under the header.")
    return groups


class Thesaurus:
    """Rewrites each listed word or phrase as the first of its group."""

    def __init__(self, groups: Iterable[Sequence[Sequence[StemmedWord]]]) -> None:
        self._preferred: dict[tuple[str, ...], Sequence[StemmedWord]] = {}
        for group in groups:
            phrases = [(tuple(word.term for word in phrase), phrase) for phrase in group if phrase]
            known = (self._preferred[terms] for terms, _ in phrases if terms in self._preferred)
            first = next(known, phrases[0][1] if phrases else ())
            self._preferred |= {terms: first for terms, _ in phrases}
        self._longest = max(map(len, self._preferred), default=0)

    def rewrite(self, words: Sequence[StemmedWord]) -> Iterator[StemmedWord]:
        at = 0
        while at < len(words):
            for length in range(min(self._longest, len(words) - at), 0, -1):
                found = words[at : at + length]
                if preferred := self._preferred.get(tuple(word.term for word in found)):
                    place = {"start": found[0].start, "end": found[-1].end}
                    for word in preferred:
                        yield replace(word, **place, is_negated=found[0].is_negated)
                    at += length
                    break
            else:
                yield words[at]
                at += 1


def wordnet_synonyms(reference: Sequence[StemmedWord]) -> dict[str, StemmedWord]:
    """The model answer's word for each term that shares one of its commonest senses."""
    own = {word.term for word in reference}
    return {
        term: word
        for word in reference
        for pos, base in _bases(word.form)
        for synonym in lexicon.synonyms(base, pos)
        if synonym.isalpha() and (term := stems(synonym.lower())[0]) not in own
    }


def _bases(form: str) -> Iterator[tuple[lexicon.PartOfSpeech, str]]:
    for pos in _PARTS_OF_SPEECH if form.isalpha() else ():
        for base in (form, *lexicon.base_forms(form, pos)):
            yield pos, base
