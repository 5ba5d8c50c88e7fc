import io
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from fpdf import FPDF
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from feedback_engine import InputError
from feedback_engine.batch import run_batch
from feedback_engine.reading import (
    Pile,
    limits,
    parse_document,
    parse_source,
    read_document,
)

TEXT = "Whales\n\nA whale is a mammal.\n\nIt sings at the café."


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def pdf(*paragraphs, leading=6, password=None):
    document = FPDF()
    document.set_font("Times", size=12)
    document.footer = lambda: document.text(100, 290, f"Page {document.page_no()}")
    if password:
        document.set_encryption(owner_password=password, user_password=password)
    document.add_page()
    for paragraph in paragraphs:
        document.multi_cell(0, leading, paragraph, new_x="LMARGIN")
        document.ln(4)
    return bytes(document.output())


def scan(*pages):
    """A page of fewer than ten words is a picture with that stamp on it."""
    document = FPDF()
    document.set_font("Times", size=12)
    for words in pages:
        document.add_page()
        if len(words.split()) < 10:
            document.image(Image.new("L", (40, 56), 230), 10, 10, 190)
        document.multi_cell(0, 6, words)
    return bytes(document.output())


DOCX = """<document xmlns="urn:word"><body><p><r><t>Whales</t></r></p>
<p><r><t>A whale is a </t></r><del><r><delText>fish</delText></r></del>
<ins><r><t>mam</t></r><r><t>mal.</t></r></ins><moveFrom><r><t>It sings</t></r></moveFrom></p>
<p><pPr><rPr><del/></rPr></pPr><moveTo><r><t>It sings</t><tab/></r></moveTo></p>
<p><r><rPr><vanish/></rPr><t>hidden</t></r><r><t>at the café.</t></r></p></body></document>"""
ODT = """<content xmlns="urn:open"><body><text><tracked-changes><p>fish</p></tracked-changes>
<h>Whales</h><p>A whale<s/>is a <span>mammal</span>.<annotation><p>Good!</p></annotation></p>
<p>It sings at the café.</p></text></body></content>"""
FILES = {
    "a.txt": TEXT.encode("cp1252"),
    "a.md": "# Whales\nA whale is a ~~x~~\n*mammal*.\n\n    It [sings](x) at the café.".encode(),
    "a.html": b"<title>x</title><style>p{}</style><h1>Whales</h1><p>A whale is<br>a <del>fish</del>"
    b"\n mammal.<br><br>It sings at the caf&eacute;.<script>x()</script>",
    "a.rtf": rb"{\rtf1\ansi Whales\par A whale is a {\deleted fish}mammal.\par "
    rb"It sings at the caf\'e9.}",
    "a.docx": zipped({"word/document.xml": DOCX}),
    "a.odt": zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ODT}),
    "a.pdf": pdf(*TEXT.split("\n\n")),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_paragraphs_with_changes_accepted(name):
    assert parse_document(name, FILES[name]).text == TEXT


@pytest.mark.parametrize("name", ["a.rtf", "a.docx", "a.pdf"])
def test_a_file_with_the_wrong_ending_is_read_by_its_content(name):
    assert parse_document("a.doc", FILES[name]).text == TEXT


@pytest.mark.parametrize("leading", [6, 11])
def test_a_pdfs_paragraphs_run_across_lines_and_pages_without_page_numbers(leading):
    paragraphs = [" ".join([f"Whale number {n} swims a long way north."] * 25) for n in range(6)]
    assert (
        parse_document("a.pdf", pdf(*paragraphs, leading=leading)).text.split("\n\n") == paragraphs
    )


REFUSED = [
    ("a.pdf", scan("", "Scanned with a phone app"), "is a scan: pages 1 to 2"),
    ("a.pdf", pdf("Secret.", password="x"), "locked"),
    ("a.pdf", FILES["a.pdf"][:300], "damaged"),
    ("a.docx", FILES["a.docx"][:100], "damaged"),
    ("a.docx", b"\xd0\xcf\x11\xe0", "locked"),
    ("a.docx", zipped({"word/document.xml": "<document><p/></document>"}), "blank"),
    ("a.docx", zipped({"word/document.xml": '<!DOCTYPE p [<!ENTITY a "b">]><p/>'}), "damaged"),
    ("a.pptx", zipped({"ppt/presentation.xml": ""}), "not a text document"),
    ("a.rtf", FILES["a.rtf"][:-5], "cut short"),
    ("a.jpg", b"\xff\xd8\xff\xe0", "picture"),
    ("a.txt", bytes(range(256)) * 4, "binary"),
    ("a.txt", b"", "empty"),
    ("a.html", b"<p>The whale sings.</p>" * 20_000, "200,000"),
]


