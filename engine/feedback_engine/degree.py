"""Neutrosophic degrees: how true, how undecided and how false a statement is."""

from typing import Literal

from msgspec import Struct

Logic = Literal["neutrosophic", "fuzzy", "crisp"]


class Degree(Struct, frozen=True):
    """Three independent numbers in [0, 1]; they need not add up to one (Smarandache)."""

    truth: float = 1.0
    indeterminacy: float = 0.0
    falsity: float = 0.0

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if not 0 <= (value := getattr(self, name)) <= 1:
                raise ValueError(f"{name} must lie between 0 and 1, not {value}")

    def __and__(self, other: "Degree") -> "Degree":
        """Both statements together: the least truth, the most indeterminacy and falsity."""
        return Degree(
            min(self.truth, other.truth),
            max(self.indeterminacy, other.indeterminacy),
            max(self.falsity, other.falsity),
        )

    @property
    def negated(self) -> "Degree":
        """That of the opposite statement: truth and falsity change places."""
        return Degree(self.falsity, self.indeterminacy, self.truth)

    def under(self, logic: Logic) -> "Degree":
        """As a simpler logic sees it: a fuzzy one keeps only the truth, a crisp one rounds it."""
        if logic == "neutrosophic":
            return self
        return Degree(self.truth if logic == "fuzzy" else float(round(self.truth)))

    @property
    def confidence(self) -> float:
        """The weakest of the three: min(truth, 1 - indeterminacy, 1 - falsity)."""
        return round(min(self.truth, 1 - self.indeterminacy, 1 - self.falsity), 6)


CERTAIN = Degree()

ASK = Degree(indeterminacy=0.3)
"""So much doubt that a clash can only be a question."""

PROBABLE = 0.6
"""The confidence that a statement needs to reach the reasoner, and a clash to be a warning."""

SURE = 0.85
"""The confidence that a clash needs to be called an error."""
