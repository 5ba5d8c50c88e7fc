"""From English or Arabic text to the words that carry its content."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal

import msgspec
from msgspec import Struct
from Stemmer import Stemmer  # type: ignore[import-not-found]

from feedback_engine.content.roots import arabic_root
from feedback_engine.facts.negation import is_negation
from feedback_engine.storage import RULES

Language = Literal["en", "ar"]

_MARKS = "\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed"
_WORD = re.compile(rf"\d+(?:[.,٫]\d+)+|[^\W_](?:[^\W_]|[{_MARKS}]|['’](?=[a-z]))*")
_LABEL = re.compile(r"(?<=[a-z] )A\b")
"""As in "sample A", where it is no article."""
_DECORATION = re.compile(f"[{_MARKS}\u0640]")
_ARABIC_LETTER = re.compile("[\u0621-\u064a\ufb50-\ufefc]")
_VARIANTS = str.maketrans("ٱىیکة٠١٢٣٤٥٦٧٨٩٫’", "اييكه0123456789.'")
_TRIMMINGS = re.compile(r"'s$|\.0+$|,(?=\d{3}\b)")
_REMEMBERED = 50_000


class StemmedWord(Struct, frozen=True):
    """`form` is the word in its normal spelling, and `term` is what it is compared by."""

    start: int
    end: int
    form: str
    term: str
    root: str
    is_negated: bool


class _Lists(Struct, frozen=True):
    kept: frozenset[str]
    numbers: dict[str, str]
    negations: frozenset[str] = frozenset()


def language_of(text: str) -> Language:
    """Arabic if a quarter of the letters are, since Arabic science is full of English terms."""
    arabic = len(_ARABIC_LETTER.findall(text))
    return "ar" if arabic and 4 * arabic >= sum(map(str.isalpha, text)) else "en"


@lru_cache(_REMEMBERED)
def normalised(text: str) -> str:
    """In lower case, with one spelling of alef, yeh, teh marbuta and each digit."""
    plain = unicodedata.normalize("NFKC", text).casefold().translate(str.maketrans("أإآ", "ااا"))
    return _DECORATION.sub("", re.sub("[À-ž]", _unaccented, plain)).translate(_VARIANTS)


def content_words(
    text: str, language: Language, *, normalise: bool, stem: bool
) -> list[StemmedWord]:
    """The words that are not stop words; failing those, as in "No" or "++", whatever there is."""
    lists, stop_words = _lists(language), _stop_words(language)
    words, skipped, is_negated = [], [], False
    for match in list(_WORD.finditer(text)) or re.finditer(r"\S+", text):
        plain = normalised(match[0])
        denies = plain in lists.negations or (is_negation(plain) and plain not in lists.kept)
        form = lists.numbers.get(plain, _TRIMMINGS.sub("", plain)) if normalise else match[0]
        term, root = stems(form) if stem else (form, form)
        word = StemmedWord(match.start(), match.end(), form, term, root, is_negated)
        is_label = _LABEL.match(text, match.start())
        if denies or (normalise and plain in stop_words and not is_label):
            skipped.append(word)
            is_negated |= denies
        else:
            words.append(word)
            is_negated = False
    return words or skipped


@lru_cache(_REMEMBERED)
def stems(form: str) -> tuple[str, str]:
    """A word's Snowball stem, and its root, which differs only in Arabic."""
    if not _ARABIC_LETTER.search(form):
        stem: str = Stemmer("english", 0).stemWord(form)
        return stem, stem
    return Stemmer("arabic", 0).stemWord(form), arabic_root(form)


def _unaccented(letter: re.Match[str]) -> str:
    return unicodedata.normalize("NFD", letter[0])


@cache
def _lists(language: Language) -> _Lists:
    content = (RULES / "content" / "words.yaml").read_bytes()
    return msgspec.yaml.decode(content, type=dict[str, _Lists])[language]


@cache
def _stop_words(language: Language) -> frozenset[str]:
    from spacy.util import get_lang_class

    listed = frozenset(map(normalised, get_lang_class(language).Defaults.stop_words))
    return listed - _lists(language).kept - _lists(language).numbers.keys()