@pytest.mark.parametrize(("name", "content", "cause"), REFUSED, ids=[row[2] for row in REFUSED])
def test_an_unusable_file_is_refused_with_its_reason(name, content, cause):
    with pytest.raises(InputError, match=cause):
        parse_document(name, content)


def typed(number):
    return f"Whales swim {'far ' * number}north in spring, and they sing all along the way."


def test_an_essay_with_a_scanned_page_is_checked_but_not_graded(engine):
    essay = (Path(__file__).parents[1] / "essays" / "football.txt").read_text("utf-8")
    (report,) = run_batch(engine.check, Pile([("a.pdf", scan(essay, "", typed(2)))]))
    assert essay[:30] in report.text and typed(2) in report.text
    assert report.grade.score is None
    assert "page 2 is a picture" in report.grade.withheld
    assert any("page 2 is a picture" in warning for warning in report.warnings)


def test_a_source_or_prompt_with_scanned_pages_is_refused_and_they_are_named(tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(scan(typed(1), "", "A stamp", typed(2), ""))
    for read in (lambda: parse_source("a.pdf", path.read_bytes()), lambda: read_document(path)):
        with pytest.raises(InputError, match=r"scan.*page 2 to 3, 5"):
            read()


def test_a_book_may_have_a_few_pages_of_pictures_and_more_text_than_an_essay():
    pages = [" ".join([typed(number % 7)] * 12) + f" Leaf {'x' * number}." for number in range(30)]
    book = parse_source("a.pdf", scan("", *pages))
    assert book.warnings == ("Not read: page 1 is a picture, and not typed text.",)
    assert book.page_at(book.text.index("Leaf xxxxx.")) == 7
    chapters = "".join(f"# Part {number}\n\n{typed(1) * 400}\n\n" for number in range(10))
    long = parse_source("a.md", chapters.encode())
    assert len(long.text) > limits.MAX_CHARACTERS
    assert long.text_of(long.of_kind("heading")[5]) == "Part 5"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(list(FILES)), st.integers(0, 600), st.binary(max_size=8))
def test_a_damaged_file_gives_text_or_one_line(name, at, damage):
    (submission,) = Pile([(name, FILES[name][:at] + damage + FILES[name][at + 20 :])])
    assert bool(submission.text) != bool(submission.problem)
    assert "\n" not in submission.problem


def test_a_folder_is_read_in_natural_order_without_litter_or_the_output(tmp_path):
    for name in ["e10.txt", "e2.txt", ".DS_Store", "~$e2.docx", "out/index.html", "sub/e1.txt"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("The whale sings.")
    pile = Pile([tmp_path], skip=[tmp_path / "out"])
    assert [submission.name for submission in pile] == ["e2.txt", "e10.txt", "sub/e1.txt"]


def test_a_broken_entry_or_row_takes_its_place_and_the_rest_go_on():
    rows = '{"id": 7, "text": " As is. ", "source": "Read me."}\n{broken\n'
    files = {"a.docx": "x", "b.jsonl": rows, "c.zip": zipped({"d.txt": "The end."})}
    broken, row, broken_row, nested = Pile([("class.zip", zipped(files))])
    assert "damaged" in broken.problem
    assert (row.id, row.text, row.source) == ("7", " As is. ", "Read me.")
    assert "row 2" in broken_row.problem
    assert nested.text == "The end."


def test_archives_past_a_limit_are_refused():
    crowded = zipped({f"{n}.txt": "" for n in range(limits.MAX_ARCHIVE_ENTRIES + 1)})
    swollen = zipped({"a.txt": b" " * (limits.MAX_DOCUMENT_BYTES + 1)})
    deep = zipped({"a.zip": zipped({"b.zip": zipped({"c.txt": "The end."})})})
    problems = [one.problem for one in Pile(("a.zip", data) for data in (crowded, swollen, deep))]
    for problem, cause in zip(problems, ["5,000 entries", "30 MB", "too deep"], strict=True):
        assert cause in problem


def test_markdown_copied_with_no_break_spaces_still_loses_its_marks():
    content = "# Bats\n\n- They fly.".replace(" ", "\u00a0").encode()
    assert parse_document("a.md", content).text == "Bats\n\nThey fly."


def test_plain_text_loads_no_other_reader():
    script = (
        "import sys; from feedback_engine.reading import Pile;"
        "list(Pile([('a.txt', b'The whale swims in the sea.')])); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"defusedxml", "html.parser", "openpyxl", "pypdfium2", "striprtf"} & set(loaded)
