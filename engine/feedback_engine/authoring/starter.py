"""The sheet that an author starts from."""

from feedback_engine.authoring.grid import Grid
from feedback_engine.authoring.testing import MUST_ALLOW, MUST_FLAG
from feedback_engine.knowledge.sheets import COLUMNS, TITLE


def starter_sheet() -> Grid:
    return [
        (TITLE,),
        (*COLUMNS, MUST_FLAG, MUST_ALLOW),
        (
            "musical instrument",
            "has the separate kinds",
            "string instrument; woodwind instrument; brass instrument",
            *("", "", "", ""),
        ),
        (
            *("saxophone", "is a kind of", "woodwind instrument", ""),
            "It is made of brass, but its sound comes from a reed.",
            "The saxophone is a brass instrument.",
            "The saxophone is a woodwind instrument.",
        ),
        (
            *("cello", "has", "4 strings", "", ""),
            "A cello has six strings.",
            "A cello has four strings.",
        ),
        (
            *("trumpet", "does not have", "reed", "", ""),
            "Trumpets have reeds.",
            "Some people think that trumpets have reeds.",
        ),
        ("saxophone", "is also called", "sax", "", "", "A sax is a string instrument.", ""),
        ("saxophone", "is made of", "brass", "usually", "", "", "Saxophones are made of brass."),
    ]
