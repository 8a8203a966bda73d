"""What a model's own remedies do to it: at length for its chapter, and in brief for a summary or a conclusion."""

import numpy as np

from regreport.formula.parser import parse_expression
from regreport.report.figures.shapes import Line
from regreport.report.sections.data.rows import row_names
from regreport.report.sections.model.caveats import of_clusters, standard_errors
from regreport.report.sections.model.equation import equation
from regreport.report.sections.remedies.evidence import violation
from regreport.report.sections.remedies.outcome import OUTCOMES, both_converged, targets, verdict_changes
from regreport.report.sections.remedies.overturned import remedy_names
from regreport.report.sections.remedies.stated import is_as_stated
from regreport.report.writing import Block, Markup, Writer, paragraph
from regreport.results.checks import BoxCox
from regreport.results.model import ModelResult

VERDICTS = {True: "rejected", False: "kept"}
PROFILE_DEPTH = 25  # of log-likelihood below the peak; further down only flattens the picture


def remedy_method(w: Writer, name: str) -> list[Block]:
    entry = w.entries[name]
    kinds = entry["remedy"]["kinds"] if "remedy" in entry else []
    is_put_off = _follows_checks(w, name)
    kinds = [kind for kind in kinds if kind != "standard_errors" or not is_put_off]
    is_stated = is_as_stated(w.entries, name)
    kinds = [kind for kind in kinds if kind != "transformed" or not is_stated]
    why = _why(w, entry) if kinds and not is_put_off and not is_stated else None
    if kinds == ["transformed"] and not why:  # the equation shows all that there is to say
        return []
    sentences = [sentence for kind in kinds if kind != "box_cox" for sentence in _method(w, name, entry, kind)]
    if "box_cox" in entry:
        return [*_box_cox(w, name, entry["box_cox"], why), *([paragraph(*sentences)] if sentences else [])]
    return [paragraph(why, *sentences)] if sentences else []


def errors_remedy(w: Writer, name: str) -> list[Block]:
    """What `remedy_method` puts off."""
    entry = w.entries[name]
    return [paragraph(_why(w, entry), *_method(w, name, entry, "standard_errors"))] if _follows_checks(w, name) else []


def _follows_checks(w: Writer, name: str) -> bool:
    """A panel's standard errors answer the checks of a fit that has first to be chosen."""
    entry = w.entries[name]
    return w.models[name].can.is_panel and "remedy" in entry and "standard_errors" in entry["remedy"]["kinds"]


def _why(w: Writer, entry: ModelResult) -> Markup | None:
    return w.listed("remedies.why", [violation(w, entry["remedy"]["original"], a) for a in targets(entry)])


def _method(w: Writer, name: str, entry: ModelResult, kind: str) -> list[Markup | None]:
    n, model = w.numbers, w.models[name]
    if kind == "transformed":
        response, original = w.label(model.formula.response), w.label(model.transform.original)
        return [w.say("remedies.transformed", response=response, original=original)]
    if kind == "weights":
        return [w.say("remedies.weights", weights=w.label(model.weights))] if model.weights else _estimated(w, entry)
    if kind == "cochrane_orcutt":
        has_gaps = entry["rows_incomplete"] or entry.get("excluded_count") or w.spec.data.split
        method = w.counted("remedies.cochrane_orcutt", entry["iterations"], rho=n.share(entry["rho"]))
        return [method, w.say("units.within") if model.data.panel else w.say("remedies.gaps") if has_gaps else None]
    if kind == "exclude":
        return _exclusion(w, entry, w.models[name].spec.exclude)
    if "clusters" in entry:
        return [w.say("remedies.clustered", **of_clusters(w, entry["clusters"]))]
    if "newey_west_lag" in entry:
        lag = n.count(entry["newey_west_lag"])
        return [w.say("remedies.newey_west", lag=lag), w.say("units.newey_west") if model.data.panel else None]
    return [w.say("remedies.sandwich", kind=standard_errors(w, name))]


