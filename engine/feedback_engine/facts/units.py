"""Units of measure, from a table of Pint's definitions: Pint itself takes 0.4 s to start."""

from collections.abc import Callable
from functools import cache, lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.storage import RULES

UNITS_FILE = RULES / "units.json"


class Unit(Struct, frozen=True, array_like=True):
    """So many of it are `size` times as many base units, plus `zero` on a scale of temperature."""

    size: float
    powers: dict[str, float]
    """Of length, time, mass and the other dimensions."""
    zero: float = 0.0


class UnitTable(Struct, frozen=True):
    prefixes: dict[str, float]
    units: dict[str, Unit]


def conversion(source: str, target: str) -> Callable[[float], float] | None:
    """None unless both are units, such as "miles" or "km / hour", and measure the same thing."""
    old, new = _unit(source), _unit(target)
    if old is None or new is None or old.powers != new.powers:
        return None
    if old.zero == new.zero:
        return lambda value: value * (old.size / new.size)
    return lambda value: round((value * old.size + old.zero - new.zero) / new.size, 9)


@lru_cache(1_000)
def _unit(written: str) -> Unit | None:
    above, stroke, below = (part.strip() for part in written.partition("/"))
    if not stroke:
        return _named(above)
    amount, each = _named(above), _named(below)
    if amount is None or each is None:
        return None
    powers = amount.powers | {
        name: amount.powers.get(name, 0) - n for name, n in each.powers.items()
    }
    return Unit(amount.size / each.size, {name: n for name, n in powers.items() if n})


def _named(name: str) -> Unit | None:
    """With any prefix, and in the plural too, unless that leaves one letter: "ms" is no metres."""
    table = _table()
    for spelling, shortest in ((name, 1), (name.removesuffix("s"), 2)):
        for prefix, factor in table.prefixes.items():
            rest = spelling.removeprefix(prefix)
            unit = table.units.get(rest) if spelling.startswith(prefix) else None
            if unit and len(rest) >= shortest and not (prefix and unit.zero):
                return replace(unit, size=unit.size * factor)
    return None


@cache
def _table() -> UnitTable:
    return msgspec.json.decode(UNITS_FILE.read_bytes(), type=UnitTable)
