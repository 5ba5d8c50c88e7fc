"""The well-edited English that the writing models learn from, and its parts of speech.

The sentences come from OpenStax textbooks (CC BY 3.0) and from NLTK's copies of MASC (CC BY 3.0),
the State of the Union addresses (public domain), the European Parliament's proceedings (free to
reuse) and FrameNet 1.7's examples (CC BY 3.0). Every tenth textbook section is left out, for
benchmarks/writing.py.

Usage: python scripts/edited_text.py DATA NLTK_DATA TAGGED_FILE
"""

import gzip
import html
import json
import random
import re
import sys
from pathlib import Path

import spacy

from feedback_engine.language.downloads import parser_folder

SENTENCES = 190_000
SENTENCE = re.compile(r"""["A-Z][A-Za-z0-9 ,;:'"()%$-]{14,230}[a-z0-9)][.?!]"?""")
SPACED_CLITIC = re.compile(r" (?=[,;:.?!)]|n't\b|'(?:s|re|ve|ll|d|m)\b)|(?<=') (?=s\b)|(?<=\() ")
UNEDITED = re.compile(r"\d|ucb|wsj|tweet|enron|joke|lists|pirates|FBI|Dear|Mail|Re_|Secret")
CLITIC = re.compile(r"'?[A-Za-z]+|n't")
STRAIGHT = str.maketrans("“”’", '""\'')


def books(data: Path, corpora: Path):
    with gzip.open(data / "textbooks" / "sections.jsonl.gz", "rt", encoding="utf-8") as lines:
        yield from (row["text"] for at, row in enumerate(map(json.loads, lines)) if at % 10)
    for path in sorted((corpora / "masc_tagged" / "written").glob("*.txt")):
        if not UNEDITED.match(path.name):
            yield " ".join(re.sub(r"_\S+", "", path.read_text("utf-8")).split())
    yield from (path.read_text("latin-1") for path in (corpora / "state_union").glob("*.txt"))
    for path in (corpora / "europarl_raw" / "english").glob("*.en"):
        yield path.read_text("utf-8")


def framenet_examples(corpora: Path):
    for path in (corpora / "framenet_v17" / "lu").glob("*.xml"):
        yield from map(html.unescape, re.findall("<text>(.*)</text>", path.read_text("utf-8")))


def plain_sentences(texts) -> list[str]:
    joined = (SPACED_CLITIC.sub("", text.translate(STRAIGHT)).strip() for text in texts)
    split = {one for text in joined for one in re.split(r"(?<=[a-z)][.?!])\s+|\n", text)}
    return sorted(filter(SENTENCE.fullmatch, split))


def clean_sentences(data: Path, corpora: Path) -> list[str]:
    examples = plain_sentences(framenet_examples(corpora))
    random.Random(0).shuffle(examples)
    return (plain_sentences(books(data, corpora)) + examples)[:SENTENCES]


def tagged(doc) -> list[list[str]]:
    """Each word and its tag. A contraction is one word, with a tag such as "NN+POS"."""
    words = []
    for token in doc:
        is_attached = words and not doc[token.i - 1].whitespace_ and words[-1][0][-1].isalpha()
        if is_attached and CLITIC.fullmatch(token.text):
            words[-1] = [words[-1][0] + token.text, f"{words[-1][1]}+{token.tag_}"]
        elif not token.is_space:
            words.append([token.text, token.tag_])
    return words


def read_tagged(path: str) -> list[list[tuple[str, str]]]:
    lines = Path(path).read_text("utf-8").splitlines()
    return [[tuple(map(sys.intern, word)) for word in json.loads(line)] for line in lines]


def main(data: str, nltk_data: str, output: str) -> None:
    sentences = clean_sentences(Path(data), Path(nltk_data, "corpora"))
    pipeline = spacy.load(parser_folder(), enable=["tok2vec", "tagger"])
    with Path(output).open("w", encoding="utf-8") as lines:
        for doc in pipeline.pipe(sentences, batch_size=32):
            print(json.dumps(tagged(doc)), file=lines)


if __name__ == "__main__":
    main(*sys.argv[1:])
