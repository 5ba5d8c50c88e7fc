"""What a misspelt word may have been meant as, ranked by a log-linear model of learners' slips."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from string import ascii_lowercase

import msgspec
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel, Prefix

from feedback_engine.writing import dictionary, ngrams

WEIGHTS_FILE = dictionary.MODELS / "misspellings.json"

_NEAREST = 14
_COMMON_FOR_AN_INITIAL = 500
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
    "(?<=[^aeiou])le(?=[sd]?$)": "al",
    "(?<=[iu])gh|(?<=w)h|^w(?=r)|(?<=..)e$|'": "",
    "[aeiouy]+": "a",
}
_SOUND = re.compile("|".join(f"({letters})" for letters in _SOUNDS))
_PHONES = ("", *_SOUNDS.values())


@lru_cache(20_000)
def ranked(slip: str) -> tuple[tuple[str, float], ...]:
    """The likeliest words for a lower-case slip with their scores, out of any context."""
    scores = {word: score(slip, word) for word in candidates(slip)}
    return tuple(sorted(scores.items(), key=lambda scored: -scored[1])[:8])


def score(slip: str, word: str) -> float:
    weights = _weights()
    likeness = sum(weights[name] * value for name, value in resemblance(slip, word).items())
    return likeness + _bonus(slip, word)


def candidates(slip: str) -> list[str]:
    found = [
        *_spelt_alike(slip),
        *_said_alike(slip),
        *_with_another_initial(slip),
        *irregular_forms(slip),
        *_split(slip),
    ]
    return [word for word in dict.fromkeys(found) if word != slip]


def resemblance(slip: str, candidate: str) -> dict[str, float]:
    word = candidate.lower()
    (single, consonants, sound), other = _keys(slip), _keys(word)
    edits, frequency = OSA.distance(slip, word), ngrams.log_probability(word.split())
    unshared = Indel.distance(sorted(slip), sorted(word))
    return {
        "edits": edits,
        "one_edit": edits == 1 and " " not in word,
        "edits_a_letter": edits / len(slip),
        "letters_added_or_lost": Indel.distance(slip, word),
        "letters_unshared": unshared,
        "edits_but_doubling": OSA.distance(single, other[0]),
        "consonant_edits": OSA.distance(consonants, other[1]),
        "sound_edits": OSA.distance(sound, other[2]),
        "same_sound": sound == other[2],
        "only_vowels_differ": consonants == other[1],
        "only_doubling_differs": single == other[0],
        "only_order_differs": unshared == 0,
        "one_letter_omitted": edits == 1 and len(word) > len(slip),
        "same_initial": slip[0] == word[0],
        "same_final": slip[-1] == word[-1],
        "same_inflection": all(slip.endswith(e) == word.endswith(e) for e in ("s", "ed", "ly")),
        "shared_start": Prefix.similarity(slip, word) / len(slip),
        "letters_omitted": len(word) - len(slip),
        "irregular": word in irregular_forms(slip),
        "split": " " in word,
        "name": word != candidate,
        "frequency": frequency,
        "very_common": max(0, frequency + 3.5),
        "rarity": max(dictionary.rarity(part) or 0 for part in candidate.split()) / 10,
    }


def is_near(slip: str, word: str) -> bool:
    """Whether one stroke of the pen parts them, or two that hardly change the sound."""
    edits = OSA.distance(slip, word)
    return edits <= 1 or (edits == 2 and _keys(slip)[2] == _keys(word)[2])


def _bonus(slip: str, word: str) -> float:
    """Lost apostrophes, capitals and spaces, and "catched", are rare in the slips that we fit."""
    if " " in word:
        return _SAME_LETTERS_BONUS * (min(map(len, word.split())) > 3 or word[:2] == "a ")
    if word in irregular_forms(slip) and not word.endswith(("ed", "s", "er")):
        return _IRREGULAR_BONUS
    return _SAME_LETTERS_BONUS * (word.lower().replace("'", "") == slip.replace("'", ""))


def _initials(slip: str) -> Iterable[str]:
    return dict.fromkeys(slip[0] + "".join(one for one in _ALIKE_INITIALS if slip[0] in one))


def _said_alike(slip: str) -> list[str]:
    sound = _keys(slip)[2]
    return [word for one in _initials(slip) for word in _by_sound(one).get(sound, [])[:2]]


def _spelt_alike(slip: str) -> Iterator[str]:
    for initial in _initials(slip):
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
        if dictionary.is_common(word, 35):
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
def _by_sound(initial: str) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for word in islice(dictionary.suggestible(initial).values(), _COMMON_FOR_AN_INITIAL):
        table.setdefault(_keys(word.lower())[2], []).append(word)
    return table


@cache
def _weights() -> dict[str, float]:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, float])
