"""A sentence of evidence, wherever it comes from."""

from enum import IntEnum
from typing import Literal

from msgspec import Struct

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.fact import Against
from feedback_engine.finding import Reason

SOURCE, ESSAY = "source", "your essay"
"""The origins of what is read from a text."""


class Layer(IntEnum):
    """Whose word it is. Where two disagree, the later of these is believed."""

    ESSAY = 0
    BUILT_IN = 1
    SOURCE = 2
    TEACHER = 3

    @property
    def against(self) -> Against:
        """As the stance rules name it."""
        named: dict[Layer, Against] = {Layer.ESSAY: "essay", Layer.SOURCE: "source"}
        return named.get(self, "knowledge")


class Passage(Struct, frozen=True, gc=False):
    """A true sentence. One that corrects a misconception is found by the misconception's words."""

    sentence: str
    origin: str
    layer: Layer
    degree: Degree = CERTAIN
    misconception: str = ""
    note: str = ""
    """What its author would tell a student."""
    span: tuple[int, int] | None = None
    """Where it stands in its source, or in the essay."""
    file: str = ""
    place: str = ""
    """Its page, or else the heading above it."""

    @property
    def wording(self) -> str:
        return self.misconception or self.sentence

    @property
    def reason(self) -> Reason:
        if self.span is None:
            return Reason(self.sentence, self.origin)
        within: Literal["source", "text"] = "source" if self.layer == Layer.SOURCE else "text"
        file, place = self.file or None, self.place or None
        return Reason(self.sentence, self.origin, *self.span, within, file, place)

    @property
    def message(self) -> str:
        """How a finding puts it to a student."""
        if self.span is None:
            return f"{self.sentence} {self.note}".strip()
        lead = "The source says" if self.layer == Layer.SOURCE else "Earlier you wrote"
        cited = ", ".join(filter(None, (self.file, self.place)))
        return f"{lead}: “{self.sentence}”{f' ({cited})' if cited else ''}"
