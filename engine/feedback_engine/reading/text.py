"""Bytes to text, and the test of whether a text can be checked at all."""

import re
import unicodedata

from charset_normalizer import from_bytes

from feedback_engine.errors import InputError
from feedback_engine.reading.frequencies import zipf
from feedback_engine.reading.limits import MAX_CHARACTERS, require_length

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1256"]
_BINARY = "this is binary data, not text. Save it as text, DOCX, ODT, RTF or PDF."
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\ufffd]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_WORD = re.compile(r"[^\W\d_]+")
_SAMPLE_WORDS = 400
_LISTED_ZIPF = 3  # the other languages' lists go no lower

_ONLY_ENGLISH = re.compile(
    "the|and|that|this|these|those|with|they|their|there|you|your|it|its|are|were|be|been|have"
    "|has|not|from|which|what|would|should|because|she|his|to|of|for|can|does|but|by|my|when"
)
OTHER_LANGUAGES = ("es", "fr", "de", "pt", "it", "nl", "id", "tr", "pl", "sv", "ro", "vi", "fil")


def decode(content: bytes) -> str:
    """The text of a file in Unicode or in the Windows code page for English or Arabic."""
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=9, preemptive_behaviour=False)
    texts = [match for match in matches if not _is_binary(str(match))]
    if content and not texts:
        raise InputError(_BINARY)
    # Left to itself, the library prefers a code page to valid UTF-8 that has a few emoji in it.
    best = min(texts, key=lambda match: "utf_8" not in match.could_be_from_charset, default="")
    return str(best).removeprefix("\ufeff")


def require_english_text(text: str, limit: int = MAX_CHARACTERS) -> None:
    """Refuse what is too long, binary, empty or not English. One short sentence is enough."""
    require_length(len(text), limit)
    if _is_binary(text):
        raise InputError(_BINARY)
    if _SURROGATE.search(text):
        raise InputError("the text holds half of a Unicode character. Save it again as UTF-8.")
    words = _WORD.findall(text)
    if not words:
        raise InputError("the text has no words." if text.strip() else "the text is empty.")
    if not _is_english(words[:: 1 + len(words) // _SAMPLE_WORDS]):
        raise InputError("the text is not in English, and only English can be checked.")


def _is_binary(text: str) -> bool:
    return len(_CONTROL.findall(text)) > max(2, len(text) // 20) or text.startswith("\0")


def _is_english(words: list[str]) -> bool:
    """In doubt it is English: a poor speller or a sentence full of names must not be refused."""
    lowered = [word.lower() for word in words]
    if sum(bool(_ONLY_ENGLISH.fullmatch(word)) for word in lowered) >= 0.12 * len(words):
        return True
    if sum("LATIN" in unicodedata.name(word[0], "") for word in words) < len(words) / 2:
        return False

    english = {word: zipf(word) * (zipf(word) > _LISTED_ZIPF) for word in lowered}
    if len(words) >= 10 and sum(english[word] > 0 for word in lowered) < 0.3 * len(words):
        return False
    # Names belong to every language, so only the first word counts among the capitalised ones.
    common = {lowered[0], *(word.lower() for word in words if not word.istitle())}
    if sum(english[word] > 6.5 for word in common) >= 2 and all(map(english.get, common)):
        return True  # spares most single sentences the loading of the other word lists
    for language in OTHER_LANGUAGES:
        leads = [zipf(word, language) - english[word] for word in common]
        if sum(lead > 1.2 for lead in leads) >= 3 + 2 * sum(lead < -0.7 for lead in leads):
            return False
    return True
