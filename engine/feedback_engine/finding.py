"""What every check produces: a place in the text and something to say about it."""

from typing import Literal

from msgspec import Struct, field

from feedback_engine.degree import Degree

Kind = Literal[
    "fact", "source", "self", "argument", "spelling", "grammar", "style", "coherence", "topic"
]
Severity = Literal["error", "warning", "note"]
Basis = Literal["proof", "judgement", "match"]
"""Proved by HermiT, judged by the entailment model, or settled by exact text or arithmetic."""

SEMANTIC_KINDS: tuple[Kind, ...] = ("fact", "source", "self")


class Reason(Struct, frozen=True, omit_defaults=True):
    """One step of a justification. A quoted sentence also says where it stands."""

    statement: str
    origin: str
    start: int | None = None
    end: int | None = None
    within: Literal["text", "source"] | None = field(default=None, name="in")
    file: str | None = None
    place: str | None = None
    """The page of a source, or else the heading."""


class Finding(Struct, frozen=True, kw_only=True):
    """A remark on `text[start:end]`. Semantic findings add a basis, a degree and reasons."""

    rule: str
    kind: Kind
    severity: Severity
    start: int
    end: int
    quote: str
    message: str
    suggestions: tuple[str, ...] = ()
    basis: Basis | None = None
    claim: str = ""
    """The clause as it was read: standing alone, with its pronouns resolved."""
    degree: Degree | None = None
    because: tuple[Reason, ...] = ()

    @property
    def is_flag(self) -> bool:
        """Whether this tells the student outright that a claim is wrong."""
        return self.kind in SEMANTIC_KINDS and self.severity == "error"
