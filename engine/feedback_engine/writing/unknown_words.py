"""Whether a word outside the dictionary is a slip, or a name, a loan, a term or a new word.

A logistic regression weighs how well a slip explains it against how much it looks like a word in
its own right. Capitalised words have a second set of weights, which is added to the first.
"""

import math
import re
from functools import cache
from itertools import islice

import msgspec

from feedback_engine.language import lexicon
from feedback_engine.writing import dictionary, misspellings, ngrams
from feedback_engine.writing.words import Word

WEIGHTS_FILE = dictionary.MODELS / "unknown_words.json"

_PREFIX = re.compile(
    "anti|bio|co|counter|cyber|de|eco|geo|hyper|inter|macro|mega|micro|mid|mini|multi|nano|neuro"
    "|non|over|photo|post|pre|pro|pseudo|re|semi|sub|super|tele|ultra|under|un"
)
_SUFFIX = re.compile(r"(?:ers?|ish|less|like|ness|is[mt]s?|i[sz](?:e[ds]?|ing|ation)|able)$")
_FOREIGN_ENDING = re.compile(r"(?:[aiou]s?|um|ae|ii)$")
_NAMES_ROLES = ("nsubj", "poss", "appos", "conj", "compound")


def odds_of_slip(word: Word, slip: str, best: str, fit: float) -> float:
    """Natural log odds. `fit` is how much likelier the neighbours make `best` (log base 10)."""
    weights = _weights()
    return sum(weights[name] * value for name, value in cues(word, slip, best, fit).items())


def cues(word: Word, slip: str, best: str, fit: float) -> dict[str, float]:
    likeness = misspellings.resemblance(slip, best)
    share = lexicon.frequency(slip)
    score = misspellings.score(slip, best)
    neighbours = [one for one in (word.previous, word.next) if one and one.text[0].isalpha()]
    is_near, is_in_wordnet = (
        misspellings.is_near(slip, best.lower()),
        lexicon.knows_as_anything(slip),
    )
    is_outshone = likeness["frequency"] > -6.5 and lexicon.frequency(best) > 40 * share
    is_usual_slip = is_near and is_outshone and len(slip) > 5 and not is_in_wordnet
    is_foreign = bool(_FOREIGN_ENDING.search(slip))
    is_usual_slip &= bool(likeness["same_inflection"] and slip[0] == best[0]) and not is_foreign
    share *= not is_usual_slip  # "excercise" is in use too, as a slip
    usage = math.log10(share) + 8 if share else 0.0
    found: dict[str, float] = {
        "always": 1,
        **likeness,
        "far": min(score + 8, 0),
        "near": is_near,
        "a usual slip": is_usual_slip,
        "far and short": (not is_near) * max(0, 9 - len(slip)) / 3,
        "frequency": min(likeness["frequency"], -3.5),
        "very_common": likeness["very_common"] * is_near,
        "three edits": likeness["edits"] > 2,
        "fit": max(-2, min(fit, 5)),
        "in use": share > 0,
        "usage": usage,
        "usage above a slip's": max(0, usage - 0.4 * score - 3.5) * (share > 0),
        "heard": ngrams.knows(slip),
        "listed as rare": dictionary.is_rare(slip) and not is_usual_slip,
        "in WordNet": is_in_wordnet,
        "prefixed": _is_a_stem(slip[prefix.end() :]) if (prefix := _PREFIX.match(slip)) else 0,
        "suffixed": _is_a_stem(_SUFFIX.sub("", slip)),
        "foreign ending": is_foreign,
        "short": len(slip) < 5,
        "length": min(len(slip), 12) / 4,
        "hyphenated": any(one and one.text == "-" for one in (word.previous, word.next)),
        "beside an unknown word": any(not dictionary.is_listed(one.text) for one in neighbours),
        "beside a name": any(one.text.istitle() and not one.is_first for one in neighbours),
    }
    if word.text.istitle():
        found["first"] = word.is_first
        found["acts as a name"] = word.dep in _NAMES_ROLES and word.pos == "PROPN"
        found |= {f"capitalised, {name}": value for name, value in found.items()}
    return found


def is_in_a_phrase(word: Word) -> bool:
    """Whether WordNet has it in a run of up to four words, such as "Apis mellifera"."""
    before = [one.lower for one in islice(word.earlier(), 3)][::-1]
    around = [*before, word.lower, *(one.lower for one in islice(word.later(), 3))]
    return any(
        lexicon.knows_as_anything(" ".join(around[start:end]))
        for start in range(len(before) + 1)
        for end in range(max(start + 2, len(before) + 1), min(start + 4, len(around)) + 1)
    )


def _is_a_stem(word: str) -> bool:
    return len(word) > 3 and dictionary.is_common(word)


@cache
def _weights() -> dict[str, float]:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, float])
