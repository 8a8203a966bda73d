"""What differs between two runs, as plain data in no language."""

from contextlib import suppress
from dataclasses import dataclass

from regreport.analysis.run import Analysis, without_past_rows
from regreport.core.problems import InputError
from regreport.monitor.changes.columns import column_changes, drifted, level_changes
from regreport.monitor.changes.faults import find_faults, most_rows
from regreport.monitor.changes.models import described, has_moved, tested
from regreport.monitor.changes.open_faults import rows_used
from regreport.monitor.changes.samples import Samples
from regreport.monitor.record import as_stored
from regreport.monitor.replay import agree
from regreport.results.changes import Cause, Changes, ChoiceChange, RowCounts
from regreport.results.whole import Results
from regreport.spec.data import READER_KEYS
from regreport.spec.model import Spec

DATA_STEPS = {"rename", "recode", "types", "sort", "panel", "scales", "derive", "filter", "drop", "split", "row_label"}
SETTINGS = {"alpha", "seed", "vif_limit", "choose", "tests", "cross_validation"}


@dataclass(frozen=True)
class Earlier:
    results: Results  # as they were stored
    analysis: Analysis | None  # made again from the stored spec and data; None if that is no longer possible


def find_changes(earlier: Earlier, now: Analysis) -> Changes:
    """Differences are tested against chance only if the data alone can have caused them."""
    before, results = earlier.results, now.results
    cause = _cause(earlier, now)
    is_recomputed = cause == "version" and _has_same_conclusion(earlier)
    cause = "data" if is_recomputed else cause
    samples = Samples(earlier.analysis, now) if earlier.analysis else None
    remedy = {results["conclusion"]["model"]} - {results["chosen"]}  # on which the report then rests
    others = [] if now.loaded.spec.choose else list(now.models)
    watched = dict.fromkeys([*remedy, before["chosen"], results["chosen"], *others])
    names = [name for name in watched if name in before["models"] and name in now.models]
    models = {name: described(name, before, results, cause in ("spec", "version"), samples) for name in names}
    drift = []
    if samples and cause == "data":
        with suppress(InputError):  # such as a column of the earlier model that is gone
            drift = drifted(samples, names)
        for name in names:
            with suppress(InputError):
                models[name] = tested(name, samples, len(names))
    chosen: ChoiceChange | None = None
    if before["chosen"] != results["chosen"]:
        rivals = [models[name] for name in (before["chosen"], results["chosen"]) if name in models]
        old, new = (run["models"][run["chosen"]] for run in (before, results))
        is_another = (old["formula"], old["fit"]) != (new["formula"], new["fit"])
        is_news = (is_another and cause in ("spec", "version")) or any(model["has_news"] for model in rivals)
        chosen = {"before": before["chosen"], "now": results["chosen"], "is_news": is_news}
    has_other_choice = bool(chosen and chosen["is_news"])
    faults = find_faults(before, now, samples, cause, names)
    found: Changes = {
        "has_news": bool(faults) or has_other_choice or any(model["has_news"] for model in models.values()),
        "has_moved": has_other_choice or any(map(has_moved, models.values())),
        "cause": cause,
        "is_recomputed": is_recomputed,
        "faults": faults,
        "rows": {
            "before": rows_used(before, before["chosen"]),
            "now": rows_used(results, results["chosen"]),
            "most": most_rows(before, results, cause, faults),
            **(samples.counts if samples else RowCounts()),
        },
        "columns": column_changes(samples) if samples else None,
        "levels": list(level_changes(samples)) if samples and cause == "data" else [],
        "drift": drift,
        "chosen": chosen,
        "models": models,
    }
    return as_stored(found)


def _cause(earlier: Earlier, now: Analysis) -> Cause:
    """What a difference in the results may be due to, if not only to the `data`."""
    if earlier.analysis is None:
        return "unknown"
    old, new = earlier.analysis.loaded, now.loaded
    # The data can add a step to a spec, such as the sorting of a series.
    is_edited = (old.document.content, old.spec.report.base) != (new.document.content, new.spec.report.base)
    if is_edited and _method(old.spec, now) != _method(new.spec, now):
        return "spec"
    stored, again = _figures(earlier.results), _figures(earlier.analysis.results)
    # A later version may check an assumption more.
    is_reproduced = stored.keys() <= again.keys() and all(agree(stored[key], again[key], 1e-6) for key in stored)
    return "data" if is_reproduced else "version"


def _has_same_conclusion(earlier: Earlier) -> bool:
    """Whether this version's figures for the earlier data, though they differ, say what the stored ones said."""
    stored, again = earlier.results, (earlier.analysis or earlier).results
    return stored["chosen"] == again["chosen"] and not any(
        described(name, stored, again, True, None)["has_news"] for name in stored["models"]
    )


def _method(spec: Spec, now: Analysis) -> object:
    """All that decides the results, and nothing that only words them."""
    spec = without_past_rows(spec, now.data)
    models = {name: model.model_dump(exclude={"label"}) for name, model in spec.models.items()}
    window = spec.monitor and spec.monitor.window
    return spec.model_dump(include=SETTINGS), spec.data.model_dump(include={*DATA_STEPS, *READER_KEYS}), models, window


def _figures(results: Results) -> dict[tuple[str, ...], object]:
    """Those that tell whether two versions compute alike."""
    found: dict[tuple[str, ...], object] = {(): results["chosen"]}
    for name, model in results["models"].items():
        for term, row in model["coefficients"].items():
            found |= {(name, term, "estimate"): row["estimate"], (name, term, "std_error"): row["std_error"]}
        found |= {(name, assumption): verdict["passed"] for assumption, verdict in model["assumptions"].items()}
    return found
