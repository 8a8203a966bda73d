"""Loess: a curve with no equation, so its chapter is told in figures."""

from functools import partial

from regreport.methods.loess.results import LoessRows, loess_result
from regreport.report.figures.shapes import Plot, Series, Size
from regreport.report.sections.assumptions.readings import residual_figure
from regreport.report.sections.model.caveats import caveats, incomplete_rows
from regreport.report.sections.model.curves import course_of
from regreport.report.sections.model.meaning import Meanings
from regreport.report.slots import NO_REMARKS, Chapter, OnePage, Theory, headed, nothing
from regreport.report.writing import Block, Figure, Markup, Writer, joined, paragraph


def summary(w: Writer, name: str) -> list[Markup]:
    return [_explained(w, name)]


def conclusion(w: Writer, name: str) -> list[Markup]:
    return [joined(_explained(w, name), _against_line(w, name))]


def brief(w: Writer, name: str) -> list[Block]:
    return [paragraph(_span(w, name), *caveats(w, name), _doubt(w, name), _explained(w, name), _against_line(w, name))]


def _finding(w: Writer, name: str) -> list[Block]:
    formula, figure = w.models[name].formula, _figure(w, name)
    about = w.listed("one_page.curve", [w.term(term) for term in formula.terms], response=w.label(formula.response))
    shown = w.say("loess.figure", len(formula.terms) > 1, figure=figure.ref)
    return [paragraph(*caveats(w, name), about, shown, *_courses(w, name)), figure]


def _courses(w: Writer, name: str) -> list[Markup | None]:
    formula, courses = w.models[name].formula, loess_result(w.entries[name])["courses"].values()
    drawn = [(term[0], course) for term, course in zip(formula.terms, courses, strict=True) if course]
    return [said for x, course in drawn for said in course_of(w, course, x, formula.response)]


def _plots(w: Writer, name: str) -> list[Plot]:
    """One against each predictor."""
    model = w.models[name]
    y_label, y = w.axis_title(model.formula.response), model.frame.response
    labels = [w.axis_title(term[0]) for term in model.formula.terms]
    size: Size = "half" if len(labels) > 1 else "wide"
    predictors = model.rows_as(LoessRows).predictors.T
    return [Plot(x_label, y_label, size, points=(x, y)) for x_label, x in zip(labels, predictors, strict=True)]


def _figure(w: Writer, name: str) -> Figure:
    model, keys = w.models[name], (w.plain("loess.key"), w.plain("loess.line_key"))
    plots = _plots(w, name)
    for plot, (x, *lines) in zip(plots, model.rows_as(LoessRows).profiles(), strict=True):
        plot.series.extend(Series(key, line=(x, y)) for key, y in zip(keys, lines, strict=True))
    return w.figure("fitted_line", w.say("loess.caption", len(plots) > 1, model=w.model_name(name)), *plots)


def _curve(w: Writer, name: str) -> list[Block]:
    entry, figure = w.entries[name], _figure(w, name)
    method = None if w.spec.report.base == "assignment" else w.say("loess.about")  # which has it in its theory
    about = paragraph(incomplete_rows(w, name), method, _span(w, name), w.say("loess.no_equation"))
    shown = w.say("loess.figure", len(entry["terms"]) > 1, figure=figure.ref)
    return [about, paragraph(shown, *_courses(w, name), *caveats(w, name), _doubt(w, name)), figure]


def _goodness(w: Writer, name: str) -> list[Block]:
    entry, n = loess_result(w.entries[name]), w.numbers
    line, parameters = entry["least_squares"], n.fixed(entry["equivalent_parameters"], 2)
    rows = [
        [w.say("loess.key"), parameters, n.number(entry["sigma"]), n.share(entry["r2"])],
        [w.say("loess.line_key"), n.count(line["parameters"]), n.number(line["sigma"]), n.share(line["r2"])],
    ]
    notes = [
        w.say("loess.r2_note"),
        None if entry["exact_trace"] else w.say("loess.approximate", limit=n.count(entry["most_rows_exact_trace"])),
        w.dashes(rows[:1]),
    ]
    heads = w.heads("fitted_by", "equivalent_parameters", "sigma", "r2")
    table = w.table(w.caption("fit.caption", name), heads, rows, notes=notes)
    reason, limit = entry["no_intervals"], n.count(entry["most_rows_with_intervals"])
    why = w.say(f"loess.no_intervals.{reason}", limit=limit) if reason in ("singular", "too_many_rows") else None
    beside = w.say(f"loess.beside_line.{entry['against_line']}") if entry["against_line"] else None
    return [paragraph(w.say("loess.table", table=table.ref), _explained(w, name), beside, why), table]


def _span(w: Writer, name: str) -> Markup:
    entry, n = loess_result(w.entries[name]), w.numbers
    return w.say("loess.span", span=n.brief(entry["span"]), near=n.count(entry["neighbours"]), n=n.count(entry["n"]))


def _explained(w: Writer, name: str) -> Markup:
    r2, response = w.entries[name]["r2"], w.label(w.models[name].formula.response)
    return w.say(
        "loess.explained" if (r2 or 0) > 0 else "loess.unexplained", response=response, percent=w.numbers.percent(r2)
    )


def _doubt(w: Writer, name: str) -> Markup | None:
    return w.say("loess.singular") if loess_result(w.entries[name])["no_intervals"] == "singular" else None


def _against_line(w: Writer, name: str) -> Markup | None:
    entry, show = loess_result(w.entries[name]), w.numbers.number
    sigmas = {"curve": show(entry["sigma"]), "line": show(entry["least_squares"]["sigma"])}
    return w.say(f"loess.{entry['against_line']}", False, **sigmas) if entry["against_line"] else None


SLOTS = Chapter(
    coefficients=headed(("headings.loess_curve", _curve)),
    fit=headed(("headings.loess_fit", _goodness)),
    sequential_anova=nothing,
    influence=headed(("headings.loess_residuals", partial(residual_figure, caption="loess.residuals_caption"))),
    influence_step=None,
    summary=summary,
    conclusion=conclusion,
    why_not_converged=nothing,
    brief=brief,
    meanings=Meanings,
    one_page=OnePage(
        finding=_finding,
        ratio=None,
        fit=conclusion,
        checks=nothing,
        cautions=lambda w, name: [_doubt(w, name)],
    ),
    theory=Theory(
        lambda w, used: {"loess": [["fits.loess"]]}, {"fits.loess": [r"w = \left(1 - \frac{d^3}{D^3}\right)^3"]}
    ),
    remarks=NO_REMARKS,
)
