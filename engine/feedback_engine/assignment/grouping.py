"""Which findings are the same slip again, and which to fix first."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from msgspec import Struct

from feedback_engine.finding import SEMANTIC_KINDS, Finding, Reason

Group = tuple[Finding, ...]


class Kinship(Struct, frozen=True, omit_defaults=True):
    """What findings have in common when they make the same point, in any essay."""

    rule: str
    message: str
    quote: str = ""
    because: tuple[str, ...] = ()

    @classmethod
    def of(cls, finding: Finding) -> "Kinship":
        about_words = finding.kind in ("spelling", "grammar")
        return cls(
            finding.rule,
            finding.message.casefold() if about_words else finding.message,
            finding.quote.casefold() if about_words else "",
            tuple(reason.statement for reason in grounds(finding)),
        )


def grounds(finding: Finding) -> tuple[Reason, ...]:
    """The reasons that hold for any essay: not its own sentences, nor the step that quotes one."""
    return tuple(r for r in finding.because if r.within != "text" and "judgement" not in r.origin)


def group_repeats(findings: Iterable[Finding]) -> list[Group]:
    """Repeats together: meaning first, and then in reading order."""
    groups = _grouped(findings, Kinship.of)
    return sorted(groups, key=lambda group: (_urgency(group[0]), group[0].start))


def first_fixes(findings: Iterable[Finding], count: int = 3) -> list[Group]:
    """Meaning, then the surest and commonest slips. All misspellings count as one thing."""

    def habit(finding: Finding) -> Hashable:
        if finding.kind in SEMANTIC_KINDS:
            return Kinship.of(finding)
        return finding.kind if finding.kind == "spelling" else finding.rule

    def priority(group: Group) -> tuple[int, int, int]:
        sure = sum(finding.severity == "error" for finding in group)
        return _urgency(group[0]), -sure, -len(group)

    return sorted(_grouped(findings, habit), key=priority)[:count]


def _grouped(findings: Iterable[Finding], key: Callable[[Finding], Hashable]) -> list[Group]:
    groups = defaultdict(list)
    for finding in findings:
        groups[key(finding)].append(finding)
    return [tuple(group) for group in groups.values()]


def _urgency(finding: Finding) -> int:
    if finding.kind in SEMANTIC_KINDS:
        return 0 if finding.is_flag else 1
    return {"topic": 2, "grammar": 3, "spelling": 3, "coherence": 4}.get(finding.kind, 5)
