"""The table inside a zip, gzip, bzip2 or xz file."""

import io
import re
import zipfile
from importlib import import_module
from pathlib import PurePosixPath
from typing import IO

from regreport.core.phrases import phrase
from regreport.core.problems import listing, refuse

MAX_UNPACKED_BYTES = 500_000_000
STREAMS = {"gzip": rb"\x1f\x8b\x08", "bz2": rb"BZh[1-9]1AY&SY", "lzma": rb"\xfd7zXZ\x00"}  # by the module that opens it
PACKED = re.compile(b"|".join([rb"PK\x03\x04", *STREAMS.values()]))
WORKBOOK_PART = re.compile(r"\[Content_Types\]\.xml|content\.xml|xl/.*")
TABLE = re.compile(r".*\.(csv|tsv|xlsx?|ods|z?sav|dta|parquet|jsonl?|ndjson)", re.I)


def unpacked(raw: bytes, name: str) -> tuple[bytes, str]:
    """The content and its own name. A workbook, which is a zip file too, comes back as it is."""
    for module, signature in STREAMS.items():
        if re.match(signature, raw):
            with import_module(module).open(io.BytesIO(raw)) as stream:
                return _bounded(stream, name), re.sub(r"(?i)\.(gz|bz2|xz)$", "", name)
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if any(map(WORKBOOK_PART.fullmatch, archive.namelist())):
            return raw, name
        member = _only_table(archive.namelist(), name)
        with archive.open(member) as stream:
            return _bounded(stream, name), member


def _only_table(members: list[str], name: str) -> str:
    """Beside it there may be a readme, and the hidden files that macOS adds."""
    files = [file for file in members if not file.endswith("/") and not PurePosixPath(file).name.startswith(".")]
    tables = list(filter(TABLE.fullmatch, files)) or files
    if not tables:
        raise refuse(phrase("`{name}` is empty", name=name), "it needs a header line and rows")
    if len(tables) > 1:
        cause = phrase("`{name}` holds several files: {items}", name=name, items=listing([f"`{t}`" for t in tables]))
        raise refuse(cause, "unpack it, then name the one to read, or stack them with a pattern such as `*.csv`")
    return tables[0]


def _bounded(stream: IO[bytes], name: str) -> bytes:
    """By what really comes out, since the size that an archive states may be untrue."""
    content = stream.read(MAX_UNPACKED_BYTES + 1)
    if len(content) > MAX_UNPACKED_BYTES:
        cause = phrase(
            "`{name}` unpacks to more than the limit of {most} MB", name=name, most=MAX_UNPACKED_BYTES // 10**6
        )
        raise refuse(cause, "unpack it, and name the file itself")
    return content
