"""The edit tagger's proposals as remarks, and its second opinion on the rules' corrections."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, takewhile

from feedback_engine.writing import dictionary, edit_tagger, ngrams, relatives
from feedback_engine.writing.agreement import plural_verb, singular_verb, subject_of
from feedback_engine.writing.sounds import starts_with_vowel_sound
from feedback_engine.writing.words import Remark, Word, fits, in_case_of, spaced

_MESSAGES = {
    "article": "Is the article right? “{}” is usual here.",
    "preposition": "Is the preposition right? “{}” is usual here.",
    "word-form": "Is this the right form? “{}” is usual here.",
    "confused-word": "This word is easily confused with “{}”. Is that the one you mean?",
    "missing-word": "Is a word missing? “{}” is usual here.",
    "extra-word": "Is there a word too many? “{}” is usual here.",
    "odd-wording": "Read this aloud. Is a word missing, or in the wrong form?",
}
RULE_IDS = tuple(_MESSAGES)

_ARTICLES = frozenset({"a", "an", "the"})
_PREPOSITIONS = frozenset(
    {"of", "in", "to", "for", "on", "with", "at", "by", "from", "about", "into", "as"}
    | {"during", "among", "between", "like"}
)
_IN_A_NOUN_PHRASE = ("ADJ", "ADV", "NOUN", "NUM", "PROPN")
_OFTEN_BARE = frozenset({"air", "college", "form", "hospital", "term", "university", "water"})
_HANDICAPS = {"derivative": 2.5, "lookalike": 1.2, "to:would": 4, "to:could": 4}
"""Log odds taken from edits that are wrong more often in real essays than in training."""
_MORE_CAUTION = {"article": 1.2, "preposition": 4}
"""These are learners' slips, which other pupils seldom make."""
_FEWEST_WORDS, _MOST_WORDS = 3, 80
_LONGEST_PHRASE = 4
_RAREST_NOUN = -6.3
_LEAST_DOUBT, _LIKELY, _SURE_DOUBT = 0.25, 0.6, 0.9
_LEAST_ODDS = -0.6
_WORDS_A_SLIP = 32  # in a learner's English
_SLIP_WEIGHT, _RATE_WEIGHT, _MOST_CAUTION = 0.35, 5.0, 4.2
_GAIN_WEIGHT = 0.45
_WORD_COST = 1.2  # the trigram model prefers fewer words by about so much
_LEAST_SHARE, _MOST_DOUBT_LEFT = 0.85, 0.3
_ENOUGH_CONTEXT = 14  # words


class Tagging:
    """The tagger's reading of a text. Its doubt of a word is the chance that it needs an edit."""

    def __init__(self, sentences: Sequence[Sequence[Word]]) -> None:
        whole = ([w for w in one if not (w.previous and w.previous.clitic)] for one in sentences)
        passages = [
            words[start : start + _MOST_WORDS]
            for words in whole
            for start in range(0, len(words) - _FEWEST_WORDS + 1, _MOST_WORDS)
        ]
        self._passages = {word: passage for passage in passages for word in passage}
        tables = edit_tagger.probabilities([_texts(passage) for passage in passages])
        self._chances = dict(zip(self._passages, chain(*tables), strict=True))
        self._doubts = {word: 1 - float(row[0]) for word, row in self._chances.items()}

    def doubts(self, word: Word) -> bool:
        has_context = len(self._passages.get(word, ())) > _ENOUGH_CONTEXT / 2
        return has_context and self._doubts[word] > _LIKELY

    def confirmed(self, remark: Remark) -> Remark | None:
        """A rule's remark with only the corrections that leave the place sound, the best first."""
        passage = self._passages.get(remark.word, ())
        first = next((word for word in passage if word.start == remark.start), None)
        if not first or not remark.suggestions:
            return remark
        left = {fix: self._doubt_left(first, remark.end, fix.split()) for fix in remark.suggestions}
        sound = sorted((fix for fix in left if left[fix] < _LIKELY), key=left.__getitem__)
        return replace(remark, suggestions=tuple(sound)) if sound else None

    def remarks(self, slips: int) -> Iterator[Remark]:
        """`slips` is how many the rules found. An odd choice in a sound text is likelier meant."""
        doubted = [w for w, doubt in self._doubts.items() if doubt > _LEAST_DOUBT and _is_open(w)]
        sure = {word for word in doubted if self._doubts[word] > _SURE_DOUBT}
        for word in doubted:
            others = max(slips, len(sure) - (word in sure))
            rate = (_SLIP_WEIGHT * others + 1) * _WORDS_A_SLIP / len(self._doubts)
            caution = min(-_RATE_WEIGHT * math.log(min(rate, 1)), _MOST_CAUTION)
            caution += max(0, 1 - len(self._passages[word]) / _ENOUGH_CONTEXT) * _MOST_CAUTION
            if remark := self._remark(word, caution):
                yield remark

    def _remark(self, word: Word, caution: float) -> Remark | None:
        doubt, best = self._doubts[word], self._chances[word][1:].argmax() + 1
        edit = edit_tagger.edits()[best]
        if (wording := _wording(word, edit)) is None:
            return None
        rule = _rule(word, edit, wording)
        old, new = fits(word, word.tail, [[word.gram], wording])
        gain = new - old + _WORD_COST * (len(wording) - 1)
        odds = math.log(doubt / (1.001 - doubt)) + _GAIN_WEIGHT * (min(gain, 3) - 1)
        least = _LEAST_ODDS + _HANDICAPS.get(edit, 0) + caution * _MORE_CAUTION.get(rule, 1)
        if odds < least or _is_beyond_it(word, rule, wording):
            return None
        last = _last_shown(word, rule, wording)
        fixes: tuple[str, ...] = (_written(wording, word, last),)
        is_clear = self._chances[word][best] > _LEAST_SHARE * doubt and gain > -0.7
        if not is_clear or self._doubt_left(word, word.end, wording) > _MOST_DOUBT_LEFT:
            rule, fixes = "odd-wording", ()
        message = _MESSAGES[rule].format(*fixes)
        return Remark(rule, "grammar", "warning", word, word.start, last.end, message, fixes)

    def _doubt_left(self, first: Word, end: int, wording: list[str]) -> float:
        """The greatest doubt there, once a wording has replaced the words up to `end`."""
        before = [word for word in self._passages[first] if word.start < first.start]
        after = [word for word in self._passages[first] if word.start >= end]
        (mended,) = edit_tagger.probabilities([[*_texts(before), *wording, *_texts(after)]])
        return 1 - float(mended[max(0, len(before) - 1) : len(before) + len(wording) + 1, 0].min())


