"""From a model's entry in the spec to its fit: the formula, the response, the selection, and rows left out."""

from dataclasses import replace

import numpy as np

from regreport.analysis.model import FittedModel, model_class
from regreport.analysis.selection import with_selected_terms
from regreport.core.arrays import Integers, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Key, Problem, Problems, in_rows, listing, placed, refuse
from regreport.data.preparing.prepared import Prepared
from regreport.engine.box_cox import box_cox
from regreport.engine.influence import flag_rows
from regreport.formula.design import design_columns, design_matrix
from regreport.formula.evaluate import Scope
from regreport.formula.frame import Frame, build_frame
from regreport.formula.parser import parse_expression, parse_formula
from regreport.formula.syntax import Call, Constant, Name, column_names
from regreport.formula.terms import Formula, expand
from regreport.methods import FITS
from regreport.results.checks import BoxCox
from regreport.results.model_data import weights_of
from regreport.results.plain import plain
from regreport.spec.kept_terms import kept_terms
from regreport.spec.model import Model, Spec

EXCLUSION_MEASURES = {"outliers": "studentized", "influential": "cooks_distance"}
POWER_DECIMALS = 3  # the fit uses the power as it is printed, so that the printed equation is exact


def fit_model(model: Model, spec: Spec, data: Prepared, key: Key, within: Mask | None = None) -> FittedModel:
    """`key` is the model's place in the spec. Only the rows `within` are used: by default, the training rows."""
    within = data.training if within is None else within
    formula = _read_formula(model.formula, data)
    if formula.offsets and not FITS[model.fit].takes_offset:
        cause = phrase("`fit: {fit}` takes no offset", fit=model.fit)
        if FITS[model.fit].has_categories:
            raise refuse(cause, "leave it out, or write it without `offset()` to make it a predictor")
        raise refuse(cause, "subtract it from the response, as in `I(y - z) ~ x`, or for counts use `fit: poisson`")
    formula = model_class(model.fit).with_response(formula, model, data, key)
    if isinstance(model.exclude, list):  # as if the file lacked them: selection, power and scales do not see them
        with placed(*key, "weights"):
            weights = weights_of(model, data)
        used = build_frame(formula, Scope(data.table, data.random, learn_from=within), within, weights).rows
        with placed(*key, "exclude"):
            excluded = _listed_rows(model.exclude, used)
        kept = ~np.isin(data.table.rows, excluded)
        fitted = _fit(model, spec, data, key, formula, kept if within is None else kept & within)
        return replace(fitted, excluded=excluded)
    fitted = _fit(model, spec, data, key, formula, within)
    if model.exclude is None:
        return fitted
    with placed(*key, "exclude"):
        flagged = flag_rows(fitted.influence, fitted.fit.rank)[EXCLUSION_MEASURES[model.exclude]].rows
        return without_rows(fitted, sorted(fitted.frame.rows[flagged].tolist()))


def on_shared_rows(models: dict[str, FittedModel], spec: Spec, problems: Problems) -> dict[str, FittedModel]:
    """Fitted to the rows that are complete in all, from which they also take their means and scales."""
    shared, refits = np.logical_and.reduce([model.frame.used for model in models.values()]), {}
    for name, model in models.items():
        with problems.at("models", name, "formula"):
            is_whole = (shared if model.data.training is None else shared == model.data.training).all()
            refits[name] = model if is_whole else fit_model(model.spec, spec, model.data, ("models", name), shared)
    if len(refits) < len(models):
        raise InputError
    return refits


def without_rows(fitted: FittedModel, excluded: list[int]) -> FittedModel:
    """The terms and the power stay as they were, so that only the rows differ from the full fit."""
    kept = fitted.frame.used & ~np.isin(fitted.data.table.rows, excluded)
    frame = build_frame(fitted.formula, fitted.frame.scope, kept, fitted.weights)
    return _estimable(replace(fitted, frame=frame, excluded=excluded, unselected=fitted.variables)).reweighted()


