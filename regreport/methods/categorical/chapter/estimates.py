"""The categories, the equations, and the table of estimates with their odds ratios."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from regreport.formula.design import INTERCEPT, DesignColumn
from regreport.methods.categorical.chapter.odds import first_category, plain_category, readings
from regreport.methods.categorical.results import RARE, category_result
from regreport.methods.glm.chapter.ratios import ratio_text
from regreport.report import maths
from regreport.report.maths.terms import Symbols
from regreport.report.sections.model.caveats import caveats, incomplete_rows
from regreport.report.sections.model.coefficients import about_table, estimate_cells
from regreport.report.sections.model.equation import right_side, symbols_key, symbols_of
from regreport.report.sections.model.names import capital, coefficient_name, coefficient_title, level_name
from regreport.report.sections.predictions.categories import category
from regreport.report.writing import Block, Equation, Markup, Row, Subsection, Writer, paragraph
from regreport.results.estimates import Coefficient

MOST_NAMED = 6  # coefficients without an estimate


def opening(w: Writer, name: str) -> list[Markup | None]:
    entry = category_result(w.entries[name])
    values = {
        "y": w.label(w.models[name].formula.response),
        "items": w.list([category(w, level) for level in entry["categories"]]),
        "reference": category(w, first_category(w, name)),
        "count": w.numbers.count(len(entry["categories"])),
    }
    empty = w.listed("categorical.empty", [category(w, level) for level in entry["empty_categories"]])
    assumed = w.say("categorical.independence") if len(w.models[name].equations) > 1 else None
    return [w.say(f"categorical.{entry['fit']}.opening", False, **values), assumed, empty, incomplete_rows(w, name)]


def rare(w: Writer, name: str) -> Markup | None:
    levels = [category(w, level) for level in category_result(w.entries[name])["rare_categories"]]
    return w.listed("categorical.rare", levels, least=w.numbers.count(RARE))


def separation(w: Writer, name: str, advice: bool) -> list[Markup | None]:
    entry = category_result(w.entries[name])
    if not entry["separated"]:
        return []
    hint = w.say("categorical.separation.advice") if advice else None
    if not entry["converged"]:
        return [w.say("categorical.separation.complete"), hint]
    rows = entry["coefficient_findings"]
    infinite = [coefficient_name(w, key) for key, row in rows.items() if row["effect"]["form"] == "unbounded"]
    return [
        w.say("categorical.separation.partial", len(infinite) > 1, items=w.list(infinite[:MOST_NAMED], len(infinite))),
        w.say("categorical.separation.tests"),
        hint,
    ]


def why_not_converged(w: Writer, name: str, advice: bool) -> list[Markup | None]:
    return separation(w, name, advice) or [w.say("glm.unsettled")]


def equations(w: Writer, name: str, symbols: Symbols | None) -> list[Block]:
    dummies = w.say("categorical.dummies") if w.models[name].references() else None
    return [*_equations(w, name, symbols), paragraph(symbols_key(w, name, symbols), dummies)]


def _equations(w: Writer, name: str, symbols: Symbols | None) -> Iterator[Equation]:
    entry, model = category_result(w.entries[name]), w.models[name]
    rows, levels = entry["coefficients"], [maths.text(level_name(w, level)) for level in entry["categories"]]

    def shown(source: str, level: maths.Maths, own: Mapping[str, Coefficient]) -> Equation:
        right = right_side(w, name, own, symbols)
        return maths.display(maths.tex(source + " = @right", level=level, first=levels[0], right=right))

    if "thresholds" in entry:
        turned = {key: row | {"estimate": row["estimate"] and -row["estimate"]} for key, row in rows.items()}
        for level, threshold in zip(levels, entry["thresholds"].values(), strict=False):
            yield shown(r"\text{logit} \, P(Y \le @level)", level, {INTERCEPT: threshold, **turned})
        return
    for level, prefix in zip(levels[1:], model.equations, strict=True):
        own = {column.name: rows[prefix + column.name] for column in model.columns}
        yield shown(r"\ln \frac{P(Y = @level)}{P(Y = @first)}", level, own)


def estimate_rows(
    w: Writer, name: str, title: Callable[[DesignColumn], Markup], figures: Callable[[Coefficient], Row]
) -> list[Row]:
    """Each starts with its group and its name, and ends with the odds ratio and its limits."""
    entry, model, rows = category_result(w.entries[name]), w.models[name], list[Row]()
    for at, (row, (low, high)) in enumerate(
        zip(entry.get("thresholds", {}).values(), _neighbours(w, name), strict=False)
    ):
        group = "" if at else w.say("categorical.heads.thresholds")
        rows.append([group, Markup("{} | {}").format(low, high), *figures(row), "", "", ""])
    for prefix in model.equations:
        group = capital(plain_category(w, prefix[:-1])) if prefix else w.say("categorical.heads.locations")
        for column in (column for column in model.columns if prefix + column.name in entry["coefficients"]):
            ratios = entry["coefficient_findings"][prefix + column.name]["comparable"]
            ends = [ratio_text(w, ratios[key]) if column.term else "" for key in ("estimate", "lower", "upper")]
            rows.append([group, title(column), *figures(entry["coefficients"][prefix + column.name]), *ends])
            group = ""
    return rows


def _neighbours(w: Writer, name: str) -> list[tuple[Markup, Markup]]:
    levels = [capital(plain_category(w, level)) for level in category_result(w.entries[name])["categories"]]
    return list(pairwise(levels))


def table_notes(w: Writer, name: str, rows: list[Row]) -> list[Markup | None]:
    model = w.models[name]
    references = [
        Markup("{} {}").format(w.label(node), category(w, first)) for node, first in model.references().items()
    ]
    return [
        w.say(f"categorical.{model.spec.fit}.note", reference=category(w, first_category(w, name))),
        w.listed("categorical.references", references),
        w.say("categorical.limits", level=w.numbers.level(1 - w.spec.alpha)) if model.terms else None,
        w.dashes(rows),
    ]


def fitted_equations(w: Writer, name: str, symbols: Symbols | None) -> list[Block]:
    entry = w.entries[name]
    lead = w.say(f"categorical.{entry['fit']}.equations", n=w.numbers.count(entry["n"]))
    return [paragraph(*opening(w, name), lead), *equations(w, name, symbols)]


def doubts(w: Writer, name: str) -> Block:
    is_separated = category_result(w.entries[name])["separated"]
    return paragraph(
        rare(w, name), *separation(w, name, True), w.say("glm.separation.symbol") if is_separated else None
    )


def table_and_readings(w: Writer, name: str) -> list[Block]:
    fit = w.entries[name]["fit"]
    rows = estimate_rows(w, name, lambda column: coefficient_title(w, column), lambda row: estimate_cells(w, row, name))
    keys = f"categorical.{fit}.group", "term", "estimate", "std_error", "categorical.heads.z", "p"
    heads = w.heads(*keys, "categorical.heads.ratio", "lower", "upper")
    table = w.table(w.caption("coefficients.caption", name), heads, rows, 2, table_notes(w, name, rows))
    direction = w.say(f"categorical.{fit}.direction") if w.entries[name]["terms"] else None
    return [doubts(w, name), paragraph(*about_table(w, name, table, "glm.table", direction)), table, *readings(w, name)]


def not_converged(w: Writer, name: str) -> list[Subsection]:
    why = paragraph(*caveats(w, name), *why_not_converged(w, name, True), w.say("glm.withheld"))
    return [Subsection(w.say("glm.headings.not_converged"), [paragraph(*opening(w, name)), why])]


def coefficients(w: Writer, name: str) -> list[Block]:
    return [*fitted_equations(w, name, symbols_of(w, name)), *table_and_readings(w, name)]
