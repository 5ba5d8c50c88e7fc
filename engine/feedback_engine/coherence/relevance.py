"""The odds that an essay was written for a prompt, from its meaning, its keywords and its genre."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import msgspec
import numpy as np
from spacy.tokens import Span, Token

from feedback_engine.knowledge.sources import Sources
from feedback_engine.language import lexicon
from feedback_engine.language.embedding import Vectors, embed
from feedback_engine.language.parsing import ParsedText
from feedback_engine.logistic import load_weights, log_odds
from feedback_engine.reading.frequencies import zipf
from feedback_engine.storage import RULES

WEIGHTS_FILE = RULES / "writing" / "relevance.json"

_INSTRUCTIONS = (
    "answer argue argument article assignment author base choice choose conclusion convincing "
    "describe detail discuss element essay evidence example excerpt experience explain follow "
    "following idea include information letter observation opinion page paragraph part passage "
    "people persuade persuasive position read reader reading reason reflect relevant response "
    "specific state story subject support tell text time topic true use view way word write"
)
_FREE_CHOICE = re.compile(r"\b(any (topic|subject)|(topic|subject) of your|about anything)", re.I)
_ASKS_FOR_STORY = re.compile(
    r"\b(write|tell)( \w+){1,3} (story|narrative)\b|\b(a|the) time (when|that|you)\b|\bnarrate",
    re.I,
)
_PERSONAL = re.compile(r"\b(i|me|my|we)\b", re.I)
_LITERARY = re.compile(r"\b(author|story|paragraph|memoir|excerpt|passage|essay|narrator|reader)\b")
_STEM_LETTERS = 5
_MAIN_NOUNS = 2
_LONGEST_FITTED = 800
_BLOCK = 256
# A short prompt says little of what was asked, so an essay has to be further from it.
_TITLE_KEYWORDS, _FULL_KEYWORDS = 3, 8


class Weights(msgspec.Struct, frozen=True):
    """By cue: for a prompt alone, and for one with a source. scripts/fit_relevance.py fits them."""

    prompt: dict[str, float]
    source: dict[str, float]


@dataclass(frozen=True)
class _Keywords:
    """Content words by stem, with how often each is used and its Zipf frequency in English."""

    uses: Counter[str]
    zipf: dict[str, float]
    lemmas: tuple[str, ...]


def topic_odds(essay: ParsedText, prompt: ParsedText, source: Sources | None) -> float | None:
    """Positive when on topic. None if the prompt names no topic that an essay could miss."""
    cues, fitted = measure_cues(essay, prompt, source), load_weights(WEIGHTS_FILE, Weights)
    return log_odds(fitted.source if source else fitted.prompt, cues) if cues else None


def brevity(prompt: ParsedText) -> float:
    """1 for a bare title, falling to 0 for a prompt that spells out its topic."""
    return float(np.interp(len(_asked(prompt).uses), (_TITLE_KEYWORDS, _FULL_KEYWORDS), (1, 0)))


def best_matches(sentences: Vectors, others: Vectors) -> Vectors:
    """Each sentence's greatest cosine with one of `others`, in blocks that bound the memory."""
    blocks = np.split(sentences, range(_BLOCK, len(sentences), _BLOCK))
    return np.concatenate([(block @ others.T).max(axis=1) for block in blocks])


def new_words(sentence: Span, essay: ParsedText, prompt: ParsedText, source: Sources | None) -> int:
    """How many of a sentence's content words occur nowhere else, less those that do."""
    stems = Counter(
        token.lemma_.lower()[:_STEM_LETTERS] for token in sentence if _is_content(token)
    )
    given = _keywords(prompt).uses.keys() | (_stems(source) & stems.keys() if source else ())
    is_new = [stem not in given and _keywords(essay).uses[stem] == stems[stem] for stem in stems]
    return is_new.count(True) - is_new.count(False)


def measure_cues(essay: ParsedText, prompt: ParsedText, source: Sources | None) -> dict[str, float]:
    """Empty if the prompt names no topic."""
    asked = _asked(prompt)
    if not asked.uses or _FREE_CHOICE.search(prompt.text):
        return {}
    centre = essay.vectors.mean(axis=0)
    closeness = np.sort(best_matches(essay.vectors, prompt.vectors))
    length = sum(token.is_alpha for token in essay.doc) + 1
    best_keyword, keywords = _keyword_surprise(essay, asked, length)
    cues = {
        "bias": 1.0,
        "theme": float(centre @ _theme(prompt) / np.linalg.norm(centre)),
        "best_sentences": float(closeness[-3:].mean()),
        "best_keyword": best_keyword,
        "keywords": keywords,
        "length": math.log(min(length, _LONGEST_FITTED)),
        "brevity": brevity(prompt),
    }
    if _ASKS_FOR_STORY.search(prompt.text):
        cues |= _story_cues(essay, cues["length"])
    if source:
        cues["source_sentences"] = float(best_matches(essay.vectors, source.vectors).mean())
        cues["source_words"] = share_in_source(essay, source)
    return cues