def _fit(model: Model, spec: Spec, data: Prepared, key: Key, formula: Formula, within: Mask | None) -> FittedModel:
    with placed(*key, "select", "keep"):
        keep = kept_terms(model, formula)
    with placed(*key, "weights"):
        weights = weights_of(model, data)

    def frame_of(formula: Formula, rows: Mask | None) -> Frame:
        return build_frame(formula, Scope(data.table, data.random, learn_from=rows), rows, weights)

    frame = frame_of(formula, within)
    if model.select and not frame.used.all():  # step() gets the complete rows only, so scale() learns from those
        within = frame.used
        frame = frame_of(formula, within)
    if model.standard_errors == "clustered":
        with placed(*key, "cluster" if model.cluster else "standard_errors"):
            _require_clusters(model, data, frame.used)
    power = None
    if model.transform:
        with placed(*key, "transform"):
            formula, power = _with_box_cox(formula, frame, spec.alpha)
            frame = frame_of(formula, within)
    fitted = model_class(model.fit)(model, spec.seed, data, formula, formula, frame, box_cox=power, alpha=spec.alpha)
    if model.select:
        with placed(*key, "select"):
            fitted = with_selected_terms(fitted, keep, spec.alpha)
    fitted = _estimable(fitted)
    with placed(*key, "weights"):
        return fitted.reweighted()


def _require_clusters(model: Model, data: Prepared, used: Mask) -> None:
    if not (name := model.cluster or (data.panel and data.panel.unit)):
        raise refuse(
            "clustered standard errors need clusters", "name their column under `cluster`, or add `data.panel`"
        )
    values = replace(data, table=data.with_dropped or data.table).column(name).values[used]
    if (lacking := ~np.isfinite(values)).any():
        rows = in_rows(sorted(data.table.rows[used][lacking].tolist()))
        cause = phrase("the cluster `{name}` is missing {in_rows}", name=name, in_rows=rows)
        raise refuse(cause, "fill it in, or leave those rows out with `data.filter`")
    if np.ptp(values) == 0:
        cause = phrase("`{name}` makes only one cluster of the rows used", name=name)
        raise refuse(cause, "name a column with more values under `cluster`")


def _estimable(model: FittedModel) -> FittedModel:
    if model.fit.rank == 0:
        raise refuse("the model has no coefficient left to estimate", "keep the intercept, or add a predictor")
    if model.fit.df_residual <= 0 and len(model.columns) > model.fit.n:
        cause = phrase(
            "the model has {count} coefficients and only {n} complete rows", count=len(model.columns), n=model.fit.n
        )
        raise refuse(cause, "use fewer terms, or let `select: forward` pick among them")
    return model


def _with_box_cox(formula: Formula, frame: Frame, alpha: float) -> tuple[Formula, BoxCox]:
    if (bad := frame.response <= 0).any():
        cause = phrase(
            "Box-Cox needs a positive response, and `{response}` is not {in_rows}",
            response=formula.response,
            in_rows=in_rows(frame.rows[bad].tolist()),
        )
        shifted = Call("+", (formula.response, Constant(float(np.floor(-frame.response.min()) + 1))))
        raise refuse(cause, phrase("add a constant, as in `I({shifted}) ~ ...`", shifted=shifted))
    x = design_matrix(design_columns(formula, frame.variables), frame.variables, len(frame.rows))
    found = box_cox(x, frame.response, frame.weights, alpha)
    power = round(found.power, POWER_DECIMALS)
    base = formula.response
    y = str(base) if isinstance(base, Name) or (isinstance(base, Call) and base.is_named) else f"({base})"
    response = parse_expression(f"({y}^({power}) - 1)/({power})" if power < 0 else f"({y}^{power} - 1)/{power}")
    response = Call("log", (base,)) if power == 0 else response
    rejects = {"rejects_none": found.p_value_none < alpha, "rejects_log": found.p_value_log < alpha}
    return replace(formula, response=response), plain({**vars(found), **rejects, "used": power, "response": str(base)})


def _listed_rows(exclude: list[int], rows: Integers) -> list[int]:
    if absent := sorted(set(exclude) - set(rows.tolist())):
        hint = "rows are numbered from 1 as in the file, and must be complete and left in by `filter` and `split`"
        raise refuse(phrase("the model does not use row {items}", items=listing(absent)), hint)
    return sorted(set(exclude))


def _read_formula(text: str, data: Prepared) -> Formula:
    response, right = parse_formula(text)
    table = data.table
    names = [name for name in column_names(response, right) if name != "."]
    problems = Problems()
    dropped = [name for name in names if name not in table.columns and name in (data.with_dropped or table).columns]
    problems.found += [
        Problem(phrase("the column `{name}` is dropped", name=name), "remove it from `data.drop`") for name in dropped
    ]
    with problems.at():
        data.require(name for name in names if name not in dropped)
    if problems.found:
        raise InputError(*problems.found)
    return expand(response, right, data.dot_columns)
