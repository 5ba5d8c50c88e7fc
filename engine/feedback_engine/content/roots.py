"""The root of an Arabic word, with no dictionary: after ISRI (Taghva, Elkhoury and Coombs 2005)."""

import re

_ARTICLE = re.compile("^(?:كال|بال|ولل|وال|ال|لل)(?=...)")
_ENDING = re.compile("(?<=...)(?:تان|تين|كما|هما|ون|ات|ان|ين|تن|كم|هن|نا|يا|ها|تم|كن|ني|وا|ما|هم)$")
_LAST_LETTER = re.compile("[هةيكتان]$")
_FIRST_LETTER = re.compile("^[لبفسويتنا]")
_ROOT_LENGTH = 3
_TEMPLATES = """
    مفعل فاعل فعال فعول فعيل
    افتعل افاعل مفعول مفعال مفعيل مفتعل يفتعل تفتعل مفاعل تفاعل فواعل فاعول انفعل منفعل
    افعال فعلان تفعيل فعايل فعالي
    استفعل مستفعل افتعال تفاعيل
"""
"""As grammarians write them: ف, ع and ل stand for the root's letters. The first to fit decides."""
_PATTERNS = [re.compile(re.sub("[فعل]", "(.)", template)) for template in _TEMPLATES.split()]


def arabic_root(word: str) -> str:
    """Affixes are taken off until a template fits, or none is left."""
    word = _ENDING.sub("", _ARTICLE.sub("", word))
    while len(word) > _ROOT_LENGTH:
        if fit := next(filter(None, (pattern.fullmatch(word) for pattern in _PATTERNS)), None):
            return "".join(fit.groups())
        shorter = (_LAST_LETTER if _LAST_LETTER.search(word) else _FIRST_LETTER).sub("", word)
        if shorter == word:
            break
        word = shorter
    return word
