"""Characters as a reader sees them: raised, lowered, from the Symbol font, or not seen at all."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from typing import Any, Literal, TypeVar

from msgspec import Struct, structs

from feedback_engine.reading.document import Document, Region

Script = Literal["super", "sub"] | None
T = TypeVar("T")

SCRIPTS: dict[str, Script] = {
    **dict.fromkeys(("sup", "super", "superscript"), "super"),
    **dict.fromkeys(("sub", "subscript"), "sub"),
}
"""By the names that HTML, CSS, Word and RTF give them."""
SUPERSCRIPT_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_RAISED = dict(zip("0123456789+-−–=()nixyab,", SUPERSCRIPT_DIGITS + "⁺⁻⁻⁻⁼⁽⁾ⁿⁱˣʸᵃᵇ˒", strict=True))
_LOWERED = dict(zip("0123456789+-−–=()nix", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙᵢₓ", strict=True))
_SYMBOL_FONT = str.maketrans(
    "abcdefghiklmnopqrstuwxyzDFGLPQSWY£¥¬\xad®¯³´¸¹º»«ÛÞÖå·¢²µ",
    "αβχδεφγηικλμνοπθρστυωξψζΔΦΓΛΠΘΣΩΨ≤∞←↑→↓≥×÷≠≡≈↔⇔⇒√∑•′″∝",
)
_SYMBOL_AREA = re.compile(r"[\uf020-\uf0ff]")
_ODD_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_UNSEEN = "\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a"
_DISGUISED = re.compile(
    rf"(?P<unseen>[{_UNSEEN}]+|(?<=[a-zA-Z])\u200d)|[\ufb00-\ufb06]|[a-zA-Z][\u0300-\u036f]+"
)


def in_script(text: str, script: Script) -> str:
    """Raised or lowered text in Unicode. Words, such as the "th" of "19th", stay as they are."""
    if script == "super" and text.strip() in ("o", "O"):
        return re.sub("[oO]", "°", text)
    table = {"super": _RAISED, "sub": _LOWERED, None: {}}[script]
    if script and all(character in table or character.isspace() for character in text):
        return text.translate(str.maketrans(table))
    return text


def from_symbol_font(text: str) -> str:
    return _SYMBOL_AREA.sub(lambda sign: chr(ord(sign[0]) & 0xFF), text).translate(_SYMBOL_FONT)


def with_whole_characters(text: str) -> str:
    """PDF and RTF give an emoji as its two UTF-16 halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def with_plain_spaces(text: str) -> str:
    """Text copied from a web page has no-break spaces, which a parser would take for words."""
    return _ODD_SPACE.sub(" ", text)


def visible(text: str) -> str:
    """Without ligatures, soft hyphens and zero-width marks, and with its accents composed."""
    text = _SYMBOL_AREA.sub(lambda sign: from_symbol_font(sign[0]), text)
    return _DISGUISED.sub(_undisguised, with_plain_spaces(text))


class VisibleText:
    """`document` is the `visible` form of an original, to which results can be `restored`."""

    def __init__(self, written: str | Document) -> None:
        given = Document(written) if isinstance(written, str) else written
        self.original = original = given.text
        # Offsets that correspond: the start and the end of each change.
        self._theirs, self._ours = [0], [0]
        for match in _DISGUISED.finditer(original):
            start = match.start() - self._theirs[-1] + self._ours[-1]
            self._theirs += match.span()
            self._ours += start, start + len(_undisguised(match))
        moved = (Region(r.kind, self._offset(r.start), self._offset(r.end)) for r in given.regions)
        self.document = Document(visible(original), tuple(moved))

    def _offset(self, original: int) -> int:
        at = max(bisect_right(self._theirs, original) - 1, 0)
        return self._ours[at] + (original - self._theirs[at]) * (at % 2 == 0)

    def restored(self, value: T) -> T:
        """A copy in which every struct's `start`, `end` and `quote` refer to the original.

        A struct whose `within` is "source" points into another text, and is left alone.
        """
        return value if self.document.text == self.original else self._restored(value)

    def _restored(self, value: Any) -> Any:
        if type(value) in (tuple, list):
            return type(value)(map(self._restored, value))
        if not isinstance(value, Struct) or getattr(value, "within", None) == "source":
            return value
        fields = {name: self._restored(old) for name, old in structs.asdict(value).items()}
        if isinstance(fields.get("start"), int) and isinstance(fields.get("end"), int):
            start = self._original_start(fields["start"])
            end = max(start, self._original_end(fields["end"]))
            fields |= {"start": start, "end": end}
            if "quote" in fields:
                fields["quote"] = self.original[start:end]
        return structs.replace(value, **fields)

    def _original_start(self, offset: int) -> int:
        at = bisect_right(self._ours, offset) - 1
        return self._theirs[at] + (offset - self._ours[at]) * (at % 2 == 0)

    def _original_end(self, offset: int) -> int:
        at = max(bisect_left(self._ours, offset) - 1, 0)
        return self._theirs[at + 1] if at % 2 else self._theirs[at] + offset - self._ours[at]


def _undisguised(match: re.Match[str]) -> str:
    return "" if match["unseen"] else unicodedata.normalize("NFKC", match[0])
