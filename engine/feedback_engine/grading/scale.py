"""The marks that a teacher gives: numbers in even steps, or letters."""

import re
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike

from feedback_engine.arrays import Numbers
from feedback_engine.errors import InputError

SCALE_EXAMPLES = '--scale 1-6, --scale "0-10 by 0.5" or --scale poor,fair,good'

_NUMBER = r"-?\d+(?:\.\d+)?"
_RANGE = re.compile(rf"({_NUMBER}) *(?:-|–|\.\.|to) *({_NUMBER})(?: *(?::|by) *({_NUMBER}))?")
_NAMED_SCALES = {
    **dict.fromkeys(("%", "PERCENT", "PERCENTAGE", "0-100%"), "0-100"),
    **dict.fromkeys(("LETTERS", "A-F", "F-A"), "F,D,C,B,A"),
    **dict.fromkeys(("A+-F", "F-A+"), "F,D-,D,D+,C-,C,C+,B-,B,B+,A-,A,A+"),
}
_STEPS = (10, 5, 1, 0.5, 0.25, 0.1, 0.05)
_FINEST_STEP = 0.01
_LETTERS = ("F", *(letter + sign for letter in "EDCBA" for sign in ("-", "", "+")), "A*")


class Scale(Struct, frozen=True, omit_defaults=True):
    """From `low` to `high` in steps. Letters, if any, name the levels from the lowest up."""

    low: float
    high: float
    step: float
    letters: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not (self.low < self.high and self.step > 0):
            raise ValueError("a scale must rise from low to high in positive steps")
        if self.letters and len(self.letters) != self.level(self.high) + 1:
            raise ValueError("a scale of letters needs one for each level")

    def __str__(self) -> str:
        steps = "" if self.step == 1 else f" in steps of {self.step:g}"
        return ", ".join(self.letters) or f"{self.low:g} to {self.high:g}{steps}"

    @classmethod
    def of_numbers(cls, scores: ArrayLike) -> "Scale":
        """The coarsest usual scale on which all these scores lie."""
        given = np.asarray(scores, dtype=float)
        fitting = (step for step in _STEPS if np.allclose(given / step, np.rint(given / step), 0))
        return cls(float(given.min()), float(given.max()), next(fitting, _FINEST_STEP))

    @classmethod
    def of_letters(cls, letters: Sequence[str]) -> "Scale":
        """Levels 0, 1, 2 and so on for these names, the lowest first."""
        return cls(0, len(letters) - 1, 1, tuple(letters))

    def nearest(self, estimates: ArrayLike) -> Numbers:
        """The closest mark on the scale to each estimate."""
        steps = np.floor((np.clip(estimates, self.low, self.high) - self.low) / self.step + 0.5)
        marks: Numbers = np.minimum(self.low + steps * self.step, self.high).round(6)
        return marks

    def level(self, score: float) -> int:
        """How many steps above the lowest mark a score lies."""
        return round((score - self.low) / self.step)

    def label(self, score: float) -> str:
        """A score as the teacher would write it."""
        return self.letters[self.level(score)] if self.letters else f"{score:g}"


def parse_scale(spelling: str) -> Scale:
    """Read "1-6", "0-10 by 0.5", "percent", "A-F", or the names of the levels from the lowest."""
    spelling = _NAMED_SCALES.get(plain_mark(spelling), spelling)
    names = [name.strip() for name in spelling.split(",")]
    try:
        if numbers := _RANGE.fullmatch(spelling.strip()):
            return Scale(float(numbers[1]), float(numbers[2]), float(numbers[3] or 1))
        if all(re.fullmatch(_NUMBER, name) for name in names):
            return Scale.of_numbers([float(name) for name in names])
        if not all(names) or len({*map(plain_mark, names)}) != len(names):
            raise ValueError("a level is empty or repeated")
        return Scale.of_letters(names)
    except ValueError as error:
        raise InputError(f'"{spelling}" is not a scale. Write {SCALE_EXAMPLES}.') from error


def plain_mark(mark: str) -> str:
    """A mark as it is compared: in capitals, with no spaces, and with one kind of minus."""
    return re.sub("[−–]", "-", "".join(mark.upper().split()))


def letter_order(marks: Sequence[str]) -> tuple[str, ...]:
    """The school letters from the lowest of these marks to the highest; other marks are ignored.

    E, and plus and minus, are levels only where the marks show that the school uses them.
    """
    used = [letter for letter in _LETTERS if letter in marks]
    if not used:
        return ()
    signed = any(letter[-1] in "+-" for letter in used)
    return tuple(
        letter
        for letter in _LETTERS[_LETTERS.index(used[0]) : _LETTERS.index(used[-1]) + 1]
        if letter in used or (letter[0] != "E" and (signed or len(letter) == 1))
    )
