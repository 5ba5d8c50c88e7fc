"""An OpenDocument text as it would print, with every tracked change accepted."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from feedback_engine.reading.characters import Script, in_script
from feedback_engine.reading.document import RegionKind
from feedback_engine.reading.elements import attribute, name_of
from feedback_engine.reading.equations import equation_text
from feedback_engine.reading.paragraphs import (
    DEEPEST_STYLE,
    LINE_BREAK,
    Paragraph,
    kind_of_style,
    points,
)

_UNREAD = {
    *("tracked-changes", "annotation", "desc", "title", "placeholder", "image", "ruby-text"),
    *("table-of-content", "illustration-index", "table-index"),
}
_MARKS = {"s": " ", "tab": " ", "line-break": LINE_BREAK}
_KINDS: dict[str, RegionKind] = {
    "h": "heading",
    "list-item": "item",
    "table-cell": "table",
    "bibliography": "reference",
}


class OpenDocumentReader:
    """Text boxes follow the paragraph that anchors them, and notes follow the whole text."""

    def __init__(self, part: Callable[[str], Element]) -> None:
        self._part, self._content = part, part("content.xml")
        self._styles = {
            attribute(style, "name"): style
            for root in (part("styles.xml"), self._content)
            for style in root.iterfind("*/{*}style")
        }
        self._notes: list[Paragraph] = []

    def paragraphs(self) -> list[Paragraph]:
        return [*self._blocks(self._content.findall("{*}body")[0], None), *self._notes]

    def _blocks(self, element: Element, kind: RegionKind | None) -> Iterator[Paragraph]:
        name = name_of(element)
        kind = _KINDS.get(name, kind)
        children = [] if name in _UNREAD else list(element)
        if name in ("p", "h"):
            settings, styles = self._formatting(element)
            children.clear()
            text = self._inline(element, children, {})
            kind = next(filter(None, map(kind_of_style, styles)), kind)
            yield Paragraph(text, kind, points(settings.get("margin-left", "")))
            kind = None
        for child in children:
            yield from self._blocks(child, kind)

    def _inline(self, element: Element, boxes: list[Element], outer: dict[str, str]) -> str:
        name = name_of(element)
        if name == "note":
            mark = in_script(element.findtext("{*}note-citation", ""), "super")
            text = " ".join(paragraph.text for paragraph in self._blocks(element, None))
            self._notes.append(Paragraph(f"{mark} {text}", "note"))
            return mark
        if name == "object":
            formula = self._part(attribute(element, "href").strip("./") + "/content.xml")
            return equation_text(formula) if name_of(formula) == "math" else ""
        if name in ("text-box", "custom-shape"):
            boxes.append(element)
            return ""
        if name in _UNREAD or name in _MARKS:
            return _MARKS.get(name, "")
        settings = outer | self._formatting(element)[0]
        pieces = [_shown(element.text, settings)]
        for child in element:
            pieces += self._inline(child, boxes, settings), _shown(child.tail, settings)
        return "".join(pieces)

    def _formatting(self, element: Element) -> tuple[dict[str, str], list[str]]:
        """Its settings, and the names of its line of styles."""
        settings: dict[str, str] = {}
        names: list[str] = []
        name = attribute(element, "style-name")
        while name and len(names) < DEEPEST_STYLE:
            style = self._styles.get(name, Element("absent"))
            names.append(name.replace("_20_", " "))
            for key, value in (item for group in style for item in group.attrib.items()):
                settings.setdefault(key.rpartition("}")[2], value)
            name = attribute(style, "parent-style-name")
        return settings, names


def _shown(text: str | None, settings: dict[str, str]) -> str:
    is_struck = settings.get("text-line-through-style", "none") != "none"
    if not text or is_struck or settings.get("display") == "none":
        return ""
    position = settings.get("text-position", "0")
    script: Script = "sub" if position.startswith(("sub", "-")) else "super"
    return in_script(text, None if position.startswith("0") else script)
