"""Words that no dictionary holds, with suggestions ranked by the slip and by its context."""

import calendar
import math
import re
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from feedback_engine.finding import Severity
from feedback_engine.writing import dictionary, misspellings, ngrams
from feedback_engine.writing.given import GivenText, given_text
from feedback_engine.writing.unknown_words import is_in_a_phrase, odds_of_slip
from feedback_engine.writing.words import Remark, Word, fits, in_case_of

RULE_IDS = ("spelling", "name-capital")

_WORD = re.compile(r"[a-z]{2,30}(?:'[a-z]+)?")
_ENDING = re.compile(r"'(?:s|d|ll|ve|re)$")
_CODE_MARKS = frozenset("@#_/\\=<>{}`$")
_CALENDAR = frozenset([*calendar.month_name, *calendar.day_name])
_CONTEXT_WEIGHT = 1.0
_ESSAY_WORD_BONUS, _GIVEN_WORD_BONUS = 1.5, 2.0
_RUNNERS_UP_WITHIN = 4.0
_SCORE_OF_NO_CHOICE = -19.5
_LEAST_SHARE_TO_SUGGEST, _LEAST_SHARE_TO_MENTION = 0.66, 0.3
_SURE = 3.0  # log odds


class Suggestion(NamedTuple):
    word: str
    score: float
    fit: float


class _Unknown(NamedTuple):
    """`stem` is the word in lower case, without an ending such as 's."""

    word: Word
    written: str
    stem: str
    choices: list[Suggestion]
    odds: float


def check_spelling(
    words: Sequence[Word], is_term: Callable[[str], bool], given: GivenText
) -> tuple[list[Remark], dict[int, str]]:
    """The remarks, and the likeliest spelling of each misspelt token.

    It also mends the grams of those words, so that later checks read what was meant.
    """
    unknowns = list(_unknowns(words, is_term, given))
    # An odd word is likelier a slip among other slips, and likelier meant in a long clean text.
    sure = {one.stem for one in unknowns if one.odds > _SURE}
    remarks, corrections = [], {}
    for word, written, stem, choices, odds in unknowns:
        others = len(sure) - (stem in sure)
        prior = max(-2, min(math.log((others + 0.5) / (1 + len(words) / 600)), 2))
        if odds + prior <= 0:
            continue
        ending = written[len(stem) :]
        spellings = tuple(in_case_of(written, choice.word) + ending for choice in choices[:3])
        rivals = (*(choice.score for choice in choices), _SCORE_OF_NO_CHOICE)
        share = 1 / sum(math.exp(score - choices[0].score) for score in rivals)
        remarks.append(_remark(word, written, spellings, share, odds + prior))
        corrections[word.index] = spellings[0]
        word.is_misspelt = word.tail.is_misspelt = True
        if " " not in choices[0].word:
            word.gram = choices[0].word.lower() + word.gram[len(stem) :]
    return remarks, corrections


def suggestions(
    word: Word, slip: str, used: Container[str] = (), given: GivenText | None = None
) -> list[Suggestion]:
    """The best first. Words that the essay or its source has elsewhere are favoured."""
    given = given or given_text(())
    scores = dict(misspellings.ranked(slip))
    near = process.extract(
        slip,
        given.starting_with(slip[0]),
        scorer=OSA.distance,
        score_cutoff=len(slip) // 2,
        limit=3,
    )
    for other, _, _ in near:
        spelling = other if dictionary.rarity(other) else given.spelling_of(other) or other
        scores.setdefault(spelling, misspellings.score(slip, spelling))
    wordings = [(one.lower() + word.gram[len(slip) :]).split() for one in scores]
    found = []
    for (one, score), wording, fit in zip(
        scores.items(), wordings, fits(word, word.tail, wordings), strict=True
    ):
        fit -= ngrams.log_probability(wording)
        score += _ESSAY_WORD_BONUS * (one.lower() in used)
        score += _GIVEN_WORD_BONUS * bool(given.spelling_of(one)) * _specificity(one)
        found.append(Suggestion(one, score + _CONTEXT_WEIGHT * fit, fit))
    found.sort(key=lambda one: -one.score)
    unaided = fits(word, word.tail, [["?"]])[0] - ngrams.UNKNOWN
    return [
        one._replace(fit=one.fit - unaided)
        for one in found
        if one.score > found[0].score - _RUNNERS_UP_WITHIN
    ]


