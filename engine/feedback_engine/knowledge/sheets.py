"""Knowledge sheets: tables of subject, relation and object, with an optional degree and note."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from os import PathLike, fspath
from pathlib import Path

from msgspec.structs import replace

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.errors import InputError
from feedback_engine.facts.quantities import parse_quantity
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import kind_key, name_key
from feedback_engine.knowledge.linking import is_a_formula
from feedback_engine.knowledge.passage import Layer, Passage
from feedback_engine.knowledge.relation_cells import RelationCell, read_relation
from feedback_engine.knowledge.relations import usage_for
from feedback_engine.knowledge.search import Collection
from feedback_engine.knowledge.statement import ANYTHING, IS, IS_A, TITLE_OF, Statement, Term
from feedback_engine.knowledge.wording import denied_by, sentence_for
from feedback_engine.language import lexicon
from feedback_engine.reading import Row, parse_number, read_table

VERSION = 1
TITLE = f"knowledge sheet version {VERSION}"
COLUMNS = ("subject", "relation", "object", "degree", "note")

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_USUALLY = Degree(0.9, 0.1)
_ARTICLE = re.compile(r"^(?:an?|the) (?=\w)", re.IGNORECASE)


def is_sheet(given: object) -> bool:
    return isinstance(given, str | PathLike) and fspath(given).lower().endswith(_SUFFIXES)


def read_sheet(path: Path) -> Sequence[Row]:
    table = read_table(path, COLUMNS[:3])
    version = re.search(r"knowledge sheet version (\d+)", table.title.lower())
    if version and int(version[1]) > VERSION:
        raise InputError(f"{path}: this is a version {version[1]} sheet. Upgrade feedback-engine.")
    return table.rows


def with_sheets(
    below: Knowledge, paths: Sequence[Path], exported: Sequence[tuple[str, Sequence[Row]]] = ()
) -> Knowledge:
    """The teacher's layer. `exported` are sheets that came back inside OWL files."""
    if not (paths or exported):
        return below
    layer = Knowledge(below)
    add_sheets(layer, [*((path.name, read_sheet(path)) for path in paths), *exported])
    return layer


def add_sheets(knowledge: Knowledge, sheets: Sequence[tuple[str, Sequence[Row]]]) -> None:
    """Fill a layer from sheets, each given with the origin that explanations show."""
    rows = [(origin, row, read_relation(row)) for origin, sheet in sheets for row in sheet]
    kinds = {cell for _, row, wording in rows for cell in _kinds_in(row, wording)}
    reader = _SheetReader(knowledge, kinds)
    for origin, row, wording in rows:
        reader.add(row, wording, origin)
    knowledge.collection = Collection(reader.passages())


def _kinds_in(row: Row, wording: RelationCell) -> list[str]:
    """The cells that name kinds, whatever their letter case."""
    objects = _objects(row) if wording.usage.relation == IS_A else []
    return [*objects, row["subject"]] if wording.of_kinds else objects


def _objects(row: Row) -> list[str]:
    listed = re.sub(r"(?i)^only ", "", row["object"]).split(";")
    return [cell.strip() for cell in listed if cell.strip()]


