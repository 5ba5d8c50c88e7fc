"""A Word document as it would print, with every tracked change accepted."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from feedback_engine.reading.characters import SCRIPTS, from_symbol_font, in_script
from feedback_engine.reading.document import RegionKind
from feedback_engine.reading.elements import attribute, name_of
from feedback_engine.reading.equations import equation_text
from feedback_engine.reading.paragraphs import (
    DEEPEST_STYLE,
    LINE_BREAK,
    TWIPS_A_POINT,
    Paragraph,
    kind_of_style,
)

_UNREAD = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt"}
_MARKS = {"tab": " ", "ptab": " ", "br": LINE_BREAK, "cr": LINE_BREAK, "noBreakHyphen": "-"}
_CONTENTS_STYLE = re.compile(r"toc (\d|heading)|table of figures|placeholder text", re.IGNORECASE)


class WordReader:
    """Text boxes follow the paragraph that anchors them, and notes follow the whole text."""

    def __init__(self, part: Callable[[str], Element]) -> None:
        self._part = part
        self._styles = {attribute(one, "styleId"): one for one in part("word/styles.xml")}
        self._note_texts = {
            (f"{kind}Reference", attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            for note in part(f"word/{kind}s.xml")
        }
        self._cited: list[Element] = []
        self._unfinished = ""

    def paragraphs(self, name: str) -> list[Paragraph]:
        found = [*self._blocks(self._part(name), None), Paragraph(self._unfinished)]
        self._note_texts, self._unfinished = {}, ""
        for number, note in enumerate(self._cited, 1):
            text = " ".join(paragraph.text for paragraph in self._blocks(note, "note"))
            found.append(Paragraph(f"{in_script(str(number), 'super')} {text}", "note"))
        return found

    def _blocks(self, element: Element, kind: RegionKind | None) -> Iterator[Paragraph]:
        for child in filter(_is_read, element):
            if name_of(child) == "p":
                yield from self._paragraph(child, kind)
            else:
                yield from self._blocks(child, "table" if name_of(child) == "tc" else kind)

    def _paragraph(self, element: Element, kind: RegionKind | None) -> Iterator[Paragraph]:
        settings, styles = self._formatting(element, "p")
        if any(map(_CONTENTS_STYLE.fullmatch, styles)):
            return
        boxes: list[Element] = []
        text, self._unfinished = self._unfinished + "".join(self._inline(element, boxes)), ""
        if element.find("{*}pPr/{*}rPr/{*}del") is not None:
            text, self._unfinished = "", text
        if "numPr" in settings and attribute(settings["numPr"].find("{*}numId"), "val") != "0":
            kind = "item"
        margin = settings.get("ind")
        indent = _points(margin, "left") + _points(margin, "start") - _points(margin, "hanging")
        yield Paragraph(text, next(filter(None, map(kind_of_style, styles)), kind), indent)
        for box in boxes:
            yield from self._blocks(box, None)

    def _inline(self, element: Element, boxes: list[Element]) -> Iterator[str]:
        for child in filter(_is_read, element):
            name = name_of(child)
            if name == "r":
                yield self._run(child, boxes)
            elif name == "t":
                yield child.text or ""
            elif name == "sym":
                yield _symbol(child)
            elif name in ("oMath", "oMathPara"):
                yield equation_text(child)
            elif name == "txbxContent":
                boxes.append(child)
            elif (note := self._note_texts.pop((name, attribute(child, "id")), None)) is not None:
                self._cited.append(note)
                if not attribute(child, "customMarkFollows"):
                    yield in_script(str(len(self._cited)), "super")
            else:
                yield _MARKS.get(name, "")
                yield from self._inline(child, boxes)

    def _run(self, run: Element, boxes: list[Element]) -> str:
        settings, styles = self._formatting(run, "r")
        unseen = (settings[name] for name in ("vanish", "strike", "dstrike") if name in settings)
        if any(attribute(setting, "val") not in ("0", "false", "off") for setting in unseen):
            return ""
        if any(map(_CONTENTS_STYLE.fullmatch, styles)):
            return ""
        text = "".join(self._inline(run, boxes))
        if attribute(settings.get("rFonts"), "ascii") == "Symbol":
            text = from_symbol_font(text)
        return in_script(text, SCRIPTS.get(attribute(settings.get("vertAlign"), "val")))

    def _formatting(self, element: Element, level: str) -> tuple[dict[str, Element], list[str]]:
        """The settings of a paragraph ("p") or run ("r"), and the names of its line of styles."""
        settings = {name_of(one): one for one in element.iterfind(f"{{*}}{level}Pr/*")}
        names: list[str] = []
        style_id = attribute(settings.get(f"{level}Style"), "val")
        while style_id and len(names) < DEEPEST_STYLE:
            style = self._styles.get(style_id, Element("absent"))
            names.append(attribute(style.find("{*}name"), "val") or style_id)
            settings = {name_of(one): one for one in style.iterfind(f"{{*}}{level}Pr/*")} | settings
            style_id = attribute(style.find("{*}basedOn"), "val")
        return settings, names


def _is_read(element: Element) -> bool:
    """A table of contents and a form's "Click here" are the word processor's own words."""
    name = name_of(element)
    if name == "sdt":
        gallery = attribute(element.find("{*}sdtPr//{*}docPartGallery"), "val")
        return gallery != "Table of Contents" and element.find("{*}sdtPr/{*}showingPlcHdr") is None
    return name not in _UNREAD


def _symbol(element: Element) -> str:
    character = chr(int(attribute(element, "char"), 16))
    if attribute(element, "font") == "Symbol":
        return from_symbol_font(character)
    return character if character.isprintable() else " "  # a picture from a font like Wingdings


def _points(margin: Element | None, side: str) -> float:
    twips = attribute(margin, side)
    return int(twips) / TWIPS_A_POINT if twips.isdecimal() else 0
