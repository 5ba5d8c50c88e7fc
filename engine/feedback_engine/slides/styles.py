"""How a run of text really looks. python-pptx gives only what the run itself overrides."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml

from feedback_engine.reading.elements import attribute, name_of

_DEFAULT_SIZE = "1800"
_MASTER_TYPES = {"ctrTitle": "title", **{own: own for own in ("title", "dt", "ftr", "sldNum")}}
_TEXT_STYLES = {"title": "titleStyle", "body": "bodyStyle"}
_ON = ("1", "true")


class Style(Struct, frozen=True):
    font: str
    size: float
    colour: str
    bold: bool
    italic: bool
    underline: bool


class Styles:
    """A property comes from the first that sets it: the run, its shape, the layout's placeholder,
    the master's, the master's text styles, the presentation. The theme names fonts and colours.
    """

    def __init__(self, presentation: Any, layout: Any) -> None:
        master = layout.slide_master
        self._layout, self._master = layout.element, master.element
        self._defaults = presentation.element.find("{*}defaultTextStyle")
        self._theme = parse_xml(master.part.part_related_by(RELATIONSHIP_TYPE.THEME).blob)

    def of(self, run: Any, shape: Any) -> Style:
        """`run` and `shape` are XML elements."""
        paragraph = run.getparent()
        level = 1 + int(attribute(paragraph.find("{*}pPr"), "lvl") or 0)
        own = [paragraph.getparent().find("{*}lstStyle")]
        near = [run.find("{*}rPr"), *_at_level(own, level)]
        far = _at_level([*self._inherited_lists(shape), self._defaults], level)
        chain = [
            each for each in (*near, shape.find("{*}style/{*}fontRef"), *far) if each is not None
        ]

        def first(name: str) -> str | None:
            return next((each.get(name) for each in chain if each.get(name)), None)

        shrunk = attribute(paragraph.getparent().find("{*}bodyPr/{*}normAutofit"), "fontScale")
        size = int(first("sz") or _DEFAULT_SIZE) / 100 * _share(shrunk)
        return Style(
            font=next(filter(None, map(self._font, chain)), self._theme_font("minor")),
            size=round(size, 1),
            colour=next(filter(None, map(self._colour, chain)), self._theme_colour("tx1")),
            bold=first("b") in _ON,
            italic=first("i") in _ON,
            underline=first("u") not in (None, "none"),
        )

    def _inherited_lists(self, shape: Any) -> Iterator[Any]:
        own = placeholder(shape)
        if own is None:
            return
        same_place = (
            other for other in _placeholders(self._layout) if _index(other) == _index(shape)
        )
        parent = next(same_place, shape)
        yield parent.find("{*}txBody/{*}lstStyle")
        kind = _master_type(parent)
        for other in _placeholders(self._master):
            if _master_type(other) == kind:
                yield other.find("{*}txBody/{*}lstStyle")
        yield self._master.find(f"{{*}}txStyles/{{*}}{_TEXT_STYLES.get(kind, 'otherStyle')}")

    def _font(self, properties: Any) -> str:
        if name_of(properties) == "fontRef":
            return self._theme_font(properties.get("idx"))
        name = attribute(properties.find("{*}latin"), "typeface")
        if name.startswith("+"):
            return self._theme_font("major" if name.startswith("+mj") else "minor")
        return name

    def _theme_font(self, role: str) -> str:
        return attribute(self._theme.find(f".//{{*}}{role}Font/{{*}}latin"), "typeface")

    def _colour(self, properties: Any) -> str:
        is_reference = name_of(properties) == "fontRef"
        colour = properties.find("*" if is_reference else "{*}solidFill/*")
        if colour is not None and name_of(colour) == "schemeClr":
            return self._theme_colour(colour.get("val"))
        return _rgb(colour)

    def _theme_colour(self, name: str) -> str:
        slot = attribute(self._master.find("{*}clrMap"), name) or name
        return _rgb(self._theme.find(f".//{{*}}clrScheme/{{*}}{slot}/*"))


def placeholder(shape: Any) -> Any:
    return shape.find("*/{*}nvPr/{*}ph")


def _placeholders(page: Any) -> Iterator[Any]:
    return (shape for shape in page.iter("{*}sp") if placeholder(shape) is not None)


def _index(shape: Any) -> str:
    return str(placeholder(shape).get("idx", "0"))


def _master_type(shape: Any) -> str:
    return _MASTER_TYPES.get(placeholder(shape).get("type"), "body")


def _at_level(lists: list[Any], level: int) -> list[Any]:
    return [each.find(f"{{*}}lvl{level}pPr/{{*}}defRPr") for each in lists if each is not None]


def _rgb(colour: Any) -> str:
    return "" if colour is None else str(colour.get("lastClr") or colour.get("val", "")).upper()


def _share(percentage: str) -> float:
    """Written as "62.5%", or in thousandths of a percent."""
    return float(percentage[:-1]) / 100 if "%" in percentage else int(percentage or 100_000) / 1e5
