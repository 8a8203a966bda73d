"""The whole analysis of one spec."""

import platform
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
import scipy

from regreport import __version__
from regreport.analysis.choice import choose_model
from regreport.analysis.conclusion import conclude
from regreport.analysis.data_results import data_results
from regreport.analysis.fitting import fit_model, on_shared_rows
from regreport.analysis.held_out import fold_count, held_out_errors, predict_rows, validate
from regreport.analysis.hypotheses import hypothesis_results
from regreport.analysis.importance import importances
from regreport.analysis.model import FittedModel, system_of
from regreport.analysis.model_results import model_results
from regreport.analysis.nested import compare_nested
from regreport.analysis.panel_data import doubt_independence
from regreport.analysis.predictions import cases_key, predict_cases, prediction_at, read_cases
from regreport.analysis.rivals import are_rivals
from regreport.analysis.sensitivity import retest, sensitivity
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problems, listing
from regreport.data.preparing.names import match_names
from regreport.data.preparing.prepare import prepare
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.scales import refuse_swept_items
from regreport.data.preparing.stacking import columns_named, stacking_of
from regreport.data.preparing.time_order import order_needed
from regreport.data.reading.layout.observations import without_rows_advice
from regreport.data.reading.read import read_frame
from regreport.data.source import Source, portable, release_file
from regreport.data.sources.fetch import load_source, told_of
from regreport.results.model_data import AnalysisData
from regreport.results.plain import plain
from regreport.results.whole import FORMAT, Results, reported_models
from regreport.spec.data import ORIGINS, READER_KEYS
from regreport.spec.fields import LANGUAGES
from regreport.spec.load import LoadedSpec
from regreport.spec.model import Spec

if TYPE_CHECKING:
    import pandas as pd

MOST_PREDICTIONS_LISTED = 200  # in results.json; predictions.csv has all


@dataclass(frozen=True, eq=False)
class Analysis(AnalysisData):
    """With the fits, for those who fit again."""

    models: Mapping[str, FittedModel]


def analyse(loaded: LoadedSpec, given: "pd.DataFrame | Source | None", problems: Problems) -> Analysis:
    """Goes as far as it can, adding to `problems`; raises InputError where there can be no results."""
    source = portable(given if isinstance(given, Source) else read_source(loaded, given, problems))
    known = len(problems.found)
    try:
        return _analysed(loaded, source, problems)
    finally:
        problems.found[known:] = [told_of(source, problem) for problem in problems.found[known:]]


def _analysed(loaded: LoadedSpec, source: Source, problems: Problems) -> Analysis:
    if loaded.lost("data", "panel"):  # every model would be of other rows than were meant
        raise InputError
    matches = match_names(loaded.spec, source.names)
    spec, source = matches.spec, source.matched(matches)
    if spec.monitor:  # its file will grow, so a number of rows is bad advice
        source = replace(source, doubts={row: without_rows_advice(doubt) for row, doubt in source.doubts.items()})
    window, lost = spec.monitor.window if spec.monitor else None, _lost_columns(loaded)
    data = prepare(source, spec.data, spec.seed, problems, lost, window, order_needed(spec), loaded.group)
    release_file(source)  # the R script and grading ask only for the columns that the steps did
    spec = without_past_rows(_as_prepared(spec, source, data), data)
    loaded = replace(loaded, spec=spec)
    data.stacking = stacking_of(data, columns_named(spec))
    models = {}
    for name, model in spec.models.items():
        with problems.at("models", name, "formula"):
            refuse_swept_items(model.formula, data.scales, data.table, data.definitions)
            models[name] = fit_model(model, spec, data, ("models", name))
    equations = _equations(loaded, models, problems)
    models |= equations
    cases, cases_file = read_cases(loaded, source, data, list(models.values()), problems)
    predictions, lacking = predict_cases(loaded, models, cases, problems) if cases else ({}, {})
    if len(models) < len(spec.models) or not models or loaded.lost("models"):
        raise InputError
    if spec.choose in ("rmse", "mae") and any(model.can.has_categories for model in models.values()):
        problems.add(
            ("choose",), phrase("a response of categories has no `{by}`", by=spec.choose), "use `aic` or `bic`"
        )
        raise InputError
    if spec.choose in ("adj_r2", "press") and len(models) > 1 and any(m.can.is_panel for m in models.values()):
        problems.add(("choose",), phrase("panel fits are not ranked by `{by}`", by=spec.choose), "use `aic` or `bic`")
        raise InputError
    held_out = validate(models, spec, problems)
    if spec.choose in ("rmse", "mae") and not held_out:
        raise InputError
    rivals = are_rivals(models, spec, [hypothesis.model or "" for hypothesis in spec.hypotheses.values()])
    chosen, choice = choose_model(models, next(reversed(equations), spec.choose), held_out, rivals)
    if choice["named"] and not models[chosen].fit.converged:
        problems.add(
            ("choose",),
            phrase("the fit of `{chosen}` did not converge", chosen=chosen),
            "choose another model, or remove `choose`",
        )
    if "test" in data.parts:  # used once, and only after the choice is made
        with problems.at("data", "split"):
            held_out["test"] = {chosen: predict_rows(models[chosen], data.parts["test"])}
    if chosen in lacking and (spec.choose or len(lacking) == len(models)):
        names = listing([f"`{name}`" for name in lacking[chosen]], 20)
        problems.add(
            cases_key(loaded),
            phrase("the model `{chosen}` also needs {names}", chosen=chosen, names=names),
            "add a value for each",
        )
    comparisons = compare_nested(models, spec, problems)
    entries = {}
    for name, fitted in models.items():
        with problems.at("models", name):
            entries[name] = model_results(fitted, spec, ("models", name), models.values())
            entries[name]["errors"] |= {
                part: held_out_errors(fitted, by_model[name]) for part, by_model in held_out.items() if name in by_model
            }
    if len(entries) < len(models):
        raise InputError
    for name, absent in lacking.items():
        entries[name]["predictions_lack"] = absent
    for name, predicted in predictions.items():
        listed = range(min(len(predicted.cases), MOST_PREDICTIONS_LISTED))
        entries[name] |= {
            "predictions": plain([prediction_at(predicted, i) for i in listed]),
            "prediction_count": len(predicted.cases),
            "predictions_interval": predicted.interval,
        }
    results: Results = {
        "format": FORMAT,
        "alpha": spec.alpha,
        "seed": spec.seed,
        "versions": _versions(source),
        "data": data_results(source, data, spec, models, chosen, cases_file),
        "chosen": chosen,
        "choice": plain(choice),
        "conclusion": conclude(models, entries, chosen, choice["named"]),
        "folds": fold_count(spec, data),
        "comparisons": plain(comparisons),
        "models": entries,
        "hypotheses": {},
    }
    if system := system_of(spec):
        results |= plain(system.results(equations, entries, spec))
    results["hypotheses"] = plain(hypothesis_results(spec, models, results, problems))
    for name in models:
        retest(name, models, results, spec)
    for name in reported_models(results, bool(spec.choose)):
        if refits := list(sensitivity(name, models, results, spec)):
            entries[name]["sensitivity"] = refits
    if data.stacking:
        doubt_independence(models, entries)
    results["conclusion"]["importance"] = importances(models, results)
    return Analysis(loaded, source, data, models, predictions, results, held_out)


