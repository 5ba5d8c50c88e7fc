"""A grammar rule: where it applies, what it says and what it suggests."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from feedback_engine.finding import Severity
from feedback_engine.writing import dictionary, misspellings, relatives
from feedback_engine.writing.agreement import plural_verb, singular_verb, subject_of
from feedback_engine.writing.patterns import Anchor, Lists, Test, anchors, compile_pattern, look_up
from feedback_engine.writing.words import Remark, Word, fits, in_case_of

Reach = Annotated[int, Meta(ge=0, le=9)]

_SLOT = re.compile(r"\{([^{}]*)\}")


class RuleText(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule as its file gives it. `flags` maps a faulty sentence to its first correction."""

    id: Annotated[str, Meta(pattern=r"^[\w.-]+$")]
    match: dict[str, Any]
    message: str
    flags: Annotated[dict[str, str], Meta(min_length=1)]
    spares: Annotated[list[str], Meta(min_length=1)]
    fix: str | list[str] = []
    back: Reach = 0
    forward: Reach = 0
    gain: float | None = None
    kind: Literal["grammar", "style"] = "grammar"
    severity: Severity = "error"


@dataclass(frozen=True)
class Rule:
    """It is tried only beside its `anchors`, or on every word if it has none."""

    text: RuleText
    group: str
    matches: Test
    anchors: frozenset[Anchor]
    fixes: tuple[str, ...]

    @classmethod
    def compile(cls, text: RuleText, group: str, lists: Lists) -> "Rule":
        fixes = (text.fix,) if isinstance(text.fix, str) else tuple(text.fix)
        for name in _SLOT.findall(" ".join([text.message, *fixes])):
            look_up(name, _SLOTS, "slot")
        matches = compile_pattern(text.match, lists)
        return cls(text, group, matches, anchors(text.match, lists), fixes)

    def remark(self, word: Word) -> Remark | None:
        """What to say of a word that matches, unless no correction reads well enough."""
        first = [word, *islice(word.earlier(), self.text.back)][-1]
        last = [word, *islice(word.later(), self.text.forward)][-1]
        fixes = [fix for fix in (_filled(fix, word) for fix in self.fixes) if fix is not None]
        if self.text.gain is not None:
            fixes = _gaining(fixes, first, last, self.text.gain)
        message = _filled(self.text.message, word)
        if message is None or (self.fixes and not fixes):
            return None
        gap = " " if first.is_attached and first.lower.startswith("'") else ""
        suggestions = tuple(dict.fromkeys(gap + in_case_of(first.text, fix) for fix in fixes))
        rule = self.text
        return Remark(
            rule.id, rule.kind, rule.severity, word, first.start, last.end, message, suggestions
        )


def _gaining(fixes: list[str], first: Word, last: Word, least: float) -> list[str]:
    """The fixes that make the passage at least 10 ** `least` times as likely, the best first."""
    span = [first, *islice(first.later(), last.index - first.index)]
    written = [word.gram for word in span if word.gram and word.index <= last.index]
    rest = last.clitic.lower if last.clitic else ""
    before, *after = fits(first, last, [written, *((fix + rest).lower().split() for fix in fixes)])
    scored = sorted(zip(after, fixes, strict=True), reverse=True)
    return [fix for fit, fix in scored if fit - before >= least]


def _filled(template: str, word: Word) -> str | None:
    values = {name: _SLOTS[name](word) for name in _SLOT.findall(template)}
    if None in values.values():
        return None
    return _SLOT.sub(lambda slot: values[slot[1]] or "", template)


def _text_of(word: Word | None) -> str | None:
    return word.text if word else None


def _inflected(tag: str, word: Word) -> str | None:
    return dictionary.inflect(word.lower, tag)


_SLOTS: dict[str, Callable[[Word], str | None]] = {
    "word": _text_of,
    "previous": lambda word: _text_of(word.previous),
    "next": lambda word: _text_of(word.next),
    "head": lambda word: _text_of(word.head),
    "subject": lambda word: _text_of(subject_of(word)),
    "capitalised": lambda word: word.text[0].upper() + word.text[1:],
    "singular-verb": lambda word: singular_verb(word.lower),
    "plural-verb": lambda word: plural_verb(word.lower),
    "singular-noun": lambda word: (
        dictionary.base_form(word.lower, "NNS") or dictionary.inflect(word.lower, "VB")
    ),
    "irregular": lambda word: next(iter(misspellings.irregular_forms(word.lower)), None),
    "confused": lambda word: next(iter(relatives.confusables().get(word.lower, ())), None),
    "adverb": lambda word: dictionary.adverb(word.lower),
    **{tag: partial(_inflected, tag) for tag in dictionary.FORM_TAGS},
}
