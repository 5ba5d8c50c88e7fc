"""The words that carry a sentence's content, and which of them agree or exclude each other."""

import re
from collections import defaultdict
from functools import cache, lru_cache

import msgspec
from spacy.tokens import Token

from feedback_engine.knowledge.keys import stem
from feedback_engine.language import lexicon
from feedback_engine.language.lexicon import PartOfSpeech
from feedback_engine.storage import RULES

_PARTS: dict[str, PartOfSpeech] = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
_REMEMBERED = 20_000
_MISSPELT_DENIAL = re.compile(r"(?:\w+oul?d|did|do|does|dose|was|were|is|are|ha[dsv]e?)e?n\W?t")


@cache
def _lists() -> dict[str, str | list[str]]:
    content = (RULES / "paraphrase" / "words.yaml").read_bytes()
    return msgspec.yaml.decode(content, type=dict[str, str | list[str]])


@cache
def listed(name: str) -> frozenset[str]:
    """One of the word lists of rules/paraphrase/words.yaml."""
    return frozenset(str(_lists()[name]).split())


@cache
def _groups() -> dict[str, dict[int, int]]:
    """For each word, its group on each line of rivals that holds it."""
    places: dict[str, dict[int, int]] = defaultdict(dict)
    for line, groups in enumerate(_lists()["rivals"]):
        for group, words in enumerate(groups.split("|")):
            for word in words.split():
                places[word][line] = group
    return dict(places)


def lemma(word: Token) -> str:
    return word.lemma_.lower()


def is_denial(word: Token) -> bool:
    return word.lower_ in listed("denials") or bool(_MISSPELT_DENIAL.fullmatch(word.lower_))


def is_personal(word: Token) -> bool:
    return word.lower_ in {"i", "me", "we", "us", "my", "our"}


def is_content(word: Token) -> bool:
    full = word.pos_ in _PARTS or word.pos_ == "NUM"
    return full and word.text[0].isalnum() and lemma(word) not in listed("empty")


def key(word: Token) -> str:
    return stem(word.lemma_)


def kindred(word: Token) -> frozenset[str]:
    """The keys of the word and of those that may stand for it."""
    return _kindred(lemma(word), _PARTS.get(word.pos_))


@lru_cache(_REMEMBERED)
def _kindred(base: str, part: PartOfSpeech | None) -> frozenset[str]:
    synonyms = lexicon.synonyms(base, part, commonest=3) if part else ()
    places = _groups().get(base, {}).items()
    fellows = (other for other, theirs in _groups().items() if places & theirs.items())
    return frozenset(stem(other) for other in (base, *synonyms, *fellows))


def are_opposed(one: Token, other: Token) -> bool:
    """Antonyms, or members of a closed set such as the colours."""
    ours, theirs = _places(one), _places(other)
    if shared := ours.keys() & theirs.keys():
        return all(ours[line] != theirs[line] for line in shared)
    part = _PARTS.get(one.pos_)
    return part is not None and lemma(other) in lexicon.antonyms(lemma(one), part)


def _antonyms(base: str, part: PartOfSpeech) -> frozenset[str]:
    """WordNet's, and the other side of each line of rivals that has only two."""
    lines = (_lists()["rivals"][line].split("|") for line in _groups().get(base, ()))
    sides = (side.split() for line in lines if len(line) == 2 for side in line)
    listed_ones = (word for side in sides if base not in side for word in side)
    return frozenset((*lexicon.antonyms(base, part), *listed_ones))


@lru_cache(_REMEMBERED)
def rivals(base: str, part: PartOfSpeech) -> frozenset[str]:
    """Its antonyms, and the other members of a closed set such as the colours."""
    ours = _groups().get(base, {})
    lines = (word for line in ours for word in _lists()["rivals"][line].split() if word != "|")
    others = (word for word in lines if not ours.items() & _groups()[word].items())
    return _antonyms(base, part).union(others)


def rivals_of(word: Token) -> frozenset[str]:
    part = _PARTS.get(word.pos_, "a")
    return rivals(lemma(word), part) | rivals(word.lower_, part)


def _places(word: Token) -> dict[int, int]:
    return _groups().get(lemma(word), {}) | _groups().get(word.lower_, {})


def are_sisters(one: Token, other: Token) -> bool:
    """Nouns for two kinds of one thing, such as hydrogen and helium."""
    if not {one.pos_, other.pos_} <= {"NOUN", "PROPN"}:
        return False
    ours, theirs = _ancestry(lemma(one)), _ancestry(lemma(other))
    related = ours[0] & (theirs[0] | theirs[2]) or theirs[0] & ours[2]
    return not related and bool(ours[1] & theirs[1])


def is_kind_of(one: Token, other: Token) -> bool:
    return bool(_ancestry(lemma(one))[2] & _ancestry(lemma(other))[0])


@lru_cache(_REMEMBERED)
def _ancestry(noun: str) -> tuple[frozenset[int], frozenset[int], frozenset[int]]:
    """A noun's usual senses, their parents, and all their ancestors."""
    senses = lexicon.senses(noun)[:2]
    parents = [parent for sense in senses for parent in sense.parents]
    ancestors = list(parents)
    for ancestor in ancestors:
        ancestors += [parent for parent in ancestor.parents if parent not in ancestors]
    own, near, far = (frozenset(s.id for s in each) for each in (senses, parents, ancestors))
    return own, near, far
