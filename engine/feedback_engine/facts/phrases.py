"""Noun phrases: where they begin and end, what they mean, and how many things they speak of."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from spacy.tokens import Doc, Token

from feedback_engine.facts.coreference import Coreference
from feedback_engine.facts.coreference.resolution import Antecedent
from feedback_engine.facts.fact import Phrase, Quantifier, TaggedWord, Words
from feedback_engine.language import lexicon

_APART = {"conj", "cc", "preconj", "appos", "parataxis", "ccomp", "advcl", "dep", "intj", "neg"}
_NOMINAL = {"DET", "ADJ", "NOUN", "PROPN", "NUM"}
_CLAUSES = {"relcl", "acl"}
_ALL = {"all", "every", "each", "any"}
_SOME = {"some", "most", "many", "few", "several", "certain", "other", "another", "such", "both"}
_ONE = {"this", "that", "these", "those", "my", "his", "her", "its", "their"}
_ANYONES = {"your", "our"}
_RELATIVE_TAGS = {"WDT", "WP", "WP$"}
_DOUBT_OF_A_CORRECTION = 0.1
_DOUBT_OF_A_SURE_PRONOUN = 0.15
_DOUBT_OF_A_NAME = 0.3
"""A capitalised word that the speller does not know may be a name, rightly spelt."""


def conjuncts(head: Token) -> list[Token]:
    """The members of the list that begins at this word."""
    members = [head]
    for member in members:
        members.extend(child for child in member.rights if _is_listed(child))
    return members


def _is_listed(token: Token) -> bool:
    if token.dep_ == "appos":  # the parser often takes "a, b and c" for an apposition
        bare = token.left_edge.pos_ != "DET" and token.pos_ == token.head.pos_
        return bare and any(child.dep_ == "conj" for child in token.rights)
    has_a_subject = any("subj" in child.dep_ for child in token.lefts)
    return token.dep_ == "conj" and not has_a_subject and verb_after(token) is None


def verb_after(noun: Token) -> Token | None:
    """In "has wings and its beak is red", the parser may list the beak with the wings."""
    end = noun.right_edge.i + 1
    if noun.dep_ != "conj" or noun.pos_ not in {"NOUN", "PROPN"} or end == len(noun.doc):
        return None
    finite = noun.doc[end]
    verb = finite.head if finite.dep_ in {"aux", "auxpass"} else finite
    lacks_a_subject = verb.dep_ == "conj" and not any("subj" in w.dep_ for w in verb.lefts)
    return verb if finite.tag_ in {"VBZ", "VBP", "VBD", "MD"} and lacks_a_subject else None


def apposed_to(noun: Token) -> Token | None:
    """The noun that this one describes between commas. The parser may call both subjects."""
    if not is_set_off(noun):
        return None
    if noun.dep_ == "appos":
        return None if _is_listed(noun) else noun.head
    earlier = [word for word in noun.head.lefts if word.dep_ == "nsubj" and word.i < noun.i]
    closed = noun.right_edge.text == "," or noun.doc[noun.right_edge.i + 1 :][:1].text == ","
    return earlier[-1] if noun.dep_ == "nsubj" and earlier and closed else None


def is_set_off(token: Token) -> bool:
    """Whether a comma, bracket or dash comes before this word's phrase."""
    edge = token.left_edge
    marks = {",", "(", "—", "–", "--", ":"}
    return edge.text in marks or (edge.i > 0 and edge.nbor(-1).text in marks)


def begins_another_thought(word: Token) -> bool:
    """Whether a new subject may follow, perhaps without a verb: "and the Seine through Paris".

    A list has no preposition and no second noun phrase straight after its next member.
    """
    if word.lower_ in {";", "while", "whereas"}:
        return True
    if word.text != "," and word.dep_ != "cc":
        return False
    following = [w for w in word.doc[word.i + 1 : word.i + 8] if w.dep_ != "cc" or w.i > word.i + 1]
    noun = list(takewhile(lambda w: w.pos_ in _NOMINAL or w.dep_ == "cc", following))
    if not noun or noun[0].dep_ == "appos" or (noun[0].tag_ == "NNS" and _could_be_a_verb(noun)):
        return False
    after = [w for w in following[len(noun) :] if not w.lower_.endswith("ly")][:1]
    two_phrases = any(w.pos_ == "DET" and w.nbor(-1).dep_ != "cc" for w in noun[1:])
    goes_on = any(w.pos_ in {"ADP", "VERB", "AUX"} and w.lower_ != "of" for w in after)
    earlier = word.doc[word.sent.start : word.i]
    subjects = {w.lower for w in earlier if w.dep_ == "nsubj" and w.pos_ == "NOUN"}
    echoes = any(w.lower in subjects for w in noun[:-1])  # "high pressure sun, low pressure rain"
    return two_phrases or goes_on or echoes


