"""Whether a word, a number or an abbreviation begins with a vowel when it is spoken."""

import re

from feedback_engine.writing import dictionary

_VOWEL_NAMES = "AEFHILMNORSX"
_SAYABLE = re.compile(r"(?:[AEIOU]|[^AEIOU][AEIOUY]|S[CHKLMNPTW]|F[LR]).*")
_EITHER_WAY = ("histor", "herb", "habitu", "heroi", "hotel")


def starts_with_vowel_sound(word: str) -> bool | None:
    """None where speakers differ or the letters do not tell."""
    if number := re.match(r"\d[\d,]*", word):
        return _of_number(number[0])
    if re.fullmatch(r"[a-z][A-Z]{2,}s?|[A-Z](?:-\w+|(?:\.[A-Z])+\.?)?", word):
        return word[0].upper() in _VOWEL_NAMES  # mRNA, X-ray, U.S.
    if re.fullmatch(r"[A-Z]{2,}s?", word) and not _is_shouted(word):
        return _of_capitals(word)
    return _of_word(word.lower()) if word[1:].islower() or word.isupper() else None


def _of_number(digits: str) -> bool | None:
    plain = digits.replace(",", "")
    if plain.startswith(("11", "18")) and len(digits) == 4:
        return None  # "eighteen hundred", or "one thousand eight hundred"
    return plain.startswith("8") or (plain.startswith(("11", "18")) and len(plain) % 3 == 2)


def _is_shouted(word: str) -> bool:
    return len(word) > 3 and dictionary.is_common(word.lower())


def _of_capitals(letters: str) -> bool | None:
    """What can be said as a word may also be spelt out, so then both readings must agree."""
    spelt = letters[0] in _VOWEL_NAMES
    has_no_vowel = not set(letters) & set("AEIOUY")
    if has_no_vowel or not _SAYABLE.fullmatch(letters) or letters[0] == "U":
        return spelt
    return spelt if spelt == (letters[0] in "AEIO") else None


def _of_word(word: str) -> bool | None:
    if word.startswith(_EITHER_WAY) or len(word) < 2:
        return None
    if (heard := dictionary.has_vowel_onset(word)) is not None:
        return heard
    if word.startswith(("u", "h", "x", "y", "eu", "ew", "on")) or not word.isascii():
        return None
    return word[0] in "aeio" if word.isalpha() and set(word) & set("aeiouy") else None