class _SheetReader:
    def __init__(self, knowledge: Knowledge, kinds: set[str]) -> None:
        self._knowledge = knowledge
        self._kinds = kinds
        self._is_built_in = knowledge.below is None
        self._layer = Layer.BUILT_IN if self._is_built_in else Layer.TEACHER
        self._sentences: list[Passage] = []
        self._searchable: list[Statement] = []

    def passages(self) -> Iterator[Passage]:
        """A statement can be worded only when all the others are known.

        A denial is broken only by saying the thing denied, so that is kept as a misconception.
        """
        for statement in self._searchable:
            yield Passage(
                sentence=sentence_for(statement, self._knowledge),
                origin=statement.origin,
                layer=self._layer,
                degree=statement.degree,
                misconception=denied_by(statement, self._knowledge) if statement.negated else "",
                note=statement.note,
            )
        yield from self._sentences

    def add(self, row: Row, wording: RelationCell, origin: str) -> None:
        objects = _objects(row)
        for column, cells in (("subject", [row["subject"]]), ("object", objects)):
            needed = column == "subject" or not wording.may_stand_alone
            if needed and not (cells and all(map(name_key, cells))):
                raise row.error(column, f"the {column} is missing.")
        subject = self._term(row["subject"])
        if wording.form == "alias":
            for alias in objects:
                self._knowledge.call(subject, alias)
            return
        degree, usually = _degree(row)
        noted = Passage(sentence=row["note"], origin=origin, layer=self._layer, degree=degree)
        if wording.form in {"fact", "misconception"}:
            self._add_sentences(row, wording, noted)
            return
        template = Statement(
            subject=subject,
            relation=wording.usage.relation,
            object=ANYTHING,
            negated=wording.negated,
            only=row["object"].lower().startswith("only "),
            degree=degree,
            usually=usually,
            past=wording.past,
            wording=wording.text,
            origin=origin,
            place=row.where(),
            note=row["note"],
            layer=self._layer,
        )
        if template.relation.name == "has the formula" and not template.negated:
            for formula in filter(is_a_formula, objects):
                self._knowledge.call(subject, formula)
        is_a_table = self._is_built_in and not origin.endswith(" pack")
        for statement in self._statements(template, wording, objects):
            self._knowledge.add(statement)
            if not is_a_table and wording.form != "separate kinds":
                self._searchable.append(statement)
        if row["note"] and self._is_built_in and not is_a_table:  # a teacher's may be any remark
            self._sentences.append(noted)

    def _add_sentences(self, row: Row, wording: RelationCell, noted: Passage) -> None:
        if wording.form == "misconception" and not noted.sentence:
            raise row.error("note", "a misconception needs a note that says what is true.")
        for cell in filter(None, (cell.strip(" .") for cell in row["object"].split(";"))):
            if wording.form == "fact":
                self._sentences.append(replace(noted, sentence=f"{cell}."))
            else:
                self._sentences += [noted, replace(noted, misconception=f"{cell}.")]

    def _statements(
        self, row: Statement, wording: RelationCell, objects: list[str]
    ) -> Iterator[Statement]:
        if wording.form == "separate kinds":
            kinds = [self._term(cell) for cell in objects]
            for kind in kinds:
                yield replace(row, subject=kind, object=row.subject, wording="is a", note="")
            for one, other in combinations(kinds, 2):
                yield replace(row, subject=one, object=other, negated=True, wording="is not a")
        elif wording.form == "ability":
            for action in objects:
                yield replace(
                    row, relation=usage_for(action).relation, wording=f"{row.wording} {action}"
                )
        elif not objects:
            yield row
        else:
            for cell in objects:
                yield from self._related(row, wording, cell)

    def _related(self, row: Statement, wording: RelationCell, cell: str) -> Iterator[Statement]:
        relation = row.relation
        if relation == TITLE_OF:
            title = Term(f"{_ARTICLE.sub('', cell)} (title)", individual=True)
            title = next(iter(self._knowledge.terms("title", title.label)), title)
            yield replace(row, subject=title, object=row.subject, inverted=True, only=True)
        elif relation not in {IS_A, IS} and (quantity := parse_quantity(cell)):
            is_single = relation.complete != "never" or relation.name.startswith("has")
            yield replace(row, object=quantity, only=row.only or is_single)
            if relation.name == "has" and quantity.unit and quantity.low > 0 and not row.negated:
                yield replace(row, object=self._term(kind_key(quantity.unit)), note="")
        else:
            if relation == IS and not self._is_built_in and _is_a_noun(cell):
                row = replace(row, relation=IS_A, wording=f"{row.wording} a")
            row = replace(row, object=(value := self._term(cell)))
            if wording.usage.inverted:
                row = replace(row, subject=value, object=row.subject, inverted=True, only=False)
            named = relation.complete == "for names" and row.subject.individual
            yield replace(row, only=row.only or named or relation.complete == "always")

    def _term(self, cell: str) -> Term:
        """The packs keep to their letter case; in a teacher's sheet "Whales" is the kind whale."""
        name = " ".join(cell.split())
        named = any(map(str.isupper, name[:2])) and cell not in self._kinds
        if self._is_built_in:
            return Term(name, named)
        name = _ARTICLE.sub("", name)
        label = Term(name).label
        names = [] if cell in self._kinds else self._knowledge.terms("name", label)
        kinds = self._knowledge.terms("kind", label)
        known = names + kinds if named else kinds + names
        if label != name:
            known = [term for term in known if term.name.lower() == name.lower()]
        is_common = any(not sense.is_instance for sense in lexicon.senses(kind_key(name))[:1])
        return known[0] if known else Term(name, named and not is_common)


def _is_a_noun(cell: str) -> bool:
    head = kind_key(cell).rpartition(" ")[2]
    return bool(_ARTICLE.match(cell)) or (lexicon.knows(head) and not lexicon.knows(head, "a"))


def _degree(row: Row) -> tuple[Degree, bool]:
    """Blank, "always", "usually", a truth, or truth/indeterminacy/falsity."""
    cell = row["degree"].lower()
    if cell in {"", "always", "usually"}:
        return (_USUALLY, True) if cell == "usually" else (CERTAIN, False)
    try:
        parts = [part.strip() for part in cell.split("/")]
        numbers = [parse_number(p.rstrip("% ")) / (100 if "%" in p else 1) for p in parts]
        return Degree(*numbers), False
    except (TypeError, ValueError):
        raise row.error(
            "degree",
            f'"{cell}" is not a degree. Write "usually", a number from 0 to 1, '
            "or three such numbers as truth/indeterminacy/falsity.",
        ) from None
