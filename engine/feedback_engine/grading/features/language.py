"""What the grade counts in an essay's words, beyond the fluency features."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from math import log1p, sqrt
from statistics import fmean

import numpy as np
from spacy.tokens import Token

from feedback_engine.language.parsing import ParsedText
from feedback_engine.writing import ngrams

_SHORTEST_PARAGRAPH = 15
_RAMBLING, _RUN_ON = 40, 120
_SLIP_COST = 0.15
_PERSONS = ("i", "we", "he", "she")
_LINKING_TAGS = ("CC", "IN", "WDT", "WRB", "WP", "MD")


def lexical_richness(words: Sequence[Token], misspelt: Collection[int]) -> dict[str, float]:
    """Lexical items are the words that are not function words; `misspelt` holds spellings."""
    items = [word for word in words if not word.is_stop]
    sound = [word for word in items if word.orth not in misspelt]
    count, sound_kinds = max(1, len(items)), len({word.lemma_.lower() for word in sound})
    return {
        "lexical_variation": len({word.lemma_.lower() for word in items}) / count,
        "lexical_variation_without_errors": sound_kinds / count,
        "lexical_error_share": (len(items) - len(sound)) / count,
        "lexical_density": len(items) / max(1, len(words)),
        "log_vocabulary": log1p(sound_kinds),
        "vocabulary_richness": sound_kinds / sqrt(count),
    }


def logarithms(fluency: Mapping[str, float]) -> dict[str, float]:
    """The hundredth word matters more to a grade than the thousandth."""
    return {
        f"log_{name}": log1p(fluency[name]) for name in ("words", "sentences", "advanced_words")
    }


def composition(parsed: ParsedText) -> dict[str, float]:
    tokens, sentences = list(parsed.doc), parsed.sentences or (parsed.doc[:],)
    lines = [line.strip() for line in parsed.text.split("\n") if line.strip()]
    runs = [len(run.split()) for run in re.split(r"[.!?]|\n\s*\n", parsed.text)]
    links = {token.lower for token in tokens if token.tag_ in _LINKING_TAGS}
    return {
        "log_paragraphs": log1p(sum(len(line.split()) >= _SHORTEST_PARAGRAPH for line in lines)),
        "linking_words": len(links),
        "punctuation_kinds": len({token.tag for token in tokens if token.is_punct}),
        "opening_variety": len({one[0].lower for one in parsed.sentences}) / sqrt(len(sentences)),
        "rambling_share": sum(len(s) for s in sentences if len(s) > _RAMBLING)
        / max(1, len(tokens)),
        "run_on_share": sum(max(0, run - _RUN_ON) for run in runs) / max(1, sum(runs)),
        "well_marked_share": fmean(map(_is_well_marked, parsed.sentence_texts or [parsed.text])),
        "story_share": fmean([_narrates(t) for t in tokens if t.dep_ == "nsubj"] or [0]),
    }


def sound_lengths(features: Mapping[str, float]) -> dict[str, float]:
    """Length discounted for faults: more text is worth more only if it is well written."""
    length = features["characters"]
    slips = features["root_spelling_rate"] + features["root_grammar_rate"]
    well_divided = features["well_marked_share"] * (1 - features["rambling_share"])
    return {
        "well_divided_length": length * well_divided,
        "well_built_length": length / 10 ** features["tag_perplexity"],
        "clean_length": length / (1 + _SLIP_COST * slips) ** 2,
    }


def word_order(sentences: Sequence[Sequence[str]]) -> float:
    """How much likelier a word is after the two before it than anywhere: the mean log10 ratio.

    It is positive for prose however plain or learned, and negative for words in random order.
    """
    places = np.array([at for words in sentences for at in range(len(words))], int)
    alone, after_one, after_two = ngrams.running_scores(list(chain(*sentences)))
    gains = np.where(places == 1, after_one, after_two) - alone
    return fmean(gains[(places > 0) & (alone > ngrams.UNKNOWN)].tolist() or [0.0])


def _narrates(subject: Token) -> bool:
    verbs = (subject.head, *subject.head.lefts)
    return subject.lower_ in _PERSONS and any(verb.tag_ == "VBD" for verb in verbs)


def _is_well_marked(text: str) -> bool:
    return not text[:1].islower() and text.rstrip("\"'”’) ").endswith((".", "!", "?"))
