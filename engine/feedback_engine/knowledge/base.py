"""A layer of knowledge, over the layers that it overrides."""

from collections import defaultdict
from typing import Literal

from feedback_engine.knowledge import wordnet
from feedback_engine.knowledge.keys import kind_key, name_key, relation_key, title_key
from feedback_engine.knowledge.relations import Usage, built_in_usages, role_usages
from feedback_engine.knowledge.search import Collection
from feedback_engine.knowledge.statement import IS_A, TITLE_OF, Relation, Statement, Term
from feedback_engine.ontology.hierarchy import reach

LabelKind = Literal["name", "kind", "title"]
_KEYS = {"name": name_key, "kind": kind_key, "title": title_key}
_NO_PASSAGES = Collection(())


class Knowledge:
    """Statements, indexed by subject, and their terms, indexed by label.

    A layer is filled by `add` and `call`, and only read from then on.
    """

    def __init__(self, below: "Knowledge | None" = None) -> None:
        self.below = below
        self._layers: tuple[Knowledge, ...] = (self, *below.layers()) if below else (self,)
        self.statements: list[Statement] = []
        """This layer's own."""
        self.aliases: list[tuple[Term, str]] = []
        self.collection = _NO_PASSAGES
        """This layer's own knowledge as sentences, for the search."""
        self.anchors: dict[str, Term] = {} if below is None else below.anchors
        """The terms of the core, by the name of the WordNet synset that they stand for."""
        self._about: dict[Term, list[Statement]] = defaultdict(list)
        self._broader: dict[Term, list[Term]] = defaultdict(list)
        self._narrower: dict[Term, list[Term]] = defaultdict(list)
        self._holders: dict[tuple[Relation, Term], list[Term]] = defaultdict(list)
        self._terms: dict[tuple[LabelKind, str], list[Term]] = defaultdict(list)
        self._words: set[str] = set()
        self._usages: dict[str, list[Usage]] = defaultdict(list)
        self._lineages: dict[Term, tuple[Term, ...]] = {}

    def add(self, statement: Statement) -> None:
        subject, relation, value = statement.subject, statement.relation, statement.object
        self.statements.append(statement)
        self._about[subject].append(statement)
        self._index(subject, subject.label, is_title=relation == TITLE_OF)
        if isinstance(value, Term):
            self._index(value, value.label)
            if relation != IS_A:
                self._holders[relation, value] += [] if statement.negated else [subject]
            elif not statement.negated and value not in self._broader[subject]:
                self._broader[subject].append(value)
                self._narrower[value].append(subject)
                self._lineages.clear()
        key = relation_key(relation.name)
        if relation != TITLE_OF and Usage(relation) not in self.usages(key):
            for wording, usage in [(key, Usage(relation)), *role_usages(relation)]:
                self._usages[wording].append(usage)

    def call(self, term: Term, alias: str) -> None:
        self.aliases.append((term, alias))
        self._index(term, alias)

    def _index(self, term: Term, label: str, is_title: bool = False) -> None:
        index: LabelKind = "title" if is_title else "name" if term.individual else "kind"
        known = self._terms[index, _KEYS[index](label)]
        if term not in known and term.synset is None and label:
            known.append(term)
            self._words.update(kind_key(label).split())

    def layers(self) -> tuple["Knowledge", ...]:
        """This layer, then each one that it overrides."""
        return self._layers

    @property
    def built_in(self) -> "Knowledge":
        return self._layers[-1]

    def terms(self, index: LabelKind, text: str) -> list[Term]:
        key = (index, _KEYS[index](text))
        return list(dict.fromkeys(t for layer in self.layers() for t in layer._terms.get(key, ())))

    def uses(self, word: str) -> bool:
        """Whether a word is part of some term's label, and so is rightly spelt."""
        key = kind_key(word)
        return any(key in layer._words for layer in self._layers)

    def usages(self, key: str) -> list[Usage]:
        own = (usage for layer in self.layers() for usage in layer._usages.get(key, ()))
        return [*built_in_usages().get(key, ()), *own]

    def own(self, subject: Term, relation: Relation | None = None) -> list[Statement]:
        """What this layer alone says of a subject."""
        found = self._about.get(subject, ())
        return [s for s in found if relation is None or s.relation == relation]

    def about(self, subject: Term, relation: Relation | None = None) -> list[Statement]:
        """What every layer says of a subject, the overriding layers first."""
        found = [s for layer in self._layers for s in layer._about.get(subject, ())]
        if subject.synset is not None:
            found += wordnet.statements(subject, self.built_in)
        return found if relation is None else [s for s in found if s.relation == relation]

    def values(self, subject: Term, relation: Relation) -> list[Term]:
        if relation == IS_A:
            return self._parents(subject)
        found = self.about(subject, relation)
        return [s.object for s in found if not s.negated and isinstance(s.object, Term)]

    def reach(self, start: Term, *relations: Relation) -> list[Term]:
        """The term and everything that a chain of these relations leads to, nearest first."""
        return reach(start, lambda term: (v for each in relations for v in self.values(term, each)))

    def lineage(self, term: Term) -> tuple[Term, ...]:
        """The term and every kind that it belongs to, nearest first."""
        if term not in self._lineages:
            self._lineages[term] = tuple(reach(term, self._parents))
        return self._lineages[term]

    def kinds_under(self, term: Term) -> list[Term]:
        """Every kind and thing that the layers list under a kind."""
        return reach(term, self._children)[1:]

    def _children(self, term: Term) -> list[Term]:
        return [kind for layer in self._layers for kind in layer._narrower.get(term, ())]

    def _parents(self, term: Term) -> list[Term]:
        """WordNet is too large to load, so its links are looked up as they are needed."""
        stated = wordnet.statements(term, self.built_in) if term.synset is not None else ()
        kinds = (s.object for s in stated if s.relation == IS_A and isinstance(s.object, Term))
        return [*(up for layer in self._layers for up in layer._broader.get(term, ())), *kinds]

    def holders(self, relation: Relation, value: Term) -> list[Term]:
        return [t for layer in self.layers() for t in layer._holders.get((relation, value), ())]

    def is_value(self, relation: Relation, term: Term) -> bool:
        """Whether any statement, even a denial, has the term as its object."""
        return any((relation, term) in layer._holders for layer in self.layers())
