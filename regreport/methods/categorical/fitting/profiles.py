"""How each category's probability moves with one variable, averaged over the rows."""

from collections.abc import Mapping, Sequence

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.stops import Setting, Stops, is_categorical, quartiles, shown_value
from regreport.core.arrays import Floats
from regreport.formula.design import design_matrix
from regreport.methods.categorical.fitting.fit import CategoryFit
from regreport.methods.categorical.results import Profile
from regreport.results.predictors import Predictor, predictors

MOST_LEVELS = 12
POINTS = 9  # along a number, besides its quartiles
MOST_TRACED = 6  # numbers; the less clear ones have only the two values that are compared


class Profiles(Stops):
    def __init__(self, model: FittedModel, fit: CategoryFit, names: Sequence[str]) -> None:
        super().__init__(model)
        self.fit, self.names = fit, names

    def of_all(self, p_values: Mapping[str, float]) -> dict[str, Profile]:
        """The clearest first. `p_values` is by term."""
        fit, x = self.fit, self.model.matrix()
        labels = dict(zip(self.model.formula.terms, self.model.formula.labels, strict=True))
        found = predictors(self.model)
        ranked = sorted(found, key=lambda key: min(p_values[labels[term]] for term in found[key].terms))
        tied = {place for alias, parts in fit.aliases.items() for place in (alias, *parts)}
        kept = [key for key in ranked if self._can_vary(found[key]) and tied.isdisjoint(self.places(found[key]))]
        eta = fit.slopes @ x.T
        return {key: self._profile(found[key], x, eta, at < MOST_TRACED) for at, key in enumerate(kept)}

    def _can_vary(self, predictor: Predictor) -> bool:
        if not predictor.base:
            return False
        column = self.column(predictor)
        return len(column.levels) <= MOST_LEVELS and bool(np.isfinite(column.values).all())

    def _profile(self, predictor: Predictor, x: Floats, eta: Floats, is_traced: bool) -> Profile:
        column, stops, places = self.column(predictor), self.stops(predictor), self.places(predictor)
        ends, is_levels = [stops[0].value, stops[-1].value], is_categorical(column)
        if is_traced and not is_levels and len(np.unique(column.values)) > 2:
            along = np.linspace(column.values.min(), column.values.max(), POINTS)
            settings = {stop.value: stop for stop in (*(self.setting(predictor, value) for value in along), *stops)}
            stops = [settings[value] for value in sorted(settings)]
        slopes, columns = self.fit.slopes[:, places], [self.model.columns[place] for place in places]
        rest = eta - slopes @ x[:, places].T

        def mean(stop: Setting) -> Floats:
            n = 1 if all(len(term) == 1 for term in predictor.terms) else len(x)
            own = slopes @ design_matrix(columns, self.variables_at([stop], n), n).T
            return np.asarray(self.fit.likelihood.probabilities(rest + own).mean(axis=1))

        means, values = np.array([mean(stop) for stop in stops]), [stop.value for stop in stops]
        start, end = map(values.index, ends)
        if is_levels:  # the two that differ most
            gaps = np.triu(np.abs(means[:, None] - means).sum(axis=2), 1).round(12)
            start, end = divmod(int(gaps.argmax()), len(stops)) if gaps.any() else (start, end)
        change = means[end] - means[start]
        return {
            "values": [shown_value(column, value) for value in values],
            "probabilities": dict(zip(self.names, means.T.tolist(), strict=True)),
            "start": start,
            "end": end,
            "quartiles": not is_levels and ends == quartiles(column.values),
            "rising": self.names[change.argmax()],
            "falling": self.names[change.argmin()],
        }
