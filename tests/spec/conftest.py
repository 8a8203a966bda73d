from pathlib import Path

import pytest

import regreport

CASES = "y,x,w,g\n3,0,2,a\n5,1,7,b\n4,2,1,c\n9,3,8,a\n8,4,2,b\n14,5,8,c\n11,6,1,a\n17,7,9,b\n"


@pytest.fixture
def check(tmp_path, monkeypatch):
    """The problems of a spec, given as text or bytes, that stands beside cases.csv."""
    monkeypatch.chdir(tmp_path)
    Path("cases.csv").write_text(CASES)

    def problems(spec):
        Path("spec.yaml").write_bytes(spec if isinstance(spec, bytes) else spec.encode())
        return regreport.check("spec.yaml")

    return problems
