"""The parts of a spec that the students' data and keys rest on, to tell when one has changed."""

import json

from regreport.analysis.run import Analysis
from regreport.core.problems import listing
from regreport.data.csv_out import csv_bytes
from regreport.formula.parser import parse_formula
from regreport.grading.assignment import LoadedAssignment
from regreport.results.model import ModelResult
from regreport.results.plain import Json
from regreport.spec.data import READER_KEYS
from regreport.system.files import checksum

HOW_TO_READ = {"path", *READER_KEYS}
OF_THE_DATA = ("data.path", "seed", "assignment.variants")
OF_THE_KEYS = ("alpha", "vif_limit", "reliability_limit", "compare", "cross_validation", "choose")
# Earlier versions ran `tests: all` without these, and the keys that they issued still hold.
ADDED_TO_ALL = ("breusch_pagan_original", "cook_weisberg", "spearman", "zero_mean", "hosmer_lemeshow")


def checked_settings(assignment: LoadedAssignment, allow_new_keys: bool = False) -> tuple[Json, list[str]]:
    """Refuses a change that the records do not allow. A file that is only read differently has not changed."""
    settings, stored = _settings_of(assignment), assignment.records.settings()
    warnings: list[str] = []
    if not stored:
        return settings, warnings
    if stored.get("data.path") != settings["data.path"] and stored.get("file") in (None, file_fingerprint(assignment)):
        settings = settings | {"data.path": stored.get("data.path")}
        if "file" not in stored:  # version 0.1.0 did not record it
            warnings = ["the data has changed, or is read differently; students keep the data that they were issued"]
    if _differ_by_time_order(assignment.analysis, settings, stored):
        settings = settings | {"data": stored["data"]}
    keys = [
        key for key in dict.fromkeys([*settings, "hypotheses", "path_analysis"]) if settings.get(key) != stored.get(key)
    ]
    keys = [key for key in keys if key != "tests" or "models" not in keys]
    anew = f"or, if nothing was handed out, move `{assignment.records.folder}` away to start again"
    for key in keys:
        if key in OF_THE_DATA:
            what = "the data" if key == "data.path" else f"`{key}`"
            cause = f"{what} has changed since the students' data was issued"
            raise assignment.refusal(cause, f"undo that, {anew}", *key.split("."))
    if keys and not allow_new_keys:
        cause = f"{listing([f'`{key}`' for key in keys])} changed after the keys were computed"
        hint = "undo that, or run `regreport assign --new-keys` and hand out the new sheets"
        raise assignment.refusal(cause, hint, keys[0])
    return settings, warnings


def file_fingerprint(assignment: LoadedAssignment) -> str:
    """The data's bytes, with the spec's keys on how to read them."""
    how = assignment.loaded.spec.data.model_dump(mode="json", include={*READER_KEYS}, exclude_defaults=True)
    return fingerprint({"sha256": assignment.analysis.results["data"]["sha256"], **how})


def _settings_of(assignment: LoadedAssignment) -> Json:
    """By their keys in the spec. The data counts as it was read, so saving its file again changes nothing."""
    spec, results = assignment.loaded.spec, assignment.analysis.results
    plain = spec.model_dump(mode="json", exclude={"report", "assignment"}, exclude_defaults=True)
    models = {
        name: {key: value for key, value in plain["models"][name].items() if key != "label"}
        | {"formula": " ~ ".join(map(str, parse_formula(model.formula)))}
        for name, model in spec.models.items()
    }
    steps = {key: value for key, value in plain.get("data", {}).items() if key not in {*HOW_TO_READ, "labels", "units"}}
    hypotheses = {
        name: stated.model_dump(exclude={"statement", "term" if stated.route else "route"})
        for name, stated in spec.hypotheses.items()
    }
    variants, cases = assignment.options.variants, results["data"]["cases"]
    return {
        "data.path": checksum(csv_bytes(assignment.table.columns)),
        "seed": spec.seed,
        "assignment.variants": variants and variants.model_dump(),
        "data": steps,
        "models": models,
        "tests": {
            name: _tests(entry, spec.models[name].tests or spec.tests) for name, entry in results["models"].items()
        },
        "predict": [plain.get("predict"), cases and cases["sha256"]],
        **{key: getattr(spec, key) for key in OF_THE_KEYS},
        **({"hypotheses": hypotheses} if hypotheses else {}),
        **({"path_analysis": spec.path_analysis} if spec.path_analysis else {}),
    }


def _tests(entry: ModelResult, listed: list[str] | None) -> list[str]:
    """Earlier versions also added no RESET to the lack-of-fit test of a lone straight line."""
    tests, added = entry["tests"], [*ADDED_TO_ALL]
    lack = tests["lack_of_fit"] if "accompanies" in tests.get("reset", {}) else None
    if lack and "curve_in" not in lack and lack.get("no_verdict") in (None, "few_repeats"):
        added.append("reset")
    return [test for test in tests if test not in added or test in (listed or ())]


def _differ_by_time_order(analysis: Analysis, now: Json, stored: Json) -> bool:
    """Whether the steps differ only by the sort that puts a series in order, which version 0.1.0 did not add."""
    new, old = now["data"], stored.get("data", {})
    is_added = any(step.get("for_series") for step in analysis.results["data"]["steps"])
    asked = old.get("sort", [])
    return is_added and new["sort"][: len(asked)] == asked and new | {"sort": asked} == old | {"sort": asked}


def fingerprint(settings: Json) -> str:
    return checksum(json.dumps(settings, sort_keys=True).encode())
