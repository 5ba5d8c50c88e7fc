"""What comes out of a check. The terminal, JSON, CSV, HTML and HTTP outputs are views of it."""

from collections import Counter
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.coherence import Coherence
from feedback_engine.content import Advice, ArgumentPart, Place, PointCoverage, SourceUse
from feedback_engine.content.coverage import share_covered
from feedback_engine.content.next_steps import next_steps
from feedback_engine.content.strengths import Strengths
from feedback_engine.degree import Degree
from feedback_engine.finding import Finding
from feedback_engine.grading import Evidence, Grade, Grader
from feedback_engine.grading.features.faults import with_findings
from feedback_engine.grading.withholding import reason_to_withhold
from feedback_engine.reasoning.verdict import JudgedFact, Verdict

SCHEMA_VERSION = 1


class Revision(Struct, frozen=True):
    """What changed since an earlier draft. The offsets of `fixed` are in that draft's text."""

    fixed: tuple[Finding, ...]
    remaining: tuple[Finding, ...]
    new: tuple[Finding, ...]
    gained: tuple[PointCoverage, ...]
    lost: tuple[PointCoverage, ...]


class Report(Struct, frozen=True, kw_only=True):
    """Everything found in one text. Offsets count code points in `text`, the end excluded."""

    schema_version: int = SCHEMA_VERSION
    id: str
    text: str
    findings: tuple[Finding, ...]
    facts: tuple[JudgedFact, ...]
    coreferences: tuple[tuple[Place, ...], ...]
    degree: Degree
    coherence: Coherence
    features: dict[str, float]
    grade: Grade
    warnings: tuple[str, ...] = ()
    points: tuple[PointCoverage, ...] = ()
    argument: tuple[ArgumentPart, ...] = ()
    source_use: tuple[SourceUse, ...] = ()
    strengths: tuple[Advice, ...] = ()
    next_steps: tuple[Advice, ...] = ()
    revision: Revision | None = None

    @property
    def verdicts(self) -> dict[Verdict, int]:
        """How many claims were supported, contradicted, unknown and not asserted."""
        counts = Counter(fact.verdict for fact in self.facts)
        return {verdict: counts[verdict] for verdict in get_args(Verdict)}

    @property
    def evidence(self) -> Evidence:
        """What a grader can learn from a report: its features, without the stacked ones."""
        return Evidence(self.features, withheld=reason_to_withhold(self.features))

    def regraded(self, original: "Report", grader: Grader) -> "Report":
        """With the features and grade that follow from the findings and points as they stand.

        `original` is this report as the engine left it, and `grader` is that engine's.
        """
        features = with_findings(original.features, original.findings, self.findings) | {
            "points_covered": round(share_covered(self.points), 6),
            "points_contradicted": sum(one.status == "contradicted" for one in self.points),
        }
        revised = replace(self, features=features)
        return replace(revised, grade=grader.regrade(revised.evidence, original.grade.predictions))

    def with_fresh_advice(self) -> "Report":
        """With strengths and next steps that follow from the findings and points as they stand."""
        supported = [Place(f.start, f.end) for f in self.facts if f.verdict == "supported"]
        found = self.findings, self.points, self.argument, self.source_use, supported
        strengths = () if reason_to_withhold(self.features) else Strengths(self.text, *found).best()
        return replace(
            self, strengths=strengths, next_steps=next_steps(self.text, self.findings, self.points)
        )

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def to_dict(self) -> dict[str, Any]:
        return msgspec.json.decode(self.to_json(), type=dict)

    @staticmethod
    def json_schema() -> dict[str, Any]:
        return msgspec.json.schema(Report)


class Failure(Struct, frozen=True):
    """Stands in a batch where an input could not be used."""

    id: str
    error: str
