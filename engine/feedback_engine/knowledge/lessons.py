"""Knowledge in whole sentences, and the index that finds those worded most like a claim."""

import math
from array import array
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, partial

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from feedback_engine.degree import Degree
from feedback_engine.knowledge.keys import roots_in_order
from feedback_engine.knowledge.statement import IS_A, Statement, Term

_SHIPPED = 30_000
"""About the number of built-in entries, against which a word's rarity is measured."""
_LEAST_SHARED, _LEAST_COVERED = 9.0, 0.45
_MOST_FOUND = 8


class Lesson(Struct, frozen=True, gc=False):
    """A true sentence about a topic, and the false one that it corrects, if there is one."""

    topic: Term
    truth: str
    degree: Degree
    origin: str
    misconception: str = ""


class Entry(Struct, frozen=True, gc=False):
    """A lesson or a statement under the roots of its words, or of its misconception's."""

    holds: Lesson | Statement
    roots: str


class LessonIndex:
    """It is filled by `teach` and `state`, and only searched from then on."""

    def __init__(self, built_in: "LessonIndex | None" = None) -> None:
        self._entries: list[Entry] = []
        self._truths: set[str] = set()
        self._places: dict[str, array[int]] = defaultdict(partial(array, "i"))
        self._built_in_places: Mapping[str, array[int]] = (built_in or self)._places

    def teach(self, lesson: Lesson) -> None:
        if lesson.misconception:
            self._add(lesson, lesson.misconception)
        if lesson.truth not in self._truths:
            self._truths.add(lesson.truth)
            self._add(replace(lesson, misconception=""), lesson.truth)

    def state(self, statement: Statement) -> None:
        """What a thing is stays with the reasoner: the model takes a metaphor for a wrong class."""
        if statement.relation != IS_A or statement.negated:
            value = statement.object
            said = value.label if isinstance(value, Term) else value.text
            first, last = (said, statement.subject.label)[:: 1 if statement.inverted else -1]
            self._add(statement, f"{first} {statement.wording} {last}")

    def _add(self, holds: Lesson | Statement, wording: str) -> None:
        roots = roots_in_order(wording)
        for root in roots:
            self._places[root].append(len(self._entries))
        self._entries.append(Entry(holds, " ".join(roots)))

    def rarity(self, root: str) -> float:
        """Inverse document frequency (Spärck Jones)."""
        return math.log(_SHIPPED / (len(self._built_in_places.get(root, ())) + 10))

    def search(self, said: Mapping[str, float]) -> list[Entry]:
        """The entries best covered by these roots, each of which counts from 0 to 1."""
        present = [root for root in sorted(said) if root in self._places]
        if len(present) < 2:
            return []
        shared = self._totals({root: said[root] * self.rarity(root) for root in present})
        found = np.flatnonzero(shared >= np.minimum(_LEAST_SHARED, self._weights))
        covered = shared[found] / self._weights[found]
        best = np.argsort(-shared[found] * covered, kind="stable")[:_MOST_FOUND]
        return [self._entries[found[each]] for each in best if covered[each] >= _LEAST_COVERED]

    @cached_property
    def _weights(self) -> NDArray[np.float64]:
        return np.maximum(self._totals({root: self.rarity(root) for root in self._places}), 1)

    def _totals(self, worth: Mapping[str, float]) -> NDArray[np.float64]:
        """For each entry, the worth of the roots that it has."""
        places = [self._places[root] for root in worth]
        each = np.repeat(list(worth.values()), list(map(len, places)))
        flat = np.frombuffer(b"".join(places), np.intc)
        return np.bincount(flat, each, len(self._entries)).astype(np.float64, copy=False)
