"""RTF. striprtf gives the characters, and what it would lose or keep wrongly is settled first."""

import re
from typing import NamedTuple

from striprtf.striprtf import rtf_to_text

from feedback_engine.errors import InputError
from feedback_engine.reading.characters import SCRIPTS, Script, in_script, with_whole_characters
from feedback_engine.reading.document import RegionKind
from feedback_engine.reading.limits import require_length
from feedback_engine.reading.paragraphs import LINE_BREAK, TWIPS_A_POINT, Paragraph

_TOKEN = re.compile(r"\\([a-z]+)(-?\d{1,9})? ?|\\'..|\\.|[{}]|[^\\{}]+", re.DOTALL)
_UNSEEN = frozenset({"deleted", "v", "strike", "striked"})
_UNREAD = frozenset({"fldinst", "listtext", "pntext", "shprslt", "stylesheet", "pict"})
_ASIDES: dict[str, RegionKind | None] = {"footnote": "note", "shptxt": None}
_KINDS: dict[str, RegionKind] = {"ls": "item", "outlinelevel": "heading", "intbl": "table"}
_PARAGRAPH_ENDS = ("par", "cell", "nestcell", "sect")
_END = "\ufdd1"  # a code point that Unicode keeps for a program's own use


class _Stream:
    """The body, a note or a text box: its RTF, and the format of each finished paragraph."""

    def __init__(self) -> None:
        self.tokens: list[str] = []
        self.formats: list[tuple[RegionKind | None, float]] = []


class _Group(NamedTuple):
    stream: _Stream
    unseen: frozenset[str] = frozenset()
    script: Script = None
    kind: RegionKind | None = None
    indent: float = 0


def rtf_paragraphs(rtf: str, limit: int) -> list[Paragraph]:
    code_page = re.search(r"\\ansicpg\d+", rtf[:200])
    body, *asides = _streams(rtf, limit)
    for aside in asides:
        aside.tokens = [r"{\rtf1", code_page[0] if code_page else "", " ", *aside.tokens]
    return [paragraph for stream in (body, *asides) for paragraph in _paragraphs(stream)]


def _streams(rtf: str, limit: int) -> list[_Stream]:
    streams = [_Stream()]
    groups, words, notes = [_Group(streams[0])], 0, 0
    for match in _TOKEN.finditer(rtf):
        token, word, number = match.group(0, 1, 2)
        words += token.strip().count(" ")
        require_length(2 * words, limit)  # each takes a letter and a space at least
        group = groups[-1]
        if token == "{":
            groups.append(group)
        elif token == "}" and len(groups) > 1:
            groups.pop()
            if group.stream is not groups[-1].stream:
                group.stream.formats.append((group.kind, 0))
                groups[-1].stream.tokens.append(token)
        elif word in _ASIDES:
            streams.append(_Stream())
            group = groups[-1] = _Group(streams[-1], kind=_ASIDES[word])
            continue
        elif word == "chftn":
            notes += group.stream is streams[0]
            token = in_script(str(notes), "super") + " " * (group.kind == "note")
        elif word in _PARAGRAPH_ENDS or token in ("\\\n", "\\\r"):
            token = _END
            group.stream.formats += [(group.kind, group.indent)] * (not group.unseen)
        elif word:
            groups[-1] = _formatted(group, word, int(number or 1))
        elif token[0] != "\\":
            token = in_script(token, group.script)
        if token in "{}" or not (group.unseen or groups[-1].unseen):
            group.stream.tokens.append(token)
    if len(groups) > 1:
        raise InputError("the RTF file is cut short. Save it again.")
    return streams


def _formatted(group: _Group, word: str, value: int) -> _Group:
    if word in _UNSEEN or word in _UNREAD:
        return group._replace(unseen=group.unseen | {word} if value else group.unseen - {word})
    if word in SCRIPTS or word == "nosupersub":
        return group._replace(script=SCRIPTS.get(word))
    if word == "plain":
        return group._replace(unseen=group.unseen - _UNSEEN, script=None)
    if word == "li":
        return group._replace(indent=value / TWIPS_A_POINT)
    if (word == "pard" or word in _KINDS) and group.kind != "note":
        return group._replace(kind=_KINDS.get(word), indent=group.indent * (word != "pard"))
    return group


def _paragraphs(stream: _Stream) -> list[Paragraph]:
    # Paragraph ends are numbered, because striprtf drops those of headers and footers.
    numbers = iter(range(len(stream.tokens)))
    rtf = "".join(f"{_END}{next(numbers)}{_END}" if one == _END else one for one in stream.tokens)
    text: str = rtf_to_text(rtf, errors="replace")  # type: ignore[no-untyped-call]
    *parts, rest = with_whole_characters(text).replace("\n", LINE_BREAK).split(_END)
    ended = zip(parts[::2], parts[1::2], strict=True)
    last = stream.formats[-1] if len(stream.formats) > stream.tokens.count(_END) else (None, 0)
    return [
        *(Paragraph(words, *stream.formats[int(number)]) for words, number in ended),
        Paragraph(rest, *last),
    ]
