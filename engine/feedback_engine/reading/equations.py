"""An equation as one line of text, from Office's markup (OMML) or from MathML."""

import re
from unicodedata import normalize
from xml.etree.ElementTree import Element

from feedback_engine.reading.characters import Script, in_script
from feedback_engine.reading.elements import attribute, name_of

_UNREAD = {"annotation", "annotation-xml", "del"}
_STYLED_LETTER = re.compile("[\U0001d400-\U0001d7ffℎ]")  # PowerPoint stores its italics so
_MATHML_SCRIPTS: dict[str, tuple[Script, ...]] = {
    "msup": ("super",),
    "msub": ("sub",),
    "msubsup": ("sub", "super"),
}


def equation_text(element: Element) -> str:
    name = name_of(element)
    if name in _UNREAD or name.endswith("Pr"):
        return ""
    if name in ("t", "mi", "mn", "mo", "mtext"):
        return _STYLED_LETTER.sub(lambda letter: normalize("NFKC", letter[0]), element.text or "")
    parts = [equation_text(child) for child in element if not name_of(child).endswith("Pr")]
    whole = "".join(parts)
    match name:
        case "f" | "mfrac":
            return "/".join(map(_grouped, parts))
        case "sup" | "deg":
            return _scripted(whole, "super")
        case "sub":
            return _scripted(whole, "sub")
        case "msup" | "msub" | "msubsup":
            return "".join([*parts[:1], *map(_scripted, parts[1:], _MATHML_SCRIPTS[name])])
        case "rad":
            return "".join(parts[:-1]) + "√" + _grouped("".join(parts[-1:]))
        case "msqrt":
            return "√" + _grouped(whole)
        case "d" | "mfenced":
            return _sign(element, "begChr", "(") + ", ".join(parts) + _sign(element, "endChr", ")")
        case "nary":
            return _sign(element, "chr", "∫") + " ".join(parts)
        case "func" | "eqArr" | "oMathPara" | "m" | "mr" | "mtable" | "mtr":
            return " ".join(parts)
    return whole


def _scripted(text: str, script: Script) -> str:
    scripted = in_script(text, script)
    return scripted if scripted != text or not text else "_^"[script == "super"] + _grouped(text)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\w.]*|\([^()]*\)", text) else f"({text})"


def _sign(element: Element, name: str, usual: str) -> str:
    given = element.find(f"*/{{*}}{name}")
    return usual if given is None else attribute(given, "val")
