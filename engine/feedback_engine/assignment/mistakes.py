"""When two findings are the same mistake: repeats in one essay, or its like in another."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from feedback_engine.facts.negation import has_negation, is_negation
from feedback_engine.finding import SEMANTIC_KINDS, Finding, Reason

if TYPE_CHECKING:
    from feedback_engine.reasoning.verdict import JudgedFact

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+(?:['’]t\b)?")
_FUNCTION_WORD = re.compile(
    "an?|the|this|that|these|those|all|any|each|every|its|their|his|her|our|my|your|s|it|they|them"
    "|he|she|we|i|you|be|have|do|can|will|would|to|of|in|on|at|by|with|for|from|as|through|and|or"
    "|also|very|too|which|who"
)
_URGENCY = {"topic": 2, "argument": 2, "grammar": 3, "spelling": 3, "coherence": 4}


class Mistake(Struct, frozen=True, omit_defaults=True):
    """What a finding is about, apart from its place and as far as can be from its wording.

    A mistake of meaning is known by its `claim`: the base forms of the claim's content words.
    One of grammar is known also by its `fix`, since a word like "by" can be wrong in many ways.
    """

    family: Literal["meaning", "words", "other"]
    rule: str
    message: str = ""
    quote: str = ""
    because: tuple[str, ...] = ()
    claim: frozenset[str] = frozenset()
    fix: str = ""

    @staticmethod
    def of(finding: Finding, facts: Iterable[JudgedFact] = ()) -> Mistake:
        rule, quote = finding.rule, finding.quote.casefold()
        if finding.kind in ("spelling", "grammar"):
            fixes = finding.suggestions if finding.kind == "grammar" else ()
            return Mistake("words", rule, quote=quote, fix="".join(fixes[:1]).casefold())
        if finding.kind not in SEMANTIC_KINDS:
            return Mistake("other", rule, finding.message, quote)
        because = tuple(reason.statement for reason in grounds(finding))
        return Mistake("meaning", rule, finding.message, quote, because, _claim(finding, facts))

    def covers(self, other: Mistake) -> bool:
        if self.family != other.family or (self.fix and other.fix and self.fix != other.fix):
            return False
        if self.family != "meaning":
            is_same_remark = bool(self.message) and self.message == other.message
            return self.rule == other.rule and (self.quote == other.quote or is_same_remark)
        if not self.claim:  # a decision of version 1, which kept only the message and the proof
            named = terms_of(" ".join((self.message, *self.because)))
            return (
                self.message == other.message
                or bool(self.because and self.because == other.because)
                or (len(other.claim) > 1 and other.claim <= named)
            )
        fewer, more = sorted((self.claim, other.claim), key=len)
        return fewer == more or (len(fewer) > 1 and fewer < more and "not" not in more - fewer)


def group_repeats(findings: Iterable[Finding]) -> list[tuple[Finding, ...]]:
    """Repeats together: meaning first, and then in reading order."""
    groups = defaultdict(list)
    for finding in findings:
        groups[_remark(finding)].append(finding)
    return sorted(
        map(tuple, groups.values()), key=lambda group: (_urgency(group[0]), group[0].start)
    )


def grounds(finding: Finding) -> tuple[Reason, ...]:
    """The reasons that hold for any essay: not its own sentences, nor the step that quotes one."""
    return tuple(r for r in finding.because if r.within != "text" and "judgement" not in r.origin)


def terms_of(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(_term, _WORD.findall(text.casefold()))))


def _remark(finding: Finding) -> Hashable:
    """What repeats have in common: one note serves for them all."""
    if finding.kind in ("spelling", "grammar"):
        return finding.rule, finding.message.casefold(), finding.quote.casefold()
    return finding.rule, finding.message, grounds(finding)


def _urgency(finding: Finding) -> int:
    if finding.kind in SEMANTIC_KINDS:
        return 0 if finding.is_flag else 1
    return _URGENCY.get(finding.kind, 5)


def _claim(finding: Finding, facts: Iterable[JudgedFact]) -> frozenset[str]:
    """The two things that the refuted fact relates, however the student joined them."""
    said = finding.claim or finding.quote
    if finding.rule == "listed-misconception":
        said = finding.because[0].statement
    else:
        refuted = [
            fact
            for fact in facts
            if fact.verdict == "contradicted"
            and fact.start < finding.end > finding.start < fact.end
        ]
        for fact in sorted(refuted, key=lambda fact: abs(fact.end - finding.end)):
            if (subject := terms_of(fact.subject)) and (other := terms_of(fact.object)):
                return subject | other | ({"not"} if fact.negated else set())
    return terms_of(said) | ({"not"} if has_negation(said) else set())


@lru_cache(10_000)
def _term(word: str) -> str:
    from feedback_engine.language.lexicon import base_forms

    if _FUNCTION_WORD.fullmatch(word) or is_negation(word):
        return ""
    base = min((word, *base_forms(word, "n"), *base_forms(word, "v")), key=len)
    return "" if base in ("be", "have", "do", "ha", "wa") else base
