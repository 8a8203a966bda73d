import numpy as np
import pytest

from regreport.core.problems import Problems
from regreport.data.preparing.prepare import prepare
from regreport.data.reading.read import read_table
from regreport.spec.data import Data


@pytest.fixture
def load(tmp_path):
    """Reads text or bytes as a file."""

    def source(content, name="data.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(tmp_path / name, Data(**options))

    return source


@pytest.fixture
def values(load):
    """A file's prepared columns as lists, with the message in place of a column that cannot be used."""

    def columns(content, name="data.csv", **options):
        problems = Problems()
        table = prepare(load(content, name, **options), Data(**options), 1, problems).table
        assert problems.found == []
        found = {
            header: [None if np.isnan(v) else v if c.kind == "number" else c.text(v) for v in c.values.tolist()]
            for header, c in table.columns.items()
        }
        return found | {header: str(faults[0]) for header, faults in table.faults.items()}

    return columns
