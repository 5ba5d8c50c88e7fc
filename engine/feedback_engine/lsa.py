"""Latent semantic analysis (Deerwester et al. 1990) of a small collection, in NumPy alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from feedback_engine.arrays import Numbers

Terms = Sequence[str]


@dataclass(frozen=True)
class TfIdf:
    """Weighs a term by its share of the document, times log((1 + N) / (1 + df)) + 1.

    The ones smooth the textbook log(N / df), which erases a term that every document has.
    """

    columns: dict[str, int]
    idf: Numbers

    @classmethod
    def fit(cls, documents: Sequence[Terms]) -> "TfIdf":
        frequency = Counter(term for terms in documents for term in dict.fromkeys(terms))
        idf = np.log((1 + len(documents)) / (1 + np.array([*frequency.values()], float))) + 1
        return cls({term: column for column, term in enumerate(frequency)}, idf)

    def weigh(self, documents: Sequence[Terms]) -> Numbers:
        """A row a document. Terms that the collection lacks are left out."""
        counts = np.zeros((len(documents), len(self.columns)))
        for row, terms in zip(counts, documents, strict=True):
            for term, count in Counter(terms).items():
                if term in self.columns:
                    row[self.columns[term]] = count
        lengths = np.array([max(1, len(terms)) for terms in documents])
        weights: Numbers = counts / lengths[:, None] * self.idf
        return weights


@dataclass(frozen=True)
class LsaSpace:
    """The strongest directions of a documents-by-terms matrix A = U S V'."""

    directions: Numbers
    singular_values: Numbers

    @classmethod
    def fit(cls, weights: Numbers, dimensions: int) -> "LsaSpace":
        """Keep that many directions, or as many as the matrix has."""
        _, strengths, directions = np.linalg.svd(weights, full_matrices=False)
        kept = min(dimensions, int((strengths > 1e-9 * strengths.max(initial=0)).sum()))
        return cls(directions[:kept].T, strengths[:kept])

    def project(self, weights: Numbers) -> Numbers:
        """Each row's place in the space, A V. Divide by `singular_values` to fold in as U."""
        return weights @ self.directions
