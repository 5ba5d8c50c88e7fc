"""Notes on a word or a sentence pattern that the essay leans on too often."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from feedback_engine.language import lexicon
from feedback_engine.writing import dictionary, ngrams
from feedback_engine.writing.fluency import CONTENT, Sentences
from feedback_engine.writing.words import Remark, Word, fits, in_case_of

RULE_IDS = ("overused-word", "repeated-opening", "repeated-pattern")

_LEAST_USES = 6
_LEAST_SHARE = 0.015
_MOST_WORD_NOTES = 3
_OPENINGS_IN_A_ROW = 3
_PATTERN_TAGS = 4
_LEAST_PATTERN_USES = 5
_LEAST_PATTERN_SHARE = 0.25
_SYNONYM_FIT_WITHIN = 3.0
# Other nouns are left alone: an essay on whales has to keep saying "whale".
_VAGUE_NOUNS = ("thing", "stuff", "lot")
_GRAMMATICAL = ("be", "have", "do", "go", "more", "most", "other", "so", "as", "not", "when")


def check_repetition(sentences: Sentences, is_term: Callable[[str], bool]) -> Iterator[Remark]:
    yield from _overused_words([word for sentence in sentences for word in sentence], is_term)
    openings = [[word for word in sentence if word.gram] for sentence in sentences]
    yield from list(_repeated_openings(openings)) or _repeated_patterns(openings)


def _overused_words(words: Sequence[Word], is_term: Callable[[str], bool]) -> Iterator[Remark]:
    uses = defaultdict(list)
    for word in words:
        is_free = word.lemma in _VAGUE_NOUNS if word.pos == "NOUN" else word.pos in CONTENT
        if is_free and word.lemma not in _GRAMMATICAL and word.lower.isalpha():
            uses[word.lemma].append(word)
    least = max(_LEAST_USES, _LEAST_SHARE * len(words))
    overused = [same for same in uses.values() if len(same) >= least and not is_term(same[0].lemma)]
    for same in sorted(overused, key=len, reverse=True)[:_MOST_WORD_NOTES]:
        word = same[_LEAST_USES - 1]
        message = f"You use “{word.lemma}” {len(same)} times. Try another word now and then."
        yield Remark(
            "overused-word", "style", "note", word, word.start, word.end, message, _synonyms(word)
        )


def _synonyms(word: Word) -> tuple[str, ...]:
    """WordNet's synonyms that read naturally in the word's place, inflected as it is."""
    bases = lexicon.synonyms(word.lemma, CONTENT[word.pos])
    is_inflected = word.lower != word.lemma
    forms = [dictionary.inflect(base, word.tag) if is_inflected else base for base in bases]
    usable = [form for form in forms if form and ngrams.knows(form)]
    own, *others = fits(word, word, [[word.gram], *([form] for form in usable)])
    ranked = sorted(zip(others, usable, strict=True), reverse=True)[:3]
    return tuple(in_case_of(word.text, f) for fit, f in ranked if fit > own - _SYNONYM_FIT_WITHIN)


def _repeated_openings(sentences: Sentences) -> Iterator[Remark]:
    for _, same in groupby(sentences, key=lambda sentence: [word.gram for word in sentence[:2]]):
        run = list(same)
        if len(run) >= _OPENINGS_IN_A_ROW:
            opening = run[_OPENINGS_IN_A_ROW - 1][:2]
            message = f"{len(run)} sentences in a row start with these words. Vary the opening."
            yield _note("repeated-opening", opening, message)


def _repeated_patterns(sentences: Sentences) -> Iterator[Remark]:
    alike = defaultdict(list)
    for sentence in sentences:
        if len(opening := sentence[:_PATTERN_TAGS]) == _PATTERN_TAGS:
            alike[tuple(word.pos for word in opening)].append(opening)
    for same in alike.values():
        if len(same) >= max(_LEAST_PATTERN_USES, _LEAST_PATTERN_SHARE * len(sentences)):
            message = f"{len(same)} of your sentences are built like this one. Vary the pattern."
            yield _note("repeated-pattern", same[_LEAST_PATTERN_USES - 1], message)


def _note(rule: str, words: Sequence[Word], message: str) -> Remark:
    return Remark(rule, "style", "note", words[0], words[0].start, words[-1].end, message)
