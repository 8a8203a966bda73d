"""What passes between a caller and its confined process.

A job goes down as a pickle. The answer comes back as a line of JSON and plain bytes, which can run nothing.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, Any

from regreport.core.phrases import message_from_json, message_to_json, phrase
from regreport.core.problems import InputError, Problem, refuse

OUT_OF_MEMORY = 86  # the child's exit status
MOST_SECONDS, MOST_MEGABYTES = 1_000_000, 100_000_000
BEGUN = b"\n"  # sent before each answer, once the job's imports are done
UNWANTED = "unwanted"  # while a file of this name is in the scratch folder, nobody waits for the running job


@dataclass(frozen=True)
class Answer:
    """What a job gives back."""

    content: Any = None  # anything that JSON can hold
    files: dict[str, bytes] = field(default_factory=dict)


Job = Callable[[], Answer]


class Superseded(BaseException):
    """A job was given up for a newer one. It is no Exception, so that it passes through a job's own handlers."""


@dataclass(frozen=True)
class Limits:
    """The caps on one confined spec, Python's own start included."""

    seconds: float = 120
    megabytes: int = 2048

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= MOST_SECONDS:
            raise refuse(
                phrase("the time limit must be above 0 and at most {most:,} seconds", most=MOST_SECONDS), "change it"
            )
        if not 0 < self.megabytes <= MOST_MEGABYTES:
            raise refuse(
                phrase("the memory limit must be above 0 and at most {most:,} MB", most=MOST_MEGABYTES), "change it"
            )


@dataclass(frozen=True)
class Confinement:
    folder: Path  # if it is relative, then to the working folder
    limits: Limits
    libraries: Sequence[str]  # imported before the process is confined
    working_folder: Path


def problems_to_json(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [asdict(p) | {"cause": message_to_json(p.cause), "hint": message_to_json(p.hint)} for p in problems]


def problems_from_json(entries: Iterable[Any]) -> list[Problem]:
    return [
        Problem(**p | {"key": tuple(p["key"])} | {part: message_from_json(p[part]) for part in ("cause", "hint")})
        for p in entries
    ]


def answer_to(job: Job) -> list[bytes]:
    header: dict[str, Any]
    answer = Answer()
    try:
        answer = job()
        header = {"content": answer.content, "sizes": {name: len(file) for name, file in answer.files.items()}}
    except InputError as error:
        header = {"problems": problems_to_json(error.problems)}
    except Superseded:
        header = {"superseded": True}
    return [json.dumps(header).encode(), b"\n", *answer.files.values()]


def read_answer(stream: IO[bytes]) -> Answer:
    """Raises what the job raised, and EOFError if the answer breaks off."""
    if not (line := stream.readline()).endswith(b"\n"):
        raise EOFError
    header = json.loads(line)
    if "problems" in header:
        raise InputError(*problems_from_json(header["problems"]))
    if "superseded" in header:
        raise Superseded
    files = {name: stream.read(size) for name, size in header["sizes"].items()}
    if any(len(files[name]) < size for name, size in header["sizes"].items()):
        raise EOFError
    return Answer(header["content"], files)
