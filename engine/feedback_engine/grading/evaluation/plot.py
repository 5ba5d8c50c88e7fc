"""The confusion plot: squares and words, laid out once and drawn as SVG or as pixels."""

import io
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from feedback_engine.errors import InputError
from feedback_engine.grading.evaluation.comparison import Evaluation
from feedback_engine.storage import write_atomically

_SIDE, _LEFT, _TOP, _GRID = 720, 140, 70, 540
_LETTER_WIDTH = 0.56
"""As a share of the font's size."""
_PALE, _DEEP = np.array([247, 251, 255]), np.array([8, 48, 107])
_SHARPNESS = 2


class _Square(NamedTuple):
    x: float
    y: float
    side: float
    colour: str


class _Label(NamedTuple):
    x: float
    y: float
    text: str
    size: float = 16
    anchor: Literal["middle", "end"] = "middle"
    colour: str = "black"


def plot_format(path: Path) -> str:
    if (suffix := path.suffix[1:].lower()) not in ("png", "svg", "pdf"):
        raise InputError(f"{path}: a plot's name must end in .png, .svg or .pdf.")
    return suffix


def plot_confusion(evaluation: Evaluation, path: Path) -> None:
    kind, shapes = plot_format(path), list(_layout(evaluation))
    write_atomically(path, _svg(shapes) if kind == "svg" else _pixels(shapes, kind))


def _layout(evaluation: Evaluation) -> Iterator[_Square | _Label]:
    labels, counts = evaluation.confusion.labels, np.array(evaluation.confusion.counts)
    agreement, side, bottom = evaluation.agreement, _GRID / len(labels), _TOP + _GRID
    title = f"{agreement.count:,} essays: QWK {agreement.qwk:.2f}, {agreement.exact:.0%} exact"
    yield _Label(_LEFT + _GRID / 2, 26, title, 20)
    yield _Label(_LEFT - 10, _TOP - 14, "Teacher's mark", anchor="end")
    yield _Label(_LEFT + _GRID / 2, bottom + 56, "Grader's mark")
    for (row, column), count in np.ndenumerate(counts):
        x, y, depth = _LEFT + column * side, bottom - (row + 1) * side, count / counts.max()
        colour = bytes((_PALE + depth * (_DEEP - _PALE)).astype(np.uint8)).hex()
        edge = 2 if row == column else 0
        if edge:
            yield _Square(x, y, side, "#999999")
        yield _Square(x + edge, y + edge, side - 2 * edge, f"#{colour}")
        ink = "white" if depth > 0.5 else "black"
        yield _Label(x + side / 2, y + side / 2, str(count or ""), colour=ink)
    size = min(16, min(side, _LEFT - 20) / _LETTER_WIDTH / max(map(len, labels)))
    for at, label in enumerate(labels):
        yield _Label(_LEFT + (at + 0.5) * side, bottom + 20, label, size)
        yield _Label(_LEFT - 10, bottom - (at + 0.5) * side, label, size, "end")


def _svg(shapes: Sequence[_Square | _Label]) -> bytes:
    elements = [
        f'<rect x="{one.x:g}" y="{one.y:g}" width="{one.side:g}" height="{one.side:g}" '
        f'fill="{one.colour}"/>'
        if isinstance(one, _Square)
        else f'<text x="{one.x:g}" y="{one.y:g}" dy=".35em" font-size="{one.size:g}" '
        f'text-anchor="{one.anchor}" fill="{one.colour}">{escape(one.text)}</text>'
        for one in (_Square(0, 0, _SIDE, "white"), *shapes)
    ]
    root = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}" width="{_SIDE}"'
    return "\n".join([f'<svg {root} font-family="sans-serif">', *elements, "</svg>\n"]).encode()


def _pixels(shapes: Sequence[_Square | _Label], kind: str) -> bytes:
    """Pillow's own font has only ASCII."""
    from anyascii import anyascii
    from PIL import Image, ImageDraw

    image = Image.new("RGB", (_SIDE * _SHARPNESS,) * 2, "white")
    pen = ImageDraw.Draw(image)
    for one in shapes:
        x, y = one.x * _SHARPNESS, one.y * _SHARPNESS
        if isinstance(one, _Square):
            pen.rectangle((x, y, x + one.side * _SHARPNESS, y + one.side * _SHARPNESS), one.colour)
        else:
            anchor = {"middle": "mm", "end": "rm"}[one.anchor]
            size = max(1, one.size * _SHARPNESS)
            pen.text((x, y), anyascii(one.text), one.colour, anchor=anchor, font_size=size)
    file = io.BytesIO()
    image.save(file, kind, resolution=240, quality=95, creationDate=None, modDate=None)
    return file.getvalue()
