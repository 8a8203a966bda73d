"""Compressed data files."""

import bz2
import gzip
import io
import lzma
import zipfile

import pytest

from regreport.core.problems import InputError
from regreport.data.sources import archives

TEXT = b"x;y\n1;2,5\n2;4\n"


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv.gz", gzip.compress(TEXT)),
        ("a.bz2", bz2.compress(TEXT)),
        ("a.xz", lzma.compress(TEXT)),
        ("a.json.gz", gzip.compress(b'[{"x": 1, "y": 2.5}, {"x": 2, "y": 4}]')),
        ("a.zip", zipped({"a.txt": TEXT})),
        ("a.zip", zipped({"d/": "", "d/a.csv": TEXT, "README.txt": "About", "__MACOSX/d/._a.csv": "x"})),
    ],
    ids=range(6),
)
def test_the_table_inside_is_read(values, name, content):
    assert values(content, name) == {"x": [1, 2], "y": [2.5, 4]}


def test_what_cannot_be_read_is_explained(load, monkeypatch):
    with pytest.raises(InputError, match=r"holds several files: `a\.csv`, `b\.csv`"):
        load(zipped({"a.csv": TEXT, "b.csv": TEXT}), "a.zip")
    with pytest.raises(InputError, match="cannot be read as a compressed file"):
        load(gzip.compress(TEXT)[:-9], "a.gz")
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", len(TEXT) - 1)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        load(gzip.compress(TEXT), "a.gz")
