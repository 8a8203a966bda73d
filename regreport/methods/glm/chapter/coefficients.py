"""A generalized linear model's link, equation, coefficients and ratios."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from regreport.methods.glm.chapter.ratios import Ratios, outcome, ratio_text
from regreport.methods.glm.chapter.separation import separation
from regreport.methods.glm.chapter.two_tests import disagreements
from regreport.methods.glm.results import glm_result, quasi_poisson
from regreport.report.document.blocks import Block, TableBlock
from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.writer import Writer, paragraph
from regreport.report.sections.model.coefficients import readings, tested_cells
from regreport.report.sections.model.equations import equation
from regreport.report.sections.model.fit import caveats, model_name
from regreport.results.details import as_reported


def link(w: Writer, name: str) -> Markup:
    model = w.analysis.models[name]
    return w.say(f"glm.{model.spec.fit}.link", y=outcome(w, model))


def why_not_converged(w: Writer, name: str, advice: bool) -> list[Markup | None]:
    return separation(w, name, advice) or [w.say("glm.unsettled")]


def coefficients(w: Writer, name: str) -> list[Block]:
    model, entry = w.analysis.models[name], glm_result(w.results["models"][name])
    kind, quasi, n = entry["fit"], quasi_poisson(entry), w.numbers
    opening = [
        link(w, name),
        w.counted("coefficients.incomplete", entry["rows_incomplete"]) if entry["rows_incomplete"] else None,
        w.say("glm.events", count=n.count(entry["events"]), n=n.count(entry["n"])) if kind == "logistic" else None,
    ]
    if not entry["converged"]:
        return [
            paragraph(*opening),
            paragraph(*caveats(w, name), *why_not_converged(w, name, True), w.say("glm.withheld")),
        ]
    table = coefficient_table(w, name, entry["coefficients"], "t" if kind == "gamma" else "z", "coefficients.caption")
    about = paragraph(
        *caveats(w, name),
        w.say("coefficients.table_only", table=table.ref)
        if entry["perfect_fit"]
        else w.say("glm.table", table=table.ref, alpha=w.alpha),
        w.say(f"glm.{kind}.ratios") if entry["terms"] else None,
        w.say("coefficients.after_selection") if "selection" in entry and not entry["perfect_fit"] else None,
    )
    blocks: list[Block] = [
        paragraph(*opening, w.say("coefficients.equation", n=n.count(entry["n"]))),
        equation(w, name),
        paragraph(*separation(w, name, True), w.say("glm.separation.symbol") if entry["separated"] else None),
        about,
        table,
    ]
    if quasi:
        wider = coefficient_table(w, name, quasi["coefficients"], "t", "glm.overdispersion.caption")
        blocks += [paragraph(w.say("glm.overdispersion.table", poisson=table.ref, table=wider.ref)), wider]
    return [*blocks, *readings(w, name, Ratios(w, model, as_reported(entry))), paragraph(*disagreements(w, name))]


def coefficient_table(
    w: Writer, name: str, coefficients: Mapping[str, Any], statistic: str, caption: str
) -> TableBlock:
    n, entry = w.numbers, w.results["models"][name]
    kind = entry["fit"]
    rows = [
        [
            *tested_cells(w, term, row),
            *(ratio_text(w, row[f"{entry['effect_scale']}{end}"]) for end in ("", "_lower", "_upper")),
        ]
        for term, row in coefficients.items()
    ]
    heads = [
        *w.heads("term", "estimate", "std_error"),
        Markup("<i>{}</i>").format(statistic),
        *w.heads("p"),
        w.say(f"glm.{kind}.head"),
        *w.heads("lower", "upper"),
    ]
    notes = [
        w.say("glm.note", level=n.level(1 - w.spec.alpha), name=w.say(f"glm.{kind}.ratio")),
        w.say(f"glm.{kind}.intercept") if entry["intercept"] else None,
        w.say("words.undefined") if any(UNDEFINED in row for row in rows) else None,
    ]
    return w.table(w.say(caption, model=model_name(w, name)), heads, rows, notes=notes)
