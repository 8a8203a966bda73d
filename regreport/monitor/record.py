"""What the history notes about one run: the content of its run.json."""

import json
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema

from regreport.results.monitored import DatedRun, FiredAlert, RunFigures, TrendPoint
from regreport.results.plain import plain
from regreport.spec.report import BuiltIn

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
PlainName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
# Its keys depend on the version that wrote it, so it is only checked to be a mapping.
AS_WRITTEN = GetPydanticSchema(lambda _, handler: handler(dict[str, Any]))
T = TypeVar("T")


def as_stored(value: T) -> T:
    """As it will be read back, so that a rerun renders the same bytes."""
    read: T = json.loads(json.dumps(plain(value)))
    return read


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


class Record(Kept):
    number: int
    time: str
    inputs: Inputs
    earlier: Annotated[DatedRun, AS_WRITTEN] | None
    has_news: bool
    alerts: list[Annotated[FiredAlert, AS_WRITTEN]]
    watched: list[str]  # the path of every alert
    trend: Annotated[RunFigures, AS_WRITTEN]
    files: dict[PlainName, Digest] = {}  # the others in the run's folder

    @property
    def point(self) -> TrendPoint:
        """Its place in the plots over all runs."""
        return {"number": self.number, "time": self.time, **self.trend}

    def as_earlier(self, later: Inputs) -> DatedRun:
        own = self.inputs
        return {
            "number": self.number,
            "time": self.time,
            "data": (own.data, own.cases) != (later.data, later.cases),
            "spec": (own.spec, own.base) != (later.spec, later.base),
            "version": own.versions != later.versions,
        }
