"""What a report says about an essay's content."""

from typing import Literal

from msgspec import Struct

Status = Literal["covered", "partial", "missing", "contradicted"]
Role = Literal[
    "lead", "position", "reason", "evidence", "counterargument", "rebuttal", "conclusion"
]


class Place(Struct, frozen=True):
    start: int
    end: int


class PointCoverage(Struct, frozen=True):
    """How a text treats an expected point. `evidence` is where, and is empty if it is missing."""

    text: str
    status: Status
    evidence: tuple[Place, ...] = ()
    weight: float = 1.0
    note: str = ""


class ArgumentPart(Struct, frozen=True):
    role: Role
    start: int
    end: int


class SourceUse(Struct, frozen=True):
    """The essay from `start` to `end` draws on `passage`, a sentence of the source `origin`."""

    how: Literal["quoted", "copied", "retold"]
    start: int
    end: int
    passage: str
    origin: str


class Remark(Struct, frozen=True, omit_defaults=True):
    """A strength or a next step, in a student's words."""

    message: str
    start: int | None = None
    end: int | None = None
