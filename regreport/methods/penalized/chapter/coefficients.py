"""The penalized coefficients beside those of least squares."""

from regreport.methods.penalized.chapter.figures import chosen_how, named
from regreport.methods.penalized.results import penalized_result
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.coefficients import row_titles
from regreport.report.sections.model.equation import fitted_equation
from regreport.report.sections.model.names import coefficient_name
from regreport.report.sections.model.readings import readings
from regreport.report.writing import Block, Markup, Row, TableBlock, Writer, paragraph


def coefficients(w: Writer, name: str) -> list[Block]:
    return [*estimates(w, name), *readings(w, name), paragraph(unsteady(w, name))]


def unsteady(w: Writer, name: str) -> Markup | None:
    entry = penalized_result(w.entries[name])
    return named(w, "penalized.unsteady", [term for term in entry["sign_changes"] if term not in entry["dropped"]])


def _sibling(w: Writer, name: str) -> str | None:
    """The same columns under the other kind of penalty, if that has no chapter of its own."""
    own = w.entries[name]
    for other, entry in w.entries.items():
        is_alike = (entry["response"], entry["n"], [*entry["coefficients"]]) == (
            own["response"],
            own["n"],
            [*own["coefficients"]],
        )
        if is_alike and w.models[other].can.is_penalized and entry["fit"] != own["fit"] and other not in w.reported:
            return other
    return None


def estimates(w: Writer, name: str) -> list[Block]:
    entry, table = penalized_result(w.entries[name]), _table(w, name)
    opening = w.say("penalized.table" if entry["unpenalized"] else "penalized.table_alone", table=table.ref)
    vif = inflation(w, name)
    below_one = w.say("penalized.vif_below_one") if vif and (entry["largest_vif"] or 1) < 1 else None
    reading = [*against_least_squares(w, name), vif, below_one, dropped(w, name), *odd_columns(w, name)]
    blocks = [*fitted_equation(w, name), paragraph(*caveats(w, name), opening, *reading), table]
    if (other := _sibling(w, name)) and w.spec.report.base == "thesis":  # the rest tell of it among the other models
        blocks.append(paragraph(chosen_how(w, other), dropped(w, other) or inflation(w, other)))
    return blocks


def _table(w: Writer, name: str) -> TableBlock:
    entry, n = penalized_result(w.entries[name]), w.numbers
    rows = entry["coefficients"].values()
    columns: dict[str, Row] = {"term": [*row_titles(w, name).values()]}
    if usual := entry["unpenalized"]:
        columns["least_squares_estimate"] = [w.estimated(name, b, None)[0] for b in usual["estimates"].values()]
    for one in filter(None, (_sibling(w, name), name)):
        own = w.entries[one]["coefficients"].values()
        columns[f"{w.entries[one]['fit']}_estimate"] = [_shown(w, name, row["estimate"]) for row in own]
    if entry["intercept"]:
        columns[f"{entry['fit']}_beta"] = ["", *(n.fixed(row["standardized"], 3) for row in [*rows][1:])]
    if inflation(w, name):
        vifs = entry["ridge_vif"]
        columns["ridge_vif"] = [
            n.statistic(vifs[term], w.spec.vif_limit) if term in vifs else "" for term in entry["coefficients"]
        ]
    notes = [w.say("penalized.no_tests"), w.dashes(columns.values(), "penalized.dash")]
    return w.table_of(w.caption("penalized.caption", name), columns, notes=notes)


def _shown(w: Writer, name: str, b: float | None) -> str:
    """An exact zero must not look like a small number that was rounded."""
    return "0" if b == 0 else w.estimated(name, b, None)[0]


def against_least_squares(w: Writer, name: str) -> list[Markup | None]:
    entry = penalized_result(w.entries[name])
    if not (usual := entry["unpenalized"]) or not (term := usual["largest_shift"]):
        return []
    before, after = (_shown(w, name, b) for b in (usual["estimates"][term], entry["coefficients"][term]["estimate"]))
    shift = w.say("penalized.shift", term=coefficient_name(w, term), before=before, after=after)
    return [shift, named(w, "penalized.opposite", usual["opposite_sign"])]


def inflation(w: Writer, name: str) -> Markup | None:
    entry, limit = penalized_result(w.entries[name]), w.spec.vif_limit
    before = entry["unpenalized"]["largest_vif"] if entry["unpenalized"] else None
    if (
        (after := entry["largest_vif"]) is None
        or before is None
        or w.numbers.brief(before, 2) == w.numbers.brief(after, 2)
    ):
        return None
    return w.say("penalized.vif", before=w.numbers.statistic(before, limit), after=w.numbers.statistic(after, limit))


def dropped(w: Writer, name: str) -> Markup | None:
    entry = penalized_result(w.entries[name])
    slopes = len(entry["coefficients"]) - 1 - len(entry["constant"])
    if entry["fit"] != "lasso" or not slopes:
        return None
    if len(entry["dropped"]) == slopes:
        return w.say("penalized.drops_all")
    counts = {"count": w.numbers.count(len(entry["dropped"])), "total": w.numbers.count(slopes)}
    return named(w, "penalized.dropped", entry["dropped"], **counts) or w.say("penalized.keeps_all")


def odd_columns(w: Writer, name: str) -> list[Markup | None]:
    entry = penalized_result(w.entries[name])
    twins = [*dict.fromkeys(one for later, first in entry["twins"].items() for one in (first, later))]
    return [named(w, "penalized.constant", entry["constant"]), named(w, f"penalized.twins.{entry['fit']}", twins)]
