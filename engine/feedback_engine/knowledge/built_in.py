"""The knowledge that ships: the OWL core, the reference tables and the school packs."""

from functools import cache
from pathlib import Path

from feedback_engine.caching import cached
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.core import add_core
from feedback_engine.knowledge.sheets import add_sheets, read_sheet
from feedback_engine.storage import ONTOLOGIES, RULES

CORE = ONTOLOGIES / "core.ttl"
_ALSO_READ_BY = ("facts/quantities.py", "language/lexicon.py", "language/phrasing.py")
_KEPT = 3
"""Indexes left in the cache, which several installations may share."""


def sheets() -> dict[str, Path]:
    """Each built-in sheet by the origin that explanations give it."""
    packs = sorted(ONTOLOGIES.glob("packs/*.csv"))
    tables = sorted(ONTOLOGIES.glob("tables/*.csv"))
    return {
        **{f"{path.stem.replace('_', ' ')} pack": path for path in packs},
        **{path.stem.replace("_", " "): path for path in tables},
    }


@cache
def built_in_knowledge() -> Knowledge:
    """Reading the files takes some seconds, so the indexed result is kept in the cache."""
    here = Path(__file__).parent
    code = [*sorted(here.glob("*.py")), *(here.parent / name for name in _ALSO_READ_BY)]
    data = [CORE, RULES / "relations.yaml", RULES / "linking.yaml", *sheets().values()]
    return cached("knowledge", code + data, _read, _KEPT)


def _read() -> Knowledge:
    knowledge = Knowledge()
    add_core(knowledge, CORE)
    add_sheets(knowledge, [(origin, read_sheet(path)) for origin, path in sheets().items()])
    return knowledge
