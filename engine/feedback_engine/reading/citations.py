"""How a text points to its sources: reference lists, citations and the marks of notes."""

import calendar
import re
from collections.abc import Iterable, Iterator

from feedback_engine.reading.characters import SUPERSCRIPT_DIGITS
from feedback_engine.reading.document import Region

REFERENCES_HEADING = re.compile(
    r"[\W\d]*(?:my |list of |select(?:ed)? |annotated )?"
    r"(?:(?P<sure>references?(?: list)?|bibliograph(?:y|ie)|webography|citations"
    r"|(?:works?|sources|literature) (?:cited|consulted|used)|further reading)"
    r"|(?:primary |secondary )?(?:re)?sources|websites(?: used)?|links|(?:foot|end)notes)\W*",
    re.IGNORECASE,
)
NOTE_MARK = re.compile(rf"\s*(?:[{SUPERSCRIPT_DIGITS}]{{1,3}}(?![A-Z][a-z]?\b(?!\s[a-z]))|\[\d+\])")

_YEAR = r"(?:1[5-9]|20)\d\d[a-z]?\b|n\. ?d\."
_NAME = r"(?:(?:van|von|de[nr]?|da|di|al|el|bin)[ -]){0,2}[^\W\d_a-z][\w'’-]{1,30}"
_PLACE = (
    r"(?:pp?|pgs?|paras?|pars?|ch|chap|ll?|vol|sec|edn?|fig)\.? ?\d"
    r"|(?:pages?|paragraphs?|chapter|lines?|stanza|verse|act|scene|figure|table|slide) [\dIVX]"
    r"|\d+(?:st|nd|rd|th) (?:edn?|edition|paragraph)\b|¶"
)
_SAME_PLACE = r"\b(?:ibid|op\.? cit|loc\.? cit)\b"
_ADDRESS = r"https?://|www\.|\bdoi\b|\.(?:com|org|edu|gov|net|co\.uk)\b"
_TRAIL = re.compile(rf"(?i:{_ADDRESS}|{_SAME_PLACE}|\b(?:{_PLACE})|\bISBN|\baccessed\b)|{_YEAR}")
_ENTRY = re.compile(
    rf"{_NAME}, (?:[A-Z]\.[ -]?){{1,3}}[^()]{{0,150}}\((?:{_YEAR})[^()]{{0,20}}\)[.,]? [A-Z\"“‘']"
    rf"|{_NAME}, {_NAME}(?: [A-Z])?(?:,? (?:and|et al)[^.]{{0,40}})?\. .{{5,200}}, (?:{_YEAR})"
    rf"|(?i:(?:sources?|retrieved from|available at): |{_SAME_PLACE})|\S*(?:https?://|www\.)\S+$"
)
_CITING_NOTE = re.compile(
    rf"(?:See (?:also )?|Cf\. )?(?:(?:{_NAME}|[A-Z]\.|and|et al\.) ?){{1,7}}[,.(] ?[^a-z]"
)
_AUTHORS = (
    rf"(?:{_NAME}\.?|[A-Z]\.|[\"“‘][^\"”’]{{2,80}}[\"”’])"
    rf"(?:,? (?:{_NAME}|and|&|of|for|et al\.?)){{0,8}}"
)
_BRACKETS = re.compile(r"\(([^()\n]{1,160})\)|\[(?:sic[.!]?|\d{1,3}(?:[,–-] ?\d{1,3})*)\]", re.I)
_CITED = re.compile(
    r"(?:(?i:see(?: also)?|e\.g\.,?|cf\.|qtd\. in|(?:as )?(?:cited|quoted) in) )?"
    rf"(?:(?:{_AUTHORS}[,:]? )?(?:(?:{_YEAR})[,:]? )?(?i:(?:{_PLACE})|{_SAME_PLACE}).{{0,24}}"
    rf"|(?!(?:{'|'.join(calendar.month_name[1:])})\b){_AUTHORS},? (?:{_YEAR}|\d+)[\d:.,– -]*"
    rf"(?:, as cited in .*)?|(?i:sic|source \w{{1,2}})|\S*(?:{_ADDRESS})\S*)"
)
_RAISED_NUMBER = re.compile(
    rf"(?<=[^\s⁺⁻⁽{SUPERSCRIPT_DIGITS}])[{SUPERSCRIPT_DIGITS}]+(?:[˒⁻][{SUPERSCRIPT_DIGITS}]+)*(?![⁺⁻])"
)
_TAKES_A_POWER = re.compile(
    r"(?:(?<![\d,.])\d{1,2}|\d\.\d{1,2}"  # a small number, and not a year
    r"|(?<![^\W\d])(?:[^\W\d]|[a-zμ]m|ft|yd|mc|ms|sin|cos|tan|sec|log|[a-zπ][rxyz])"
    r"|\d ?(?:\w*met(?:re|er)s?|miles?|feet|in|inch(?:es)?|units?)|[\d+×/-] ?\w?\)|[(=+×/])$"
)
_LONGEST_ENTRY = 80  # words


def is_reference(line: str, *, is_note: bool = False) -> bool:
    """Whether a line is plainly an entry, with no heading to say so."""
    if len(line.split()) > _LONGEST_ENTRY:
        return False
    return bool(_ENTRY.match(line) or (is_note and _CITING_NOTE.match(line)))


def count_entries(heading: re.Match[str], lines: Iterable[str]) -> int:
    """How many of the lines below such a heading are its entries.

    "Sources" may also head a discussion of them, so there each entry must show a date or a place.
    """
    count = 0
    for line in lines:
        words, has_trail = len(line.split()), bool(_TRAIL.search(line))
        if heading["sure"]:
            is_entry = words <= _LONGEST_ENTRY if has_trail else words <= _LONGEST_ENTRY / 2
        else:
            is_plain = not line.rstrip().endswith(".") or _CITING_NOTE.match(line)
            is_entry = is_reference(line) or bool(is_plain and (has_trail or words < 12))
        if not is_entry or re.match(r"appendi|annex|reflection|glossary", line, re.IGNORECASE):
            break
        count += 1
    return count


def find_citations(text: str) -> Iterator[Region]:
    for match in _BRACKETS.finditer(text):
        if not match[1] or all(_CITED.fullmatch(part.strip()) for part in match[1].split(";")):
            yield Region("citation", *match.span())
    for match in _RAISED_NUMBER.finditer(text):
        before = text[max(0, match.start() - 20) : match.start()]
        if not match[0].startswith("⁰") and not _TAKES_A_POWER.search(before):
            yield Region("citation", *match.span())
