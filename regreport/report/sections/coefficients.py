"""A model's equation, its table of coefficients, and a sentence for each."""

import numpy as np
from markupsafe import Markup

from regreport.analysis.model import FittedModel
from regreport.formula.design import INTERCEPT
from regreport.formula.inverse import logarithm
from regreport.formula.syntax import Name, column_names
from regreport.report.blocks import Block, Items, Table
from regreport.report.figures.shapes import Line, Plot
from regreport.report.numbers import UNDEFINED
from regreport.report.sections.fit import caveats, equation, model_name
from regreport.report.sections.meaning import Meanings
from regreport.report.writer import Writer, code, paragraph


def coefficients(w: Writer, name: str) -> list[Block]:
    model, entry = w.analysis.models[name], w.results["models"][name]
    table = _table(w, name)
    meanings = Meanings(w, model, entry)
    items = [
        Markup("<b>{}</b>. {}").format(
            w.say("words.intercept") if c.name == INTERCEPT else code(c.name), meanings.of(c)
        )
        for c in model.columns
    ]
    left_out = w.counted("coefficients.incomplete", entry["rows_incomplete"]) if entry["rows_incomplete"] else None
    return [
        paragraph(left_out, w.say("coefficients.equation", n=w.numbers.count(entry["n"]))),
        equation(w, name),
        paragraph(
            *caveats(w, name),
            w.say(
                "coefficients.table_only" if entry["perfect_fit"] else "coefficients.table",
                table=table.ref,
                alpha=w.alpha,
            ),
            w.say("coefficients.after_selection") if "selection" in entry and not entry["perfect_fit"] else None,
        ),
        table,
        paragraph(
            w.say("coefficients.logged") if logarithm(model.formula.response) and entry["terms"] else None,
            w.say("coefficients.readings", len(entry["terms"]) > 1),
        ),
        Items(items),
        *_fitted_line(w, name, model),
    ]


def _table(w: Writer, name: str) -> Table:
    n = w.numbers
    rows = [
        [
            code(term),
            n.number(row["estimate"]),
            n.number(row["std_error"]),
            n.statistic(row["statistic"]),
            w.p_cell(row["p_value"]),
            n.number(row["lower"]),
            n.number(row["upper"]),
            "" if term == INTERCEPT else n.statistic(row["standardized"]),
        ]
        for term, row in w.results["models"][name]["coefficients"].items()
    ]
    heads = w.heads("term", "estimate", "std_error", "t", "p", "lower", "upper", "standardized")
    notes = [
        w.say("coefficients.note", level=n.level(1 - w.spec.alpha)),
        w.say("words.undefined") if any(UNDEFINED in row for row in rows) else None,
    ]
    return w.table(w.say("coefficients.caption", model=model_name(w, name)), heads, rows, notes=notes)


def _fitted_line(w: Writer, name: str, model: FittedModel) -> list[Block]:
    """A model of one numeric column can be seen whole."""
    inputs = column_names(*model.formula.variables)
    if len(inputs) != 1 or (source := model.data.table.columns[inputs[0]]).kind != "number":
        return []
    x = source.values[model.frame.used]
    distinct, first, groups = np.unique(x, return_index=True, return_inverse=True)
    fitted = model.transform.undo(model.fitted)
    if not np.isfinite(x).all() or not np.allclose(fitted[first][groups], fitted) or "lag(" in str(model.formula):
        return []
    shown = np.linspace(0, len(distinct) - 1, min(len(distinct), 2000)).round().astype(int)
    x_label, y_label = (w.axis_title(node) for node in (Name(inputs[0]), model.transform.original))
    alt = w.plain("axes.alt", x=x_label, y=y_label)
    plot = Plot(
        alt, x_label, y_label, points=(x, model.observed), lines=[Line(distinct[shown], fitted[first][shown], "trend")]
    )
    figure = w.figure(w.say("coefficients.line_caption", model=model_name(w, name)), plot)
    return [paragraph(w.say("coefficients.line", figure=figure.ref)), figure]
