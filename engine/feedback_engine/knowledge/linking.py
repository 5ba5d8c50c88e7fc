"""Which terms a writer's phrase names.

`Linker` looks in the layers of knowledge. The ways to trim a phrase serve an ontology's terms too.
"""

import re
from collections.abc import Iterator

from feedback_engine.facts.fact import Words
from feedback_engine.knowledge import wordnet
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import kind_key, linking, name_key
from feedback_engine.knowledge.statement import Term
from feedback_engine.language import lexicon

_EMPTY_DETERMINERS = {"a", "an", "the", "all", "every", "each", "any", "no", "your", "our"}
_DESCRIBING_TAGS = {"DT", "PDT", "JJ", "JJR", "JJS", "RB", "RBS", "RBR", "CD", "PRP$", ",", "CC"}
_TAIL_TAGS = {"IN", "TO", "WDT", "WP", "WRB", "POS", "VBN", "VBG"}
_INSEPARABLE = {"of", "for", "like", "per", "out"}
_LONGEST_TERM = 8
_FORMULA = re.compile(r"(?:\(?[A-Z][a-z]?\)?[\d₀-₉]*)+")


def text_of(words: Words) -> str:
    return " ".join(word.text for word in words)


class Linker:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._linked: dict[tuple[Words, Words], list[Term]] = {}

    def exactly(self, words: Words, *, denied: bool = False) -> list[Term]:
        """The senses of the phrase as a whole, the usual one first.

        Under a denial every adjective counts: Earth is a planet, but not an ordinary planet.
        """
        for trimmed in _equivalents(
            words, frozenset() if denied else linking().harmless_adjectives
        ):
            if (key := (trimmed, words[:1])) not in self._linked:
                self._linked[key] = self._senses(trimmed, words) or self._described_name(trimmed)
            if senses := self._linked[key]:
                return senses
        return []

    def broadly(self, words: Words) -> list[Term]:
        """The senses of what the phrase is a special case of: "a very smart fish" is a fish."""
        return next(filter(None, map(self.exactly, generalisations(words))), [])

    def _senses(self, words: Words, whole: Words) -> list[Term]:
        if not 0 < len(words) <= _LONGEST_TERM:
            return []
        text = text_of(words)
        names, kinds = self._knowledge.terms("name", text), self._knowledge.terms("kind", text)
        capitals = [word for word in words if word.text[0].isupper()]
        if len(words) == 1 and words[0].tag.startswith("PRP") and not _is_symbol(names, words):
            return []
        if kinds and is_a_formula(text):
            return [*kinds, *names]
        if any(not word.opens_sentence for word in capitals) and not text.isupper():
            kinds = [kind for kind in kinds if not kind.label.islower()]  # a name is no common noun
            return [*names, *kinds] or wordnet.senses(text, self._knowledge, named=True)
        if not capitals and not _is_a_name_in_any_case(text):
            names = []
        if whole[0].text.lower() in {"a", "an", "every", "each"} and kinds:
            names = []
        if not (names or kinds) and not lexicon.knows(kind_key(text)):
            names = self._knowledge.terms("name", kind_key(text))
        if names and whole[0].text.lower() == "the":
            return names  # "the moon" is the Moon
        others = wordnet.senses(kind_key(text), self._knowledge, named=False)
        return list(dict.fromkeys([*names, *kinds, *([] if names else others)]))

    def _described_name(self, words: Words) -> list[Term]:
        """ "The city of Lodz", "the planet Mars", "the Nile river", "President Lincoln"."""
        for name, kind, kind_first in appositions(words):
            candidates = self._knowledge.terms("name", text_of(name))
            if kind_first and _is_a_label(kind):
                candidates += self._knowledge.terms("kind", text_of(name))
            if found := [term for term in candidates if self._fits(term, text_of(kind))]:
                return found
        return []

    def _fits(self, term: Term, description: str) -> bool:
        lineage = self._knowledge.lineage(term)[1:]
        if name_key(description) in linking().personal_titles:
            return Term("person") in lineage
        kinds = self._knowledge.terms("kind", description)
        settlements = {Term("city"), Term("town")}
        alike = settlements if settlements & {*kinds} else set()
        return bool({*kinds, *alike} & {*lineage})

    def is_a(self, term: Term, words: Words) -> bool:
        return bool({*self.broadly(words)} & {*self._knowledge.lineage(term)[1:]})


def generalisations(words: Words) -> Iterator[Words]:
    """The phrase, then without each adjective in turn, and then the same without its tail.

    Nouns stay, and so do some adjectives: neither a sea lion nor a fake lion is a lion.
    """
    tails = [at for at in range(1, len(words)) if _starts_a_tail(words, at)]
    for end in (len(words), *tails[:1]):
        for start, word in enumerate(words[:end]):
            yield words[start:end]
            falsifies = word.text.lower() in linking().falsifying_adjectives
            if falsifies or word.tag not in _DESCRIBING_TAGS:
                break


def appositions(words: Words) -> Iterator[tuple[Words, Words, bool]]:
    """Each way to cut a phrase into a name and its kind, and whether the kind comes first."""
    for cut in range(1, min(len(words), _LONGEST_TERM)):
        before, after = words[:cut], words[cut:]
        yield after[after[0].text == "of" :], before, True
        yield before, after, False


def is_a_formula(text: str) -> bool:
    """Such as "CO2" or "NaCl". "CO" and "He" are as likely to be something else."""
    return bool(_FORMULA.fullmatch(text)) and not (
        text.isalpha() and (text.isupper() or text.istitle())
    )


def _equivalents(words: Words, harmless: frozenset[str]) -> Iterator[Words]:
    """The phrase, then the same without each word that does not change what it names."""
    while len(words) > 1 and words[0].text.lower() in _EMPTY_DETERMINERS:
        words = words[1:]
    ends = [len(words)] + [
        i
        for i, word in enumerate(words)
        if i and word.tag in {"IN", "POS"} and _is_everywhere(words[i + 1 :])
    ]
    for end in ends:
        for start, word in enumerate(words[:end]):
            yield words[start:end]
            if word.text.lower() not in harmless:
                break


def _is_everywhere(place: Words) -> bool:
    key = kind_key(text_of(place))
    return key in linking().universal_scopes and key != "earth"  # "the core of the Earth"


def _starts_a_tail(words: Words, at: int) -> bool:
    """ "Of" is no tail: a heart of gold is not a heart. One that stands for an owner is."""
    word, follows_a_noun = words[at], words[at - 1].tag.startswith("NN")
    inseparable = word.text in _INSEPARABLE and word.tag != "POS"
    return follows_a_noun and word.tag in _TAIL_TAGS and not inseparable


def _is_a_name_in_any_case(text: str) -> bool:
    """ "paris" and "sun" are names even in lower case; "turkey" and "reading" are not."""
    if senses := lexicon.senses(text):
        return senses[0].is_instance or senses[0].words[0][0].isupper()
    is_a_word = any(lexicon.knows(text, p) or lexicon.base_forms(text, p) for p in ("n", "v", "a"))
    return len(text) > 3 and not is_a_word


def _is_symbol(names: list[Term], words: Words) -> bool:
    """The tagger takes "He" and "US" for pronouns."""
    return bool(names) and words[0].text[0].isupper() and not words[0].opens_sentence


def _is_a_label(kind: Words) -> bool:
    """Words that may introduce a common noun, as in "the element gold"."""
    return text_of(kind).lower() in {"element", "metal", "gas", "mineral", "hormone", "enzyme"}
