"""Arrays of numbers, and the likeness of their rows."""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]


def unit_rows(rows: Numbers) -> Numbers:
    """Each row scaled to length one; a row of zeros stays so."""
    lengths = np.linalg.norm(rows, axis=-1, keepdims=True)
    scaled: Numbers = rows / np.where(lengths > 0, lengths, 1)
    return scaled


def cosines(rows: Numbers, others: Numbers) -> Numbers:
    """The cosine of each of `rows` with each of `others`; zero where either is empty."""
    return unit_rows(rows) @ unit_rows(others).T
