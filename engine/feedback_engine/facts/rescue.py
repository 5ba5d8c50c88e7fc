"""Short sentences whose verb the tagger took for a noun, as in "Water boils at 100 degrees"."""

from collections.abc import Iterator

from msgspec.structs import replace
from spacy.tokens import Span, Token

from feedback_engine.facts.fact import Fact
from feedback_engine.facts.sentence import ReadSentence
from feedback_engine.language import lexicon

_LONGEST = 14
_DOUBT = 0.1


def rescued_facts(sentence: ReadSentence) -> Iterator[Fact]:
    """The parse is wrong, so the fact is read by word order alone."""
    span, phrases = sentence.span, sentence.phrases
    if (verb := _missed_verb(span)) is None:
        return
    cut = verb.i - span.start
    end = cut + 1 + (verb.nbor().pos_ == "ADP" and verb.i + 3 < span.end)
    subject, object_ = phrases.as_written(list(span[:cut])), phrases.as_written(list(span[end:-1]))
    fact = sentence.fact(verb, subject, phrases.words(span[cut:end]), object_, _DOUBT)
    yield replace(fact, relation=span[cut:end].text, past=verb.text.endswith("ed"))


def _missed_verb(sentence: Span) -> Token | None:
    """The one word that could be the verb, agreeing with the word before it."""
    simple = all(
        word.pos_ not in {"CCONJ", "SCONJ", "AUX"} and word.text != "," for word in sentence
    )
    if not simple or len(sentence) > _LONGEST or sentence[-1].text != ".":
        return None
    candidates = [word for word in sentence[1:-2] if word.is_lower and _could_follow(word)]
    return candidates[0] if len(candidates) == 1 else None


def _could_follow(word: Token) -> bool:
    before = word.nbor(-1)
    if before.pos_ == "DET" or not (before.pos_ in {"NOUN", "PROPN"} or before.is_sent_start):
        return False
    inflected = bool(lexicon.base_forms(word.text, "v")) and word.text.endswith(("s", "ed"))
    plural = before.lower_.endswith("s") and bool(lexicon.base_forms(before.text, "n"))
    return lexicon.knows(word.text, "v") if plural and not word.text.endswith("ed") else inflected
