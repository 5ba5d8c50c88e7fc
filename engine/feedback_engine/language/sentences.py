"""Where the sentences of edited prose end. A textbook is far too long to be parsed for that."""

import re
from collections.abc import Iterator

from spacy.lang.en import English

_LONGEST = 800
"""In characters. A longer run is cut at a space."""
_END = re.compile(
    r"""(?P<word>[^\s(“"]{0,20})(?:\.["”’')\]]*\d{0,2}(?<!\d\.\d)(?<!\d\.\d\d)(?=\s)"""
    r"""|[!?]["”’')\]]*(?=\s+[^\sa-z]))|(?=\n\s*\n|\u2029|\Z)"""
)
_INITIALS = re.compile(r"(?:[A-Z]|(?:[A-Za-z]\.)+[A-Za-z]|c|ca|No|Fig|approx)")
_PIECE = re.compile(rf"\S(?:.{{0,{_LONGEST}}}\S(?=\s|\Z)|\S{{0,{_LONGEST}}})", re.DOTALL)


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """The start and the end of each sentence that holds a word."""
    start = 0
    for end in _END.finditer(text):
        if not (end["word"] and _is_shortened(end["word"], text[end.end("word") : end.end()])):
            pieces = _PIECE.finditer(text, start, end.end())
            yield from (piece.span() for piece in pieces if re.search(r"[^\W\d_]", piece[0]))
            start = end.end()


def _is_shortened(word: str, mark: str) -> bool:
    known = f"{word}." in English.Defaults.tokenizer_exceptions
    return mark == "." and (known or _INITIALS.fullmatch(word) is not None)
