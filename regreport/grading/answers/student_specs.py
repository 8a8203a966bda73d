"""A student's own spec, run confined, as answers to the questions."""

import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from regreport.confine import Limits, run_confined
from regreport.core.problems import InputError, SetupError, printable
from regreport.grading.answers.inbox import Inbox, digest
from regreport.grading.answers.ownership import claimed
from regreport.grading.answers.submissions import Submission
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.questions.items import Answer, Item, as_typed, single_value
from regreport.results.whole import Results
from regreport.spec.compose import MAX_BYTES
from regreport.spec.data import READER_KEYS
from regreport.system.files import read_bytes
from regreport.system.workers import Workers

# The report is not marked by rule, and its logo or texts may not have been handed in.
ON_ISSUED_DATA = {
    "data.path": "data.csv",
    **{f"data.{key}": None for key in READER_KEYS},
    **{f"report.{key}": None for key in ("cover", "text")},
}


def run_specs(assignment: LoadedAssignment, inbox: Inbox, limits: Limits, workers: Workers) -> None:
    """A student who filled in the workbook is marked on that: the starter spec may lie beside it untouched."""
    by_rule = {item.name for item in assignment.items if item.kind != "manual"}
    workbooks = [own for own in inbox.received if by_rule & own.given.keys()]
    filled = {student for own in workbooks for student in claimed(own, inbox.register)}
    jobs = [
        (own, path, assignment.records.data(assignment.owner_for(student)) or b"")
        for student, path, own in inbox.specs
        if student not in filled
    ]
    # What a spec does not compute is for review, and not a blank because the workbook beside it has one.
    with_spec = {student for student, *_ in inbox.specs} - filled
    inbox.received = [
        own if with_spec.isdisjoint(claimed(own, inbox.register)) else replace(own, answers=own.given)
        for own in inbox.received
    ]
    inbox.received += workers.map(partial(_run, assignment, limits), jobs, "Students' specs")


def _run(assignment: LoadedAssignment, limits: Limits, handed_in: tuple[Submission, Path, bytes]) -> Submission:
    """In a folder of its own, with the data that was issued: it sees no other student's work, and no key."""
    own, path, data = handed_in
    with tempfile.TemporaryDirectory(prefix="regreport-") as name:
        try:
            files = {**assignment.common_files, "data.csv": data, "spec.yaml": read_bytes(path, MAX_BYTES)}
            for file, content in files.items():
                Path(name, file).write_bytes(content)
            results = cast(Results, run_confined(Path(name, "spec.yaml"), "json", None, limits, ON_ISSUED_DATA).results)
        except (InputError, SetupError) as error:
            detail = str(error).splitlines()[0].replace(str(Path(name, "spec.yaml")), path.name).replace(name, ".")
            return replace(own, fault="spec", detail=printable(detail), digest=digest(path))
    if not any(model["terms"] or "selection" in model for model in results["models"].values()):
        # The starter, untouched: what it happens to get right is not the student's work.
        return replace(own, answers={item.name: "" for item in assignment.items})
    renamed = next((step["names"] for step in results["data"]["steps"] if step["step"] == "rename"), {})
    theirs = {ours: renamed.get(column, column) for column, ours in assignment.analysis.data.renamed.items()}
    answers = {}
    for item in assignment.items:
        with suppress(InputError, TypeError):  # what the student's analysis lacks goes to review
            if item.kind != "manual":
                answers[item.name] = as_typed(_answer(item, results, theirs))
    return replace(own, answers=answers)


def _answer(item: Item, results: Results, theirs: Mapping[str, str]) -> Answer:
    """A student may have renamed the columns."""
    path = ".".join(_respelled(key, theirs) if 2 < at < len(item.keys) - 1 else key for at, key in enumerate(item.keys))
    value = single_value(results, path)
    if isinstance(value, list):
        ours = {new: old for old, new in theirs.items()}
        value = [_respelled(str(name), ours) for name in value]
    return item.as_answer(value)


def _respelled(term: str, names: Mapping[str, str]) -> str:
    return re.sub(r"[\w.]+", lambda word: names.get(word[0], word[0]), term)
