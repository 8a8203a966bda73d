"""Loess: a curve with no equation, so its chapter is told in figures."""

from markupsafe import Markup

from regreport.analysis.families.loess import predictor_values, profiles
from regreport.engine.fits.loess import MOST_ROWS_EXACT_TRACE, MOST_ROWS_INTERVALS
from regreport.report.blocks import Block
from regreport.report.families.base import Family, headed
from regreport.report.figures.shapes import Plot, Series
from regreport.report.numbers import UNDEFINED
from regreport.report.sections.alt_text import plotted
from regreport.report.sections.assumptions import assumptions
from regreport.report.sections.fit import caveats, model_name
from regreport.report.writer import Writer, joined, paragraph

CLOSER = 0.95  # a residual standard error below this share of the line's is worth a remark


def findings(w: Writer, name: str, closing: bool) -> list[Markup]:
    r2, response = w.results["models"][name]["r2"], w.label(w.analysis.models[name].formula.response)
    if closing and r2 > 0:
        curve = w.say("findings.curve", response=response, percent=w.numbers.percent(r2))
        return [joined(curve, _against_line(w, name), _doubt(w, name))]
    return [joined(_explained(w, name), _against_line(w, name), _doubt(w, name)), w.say("loess.no_equation")]


def brief(w: Writer, name: str) -> list[Block]:
    return [paragraph(_span(w, name), *caveats(w, name), _doubt(w, name), _explained(w, name), _against_line(w, name))]


def _curve(w: Writer, name: str) -> list[Block]:
    model, entry = w.analysis.models[name], w.results["models"][name]
    predictors, several = [term[0] for term in model.formula.terms], len(entry["terms"]) > 1
    y_label, plots = w.axis_title(model.formula.response), []
    for node, values, (x, curve, line) in zip(predictors, predictor_values(model).T, profiles(model), strict=True):
        series = [Series(w.plain("loess.key"), line=(x, curve)), Series(w.plain("loess.line_key"), line=(x, line))]
        x_label, points = w.axis_title(node), (values, model.frame.response)
        alt = w.plain("axes.alt", x=x_label, y=y_label)
        plots.append(Plot(alt, x_label, y_label, "half" if several else "wide", points=points, series=series))
    figure = plotted(w, "fitted_line", w.say("loess.caption", several, model=model_name(w, name)), *plots)
    about = paragraph(
        w.counted("coefficients.incomplete", entry["rows_incomplete"]) if entry["rows_incomplete"] else None,
        w.say("loess.about"),
        _span(w, name),
        w.say("loess.span_effect"),
    )
    shown = paragraph(
        w.say("loess.figure", several, figure=figure.ref),
        w.say("loess.no_equation"),
        *caveats(w, name),
        _doubt(w, name),
    )
    return [about, shown, figure]


def _goodness(w: Writer, name: str) -> list[Block]:
    entry, n = w.results["models"][name], w.numbers
    line, predictors = entry["least_squares"], len(entry["terms"])
    rows = [
        [w.say(key), parameters, n.number(fit["sigma"]), n.share(fit["r2"])]
        for key, parameters, fit in (
            ("loess.key", n.fixed(entry["equivalent_parameters"], 2), entry),
            ("loess.line_key", n.count(line["parameters"]), line),
        )
    ]
    notes = [
        w.say("loess.r2_note"),
        None if entry["exact_trace"] else w.say("loess.approximate", limit=n.count(MOST_ROWS_EXACT_TRACE[predictors])),
        w.say("words.undefined") if UNDEFINED in rows[0] else None,
    ]
    heads = w.heads("fitted_by", "equivalent_parameters", "sigma", "r2")
    table = w.table(w.say("fit.caption", model=model_name(w, name)), heads, rows, notes=notes)
    reason = entry["no_intervals"]
    opening = paragraph(
        w.say("loess.table", table=table.ref),
        _explained(w, name),
        _against_line(w, name),
        w.say(f"loess.no_intervals.{reason}", limit=n.count(MOST_ROWS_INTERVALS[predictors]))
        if reason in ("singular", "too_many_rows")
        else None,
    )
    return [opening, table]


def _residuals(w: Writer, name: str) -> list[Block]:
    model = w.analysis.models[name]
    if model.fit.is_perfect:
        return []
    y_label, several, plots = w.plain("axes.residual"), len(model.formula.terms) > 1, []
    for term, values in zip(model.formula.terms, predictor_values(model).T, strict=True):
        x_label, points = w.axis_title(term[0]), (values, model.fit.residuals)
        alt = w.plain("axes.alt", x=x_label, y=y_label)
        plots.append(Plot(alt, x_label, y_label, "half" if several else "wide", points=points, levels=[0]))
    figure = plotted(w, "residuals", w.say("loess.residuals_caption", model=model_name(w, name)), *plots)
    return [paragraph(w.say("loess.residuals", several, figure=figure.ref)), figure]


def _span(w: Writer, name: str) -> Markup:
    entry, n = w.results["models"][name], w.numbers
    return w.say("loess.span", span=n.brief(entry["span"]), near=n.count(entry["neighbours"]), n=n.count(entry["n"]))


def _explained(w: Writer, name: str) -> Markup:
    r2, response = w.results["models"][name]["r2"], w.label(w.analysis.models[name].formula.response)
    return w.say("loess.explained" if r2 > 0 else "loess.unexplained", response=response, percent=w.numbers.percent(r2))


def _doubt(w: Writer, name: str) -> Markup | None:
    return w.say("loess.singular") if w.results["models"][name]["no_intervals"] == "singular" else None


def _against_line(w: Writer, name: str) -> Markup | None:
    entry = w.results["models"][name]
    curve, line = entry["sigma"], entry["least_squares"]["sigma"]
    if not curve or not line or _doubt(w, name):
        return None
    key = "closer" if curve < CLOSER * line else "little_closer" if curve < line else "no_closer"
    return w.say(f"loess.{key}", curve=w.numbers.number(curve), line=w.numbers.number(line))


LOESS = Family(
    headed(("headings.loess_curve", _curve)),
    headed(("headings.loess_fit", _goodness)),
    assumptions,
    headed(("headings.loess_residuals", _residuals)),
    findings,
    brief,
)
