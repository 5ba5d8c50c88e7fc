"""A scale of marks and a mark, as a teacher types them."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from feedback_engine.errors import InputError
from feedback_engine.reading import parse_number

if TYPE_CHECKING:
    from feedback_engine.grading.scale import Scale

_HIGHEST = 1000
_OUT_OF = re.compile(r"(.+?) ?(?:/|out of) ?(.+)")
_LETTER = re.compile(r"[A-F][+*-]?")
_LEVEL = re.compile(r"\w[\w +*-]{0,29}")


def stated_scale(typed: str) -> Scale | None:
    """As `train --scale` reads it, within the bounds of a mark."""
    from feedback_engine.grading.scale import parse_scale

    if not typed.strip():
        return None
    with suppress(InputError):
        scale = parse_scale(typed.replace("in steps of", "by"))
        if scale.high <= _HIGHEST and all(map(_LEVEL.fullmatch, scale.letters)):
            return scale
    raise InputError('Write a scale such as "0-10", "1-6 by 0.5" or "Fail, Pass, Merit".')


def parse_mark(typed: str, scale: Scale | None = None, letters: tuple[str, ...] = ()) -> str:
    """The mark as it is stored. With no scale: a number, a school letter or one of `letters`."""
    typed = " ".join(typed.split())
    levels = {level.casefold(): level for level in (scale.letters if scale else letters)}
    if not typed or typed.casefold() in levels:
        return levels.get(typed.casefold(), "")
    if not scale and _LETTER.fullmatch(typed.upper()):
        return typed.upper()
    low, high = (scale.low, scale.high) if scale else (0, _HIGHEST)
    share = _OUT_OF.fullmatch(typed) if scale else None
    try:
        number = parse_number(share[1] if share and parse_number(share[2]) == high else typed)
    except InputError:
        number = -1
    if low <= number <= high and not (scale and scale.letters):
        return f"{number:g}"
    if scale:
        raise InputError(f"“{typed}” is not on the scale: {scale}.")
    raise InputError(
        f"“{typed}” is not a mark. Write a number or a letter, or set a scale under Assignment."
    )


def value_of(mark: str, scale: Scale) -> float:
    """A mark as a number, a letter as its level."""
    mark = parse_mark(mark, scale)
    return scale.letters.index(mark) if scale.letters else float(mark)
