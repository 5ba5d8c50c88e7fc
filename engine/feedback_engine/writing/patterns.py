"""The pattern language of grammar rules (see docs/writing.md), compiled to tests on a word."""

import re
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from itertools import islice
from operator import attrgetter
from typing import Any, TypeVar

from spacy.glossary import GLOSSARY

from feedback_engine.language import lexicon
from feedback_engine.writing import dictionary, ngrams
from feedback_engine.writing.agreement import number_of, subject_of
from feedback_engine.writing.sounds import starts_with_vowel_sound
from feedback_engine.writing.words import Word

Test = Callable[[Word], bool]
Lists = Mapping[str, str]
Anchor = tuple[int, str]
"""A word, a lemma or a tag, and how many words after the matched one it stands."""
T = TypeVar("T")

ATTRIBUTES = {"word": "lower", "lemma": "lemma", "tag": "tag", "pos": "pos", "dep": "dep"}
_LABELS = {
    "tag": frozenset(label for label in GLOSSARY if not label.islower()),
    "pos": frozenset(label for label in GLOSSARY if label.isupper()),
    "dep": frozenset({*GLOSSARY, "predet"}),
}
# Without a bound, a text with no full stops would take quadratic time.
_FARTHEST = 80
_DEAREST = 3
_COSTS = {
    **dict.fromkeys(ATTRIBUTES, 0),
    **dict.fromkeys(("previous", "next", "head", "child", "before_adverbs"), 1),
    **dict.fromkeys(("is", "regex", "any"), 2),
}
"""The order in which a pattern's conditions are tested."""
_NOUN_MODIFIERS = ("amod", "compound", "advmod", "nmod")


class PatternError(ValueError):
    """A mistake in a pattern, for the reader of the rule file to locate."""


def compile_pattern(pattern: object, lists: Lists) -> Test:
    if isinstance(pattern, str):
        choices = alternatives(pattern, lists)
        return lambda word: word.lower in choices or word.tag in choices
    if not isinstance(pattern, dict) or not pattern:
        raise PatternError(f"expected words or conditions, but found {pattern!r}")
    quickest_first = sorted(pattern, key=lambda key: _COSTS.get(key, _DEAREST))
    return _all_of([_condition(str(key), pattern[key], lists) for key in quickest_first])


def anchors(pattern: Any, lists: Lists, offset: int = 0) -> frozenset[Anchor]:
    """The rarest words or tags of which a valid pattern needs one. It may need none."""
    if isinstance(pattern, str):
        return frozenset((offset, choice) for choice in alternatives(pattern, lists))
    found = []
    for key, value in pattern.items():
        values = value if isinstance(value, list) else [value]
        if key in ("word", "lemma", "tag"):
            found.append(anchors(value, lists, offset))
        elif key == "any" and all(each := [anchors(one, lists, offset) for one in values]):
            found.append(frozenset().union(*each))
        elif key in ("previous", "next"):
            first = offset + (1 if key == "next" else -len(values))
            found += [anchors(one, lists, at) for at, one in enumerate(values, first)]
    return min(filter(None, found), key=_share_of_words, default=frozenset())


def _share_of_words(anchors: Iterable[Anchor]) -> float:
    return sum(10 ** ngrams.frequency(key) if key.islower() else 0.05 for _, key in anchors)


def alternatives(listed: object, lists: Lists) -> frozenset[str]:
    if not isinstance(listed, str):
        raise PatternError(f"expected words with spaces between them, but found {listed!r}")
    return frozenset(
        choice if choice.isupper() and choice != "I" else choice.lower().replace("’", "'")
        for item in listed.split()
        for choice in (look_up(item[1:], lists, "list").split() if item[0] == "$" else [item])
    )


def look_up(name: str, table: Mapping[str, T], what: str) -> T:
    if name not in table:
        raise PatternError(unknown(name, table, what))
    return table[name]


def unknown(name: str, choices: Iterable[str], what: str) -> str:
    nearest = get_close_matches(name, list(choices), n=1, cutoff=0.4)
    return f'"{name}" is not a {what}.' + "".join(f' Did you mean "{near}"?' for near in nearest)


