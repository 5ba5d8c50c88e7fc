"""A file in any format, as the paragraphs that its writer meant.

Each format's reader is imported only when a file needs it.
"""

import re
from codecs import BOM_UTF8
from pathlib import Path, PurePath

from feedback_engine.errors import InputError
from feedback_engine.reading.containers import OLE_SIGNATURE, ZIP_SIGNATURE
from feedback_engine.reading.document import Document
from feedback_engine.reading.layout import from_plain_text
from feedback_engine.reading.limits import (
    MAX_CHARACTERS,
    MAX_DOCUMENT_BYTES,
    MAX_SOURCE_BYTES,
    MAX_SOURCE_CHARACTERS,
    read_file,
    require_length,
)
from feedback_engine.reading.paragraphs import assemble
from feedback_engine.reading.refusals import naming, refusing_damaged
from feedback_engine.reading.structure import with_structure
from feedback_engine.reading.text import decode, require_english_text

_STARTS_AS_HTML = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)", re.IGNORECASE)
_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".heic", ".tif", ".tiff", ".webp", ".bmp"}
_MOST_SCANNED = 0.1  # a textbook has some pages that are only a picture


def read_document(path: Path | str) -> str:
    """The text of a plain, Markdown, HTML, DOCX, ODT, RTF or PDF file, all of it."""
    with naming(path):
        document = parse_document(str(path), read_file(Path(path), MAX_DOCUMENT_BYTES))
        _refuse_scans(document, 0)
        return document.text


def read_source(path: Path | str) -> Document:
    """A passage or a whole textbook, with all its regions and, for a PDF, its pages."""
    with naming(path):
        return parse_source(str(path), read_file(Path(path), MAX_SOURCE_BYTES))


def parse_source(name: str, content: bytes) -> Document:
    return as_source(parse_document(name, content, MAX_SOURCE_CHARACTERS))


def as_source(document: Document) -> Document:
    """Refuse a source that is too long, scanned or not English, and find all its regions."""
    _refuse_scans(document, _MOST_SCANNED)
    require_english_text(document.text, MAX_SOURCE_CHARACTERS)
    return with_structure(document)


def parse_document(name: str, content: bytes, limit: int = MAX_CHARACTERS) -> Document:
    """The content decides the format wherever it can, since a file's name often lies."""
    if not content:
        raise InputError("the file is empty.")
    with refusing_damaged("file"):
        document = _from_bytes(PurePath(name).suffix.lower(), content, limit)
    if not document.text:
        raise InputError("the document is blank.")
    require_length(len(document.text), limit)
    return document


def _refuse_scans(document: Document, share: float) -> None:
    scans = document.of_kind("scan")
    starts = {region.start for region in scans}
    if sum(start in starts for start in document.page_starts) > share * len(document.page_starts):
        pages = ", ".join(re.findall(r"\d+(?: to \d+)?", " ".join(document.warnings))[:20])
        raise InputError(
            f"part of the PDF is a scan, with no text to read (page {pages}). "
            "Use a typed copy, or recognise its text (OCR) first."
        )


def _refuse_other_formats(suffix: str, content: bytes) -> None:
    if content.startswith(OLE_SIGNATURE):
        raise InputError(
            "the file is locked with a password or is in Word's old format. "
            "Save it as DOCX, without a password."
        )
    if suffix in _PICTURES:
        raise InputError("this is a picture, not text. Ask for the typed document.")
    if suffix == ".gdoc":
        raise InputError("this is only a link to Google Docs. Download the document as DOCX.")
    if suffix in (".docx", ".odt", ".pdf"):
        raise InputError(
            f"the file is damaged, or is not really {suffix[1:].upper()}. Save it again."
        )


def _from_bytes(suffix: str, content: bytes, limit: int) -> Document:
    if content.startswith(ZIP_SIGNATURE):
        from feedback_engine.reading.office import office_paragraphs

        return assemble(office_paragraphs(content, limit))
    if content.lstrip().startswith(b"%PDF-"):
        from feedback_engine.reading.pdf import pdf_paragraphs

        return assemble(pdf_paragraphs(content, limit))
    if content.removeprefix(BOM_UTF8).lstrip().startswith(rb"{\rtf"):
        from feedback_engine.reading.rtf import rtf_paragraphs

        return assemble(rtf_paragraphs(content.decode("cp1252", "replace"), limit))
    _refuse_other_formats(suffix, content)
    return _from_text(suffix, decode(content), limit)


def _from_text(suffix: str, text: str, limit: int) -> Document:
    if suffix in (".html", ".htm", ".xhtml") or _STARTS_AS_HTML.match(text):
        from feedback_engine.reading.markup import html_paragraphs

        return assemble(html_paragraphs(text, limit))
    require_length(len(text) // 2, limit)  # no tidying could halve it
    if suffix in (".md", ".markdown"):
        from feedback_engine.reading.markup import markdown_paragraphs

        return assemble(markdown_paragraphs(text, limit))
    return from_plain_text(text)
