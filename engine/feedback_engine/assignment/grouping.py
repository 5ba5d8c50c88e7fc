"""Which findings are the same slip again, and which to fix first."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from feedback_engine.assignment.kinship import grounds
from feedback_engine.finding import SEMANTIC_KINDS, Finding

Group = tuple[Finding, ...]


def group_repeats(findings: Iterable[Finding]) -> list[Group]:
    """Repeats together: meaning first, and then in reading order."""
    groups = _grouped(findings, _remark)
    return sorted(groups, key=lambda group: (_urgency(group[0]), group[0].start))


def first_fixes(findings: Iterable[Finding], count: int = 3) -> list[Group]:
    """Meaning, then the surest and commonest slips. All misspellings count as one thing."""

    def habit(finding: Finding) -> Hashable:
        if finding.kind in SEMANTIC_KINDS:
            return _remark(finding)
        return finding.kind if finding.kind == "spelling" else finding.rule

    def priority(group: Group) -> tuple[int, int, int]:
        sure = sum(finding.severity == "error" for finding in group)
        return _urgency(group[0]), -sure, -len(group)

    return sorted(_grouped(findings, habit), key=priority)[:count]


def _remark(finding: Finding) -> Hashable:
    """What repeats have in common: one note serves for them all."""
    if finding.kind in ("spelling", "grammar"):
        return finding.rule, finding.message.casefold(), finding.quote.casefold()
    return finding.rule, finding.message, grounds(finding)


def _grouped(findings: Iterable[Finding], key: Callable[[Finding], Hashable]) -> list[Group]:
    groups = defaultdict(list)
    for finding in findings:
        groups[key(finding)].append(finding)
    return [tuple(group) for group in groups.values()]


def _urgency(finding: Finding) -> int:
    if finding.kind in SEMANTIC_KINDS:
        return 0 if finding.is_flag else 1
    return {"topic": 2, "grammar": 3, "spelling": 3, "coherence": 4}.get(finding.kind, 5)
