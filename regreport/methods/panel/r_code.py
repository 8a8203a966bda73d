"""Panel fits in R, by plm. A helper keeps each fit with its rows, since plm cannot predict or give a likelihood."""

from pathlib import Path

import numpy as np

from regreport.formula.design import design_columns, design_matrix
from regreport.formula.syntax import Call, column_names
from regreport.methods.panel import Options
from regreport.methods.panel.results import Kind, Panel, PanelRows, chosen_fit, panel_result
from regreport.report.formats.r.models import with_all_rows
from regreport.report.formats.r.slots import EstimatorCode, Lines
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number, string, strings, vector
from regreport.results.checks import TestResult
from regreport.results.whole import Comparison
from regreport.spec.model import Model

MODELS = {"pooled": "pooling", "fixed_effects": "within", "random_effects": "random"}
PLM_EFFECTS = {"unit": "individual", "time": "time", "both": "twoways"}
KINDS: tuple[Kind, ...] = ("pooled", "fixed_effects", "random_effects")
MOST_ROWS_PLOTTED = 10_000
MOST_UNITS_PAIRED = 500  # by pcdtest(), which is slow


def _panel(u: Subject) -> Panel:
    return panel_result(u.entry)["panel"]


def _are_few(u: Subject) -> bool:
    """Whether the units or periods with effects are no more than the columns."""
    panel = _panel(u)
    fewest = min(count for side, count in (("unit", panel["units"]), ("time", panel["periods"])) if _has(panel, side))
    return fewest <= len(design_columns(u.model.candidates, u.model.variables))


def _fit_call(u: Subject, formula: str, kind: str) -> str:
    s, panel, index = u.s, _panel(u), u.s.data.panel
    assert index is not None
    periods = f"periods = {strings(index.period_names.values())}" if s.columns[index.time].has_levels else None
    effect = f"effect = {string(PLM_EFFECTS[panel['effects']])}"
    names = f"index = {s.names([index.unit, index.time])}"
    may_stop = _are_few(u) or u.in_fold or not panel["balanced"]  # plm, where the report has a fit
    by_hand = "by_hand = function(m) random_by_hand(m)" if kind == "random_effects" and may_stop else None
    return u.fit_call("fit_panel", formula, names, f"model = {string(MODELS[kind])}", effect, periods, by_hand)


def fit(u: Subject, formula: str) -> None:
    s, panel = u.s, _panel(u)
    if u.model.spec.fit != "panel":
        s.add(f"{u.m} <- {_fit_call(u, formula, u.model.spec.fit)}")
        return
    names = [_name(u, kind) for kind in KINDS]
    for kind, name in zip(KINDS, names, strict=True):
        fitting = _fit_call(u, formula, kind)
        is_sure = kind in panel["fits"] and panel["fits"][kind]["coefficients"] and not u.in_fold
        s.add(f"{name} <- {fitting if is_sure else f'tryCatch({fitting}, error = function(e) NULL)'}")
    if u.in_fold:
        s.add(f"{u.m} <- {call('pick_panel', *names, number(s.spec.alpha))}")
    else:
        s.note("panel.picked")
        s.add(f"{u.m} <- {_name(u, panel['chosen'])}")


def _name(u: Subject, kind: Kind) -> str:
    if u.model.spec.fit != "panel":
        return u.m
    return u.s.variable(f"fold_{kind}") if u.in_fold else u.own(kind)


def summary(u: Subject) -> None:
    s, m, panel = u.s, u.m, _panel(u)
    for kind, found in panel["fits"].items():
        if found["coefficients"]:
            own = _name(u, kind)
            s.note(f"panel.{kind}")
            s.add(f"summary({own})")
            _tables(u, own, u.model.cluster, bool(found["f"]))
            s.add(f"c(sigma = sqrt({own}$variance))", f"{own}$sigma2" if "components" in found else None)
            if "r2_with_effects" in found:
                s.add(f"c(r2_with_effects = 1 - sum(resid({own})^2) / sum(({u.y} - mean({u.y}))^2))")
    if "tests" in panel:
        _choice(u)
    s.note("panel.own")
    _terms(u, u.model.cluster)
    s.add(f"panel_intercepts({m})" if panel["intercepts"] else None, f"data.frame(AIC = AIC({m}), BIC = BIC({m}))")
    if u.model.cluster and "moderation" in u.entry:
        s.add(f"covariance <- {_errors(u, m, u.model.cluster)}$v")
    _checks(u)
    if "clustered" in panel:
        s.note("panel.clustered")
        _tables(u, m, panel["unit"], bool(u.entry["terms"]))
        _terms(u, panel["unit"])


