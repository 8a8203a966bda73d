"""Analysing and writing each group."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from regreport.analysis.run import Analysis, analyse
from regreport.api import Options, Run, SpecSource, folder_of, load
from regreport.batch.groups.folders import GROUPS, GroupFolders, Written
from regreport.batch.groups.splitting import KEY, Group, Grouping, split
from regreport.batch.groups.summary import summarize
from regreport.batch.groups.titles import titled
from regreport.core.outcome import log_warnings
from regreport.core.problems import InputError, Problem, Problems, SetupError, chosen_options
from regreport.report.templating.materials import load_materials
from regreport.results.groups import ForEach, GroupedResults, GroupResult, GroupSummary
from regreport.results.plain import to_json
from regreport.results.whole import FORMAT
from regreport.spec.fields import LANGUAGES
from regreport.spec.report import FORMATS
from regreport.system.output.names import RESULTS
from regreport.system.workers import ALONE, Workers

if TYPE_CHECKING:
    import pandas as pd

Put = Callable[[str, Mapping[str, bytes]], None]  # takes a group's folder, or none for the comparison, and files


@dataclass(frozen=True)
class _Result:
    problems: Sequence[Problem] = ()
    summary: GroupSummary | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)
    lacking: str = ""


class Groups(Mapping[str, Run]):
    """Each group's analysis by its value, made when it is asked for. One that cannot be fitted raises InputError."""

    def __init__(self, grouping: Grouping) -> None:
        self._grouping = grouping
        self._groups = {group.value: group for group in grouping.groups}

    def __getitem__(self, value: str) -> Run:
        return _run(self._grouping, self._groups[value])

    def __contains__(self, value: object) -> bool:
        return value in self._groups

    def __iter__(self) -> Iterator[str]:
        return iter(self._groups)

    def __len__(self) -> int:
        return len(self._groups)

    def __repr__(self) -> str:
        return f"<regreport.Groups by {self._grouping.column}: {len(self)}>"

    def check(self) -> list[Problem]:
        """The problems of every group."""
        found: dict[str, Sequence[Problem]] = {}
        for value in self:
            try:
                self[value].try_template()
                found[value] = ()
            except InputError as error:
                found[value] = error.problems
        return _named(found)

    def write(
        self,
        output: str | os.PathLike[str] = "output",
        formats: Options = None,
        languages: Options = None,
        workers: Workers = ALONE,
    ) -> Written:
        """Write each group's files and the comparison. InputError is raised only if no group can be fitted."""
        done = self.write_to(folder_of(self._grouping.loaded, output), formats, languages, workers)
        log_warnings(done.warnings)
        return done

    def write_to(self, folder: Path, formats: Options, languages: Options, workers: Workers) -> Written:
        folders = GroupFolders(folder)
        return folders.finish(*self.render(folders.put, formats, languages, workers))

    def render(self, put: Put, formats: Options, languages: Options, workers: Workers) -> tuple[list[Problem], str]:
        """Returns the groups' problems, and why there is no PDF if one was wanted.

        Each group's files are handed over as soon as they are made, so that they are never all in memory.
        """
        grouping, spec = self._grouping, self._grouping.loaded.spec
        kinds = chosen_options(formats, FORMATS, "format") or spec.report.formats
        spoken = chosen_options(languages, LANGUAGES, "language") or spec.language
        job = partial(_render, grouping, kinds, spoken)
        results = {}
        for group, result in zip(grouping.groups, workers.map(job, range(len(self)), "Groups", _lost), strict=True):
            if result.files:
                put(group.folder, result.files)
            results[group.value] = replace(result, files={})
        problems = _named({value: result.problems for value, result in results.items()})
        fitted = [value for value, result in results.items() if result.summary]
        if not fitted:
            raise InputError(*problems)
        comparison = self._comparison(results)
        pages = {RESULTS: to_json(GroupedResults(format=FORMAT, alpha=spec.alpha, for_each=comparison))}
        if set(kinds) != {"json"}:
            from regreport.batch.groups.page import comparison_files

            with suppress(SetupError):  # no PDF can be made, as each group has found
                pages.update(comparison_files(self[fitted[0]], spec, comparison, kinds, spoken))
        put("", pages)
        return problems, results[fitted[0]].lacking

    def _comparison(self, results: Mapping[str, _Result]) -> ForEach:
        groups: dict[str, GroupResult] = {
            value: {
                "rows": len(self._groups[value].rows),
                "folder": f"{GROUPS}/{self._groups[value].folder}" if result.summary else None,
                "problems": [problem.cause for problem in result.problems],
                **(result.summary or GroupSummary(chosen=None, models={})),
            }
            for value, result in results.items()
        }
        return {"column": self._grouping.column, "rows_missing": self._grouping.rows_missing, "groups": groups}


def run_groups(
    spec: SpecSource, data: "pd.DataFrame | None" = None, overrides: Mapping[str, Any] | None = None
) -> Groups:
    """As `run`, for a spec with `for_each`. The data is read here, once."""
    return Groups(split(load(spec, overrides), data))


def _run(grouping: Grouping, group: Group) -> Run:
    loaded, problems = grouping.spec_of(group), Problems()
    with suppress(InputError), problems.at():
        analysis = analyse(loaded, grouping.source, problems)
        _check_rows(analysis, grouping, group, problems)
        materials = load_materials(loaded, analysis.results, problems)
        if not problems.found:
            return Run(titled(analysis, materials.design, grouping.column, group.value), materials)
    raise InputError(*loaded.document.locate(problems.found))


def _check_rows(analysis: Analysis, grouping: Grouping, group: Group, problems: Problems) -> None:
    if not np.array_equal(np.sort(analysis.data.table.rows), np.sort(group.rows)):
        cause = f"`{group.condition}` does not pick out the rows of this group"
        problems.add(KEY, cause, "make the column a factor under `data.types`")
    has_column = any(grouping.column in found.cases.columns for found in analysis.predictions.values())
    if has_column and analysis.loaded.spec.predict.data:
        cause = f"this file has the column `{grouping.column}`, but every group's model would predict all its cases"
        problems.add(("predict", "data"), cause, "remove the column, or list the cases under `rows`")


def _render(grouping: Grouping, formats: Sequence[str], languages: Sequence[str], index: int) -> _Result:
    try:
        run = _run(grouping, grouping.groups[index])
        files, lacking = run.render(formats, languages)
    except InputError as error:
        return _Result(error.problems)
    return _Result((), summarize(run.analysis), files, str(lacking or ""))


def _lost(index: int, cause: str) -> _Result:
    return _Result([Problem(cause, key=KEY)])


def _named(found: Mapping[str, Sequence[Problem]]) -> list[Problem]:
    """A problem that every group has is the spec's, and is listed once. Any other names its group."""
    shared = [problem for problem in next(iter(found.values())) if all(problem in own for own in found.values())]
    return shared + [
        replace(problem, cause=f"in the group `{value}`, {problem.cause}")
        for value, own in found.items()
        for problem in own
        if problem not in shared
    ]
