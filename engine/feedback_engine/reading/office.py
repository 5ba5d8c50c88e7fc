"""Open a DOCX or ODT file, and hand its parts to the reader of that format."""

import re
from xml.etree.ElementTree import Element

from feedback_engine.errors import InputError
from feedback_engine.reading.containers import LOCKED, open_zip, read_entry
from feedback_engine.reading.docx import WordReader
from feedback_engine.reading.elements import parse_xml
from feedback_engine.reading.limits import MAX_ARCHIVE_BYTES, MAX_DOCUMENT_BYTES, require_length
from feedback_engine.reading.odt import OpenDocumentReader
from feedback_engine.reading.paragraphs import Paragraph

_MARKUP_BYTES_A_CHARACTER = 30


def office_paragraphs(content: bytes, limit: int) -> list[Paragraph]:
    archive = open_zip(content, MAX_ARCHIVE_BYTES)
    names = archive.namelist()
    most_bytes = max(MAX_DOCUMENT_BYTES, _MARKUP_BYTES_A_CHARACTER * limit)

    def read(name: str) -> bytes:
        return read_entry(archive, archive.getinfo(name), most_bytes) if name in names else b""

    def part(name: str) -> Element:
        root = parse_xml(read(name) or b"<absent/>")
        # Far too many words are refused before the slow walk through the tree.
        require_length(2 * len("".join(root.itertext()).split()), limit)
        return root

    if body := next((name for name in names if re.fullmatch(r"word/document\d*\.xml", name)), None):
        return WordReader(part).paragraphs(body)
    if b"opendocument.text" not in read("mimetype"):
        raise InputError("this is not a text document. Save it as DOCX, ODT, RTF or PDF.")
    if b"encryption-data" in read("META-INF/manifest.xml"):
        raise InputError(LOCKED)
    return OpenDocumentReader(part).paragraphs()
