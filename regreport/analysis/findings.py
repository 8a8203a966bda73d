"""Whether a term, a coefficient and the whole model matter. It is decided here, and everything else reads it."""

import math
from collections.abc import Mapping

from regreport.analysis.effects import Effects
from regreport.analysis.model import DecidingTests, FittedModel
from regreport.core.arrays import TermColumns
from regreport.engine.distributions import f_critical
from regreport.formula.design import DesignColumn
from regreport.results.estimates import Coefficient, Number, Tested
from regreport.results.findings import CoefficientFinding, Direction, Finding, TermFinding
from regreport.results.forms import Forms
from regreport.results.joint import CurveFinding
from regreport.results.predictors import predictors


def coefficient_findings(model: FittedModel, alpha: float) -> dict[str, CoefficientFinding]:
    test, rows = model.coefficient_test(alpha), model.coefficients(alpha, model.tested(alpha))
    columns, effects = dict[str, DesignColumn](), dict[str, Effects]()
    for prefix in model.equations:
        own = {column.name: rows[name] for column in model.columns if (name := prefix + column.name) in rows}
        columns |= {prefix + column.name: column for column in model.columns}
        effects |= dict.fromkeys((prefix + name for name in own), Effects(model, own))
    slopes = {name: row for name, row in rows.items() if columns[name].term and row["estimate"] is not None}
    ranks = _ranks({name: -abs(row["statistic"] or 0) for name, row in slopes.items()})
    return {
        name: {
            **row,
            **finding(test, row, alpha),
            "direction": _direction(row),
            "effect": effects[name].of(columns[name]),
            "comparable": effects[name].comparable(row),
            "rank": ranks.get(name),
        }
        for name, row in rows.items()
    }


def term_findings(
    model: FittedModel, tests: DecidingTests, coefficients: Mapping[str, CoefficientFinding], alpha: float
) -> dict[str, TermFinding]:
    tested = {term.label: finding(tests.name, tests.terms.get(term.label), alpha) for term in model.terms}
    ranks = _ranks({label: math.inf if row["p_value"] is None else row["p_value"] for label, row in tested.items()})
    forms = Forms(model)
    found: dict[str, TermFinding] = {}
    for term, own in zip(model.formula.terms, model.terms, strict=True):
        columns = [model.columns[index] for index in own.columns]
        names = [prefix + column.name for prefix in model.equations for column in columns]
        rows = {name: coefficients[name] for name in names if coefficients}
        direction = rows[columns[0].name]["direction"] if len(rows) == 1 else None
        is_part = bool(own.within) or (len(term) == 1 and forms.has_other_terms(term[0]))
        is_number = len(term) == 1 and not forms.is_level(columns[0].parts[0])
        found[own.label] = {
            **tested[own.label],
            "direction": direction,
            "scope": "baseline" if forms.is_baseline(columns[0]) else "part" if is_part else "whole",
            "sign_tells_all": direction is not None and is_number and not is_part,
            "rank": ranks[own.label],
            "disputed_by": _disputing(tested[own.label], rows),
        }
    return found


def curve_findings(model: FittedModel, test: str | None, alpha: float) -> dict[str, CurveFinding]:
    """The sign or the test of x says nothing of x while x² stands beside it, so they are tested together."""
    found: dict[str, CurveFinding] = {}
    own = dict(zip(model.formula.terms, model.terms, strict=True))
    for key, predictor in predictors(model).items():
        terms = predictor.terms
        if not test or not predictor.base or len(terms) < 2 or any(len(term) > 1 or own[term].within for term in terms):
            continue
        columns, aliases = [column for term in terms for column in own[term].columns], model.fit.aliases
        if any(column in columns for alias, parts in aliases.items() for column in (alias, *parts)):
            continue
        found[key] = {
            **finding(test, model.joint_test(TermColumns(key, columns, []), alpha), alpha),
            "terms": [own[term].label for term in terms],
            "critical": f_critical(alpha, len(columns), model.linear.df_test) if model.can.checks_residuals else None,
        }
    return found


def _ranks(scores: Mapping[str, float]) -> dict[str, int]:
    """The lowest first. Ties keep the formula's order."""
    return {name: rank for rank, name in enumerate(sorted(scores, key=scores.__getitem__), 1)}


def _disputing(term: Finding, rows: Mapping[str, CoefficientFinding]) -> str | None:
    own = {name: row for name, row in rows.items() if row["effect"]["form"] != "aliased"}
    if not own or any(row["significant"] is None for row in (term, *own.values())):
        return None
    clearest = min(own, key=lambda name: own[name]["rank"] or 0)
    return None if own[clearest]["significant"] == term["significant"] else clearest


def finding(test: str | None, row: Tested | None, alpha: float) -> Finding:
    p = row["p_value"] if row else None
    return {
        "test": None if p is None else test,
        "statistic": row["statistic"] if row else None,
        "p_value": p,
        "significant": is_significant(p, alpha),
        "direction": None,
        "overturned_by": {},
    }


def is_significant(p: Number, alpha: float) -> bool | None:
    return None if p is None or math.isnan(p) else p < alpha


def _direction(row: Coefficient) -> Direction | None:
    return None if not row["estimate"] else "positive" if row["estimate"] > 0 else "negative"
