"""Whether each content word is a noun, a verb, an adjective or something else."""

import re
import threading
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from feedback_engine.content.words import Language, StemmedWord, normalised

Tags = list[tuple[int, str]]
"""Where each token starts, and its Universal Dependencies tag."""

_CLASSES = {"NOUN": "noun", "PROPN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adjective"}
_FROM_PENN = {"NN": "NOUN", "VB": "VERB", "MD": "AUX", "JJ": "ADJ"}
_DEFINITE = re.compile("[وف]?(?:[بك]?ال|لل)")
_RELATIVE_ADJECTIVE = re.compile(r".{3,}(?:ي|يه)$")
_IMPERFECT_VERB = re.compile(r"[وف]?[سل]?(?:ي.{2,}|ت(?!.{1,2}[يا].$).{2,}(?<!ه)(?<!ات))$")
_tagging = threading.Lock()


def word_classes(
    texts: Sequence[str], words: Sequence[Sequence[StemmedWord]], language: Language, parser: str
) -> list[list[str]]:
    """The class of each of each text's words."""
    if parser == "stanza":
        from feedback_engine.language.stanza_parser import tag_with_stanza

        tagged = [tag_with_stanza(text, language) for text in texts]
    elif language == "en":
        tagged = _tag_english(texts)
    else:
        tagged = [list(_tag_arabic(*pair)) for pair in zip(texts, words, strict=True)]
    return [list(_classes(*pair)) for pair in zip(tagged, words, strict=True)]


def _classes(tags: Tags, words: Sequence[StemmedWord]) -> Iterator[str]:
    starts = [start for start, _ in tags]
    for word in words:
        tag = tags[max(bisect_right(starts, word.start) - 1, 0)][1] if tags else ""
        yield _CLASSES.get(tag, "other")


def _tag_arabic(text: str, words: Sequence[StemmedWord]) -> Iterator[tuple[int, str]]:
    """By affixes alone, so a past-tense verb, which has none, passes for a noun."""
    previous, previous_end, was_definite = "", 0, False
    for word in words:
        form = normalised(text[word.start : word.end])
        is_definite = bool(_DEFINITE.match(form))
        follows_noun = previous in ("NOUN", "ADJ") and text[previous_end : word.start].isspace()
        agrees = is_definite and was_definite and form.startswith("ال")
        if not form.isalpha():
            previous = "NUM"
        elif follows_noun and (agrees or _RELATIVE_ADJECTIVE.match(form)):
            previous = "ADJ"
        else:
            previous = "VERB" if not is_definite and _IMPERFECT_VERB.match(form) else "NOUN"
        previous_end, was_definite = word.end, is_definite
        yield word.start, previous


def _tag_english(texts: Sequence[str]) -> list[Tags]:
    with _tagging:
        return [
            [(token.idx, _FROM_PENN.get(token.tag_[:2], "X")) for token in doc]
            for doc in _tagger().pipe(texts)
        ]


@cache
def _tagger() -> Any:
    """spaCy's pipeline as far as the Penn Treebank tags, a small part of the whole."""
    import spacy
    from thinc.api import use_ops

    from feedback_engine.language.downloads import parser_folder

    unused = ["parser", "senter", "ner", "attribute_ruler", "lemmatizer"]
    with use_ops("numpy", use_blis=False):
        return spacy.load(parser_folder(), exclude=unused)
