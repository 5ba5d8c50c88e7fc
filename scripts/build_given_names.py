"""Rebuild rules/coreference/given_names.json: the given names that have one usual gender.

python scripts/build_given_names.py NLTK_DATA/corpora/names
"""

import argparse
import json
from pathlib import Path

from feedback_engine.facts.coreference.word_lists import FOLDER
from feedback_engine.storage import write_atomically

SOURCE = "Names Corpus 1.3, copyright 1991 Mark Kantrowitz, with additions by Bill Ross"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds male.txt and female.txt")
    folder = parser.parse_args().folder
    male, female = (
        {line.strip().lower() for line in (folder / name).read_text("utf-8").splitlines()}
        for name in ("male.txt", "female.txt")
    )
    names = {"source": SOURCE, "male": sorted(male - female), "female": sorted(female - male)}
    write_atomically(FOLDER / "given_names.json", json.dumps(names).encode() + b"\n")
    # The corpus may be passed on only with its README.
    write_atomically(FOLDER / "given_names.README", (folder / "README").read_bytes())


if __name__ == "__main__":
    main()
