"""How common a word is, from the lists of Robyn Speer's wordfreq that the engine needs."""

import math
import re
import unicodedata
from functools import cache, lru_cache
from zipfile import ZipFile

from feedback_engine.storage import RULES

LISTS = RULES / "frequencies" / "words.zip"
"""A file for each language. Line n has the words whose share of all text is 10^(-n/100)."""

_WORD = re.compile(r"\w+(?:(?:['.:]|(?<=\d),(?=\d))\w+)*")
_ARABIC_MARKS = re.compile("[\u0640\u064b-\u065f\u0670]")


@lru_cache(50_000)
def frequency(words: str, language: str = "en") -> float:
    """The share of running text. Several words are rarer than any one: 1/f = 1/f₁ + 1/f₂ + …"""
    plain = unicodedata.normalize("NFKC", words).casefold().replace("’", "'")
    lines = [_lines(language).get(word) for word in _WORD.findall(_ARABIC_MARKS.sub("", plain))]
    if not lines or None in lines:
        return 0.0
    return 1 / math.fsum(10 ** (line / 100) for line in lines if line)


def zipf(words: str, language: str = "en") -> float:
    """The logarithm of the uses in a billion words (van Heuven et al. 2014); 0 if unknown."""
    share = frequency(words, language)
    return round(9 + math.log10(share), 2) if share else 0.0


@cache
def _lines(language: str) -> dict[str, int]:
    with ZipFile(LISTS) as lists:
        lines = lists.read(language).decode().split("\n")
    return {word: number for number, line in enumerate(lines) for word in line.split()}
