"""An author's own sentences, which the knowledge must flag or must allow."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from feedback_engine.authoring.sheet_files import MUST_ALLOW, MUST_FLAG
from feedback_engine.engine import Engine
from feedback_engine.errors import InputError
from feedback_engine.finding import Finding
from feedback_engine.knowledge.sheets import is_sheet
from feedback_engine.reading import Row, naming, read_table


class SentenceTest(Struct, frozen=True):
    """`remark` is the finding that was made or, if none was, why not."""

    place: str
    sentence: str
    must_flag: bool
    passed: bool
    remark: str


def run_tests(ontologies: Sequence[Path], sentences: Sequence[Path] = ()) -> list[SentenceTest]:
    """Sentences stand in each sheet's own columns, in NAME.tests.csv, or in the tables given."""
    with Engine(ontologies) as engine:
        tables = sentences or [table for path in ontologies for table in _tables_for(path)]
        rows = [row for table in tables for row in _rows(table)]
        tests = [test for row in rows for test in _tests(row, engine)]
    if not tests:
        raise InputError(
            f"{(tables or ontologies)[0]}: no sentences to try. Put them in columns named "
            f'"{MUST_FLAG}" and "{MUST_ALLOW}", in the sheet or in {_beside(ontologies[0]).name}.'
        )
    return tests


def _rows(table: Path) -> Sequence[Row]:
    """Either column will do, and a sheet may have neither."""
    for column in (MUST_ALLOW, "subject"):
        with suppress(InputError):
            return read_table(table, [column]).rows
    return read_table(table, [MUST_FLAG]).rows


def _tables_for(ontology: Path) -> list[Path]:
    own = [ontology] if is_sheet(ontology) else []
    return [*own, _beside(ontology)] if _beside(ontology).exists() else own


def _beside(ontology: Path) -> Path:
    return ontology.with_suffix(".tests.csv")


def _tests(row: Row, engine: Engine) -> Iterator[SentenceTest]:
    for column in (MUST_FLAG, MUST_ALLOW):
        for sentence in filter(None, map(str.strip, row[column].splitlines())):
            with naming(row.where(column)):
                findings = engine.check_facts(sentence).findings
            must_flag = column == MUST_FLAG
            passed = any(finding.is_flag for finding in findings) == must_flag
            remark = _remark(findings) or ("" if passed else _why_not(sentence, engine))
            yield SentenceTest(row.where(), sentence, must_flag, passed, remark)


def _remark(findings: Sequence[Finding]) -> str:
    return " ".join(f"{finding.severity.capitalize()}: {finding.message}" for finding in findings)


def _why_not(sentence: str, engine: Engine) -> str:
    assessed = [assessment for _, assessment in engine.explain(sentence)]
    if any(each.verdict == "supported" for each in assessed):
        return "The knowledge supports it."
    return next((each.message for each in assessed if each.message), "No claim was found in it.")
