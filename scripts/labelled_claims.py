"""The model-written claims of scripts/data/entailment, in groups that share what is known.

A blank line ends a group. Each other line begins with a mark: "=" or a number for a known sentence,
"!" for a misconception that it corrects, and "+", "?" or "-" for a claim that follows, is left open
or is ruled out. "- 3,4 | ..." names the sentences that settle the claim. "#" begins a comment.
"""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "data" / "entailment"


class Claim(NamedTuple):
    answer: str
    text: str
    evidence: list[int]


class Group(NamedTuple):
    known: list[str]
    misconceptions: list[str]
    claims: list[Claim]

    @property
    def is_for_calibration(self) -> bool:
        """The adapter never sees these, so its confidence on them is as on new text."""
        return zlib.crc32(self.known[0].encode()) % 5 == 0


def groups(name: str) -> Iterator[Group]:
    for block in (FOLDER / f"{name}.txt").read_text("utf-8").split("\n\n"):
        group = Group([], [], [])
        for mark, _, text in (line.partition(" ") for line in block.splitlines()):
            if mark == "=" or mark.isdigit():
                group.known.append(text)
            elif mark == "!":
                group.misconceptions.append(text)
            elif mark in {"+", "?", "-"}:
                numbers, _, said = text.rpartition("| ")
                evidence = [int(number) - 1 for number in numbers.replace(",", " ").split()]
                group.claims.append(Claim(mark, said, evidence))
        if group.claims:
            yield group
