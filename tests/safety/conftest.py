from pathlib import Path

import pytest

MARKS = "hours,mark\n1,1\n2,3\n3,2\n4,4\n"  # the line is 0.5 + 0.8 x


@pytest.fixture
def spec(tmp_path, monkeypatch):
    """Writes student/spec.yaml. Beside its folder lies secret_key.csv, which a confined spec must not learn of."""
    monkeypatch.chdir(tmp_path)
    Path("student").mkdir()
    Path("student/marks.csv").write_text(MARKS)
    Path("secret_key.csv").write_text(MARKS.replace("hours", "classified"))

    def write(text="data: marks.csv\nmodels: mark ~ hours\n"):
        Path("student/spec.yaml").write_text(text, "utf-8")
        return Path("student/spec.yaml")

    return write
