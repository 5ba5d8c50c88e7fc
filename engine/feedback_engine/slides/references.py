"""The decks that a teacher has graded, and how another compares with them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from feedback_engine.errors import InputError
from feedback_engine.reading import naming, read_table
from feedback_engine.slides.deck import read_deck
from feedback_engine.slides.features import FEATURES, levels, measure
from feedback_engine.slides.space import NEIGHBOURS, DeckSpace, Method


class Reference(Struct, frozen=True):
    deck: str
    grade: str
    features: dict[str, float]


class Difference(Struct, frozen=True):
    """A feature whose level differs: its value in this deck, and in the reference."""

    feature: str
    here: float
    there: float


class Neighbour(Struct, frozen=True):
    deck: str
    grade: str
    distance: float
    cosine: float
    differences: tuple[Difference, ...]


class References:
    def __init__(
        self,
        decks: Sequence[Reference],
        method: Method = "neighbours",
        dimensions: int | None = None,
        neighbours: int = NEIGHBOURS,
    ) -> None:
        spellings = {deck.grade.casefold(): deck.grade for deck in reversed(decks)}
        if len(spellings) < 2:
            raise InputError("the references need at least two different grades.")
        grades = [spellings[deck.grade.casefold()] for deck in decks]
        columns = [levels(deck.features) for deck in decks]
        self._decks, self._shown = decks, neighbours
        self._space = DeckSpace(columns, grades, method, dimensions, neighbours)

    @staticmethod
    def read(
        path: Path | str,
        method: Method = "neighbours",
        dimensions: int | None = None,
        neighbours: int = NEIGHBOURS,
    ) -> "References":
        """A table with the columns `deck`, a path from the table's own folder, and `grade`."""
        decks = []
        for row in read_table(path, ("deck", "grade")).rows:
            for column in ("deck", "grade"):
                if not row[column]:
                    raise row.error(column, "the cell is empty. Fill it in, or remove the row.")
            with naming(row.where("deck")):
                slides = read_deck(Path(path).parent / row["deck"].replace("\\", "/"))
            decks.append(Reference(row["deck"], row["grade"], measure(slides)))
        with naming(path):
            return References(decks, method, dimensions, neighbours)

    def grade(self, features: Mapping[str, float]) -> str:
        return self._space.grade(levels(features))

    def nearest(self, features: Mapping[str, float]) -> Iterator[Neighbour]:
        column = levels(features)
        distances, similarities = self._space.distances(column), self._space.similarities(column)
        for at in self._space.ranking(column)[: self._shown]:
            other = self._decks[at]
            differences = tuple(
                Difference(key, features[key], other.features[key])
                for key, feature in FEATURES.items()
                if feature.level(features[key]) != feature.level(other.features[key])
            )
            distance, cosine = round(float(distances[at]), 4), round(float(similarities[at]), 4)
            yield Neighbour(other.deck, other.grade, distance, cosine, differences)
