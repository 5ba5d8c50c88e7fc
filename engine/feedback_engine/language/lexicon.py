"""WordNet, read word by word from the index that ships with the engine."""

import re
import sqlite3
import threading
from functools import cache, lru_cache
from typing import Any, Literal

from msgspec import Struct

from feedback_engine.reading.frequencies import frequency as frequency
from feedback_engine.storage import ONTOLOGIES

PartOfSpeech = Literal["n", "v", "a", "r"]

_ENDINGS: dict[PartOfSpeech, tuple[tuple[str, str], ...]] = {
    "n": (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")),
    "v": (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    "a": (("er", ""), ("est", ""), ("er", "e"), ("est", "e")),
    "r": (),
}
_SELDOM_PLURAL = 0.07
_REMEMBERED = 10_000
_reading = threading.Lock()


class Synset(Struct, frozen=True, cache_hash=True):
    """One meaning. `field` is WordNet's broad class for it, such as "animal" or "person"."""

    id: int
    name: str
    field: str
    words: tuple[str, ...]
    parent_ids: tuple[int, ...]
    is_instance: bool
    whole_ids: tuple[int, ...]

    @property
    def parents(self) -> tuple["Synset", ...]:
        return tuple(map(synset, self.parent_ids))

    @property
    def wholes(self) -> tuple["Synset", ...]:
        """What this is a part of."""
        return tuple(map(synset, self.whole_ids))


@lru_cache(_REMEMBERED)
def synset(identifier: int) -> Synset:
    query = "SELECT name, field, words, parents, is_instance, wholes FROM synset WHERE id = ?"
    name, field, words, parents, is_instance, wholes = _row(query, identifier)
    words = tuple(words.split("|"))
    return Synset(
        identifier, name, field, words, _numbers(parents), bool(is_instance), _numbers(wholes)
    )


def senses(word: str, pos: PartOfSpeech = "n") -> tuple[Synset, ...]:
    """The meanings of a base form, the commonest first."""
    return tuple(map(synset, _entry(word.lower(), pos)[0]))


def sense_counts(word: str, pos: PartOfSpeech = "n") -> tuple[int, ...]:
    """How often each of `senses` occurs in SemCor."""
    return _entry(word.lower(), pos)[1]


def knows(word: str, pos: PartOfSpeech = "n") -> bool:
    return bool(_entry(word.lower(), pos)[0])


def knows_as_anything(word: str) -> bool:
    return _row("SELECT 1 FROM word WHERE word = ?", word.lower()) is not None


@lru_cache(_REMEMBERED)
def synonyms(word: str, pos: PartOfSpeech, commonest: int = 2) -> tuple[str, ...]:
    """Other words for the commonest senses of a base form."""
    usual = map(synset, _entry(word.lower(), pos)[0][:commonest])
    words = (other for sense in usual for other in sense.words)
    return tuple(other for other in dict.fromkeys(words) if other.lower() != word.lower())


def antonyms(word: str, pos: PartOfSpeech) -> tuple[str, ...]:
    return _entry(word.lower(), pos)[2]


@lru_cache(_REMEMBERED)
def base_forms(word: str, pos: PartOfSpeech) -> tuple[str, ...]:
    """What a word may be an inflection of, in lower case: "leaves" gives "leaf" and "leave"."""
    word = word.lower()
    irregular = _row("SELECT base FROM irregular WHERE form = ? AND pos = ?", word, pos) or ()
    regular = (word.removesuffix(old) + new for old, new in _ENDINGS[pos] if word.endswith(old))
    return tuple(dict.fromkeys([*irregular, *(base for base in regular if knows(base, pos))]))


def with_s(word: str) -> str:
    """The regular plural of a noun, or the third person of a verb."""
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|[gd]o)$", r"\1e", word)) + "s"


@lru_cache(_REMEMBERED)
def singular(word: str) -> str:
    if len(word) <= 3 and word != "men":
        return word
    if bases := [base for base in base_forms(word, "n") if base != word]:
        is_its_own = word.endswith(("ss", "us", "is")) and knows(word)
        return word if is_its_own else bases[0]
    unknown_plural = re.search(r"[^siu]s$", word) and not knows(word)
    return word[:-1] if unknown_plural else word


def indefinite_article(noun: str) -> str:
    has_a_vowel = re.match(r"(?!eu|uni|use|ur[ae]|one\b)[aeiou]|hour", noun, re.IGNORECASE)
    return "an" if has_a_vowel and not re.match(r"U[A-Z]", noun) else "a"  # "a US state"


def plural(label: str) -> str:
    head = head_noun(label)
    if head.endswith(("fish", "sheep", "deer", "species")):
        return label
    form = max([with_s(head), *irregular_plurals(head)], key=frequency)
    phrase, of, rest = label.partition(" of ")
    return phrase.removesuffix(head) + form + of + rest


def is_countable(noun: str) -> bool:
    """Whether a singular noun's plural is in everyday use beside it."""
    return plural_share(noun) > _SELDOM_PLURAL


@lru_cache(_REMEMBERED)
def plural_share(noun: str) -> float:
    return frequency(plural(noun)) / (frequency(noun) or 1)


def head_noun(label: str) -> str:
    return label.partition(" of ")[0].rpartition(" ")[2]


def irregular_plurals(noun: str) -> tuple[str, ...]:
    return _irregular_plurals().get(noun, ())


@cache
def _irregular_plurals() -> dict[str, tuple[str, ...]]:
    """All at once, since the table has no index of base forms."""
    query = "SELECT base, group_concat(form, '|') FROM irregular WHERE pos = 'n' GROUP BY base"
    with _reading:
        return {base: tuple(forms.split("|")) for base, forms in _database().execute(query)}


@lru_cache(_REMEMBERED)
def _entry(word: str, pos: str) -> tuple[tuple[int, ...], tuple[int, ...], tuple[str, ...]]:
    query = "SELECT synsets, counts, antonyms FROM word WHERE word = ? AND pos = ?"
    synsets, counts, opposites = _row(query, word, pos) or ("", "", "")
    return _numbers(synsets), _numbers(counts), tuple(filter(None, opposites.split("|")))


def _numbers(listed: str) -> tuple[int, ...]:
    return tuple(map(int, listed.split()))


def _row(query: str, *parameters: object) -> Any:
    with _reading:
        return _database().execute(query, parameters).fetchone()


@cache
def _database() -> sqlite3.Connection:
    address = (ONTOLOGIES / "wordnet.sqlite").as_uri()
    database = sqlite3.connect(f"{address}?mode=ro&immutable=1", uri=True, check_same_thread=False)
    database.execute("PRAGMA mmap_size = 100000000")  # so that jobs share its pages
    return database
