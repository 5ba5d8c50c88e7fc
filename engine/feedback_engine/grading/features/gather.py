"""Gather everything that is known about an essay into the evidence for its grade."""

from collections.abc import Mapping, Sequence

from feedback_engine.coherence import Coherence, measure_coherence
from feedback_engine.coherence.thread import unity
from feedback_engine.content.argument import argument_features
from feedback_engine.finding import Finding
from feedback_engine.grading import withholding
from feedback_engine.grading.evidence import Evidence
from feedback_engine.grading.features import language
from feedback_engine.grading.features.credit import credited_part, flagged_share
from feedback_engine.grading.features.faults import GRAMMAR_FEATURES, count_faults
from feedback_engine.grading.features.vectors import essay_vectors
from feedback_engine.grading.features.waffle import empty_share
from feedback_engine.language.parsing import ParsedText
from feedback_engine.writing.fluency import measure_fluency
from feedback_engine.writing.words import link_words, split_sentences

_ERROR_RATES = [name for name in GRAMMAR_FEATURES if name.endswith("_rate")]


def gather_evidence(
    parsed: ParsedText,
    findings: Sequence[Finding],
    coherence: Coherence,
    features: Mapping[str, float],
    grams: Sequence[Sequence[str]],
) -> Evidence:
    """`features` are the other stages', and `grams` the words of each sentence.

    Padding earns nothing: if the essay has unrelated or repeated sentences, its merits are measured
    again without them. Its errors all still count.
    """
    counted, shares = credited_part(parsed, coherence)
    table = {**features, **shares, "unread_pages": bool(parsed.document.warnings)}
    if counted is not parsed:
        sentences = split_sentences(link_words(counted.doc))
        grams = [[word.gram for word in sentence if word.gram] for sentence in sentences]
        coherence = measure_coherence(counted)[0]
        table |= measure_fluency(sentences) | argument_features(counted)
        dilution = features["words"] / max(1, table["words"])
        table |= {name: table[name] * dilution for name in _ERROR_RATES}
    words = [token for token in counted.doc if token.is_alpha]
    texts = counted.sentence_texts
    strings = parsed.doc.vocab.strings
    misspelt = {strings[finding.quote] for finding in findings if finding.kind == "spelling"}
    table |= {
        **language.logarithms(table),
        **language.lexical_richness(words, misspelt),
        **language.composition(counted),
        **count_faults(findings, table["words"]),
        "word_order": language.word_order(grams),
        "empty_share": empty_share(texts, counted.vectors),
        "flagged_share": flagged_share(parsed, findings),
        "unity": unity(counted.vectors.astype(float), [*map(len, texts)]),
        "coherence_score": coherence.score or 0.0,
        **coherence.statistics,
    }
    table |= language.sound_lengths(table)
    table = {name: round(float(value), 6) for name, value in table.items()}
    return Evidence(table, essay_vectors(counted), withholding.reason_to_withhold(table))
