"""The names of uploads, and saving the user's own spec."""

import sys

import pytest

from regreport.web.spec_file import SpecFile
from regreport.web.uploads import free_name, safe_name
from regreport.web.words import Refusal


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("Data Skripsi (1).XLSX", "Data Skripsi (1).xlsx"),
        ("../../nilai.csv", "nilai.csv"),
        ("C:\\Users\\Ani\\nilai.csv", "nilai.csv"),
        ("nilai*[2024].csv", "nilai_2024.csv"),
        ("${REGREPORT_X}.csv", "REGREPORT_X.csv"),
        ("a\x00\n.csv", "a.csv"),
        (".profile", "profile"),
        ("..", "data"),
        ("", "data"),
        ("NUL.csv", "NUL_.csv"),
        ("数" * 300 + ".csv", "数" * 50 + ".csv"),
    ],
)
def test_an_uploads_name_is_made_plain(given, kept):
    assert safe_name(given) == kept


def test_a_name_is_shared_only_by_the_same_content(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"1")
    (tmp_path / "A-2.csv").write_bytes(b"2")
    assert free_name("a.csv", b"1", [tmp_path]) == "a.csv"
    assert free_name("a.csv", b"3", [tmp_path]) == "a-3.csv"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.yaml").write_bytes("# caf\xe9\r\ndata: a.csv\r\n".encode("cp1252"))
    return tmp_path / "a.yaml"


def test_saving_an_unchanged_spec_keeps_its_bytes(path):
    before, file = path.read_bytes(), SpecFile(path)
    file.save(file.text, {})
    assert file.text == "# caf\xe9\ndata: a.csv\n"
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_files_mode(path):
    path.chmod(0o600)
    (link := path.with_name("link.yaml")).symlink_to(path)
    SpecFile(link).save("data: b.csv\n", {})
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"data: b.csv\r\n", 0o600)


def test_a_file_that_took_an_uploads_name_meanwhile_stops_the_save(path):
    before, file = path.read_bytes(), SpecFile(path)
    path.with_name("b.csv").write_bytes(b"theirs")
    with pytest.raises(Refusal, match="name_taken"):
        file.save("data: b.csv\n", {"b.csv": b"ours"})
    assert (path.read_bytes(), path.with_name("b.csv").read_bytes()) == (before, b"theirs")
