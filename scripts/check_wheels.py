"""Check that every dependency installs without a compiler, on each system and Python that we claim.

Usage: python scripts/check_wheels.py
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "x86_64-pc-windows-msvc": PYTHONS,
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:-1],  # onnxruntime left Intel Macs before Python 3.14
}
SETTINGS = {"MACOSX_DEPLOYMENT_TARGET": "14.0", "UV_PYTHON_DOWNLOADS": "never"}


def problem(system: str, python: str) -> str | None:
    command = [sys.executable, "-m", "uv", "pip", "compile", PROJECT, "--only-binary", ":all:"]
    command += ["--no-binary", "owlready2"]  # it has no wheel, but builds as plain Python
    command += ["--python-platform", system, "--python-version", python]
    ended = subprocess.run(command, env=os.environ | SETTINGS, capture_output=True, text=True)
    return f"{system}, Python {python}:\n{ended.stderr}" if ended.returncode else None


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        checks = [pool.submit(problem, one, python) for one in SYSTEMS for python in SYSTEMS[one]]
    sys.exit("\n".join(filter(None, (check.result() for check in checks))) or None)
