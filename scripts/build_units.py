"""Rebuild rules/units.json from the definitions of Pint, but for its logarithmic units.

Usage: python scripts/build_units.py
"""

import re

import msgspec
from pint import UnitRegistry

from feedback_engine.facts.units import UNITS_FILE, Unit, UnitTable

SPELLING = re.compile("[a-zA-Z_]*")


def described(registry: UnitRegistry, name: str) -> Unit:
    size, base = registry.get_root_units(name, check_nonmult=False)
    zero = registry.Quantity(0, name).m_as(base)
    powers = {dimension.strip("[]"): power for dimension, power in base.dimensionality.items()}
    return Unit(size, powers, zero)


def main() -> None:
    registry = UnitRegistry()
    prefixes = {name: one.value for name, one in registry._prefixes.items()}
    names = [name for name, one in registry._units.items() if not one.is_logarithmic]
    table = UnitTable(
        {name: prefixes[name] for name in filter(SPELLING.fullmatch, prefixes)},
        {name: described(registry, name) for name in sorted(filter(SPELLING.fullmatch, names))},
    )
    UNITS_FILE.write_bytes(msgspec.json.encode(table) + b"\n")


if __name__ == "__main__":
    main()