def without_fix(remark: Remark, guesses: int = 2) -> Remark:
    """A misspelling whose suggestions are only mentioned, since they may well be wrong."""
    mentioned = " or ".join(f"“{one}”" for one in remark.suggestions[:guesses])
    advice = f"Check its spelling: it may be {mentioned}." if mentioned else "Check its spelling."
    message = remark.message.partition("Did you mean")[0] + advice
    return replace(remark, message=message, suggestions=())


def _specificity(word: str) -> float:
    """That the source has "the" says nothing, and that it has "dirigible" says much."""
    return max(0, -2.5 - ngrams.frequency(word.lower())) / 1.5


def _unknowns(
    words: Sequence[Word], is_term: Callable[[str], bool], given: GivenText
) -> Iterator[_Unknown]:
    used = Counter(word.gram for word in words)
    names = {word.lower for word in words if word.text[0].isupper() and not word.is_first}
    for word in words:
        if not _WORD.fullmatch(word.gram) or _is_word(word.gram):
            continue
        written = word.text + (word.clitic.text if word.clitic else "")
        stem = _ENDING.sub("", word.gram)
        if _is_fragment(word) or _is_name(written, stem) or given.spelling_of(stem):
            continue
        if is_term(written[: len(stem)]) and not misspellings.irregular_forms(stem):
            continue  # a term's endings are not checked, so "lifes" is one
        if is_in_a_phrase(word) or not (choices := suggestions(word, stem, used, given)):
            continue
        best = choices[0]
        if best.word.lower() == stem and dictionary.is_rare(stem) and ngrams.frequency(stem) < -5.3:
            continue  # "diem" is a word as well as a name
        if best.word in _CALENDAR and len(stem) > 6 and OSA.distance(stem, best.word.lower()) <= 2:
            odds = _SURE
        elif word.text.islower() and _breaks_a_rule(stem, best.word):
            odds = 2 * _SURE
        else:
            odds = odds_of_slip(word, stem, best.word, best.fit)
            odds -= _SURE * (word.is_first and stem in names)
            if best.word.lower() in used or given.spelling_of(best.word):
                odds += _GIVEN_WORD_BONUS * _specificity(best.word)
        yield _Unknown(word, written, stem, choices, odds)


def _breaks_a_rule(slip: str, meant: str) -> bool:
    """A regular ending on an irregular word, a contraction without its apostrophe, or "alot"."""
    is_irregular = meant in misspellings.irregular_forms(slip)
    return is_irregular or slip in (meant.replace("'", ""), meant.replace("a ", "a", 1))


def _remark(
    word: Word, written: str, spellings: tuple[str, ...], share: float, odds: float
) -> Remark:
    """`share` is the chance that the first spelling was meant. Only a likely one is a fix."""
    end = word.start + len(written)
    if spellings[0].lower() == written:
        message = f"“{spellings[0]}” is a name, so it takes a capital letter."
        return Remark(
            "name-capital", "grammar", "error", word, word.start, end, message, spellings[:1]
        )
    message = f"“{written}” is not in the dictionary. Did you mean “{spellings[0]}”?"
    severity: Severity = "error" if odds >= _SURE / 2 else "warning"
    remark = Remark("spelling", "spelling", severity, word, word.start, end, message, spellings)
    if share >= _LEAST_SHARE_TO_SUGGEST:
        return remark
    return without_fix(remark, guesses=2 if share >= _LEAST_SHARE_TO_MENTION else 0)


def _is_word(gram: str) -> bool:
    return bool(dictionary.rarity(gram) or dictionary.rarity(_ENDING.sub("", gram)))


def _is_fragment(first: Word) -> bool:
    """Part of an address, a tag, a formula or a compound, or a word cut short on purpose."""
    last = first.tail
    before = first.previous.text[-1] if first.previous and first.is_attached else " "
    after = last.next.text[0] if last.next and last.next.is_attached else " "
    if after in "'’" and first.gram.endswith("in"):
        return True
    if "-" in (before, after) and (len(first.gram) < 4 or first.gram.endswith(("ed", "o"))):
        return True
    follows_number = first.previous is not None and first.previous.text[-1].isdigit()
    if len(first.gram) < 5 and (follows_number or not set(first.gram) & set("aeiouy")):
        return follows_number or after == "."
    return any(mark in _CODE_MARKS or mark.isalnum() for mark in (before, after))


def _is_name(written: str, stem: str) -> bool:
    if written.islower():
        return False
    if written.isupper() and len(stem) > 5:
        return dictionary.rarity(stem.capitalize()) is not None
    is_capitalised = written[1:].islower()
    return not is_capitalised or dictionary.rarity(stem.capitalize()) is not None