def _could_be_a_verb(words: list[Token]) -> bool:
    """The tagger takes the verb of "begins in Peru and empties into the sea" for a noun."""
    return len(words) == 1 and bool(lexicon.base_forms(words[0].text, "v"))


def tokens_of(head: Token, without: Iterable[str] = ()) -> list[Token]:
    """The phrase under a word, less its asides, its fellow list members and the labels given."""
    unwanted = set(without)
    found = [head]
    for child in head.children:
        if not _is_aside(child) and not (child.i > head.i and child.dep_ in unwanted):
            found.extend(_kept_under(child))
    if is_a_stray_name(after := head.doc[min(head.i + 1, len(head.doc) - 1)]) and after != head:
        found.append(after)
    if head.text == "I" and head.doc[max(head.i - 2, 0) : head.i].text.lower() == "world war":
        found += [head.nbor(-2), head.nbor(-1)]
    return _trimmed(sorted(set(found), key=lambda token: token.i))


def is_a_stray_name(token: Token) -> bool:
    """The parser tends to hang the "Au" of "has the symbol Au" on the verb."""
    if token.i == 0 or token.n_lefts or token.dep_ == "pobj" or token.nbor(-1).pos_ != "NOUN":
        return False
    ends = token.i + 1 == len(token.doc) or token.nbor().is_punct
    return token.text[0].isupper() and ends and not token.is_sent_start


def _kept_under(top: Token) -> list[Token]:
    found = [top]
    for token in found:
        found.extend(c for c in token.children if c.dep_ in {"conj", "cc"} or not _is_aside(c))
    return found


def _is_aside(token: Token) -> bool:
    if token.i < token.head.i:
        return token.dep_ in {"preconj", "neg", "nsubj", "mark", "intj"} and token.head.pos_ in {
            "NOUN",
            "PROPN",
            "ADJ",
        }
    if token.dep_ in {*_CLAUSES, "appos", "prep", "amod", "advmod", "npadvmod"}:
        return is_set_off(token) or _is_listed(token)
    return token.dep_ in _APART


def _trimmed(tokens: list[Token]) -> list[Token]:
    solid = [i for i, t in enumerate(tokens) if not (t.is_space or t.is_punct) or t.text == "%"]
    return tokens[solid[0] : solid[-1] + 1] if solid else tokens[:1]


def text_of(tokens: Iterable[Token]) -> str:
    """The words as written, with one space where some are left out."""
    text, previous = "", None
    for token in tokens:
        if not token.is_space:
            joined = previous is None or (previous.i + 1 == token.i and not previous.whitespace_)
            text += token.text if joined else f" {token.text}"
            previous = token
    return text


class TokenMeaning(NamedTuple):
    text: str
    words: Words
    doubt: float = 0.0


