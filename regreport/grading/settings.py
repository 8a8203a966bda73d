"""The parts of a spec that the students' data and keys rest on, to tell when one has changed."""

import hashlib
import json

from regreport.analysis.run import Analysis
from regreport.formula.parser import parse_formula
from regreport.results.plain import Json
from regreport.spec.data import DataFile

HOW_TO_READ = {"path", "rows", *DataFile.model_fields}
OF_THE_DATA = ("data.path", "seed", "assignment.variants")
OF_THE_KEYS = ("alpha", "vif_limit", "reliability_limit", "compare", "cross_validation", "choose")


def settings_of(analysis: Analysis, table: bytes) -> Json:
    """By their keys in the spec. `table` is the data as it was read, so saving its file again changes nothing."""
    spec = analysis.loaded.spec
    assert spec.assignment is not None
    plain = spec.model_dump(mode="json", exclude={"report", "assignment"}, exclude_defaults=True)
    models = {
        name: {key: value for key, value in plain["models"][name].items() if key != "label"}
        | {"formula": " ~ ".join(map(str, parse_formula(model.formula)))}
        for name, model in spec.models.items()
    }
    steps = {key: value for key, value in plain.get("data", {}).items() if key not in {*HOW_TO_READ, "labels", "units"}}
    variants, cases = spec.assignment.variants, analysis.results["data"]["cases"]
    return {
        "data.path": hashlib.sha256(table).hexdigest(),
        "seed": spec.seed,
        "assignment.variants": variants and variants.model_dump(),
        "data": steps,
        "models": models,
        "tests": {name: [*entry["tests"]] for name, entry in analysis.results["models"].items()},
        "predict": [plain.get("predict"), cases and cases["sha256"]],
        **{key: getattr(spec, key) for key in OF_THE_KEYS},
    }


def changed(now: Json, stored: Json) -> list[str]:
    found = [key for key in now if now[key] != stored.get(key)]
    return [key for key in found if key != "tests" or "models" not in found]


def differ_by_time_order(analysis: Analysis, now: Json, stored: Json) -> bool:
    """Whether the steps differ only by the sort that puts a series in order, which version 0.1.0 did not add."""
    new, old = now["data"], stored.get("data", {})
    is_added = any(step.get("for_series") for step in analysis.results["data"]["steps"])
    asked = old.get("sort", [])
    return is_added and new["sort"][: len(asked)] == asked and new | {"sort": asked} == old | {"sort": asked}


def fingerprint(settings: Json) -> str:
    return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()
