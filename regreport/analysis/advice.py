"""For each violated assumption, the remedies that the model allows and that its data support, the best first."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from scipy import special

from regreport.analysis.model import FittedModel
from regreport.analysis.trials import Sample, helps, sample_of
from regreport.analysis.versions import version_of
from regreport.core.arrays import Floats
from regreport.engine.box_cox import box_cox
from regreport.engine.influence import flag_rows, measure_influence
from regreport.engine.spread import is_lopsided, spread_line
from regreport.formula.syntax import Call, Name, column_names
from regreport.formula.terms import label
from regreport.results.checks import Advice, AdviceKind
from regreport.results.model import ModelResult, allowed_for
from regreport.spec.model import Spec

SPARE_ROWS = 3  # residual degrees of freedom, below which a model cannot afford another term or lose a row
MOST_TRIED = 3  # predictors, for a curve or for weights
CLEAR = 2.0  # a correlation that is so many of its standard errors from zero
WEIGHTS = {"1/{}": -1.0, "1/{}^2": -2.0, "{}": 1.0, "{}^2": 2.0}


@dataclass(frozen=True, eq=False)
class Case:
    """One violation in one model."""

    model: FittedModel
    entry: ModelResult
    spec: Spec
    assumption: str
    sample: Sample  # one for all of a model's cases, so that it is fitted once

    @cached_property
    def tests(self) -> list[str]:
        """RESET stands for linearity, since the lack-of-fit test cannot judge a curve."""
        return ["reset"] if self.assumption == "linearity" else self.entry["assumptions"][self.assumption]["rests_on"]

    @cached_property
    def p_value(self) -> float:
        return self.sample.p_value(self.tests, self.spec.alpha)

    def is_helped_by(self, trial: Sample) -> bool:
        return helps(self.p_value, trial.p_value(self.tests, self.spec.alpha), self.spec.alpha)

    @cached_property
    def response(self) -> str | None:
        """Its column, unless it is transformed already, in the formula or in `derive`."""
        node = self.model.formula.response
        return node.name if isinstance(node, Name) and not version_of(node, self.model).shape else None

    def is_evened_by(self, function: Callable[[Floats], Floats]) -> bool:
        """A logarithm or a root evens out only a spread that grows with the fit, and worsens one that falls."""
        if (fit := self.sample.fit) is None:
            return False
        rise = _correlation(np.abs(fit.residuals), fit.fitted) * math.sqrt(fit.n)
        is_rising = rise > (0 if self.assumption == "constant_variance" else -CLEAR)
        return is_rising and self.is_helped_by(self.sample.with_response(function(self.sample.y)))

    @cached_property
    def predictors(self) -> dict[str, int]:
        """Measured columns that enter as they are and in no other way, and their places in the design."""
        model = self.model
        uses = Counter(version_of(node, model).base for term in model.formula.terms for node in term)
        return {
            term[0].name: own.columns[0]
            for term, own in zip(model.formula.terms, model.terms, strict=True)
            if len(term) == 1
            and isinstance(term[0], Name)
            and model.frame.variables[term[0]][0].kind == "number"
            and not (version := version_of(term[0], model)).shape
            and uses[version.base] == 1
            and len(np.unique(self.sample.x[:, own.columns[0]])) > 2
        }

    def suspects(self, pattern: Callable[[Floats, Floats], float], positive: bool = False) -> list[tuple[str, int]]:
        """The few predictors in which a pattern of the residuals is strongest, or at least half as strong."""
        fit, variables = self.sample.fit, self.model.frame.variables
        if fit is None:
            return []
        strengths = {
            item: abs(pattern(self.sample.beside_residuals(item[1]), fit.residuals)) for item in self.predictors.items()
        }
        ranked = sorted(strengths, key=strengths.__getitem__, reverse=True)[:MOST_TRIED]
        return [
            (name, at)
            for name, at in ranked
            if 2 * strengths[name, at] >= strengths[ranked[0]]
            and (not positive or variables[Name(name)][0].values.min() > 0)
        ]

    @property
    def has_spare_rows(self) -> bool:
        return self.model.fit.df_residual >= SPARE_ROWS


def advice_results(model: FittedModel, entry: ModelResult, spec: Spec) -> dict[str, list[Advice]]:
    violated = [name for name, verdict in entry["assumptions"].items() if verdict["passed"] is False]
    if not violated:
        return {}
    sample = sample_of(model)
    cases = [Case(model, entry, spec, name, sample) for name in violated if name not in allowed_for(entry)]
    return {case.assumption: _marked(case, _remedies(case)) for case in cases}


def _remedies(case: Case) -> list[Advice]:
    if case.model.can.is_panel and case.assumption != "no_collinearity":  # clustered errors are given unasked
        return []
    return [found for make in ADVICE[case.assumption] for found in make(case)]


def _marked(case: Case, remedies: list[Advice]) -> list[Advice]:
    """A curve that helps only while the rows that stand apart are in the data is fitted to those rows."""
    rows, apart = case.model.frame.rows, case.entry["patterns"]["apart"] if "patterns" in case.entry else []
    if case.assumption != "linearity" or not remedies or not apart or len(case.sample.y) < len(rows):
        return remedies
    holding = _remedies(replace(case, sample=case.sample.on_rows(~np.isin(rows, apart))))
    return [found if found in holding else {**found, "for_rows_apart": True} for found in remedies]


def _correlation(a: Floats, b: Floats) -> float:
    a, b = ((values - values.mean()) / (np.ptp(values) or 1) for values in (a, b))
    return float(a @ b) / (math.sqrt(float(a @ a) * float(b @ b)) or math.inf)


def _bend(x: Floats, residuals: Floats) -> float:
    return _correlation(((x - x.mean()) / np.ptp(x)) ** 2, residuals)


def _fan(x: Floats, residuals: Floats) -> float:
    return _correlation(x, np.abs(residuals))


def _log(case: Case) -> Iterator[Advice]:
    if case.response and case.model.frame.response.min() > 0 and case.is_evened_by(np.log):
        yield {"kind": "log", "column": case.response}


def _sqrt(case: Case) -> Iterator[Advice]:
    if case.response and case.model.frame.response.min() >= 0 and case.is_evened_by(np.sqrt):
        yield {"kind": "sqrt", "column": case.response}


def _box_cox(case: Case) -> Iterator[Advice]:
    if case.response and case.model.can.is_least_squares and case.model.frame.response.min() > 0:
        sample = case.sample
        found = box_cox(sample.x, sample.y, sample.weights, case.spec.alpha)
        is_needed = not found.at_limit and found.p_value_none < case.spec.alpha
        powered = special.boxcox(sample.y / sample.y.mean(), found.power)
        if is_needed and case.is_helped_by(sample.with_response(powered)):
            yield {"kind": "box_cox", "column": case.response}


def _square(case: Case) -> Iterator[Advice]:
    x = case.sample.x
    for name, at in case.suspects(_bend) if case.has_spare_rows else []:
        if case.is_helped_by(replace(case.sample, x=np.column_stack([x, (x[:, at] / np.abs(x[:, at]).max()) ** 2]))):
            yield {"kind": "square", "column": name}
            return


def _log_predictor(case: Case) -> Iterator[Advice]:
    for name, at in case.suspects(_bend, positive=True):
        x = case.sample.x.copy()
        x[:, at] = np.log(x[:, at])
        if case.is_helped_by(replace(case.sample, x=x)):
            yield {"kind": "log_predictor", "column": name}
            return


def _weights(case: Case) -> Iterator[Advice]:
    """The power of one predictor that evens out the variance best."""
    sample = case.sample
    if not case.model.can.is_least_squares or sample.fit is None:
        return
    found = {}
    for name, at in case.suspects(_fan, positive=True):
        x = sample.x[:, at]
        is_rising = _fan(x, sample.fit.residuals) > 0
        for text, power in WEIGHTS.items():
            if sample.weights is not None or is_rising == (power < 0):  # weights already given may overshoot
                found[text.format(Name(name))] = replace(sample, weights=x**power).p_value(case.tests, case.spec.alpha)
    if helpful := [text for text, p in found.items() if helps(case.p_value, p, case.spec.alpha)]:
        yield {"kind": "weights", "weights": max(helpful, key=found.__getitem__)}


def _estimated_weights(case: Case) -> Iterator[Advice]:
    sample, fit = case.sample, case.sample.fit
    if case.model.can.is_least_squares and not case.model.spec.weights and fit and not fit.is_perfect:
        weights = spread_line(fit, sample.x.shape[1]).weights(sample.x)
        if not is_lopsided(weights) and case.is_helped_by(replace(sample, weights=weights)):
            yield {"kind": "estimated_weights"}


def _sandwich(kind: AdviceKind, case: Case) -> Iterator[Advice]:
    """A row of leverage 1 has no residual to take its variance from. A panel needs clustered errors."""
    if case.model.can.is_least_squares and not (case.model.linear.leverage == 1).any():
        model = case.model
        by_unit = model.with_valid_errors(case.entry)
        robust = by_unit or replace(model, spec=model.spec.model_copy(update={"standard_errors": kind}))
        before, after = (_significant(one, case.spec.alpha) for one in (model, robust))
        gains, loses = [name for name in after if name not in before], [name for name in before if name not in after]
        found: Advice = {"kind": kind, "gains": gains, "loses": loses}
        yield {**found, "kind": "clustered", "column": robust.cluster} if by_unit and robust.cluster else found


def _significant(model: FittedModel, alpha: float) -> list[str]:
    slopes = [*model.coefficients(alpha).items()][model.formula.intercept :]
    return [name for name, row in slopes if row["p_value"] is not None and row["p_value"] < alpha]


def _lag(case: Case) -> Iterator[Advice]:
    """Not where a row lacks its predecessor: new cases have none, and a listed row may be the first."""
    model, predict = case.model, case.spec.predict
    has_cases = predict.rows or predict.data or predict.grid
    has_gaps = has_cases or model.data.stacking or model.spec.exclude or case.entry["rows_incomplete"] * 4 > model.fit.n
    is_new = (Call("lag", (model.formula.response,)),) not in model.formula.terms
    if case.response and model.can.is_least_squares and is_new and not has_gaps and model.fit.df_residual > SPARE_ROWS:
        is_unbroken = "all_rows" in case.entry["tests"][case.tests[0]]
        series = replace(case, sample=sample_of(model.on_all_rows() if is_unbroken else model, in_a_row=True))
        if series.is_helped_by(series.sample.with_lagged_response()):
            yield {"kind": "lag", "column": case.response}


def _trend(case: Case) -> Iterator[Advice]:
    fit = case.model.linear
    drift = _correlation(np.arange(fit.n, dtype=float), fit.residuals) * math.sqrt(fit.n)
    if case.has_spare_rows and not case.model.data.stacking and abs(drift) > CLEAR:
        yield {"kind": "trend"}


def _drop(case: Case) -> Iterator[Advice]:
    """The term with the highest VIF goes, and what is built on it. Of two that mirror each other, the later."""
    judged, select = case.entry["tests"]["vif"]["by_term"], case.model.spec.select
    terms, keep = case.model.formula.terms, select.keep if select else []
    failed = [term for term in reversed(terms) if judged[label(term)]["passed"] is False]
    sizes = {term: float(f"{judged[label(term)]['judged'] or math.inf:.6g}") for term in failed}
    worst = min(failed, key=lambda term: (label(term) in keep, -sizes[term]))
    gone = set(column_names(*worst))
    kept = [term for term in terms if term != worst and not (gone <= set(column_names(*term)) and term not in failed)]
    if kept:
        yield {"kind": "drop", "term": label(worst), "kept": [label(term) for term in kept]}


def _penalty(case: Case) -> Iterator[Advice]:
    """A penalized fit would lose the model's weights, its differences or its units."""
    model, can = case.model, case.model.can
    is_plain = can.is_least_squares and not (model.spec.weights or can.is_differenced or model.data.panel)
    if is_plain and model.formula.intercept:
        yield {"kind": "ridge"}
        yield {"kind": "lasso"}


