"""Errors on rows that a fit never saw: a split's validation and test rows, and the folds of a cross-validation."""

from collections.abc import Mapping

import numpy as np

from regreport.analysis.accuracy import unseen_errors
from regreport.analysis.fitting import fit_model
from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Mask
from regreport.core.phrases import as_phrase, phrase
from regreport.core.problems import InputError, Problem, Problems, refuse
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.split import fold_numbers
from regreport.engine.errors import judge_probabilities
from regreport.formula.design import design_matrix
from regreport.formula.frame import held_out_variables
from regreport.formula.inverse import Transform
from regreport.results.plain import plain
from regreport.results.predictions import Errors
from regreport.results.rows import HeldOut
from regreport.spec.model import Spec

DEFAULT_FOLDS = 10


def held_out_errors(model: FittedModel, part: HeldOut) -> Errors:
    scored = part.scored
    observed, predicted = part.observed[scored], part.predicted[scored]
    errors: Errors = {"mae": None, "mape": None, "mse": None, "rmse": None}
    if scored.any():
        errors = unseen_errors(model, observed, predicted)
        if model.can.response == "event":
            errors["classification"] = plain(judge_probabilities(observed, predicted))
    return {**errors, "n": int(scored.sum()), "not_predicted": int(np.sum(part.wanted & ~scored))}


def predict_rows(model: FittedModel, wanted: Mask) -> HeldOut:
    response = model.formula.response
    variables, usable = held_out_variables(model.frame, [*model.formula.inputs, response], wanted)
    observed, predicted = np.full((2, len(usable)), np.nan)
    observed[usable] = variables[response][0].values
    fit = model.fit_at(model.frame.scope.table, usable)
    predicted[usable] = fit.predict(design_matrix(model.columns, variables, int(usable.sum())))

    def undone(transform: Transform) -> tuple[Floats, Floats]:
        return transform.undo(observed), transform.undo(predicted)

    return HeldOut(wanted, *undone(model.transform), *undone(model.root_transform))


def cross_validate(model: FittedModel, spec: Spec, name: str, folds: int) -> HeldOut:
    """Each fold repeats all that the model learns from data: its selection, its power and its scales."""
    data = model.data
    rows = np.ones(len(data.table), bool) if data.training is None else data.training
    if folds > rows.sum():
        raise refuse(
            phrase("{folds} folds need at least as many rows, and there are {count}", folds=folds, count=rows.sum()),
            "use fewer folds",
        )
    numbers = fold_numbers(rows, folds, spec.seed, data.times, data.units)
    if (count := numbers.max() + 1) < folds:
        cause = phrase("{folds} folds need at least as many units, and there are {count}", folds=folds, count=count)
        raise refuse(cause, "use fewer folds")
    whole = HeldOut(rows, *np.full((4, len(rows)), np.nan))
    # Rows excluded by number stay out of every fit, and are still predicted.
    entry = model.spec if isinstance(model.spec.exclude, str) else model.spec.model_copy(update={"exclude": None})
    eligible = rows if entry is model.spec else rows & ~np.isin(data.table.rows, model.excluded)
    for fold in range(folds):
        held = numbers == fold
        try:
            refit = fit_model(entry, spec, data.relearned(rows & ~held), ("models", name), eligible & ~held)
        except InputError as error:
            causes = [
                phrase(
                    "without fold {fold}, the model `{name}` cannot be fitted: {cause}",
                    fold=fold + 1,
                    name=name,
                    cause=as_phrase(p.cause),
                )
                for p in error.problems
            ]
            raise InputError(*(Problem(cause, "use more folds") for cause in causes)) from None
        if refit.fit.converged:
            part = predict_rows(refit, held)
            for column in ("observed", "predicted", "root_observed", "root_predicted"):
                getattr(whole, column)[held] = getattr(part, column)[held]
    return whole


def validate(models: Mapping[str, FittedModel], spec: Spec, problems: Problems) -> dict[str, dict[str, HeldOut]]:
    """By part, then by model. Choosing by error without validation rows brings in a cross-validation."""
    data = next(iter(models.values())).data
    found: dict[str, dict[str, HeldOut]] = {}
    if (wanted := data.parts.get("validation")) is not None:
        with problems.at("data", "split"):
            found["validation"] = {name: predict_rows(model, wanted) for name, model in models.items()}
    if folds := fold_count(spec, data):
        with problems.at("cross_validation" if spec.cross_validation else "choose"):
            found["cross_validation"] = {
                name: cross_validate(model, spec, name, folds) for name, model in models.items()
            }
    return found


def fold_count(spec: Spec, data: Prepared) -> int | None:
    rows = len(data.table) if data.training is None else int(data.training.sum())
    if data.units is not None:
        rows = len(np.unique(data.units[slice(None) if data.training is None else data.training]))
    has_validation = spec.data.split is not None and spec.data.split.validation > 0
    needed = spec.choose in ("rmse", "mae") and not has_validation
    return spec.cross_validation or (min(DEFAULT_FOLDS, rows) if needed else None)