def _keyword_surprise(essay: ParsedText, asked: _Keywords, length: int) -> tuple[float, float]:
    """log(uses / uses expected by chance) for the prompt's keywords: the best, and their mean."""
    used, kinds = _keywords(essay), _kinds_of_main_nouns(essay)
    surprises, weights = [], []
    for stem, count in asked.uses.items():
        zipf = max(asked.zipf[stem], used.zipf.get(stem, 0), 3.5)
        expected = 4 * length * 10 ** (zipf - 9)
        uses = used.uses[stem] or stem in kinds
        surprises.append(max(0.0, math.log((uses + 0.3) / (expected + 0.3))))
        weights.append(count * max(0.2, 6 - zipf))
    weighted = np.multiply(surprises, weights)
    return float(weighted.max() / max(weights)), float(weighted.sum() / sum(weights))


def _kinds_of_main_nouns(essay: ParsedText) -> set[str]:
    """An essay on dolphins answers a prompt about animals without ever using that word."""
    nouns = Counter(token.lemma_ for token in essay.doc if token.pos_ in ("NOUN", "PROPN"))
    senses = [
        sense for noun, _ in nouns.most_common(_MAIN_NOUNS) for sense in lexicon.senses(noun)[:1]
    ]
    for sense in senses:
        senses += sense.parents
    return {sense.words[0][:_STEM_LETTERS] for sense in senses}


def _story_cues(essay: ParsedText, length: float) -> dict[str, float]:
    """A story may never name its theme, so being a story at all counts in its favour."""
    marks = [
        (
            any(token.tag_ == "VBD" for token in sentence),
            _PERSONAL.search(text) is not None,
            _LITERARY.search(text) is not None,
        )
        for sentence, text in zip(essay.sentences, essay.sentence_texts, strict=True)
    ]
    past, personal, literary = np.mean(marks, axis=0)
    told, discussed = math.sqrt(past * personal), math.sqrt(literary)
    return {"story": 1.0, "story_length": length, "story_told": told, "story_discussed": discussed}


def share_in_source(essay: ParsedText, source: Sources) -> float:
    """The share of the essay's content words, weighted by rarity, that the source has too.

    It is always below 1.
    """
    used, given = _keywords(essay), _stems(source)
    weights = {
        stem: count * min(max(5.7 - used.zipf[stem], 0), 2.7)
        for stem, count in used.uses.items()
        if used.zipf[stem] > 2 or stem in given
    }
    return sum(weights[stem] for stem in weights if stem in given) / (sum(weights.values()) + 3)


@lru_cache(16)
def _keywords(parsed: ParsedText, ignored: str = "") -> _Keywords:
    lemmas = [token.lemma_.lower() for token in parsed.doc if _is_content(token)]
    lemmas = [lemma for lemma in lemmas if f" {lemma} " not in f" {ignored} "]
    by_frequency = sorted((zipf(lemma), lemma) for lemma in set(lemmas))
    return _Keywords(
        uses=Counter(lemma[:_STEM_LETTERS] for lemma in lemmas),
        zipf={lemma[:_STEM_LETTERS]: value for value, lemma in by_frequency},
        lemmas=tuple(dict.fromkeys(lemmas)),
    )


@lru_cache(16)
def _stems(source: Sources) -> frozenset[str]:
    """A source is not parsed, so a short word stands for all that it may be a form of."""
    short = [word for word in source.vocabulary if len(word) <= _STEM_LETTERS + 2]
    bases = (base for word in short for pos in ("n", "v") for base in lexicon.base_forms(word, pos))
    return frozenset(word[:_STEM_LETTERS] for word in (*source.vocabulary, *bases))


def _asked(prompt: ParsedText) -> _Keywords:
    return _keywords(prompt, _INSTRUCTIONS)


@lru_cache(16)
def _theme(prompt: ParsedText) -> Vectors:
    """The prompt's keywords as one vector: its sentences mostly say how to write, not what."""
    theme: Vectors = embed([" ".join(_asked(prompt).lemmas)])[0]
    return theme


def _is_content(token: Token) -> bool:
    is_open_class = token.pos_ in ("NOUN", "PROPN", "VERB", "ADJ")
    return is_open_class and token.is_alpha and not token.is_stop and len(token) > 2
