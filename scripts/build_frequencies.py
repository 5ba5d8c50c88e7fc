"""Rebuild rules/frequencies: the word lists of wordfreq that the engine uses, and their licence.

python scripts/build_frequencies.py

The package itself holds 40 languages, and is ten times the size.
"""

import re
from importlib.metadata import metadata
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from wordfreq import get_frequency_list, zipf_frequency

from feedback_engine.reading.frequencies import LISTS
from feedback_engine.reading.text import OTHER_LANGUAGES
from feedback_engine.reading.word_table import table_lines

LOWEST_ZIPF = {"en": 1.0, "ar": 2.5} | dict.fromkeys(OTHER_LANGUAGES, 3.0)


def lines_of(language: str) -> list[str]:
    lines = [
        [word for word in words if not re.search(r"\d\d", word)]
        for words in get_frequency_list(language)[: round(100 * (9 - LOWEST_ZIPF[language]))]
    ]
    # wordfreq lists no number of several digits, but estimates each when it is asked.
    for number in map(str, range(10, 10_000 if language in ("en", "ar") else 0)):
        if (line := round(100 * (9 - zipf_frequency(number, language)))) < len(lines):
            lines[line].append(number)
    return table_lines({word: line for line, words in enumerate(lines) for word in words})


def main() -> None:
    LISTS.parent.mkdir(exist_ok=True)
    with ZipFile(LISTS, "w") as lists:
        for language in LOWEST_ZIPF:
            lists.writestr(ZipInfo(language), "\n".join(lines_of(language)), ZIP_DEFLATED, 9)
    package = metadata("wordfreq")
    notice = package["Description"][package["Description"].index("## License") :]
    heading = (
        f"words.zip is cut from the data of wordfreq {package['Version']}, by Robyn Speer, and is "
        "under CC BY-SA 4.0.\nThe package's own notice and credits follow.\n\n"
    )
    LISTS.with_name("WORDFREQ-LICENSE").write_text(heading + notice, "utf-8")


if __name__ == "__main__":
    main()
