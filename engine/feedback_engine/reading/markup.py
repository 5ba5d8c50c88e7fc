"""HTML and Markdown, as a browser would show them."""

import re
from html.parser import HTMLParser
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from feedback_engine.reading.characters import SCRIPTS, Script, in_script, with_plain_spaces
from feedback_engine.reading.document import RegionKind
from feedback_engine.reading.equations import equation_text
from feedback_engine.reading.limits import require_length
from feedback_engine.reading.paragraphs import LINE_BREAK, Paragraph, kind_of_style, points

_BLOCK = re.compile(
    "p|div|h[1-6]|li|[uod]l|d[td]|t[rdh]|table|blockquote|pre|section|article|main|header|footer"
    "|(fig)?caption|figure|aside|hr|body"
)
_VOID = re.compile("br|hr|img|meta|link|input|wbr|col|area|base|embed|source|track")
_UNREAD = re.compile("script|style|title|template|noscript|svg|nav|del|s|strike|xml|rt")
_KINDS: dict[str, RegionKind] = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "heading"),
    "li": "item",
    "blockquote": "quotation",
    "figcaption": "caption",
    "caption": "caption",
    "td": "table",
    "th": "table",
}
_CLASS_RULE = re.compile(r"\.([\w-]{1,40})\s*\{([^{}]*)\}")
_DEEPEST = 200
_FRONT_MATTER = re.compile(r"\A---\r?\n\w+:.*?\n---\r?\n", re.DOTALL)
_NOTE_MARK = re.compile(r"(^)?\[\^(\d{1,3})\](?(1):)", re.MULTILINE)


class _OpenElement(NamedTuple):
    """An open element, with the formatting that holds inside it."""

    tag: str = ""
    is_unread: bool = False
    script: Script = None
    kind: RegionKind | None = None
    indent: float = 0
    formula: Element | None = None


class _ParagraphParser(HTMLParser):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self._pieces: list[str] = []
        self._open = [_OpenElement()]
        self._classes: dict[str, str] = {}
        self._length, self._limit = 0, limit

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == self._open[-1].tag and tag in ("p", "li", "td", "th"):
            self.handle_endtag(tag)
        if _BLOCK.fullmatch(tag):
            self.end_paragraph()
        if tag == "br":
            self.handle_data(LINE_BREAK)
        if not _VOID.fullmatch(tag) and len(self._open) < _DEEPEST:
            self._open.append(self._inside(tag, {name: value or "" for name, value in attrs}))

    def handle_endtag(self, tag: str) -> None:
        if _BLOCK.fullmatch(tag):
            self.end_paragraph()
        if any(element.tag == tag for element in reversed(self._open)):
            while (closed := self._open.pop()).tag != tag:
                pass
            if tag == "math" and closed.formula is not None and not closed.is_unread:
                self.handle_data(equation_text(closed.formula))

    def handle_data(self, data: str) -> None:
        inside = self._open[-1]
        if inside.tag == "style":  # Google Docs formats every run through a class
            self._classes |= dict(_CLASS_RULE.findall(data))
        elif inside.formula is not None:
            inside.formula.text = data.strip()
        elif not inside.is_unread:
            is_mark = inside.script and re.fullmatch(r"\[\d+\]", data)
            self._pieces.append(in_script(data.strip("[]") if is_mark else data, inside.script))
            self._length += len("".join(data.split()))
            require_length(self._length, self._limit)

    def end_paragraph(self) -> None:
        inside = self._open[-1]
        if self._pieces:
            self.paragraphs.append(Paragraph("".join(self._pieces), inside.kind, inside.indent))
            self._pieces = []

    def _inside(self, tag: str, attributes: dict[str, str]) -> _OpenElement:
        outer, classes = self._open[-1], attributes.get("class", "").split()
        rules = [*(self._classes.get(name, "") for name in classes), attributes.get("style", "")]
        pairs = (rule.partition(":") for rule in ";".join(rules).lower().split(";"))
        style = {name.strip(): value.strip() for name, _, value in pairs}
        is_unseen = (
            "hidden" in attributes
            or style.get("display") == "none"
            or style.get("visibility") == "hidden"
            or "line-through" in style.get("text-decoration", "")
        )
        named = (kind_of_style(name.removeprefix("Mso")) for name in classes if tag == "p")
        formula = Element(tag) if tag == "math" else None
        return _OpenElement(
            tag,
            outer.is_unread or is_unseen or bool(_UNREAD.fullmatch(tag)),
            SCRIPTS.get(tag) or SCRIPTS.get(style.get("vertical-align", "")) or outer.script,
            "quotation"
            if outer.kind == "quotation"
            else _KINDS.get(tag) or next(filter(None, named), outer.kind),
            outer.indent + points(style.get("margin-left") or style.get("padding-left", "")),
            formula if outer.formula is None else SubElement(outer.formula, tag),
        )


def html_paragraphs(html: str, limit: int) -> list[Paragraph]:
    page = _ParagraphParser(limit)
    page.feed(html)
    page.close()
    page.end_paragraph()
    return page.paragraphs


def markdown_paragraphs(markdown: str, limit: int) -> list[Paragraph]:
    from markdown_it import MarkdownIt

    markdown = _FRONT_MATTER.sub("", with_plain_spaces(markdown))
    markdown = _NOTE_MARK.sub(
        lambda mark: "\n" * (mark[1] is not None) + in_script(mark[2], "super"), markdown
    )
    # An indented paragraph in an essay is prose, not code.
    html = MarkdownIt().enable(["table", "strikethrough"]).disable("code").render(markdown)
    return html_paragraphs(re.sub(r"<(/?)pre>", r"<\1del>", html), limit)
