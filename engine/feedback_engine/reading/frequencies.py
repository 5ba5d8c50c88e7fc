"""How common a word is, from the lists of Robyn Speer's wordfreq that the engine needs."""

import math
import re
import unicodedata
from functools import cache, lru_cache
from zipfile import ZipFile

from feedback_engine.reading.word_table import number_in
from feedback_engine.storage import RULES

LISTS = RULES / "frequencies" / "words.zip"
"""A word table for each language. A word with the number n is 10^(-n/100) of all text."""

_WORD = re.compile(r"\w+(?:(?:['.:]|(?<=\d),(?=\d))\w+)*")
_ARABIC_MARKS = re.compile("[\u0640\u064b-\u065f\u0670]")


@lru_cache(50_000)
def frequency(words: str, language: str = "en") -> float:
    """The share of running text. Several words are rarer than any one: 1/f = 1/f₁ + 1/f₂ + …"""
    plain = unicodedata.normalize("NFKC", words).casefold().replace("’", "'")
    parts = _WORD.findall(_ARABIC_MARKS.sub("", plain))
    rarities = [number_in(_table(language), part) for part in parts]
    if not rarities or None in rarities:
        return 0.0
    return 1 / math.fsum(10 ** (rarity / 100) for rarity in rarities if rarity)


def zipf(words: str, language: str = "en") -> float:
    """The logarithm of the uses in a billion words (van Heuven et al. 2014); 0 if unknown."""
    share = frequency(words, language)
    return round(9 + math.log10(share), 2) if share else 0.0


@cache
def _table(language: str) -> list[str]:
    with ZipFile(LISTS) as lists:
        return lists.read(language).decode().split("\n")
