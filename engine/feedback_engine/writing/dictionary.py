"""Which words exist, how they inflect and how they begin when spoken."""

import gzip
from functools import cache, lru_cache

import msgspec

from feedback_engine.reading.word_table import number_in
from feedback_engine.storage import RULES
from feedback_engine.writing import ngrams

MODELS = RULES / "writing"
DICTIONARY_FILE = MODELS / "dictionary.json.gz"

FORM_TAGS = ("NN", "NNS", "VB", "VBZ", "VBD", "VBN", "VBG", "JJ", "JJR", "JJS")
_FINITE_BE = ("am", "are")


class Dictionary(msgspec.Struct, frozen=True):
    """`rarities` is a word table. Other lists have spaces between the words, to load fastest."""

    rarities: list[str]
    rare: str
    suggestions: dict[str, str]
    inflections: dict[str, dict[str, str]]
    vowel_onsets: dict[str, bool]


@lru_cache(50_000)
def rarity(word: str) -> int | None:
    """SCOWL's size for a word in exactly this letter case: from 10, the commonest, to 80."""
    return number_in(_dictionary().rarities, word)


def is_common(word: str, rarest: int = 50) -> bool:
    return 0 < (rarity(word) or 0) <= rarest


def is_listed(word: str) -> bool:
    """As it is written, or in lower case."""
    return bool(rarity(word) or rarity(word.lower()))


def is_rare(word: str) -> bool:
    """Whether SCOWL has it, though only among words that are as often slips as they are meant."""
    return word in _rare()


@cache
def suggestible(initial: str) -> dict[str, str]:
    """The words worth suggesting that start with a letter: commonest first, keyed in lower case."""
    return {word.lower(): word for word in _dictionary().suggestions.get(initial, "").split()}


def forms(base: str, tag: str) -> list[str]:
    """A base form's inflections for one of `FORM_TAGS`, the usual one first."""
    return _dictionary().inflections.get(tag, {}).get(base, "").split()


def base_form(word: str, tag: str) -> str | None:
    """The base form of a word read as `tag`: "went" as VBD gives "go", and as VBN nothing."""
    return _bases(tag).get(word)


@lru_cache(50_000)
def inflect(word: str, tag: str) -> str | None:
    """Turn any form of a noun, verb or adjective into the form that `tag` names."""
    related = (other for other in FORM_TAGS if other[:2] == tag[:2])
    bases = filter(None, (base_form(word, other) for other in related))
    base = "be" if word in _FINITE_BE else max(bases, key=ngrams.frequency, default="")
    return next(iter(forms(base, tag)), None)


def adverb(adjective: str) -> str | None:
    stem = adjective[:-1]
    spellings = (adjective + "ly", stem + "ily", stem + "y", adjective + "ally")
    adverbs = (word for word in spellings if word != adjective and word.endswith("ly"))
    return next(filter(rarity, adverbs), None)


def has_vowel_onset(word: str) -> bool | None:
    """What the pronouncing dictionary says of a word whose first letter does not tell."""
    return _dictionary().vowel_onsets.get(word)


@cache
def _dictionary() -> Dictionary:
    return msgspec.json.decode(gzip.decompress(DICTIONARY_FILE.read_bytes()), type=Dictionary)


@cache
def _rare() -> frozenset[str]:
    return frozenset(_dictionary().rare.split())


@cache
def _bases(tag: str) -> dict[str, str]:
    table = _dictionary().inflections[tag]
    return {form: base for base, spellings in table.items() for form in spellings.split()}