def _outliers(case: Case) -> Iterator[Advice]:
    """Only if a few rows are the trouble, so that the tests are content without them."""
    model, fit = case.model, case.sample.fit
    if fit is None or not model.can.is_least_squares:
        return
    rows = flag_rows(measure_influence(fit), fit.rank)["studentized"].rows
    first, third = np.quantile(fit.y, [0.25, 0.75])
    if not rows.any() or first == third:  # or else the outliers may be all that varies
        return
    if case.assumption == "no_outliers" or case.is_helped_by(case.sample.on_rows(~rows)):
        if not model.fit.aliases and model.spec.weights is None:
            yield {"kind": "huber"}
        if model.spec.exclude is None and fit.df_residual - rows.sum() >= SPARE_ROWS:
            yield {"kind": "exclude"}


ADVICE: dict[str, tuple[Callable[[Case], Iterator[Advice]], ...]] = {
    "linearity": (_square, _log, _log_predictor, _sqrt),
    "normality": (_log, _sqrt, _box_cox, _outliers),
    "constant_variance": (_log, _sqrt, partial(_sandwich, "hc3"), _weights, _estimated_weights),
    "independence": (partial(_sandwich, "newey_west"), _lag, _trend),
    "no_collinearity": (_drop, _penalty),
    "no_outliers": (_outliers,),
    "zero_mean": (),
    "calibration": (),
}
