"""Rebuild the published JSON Schema of a report, and the feature table in docs/features.md.

Usage: python scripts/build_reference.py
"""

import json
from pathlib import Path

from feedback_engine import Report
from feedback_engine.grading import FEATURES

DOCS = Path(__file__).parent.parent / "docs"
TABLE_HEAD = "| Feature | Meaning | Shown under | Effect |\n|---|---|---|---|\n"
EFFECTS = {-1: "lowers", 0: "either", 1: "raises"}


def feature_row(name, feature):
    effect = EFFECTS[feature.sign] if feature.aspect else "not graded"
    return f"| `{name}` | {feature.description} | {feature.aspect or ''} | {effect} |\n"


def main() -> None:
    schema = json.dumps(Report.json_schema(), indent=2, ensure_ascii=False)
    (DOCS / "report.schema.json").write_text(schema + "\n", encoding="utf-8")
    page = DOCS / "features.md"
    prose = page.read_text(encoding="utf-8").partition(TABLE_HEAD)[0]
    rows = (feature_row(name, feature) for name, feature in FEATURES.items())
    page.write_text(prose + TABLE_HEAD + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