class PhraseReader:
    """Reads the phrases of one text, knowing its pronouns and its misspellings."""

    def __init__(self, doc: Doc, coreference: Coreference, corrections: Mapping[int, str]) -> None:
        self._coreference = coreference
        self._corrections = corrections
        self._names = {token.text for token in doc if token.is_title and not _opens(token)}

    def phrase(self, head: Token, shown: list[Token] | None = None) -> Phrase:
        shown = shown or tokens_of(head, without=_CLAUSES)
        meant = self.referent(head)
        end = shown[-1].idx + len(shown[-1])
        antecedent = self._coreference.antecedent(head) if meant != head else None
        rivals = tuple(map(self.meaning, antecedent.rivals if antecedent else ()))
        words, quantifier = self.meaning(meant), quantifier_of(meant)
        return Phrase(text_of(shown), shown[0].idx, end, words, quantifier, rivals)

    def reading(self, token: Token, claim: Sequence[Token]) -> TokenMeaning:
        """A word respelt, or replaced by what it surely stands for outside its claim."""
        found = self._coreference.antecedent(token) if token.tag_.startswith("PRP") else None
        if found and found.doubt <= _DOUBT_OF_A_SURE_PRONOUN and _looks_back(token, found, claim):
            members = conjuncts(found.head) if token.lower_.startswith("the") else [found.head]
            phrases = [tokens_of(member, without=_CLAUSES) for member in members]
            text = " and ".join(map(self._respelt, phrases))
            if not token.is_sent_start and phrases[0][0].pos_ != "PROPN" and text[:2].istitle():
                text = text[0].lower() + text[1:]
            owner = ("'" if text.endswith("s") else "'s") * (token.tag_ == "PRP$")
            return TokenMeaning(text + owner, self.words(phrases[0]), found.doubt)
        doubt = _DOUBT_OF_A_CORRECTION * (token.i in self._corrections)
        return TokenMeaning(self._respelt([token]), self.words([token]), doubt)

    def _respelt(self, tokens: list[Token]) -> str:
        """A capitalised word may be a name, and stays as it is."""
        text = text_of(tokens)
        for token in tokens:
            is_whole = token.whitespace_ or not token.doc[token.i + 1 : token.i + 2].text.isalpha()
            if token.i in self._corrections and token.is_lower and is_whole:  # not "was" of "wasnt"
                text = text.replace(token.text, self._corrections[token.i])
        return text

    def referent(self, head: Token) -> Token:
        antecedent = self._coreference.antecedent(head) if head.tag_.startswith("PRP") else None
        return antecedent.head if antecedent else head

    def doubt(self, *heads: Token) -> float:
        """The risk that a pronoun or a misspelling in these phrases is misread."""
        doubts = [0.0]
        for token in (t for head in heads for t in (head, *head.lefts)):
            if token.tag_.startswith("PRP") and (found := self._coreference.antecedent(token)):
                doubts.append(found.doubt)
            if token.i in self._corrections:
                doubts.append(_DOUBT_OF_A_NAME if token.is_title else _DOUBT_OF_A_CORRECTION)
        return max(doubts)

    def meaning(self, head: Token, without: Token | None = None) -> Words:
        left_out = set(without.subtree) if without is not None else set()
        tokens = [token for token in tokens_of(head) if token not in left_out or token == head]
        owner = next((child for child in head.lefts if child.dep_ == "poss"), None)
        if owner is None or owner.lower_ in _ANYONES or owner.pos_ == head.pos_ == "PROPN":
            return self.words(tokens)
        meant = self._owner(owner)
        if meant.pos_ == "PRON":
            return self.words(tokens)
        owned = self.words(token for token in tokens if token.i > owner.right_edge.i)
        return (*owned, TaggedWord("of", "POS"), *self.words(tokens_of(meant, without=_CLAUSES)))

    def _owner(self, owner: Token) -> Token:
        if owner.tag_ == "WP$":
            clause = next((a for a in owner.ancestors if a.dep_ == "relcl"), None)
            return clause.head if clause else owner
        return self.referent(owner)

    def words(self, tokens: Iterable[Token]) -> Words:
        return tuple(self._words(tokens))

    def _words(self, tokens: Iterable[Token]) -> Iterator[TaggedWord]:
        for token in tokens:
            if not (token.is_space or token.is_quote) and token.tag_ != "POS":
                text = self._corrections.get(token.i, token.text)
                yield TaggedWord(text, token.tag_, _opens(token) and text not in self._names)


def _looks_back(pronoun: Token, antecedent: Antecedent, claim: Sequence[Token]) -> bool:
    """Not the "its" of "a star loses its heat", nor of "it loses its heat"."""
    is_bound = pronoun.tag_ == "PRP$" and any(w.tag_ == "PRP" and w.i < pronoun.i for w in claim)
    return not (is_bound or antecedent.head in claim or pronoun.lower_.endswith(("self", "selves")))


def _opens(token: Token) -> bool:
    """Whether its place would give it a capital letter even if it were no name."""
    if token.i == 0 or token.is_sent_start:
        return True
    before = token.nbor(-1)
    return before.is_space or before.is_quote or before.text in {".", "!", "?", ":"}


def is_relative(token: Token) -> bool:
    return token.tag_ in _RELATIVE_TAGS or (token.lower_ == "that" and token.head.dep_ == "relcl")


def quantifier_of(head: Token) -> Quantifier:
    before = {child.lower_ for child in head.lefts} | {head.lower_}
    if any(child.dep_ == "conj" for child in head.rights):
        before.discard("both")
    if before & _SOME or any(child.dep_ == "nummod" for child in head.lefts):
        return "some"
    if before & _ALL:
        return "all"
    if before & _ONE or head.pos_ == "PRON" or ("the" in before and _was_introduced(head)):
        return "one"
    return "one" if head.pos_ == "PROPN" and head.is_title and not head.is_sent_start else "generic"


def _was_introduced(head: Token) -> bool:
    """Whether "the dog" follows "my dog", "guide dog" or "I saw a dog", and so means that one."""
    for earlier in head.doc[max(0, head.i - 300) : head.i]:
        if earlier.lower == head.lower:
            before = {child.lower_ for child in earlier.lefts}
            met = earlier.dep_ == "dobj" and earlier.head.tag_ == "VBD" and before & {"a", "an"}
            narrowed = {w.lower_ for w in earlier.lefts if w.dep_ in {"poss", "compound"}}
            if met or narrowed - _ANYONES - {"human"}:
                return True
    return False
