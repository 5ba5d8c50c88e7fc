"""The named numbers from which the combined method scores an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from feedback_engine.answers import overlap, similarity
from feedback_engine.answers.points import Point, judge_points
from feedback_engine.answers.question import Question
from feedback_engine.arrays import Numbers, unit_rows
from feedback_engine.grading import Evidence, Feature

_CONTENT, _CLASS = "content of the model answer", "likeness to other good answers"

FEATURES = {
    "lsa": Feature("Cosine with the model answer in the LSA space.", _CONTENT, 1),
    "tf_pos": Feature("Mean cosine with the model answer, word class by word class.", _CONTENT, 1),
    "coverage": Feature("Root of the weighted share of expected words found.", _CONTENT, 1),
    "substance": Feature("Log of the total weight of expected words found.", _CONTENT, 1),
    "root_recall": Feature("Share of the model answer's roots found.", _CONTENT, 1),
    "pair_recall": Feature("Share of its pairs of words found.", _CONTENT, 1),
    "letter_recall": Feature("Root of the share of its character n-grams found.", _CONTENT, 1),
    "letter_cosine": Feature("Cosine with its character n-grams.", _CONTENT, 1),
    "meaning": Feature("Cosine with its sentence vector.", _CONTENT, 1),
    "new_meaning": Feature("The same, apart from the question's meaning.", _CONTENT, 1),
    "class_coverage": Feature("Coverage of the expected words that good answers use.", _CLASS, 1),
    "class_roots": Feature("Root of the share of good answers' roots found.", _CLASS, 1),
    "class_letters": Feature("Root of the share of their character n-grams found.", _CLASS, 1),
    "class_meaning": Feature("Cosine with their mean sentence vector.", _CLASS, 1),
    "shortfall": Feature("Log of how much shorter it is than the model answer.", "length", -1),
    "echo": Feature("Share of its words that repeat the question.", "repeating the question", -1),
}
_QUESTION_DEMOTION = 0.7
_WORTH = {"covered": 1, "partial": 0.1, "missing": 0, "contradicted": -1}


@dataclass(frozen=True)
class Signals:
    question: Question

    @cached_property
    def points(self) -> list[tuple[Point, ...]]:
        return judge_points(self.question)

    @cached_property
    def evidence(self) -> list[Evidence]:
        columns = self._of_words() | self._of_meaning()
        rows = np.column_stack(list(columns.values())).round(6).tolist()
        return [Evidence(dict(zip(columns, row, strict=True))) for row in rows]

    @cached_property
    def lengths(self) -> Numbers:
        """The log of each answer's count of different terms, which repeating cannot raise."""
        return np.log1p([len({word.term for word in words}) for words in self.question.given])

    def kernel(self, others: Sequence[int]) -> Numbers:
        """How alike, in wording and meaning, each answer is to each of these answers."""
        views = [self._roots.kernel(others), self._letters.kernel(others)]
        if self.question.language == "en":
            views.append(self._new_meanings[1:] @ self._new_meanings[1:][others].T)
        return np.asarray(np.mean(views, axis=0))

    def _of_words(self) -> dict[str, Numbers]:
        question, worth = self.question, self.question.wording.worth
        found = question.matches @ worth
        usual = overlap.consensus(question.matches, np.ones_like(worth), self._letters.cosine())
        expected_length = np.log1p(len({word.term for word in question.expected}))
        return {
            "lsa": similarity.lsa(question),
            "tf_pos": similarity.tf_pos(question),
            "coverage": np.sqrt(found / worth.sum()),
            "substance": np.log1p(found),
            "root_recall": self._roots.recall(),
            "pair_recall": overlap.Overlap(question, overlap.pairs).recall(),
            "letter_recall": np.sqrt(self._letters.recall()),
            "letter_cosine": self._letters.cosine(),
            "class_coverage": np.sqrt((question.matches * usual) @ worth / (usual @ worth)),
            "class_roots": np.sqrt(self._roots.agreement()),
            "class_letters": np.sqrt(self._letters.agreement()),
            "shortfall": (expected_length - self.lengths).clip(0),
            "echo": self._roots.echo(),
        }

    def _of_meaning(self) -> dict[str, Numbers]:
        if self.question.language != "en":
            return {}
        vectors, expected, given = self.question.vectors, *np.split(self._new_meanings, [1])
        likeness = given @ expected[0]
        usual = unit_rows(overlap.consensus(given, expected[0], likeness))
        return {
            "meaning": vectors[2:] @ vectors[1],
            "new_meaning": likeness,
            "class_meaning": (given * usual).sum(axis=1),
        }

    @cached_property
    def _new_meanings(self) -> Numbers:
        """The model answer's vector and each answer's, with most of the question's taken out."""
        asked, rest = self.question.vectors[0], self.question.vectors[1:].astype(float)
        return unit_rows(rest - _QUESTION_DEMOTION * np.outer(rest @ asked, asked))

    @cached_property
    def _roots(self) -> overlap.Overlap:
        return overlap.Overlap(self.question, overlap.roots)

    @cached_property
    def _letters(self) -> overlap.Overlap:
        return overlap.Overlap(self.question, overlap.letters)


def denied_share(points: Sequence[Point]) -> float:
    return sum(point.status == "contradicted" for point in points) / max(len(points), 1)


def made_share(points: Sequence[Point]) -> float:
    """A denied point cancels one that is made."""
    return max(0, sum(_WORTH[point.status] for point in points)) / max(len(points), 1)