def _errors(u: Subject, m: str, cluster: str | None) -> str:
    return call("panel_errors", m, string(u.s.column_name(cluster)) if cluster else None)


def _tables(u: Subject, m: str, cluster: str | None, has_slopes: bool) -> None:
    found = u.s.variable("estimates")
    u.s.add(f"{found} <- {_errors(u, m, cluster)}", f"panel_table({found}, {number(u.s.spec.alpha)})")
    u.s.add(f"panel_f({found})" if has_slopes else None)


def _terms(u: Subject, cluster: str | None) -> None:
    """The constant is first, whether or not it is a coefficient."""
    first, terms = 1 + bool(u.model.columns[0].term), u.model.terms
    sets = [(term.label, term.columns, term.within) for term in terms]
    for name, curve in u.entry["curve_findings"].items():
        sets.append((name, [at for term in terms if term.label in curve["terms"] for at in term.columns], []))
    for name, *parts in sets:
        places = [vector(str(at + first) for at in part) for part in parts if part]
        u.s.add(f"cbind(term = {string(name)}, {call('panel_f_added', u.m, _errors(u, u.m, cluster), *places)})")


def _choice_calls(panel: Panel, pooled: str, fixed: str, random: str) -> dict[str, str]:
    return {
        "chow": f"pFtest({fixed}, {pooled})",
        "hausman": f"phtest({fixed}, {random})",
        "lagrange_multiplier": f'plmtest({pooled}, {string(PLM_EFFECTS[panel["effects"]])}, type = "bp")',
    }


def _choice(u: Subject) -> None:
    s, panel = u.s, _panel(u)
    pooled, fixed, random = (_name(u, kind) for kind in KINDS)
    calls = _choice_calls(panel, f"{pooled}$plm", f"{fixed}$plm", f"{random}$plm")
    if not panel["fits"]["fixed_effects"]["coefficients"]:  # plm refuses a fit without slopes
        effects = " + ".join(f"{pooled}$groups${side}" for side in ("unit", "time") if _has(panel, side))
        y, x = f"{pooled}$model[[1]]", f"{pooled}$raw"
        calls["chow"] = f"anova(lm({y} ~ {x}), lm({y} ~ {x} + {effects}))"
    s.note("panel.tests")
    s.add(*(calls[name] for name, test in panel["tests"].items() if "skipped" not in test))
    if "auxiliary" in panel["tests"]["hausman"]:
        s.add(f"auxiliary_hausman({fixed}, {random})")


def _has(panel: Panel, side: str) -> bool:
    return panel["effects"] in (side, "both")


def _checks(u: Subject) -> None:
    lines = {"bartlett": lambda u, _: f"bartlett_by_unit({u.m})", "wooldridge": _wooldridge, "pesaran_cd": _pesaran}
    if ran := {name: test for name, test in u.entry["tests"].items() if name in lines and "skipped" not in test}:
        u.s.note("panel.checks")
        u.s.add(*(lines[name](u, test) for name, test in ran.items()))


def _wooldridge(u: Subject, test: TestResult) -> str:
    m, effects = u.m, _panel(u)["effects"]
    if effects == "unit":
        return f'pwfdtest({m}$formula, pdata.frame({m}$rows, c(".unit", ".time")), h0 = "fe")'
    own = m if effects == "time" else f'update({m}, model = "within")'
    return f"wooldridge_test(resid({own}), {m}$rows$.unit, differenced = {'TRUE' if effects == 'both' else 'FALSE'})"


def _pesaran(u: Subject, test: TestResult) -> str:
    return call("pesaran_test", u.m, str(test["units_tested"]) if "units_tested" in test else None)


def plain(u: Subject) -> Lines | None:
    """Where plm needs no help to give the report's numbers."""
    panel, model = _panel(u), u.model
    formula, fits = u.formula(model.candidates), panel["fits"].values()
    nodes = model.candidates.response, *model.candidates.variables
    is_awkward = [
        model.excluded or model.box_cox or u.statistics or model.cluster not in (None, panel["unit"]),
        {panel["unit"], panel["time"]} & {*column_names(*nodes)},  # plm makes factors of them
        isinstance(nodes[0], Call) and not nodes[0].is_named,
        any(name in formula for name in ("scale(", "poly(", "lag")),
        u.s.columns[panel["time"]].has_levels,
        not panel["balanced"] and not _has_between_fit(u),
        panel["effects"] != "unit" and not panel["balanced"],
        "random_effects" in panel["fits"] and _are_few(u),
        any(not fit["coefficients"] or any(o["reason"] != "unit" for o in fit["omitted"].values()) for fit in fits),
    ]
    return None if any(is_awkward) or u.entry["perfect_fit"] else _plain_calls


