"""A text, and which parts of it are something other than its writer's running prose."""

from bisect import bisect_right
from typing import Literal

from msgspec import Struct

RegionKind = Literal[
    "heading",  # also a title, or a line with the writer's name
    "item",  # of a list
    "lead_in",  # the sentence or heading that introduces a list
    "quotation",  # a block quotation, or words in quotation marks with a citation or [sic]
    "note",
    "caption",
    "table",  # one cell or row
    "reference",  # an entry of a reference list, or a note that only cites
    "citation",  # inside a sentence: "(Dale 2012)", "[3]", "[sic]", a note's mark
    "scan",  # our own line in place of pages that are pictures
]


class Region(Struct, frozen=True):
    """`text[start:end]`. Regions may overlap: a heading can be a lead-in."""

    kind: RegionKind
    start: int
    end: int


class Document(Struct, frozen=True):
    """`line_starts` says where each line of a plain file begins, `page_starts` a PDF's pages."""

    text: str
    regions: tuple[Region, ...] = ()
    line_starts: tuple[int, ...] = ()
    page_starts: tuple[int, ...] = ()

    def of_kind(self, *kinds: RegionKind) -> list[Region]:
        return [region for region in self.regions if region.kind in kinds]

    def text_of(self, region: Region) -> str:
        return self.text[region.start : region.end]

    def page_at(self, offset: int) -> int | None:
        """The page of the file, counted from 1."""
        return bisect_right(self.page_starts, offset) or None

    @property
    def warnings(self) -> tuple[str, ...]:
        """A sentence for each run of pages that could not be read."""
        return tuple(self.text_of(region).strip("[]") for region in self.of_kind("scan"))
