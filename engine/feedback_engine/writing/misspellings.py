"""What a misspelt word may have been meant as, ranked by a log-linear model of learners' slips."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

import msgspec
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel, Prefix

from feedback_engine.writing import dictionary, ngrams

WEIGHTS_FILE = dictionary.MODELS / "misspellings.json"

_NEAREST = 14
_SAME_LETTERS_BONUS = 4.0
_IRREGULAR_BONUS = 9.0
_ALIKE_INITIALS = ("aeiou", "ck", "cs", "fp", "gj", "kq", "nk", "rw", "hw", "sz")
_REGULAR_ENDINGS = (("ed", "VBD"), ("d", "VBD"), ("s", "NNS"), ("es", "NNS"), ("er", "JJR"))
_DOUBLE_LETTER = re.compile(r"(.)\1+")
_VOWELS = str.maketrans("", "", "aeiouy")
_SOUNDS = {
    "[cst]s?i(?=[aou])|sh": "S",
    "t?ch": "C",
    "ph": "f",
    "s?c(?=[eiy])|z|^ps": "s",
    "c?k|[cq]": "k",
    "x": "ks",
    "d?g(?=[eiy])": "j",
    "(?<=[iu])gh|(?<=w)h|^w(?=r)|(?<=..)e$|'": "",
    "[aeiouy]+": "a",
}
_SOUND = re.compile("|".join(f"({letters})" for letters in _SOUNDS))
_PHONES = ("", *_SOUNDS.values())


@lru_cache(20_000)
def ranked(slip: str) -> tuple[tuple[str, float], ...]:
    """The likeliest words for a lower-case slip with their scores, out of any context."""
    weights = _weights()
    scores = {
        word: sum(weights[name] * value for name, value in resemblance(slip, word).items())
        + _bonus(slip, word)
        for word in candidates(slip)
    }
    return tuple(sorted(scores.items(), key=lambda scored: -scored[1])[:6])


def candidates(slip: str) -> list[str]:
    found = [
        *_spelt_alike(slip),
        *_with_another_initial(slip),
        *irregular_forms(slip),
        *_split(slip),
    ]
    return [word for word in dict.fromkeys(found) if word != slip]


def resemblance(slip: str, candidate: str) -> dict[str, float]:
    word = candidate.lower()
    (single, consonants, sound), other = _keys(slip), _keys(word)
    edits = OSA.distance(slip, word)
    return {
        "edits": edits,
        "edits_a_letter": edits / len(slip),
        "letters_added_or_lost": Indel.distance(slip, word),
        "letters_unshared": Indel.distance(sorted(slip), sorted(word)),
        "edits_but_doubling": OSA.distance(single, other[0]),
        "consonant_edits": OSA.distance(consonants, other[1]),
        "sound_edits": OSA.distance(sound, other[2]),
        "same_sound": sound == other[2],
        "same_initial": slip[0] == word[0],
        "same_final": slip[-1] == word[-1],
        "same_inflection": all(slip.endswith(e) == word.endswith(e) for e in ("s", "ed", "ly")),
        "shared_start": Prefix.similarity(slip, word) / len(slip),
        "letters_omitted": len(word) - len(slip),
        "irregular": word in irregular_forms(slip),
        "split": " " in word,
        "name": word != candidate,
        "frequency": ngrams.log_probability(word.split()),
        "rarity": max(dictionary.rarity(part) or 0 for part in candidate.split()) / 10,
    }


def is_near(slip: str, word: str) -> bool:
    """Whether one stroke of the pen parts them, or two that hardly change the sound."""
    edits = OSA.distance(slip, word)
    return edits <= 1 or (edits == 2 and _keys(slip)[2] == _keys(word)[2])


def _bonus(slip: str, word: str) -> float:
    """Lost apostrophes and capitals, and "catched", are rare in the adults' slips that we fit."""
    if word in irregular_forms(slip) and not word.endswith(("ed", "s", "er")):
        return _IRREGULAR_BONUS
    return _SAME_LETTERS_BONUS * (word.lower().replace("'", "") == slip.replace("'", ""))


def _spelt_alike(slip: str) -> Iterator[str]:
    alike = "".join(group for group in _ALIKE_INITIALS if slip[0] in group)
    for initial in dict.fromkeys(slip[0] + alike):
        reach, limit = (2 + (len(slip) > 5) + (len(slip) > 9), _NEAREST)
        if initial != slip[0]:
            reach, limit = 2, 2
        nearest = process.extract(
            slip, _commonest_first(initial), scorer=OSA.distance, score_cutoff=reach, limit=limit
        )
        yield from (dictionary.suggestible(initial)[word] for word, _, _ in nearest)


def _with_another_initial(slip: str) -> Iterator[str]:
    edits = [letter + rest for rest in (slip, slip[1:]) for letter in ascii_lowercase]
    for word in (*edits, slip[1:], slip[1:2] + slip[0] + slip[2:]):
        if (dictionary.rarity(word) or 100) <= 35:
            yield word


@lru_cache(1_000)
def irregular_forms(slip: str) -> tuple[str, ...]:
    """What "teached" and "childs" should be."""
    return tuple(
        form
        for ending, tag in _REGULAR_ENDINGS
        if (stem := slip.removesuffix(ending)) != slip
        for base in (stem, re.sub(r"(.)\1$", r"\1", stem))
        for form in dictionary.forms(base, tag)[:1]
    )


def _split(slip: str) -> Iterator[str]:
    for at in range(1, len(slip) - 1):
        parts = slip[:at], slip[at:]
        if all(
            dictionary.rarity(part) and ngrams.frequency(part) > (-5 if len(part) > 3 else -3.7)
            for part in parts
        ) and (at > 1 or slip[0] == "a"):
            yield " ".join(parts)


@lru_cache(50_000)
def _keys(word: str) -> tuple[str, str, str]:
    """A word without doubled letters, without vowels too, and roughly as it sounds."""
    single = _DOUBLE_LETTER.sub(lambda double: double[1], word)
    sound = _SOUND.sub(lambda letters: _PHONES[letters.lastindex or 0], single)
    return single, single.translate(_VOWELS), sound


@cache
def _commonest_first(initial: str) -> list[str]:
    return list(dictionary.suggestible(initial))


@cache
def _weights() -> dict[str, float]:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, float])
