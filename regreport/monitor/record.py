"""What the history notes about one run: the content of its run.json."""

import hashlib
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from regreport.spec.report import BuiltIn

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
PlainName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Kept(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class DataFile(Kept):
    name: str
    sha256: Digest


class Inputs(Kept):
    """All that a run's numbers rest on. Two runs with equal inputs are the same run."""

    spec: Digest
    base: BuiltIn  # the built-in template, which decides the default tests
    data: list[DataFile]
    cases: DataFile | None  # the file of `predict.data`
    versions: dict[str, str]

    @property
    def digests(self) -> set[str]:
        return {file.sha256 for file in (*self.data, self.cases) if file}

    def differences(self, other: "Inputs") -> dict[str, bool]:
        return {
            "data": (self.data, self.cases) != (other.data, other.cases),
            "spec": (self.spec, self.base) != (other.spec, other.base),
            "version": self.versions != other.versions,
        }


class Record(Kept):
    number: int
    time: str
    inputs: Inputs
    earlier: dict[str, Any] | None  # as in `MonitoredRun`
    has_news: bool
    alerts: list[dict[str, Any]]  # those that fired
    watched: list[str]  # the path of every alert
    trend: dict[str, Any]
    files: dict[PlainName, Digest] = {}  # the others in the run's folder

    @property
    def point(self) -> dict[str, Any]:
        """Its place in the plots over all runs."""
        return {"number": self.number, "time": self.time, **self.trend}