def _equations(loaded: LoadedSpec, models: Mapping[str, FittedModel], problems: Problems) -> dict[str, FittedModel]:
    """The models that make one system, in their order and on the rows that they share."""
    spec, known = loaded.spec, len(problems.found)
    if loaded.lost("path_analysis") or (spec.path_analysis and loaded.lost("models")):
        raise InputError
    if not (system := system_of(spec)):
        return {}
    system.check(spec, problems)
    if len(problems.found) == known and models.keys() >= {*spec.path_analysis}:
        shared = on_shared_rows({name: models[name] for name in spec.path_analysis}, spec, problems)
        with problems.at("path_analysis"):
            return {name: shared[name] for name in system.in_order(shared)}
    raise InputError


def read_source(loaded: LoadedSpec, frame: "pd.DataFrame | None", problems: Problems) -> Source:
    reader_keys = [] if frame is not None else [*ORIGINS, *READER_KEYS]
    if not any(loaded.lost("data", key) for key in ["rename", *reader_keys]):
        with problems.at("data", loaded.spec.data.origin):
            return load_source(loaded) if frame is None else read_frame(frame)
    raise InputError


def _as_prepared(spec: Spec, source: Source, data: Prepared) -> Spec:
    """An SPSS or Stata variable keeps its label, unless the spec gives one or computes the column anew."""
    names = list(data.renamed.values())
    found = {names[at]: dict.fromkeys(LANGUAGES, label) for at, label in source.labels.items()}
    labels = {name: text for name, text in found.items() if name not in spec.data.computed} | spec.data.labels
    # Whoever repeats the steps, as a student does, must put a series in order too.
    return spec.model_copy(update={"data": spec.data.model_copy(update={"labels": labels, "sort": data.sorted_by})})


def without_past_rows(spec: Spec, data: Prepared) -> Spec:
    """A row that a model excludes by number will one day leave the window, and that is no fault of the spec."""
    models = dict(spec.models)
    for name, model in spec.models.items():
        if data.past_rows is not None and isinstance(model.exclude, list):
            rows = [row for row in model.exclude if row not in data.past_rows]
            models[name] = model.model_copy(update={"exclude": rows or None})
    return spec.model_copy(update={"models": models})


def _lost_columns(loaded: LoadedSpec) -> list[str]:
    """Columns whose step in the spec had a problem, so that their values are unknown."""
    steps = [("data", step) for step in ("scales", "derive", "recode", "types")]
    return [str(key[2]) for key in sorted(loaded.removed, key=str) if key[:2] in steps and len(key) > 2]


def _versions(source: Source) -> dict[str, str]:
    libraries = {library.__name__: str(library.__version__) for library in (np, scipy)}
    if source.kind == "frame" or source.reading.get("format") == "parquet":
        import pandas as pd

        libraries["pandas"] = pd.__version__
    return {"regreport": __version__, "python": platform.python_version(), **libraries}