def _has_between_fit(u: Subject) -> bool:
    """Whether the units' means can be regressed, without which plm has no random effects for an unbalanced panel."""
    model, units = u.model, u.model.rows_as(PanelRows).groups["unit"].codes
    x = design_matrix(design_columns(model.candidates, model.variables), model.frame.variables, len(units))
    sums = np.column_stack([np.bincount(units, column / (np.linalg.norm(column) or 1)) for column in x.T])
    return bool(np.linalg.matrix_rank(sums, 1e-7) == x.shape[1])


def _plain_calls(u: Subject) -> None:
    s, m, panel = u.s, u.m, _panel(u)
    rows, formula, effect = u.own("panel"), u.own("equation"), string(PLM_EFFECTS[panel["effects"]])
    s.add(f"{rows} <- pdata.frame({u.rows}, index = {s.names([panel['unit'], panel['time']])})")
    s.add(f"{formula} <- {u.formula(u.model.candidates)}")
    for kind in panel["fits"]:
        s.note(f"panel.plain.{kind}")
        own, options = _name(u, kind), None if panel["effects"] == "unit" else f"effect = {effect}"
        s.add(f"{own} <- {call('plm', formula, rows, f'model = {string(MODELS[kind])}', options)}", f"summary({own})")
        s.add({"fixed_effects": f"within_intercept({own})", "random_effects": f"coeftest({own})"}.get(kind))
    if "tests" in panel:
        s.note("panel.tests")
        calls = _choice_calls(panel, *(_name(u, kind) for kind in KINDS))
        s.add(*(calls[name] for name, test in panel["tests"].items() if "skipped" not in test))
        s.add(f"{m} <- {_name(u, panel['chosen'])}")
    if panel["intercepts"] and panel["effects"] != "both":
        s.add(f'fixef({m}, type = "dmean")' if panel["chosen"] == "fixed_effects" else f"ranef({m})")
    checks = {
        "jarque_bera": f"jarque.bera.test(as.numeric(resid({m})))",
        "vif": f"vif(lm({u.formula(u.model.formula) if chosen_fit(u.entry)['omitted'] else formula}, {u.rows}))",
        "bartlett": f"bartlett.test(as.numeric(resid({m})), index({m})[[1]])" if panel["fewest_rows"] > 1 else None,
        "wooldridge": f'pwfdtest({formula}, {rows}, h0 = "fe")' if panel["effects"] == "unit" else None,
        "pesaran_cd": f"pcdtest({m})" if panel["units"] <= MOST_UNITS_PAIRED else None,
    }
    if ran := [checks.get(name) for name, test in u.entry["tests"].items() if "skipped" not in test]:
        s.note("tests")
        s.add(*ran)
    if u.model.cluster or "clustered" in panel:
        s.note("panel.clustered")
        s.add(f'coeftest({m}, vcovHC({m}, type = "sss"), df = {panel["units"] - 1})')


def closer_look(u: Subject) -> None:
    s, m = u.s, u.m
    if u.entry["n"] <= MOST_ROWS_PLOTTED:
        s.note("plots")
        labels = [f"{axis}lab = {string(s.say(f'r_code.axes.{axis}'))}" for axis in "xy"]
        s.add(call("plot", f"predict({m})", f"resid({m})", *labels), "abline(h = 0, lty = 2)")
    if u.model.excluded:
        with_all_rows(u, "summary")


def interval(u: Subject, cases: str, kind: str) -> None:
    options = f"interval = {string(kind)}", f"level = {number(u.s.spec.predict.level)}"
    u.s.add(f"p <- {call('predict', u.m, cases, *options)}")


def nested_test(full: Subject, pair: Comparison, small: str, large: str) -> None:
    for cluster in dict.fromkeys([None, full.model.cluster]):
        full.s.add(call("panel_nested", small, large, _errors(full, large, cluster)))


def sheet_call(model: Model) -> str:
    kind = string(MODELS[model.fit]) if model.fit in MODELS else "..."
    return f"plm(model = {kind}, effect = {string(PLM_EFFECTS[model.own(Options).effects])})"


SLOTS = EstimatorCode(
    packages={"plm": ("plm", "pdim", "pFtest", "phtest", "plmtest", "pwfdtest", "pcdtest"), "lmtest": ("coeftest",)},
    helpers=Path(__file__).with_suffix(".R"),
    fit=fit,
    sheet_call=sheet_call,
    response="model[[1]]",
    fitted=lambda u: f"predict({u.m})",
    predict_option=None,
    summary=summary,
    closer_look=closer_look,
    interval=interval,
    nested_test=nested_test,
    plain=plain,
)