def _texts(words: Sequence[Word]) -> list[str]:
    return [in_case_of(word.text, word.gram) or word.text for word in words]


def _is_open(word: Word) -> bool:
    """The tagger knows nothing of codes and names, and cannot be sure of a guessed spelling."""
    following = word.tail.next
    may_be_a_name = not word.is_first or (following and following.text.istitle())
    if not word.gram.replace("'", "").isalpha() or (may_be_a_name and not word.text.islower()):
        return False
    around = filter(None, (word.previous, word, following))
    return ngrams.knows(word.gram.removesuffix("'s")) and not any(
        one.is_misspelt or one.text == "-" or one.text[0] in "@/" or _is_label(one)
        for one in around
    )


def _is_label(word: Word) -> bool:
    """As in "side a"."""
    is_letter = len(word.text) == 1 and word.text.islower() and word.text != "i"
    return is_letter and word.previous is not None and word.previous.pos in ("NOUN", "PROPN")


def _is_beyond_it(word: Word, rule: str, wording: list[str]) -> bool:
    """Careful writers differ here, the tagger has seen too little, or the rules know better."""
    if rule == "article" and (noun := _noun_of(word)):
        is_bare = word.lower not in _ARTICLES and word.previous and word.previous.pos == "ADP"
        is_rare = ngrams.frequency(noun.lower) < _RAREST_NOUN
        return is_rare or bool(is_bare and noun.lower in _OFTEN_BARE)
    if subject_of(word) and wording in ([singular_verb(word.lower)], [plural_verb(word.lower)]):
        return True
    if subject_of(word) and not _PREPOSITIONS.isdisjoint(wording) and word.gram not in wording:
        return True  # the clause would be left without a verb
    return word.lower == "a" and not (rule == "article" and _noun_of(word))


def _wording(word: Word, edit: str) -> list[str] | None:
    """The words that an edit puts in place of this one."""
    action, _, target = edit.partition(":")
    following = word if action == "add" else word.next
    if target == "a" and following and starts_with_vowel_sound(following.text):
        target = "an"
    if action == "delete":
        return [] if word.next and word.next.gram and not word.clitic else None
    if action == "add":
        return [target, word.gram]
    choices = [one for one in _choices(word.gram, action, target) if one and one != word.gram]
    scores = fits(word, word.tail, [[choice] for choice in choices])
    return [max(zip(scores, choices, strict=True))[1]] if choices else None


def _choices(word: str, action: str, target: str) -> Sequence[str | None]:
    if action == "form":
        return [dictionary.inflect(word.removesuffix("'s"), target)]
    if action == "possessive":
        return [(dictionary.base_form(word, "NNS") or word.removesuffix("s")) + "'s"]
    if action == "derivative":
        return relatives.derivatives(word)
    return relatives.lookalikes(word) if action == "lookalike" else [target]


def _rule(word: Word, edit: str, wording: list[str]) -> str:
    changed = {word.gram}.symmetric_difference(wording)
    if changed <= _ARTICLES:
        return "article"
    if changed <= _PREPOSITIONS:
        return "preposition"
    if len(wording) != 1:
        return "missing-word" if wording else "extra-word"
    is_verb = word.pos in ("AUX", "VERB") and dictionary.inflect(wording[0], "VB") == word.lemma
    return "confused-word" if edit.startswith(("to:", "lookalike")) and not is_verb else "word-form"


def _noun_of(first: Word) -> Word | None:
    rest = takewhile(lambda word: word.pos in _IN_A_NOUN_PHRASE, first.later())
    phrase = (first, *islice(rest, _LONGEST_PHRASE))
    return next((w for w in phrase if w.tag[:2] == "NN" and w.dep != "compound"), None)


def _last_shown(word: Word, rule: str, wording: list[str]) -> Word:
    """An article is shown with its noun, and a needless word with the next."""
    last = (rule == "article" and _noun_of(word)) or (not wording and word.next) or word
    return last.tail


def _written(wording: list[str], word: Word, last: Word) -> str:
    kept = takewhile(lambda one: one.index <= last.index, word.tail.later())
    return in_case_of(word.text, (" ".join(wording) + spaced(kept)).strip())
