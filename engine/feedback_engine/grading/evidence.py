"""What a grader is given: named numbers, and vectors that it turns into more of them."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray


class Feature(Struct, frozen=True):
    """What a named number means.

    `aspect` is the heading, in a student's words, under which its effect on a grade is shown;
    a feature without one is reported but never graded. `sign` is -1 if more of it can only
    lower a grade, and 1 if it can only raise it. A feature that is predicted from a vector of
    terms may ask for the prediction to be made in an LSA space. `grounds` names a feature
    that is 0 where this one means nothing, as the points covered do when none were given.
    """

    description: str
    aspect: str | None
    sign: int = 0
    lsa_dimensions: int | None = None
    grounds: str | None = None

    def suits(self, evidence: Sequence["Evidence"]) -> bool:
        """Whether most of this work has grounds for the feature."""
        if not self.grounds:
            return True
        return 2 * sum(one.features.get(self.grounds, 0) > 0 for one in evidence) > len(evidence)


class Vector(Struct, frozen=True):
    """A vector of at most 65,536 places, packed. With no `places`, `values` fills them all."""

    size: int
    values: bytes
    places: bytes | None = None

    @classmethod
    def pack(cls, numbers: ArrayLike) -> "Vector":
        dense = np.asarray(numbers)
        (places,) = dense.nonzero()
        if 2 * len(places) >= len(dense):
            return cls(len(dense), dense.astype("<f2").tobytes())
        values = dense[places].astype("<f2")
        return cls(len(dense), values.tobytes(), places.astype("<u2").tobytes())

    def entries(self) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
        """The places in use, and the value at each."""
        places = np.arange(self.size) if self.places is None else np.frombuffer(self.places, "<u2")
        return places.astype(np.int32), np.frombuffer(self.values, "<f2").astype(np.float32)


class Evidence(Struct, frozen=True):
    """One piece of work, measured. It holds none of the work's words.

    Each of `vectors` is named for the feature that a grader predicts from it.
    `withheld` is the reason, if there is one, why no grader should grade this work.
    """

    features: dict[str, float]
    vectors: dict[str, Vector] = {}
    withheld: str | None = None
