"""Places in a text, as character offsets."""

from typing import Protocol

from msgspec import Struct

from feedback_engine.finding import Finding, Kind, Severity


class Place(Struct, frozen=True):
    start: int
    end: int


class Placed(Protocol):
    """Anything that has a place, such as a finding or a quotation."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def overlap(one: Placed, other: Placed) -> int:
    """The number of characters that two places share."""
    return max(0, min(one.end, other.end) - max(one.start, other.start))


def words_at(text: str, place: Placed) -> str:
    return text[place.start : place.end]


def finding_at(
    text: str, place: Placed, rule: str, kind: Kind, severity: Severity, message: str
) -> Finding:
    return Finding(
        rule=rule,
        kind=kind,
        severity=severity,
        start=place.start,
        end=place.end,
        quote=words_at(text, place),
        message=message,
    )
