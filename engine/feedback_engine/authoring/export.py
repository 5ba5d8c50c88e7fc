"""A pack, a sheet, an ontology or a checked essay as OWL 2 DL."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from feedback_engine.authoring.axioms import Translation
from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.errors import InputError
from feedback_engine.knowledge import built_in
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.passage import ESSAY
from feedback_engine.knowledge.sheets import COLUMNS, add_sheets, is_sheet, read_sheet, with_sheets
from feedback_engine.ontology import Axiom, Hermit, Ontology, load_ontology
from feedback_engine.ontology.exchange import write_rdfxml
from feedback_engine.ontology.loading.texts import SUFFIXES

Syntax = Literal["rdfxml", "turtle"]

_Exported = tuple[Ontology, Mapping[Axiom, str]]


def export(given: str | Path, syntax: Syntax = "rdfxml", ontologies: tuple[Path, ...] = ()) -> str:
    """`given` is a file or a built-in pack's name. An essay is checked with `ontologies` too."""
    packs = {path.stem: path for path in (built_in.CORE, *built_in.sheets().values())}
    path = Path(given)
    is_pack = not path.is_file() and not path.suffix
    if is_pack and str(given).replace(" ", "_") not in packs:
        raise InputError(f'"{given}" is neither a file nor a pack. Packs: {", ".join(packs)}.')
    path = packs[str(given).replace(" ", "_")] if is_pack else path
    with Hermit() as hermit:
        if is_sheet(path):
            ontology, comments = _sheet(path, is_pack)
        elif path.suffix.lower() in SUFFIXES:
            ontology, comments = load_ontology(path, hermit), {}
        else:
            ontology, comments = _essay(path, ontologies)
        text = write_rdfxml(ontology, hermit, comments)
    if syntax == "rdfxml":
        return text
    from feedback_engine.ontology.loading.rdf import as_turtle

    return as_turtle(text)


def _sheet(path: Path, is_pack: bool) -> _Exported:
    rows = read_sheet(path)
    layer = Knowledge(None if is_pack else built_in.built_in_knowledge())
    add_sheets(layer, [(path.name, rows)])
    translation = Translation(str(path), layer)
    cells = tuple({column: row[column] for column in COLUMNS if row[column]} for row in rows)
    return replace(translation.ontology, rows=cells), translation.comments


def _essay(path: Path, ontologies: tuple[Path, ...]) -> _Exported:
    """Each claim keeps the degree to which it was asserted; a refuted one is mostly false."""
    # Only an essay needs the parser, which is slow to import.
    from feedback_engine.authoring.drafting import read_claims, stated
    from feedback_engine.engine import Engine

    parsed, extraction = read_claims(path)
    with Engine(ontologies) as engine:
        findings = engine.check_facts(parsed.text).findings
    layer = Knowledge(with_sheets(built_in.built_in_knowledge(), [*filter(is_sheet, ontologies)]))
    for fact in extraction.facts:
        if statement := stated(replace(fact, stance=CERTAIN), parsed, layer, ESSAY):
            degree, note = fact.degree, statement.note
            for finding in findings:
                if finding.degree and finding.start < fact.end <= finding.end:
                    wrong = finding.degree.confidence
                    degree &= Degree(truth=round(1 - wrong, 6), falsity=wrong)
                    note = f"{note} [{finding.severity}: {finding.message}]"
            layer.add(replace(statement, degree=degree, note=note, only=False))
    translation = Translation(str(path), layer)
    return translation.ontology, translation.comments
