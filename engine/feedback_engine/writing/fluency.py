"""The four groups of fluency features of Yang, Kim, Lee and Rim (2012), mostly as rates."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from statistics import fmean, pstdev

from feedback_engine.language import lexicon
from feedback_engine.writing import ngrams, tag_model
from feedback_engine.writing.words import Word

Sentences = Sequence[Sequence[Word]]

CONTENT: dict[str, lexicon.PartOfSpeech] = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}

_LONG_WORD = 6
_ADVANCED_BELOW = -4.7
_WINDOW = 50
_AWKWARD_ABOVE = 2.8
_PARTS_OF_SPEECH = {
    "NOUN": "nouns",
    "VERB": "verbs",
    "ADJ": "adjectives",
    "ADV": "adverbs",
    "PRON": "pronouns",
    "DET": "determiners",
    "ADP": "prepositions",
    "AUX": "auxiliaries",
    "CCONJ": "conjunctions",
    "SCONJ": "subordinators",
}
_RELATIONS = {
    "nsubj": "subjects",
    "dobj": "objects",
    "nsubjpass": "passives",
    "conj": "coordinations",
    "relcl": "relative clauses",
    "advcl": "adverbial clauses",
    "ccomp": "complement clauses",
    "xcomp": "open complements",
    "acl": "participle clauses",
    "appos": "appositives",
    "amod": "adjective modifiers",
    "compound": "compounds",
    "prt": "phrasal verbs",
}
_RATES = {
    key: f"{name.replace(' ', '_')}_rate" for key, name in (_PARTS_OF_SPEECH | _RELATIONS).items()
}

FEATURES = {
    "words": "words",
    "characters": "letters and digits",
    "sentences": "sentences",
    "word_types": "different words",
    "word_length": "letters in the average word",
    "sentence_length": "words in the average sentence",
    "sentence_length_spread": "variety of sentence length",
    "long_word_rate": f"share of words of more than {_LONG_WORD} letters",
    "advanced_words": "different uncommon words",
    "advanced_word_rate": "share of uncommon words",
    "word_rarity": "rarity of the average content word",
    "word_density": "different words as a share of all words",
    "word_variety": f"different words in each run of {_WINDOW}",
    "comma_rate": "commas for each word",
    "repeat_distance": "distance between two uses of a content word",
    "top_word_share": "share of the most used content word",
    "synonym_pairs": "pairs of synonyms used",
    "repeated_bigram_rate": "share of word pairs that repeat an earlier one",
    "repeated_tag_trigram_rate": "share of three-tag patterns that repeat an earlier one",
    "awkward_sentence_rate": "share of sentences with very unusual wording",
    "relation_types": "different grammatical relations used",
    **{
        f"{model}_perplexity{suffix}": f"how unusual the {what} is{where} (log perplexity)"
        for model, what in (("word", "wording"), ("tag", "sentence structure"))
        for suffix, where in (
            ("", ""),
            ("_max", " at most"),
            ("_min", " at least"),
            ("_spread", " from sentence to sentence"),
        )
    },
    **{
        _RATES[key]: f"{name} for each word"
        for key, name in (_PARTS_OF_SPEECH | _RELATIONS).items()
    },
}


def measure_fluency(sentences: Sentences) -> dict[str, float]:
    features = dict.fromkeys(FEATURES, 0.0)
    spoken = [[word for word in sentence if word.gram] for sentence in sentences]
    if words := [word for sentence in spoken for word in sentence]:
        features |= _surface(spoken, words) | _vocabulary(words) | _structure(sentences, len(words))
        features |= _perplexities(sentences)
    return {name: float(value) for name, value in features.items()}


def _surface(sentences: Sentences, words: Sequence[Word]) -> dict[str, float]:
    lengths = [len(sentence) for sentence in sentences]
    characters = sum(len(word.gram) for word in words)
    return {
        "words": len(words),
        "characters": characters,
        "sentences": len(sentences),
        "word_length": characters / len(words),
        "sentence_length": fmean(lengths),
        "sentence_length_spread": pstdev(lengths),
        "long_word_rate": fmean(len(word.gram) > _LONG_WORD for word in words),
    }


def _vocabulary(words: Sequence[Word]) -> dict[str, float]:
    grams = [word.gram for word in words]
    content = [word for word in words if word.pos in CONTENT and word.gram.isalpha()]
    frequencies = {word.gram: ngrams.frequency(word.gram) for word in content}
    advanced = {gram for gram, log in frequencies.items() if ngrams.UNKNOWN < log < _ADVANCED_BELOW}
    windows = range(0, max(1, len(grams) - _WINDOW + 1), _WINDOW // 5)
    uses = Counter(word.lemma for word in content)
    return {
        "word_types": len(set(grams)),
        "word_density": len(set(grams)) / len(grams),
        "word_variety": fmean(len(set(grams[at : at + _WINDOW])) for at in windows),
        "advanced_words": len(advanced),
        "advanced_word_rate": sum(gram in advanced for gram in grams) / len(grams),
        "word_rarity": -_mean(log for log in frequencies.values() if log > ngrams.UNKNOWN),
        "repeat_distance": _mean(map(math.log, _distances_back(content))),
        "top_word_share": max(uses.values(), default=0) / len(grams),
        "synonym_pairs": _synonym_pairs({(word.lemma, word.pos) for word in content}),
    }


def _structure(sentences: Sentences, length: int) -> dict[str, float]:
    words = [word for sentence in sentences for word in sentence]
    counts = Counter(word.pos for word in words) + Counter(word.dep for word in words)
    tags = [word.tag for word in words]
    return {
        "comma_rate": tags.count(",") / length,
        "relation_types": len({word.dep for word in words}),
        "repeated_bigram_rate": _repeated(pairwise(word.gram for word in words if word.gram)),
        "repeated_tag_trigram_rate": _repeated(zip(tags, tags[1:], tags[2:], strict=False)),
        **{name: counts[key] / length for key, name in _RATES.items()},
    }


def _perplexities(sentences: Sentences) -> dict[str, float]:
    by_word = _word_perplexities(sentences)
    features = {"awkward_sentence_rate": fmean(value > _AWKWARD_ABOVE for value in by_word)}
    lengths = [len(sentence) for sentence in sentences]
    by_tag = tag_model.log_perplexities(sentences).tolist()
    for name, values in (("word_perplexity", by_word), ("tag_perplexity", by_tag)):
        features[name] = fmean(values, lengths)
        features |= {f"{name}_max": max(values), f"{name}_min": min(values)}
        features[f"{name}_spread"] = pstdev(values)
    return features


def _word_perplexities(sentences: Sentences) -> list[float]:
    """The mean of -log10 p(word | the two before), without names and numbers it cannot know."""
    runs = [[ngrams.START, *(w.gram for w in one if w.gram), ngrams.END] for one in sentences]
    logs = iter(ngrams.running_scores(list(chain(*runs)))[-1].tolist())
    return [-_mean(log for log in islice(logs, len(run)) if log > ngrams.UNKNOWN) for run in runs]


def _distances_back(words: Iterable[Word]) -> Iterator[int]:
    last_use: dict[str, int] = {}
    for word in words:
        if word.lemma in last_use:
            yield word.index - last_use[word.lemma]
        last_use[word.lemma] = word.index


def _synonym_pairs(lemmas: set[tuple[str, str]]) -> int:
    pairs = {
        frozenset((lemma, other))
        for lemma, pos in lemmas
        for other in lexicon.synonyms(lemma, CONTENT[pos])
        if (other, pos) in lemmas
    }
    return len(pairs)


def _repeated(items: Iterable[Hashable]) -> float:
    counts = Counter(items)
    return 1 - len(counts) / counts.total() if counts else 0.0


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0.0])
