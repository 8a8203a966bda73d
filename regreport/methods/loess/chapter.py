"""Loess: a curve with no equation, so its chapter is told in figures."""

from regreport.methods.loess.results import LoessRows, loess_result
from regreport.report.figures.shapes import Plot, Series
from regreport.report.sections.model.fit import caveats, incomplete_rows
from regreport.report.sections.model.meaning import Meanings
from regreport.report.sections.model.names import spoken
from regreport.report.slots import Chapter, OnePage, Theory, headed, nothing
from regreport.report.writing import Block, Figure, Markup, Writer, joined, paragraph


def summary(w: Writer, name: str) -> list[Markup]:
    return [joined(_explained(w, name), _against_line(w, name), _doubt(w, name)), w.say("loess.no_equation")]


def conclusion(w: Writer, name: str) -> list[Markup]:
    r2, response = loess_result(w.results["models"][name])["r2"], w.label(w.analysis.models[name].formula.response)
    if (r2 or 0) <= 0:
        return summary(w, name)
    curve = w.say("findings.curve", response=response, percent=w.numbers.percent(r2))
    return [joined(curve, _against_line(w, name), _doubt(w, name))]


def brief(w: Writer, name: str) -> list[Block]:
    return [paragraph(_span(w, name), *caveats(w, name), _doubt(w, name), _explained(w, name), _against_line(w, name))]


def _finding(w: Writer, name: str) -> list[Block]:
    formula, figure = w.analysis.models[name].formula, _figure(w, name)
    about = w.listed("one_page.curve", [w.term(term) for term in formula.terms], response=spoken(w, formula.response))
    shown = w.say("loess.figure", len(formula.terms) > 1, figure=figure.ref)
    return [paragraph(*caveats(w, name), about, shown), figure]


def _figure(w: Writer, name: str) -> Figure:
    model, entry = w.analysis.models[name], loess_result(w.results["models"][name])
    predictors, several = [term[0] for term in model.formula.terms], len(entry["terms"]) > 1
    rows, y_label, plots = model.rows_as(LoessRows), w.axis_title(model.formula.response), []
    for node, values, (x, curve, line) in zip(predictors, rows.predictors.T, rows.profiles(), strict=True):
        series = [Series(w.plain("loess.key"), line=(x, curve)), Series(w.plain("loess.line_key"), line=(x, line))]
        x_label, points = w.axis_title(node), (values, model.frame.response)
        plots.append(
            Plot(
                alt="",
                x_label=x_label,
                y_label=y_label,
                size="half" if several else "wide",
                points=points,
                series=series,
            )
        )
    return w.figure("fitted_line", w.say("loess.caption", several, model=w.model_name(name)), *plots)


def _curve(w: Writer, name: str) -> list[Block]:
    entry, figure = w.results["models"][name], _figure(w, name)
    about = paragraph(
        incomplete_rows(w, name),
        w.say("loess.about"),
        _span(w, name),
        w.say("loess.span_effect"),
    )
    shown = paragraph(
        w.say("loess.figure", len(entry["terms"]) > 1, figure=figure.ref),
        w.say("loess.no_equation"),
        *caveats(w, name),
        _doubt(w, name),
    )
    return [about, shown, figure]


def _goodness(w: Writer, name: str) -> list[Block]:
    entry, n = loess_result(w.results["models"][name]), w.numbers
    line = entry["least_squares"]
    rows = [
        [w.say(key), parameters, n.number(fit["sigma"]), n.share(fit["r2"])]
        for key, parameters, fit in (
            ("loess.key", n.fixed(entry["equivalent_parameters"], 2), entry),
            ("loess.line_key", n.count(line["parameters"]), line),
        )
    ]
    notes = [
        w.say("loess.r2_note"),
        None if entry["exact_trace"] else w.say("loess.approximate", limit=n.count(entry["most_rows_exact_trace"])),
        w.dashes(rows[:1]),
    ]
    heads = w.heads("fitted_by", "equivalent_parameters", "sigma", "r2")
    table = w.table(w.caption("fit.caption", name), heads, rows, notes=notes)
    reason = entry["no_intervals"]
    opening = paragraph(
        w.say("loess.table", table=table.ref),
        _explained(w, name),
        _against_line(w, name),
        w.say(f"loess.no_intervals.{reason}", limit=n.count(entry["most_rows_with_intervals"]))
        if reason in ("singular", "too_many_rows")
        else None,
    )
    return [opening, table]


def _residuals(w: Writer, name: str) -> list[Block]:
    model = w.analysis.models[name]
    rows = model.rows_as(LoessRows)
    if loess_result(w.results["models"][name])["perfect_fit"]:
        return []
    y_label, several, plots = w.plain("axes.residual"), len(model.formula.terms) > 1, []
    for term, values in zip(model.formula.terms, rows.predictors.T, strict=True):
        x_label, points = w.axis_title(term[0]), (values, rows.residuals)
        plots.append(
            Plot(
                alt="", x_label=x_label, y_label=y_label, size="half" if several else "wide", points=points, levels=[0]
            )
        )
    figure = w.figure("residuals", w.caption("loess.residuals_caption", name), *plots)
    return [paragraph(w.say("loess.residuals", several, figure=figure.ref)), figure]


def _span(w: Writer, name: str) -> Markup:
    entry, n = loess_result(w.results["models"][name]), w.numbers
    return w.say("loess.span", span=n.brief(entry["span"]), near=n.count(entry["neighbours"]), n=n.count(entry["n"]))


def _explained(w: Writer, name: str) -> Markup:
    r2, response = loess_result(w.results["models"][name])["r2"], w.label(w.analysis.models[name].formula.response)
    return w.say(
        "loess.explained" if (r2 or 0) > 0 else "loess.unexplained", response=response, percent=w.numbers.percent(r2)
    )


def _doubt(w: Writer, name: str) -> Markup | None:
    return w.say("loess.singular") if loess_result(w.results["models"][name])["no_intervals"] == "singular" else None


def _against_line(w: Writer, name: str) -> Markup | None:
    entry, show = loess_result(w.results["models"][name]), w.numbers.number
    key = entry["against_line"]
    return (
        w.say(f"loess.{key}", curve=show(entry["sigma"]), line=show(entry["least_squares"]["sigma"])) if key else None
    )


SLOTS = Chapter(
    coefficients=headed(("headings.loess_curve", _curve)),
    fit=headed(("headings.loess_fit", _goodness)),
    influence=headed(("headings.loess_residuals", _residuals)),
    influence_step=None,
    summary=summary,
    conclusion=conclusion,
    why_not_converged=nothing,
    brief=brief,
    meanings=Meanings,
    one_page=OnePage(
        finding=_finding,
        ratio=None,
        fit=lambda w, name: conclusion(w, name)[:1],
        checks=nothing,
        cautions=nothing,
        dominant_row=None,
    ),
    theory=Theory(
        lambda w, used: {"loess": [["fits.loess"]]}, {"fits.loess": [r"w = \left(1 - \frac{d^3}{D^3}\right)^3"]}
    ),
    on_selection=nothing,
    on_predictions=nothing,
    on_comparison=nothing,
    own_verdicts=nothing,
)
