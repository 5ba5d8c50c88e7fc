"""The one table of an essay's features: what each means, and how it may bear on a grade."""

from functools import partial

from feedback_engine import writing
from feedback_engine.coherence.windows import STATISTICS
from feedback_engine.content import argument
from feedback_engine.grading.evidence import Feature

LENGTH = "Length and development"
CONTENT = "Ideas and content"
WORDS = "Word choice"
SENTENCES = "Sentence structure"
SPELLING = "Spelling"
GRAMMAR = "Grammar and punctuation"
FLOW = "Organisation and flow"
ACCURACY = "Accuracy of claims"
ARGUMENT = "Argument"
SOURCES = "Use of the source"

POINTS_GIVEN, SOURCE_GIVEN = "key_points", "unsourced_share"
"""Features that are above 0 only if the essay was checked with key points, or with a source."""

_SIZES = ("words", "characters", "sentences")
_FAULTS = ("repeated_", "top_word_", "awkward_")
_OF_WORDS = ("word", "synonym", "repeat_distance", "bigram")


def _of_writing(name: str, description: str) -> Feature:
    description = description[0].upper() + description[1:]
    if "error" in name or "marks_lost" in name:
        return Feature(description, GRAMMAR, -1)
    if name in _SIZES:
        return Feature(description, LENGTH, 1)
    aspect = WORDS if any(cue in name for cue in _OF_WORDS) else SENTENCES
    # Repetition grows with length, so left free it would be rewarded.
    return Feature(description, aspect, -1 if name.startswith(_FAULTS) else 0)


LANGUAGE_FEATURES = {
    **{name: _of_writing(name, description) for name, description in writing.FEATURES.items()},
    "log_words": Feature("Logarithm of 1 + `words`", LENGTH, 1),
    "log_sentences": Feature("Logarithm of 1 + `sentences`", LENGTH, 1),
    "log_advanced_words": Feature("Logarithm of 1 + `advanced_words`", WORDS, 1),
    "lexical_variation": Feature("Different lexical items over all lexical items", WORDS),
    "lexical_variation_without_errors": Feature("The same, less the misspelt ones", WORDS, 1),
    "lexical_error_share": Feature("Share of lexical items that are misspelt", SPELLING, -1),
    "lexical_density": Feature("Lexical items over all words", WORDS),
    "log_vocabulary": Feature("Logarithm of 1 + different, well spelt lexical items", LENGTH, 1),
    "vocabulary_richness": Feature("Guiraud's index of the well spelt lexical items", WORDS, 1),
    "log_paragraphs": Feature("Logarithm of 1 + paragraphs of 15 words or more", FLOW),
    "linking_words": Feature("Different conjunctions, prepositions and modals", SENTENCES, 1),
    "punctuation_kinds": Feature("Different kinds of punctuation mark", SENTENCES, 1),
    "opening_variety": Feature("Different first words, over the root of sentences", SENTENCES, 1),
    "rambling_share": Feature("Share of the text in sentences of over 40 tokens", SENTENCES, -1),
    "well_marked_share": Feature("Share of sentences with a capital and a stop", GRAMMAR, 1),
    "spelling_errors": Feature("Spelling errors", SPELLING, -1),
    "grammar_errors": Feature("Grammar errors and warnings", GRAMMAR, -1),
    "root_spelling_rate": Feature("Root of different misspellings in 100 words", SPELLING, -1),
    "root_grammar_rate": Feature("Root of grammar errors in 100 words", GRAMMAR, -1),
    "well_divided_length": Feature("Length, less rambling and ill-marked sentences", LENGTH, 1),
    "well_built_length": Feature("Length over the perplexity of its tags", LENGTH, 1),
    "clean_length": Feature("Length, discounted for spelling and grammar errors", LENGTH, 1),
    "word_order": Feature("How much the two words before help to predict a word", SENTENCES, 1),
}

COHERENCE_FEATURES = {
    "coherence_score": Feature("`coherence.score`, or 0 for too short a text", FLOW, 1),
    **{name: Feature(description, FLOW) for name, description in STATISTICS.items()},
}

