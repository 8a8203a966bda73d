"""The variance inflation factors. They are held against a limit, so they read differently from a test."""

from regreport.core.assumptions import MAIN_SHARE, STRONG_INDEX
from regreport.report.figures.shapes import Bars
from regreport.report.sections.model.names import capital, coefficient_name, term_name
from regreport.report.writing import Block, Cell, Markup, Subsection, TableBlock, Writer, paragraph
from regreport.results.checks import TestResult
from regreport.results.estimates import Number

MOST_BARS = 25
MOST_DIMENSIONS = 20
INFINITE = "∞"


class Inflation:
    """The result of the check, as every account of it reads it."""

    def __init__(self, w: Writer, result: TestResult) -> None:
        terms = result["by_term"]
        self.w, self.terms, self.limit = w, terms, result["limit"]
        self.judged = {term: row["judged"] for term, row in terms.items() if row["passed"] is not None}
        self.failed = [term for term in self.judged if not terms[term]["passed"]]
        self.worst = max(self.judged, key=lambda term: self.judged[term] or float("inf"), default=None)
        self.is_generalized = any(row["df"] > 1 for row in terms.values())
        self.is_reduced = len(self.judged) < len(terms) or any(term.startswith("poly(") for term in terms)
        self.basis = "judged" if self.is_generalized or self.is_reduced else "plain"  # what the limit applies to

    def shown(self, value: Number) -> str:
        return INFINITE if value is None else self.w.numbers.statistic(value, self.limit)

    def tolerance_and_vif(self, term: str) -> list[str]:
        row = self.terms[term]
        return [self.w.numbers.statistic(row["tolerance"], 1 / self.limit), self.shown(row["vif"])]

    def judged_cell(self, term: str) -> str:
        return self.shown(self.judged[term]) if term in self.judged else ""

    def remarks(self) -> list[Markup]:
        applies = {
            "generalized": self.is_generalized,
            "reduced": self.is_reduced,
            "nothing_left": len(self.judged) < 2,
            "infinite": any(row["vif"] is None for row in self.terms.values()),
        }
        return [self.w.say(f"tests.vif.{key}") for key in applies if applies[key]]


def vif_blocks(w: Writer, name: str, result: TestResult) -> tuple[list[Markup], list[Block]]:
    """What the factors show, and their table."""
    vif = Inflation(w, result)
    table = _table(w, name, vif)
    values = {"table": table.ref, "limit": w.numbers.brief(vif.limit)}
    said = w.listed(f"tests.vif.{vif.basis}.over", [term_name(w, name, term) for term in vif.failed], **values)
    if not said and vif.worst and len(vif.judged) > 1:
        largest = {"value": vif.judged_cell(vif.worst), "term": term_name(w, name, vif.worst)}
        said = w.say(f"tests.vif.{vif.basis}.under", **largest, **values)
    return [said or w.say("tests.vif.table", **values)], [table, *vif_figure(w, name, vif)]


def vif_figure(w: Writer, name: str, vif: Inflation) -> list[Block]:
    """It repeats the table, so it is drawn only if the spec names it."""
    finite = {term: value for term, value in vif.judged.items() if value is not None}
    if len(finite) < 2 or not w.wants("vif", by_default=False):
        return []
    largest, limit = sorted(finite, key=finite.__getitem__)[-MOST_BARS:], w.numbers.brief(vif.limit)
    labels = {term: term_name(w, name, term).striptags() for term in finite if term in largest}
    top = {"term": labels[largest[-1]], "value": vif.judged_cell(largest[-1])}
    alt = w.plain("alt.vif", count=w.numbers.count(len(largest)), limit=limit, **top)
    axis = w.plain("tests.vif.heads.adjusted" if vif.basis == "judged" else "heads.vif")
    bars = Bars(alt, axis, {label: finite[term] for term, label in labels.items()}, vif.limit)
    figure = w.figure("vif", w.caption("tests.vif.figure_caption", name, limit=limit), bars)
    return [paragraph(w.say("tests.vif.figure", figure=figure.ref, limit=limit)), figure]


def _table(w: Writer, name: str, vif: Inflation) -> TableBlock:
    rows = []
    for term, row in vif.terms.items():
        cells = [capital(term_name(w, name, term)), *vif.tolerance_and_vif(term)]
        if vif.basis == "judged":
            cells += [w.numbers.count(row["df"]), vif.judged_cell(term)]
        rows.append([Cell(cell, strong=row["passed"] is False) for cell in cells])
    judged = ("df", "tests.vif.heads.adjusted") if vif.basis == "judged" else ()
    heads = w.heads("term", "vif_tolerance", "gvif" if vif.is_generalized else "vif", *judged)
    return w.table(w.caption("tests.vif.caption", name), heads, rows, notes=vif.remarks())


def condition_indices(w: Writer, name: str) -> list[Block]:
    """An optional section."""
    result, n, rows = w.entries[name]["tests"].get("vif", {}), w.numbers, []
    if "dimensions" not in result:
        return []
    for number, row in enumerate(result["dimensions"], 1):
        columns = w.list([coefficient_name(w, column) for column in row["proportions"]]) or w.say("influence.none")
        index = n.statistic(row["condition_index"], STRONG_INDEX)
        rows.append([str(number), columns, n.number(row["eigenvalue"]), index])
    notes = [
        w.say("condition.note"),
        w.say("condition.cut", count=MOST_DIMENSIONS) if len(rows) > MOST_DIMENSIONS else None,
        w.say("condition.estimable") if w.entries[name]["aliased"] else None,
    ]
    mostly_in = w.say("heads.mostly_in", share=n.brief(MAIN_SHARE))
    heads = [*w.heads("dimension"), mostly_in, *w.heads("eigenvalue", "condition_index")]
    table = w.table(w.caption("condition.caption", name), heads, rows[-MOST_DIMENSIONS:], 2, notes)
    is_strong = result["ill_conditioned"]
    reading = w.say(f"condition.{'strong' if is_strong else 'weak'}", table=table.ref, index=rows[-1][-1])
    alone = "condition.only_index" if is_strong else "condition.only_vif"
    about = paragraph(reading, w.say(alone) if is_strong == result["passed"] else None)
    return [Subsection(w.say("condition.title"), [about, table])]
