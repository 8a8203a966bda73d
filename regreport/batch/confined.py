"""Specs that someone else wrote. One confined process makes all the groups of one, under one set of caps."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from regreport.batch.groups.folders import GROUPS, GroupFolders, Written
from regreport.confine import call_for_spec, refuse_links
from regreport.confine.wire import Answer, Limits, problems_from_json, problems_to_json
from regreport.core.problems import SetupError
from regreport.system.output.placing import Target
from regreport.system.workers import ALONE

BESIDE = "|"  # between a group's folder and a file's name, since the answer may hold no paths


def write_confined(
    target: Target, formats: Sequence[str], languages: Sequence[str], limits: Limits, overrides: Mapping[str, Any]
) -> Written:
    answer = call_for_spec(partial(_render, target.spec, formats, languages, overrides), target.spec, limits)
    folders: dict[str, dict[str, bytes]] = {}
    for both, content in answer.files.items():
        if not (names := re.fullmatch(rf"([\w-]*){re.escape(BESIDE)}(\w[\w.-]*)", both, re.ASCII)):
            raise SetupError(f"the confined process sent a file named {both!r}")
        folders.setdefault(names[1], {})[names[2]] = content
    for name in folders:
        refuse_links(target.spec, target.folder / GROUPS / name)
    output = GroupFolders(target.folder)
    for name, files in folders.items():
        output.put(name, files)
    return output.finish(problems_from_json(answer.content["problems"]), answer.content["lacking"])


def _render(spec: Path, formats: Sequence[str], languages: Sequence[str], overrides: Mapping[str, Any]) -> Answer:
    from regreport.batch.groups.running import run_groups

    made: dict[str, bytes] = {}

    def put(folder: str, files: Mapping[str, bytes]) -> None:
        made.update({f"{folder}{BESIDE}{name}": content for name, content in files.items()})

    problems, lacking = run_groups(spec, overrides=overrides).render(put, formats, languages, ALONE)
    return Answer({"problems": problems_to_json(problems), "lacking": lacking}, made)
