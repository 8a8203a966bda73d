"""The variance inflation factors. They are held against a limit, so they read differently from a test."""

from functools import partial

from regreport.core.assumptions import MAIN_SHARE, STRONG_INDEX
from regreport.report.figures.shapes import Bars
from regreport.report.sections.model.names import capital, coefficient_name, term_name
from regreport.report.writing import Block, Cell, Markup, Subsection, Writer, paragraph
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
        self.is_generalized = any(terms[term]["df"] > 1 and not term.startswith("poly(") for term in self.judged)
        self.is_reduced = len(self.judged) < len(terms) or any(term.startswith("poly(") for term in terms)
        self.basis = "judged" if self.is_generalized else "plain"  # what the limit applies to

    def shown(self, value: Number) -> str:
        return INFINITE if value is None else self.w.numbers.statistic(value, self.limit)

    def cells(self, term: str) -> list[str]:
        """The tolerance and the VIF, then the adjusted VIF if any term needs it. All come from one model."""
        row, judged = self.terms[term], self.judged[term]
        tolerance, vif = (1 / judged if judged else 0, judged) if self.is_reduced else (row["tolerance"], row["vif"])
        cells = [self.w.numbers.statistic(tolerance, 1 / self.limit), self.shown(vif)]
        return [*cells, self.w.numbers.count(row["df"]), self.shown(judged)] if self.has_both else cells

    @property
    def has_both(self) -> bool:
        return self.is_generalized and not self.is_reduced

    def heads(self) -> list[str]:
        if self.has_both:
            return ["vif_tolerance", "gvif", "df", "tests.vif.heads.adjusted"]
        return ["vif_tolerance", "tests.vif.heads.adjusted" if self.is_generalized else "vif"]

    def judged_cell(self, term: str) -> str:
        return self.shown(self.judged[term])

    def remarks(self) -> list[Markup | None]:
        w, factors = self.w, [row["vif"] for row in self.terms.values()]
        highest = self.shown(max(factors, key=lambda value: value or float("inf")))
        # A product that `derive` made has a plain name, so what is no crossed term and no power may be either.
        kinds = {
            "products" if ":" in t else "powers" if "^" in t else "both" for t in self.terms if t not in self.judged
        }
        kind = min(kinds) if len(kinds) == 1 else "both"
        left_out = w.say(f"tests.vif.without.{kind}", value=highest) if kinds else None
        return [
            w.say("tests.vif.generalized") if self.is_generalized else None,
            left_out or (w.say("tests.vif.reduced") if self.is_reduced else None),
            w.say("tests.vif.infinite") if None in self.judged.values() else None,
        ]


def vif_blocks(w: Writer, name: str, result: TestResult) -> tuple[list[Markup | None], list[Block]]:
    """What the factors show, and their table. Two predictors have the same factor, and need none."""
    vif, name_of = Inflation(w, result), partial(term_name, w, name)
    limit, figure = w.numbers.brief(vif.limit), vif_figure(w, name, vif)
    if vif.worst and len(vif.judged) == 2 and not vif.is_generalized:
        tolerance, value = vif.cells(vif.worst)
        key = "tests.vif.pair." + ("over" if vif.failed else "under")
        both = w.listed(key, [*map(name_of, vif.judged)], value=value, tolerance=tolerance, limit=limit)
        return [both, *vif.remarks()], figure
    rows = [[Cell(c, strong=t in vif.failed) for c in (capital(name_of(t)), *vif.cells(t))] for t in vif.judged]
    heads = w.heads("term", *vif.heads())
    table = w.table(w.caption("tests.vif.caption", name), heads, rows, notes=vif.remarks())
    said = w.listed(f"tests.vif.{vif.basis}.over", [*map(name_of, vif.failed)], table=table.ref, limit=limit)
    if not said and vif.worst:
        largest = {"value": vif.judged_cell(vif.worst), "term": name_of(vif.worst)}
        said = w.say(f"tests.vif.{vif.basis}.under", **largest, table=table.ref, limit=limit)
    return [said], [table, *figure]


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