SUBSTANCE_FEATURES = {
    "empty_share": Feature("Share of the text in sentences that say nothing", CONTENT, -1),
    "run_on_share": Feature("Share of words past the 120th without a stop", SENTENCES, -1),
}

CONSISTENCY_FEATURES = {
    "flagged_share": Feature("Share of the text in sentences flagged as wrong", ACCURACY, -1),
    "fact_errors": Feature("Claims that contradict the knowledge", ACCURACY, -1),
    "source_errors": Feature("Claims that contradict the source", ACCURACY, -1),
    "self_errors": Feature("Claims that contradict the essay itself", ACCURACY, -1),
    "semantic_warnings": Feature("Claims that may be wrong", ACCURACY, -1),
}

UNGRADED_FEATURES = {
    "claims_supported": Feature("Claims that the knowledge or the source supports", None),
    "claims_contradicted": Feature("Claims that are contradicted", None),
    "claims_unknown": Feature("Claims of which nothing is known", None),
    "claims_not_asserted": Feature("Questions, guesses and reported beliefs", None),
    "relevance": Feature("Likeness to the prompt, if one is given", None),
    "off_topic": Feature("1 if the essay does not answer the prompt", None),
    "unread_pages": Feature("1 if some pages, such as scanned ones, could not be read", None),
    "unity": Feature("How alike the least alike parts of a long text are; else 1", None),
    "story_share": Feature("Share of clauses that tell what I, we, he or she did", None),
    "repeated_share": Feature("Share of the text in 15-word phrases used before", None),
    "digression_share": Feature("Share of the text that earns no credit as unrelated", None),
}

_of_points = partial(Feature, grounds=POINTS_GIVEN)
_of_source = partial(Feature, aspect=SOURCES, grounds=SOURCE_GIVEN)

CONTENT_FEATURES = {
    "key_points": Feature("Expected points that were sought; 0 if none were given", None),
    "points_covered": _of_points(
        "Share of the key points made, by weight; a partial one counts a half", CONTENT, 1
    ),
    "points_contradicted": _of_points("Key points that the essay goes against", ACCURACY, -1),
    "misconceptions": Feature("Listed misconceptions that the essay holds", None),
    "log_quotations": _of_source("Logarithm of 1 + real quotations from the sources", sign=1),
    "misquotations": Feature("Quotations that are not in the sources", None),
    "log_passages_used": _of_source(
        "Logarithm of 1 + sentences of the sources that are quoted or retold", sign=1
    ),
    "copied_share": Feature("Share of words copied from the prompt or the source", None),
    "is_argument": Feature("1 if the text is taken for an argument", None),
    **{
        name: Feature(meaning, ARGUMENT, 1, grounds="is_argument")
        for name, meaning in argument.FEATURES.items()
    },
    "unsourced_share": _of_source(
        "Share of the content words, by rarity, that the sources lack", sign=-1
    ),
}
"""Misquotations and misconceptions are findings, and so are graded with the other errors."""

STACKED_FEATURES = {
    "character_prediction": Feature("Score predicted from character 3- to 5-grams", WORDS, 1),
    "wording_prediction": Feature("Score predicted from words and word pairs", CONTENT, 1),
    "structure_prediction": Feature(
        "Score predicted from runs of tags, function words and punctuation", SENTENCES, 1
    ),
    "lsa_prediction": Feature(
        "Score predicted from the essay's place in the training essays' LSA space", CONTENT, 1, 50
    ),
    "cluster_prediction": Feature("Score predicted from 25 classes of related words", CONTENT, 1),
    "meaning_prediction": Feature("Score predicted from the sentence vectors", CONTENT, 1),
}

_MEASURED = (
    LANGUAGE_FEATURES
    | COHERENCE_FEATURES
    | SUBSTANCE_FEATURES
    | CONSISTENCY_FEATURES
    | CONTENT_FEATURES
    | UNGRADED_FEATURES
)

FEATURES = _MEASURED | STACKED_FEATURES

MEASURED_FEATURES = tuple(_MEASURED)
"""The names in a report's `features`. The stacked ones exist only inside a trained grader."""