def _condition(key: str, value: object, lists: Lists) -> Test:
    if key in ATTRIBUTES:
        read, choices = attrgetter(ATTRIBUTES[key]), alternatives(value, lists)
        if key in _LABELS and (strange := sorted(choices - _LABELS[key])):
            raise PatternError(unknown(strange[0], _LABELS[key], key))
        return lambda word: read(word) in choices
    if key == "is":
        return _all_of([look_up(name, _TRAITS, "trait") for name in str(value).split()])
    if key == "regex":
        try:
            expression = re.compile(str(value))
        except re.error as error:
            raise PatternError(f"the regex {value!r} is faulty: {error}") from error
        return lambda word: expression.fullmatch(word.text) is not None
    if key not in (keys := (*_COSTS, *_SINGLE_RELATIONS, *_RELATIONS, "not")):
        raise PatternError(unknown(key, keys, "condition"))
    tests = [compile_pattern(one, lists) for one in (value if isinstance(value, list) else [value])]
    if key in ("any", "not"):
        wanted = key == "any"
        return lambda word: any(test(word) for test in tests) is wanted
    if key in ("previous", "next"):
        return _in_a_row(tests[::-1] if key == "previous" else tests, attrgetter(key))
    if key in _SINGLE_RELATIONS:
        return _in_a_row([_all_of(tests)], _SINGLE_RELATIONS[key])
    return _all_of([_some(_RELATIONS[key], test) for test in tests])


def _all_of(tests: list[Test]) -> Test:
    def passes(word: Word) -> bool:
        for test in tests:  # noqa: SIM110 (a generator would double the cost of every rule)
            if not test(word):
                return False
        return True

    return tests[0] if len(tests) == 1 else passes


def _in_a_row(tests: list[Test], step: Callable[[Word], Word | None]) -> Test:
    def passes(word: Word) -> bool:
        for test in tests:
            neighbour = step(word)
            if neighbour is None or not test(neighbour):
                return False
            word = neighbour
        return True

    return passes


def _some(related: Callable[[Word], Iterable[Word]], test: Test) -> Test:
    return lambda word: any(map(test, related(word)))


def _past_adverbs(word: Word) -> Word | None:
    while not word.is_first and word.previous:
        word = word.previous
        if word.tag != "RB":
            return word
    return None


def _past_modifiers(noun: Word) -> Word | None:
    for word in noun.earlier():
        is_modifier = word.dep in _NOUN_MODIFIERS and noun in word.ancestors()
        if not is_modifier or word.lower in ("many", "several", "few", "various", "numerous"):
            return word
    return None


def _is_countable(word: Word) -> bool:
    has_a_plural = dictionary.inflect(word.lower, "NNS") not in (None, word.lower)
    return has_a_plural and lexicon.is_countable(word.lower)


def _can_be(tag: str) -> Test:
    return lambda word: dictionary.base_form(word.lower, tag) is not None


_SINGLE_RELATIONS: dict[str, Callable[[Word], Word | None]] = {
    "head": attrgetter("head"),
    "subject": subject_of,
    "before_adverbs": _past_adverbs,
    "before_modifiers": _past_modifiers,
}
_RELATIONS: dict[str, Callable[[Word], Iterable[Word]]] = {
    "child": attrgetter("children"),
    "earlier": lambda word: islice(word.earlier(), _FARTHEST),
    "later": lambda word: islice(word.later(), _FARTHEST),
}
_TRAITS: dict[str, Test] = {
    "first": attrgetter("is_first"),
    "attached": attrgetter("is_attached"),
    "misspelt": attrgetter("is_misspelt"),
    "lower-case": lambda word: word.text.islower(),
    "before-its-head": lambda word: word.head is not None and word.index < word.head.index,
    "repeated": lambda word: word.previous is not None and word.previous.lower == word.lower,
    "singular": lambda word: number_of(word) == "singular",
    "plural": lambda word: number_of(word) == "plural",
    "countable": _is_countable,
    "vowel-sound": lambda word: starts_with_vowel_sound(word.text) is True,
    "consonant-sound": lambda word: starts_with_vowel_sound(word.text) is False,
    **{f"can-be-{tag}": _can_be(tag) for tag in dictionary.FORM_TAGS},
}
