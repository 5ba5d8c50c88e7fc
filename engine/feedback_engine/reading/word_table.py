"""A number for each of very many words, searched as it is stored.

Making a dict of 300,000 words takes a new process a tenth of a second, and an essay asks for 300.
"""

from bisect import bisect_right
from collections.abc import Mapping

_ENTRIES_A_LINE = 32


def table_lines(numbers: Mapping[str, int]) -> list[str]:
    """Sorted lines of entries, each a space, a word, a tab and its number."""
    entries = sorted(f" {word}\t{number}" for word, number in numbers.items())
    starts = range(0, len(entries), _ENTRIES_A_LINE)
    return ["".join(entries[start : start + _ENTRIES_A_LINE]) for start in starts]


def number_in(lines: list[str], word: str) -> int | None:
    line = lines[bisect_right(lines, f" {word}\t~") - 1]  # "~" sorts after any number
    _, entry, rest = line.partition(f" {word}\t")
    return int(rest.partition(" ")[0]) if entry else None
