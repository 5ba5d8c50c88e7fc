"""The features that count findings, and what becomes of them when a teacher dismisses some."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import expm1, log1p, sqrt

from feedback_engine import writing
from feedback_engine.coherence.measure import DIGRESSION
from feedback_engine.coherence.topic import OFF_TOPIC
from feedback_engine.content.argument import NO_CONCLUSION, NO_POSITION, ONE_SIDED
from feedback_engine.content.misconceptions import MISCONCEPTION
from feedback_engine.content.quotations import MISQUOTATION
from feedback_engine.content.source_use import COPIED
from feedback_engine.finding import SEMANTIC_KINDS, Finding
from feedback_engine.grading.features import language

GRAMMAR_FEATURES = [name for name in writing.FEATURES if "error" in name or "marks_lost" in name]

_FLAG = "flag"
_IN_PROPORTION = {
    "grammar": GRAMMAR_FEATURES,
    "spelling": ["lexical_error_share"],
    _FLAG: ["flagged_share"],
    OFF_TOPIC: ["off_topic"],
    DIGRESSION: ["digression_share"],
    COPIED: ["copied_share"],
    MISQUOTATION: ["misquotations"],
    MISCONCEPTION: ["misconceptions"],
}
"""By a kind of finding or a rule, the features that shrink as such findings are dismissed."""
_PART_MISSED = {NO_POSITION: "position", NO_CONCLUSION: "conclusion", ONE_SIDED: "other_side"}
_SIZES, _VOCABULARIES = ("words", "characters", "sentences"), ("word_types", "advanced_words")


def count_faults(findings: Sequence[Finding], words: float) -> dict[str, float]:
    """The rates are square roots of errors in 100 words: the first few errors cost the most."""
    counts = Counter(finding.kind for finding in findings if finding.severity != "note")
    flags = Counter(finding.kind for finding in findings if finding.is_flag)
    misspellings = {finding.quote.lower() for finding in findings if finding.kind == "spelling"}
    hundreds = max(1, words) / 100
    return {
        **{f"{kind}_errors": flags[kind] for kind in SEMANTIC_KINDS},
        "semantic_warnings": sum(counts[kind] for kind in SEMANTIC_KINDS) - flags.total(),
        "spelling_errors": counts["spelling"],
        "grammar_errors": counts["grammar"],
        "root_spelling_rate": sqrt(len(misspellings) / hundreds),
        "root_grammar_rate": sqrt(counts["grammar"] / hundreds),
    }


def with_findings(
    features: Mapping[str, float], found: Sequence[Finding], standing: Sequence[Finding]
) -> dict[str, float]:
    """The features of an essay in which, of the findings `found`, only those `standing` count.

    The essay is not read again, so what was measured on its parse changes in proportion.
    """
    before, after = (
        Counter(key for one in findings for key in {one.kind, one.rule, _FLAG * one.is_flag})
        for findings in (found, standing)
    )
    left = {key: after[key] / count for key, count in before.items()}
    table = dict(features)
    for key, names in _IN_PROPORTION.items():
        table |= {name: table[name] * left.get(key, 1) for name in names}
    table |= {name: 1.0 for rule, name in _PART_MISSED.items() if left.get(rule) == 0}

    growth = (1 - table["digression_share"]) / (1 - features["digression_share"])
    table |= {name: table[name] * growth for name in _SIZES}
    table |= {name: table[name] * sqrt(growth) for name in _VOCABULARIES}  # Heaps's law
    sound = table["lexical_variation_without_errors"]
    excused = (table["lexical_variation"] - sound) * (1 - left.get("spelling", 1))
    gain = 1 + excused / (sound or 1)
    table["lexical_variation_without_errors"] += excused
    table["vocabulary_richness"] *= gain
    table["log_vocabulary"] = log1p(expm1(table["log_vocabulary"]) * gain * sqrt(growth))

    table |= language.logarithms(table) | count_faults(standing, table["words"])
    table |= language.sound_lengths(table)
    return {name: round(float(value), 6) for name, value in table.items()}