def _estimated(w: Writer, entry: ModelResult) -> list[Markup | None]:
    n, spread = w.numbers, entry["spread"]
    line = {
        "a": n.number(spread["intercept"]),
        "sign": "−" if spread["slope"] < 0 else "+",
        "b": n.number(abs(spread["slope"])),
    }
    ends = {"least": n.number(spread["least"]), "most": n.number(spread["most"])}
    return [
        w.say("remedies.estimated.method"),
        w.counted("remedies.estimated.logarithm", count, **line)
        if (count := spread["not_positive"])
        else w.say("remedies.estimated.line", **line),
        w.say("remedies.estimated.range", ratio=n.brief(spread["weight_ratio"], 3), **ends),
        w.say("remedies.estimated.lopsided") if spread["is_lopsided"] else None,
        w.say("remedies.estimated.last") if "selection" in entry or "box_cox" in entry else None,
        w.say("remedies.estimated.approximate"),
    ]


def _exclusion(w: Writer, entry: ModelResult, rule: object = None) -> list[Markup | None]:
    rows, count = entry["excluded_rows"], entry["excluded_count"]
    why = w.say(f"remedies.rules.{rule}") if isinstance(rule, str) else None
    if not count:
        return [w.say("remedies.none_excluded"), why]
    return [
        w.counted("remedies.left_out", count, rows=row_names(w, rows, count)),
        why,
        w.say("remedies.exclusion_caution"),
    ]


def _box_cox(w: Writer, name: str, found: BoxCox, why: Markup | None) -> list[Block]:
    n = w.numbers
    powers, heights = np.array(found["profile"], float).T
    shown = heights >= min(-PROFILE_DEPTH, np.sort(heights)[-5])
    curve = Line(powers[shown], heights[shown], "trend")
    plot = w.plot("power", "log_likelihood", points=(curve.x, curve.y), lines=[curve], levels=[-found["depth"]])
    level = n.level(1 - w.spec.alpha)
    figure = w.figure("box_cox", w.caption("remedies.box_cox.caption", name, level=level), plot)
    bounds = {key: n.statistic(found[key]) for key in ("lower", "upper") if found[key] is not None}
    y = w.label(parse_expression(found["response"]))
    response = (
        w.say("remedies.box_cox.power", response=y) if found["used"] else w.label(w.models[name].formula.response)
    )
    about = paragraph(
        why,
        w.say("remedies.box_cox.about", power=n.statistic(found["used"]), response=response, figure=figure.ref),
        w.say("remedies.box_cox.at_limit") if found["at_limit"] else None,
        w.say("remedies.box_cox.interval", level=level, **bounds) if len(bounds) == 2 else None,
        w.say(f"remedies.box_cox.none_{VERDICTS[found['rejects_none']]}", p=w.p(found["p_value_none"])),
        w.say(f"remedies.box_cox.log_{VERDICTS[found['rejects_log']]}", p=w.p(found["p_value_log"])),
    )
    return [about, figure]


def remedy_findings(w: Writer, name: str) -> list[Markup | None]:
    """These follow the model's verdicts, so they do not repeat which violations remain."""
    entry = w.entries[name]
    if "remedy" not in entry:
        return []
    changes = verdict_changes(w, entry, [key for key in OUTCOMES if key != "still_violated"])
    return [*remedy_conclusion(w, name, "remedies.applied"), *([] if is_as_stated(w.entries, name) else changes)]


def remedy_conclusion(w: Writer, name: str, key: str = "findings.remedied") -> list[Markup | None]:
    """What was done to reach the findings. The verdicts beside it tell what it achieved."""
    entry = w.entries[name]
    kinds = entry["remedy"]["kinds"] if "remedy" in entry else []
    done = remedy_names(w, name, [kind for kind in kinds if kind != "exclude"])
    return [w.listed(key, done), *(_exclusion(w, entry) if "exclude" in kinds else [])]


def remedy_brief(w: Writer, name: str) -> list[Block]:
    """For a model without a chapter. A refit without some rows still stands beside the fit to all of them."""
    entry = w.entries[name]
    if "remedy" not in entry:
        return []
    original, findings = entry["remedy"]["original"], remedy_findings(w, name)
    if not (entry.get("excluded_count") and entry["coefficients"] and both_converged(entry)):
        return [paragraph(*findings)]
    full = equation(w, name, original)
    return [paragraph(*findings, w.say("remedies.full_equation", n=w.numbers.count(original["n"]))), full]
