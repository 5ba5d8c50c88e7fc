"""What a report says about an essay's content."""

import textwrap
from typing import Literal

from msgspec import Struct

from feedback_engine.finding import Reason
from feedback_engine.places import Place

Status = Literal["covered", "partial", "missing", "contradicted"]
Role = Literal[
    "lead", "position", "reason", "evidence", "counterargument", "rebuttal", "conclusion"
]

MOST_ADVICE = 3
_LONGEST_QUOTE = 100


class PointCoverage(Struct, frozen=True):
    """How a text treats an expected point. `evidence` is where, and is empty if it is missing.

    `chance` is roughly the probability that the point is made.
    """

    text: str
    status: Status
    evidence: tuple[Place, ...] = ()
    weight: float = 1.0
    note: str = ""
    chance: float = 0.5


class ArgumentPart(Struct, frozen=True):
    """`confidence` is the probability that a trained rater would give it this role."""

    role: Role
    start: int
    end: int
    confidence: float = 1.0


class SourceUse(Struct, frozen=True):
    """The essay from `start` to `end` draws on `passage`, a sentence of a source."""

    how: Literal["quoted", "copied", "retold"]
    start: int
    end: int
    passage: Reason


class Advice(Struct, frozen=True, omit_defaults=True):
    """A strength or a next step, in a student's words."""

    message: str
    start: int | None = None
    end: int | None = None


def quoted(words: str, *, whole: bool = False, stop: bool = False) -> str:
    """In quotation marks, and cut short unless `whole`. With `stop` they end a sentence."""
    words = " ".join(words.strip('"“”„«», \n').split())
    if not whole and len(words) > _LONGEST_QUOTE:
        words = textwrap.shorten(words, _LONGEST_QUOTE, placeholder="…")
    return f"“{words}”" + "." * (stop and not words.endswith((".", "!", "?", "…")))
