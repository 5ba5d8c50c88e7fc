"""Noun phrases: where they begin and end, what they mean, and how many things they speak of."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from spacy.tokens import Doc, Token

from feedback_engine.facts.coreference import Antecedent, Coreference
from feedback_engine.facts.fact import Phrase, Quantifier, TaggedWord, Words
from feedback_engine.language import lexicon

CLAUSES = frozenset({"relcl", "acl"})
"""The labels of the clauses that describe a noun."""

_APART = {"conj", "cc", "preconj", "appos", "parataxis", "ccomp", "advcl", "dep", "intj", "neg"}
_APART_BEFORE = {"preconj", "neg", "nsubj", "mark", "intj"}
_MODIFIERS = {*CLAUSES, "appos", "prep", "amod", "advmod", "npadvmod"}
_NOMINAL = {"DET", "ADJ", "NOUN", "PROPN", "NUM"}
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


def tokens_of(head: Token, without: Container[str] = ()) -> list[Token]:
    """The phrase under a word, less its asides, its fellow list members and the labels given."""
    found = [head]
    for child in head.children:
        if not _is_aside(child) and not (child.i > head.i and child.dep_ in without):
            found.extend(_kept_under(child))
    if head.i + 1 < len(head.doc) and is_a_stray_name(head.nbor()):
        found.append(head.nbor())
    if head.text == "I" and head.doc[max(head.i - 2, 0) : head.i].text.lower() == "world war":
        found += [head.nbor(-2), head.nbor(-1)]
    by_place = {token.i: token for token in found}
    return _trimmed([by_place[place] for place in sorted(by_place)])


def is_a_stray_name(token: Token) -> bool:
    """The parser tends to hang the "Au" of "has the symbol Au" on the verb."""
    if not token.text[0].isupper() or token.is_sent_start or token.n_lefts or token.dep_ == "pobj":
        return False
    ends = token.i + 1 == len(token.doc) or token.nbor().is_punct
    return ends and token.nbor(-1).pos_ == "NOUN"


def _kept_under(top: Token) -> list[Token]:
    found = [top]
    for token in found:
        found.extend(c for c in token.children if c.dep_ in {"conj", "cc"} or not _is_aside(c))
    return found


def _is_aside(token: Token) -> bool:
    if token.i < token.head.i:
        return token.dep_ in _APART_BEFORE and token.head.pos_ in {"NOUN", "PROPN", "ADJ"}
    if token.dep_ in _MODIFIERS:
        return is_set_off(token) or _is_listed(token)
    return token.dep_ in _APART


def _trimmed(tokens: list[Token]) -> list[Token]:
    solid = [i for i, t in enumerate(tokens) if not (t.is_space or t.is_punct) or t.text == "%"]
    return tokens[solid[0] : solid[-1] + 1] if solid else tokens[:1]


def end_of(token: Token) -> int:
    return token.idx + len(token)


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
        self._tagged = _tagged_words(doc, corrections)
        self._phrases: dict[int, Phrase] = {}
        self._meanings: dict[int, Words] = {}

    def phrase(self, head: Token, shown: list[Token] | None = None) -> Phrase:
        """`shown` are the words to report as written, if not the whole phrase."""
        if shown:
            return self._phrase(head, shown)
        if head.i not in self._phrases:
            self._phrases[head.i] = self._phrase(head, tokens_of(head, without=CLAUSES))
        return self._phrases[head.i]

    def _phrase(self, head: Token, shown: list[Token]) -> Phrase:
        found = self._antecedent(head)
        meant = found.head if found else head
        rivals = tuple(map(self.meaning, found.rivals if found else ()))
        words, quantifier = self.meaning(meant), quantifier_of(meant)
        return Phrase(text_of(shown), shown[0].idx, end_of(shown[-1]), words, quantifier, rivals)

    def as_written(self, tokens: Sequence[Token]) -> Phrase:
        """Just these words, with no pronoun resolved."""
        return Phrase(text_of(tokens), tokens[0].idx, end_of(tokens[-1]), self.words(tokens))

    def reading(self, token: Token, claim: Sequence[Token]) -> TokenMeaning:
        """A word respelt, or replaced by what it surely stands for outside its claim."""
        found = self._antecedent(token)
        if found and found.doubt <= _DOUBT_OF_A_SURE_PRONOUN and _looks_back(token, found, claim):
            members = conjuncts(found.head) if token.lower_.startswith("the") else [found.head]
            phrases = [tokens_of(member, without=CLAUSES) for member in members]
            text = " and ".join(map(self._respelt, phrases))
            if not token.is_sent_start and phrases[0][0].pos_ != "PROPN" and text[:2].istitle():
                text = text[0].lower() + text[1:]
            owner = ("'" if text.endswith("s") else "'s") * (token.tag_ == "PRP$")
            return TokenMeaning(text + owner, self.words(phrases[0]), found.doubt)
        if token.i in self._corrections:
            return TokenMeaning(self._respelt([token]), self.words([token]), _DOUBT_OF_A_CORRECTION)
        return TokenMeaning(token.text, self._tagged[token.i])

    def _respelt(self, tokens: list[Token]) -> str:
        """A capitalised word may be a name, and stays as it is."""
        text = text_of(tokens)
        for token in (token for token in tokens if token.i in self._corrections):
            is_whole = token.whitespace_ or not token.doc[token.i + 1 : token.i + 2].text.isalpha()
            if token.is_lower and is_whole:  # not "was" of "wasnt"
                text = text.replace(token.text, self._corrections[token.i])
        return text

    def _antecedent(self, token: Token) -> Antecedent | None:
        found = self._coreference.antecedent(token)
        return found if found and token.tag_.startswith("PRP") else None

    def doubt(self, *heads: Token) -> float:
        """The risk that a pronoun or a misspelling in these phrases is misread."""
        doubts = [0.0]
        for token in (t for head in heads for t in (head, *head.lefts)):
            if found := self._antecedent(token):
                doubts.append(found.doubt)
            if token.i in self._corrections:
                doubts.append(_DOUBT_OF_A_NAME if token.is_title else _DOUBT_OF_A_CORRECTION)
        return max(doubts)

    def meaning(self, head: Token, without: Token | None = None) -> Words:
        """`without` heads a part of the phrase to leave out."""
        if without is not None:
            left_out = set(without.subtree) - {head}
            return self._meaning(head, [word for word in tokens_of(head) if word not in left_out])
        if head.i not in self._meanings:
            self._meanings[head.i] = self._meaning(head, tokens_of(head))
        return self._meanings[head.i]

    def _meaning(self, head: Token, tokens: list[Token]) -> Words:
        owner = next((child for child in head.lefts if child.dep_ == "poss"), None)
        if owner is None or owner.lower_ in _ANYONES or owner.pos_ == head.pos_ == "PROPN":
            return self.words(tokens)
        meant = self._owner(owner)
        if meant.pos_ == "PRON":
            return self.words(tokens)
        owned = self.words(token for token in tokens if token.i > owner.right_edge.i)
        return (*owned, TaggedWord("of", "POS"), *self.words(tokens_of(meant, without=CLAUSES)))

    def _owner(self, owner: Token) -> Token:
        if owner.tag_ == "WP$":
            clause = next((a for a in owner.ancestors if a.dep_ == "relcl"), None)
            return clause.head if clause else owner
        return found.head if (found := self._antecedent(owner)) else owner

    def words(self, tokens: Iterable[Token]) -> Words:
        return tuple([word for token in tokens for word in self._tagged[token.i]])


def _tagged_words(doc: Doc, corrections: Mapping[int, str]) -> list[Words]:
    """Each token's word. A space, a quotation mark and a possessive's ending have none."""
    opening = {token.i for token in doc if _opens(token)}
    names = {token.text for token in doc if token.is_title and token.i not in opening}

    def tagged(token: Token) -> Words:
        if token.is_space or token.is_quote or token.tag_ == "POS":
            return ()
        text = corrections.get(token.i, token.text)
        return (TaggedWord(text, token.tag_, token.i in opening and text not in names),)

    return list(map(tagged, doc))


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
