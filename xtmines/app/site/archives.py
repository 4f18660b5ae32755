"""Archives that hold no date or owner, so that the same files always make the same bytes."""

import gzip
import io
import json
import struct
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from xtmines.app.site.library import Files


def zipped(files: Files, *, is_deflated: bool) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            method = ZIP_DEFLATED if is_deflated else ZIP_STORED
            archive.writestr(ZipInfo(name), files[name], method)
    return buffer.getvalue()


def bundled(files: Files) -> bytes:
    """For `data/site/python.js`: the index's length, the index of names and sizes, the contents."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return b"".join([struct.pack("<I", len(index)), index, *(files[name] for name in names)])


def squeezed(content: bytes) -> bytes:
    """The page unpacks it, so the download is small from a host that compresses nothing."""
    return gzip.compress(content, compresslevel=6, mtime=0)
