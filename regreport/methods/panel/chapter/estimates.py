"""The chosen fit: its form, its coefficients, what it cannot estimate, and how much it explains."""

from collections.abc import Mapping

import numpy as np

from regreport.formula.design import INTERCEPT
from regreport.formula.terms import label
from regreport.methods.panel.chapter.wording import EFFECTS, Page, PanelMeanings
from regreport.methods.panel.results import Omitted, OneFit, PanelRows, panel_result
from regreport.report import maths
from regreport.report.kinds.thesis.claims import r2_as_percent
from regreport.report.sections.hypotheses.claims import grouped
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.coefficients import P_COLUMN, about_table, after_table, estimate_cells
from regreport.report.sections.model.dummies import folded_note, folded_rows
from regreport.report.sections.model.equation import terms_of
from regreport.report.sections.model.names import coefficient_name
from regreport.report.sections.model.symbols import Names, has_symbols
from regreport.report.writing import Block, Markup, Row, TableBlock, paragraph
from regreport.results.estimates import Estimate

MOST_WRITTEN = 6  # slopes of the model in symbols


def form(page: Page) -> list[Block]:
    """The model in the symbols of its fitted equation."""
    terms = terms_of(page.w, page.name, Names(page.w, page.name).typeset)
    own = [column for column in page.model.columns if column.term]
    slopes = [maths.tex(rf"+ \beta_{{{j}}} \, @x", x=terms.column(column)) for j, column in enumerate(own, 1)]
    if len(slopes) > MOST_WRITTEN:
        slopes[MOST_WRITTEN - 2 : -1] = [maths.tex(r"+ \cdots")]
    effects = [EFFECTS[side] for side in page.panel["intercepts"]]
    left = maths.tex(r"@y = \beta_0", y=terms.expression(page.model.formula.response))
    formula = maths.row(left, *slopes, *(maths.tex(f"+ {one}") for one in (*effects, r"\varepsilon_{it}")))
    signs = [maths.inline(maths.tex(effect)) for effect in effects]
    where = page.listed(f"form.{page.kind}", signs) or page.say("form.pooled")
    return [paragraph(page.say("form.lead")), maths.display(formula), paragraph(where, *omitted(page))]


def omitted_names(page: Page, columns: Mapping[str, Omitted], fit: OneFit) -> list[Markup]:
    """A term that the fit lacks altogether is named once."""
    kept = {label(column.term) for column in page.offered if column.name in fit["coefficients"]}
    names = (
        coefficient_name(page.w, key) if one["term"] in kept else page.term(one["term"]) for key, one in columns.items()
    )
    return [*dict.fromkeys(names)]


def why_omitted(page: Page, columns: Mapping[str, Omitted], fit: OneFit) -> list[Markup | None]:
    said = list[Markup | None]()
    for reason, keys in grouped(columns, lambda key: columns[key]["reason"]).items():
        names = omitted_names(page, {key: columns[key] for key in keys}, fit)
        parts = dict.fromkeys(coefficient_name(page.w, part) for key in keys for part in columns[key]["parts"])
        said += [page.listed(f"omitted.{reason}", names), page.listed("omitted.parts", [*parts])]
    return said


def omitted(page: Page) -> list[Markup | None]:
    """What the fit cannot estimate, and the rows that tell it nothing."""
    w, found = page.w, page.fit["omitted"]
    said = why_omitted(page, found, page.fit)
    if any(one["reason"] != "collinear" for one in found.values()):
        said.append(page.say("omitted.advice"))
    for side in page.sides if page.kind == "fixed_effects" else ():
        if (count := page.panel["singletons"].get(side)) == 1:
            groups = page.model.rows_as(PanelRows).groups[side]
            member = page.member(side, groups.names[int(np.bincount(groups.codes).argmin())])
            said.append(page.say("omitted.singleton", side=page.noun(side), member=member))
        elif count:
            said.append(page.say("omitted.singletons", True, count=w.numbers.count(count), side=page.noun(side)))
    return said


