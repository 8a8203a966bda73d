"""Running a spec that someone else wrote: in a process of its own, inside its folder, under caps."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from regreport.confine.process import call_confined
from regreport.confine.wire import Answer, Job, Limits
from regreport.core.outcome import Outcome, log_warnings
from regreport.core.phrases import phrase
from regreport.core.problems import SetupError, in_file, refuse
from regreport.system.output.names import RESULTS
from regreport.system.output.placing import claim, place
from regreport.system.output.replacing import kept_notes, replace_results

__all__ = ["ConfinedRun", "Limits", "call_for_spec", "refuse_links", "run_confined"]

USUAL_LIMITS = Limits()


@dataclass(frozen=True)
class ConfinedRun:
    """The finished files of a confined spec. Nothing is written until `write` is called."""

    spec: Path
    files: Mapping[str, bytes] = field(repr=False)
    lacking: str = ""  # why there is no PDF, if one was wanted

    @property
    def results(self) -> dict[str, Any]:
        """What results.json holds."""
        return dict(json.loads(self.files[RESULTS]))

    @property
    def alerts(self) -> list[dict[str, Any]]:
        """Those on plain limits that fired. A confined run stays out of the history."""
        return list(self.results.get("monitor", {}).get("alerts", []))

    def write(self, output: str | os.PathLike[str] = "output") -> list[Path]:
        """Write the files to `output/SPEC_STEM/`. Where no PDF could be made, SetupError is then raised."""
        (target,) = place([self.spec], Path(output))
        outcome = self.write_to(target.folder)
        claim(target)
        log_warnings(outcome.warnings)
        if self.lacking:
            raise SetupError(self.lacking)
        return outcome.written

    def write_to(self, folder: Path) -> Outcome:
        refuse_links(self.spec, folder)
        notes = kept_notes(replace_results(folder, self.files))
        return Outcome([folder / name for name in self.files], notes, self.lacking, alerts=self.alerts)


def refuse_links(spec: Path, folder: Path) -> None:
    """The way to a folder that will be written to must not pass a link that the spec's author could have made."""
    home = spec.parent.resolve()
    for part in (folder, *folder.parents):
        if part.is_symlink() and part.parent.resolve().is_relative_to(home):
            raise refuse(phrase("`{part}` is a link in the spec's folder", part=part), "write elsewhere with --output")


def run_confined(
    spec: str | os.PathLike[str],
    formats: str | Iterable[str] | None = None,
    languages: str | Iterable[str] | None = None,
    limits: Limits = USUAL_LIMITS,
    overrides: Mapping[str, Any] | None = None,
) -> ConfinedRun:
    """Analyse a spec file and render its files. Raises InputError for its problems, and if it passes a cap."""
    path = Path(spec)
    formats, languages = (given if isinstance(given, str) else list(given or []) for given in (formats, languages))
    job = partial(_render, path, formats, languages, dict(overrides or {}))
    answer = call_for_spec(job, path, limits, draws=formats not in ("json", ["json"]))
    return ConfinedRun(path, answer.files, answer.content["lacking"])


def call_for_spec(job: Job, spec: Path, limits: Limits, draws: bool = True) -> Answer:
    # matplotlib may start a program and write a cache as it looks for fonts, which it cannot do once confined.
    libraries = ["regreport.api", *(["matplotlib.font_manager"] if draws else [])]
    with in_file(spec):
        return call_confined(job, spec.parent, limits, libraries)


def _render(spec: Path, formats: Iterable[str], languages: Iterable[str], overrides: Mapping[str, Any]) -> Answer:
    from regreport import api

    files, lacking = api.run(spec, overrides=overrides).render(formats, languages)
    return Answer({"lacking": str(lacking or "")}, files)
