"""A student's own spec, run confined, as answers to the questions."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from regreport.confine import Limits, run_confined
from regreport.core.problems import InputError, SetupError, printable
from regreport.grading.inbox import digest
from regreport.grading.questions import Answer, Item
from regreport.grading.submissions import Submission
from regreport.results.paths import resolve
from regreport.results.whole import Results
from regreport.spec.compose import MAX_BYTES
from regreport.spec.data import DataFile
from regreport.system.files import read_bytes

# The report is not marked by rule, and its logo or texts may not have been handed in.
ON_ISSUED_DATA = {
    "data.path": "data.csv",
    **{f"data.{key}": None for key in ("rows", *DataFile.model_fields)},
    **{f"report.{key}": None for key in ("cover", "text")},
}


@dataclass(frozen=True)
class SpecRunner:
    items: Sequence[Item]
    given: dict[str, bytes]  # files that every student got
    limits: Limits
    renamed: Mapping[str, str]  # what the assignment calls each column of the file

    def __call__(self, handed_in: tuple[Submission, Path, bytes]) -> Submission:
        """In a folder of its own, with the data that was issued: it sees no other student's work, and no key."""
        own, path, data = handed_in
        with tempfile.TemporaryDirectory(prefix="regreport-") as name:
            try:
                for file, content in {**self.given, "data.csv": data, "spec.yaml": read_bytes(path, MAX_BYTES)}.items():
                    Path(name, file).write_bytes(content)
                run = run_confined(Path(name, "spec.yaml"), "json", None, self.limits, ON_ISSUED_DATA)
            except (InputError, SetupError) as error:
                detail = str(error).splitlines()[0].replace(str(Path(name, "spec.yaml")), path.name).replace(name, ".")
                return replace(own, fault="spec", detail=printable(detail), digest=digest(path))
        results = cast(Results, run.results)
        if not any(model["terms"] or "selection" in model for model in results["models"].values()):
            # The starter, untouched: what it happens to get right is not the student's work.
            return replace(own, answers={item.name: "" for item in self.items})
        return replace(own, answers=self._answers(results))

    def _answers(self, results: Results) -> dict[str, str]:
        steps = results["data"]["steps"]
        own: dict[str, str] = next((step["names"] for step in steps if step["step"] == "rename"), {})
        theirs = {ours: own.get(column, column) for column, ours in self.renamed.items()}
        answers = {}
        for item in self.items:
            with suppress(InputError, TypeError):  # what the student's analysis lacks goes to review
                if item.kind != "manual":
                    answers[item.name] = as_typed(_answer(item, results, theirs))
        return answers


def _answer(item: Item, results: Results, theirs: Mapping[str, str]) -> Answer:
    """A student may have renamed the columns."""
    path = ".".join(_respelled(key, theirs) if 2 < at < len(item.keys) - 1 else key for at, key in enumerate(item.keys))
    value = resolve(results, path)
    if isinstance(value, list):
        ours = {new: old for old, new in theirs.items()}
        return item.as_answer([_respelled(str(name), ours) for name in value])
    return replace(item, question=item.question.model_copy(update={"answer": path})).answer(results)


def _respelled(term: str, names: Mapping[str, str]) -> str:
    return re.sub(r"[\w.]+", lambda word: names.get(word[0], word[0]), term)


def as_typed(answer: Answer) -> str:
    """As a key table holds it, in a form that reads back as the same answer."""
    if isinstance(answer, bool):
        return str(answer).lower()
    if isinstance(answer, frozenset):
        return "; ".join(sorted(answer)) or "none"
    return answer if isinstance(answer, str) else repr(answer)