def table(page: Page) -> TableBlock:
    w, name, names = page.w, page.name, Names(page.w, page.name)
    is_thesis = has_symbols(w, name)

    def figures(row: Estimate) -> list[str]:
        limits = w.estimated(name, row["estimate"], row["std_error"], row["lower"], row["upper"])[2:]
        return [*estimate_cells(w, row, name), *([] if is_thesis else limits)]

    def cells(key: str) -> Row:
        title = page.title(names.columns[key]) if key != INTERCEPT else page.say("heads.constant")
        return [title, *figures(page.entry["coefficients"][key])]

    rows = folded_rows(w, name, cells, P_COLUMN)
    if page.kind == "fixed_effects":
        rows.insert(0, [page.say("heads.constant"), *figures(page.fit["constant"])])
    if is_thesis:
        heads, limits = [*w.heads("variable"), *names.heads("b", "std_error", "t", "sig")], names.say("notes.dependent")
    else:
        heads = [*w.heads("term", "estimate", "std_error", "t", "p", "lower", "upper")]
        limits = w.say("coefficients.limits", level=w.numbers.level(1 - w.spec.alpha))
    mean = page.say("estimates.constant") if page.kind == "fixed_effects" else None
    notes = [limits, mean, folded_note(w, name), robust_note(w, name), w.dashes(rows)]
    return w.table(page.caption("estimates"), heads, rows, notes=notes)


def table_and_readings(page: Page) -> list[Block]:
    w, shown, critical = page.w, table(page), panel_result(page.entry)["t_critical"]
    rule = w.say("coefficients.critical", t=w.numbers.statistic(critical)) if critical else None
    narrow = map(PanelMeanings(w, page.name).what_it_rests_on, page.entry["terms"])
    opening = paragraph(*about_table(w, page.name, shown, "coefficients.table", rule), comparison(page), *narrow)
    return [opening, shown, *after_table(w, page.name)]


def comparison(page: Page) -> Markup | None:
    """What the slopes compare."""
    if page.kind == "pooled" or not page.entry["terms"]:
        return None
    return page.say(f"compares.{page.panel['effects'] if page.kind == 'fixed_effects' else page.kind}")


def explained(page: Page) -> Markup | None:
    n, r2 = page.w.numbers, page.fit["r2"]
    if r2 is None or not page.entry["terms"]:
        return None
    key = page.panel["effects"] if page.kind == "fixed_effects" else page.kind
    return page.say(f"explained.{key}", r2=n.share(r2), percent=r2_as_percent(page.w, r2)[0])


def measures(page: Page) -> list[Block]:
    w, n, fit = page.w, page.w.numbers, page.fit
    if not (share := explained(page)):
        return []
    values = {f"panel_fit.heads.r2.{page.kind}": n.share(fit["r2"])}
    if "r2_with_effects" in fit:
        values["panel_fit.heads.with_effects"] = n.share(fit["r2_with_effects"])
        values["panel_fit.heads.adjusted_with_effects"] = n.share(fit["adj_r2_with_effects"])
        more = page.say("measures.with_effects", percent=r2_as_percent(w, fit["r2_with_effects"] or 0)[0])
    else:
        values["adj_r2"] = n.share(fit["adj_r2"])
        more = page.say("measures.adjusted", adj_r2=values["adj_r2"])
    values["sigma"] = n.number(fit["sigma"])
    shown = w.table(page.caption("measures"), w.heads(*values), [[*values.values()]], 0)
    return [paragraph(page.say("measures.table", table=shown.ref), share, more), shown, *_components(page)]


def _components(page: Page) -> list[Block]:
    w, n = page.w, page.w.numbers
    if not (components := page.fit.get("components")):
        return []
    rows: list[Row] = [
        [page.say(f"components.rows.{key}"), n.number(one["sd"]), n.percent(one["share"])]
        for key, one in components.items()
    ]
    shown = w.table(page.caption("components"), w.heads("source", "sd", "panel_fit.heads.share"), rows)
    said = [
        page.say(
            "components.truncated" if components[side].get("truncated") else "components.share",
            side=page.noun(side),
            share=n.percent(components[side]["share"]),
        )
        for side in page.sides
    ]
    return [paragraph(page.say("components.table", table=shown.ref), *said), shown]
