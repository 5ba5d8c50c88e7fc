"""Which findings are the same slip again."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from feedback_engine.assignment.mistakes import grounds
from feedback_engine.finding import SEMANTIC_KINDS, Finding

Group = tuple[Finding, ...]

_URGENCY = {"topic": 2, "argument": 2, "grammar": 3, "spelling": 3, "coherence": 4}


def group_repeats(findings: Iterable[Finding]) -> list[Group]:
    """Repeats together: meaning first, and then in reading order."""
    groups = defaultdict(list)
    for finding in findings:
        groups[_remark(finding)].append(finding)
    return sorted(
        map(tuple, groups.values()), key=lambda group: (_urgency(group[0]), group[0].start)
    )


def _remark(finding: Finding) -> Hashable:
    """What repeats have in common: one note serves for them all."""
    if finding.kind in ("spelling", "grammar"):
        return finding.rule, finding.message.casefold(), finding.quote.casefold()
    return finding.rule, finding.message, grounds(finding)


def _urgency(finding: Finding) -> int:
    if finding.kind in SEMANTIC_KINDS:
        return 0 if finding.is_flag else 1
    return _URGENCY.get(finding.kind, 5)
