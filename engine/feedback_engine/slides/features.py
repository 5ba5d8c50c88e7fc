"""The fourteen features of Borade, Kiwelekar and Netak (2022), and their levels."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from msgspec import Struct

from feedback_engine.slides.deck import Slide


class DeckFeature(Struct, frozen=True):
    """A value below the first of `limits` has the first of `levels`, and so on."""

    name: str
    limits: tuple[float, ...]
    levels: tuple[int, ...]

    def level(self, value: float) -> int:
        return self.levels[bisect_right(self.limits, value)]


# The paper shows each feature's levels but not the limits between them, so those are ours.
FEATURES = {
    "slides": DeckFeature("slides", (10,), (1, 2)),
    "tables": DeckFeature("tables", (1,), (0, 3)),
    "images": DeckFeature("images", (1, 5, 10), (0, 1, 2, 3)),
    "font_types": DeckFeature("fonts", (2, 3), (0, 1, 2)),
    "font_colours": DeckFeature("text colours", (2, 3), (0, 1, 2)),
    "bold": DeckFeature("slides with bold", (1,), (0, 1)),
    "underline": DeckFeature("slides with underlining", (1,), (0, 1)),
    "italic": DeckFeature("slides with italics", (1,), (0, 1)),
    "max_font_size": DeckFeature("largest font size", (1, 32), (0, 1, 2)),
    "min_font_size": DeckFeature("smallest font size", (1, 12), (0, 1, 2)),
    "hyperlinks": DeckFeature("links", (1,), (0, 1)),
    "footer": DeckFeature("slides with a footer", (1,), (0, 2)),
    "date": DeckFeature("slides with a date", (1,), (0, 2)),
    "slide_number": DeckFeature("slides with a number", (1,), (0, 2)),
}


def measure(slides: Sequence[Slide]) -> dict[str, float]:
    """Sizes are in points, and zero for a deck without text."""
    styles = {run.style for slide in slides for run in slide.runs}
    return {
        "slides": len(slides),
        "tables": sum(slide.tables for slide in slides),
        "images": sum(slide.images for slide in slides),
        "font_types": len({style.font.casefold() for style in styles}),
        "font_colours": len({style.colour for style in styles}),
        **{
            name: sum(any(getattr(run.style, name) for run in slide.runs) for slide in slides)
            for name in ("bold", "underline", "italic")
        },
        "max_font_size": max((style.size for style in styles), default=0),
        "min_font_size": min((style.size for style in styles), default=0),
        "hyperlinks": sum(slide.hyperlinks for slide in slides),
        **{
            name: sum(name in slide.margins for slide in slides)
            for name in ("footer", "date", "slide_number")
        },
    }


def levels(features: Mapping[str, float]) -> list[int]:
    """A deck's column of the feature-document matrix."""
    return [feature.level(features[key]) for key, feature in FEATURES.items()]
