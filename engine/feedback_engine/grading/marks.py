"""Read a teacher's marks from a column of a table."""

from collections.abc import Sequence

from feedback_engine.errors import InputError
from feedback_engine.grading.scale import (
    SCALE_EXAMPLES,
    Scale,
    letter_order,
    parse_scale,
    plain_mark,
)
from feedback_engine.reading import Row, Table, parse_number

_STRAY = 2
_FEWEST_TO_SEE_A_STRAY = 10


def read_mark_columns(
    table: Table, columns: Sequence[str], scale: str | None = None
) -> tuple[dict[str, list[float]], dict[str, Scale]]:
    """The marks and the scale of each column. A stated scale is the first column's, and also
    that of any other column written in its letters.
    """
    stated = parse_scale(scale) if scale else None
    letters = {*map(plain_mark, stated.letters)} if stated else set()
    marks, scales = {}, {}
    for column in columns:
        shared = column == columns[0] or any(
            plain_mark(row[column]) in letters for row in table.rows
        )
        marks[column], scales[column] = read_marks(table, column, stated if shared else None)
    return marks, scales


def read_marks(table: Table, column: str, scale: Scale | None = None) -> tuple[list[float], Scale]:
    """Every row's mark, and their scale: the given one, or else the one that the marks show."""
    cells = [plain_mark(row[column]) for row in table.rows]
    if not cells:
        raise InputError(f"{table.name}: there are no rows under the header.")
    letters = letter_order(cells)
    if not scale and 2 * sum(cell in letters for cell in cells) > len(cells):
        if len(letters) == 1:
            raise _single_level(table, column, letters[0])
        scale = Scale.of_letters(letters)
    marks = [read_mark(table, row, column, scale) for row in table.rows]
    if min(marks) == max(marks):
        raise _single_level(table, column, table.rows[0][column])
    if scale:
        return marks, scale
    _refuse_strays(table, column, marks)
    return marks, Scale.of_numbers(marks)


def read_mark(table: Table, row: Row, column: str, scale: Scale | None) -> float:
    """One mark as a number. One between two steps, such as a mean of two raters, is allowed."""
    cell = row[column]
    if not cell:
        raise row.error(column, "there is no score. Fill it in, or remove the row.")
    if scale and scale.letters:
        levels = [plain_mark(letter) for letter in scale.letters]
        if plain_mark(cell) in levels:
            return levels.index(plain_mark(cell))
    else:
        try:
            mark = parse_number(cell[:-1]) if cell[-1] == "%" else table.number(row, column)
        except InputError:
            if any(character.isdigit() for character in cell):
                unclear = f'"{cell[:40]}" cannot be read as one number. Write it as 4 or 3.5.'
                raise row.error(column, unclear) from None
        else:
            if not scale or scale.low <= mark <= scale.high:
                return mark
    problem = f"is not on the scale {scale}" if scale else "is not a number"
    advice = f"Correct it, or train with your own scale: {SCALE_EXAMPLES}."
    raise row.error(column, f'"{cell[:40]}" {problem}. {advice}')


def _single_level(table: Table, column: str, mark: str) -> InputError:
    return InputError(
        f'{table.name}, column "{column}": every score is {mark}, so there is nothing to learn. '
        "Include both stronger and weaker work."
    )


def _refuse_strays(table: Table, column: str, marks: list[float]) -> None:
    """A 44 among marks of 1 to 6 is a slip, and would bend the whole grader. A zero never is."""
    ranked, fringe = sorted(marks), 1 + len(marks) // 50
    low, high = ranked[fringe], ranked[-1 - fringe]
    if len(marks) < _FEWEST_TO_SEE_A_STRAY or low >= high:
        return
    reach = _STRAY * max(high - low, high / 2)
    for row, mark in zip(table.rows, marks, strict=True):
        if mark and not low - reach <= mark <= high + reach:
            raise row.error(
                column,
                f"{mark:g} is far off the scale of the other scores ({low:g} to {high:g}). "
                "Correct it, or state the scale, as in --scale 0-100.",
            )
