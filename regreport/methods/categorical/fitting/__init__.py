"""Fitting an ordinal or a multinomial model."""

from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from regreport.analysis.effects import ratio
from regreport.analysis.findings import is_significant
from regreport.analysis.model import DecidingTests, FittedModel
from regreport.core.arrays import Floats, TermColumns
from regreport.core.problems import Key, refuse
from regreport.data.preparing.prepared import Prepared
from regreport.engine.distributions import chi_square_critical
from regreport.engine.fit import Estimator, Fit
from regreport.formula.terms import Formula
from regreport.methods import FITS
from regreport.methods.categorical import results
from regreport.methods.categorical.fitting.checks import chi_square, goodness_of_fit, parallel_lines, rejects
from regreport.methods.categorical.fitting.fit import CategoryFit, MultinomialFit, OrdinalFit
from regreport.methods.categorical.fitting.profiles import Profiles
from regreport.methods.categorical.fitting.response import categories_of
from regreport.results.estimates import Coefficient
from regreport.results.likelihood import pseudo_r2
from regreport.results.plain import plain
from regreport.results.whole import Gain
from regreport.spec.model import Model


class CategoryModel(FittedModel):
    fit: CategoryFit

    @staticmethod
    def estimator(spec: Model) -> Estimator:
        return OrdinalFit.of if FITS[spec.fit].response == "ordered" else MultinomialFit.of

    @staticmethod
    def with_response(formula: Formula, spec: Model, data: Prepared, key: Key) -> Formula:
        if not formula.intercept:
            raise refuse("a model of categories needs its intercepts", "remove the `0` or `- 1` from the formula")
        return replace(formula, categories=categories_of(formula.response, data, FITS[spec.fit].response == "ordered"))

    @cached_property
    def names(self) -> list[str]:
        """Of the categories that have rows."""
        return [self.formula.categories[code] for code in self.fit.present]

    @property
    def equations(self) -> list[str]:
        return [""] if isinstance(self.fit, OrdinalFit) else [f"{name}:" for name in self.names[1:]]

    def probabilities(self, x: Floats) -> dict[str, Floats]:
        return dict(zip(self.names, self.fit.probabilities(x)[self.fit.present], strict=True))

    def details(self, alpha: float) -> tuple[results.CategoryDetails, DecidingTests]:
        fit, counts = self.fit, dict(zip(self.names, self.fit.counts.tolist(), strict=True))
        tests = self._tests(alpha) if fit.converged and fit.basis.rank > 1 else None
        details: results.CategoryDetails = {
            "categories": counts,
            "empty_categories": [name for name in self.formula.categories if name not in counts],
            "rare_categories": [name for name, count in counts.items() if count < results.RARE],
            "iterations": fit.estimate.iterations,
            "deviance": fit.deviance,
            "null_deviance": fit.null_deviance,
            **pseudo_r2(fit.deviance, fit.null_deviance, fit.n),
            "deviance_explained": max(0, 1 - fit.deviance / fit.null_deviance),
            "separated": fit.is_separated,
            "likelihood_ratios": tests,
            "goodness_of_fit": goodness_of_fit(fit, self.matrix(), alpha),
            "profiles": {},
        }
        if isinstance(fit, OrdinalFit):
            thresholds = zip(pairwise(self.names), fit.thresholds(alpha), strict=True)
            details["thresholds"] = {f"{low}|{high}": plain(row) for (low, high), row in thresholds}
            details["parallel_lines"] = parallel_lines(fit, self.terms, alpha)
        if not tests:
            return details, DecidingTests()
        if (parallel := details.get("parallel_lines")) and not parallel["passed"]:
            self._add_unordered(parallel, tests, alpha)
        if not fit.is_separated:
            p_values = {term: 1 if t["p_value"] is None else t["p_value"] for term, t in tests["partial"].items()}
            details["profiles"] = Profiles(self, fit, self.names).of_all(p_values)
        return details, DecidingTests("likelihood_ratio", tests["partial"], tests["overall"])

    def _add_unordered(self, parallel: results.ParallelLines, own: results.LikelihoodRatios, alpha: float) -> None:
        other = replace(self, spec=self.spec.model_copy(update={"fit": "multinomial"}))
        if other.fit.converged:
            parallel["unordered"] = theirs = other._tests(alpha)["partial"]
            parallel["changed"] = [t for t in theirs if rejects(theirs[t], alpha) != rejects(own["partial"][t], alpha)]

    def _tests(self, alpha: float) -> results.LikelihoodRatios:
        overall = self._between([0], list(range(len(self.columns))))
        partial = {term.label: self._without(term) for term in self.terms}
        return {"overall": overall, "critical": chi_square_critical(alpha, overall["df"]), "partial": partial}

    def _without(self, term: TermColumns) -> results.ChiSquare:
        others = [column for column in range(len(self.columns)) if column not in term.within]
        return self._between([column for column in others if column not in term.columns], others)

    def _between(self, reduced: list[int], full: list[int]) -> results.ChiSquare:
        (few, before), (many, after) = self.fit.on_columns(reduced), self.fit.on_columns(full)
        return chi_square(before - after, many - few)

    def joint_test(self, term: TermColumns, alpha: float) -> results.ChiSquare | None:
        return self._without(term) if self.fit.converged else None

    def coefficient_test(self, alpha: float) -> str:
        return "wald_z"

    def coefficients(self, alpha: float, fit: Fit | None = None) -> dict[str, Coefficient]:
        names = [prefix + column.name for prefix in self.equations for column in self.columns]
        found: dict[str, Coefficient] = {}
        for name, row in zip(names, (fit or self.fit).coefficients(alpha), strict=True):
            ends = {"": row.estimate, "_lower": row.lower, "_upper": row.upper}
            found[name] = plain(vars(row) | {f"odds_ratio{end}": ratio(log) for end, log in ends.items()})
        return dict(list(found.items())[isinstance(self.fit, OrdinalFit) :])  # it has thresholds, and no intercept

    def gain(self, reduced: Fit, full: Fit, alpha: float) -> Gain:
        before, after = -2 * reduced.log_lik, -2 * full.log_lik
        test = chi_square(before - after, full.rank - reduced.rank)
        return {
            "test": "chi_square",
            "statistic": test["statistic"],
            "p_value": test["p_value"],
            "critical": chi_square_critical(alpha, test["df"]),
            "significant": is_significant(test["p_value"], alpha),
            "kind": "likelihood_ratio",
            "deviance_reduced": before,
            "deviance_full": after,
            "deviance_change": max(before - after, 0.0),
        }


SLOTS = CategoryModel
