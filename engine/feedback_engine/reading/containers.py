"""Zip files, which also hold DOCX, ODT and XLSX. Entries are read in memory, never extracted."""

import io
import re
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from feedback_engine.errors import InputError
from feedback_engine.reading.limits import MAX_ARCHIVE_ENTRIES, read_stream, require_size
from feedback_engine.reading.refusals import refusing_damaged

ZIP_SIGNATURE = b"PK\x03\x04"
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
"""Starts the Office files of before 2007, and newer ones that have a password."""

LOCKED = "the file is locked with a password. Ask for a copy without one."

_STRICT = re.compile(rb'"http://purl\.oclc\.org/ooxml/(\w+)/')
_PERCENTAGE = re.compile(rb'="(-?\d{1,4}(?:\.\d+)?)%"')


def open_zip(content: bytes | Path, unpacked_limit: int) -> ZipFile:
    archive = ZipFile(io.BytesIO(content) if isinstance(content, bytes) else content)
    if len(archive.infolist()) > MAX_ARCHIVE_ENTRIES:
        raise InputError(
            f"it has more than {MAX_ARCHIVE_ENTRIES:,} entries, the limit. Split it up."
        )
    require_size(sum(entry.file_size for entry in archive.infolist()), unpacked_limit)
    return archive


def read_entry(archive: ZipFile, entry: ZipInfo, limit: int) -> bytes:
    if entry.flag_bits & 1:
        raise InputError(LOCKED)
    require_size(entry.file_size, limit)
    with refusing_damaged("file"), archive.open(entry) as stream:
        return read_stream(stream, limit)


def in_usual_format(content: bytes, archive: ZipFile) -> bytes:
    """A "Strict Open XML" file in the namespaces and units that the Office libraries know."""
    if "_rels/.rels" not in archive.namelist() or b"purl.oclc" not in archive.read("_rels/.rels"):
        return content
    rewritten = io.BytesIO()
    with ZipFile(rewritten, "w") as usual:
        for name in archive.namelist():
            part = archive.read(name)
            if name.endswith((".xml", ".rels")):
                part = _STRICT.sub(rb'"http://schemas.openxmlformats.org/\1/2006/', part)
                part = _PERCENTAGE.sub(lambda share: b'="%d"' % (1000 * float(share[1])), part)
            usual.writestr(name, part)
    return rewritten.getvalue()
