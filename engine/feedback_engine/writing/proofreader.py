"""Run every check on the language of a text, and count what they find."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct

from feedback_engine.errors import InputError
from feedback_engine.finding import Finding
from feedback_engine.language.parsing import ParsedText
from feedback_engine.writing import edits, fluency, repetition, spelling
from feedback_engine.writing.agreement import subject_of
from feedback_engine.writing.given import GivenText, given_text
from feedback_engine.writing.patterns import unknown
from feedback_engine.writing.rulebook import Rulebook, built_in_rules, read_rules
from feedback_engine.writing.words import Remark, Word, link_words, split_sentences

_ERROR_GROUPS = {
    "agreement": "agreement errors",
    "verbs": "verb-form errors",
    "nouns": "errors of noun number and articles",
    "wording": "confused, doubled and ill-matched words",
    "mechanics": "errors of capitals, apostrophes and punctuation",
    "sentences": "fragments and run-ons",
}
_BUILT_IN_GROUPS = {
    **{name: name for name in (*spelling.RULE_IDS, *repetition.RULE_IDS)},
    **dict.fromkeys(edits.RULE_IDS, "wording"),
    "name-capital": "mechanics",
    "article": "nouns",
    "confused-word": "confusions",
}
_COUNTED_WITH = {
    "articles": "nouns",
    "complements": "verbs",
    "confusions": "wording",
    "prepositions": "wording",
}
_READ_FROM_THE_PARSE = ("agreement", "articles", "complements", "nouns", "verbs")
_OF_WHOLE_SENTENCES = frozenset(
    {"first-capital", "sentence-capital", "stray-full-stop", "doubled-word"}
    | {"subordinate-fragment", "phrase-fragment"}
)
_MARKS_BY_DEPTH = (1.0, 0.5, 0.4, 0.3, 0.2, 0.1)

FEATURES = {
    **fluency.FEATURES,
    **{f"{group}_error_rate": f"{what} in 100 words" for group, what in _ERROR_GROUPS.items()},
    "syntax_marks_lost": "marks lost for breaks in sentence structure",
    "syntax_marks_lost_rate": "marks lost for breaks in sentence structure, in 100 words",
}


class Writing(Struct, frozen=True):
    """`corrections` gives the best spelling for each misspelt token, by its index.

    `grams` are the words of each sentence as written, in the form that `ngrams` takes.
    """

    findings: tuple[Finding, ...]
    features: dict[str, float]
    corrections: dict[int, str]
    grams: list[list[str]]


class Proofreader:
    """Spelling, grammar and fluency. A user's rule replaces a built-in one with the same id.

    `disabled_rules` are ids of rules, or names of rule files without their ending.
    """

    def __init__(
        self, rule_files: Iterable[str | Path] = (), disabled_rules: Iterable[str] = ()
    ) -> None:
        disabled = tuple(disabled_rules)
        added = [rule for path in rule_files for rule in read_rules(Path(path))]
        rules = {rule.text.id: rule for rule in (*built_in_rules(), *added)}
        self._groups = _BUILT_IN_GROUPS | {name: rule.group for name, rule in rules.items()}
        names = sorted({*self._groups, *self._groups.values()})
        for name in disabled:
            if name not in names:
                raise InputError(unknown(name, names, "rule that can be switched off"))
        self._silenced = {
            name for name, group in self._groups.items() if name in disabled or group in disabled
        }
        self._rulebook = Rulebook(rules.values())

    def check(
        self, parsed: ParsedText, is_term: Callable[[str], bool], given: Sequence[str] = ()
    ) -> Writing:
        """`given` are the texts of the sources and the prompt. `is_term` knows any other terms."""
        words = link_words(parsed.doc)
        sentences = split_sentences(words)
        grams = [[word.gram for word in sentence if word.gram] for sentence in sentences]
        passages = given_text(tuple(given))

        def is_known(word: str) -> bool:
            return bool(passages.spelling_of(word)) or is_term(word)

        def standing(remarks: Iterable[Remark]) -> list[Remark]:
            return [one for one in self._apart(remarks) if not _is_excused(one, parsed, passages)]

        slips, corrections = spelling.check_spelling(words, is_known, passages)
        errors = standing(self._with_grammar(slips, words, edits.Tagging(sentences)))
        remarks = errors + standing(repetition.check_repetition(sentences, is_known))
        remarks.sort(key=lambda remark: remark.start)
        features = fluency.measure_fluency(sentences)
        return Writing(
            findings=tuple(remark.finding(parsed.text) for remark in remarks),
            features=features | self._count(errors, max(features["words"], 1) / 100),
            corrections=corrections,
            grams=grams,
        )

    def _with_grammar(
        self, slips: list[Remark], words: list[Word], tagging: edits.Tagging
    ) -> Iterator[Remark]:
        """Misspellings, broken rules and the tagger's doubts, each in the light of the others."""
        for slip in slips:
            is_unsure = slip.suggestions[1:] and tagging.doubts(slip.word)
            yield spelling.without_fix(slip) if is_unsure else slip
        found = (
            tagging.confirmed(one) if self._groups[one.rule] in _READ_FROM_THE_PARSE else one
            for one in self._rulebook.check(words)
        )
        broken = list(filter(None, found))
        # "Another reasons was" and "the students is" have one fault each, so one word is blamed.
        nouns = {one.word for one in broken if self._groups[one.rule] == "nouns"}
        yield from (one for one in broken if subject_of(one.word) not in nouns)
        settled = {word for one in broken for word in (one.word, subject_of(one.word))}
        faults = sum(self._groups[one.rule] not in ("mechanics", "sentences") for one in broken)
        yield from (doubt for doubt in tagging.remarks(faults) if doubt.word not in settled)

    def _apart(self, remarks: Iterable[Remark]) -> list[Remark]:
        """Of two remarks on the same words, the first stays: one slip is told once."""
        kept = []
        taken: set[int] = set()
        for remark in remarks:
            span = range(remark.start, remark.end)
            if remark.rule not in self._silenced and taken.isdisjoint(span):
                taken.update(span)
                kept.append(remark)
        return kept

    def _count(self, remarks: list[Remark], hundreds: float) -> dict[str, float]:
        errors = [remark for remark in remarks if remark.kind == "grammar"]
        groups = [self._groups[error.rule] for error in errors]
        counts = Counter(_COUNTED_WITH.get(group, group) for group in groups)
        lost = sum(_marks_lost(e.word) for e in errors if self._groups[e.rule] != "mechanics")
        return {
            **{f"{group}_error_rate": counts[group] / hundreds for group in _ERROR_GROUPS},
            "syntax_marks_lost": float(lost),
            "syntax_marks_lost_rate": lost / hundreds,
        }


def _marks_lost(fault: Word) -> float:
    """The nearer a break is to the root of the parse tree, the more of the sentence falls."""
    depth = len(list(islice(fault.ancestors(), len(_MARKS_BY_DEPTH) - 1)))
    return _MARKS_BY_DEPTH[depth]


def _is_excused(remark: Remark, parsed: ParsedText, given: GivenText) -> bool:
    """Another's words are not the writer's slips, and a list need not be in whole sentences."""
    span = remark.start, remark.end
    if parsed.is_in(*span, "quotation", "citation"):
        return True
    if parsed.is_in(*span, "item", "table", "caption", "note"):
        last = [remark.word, *remark.word.later()][-1]
        is_phrase = last.text not in ".!?"
        if remark.rule in _OF_WHOLE_SENTENCES or (is_phrase and remark.severity != "error"):
            return remark.kind != "spelling"
    return remark.kind == "grammar" and given.has_same_wording(remark)
