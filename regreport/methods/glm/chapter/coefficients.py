"""A generalized linear model's link, equation, coefficients and ratios."""

from collections.abc import Mapping

from regreport.methods.glm.chapter.ratios import outcome, ratio_text
from regreport.methods.glm.chapter.separation import separation
from regreport.methods.glm.chapter.two_tests import disagreements
from regreport.methods.glm.results import glm_result, quasi_poisson
from regreport.report.sections.model.coefficients import readings, tested_cells
from regreport.report.sections.model.equations import equation
from regreport.report.sections.model.fit import about_table, caveats, incomplete_rows
from regreport.report.writing import Block, Markup, TableBlock, Writer, paragraph
from regreport.results.figures import Coefficient
from regreport.results.model import ModelResult


def link(w: Writer, name: str) -> Markup:
    model = w.analysis.models[name]
    return w.say(f"glm.{model.spec.fit}.link", y=outcome(w, model))


def why_not_converged(w: Writer, name: str, advice: bool) -> list[Markup | None]:
    return separation(w, name, advice) or [w.say("glm.unsettled")]


def coefficients(w: Writer, name: str) -> list[Block]:
    if w.results["models"][name]["converged"]:
        return [*fitted_equation(w, name), *table_and_readings(w, name)]
    why = paragraph(*caveats(w, name), *why_not_converged(w, name, True), w.say("glm.withheld"))
    return [paragraph(*_opening(w, name)), why]


def _opening(w: Writer, name: str) -> list[Markup | None]:
    entry, n = glm_result(w.results["models"][name]), w.numbers
    events = w.say("glm.events", count=n.count(entry["events"]), n=n.count(entry["n"])) if "events" in entry else None
    return [link(w, name), incomplete_rows(w, name), events]


def fitted_equation(w: Writer, name: str) -> list[Block]:
    lead = w.say("coefficients.equation", n=w.numbers.count(w.results["models"][name]["n"]))
    return [paragraph(*_opening(w, name), lead), equation(w, name)]


def table_and_readings(w: Writer, name: str) -> list[Block]:
    entry = glm_result(w.results["models"][name])
    table = _table(w, name, entry["coefficients"], "t" if entry["fit"] == "gamma" else "z", "coefficients.caption")
    ratios = w.say(f"glm.{entry['fit']}.ratios") if entry["terms"] else None
    blocks: list[Block] = [
        paragraph(*separation(w, name, True), w.say("glm.separation.symbol") if entry["separated"] else None),
        paragraph(*about_table(w, name, table, "glm.table", ratios)),
        table,
    ]
    if quasi := quasi_poisson(entry):
        wider = _table(w, name, quasi["coefficients"], "t", "glm.overdispersion.caption")
        blocks += [paragraph(w.say("glm.overdispersion.table", poisson=table.ref, table=wider.ref)), wider]
    return [*blocks, *readings(w, name), paragraph(*disagreements(w, name))]


def _ratios(w: Writer, entry: ModelResult, row: Coefficient) -> list[str]:
    """The ratio that the model's scale names, and its limits."""
    found = (row.get(f"{entry['effect_scale']}{end}") for end in ("", "_lower", "_upper"))
    return [ratio_text(w, ratio if isinstance(ratio, float) else None) for ratio in found]


def _table(w: Writer, name: str, coefficients: Mapping[str, Coefficient], statistic: str, caption: str) -> TableBlock:
    n, entry = w.numbers, w.results["models"][name]
    kind = entry["fit"]
    rows = [[*tested_cells(w, term, row), *_ratios(w, entry, row)] for term, row in coefficients.items()]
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
        w.dashes(rows),
    ]
    return w.table(w.caption(caption, name), heads, rows, notes=notes)
