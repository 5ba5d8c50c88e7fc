"""The options that shape a report, which `check` and `serve` share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from feedback_engine.assignment.state import Materials
from feedback_engine.content import key_points
from feedback_engine.reading import Document, naming, read_document, require_english_text

if TYPE_CHECKING:
    from feedback_engine import Engine
    from feedback_engine.grading import Grader


class Settings(Struct, frozen=True):
    """Those that a review's page cannot change. The others are its `Materials`."""

    ontologies: Sequence[Path]
    grader: Path | None
    rules: Sequence[Path]
    disabled: Sequence[str]
    parser: str

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(filter(None, (self.grader, *self.ontologies, *self.rules)))

    @property
    def fingerprint(self) -> tuple[object, ...]:
        return (tuple(self.disabled), self.parser, *self.files)

    def own_grader(self) -> Grader | None:
        from feedback_engine.grading import Grader

        return Grader.load(self.grader) if self.grader else None

    def engine(self, materials: Materials, sheets: Sequence[Path] = ()) -> Engine:
        from feedback_engine.language.entailment import load_ahead

        load_ahead()  # before the slow imports
        from feedback_engine import Engine

        return Engine(
            {path.resolve(): path for path in (*sheets, *self.ontologies)}.values(),
            materials.sources,
            materials.prompt or None,
            self.grader,
            points=materials.points,
            rule_files=self.rules,
            disabled_rules=self.disabled,
            parser=self.parser,
        )


def read_materials(sources: Sequence[Path], prompt: Path | None, points: Path | None) -> Materials:
    """Each is refused here, by its file's name and before any model is loaded."""
    task = read_document(prompt) if prompt else ""
    if prompt:
        with naming(prompt):
            require_english_text(task)
    return Materials(task, _sources(sources) if sources else (), key_points(points or ()))


def _sources(paths: Sequence[Path]) -> tuple[tuple[str, Document], ...]:
    from feedback_engine.knowledge.sources import read_sources

    sources = read_sources(paths)
    seen = Counter[str]()
    named = []
    for name, document in sources:
        seen[name] += 1
        named.append((name if seen[name] == 1 else f"{name} ({seen[name]})", document))
    return tuple(named)
