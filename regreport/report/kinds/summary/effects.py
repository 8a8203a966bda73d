"""A model's effects for a reader who wants no statistics: ranked, put in plain words, and drawn or listed."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final, Literal

from regreport.formula.design import DesignColumn
from regreport.formula.terms import label
from regreport.report.figures.shapes import Intervals
from regreport.report.sections.conclusions.matters import by_strength
from regreport.report.sections.conclusions.sizes import Variables
from regreport.report.sections.model.names import coefficient_title
from regreport.report.sections.model.steps import per_step
from regreport.report.slots import chapter_of
from regreport.report.writing import UNDEFINED, Figure, Markup, Row, TableBlock, Writer
from regreport.results.findings import CoefficientFinding, standing

FIGURES: Final = ("estimate", "lower", "upper")
MOST_OF_A_TERM = 6  # a factor of more levels would fill the page, so its size is only put in words


class Effects:
    """The estimable slopes of a model, those of the strongest variables first; none that a remedy overturns."""

    def __init__(self, w: Writer, name: str) -> None:
        self.w, self.name, self.model, self.entry = w, name, w.models[name], w.entries[name]
        ratio = chapter_of(w, name).one_page.ratio
        self.ratio = ratio(w, name) if ratio else None
        self.level = w.numbers.level(1 - w.spec.alpha)
        self.rows, findings = self.entry["coefficient_findings"], self.entry["findings"]
        ranked = {rank: column for column in self.model.columns if (rank := self.rows[column.name]["rank"])}
        overturned = {term for term, found in findings.items() if found["overturned_by"]}
        hidden = overturned | {term.label for term in self.model.terms if len(term.columns) > MOST_OF_A_TERM}
        variables = Variables(w, name)
        in_order = (
            term for key in [*by_strength(variables), *variables.found] for term in variables.found[key]["terms"]
        )
        places = {term: place for place, term in enumerate(dict.fromkeys(in_order))}
        shown = [column for column in ranked.values() if label(column.term) not in hidden]
        self.columns = sorted(shown, key=lambda column: places.get(label(column.term), len(places)))
        self.is_tested = any(self.rows[column.name]["test"] for column in ranked.values())
        unbounded = [c for c in self.model.columns if c.term and self.rows[c.name]["effect"]["form"] == "unbounded"]
        terms = {c.term: standing(findings[label(c.term)]) for c in (*self.columns, *unbounded)}  # both have a test
        self.decided = [t for t, own in terms.items() if own["significant"] is not None and own["scope"] != "baseline"]
        self.clear = [term for term in self.decided if terms[term]["significant"]]

    def first(self, most: int) -> list[DesignColumn]:
        """In a table, an interaction reads best below its parts."""
        return self.columns[:most] if self.can_be_drawn else sorted(self.columns[:most], key=self.model.columns.index)

    def _stands_out(self, column: DesignColumn) -> bool:
        return bool(standing(self.rows[column.name])["significant"])

    def _scope(self, column: DesignColumn) -> str:
        return self.entry["findings"][label(column.term)]["scope"]

    def contradict(self, columns: Sequence[DesignColumn]) -> bool:
        """Whether these coefficients' own tests tell another story than those of their terms."""
        seem_clear = {column.term for column in columns if self._stands_out(column)}
        return any((c.term in seem_clear) != (c.term in self.clear) for c in columns if c.term in self.decided)

    @cached_property
    def can_be_drawn(self) -> bool:
        """Only where each estimate has an interval, and stands for a whole effect on a scale that all share."""
        return (
            self.w.wants("effects")
            and len(self.columns) > 1
            and self.model.formula.intercept
            and not self.entry.get("excluded_count")
            and all(map(self._interval, self.columns))
            and all(len(c.term) == 1 and self._scope(c) == "whole" for c in self.model.columns if c.term)
            and not any(row["effect"]["form"] == "polynomial" for row in self.rows.values())
        )

    def figure(self, columns: Sequence[DesignColumn]) -> tuple[list[Markup | None], Figure]:
        w = self.w
        measure = w.say(self.ratio.head if self.ratio else "one_page.figure.strength")
        key = "units.retest.caption" if "by_unit" in self.entry else "one_page.figure.caption"
        caption = self._with_model(w.say(key, measure=measure, level=self.level))
        rows, has_steps = [], False
        for column in filter(self._interval, columns):
            step, (estimate, lower, upper) = per_step(w, column, self._as_drawn(column), bool(self.ratio))
            title = coefficient_title(w, column)
            title = w.say("one_page.figure.step", term=title, step=step) if step else title
            rows.append((title.striptags(), estimate, lower, upper))
            has_steps |= bool(step)
        per = "per_step" if has_steps else "per_unit" if self.ratio and self.ratio.centre else "coefficient_per_unit"
        centre = self.ratio.centre if self.ratio else 0
        chart = Intervals(caption.striptags(), measure.striptags(), rows, centre, bool(centre))
        figure = w.figure("effects", caption, chart)
        is_unclear = any(lower <= centre <= upper for _, _, lower, upper in rows)
        return [
            w.say("one_page.figure.about", figure=figure.ref, centre=centre),
            w.say("one_page.figure.lines"),
            w.say("one_page.figure.hollow", centre=centre) if is_unclear else None,
            w.say(f"one_page.figure.{per}") if self.ratio else None,
        ], figure

    def _with_model(self, caption: Markup) -> Markup:
        """Unless it is the model that the rest of the page is about."""
        w = self.w
        return (
            caption
            if self.name == w.concluding
            else w.say("shrunken.of_model", caption=caption, model=w.model(self.name))
        )

    def _as_drawn(self, column: DesignColumn) -> CoefficientFinding:
        """With its clustered interval, if the tests were repeated with such errors."""
        row, clustered = self.rows[column.name], self.entry["by_unit"]["comparable"] if "by_unit" in self.entry else {}
        return {**row, "comparable": clustered.get(column.name, row["comparable"])}

    def _interval(self, column: DesignColumn) -> tuple[float, float, float] | None:
        estimate, lower, upper = (self._as_drawn(column)["comparable"][key] for key in FIGURES)
        return (estimate, lower, upper) if estimate and lower and upper else None

    def table(self, columns: Sequence[DesignColumn]) -> tuple[list[Markup | None], TableBlock]:
        w, rows = self.w, [self.rows[column.name] for column in columns]
        cells: dict[str, Row] = {"term": [coefficient_title(w, column) for column in columns]}
        cells[self.ratio.head if self.ratio else "estimate"] = [self._cell(row, "estimate") for row in rows]
        if self.is_tested:
            cells |= {key: [self._cell(row, key) for row in rows] for key in FIGURES[1:]}
            cells["p"] = [w.p_cell(row["p_value"]) for row in rows]
        if all_rows := self._from_all_rows():
            cells["one_page.table.all_rows"] = [self._cell(all_rows.get(c.name), "estimate") for c in columns]
        notes = [w.say("one_page.table.note", level=self.level) if self.is_tested else None, w.dashes(cells.values())]
        notes.append(w.say("units.retest.classical") if "by_unit" in self.entry else None)
        response = self.ratio.outcome if self.ratio else w.label(self.model.formula.response)
        table = w.table_of(self._with_model(w.say("one_page.table.caption", response=response)), cells, notes=notes)
        return [w.say("one_page.table.about", table=table.ref)], table

    def _from_all_rows(self) -> dict[str, CoefficientFinding]:
        """A refit without some rows is never shown in place of the fit to all of them."""
        if not self.entry.get("excluded_count") or "remedy" not in self.entry:
            return {}
        original = self.entry["remedy"]["original"]
        is_alike = original["converged"] and original["response"] == self.entry["response"]
        return original["coefficient_findings"] if is_alike else {}

    def _cell(self, row: CoefficientFinding | None, key: Literal["estimate", "lower", "upper"]) -> str:
        if row is None:
            return UNDEFINED
        return self.ratio.text(row["comparable"][key]) if self.ratio else self.w.numbers.number(row[key])
