"""A model's effects for a reader who wants no statistics: ranked, put in plain words, and drawn or listed."""

import math
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from regreport.formula.design import DesignColumn
from regreport.formula.relations import polynomial_base
from regreport.formula.terms import label
from regreport.methods.glm.chapter.ratios import LARGEST_LOG, Ratios, outcome, ratio_text
from regreport.report.document.blocks import Figure, TableBlock
from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.writer import Writer
from regreport.report.figures.shapes import Intervals
from regreport.report.sections.model.meaning import Meanings
from regreport.report.sections.model.names import coefficient_title
from regreport.results.details import as_reported
from regreport.results.findings import standing
from regreport.results.plain import Json

LIMITS = ("lower", "upper")


class Effects:
    """The estimable slopes of a model, those with the strongest evidence first; none that a remedy overturns."""

    def __init__(self, w: Writer, name: str) -> None:
        self.w, self.model, entry = w, w.analysis.models[name], w.results["models"][name]
        self.entry = as_reported(entry)
        self.rows: Json = self.entry["coefficients"]
        self.ratio = entry["effect_scale"] if self.model.can.link else None
        self.meanings = (Ratios if self.ratio else Meanings)(w, self.model, self.entry)
        slopes = [c for c in self.model.columns if c.term and self.rows[c.name]["estimate"] is not None]
        self.overturned = [term for term, found in entry["findings"].items() if found["overturned_by"]]
        shown = [column for column in slopes if label(column.term) not in self.overturned]
        self.columns = sorted(shown, key=lambda column: -abs(self.rows[column.name]["statistic"] or 0))
        self.is_tested = any(self.rows[column.name]["p_value"] is not None for column in slopes)
        unbounded = (entry.get("separation") or {}).get("coefficients", ())  # their terms still have a test
        tested = [*self.columns, *(c for c in self.model.columns if c.term and c.name in unbounded)]
        terms = [column.term for column in tested if not self.meanings.forms.is_baseline(column)]
        verdicts = {term: standing(entry["findings"][label(term)])["significant"] for term in terms}
        self.decided = [term for term, verdict in verdicts.items() if verdict is not None]
        self.clear = [term for term in self.decided if verdicts[term]]

    def _stands_out(self, column: DesignColumn) -> bool:
        return bool(standing(self.entry["coefficient_findings"][column.name])["significant"])

    def readings(self) -> Iterator[Markup]:
        """Of the coefficients that are clear, both alone and as a term; or of all, if none was tested."""
        for column in self.columns:
            is_wanted = not self.is_tested or (column.term in self.clear and self._stands_out(column))
            if is_wanted and not self.meanings.forms.is_baseline(column) and (size := self.meanings.size(column)):
                yield size

    def contradict(self, columns: Sequence[DesignColumn]) -> bool:
        """Whether these coefficients' own tests tell another story than those of their terms."""
        seem_clear = {column.term for column in columns if self._stands_out(column)}
        return any((c.term in seem_clear) != (c.term in self.clear) for c in columns if c.term in self.decided)

    @property
    def can_be_drawn(self) -> bool:
        """Only where each estimate has an interval, and stands for a whole effect on a scale that all share."""
        keys = [self.ratio + end for end in ("", "_lower", "_upper")] if self.ratio else ["standardized", *LIMITS]
        return (
            self.w.wants("effects")
            and len(self.columns) > 1
            and self.model.formula.intercept
            and not self.entry.get("excluded_count")
            and all(self.rows[column.name][key] for column in self.columns for key in keys)
            and not any(
                polynomial_base(node) or self.meanings.forms.has_other_terms(node)
                for node in self.model.formula.variables
            )
        )

    def figure(self, columns: Sequence[DesignColumn]) -> tuple[Markup, Figure]:
        w, fit = self.w, self.entry["fit"]
        measure = w.say(f"glm.{fit}.head" if self.ratio else "one_page.figure.beta")
        caption = w.say("one_page.figure.caption", measure=measure, level=w.numbers.level(1 - w.spec.alpha))
        rows = [
            (coefficient_title(w, column).striptags(), *self._interval(self.rows[column.name])) for column in columns
        ]
        chart = Intervals(caption.striptags(), measure.striptags(), rows, 1 if self.ratio else 0, bool(self.ratio))
        figure = w.figure("effects", caption, chart)
        if self.ratio:
            return w.say("one_page.figure.ratio", figure=figure.ref, name=w.say(f"glm.{fit}.ratio")), figure
        return w.say("one_page.figure.standardized", figure=figure.ref), figure

    def _interval(self, row: Json) -> tuple[float, float, float]:
        if self.ratio:
            return row[self.ratio], row[f"{self.ratio}_lower"], row[f"{self.ratio}_upper"]
        unit = row["standardized"] / row["estimate"]
        return row["standardized"], row["lower"] * unit, row["upper"] * unit

    def table(self, columns: Sequence[DesignColumn]) -> tuple[Markup, TableBlock]:
        """A refit without some rows is never shown in place of the fit to all of them."""
        w, limits = self.w, LIMITS if self.is_tested else ()
        original = self.entry.get("remedy", {}).get("original", {})
        is_refit = (
            self.entry.get("excluded_count")
            and original.get("converged")
            and original["response"] == self.entry["response"]
        )
        rows = [
            [
                coefficient_title(w, column),
                *(self._cell(self.rows[column.name], key) for key in ("estimate", *limits)),
                *([w.p_cell(self.rows[column.name]["p_value"])] if limits else []),
                *(
                    [self._all_rows_cell(original["coefficients"].get(column.name, {}).get("estimate"))]
                    if is_refit
                    else []
                ),
            ]
            for column in columns
        ]
        heads = [
            w.say("heads.term"),
            w.say(f"glm.{self.entry['fit']}.head" if self.ratio else "heads.estimate"),
            *(w.heads(*limits, "p") if limits else []),
            *([w.say("one_page.table.all_rows")] if is_refit else []),
        ]
        notes = [
            w.say("one_page.table.note", level=w.numbers.level(1 - w.spec.alpha)) if limits else None,
            w.say("words.undefined") if any(UNDEFINED in row for row in rows) else None,
        ]
        response = outcome(w, self.model) if self.ratio else w.label(self.model.formula.response)
        table = w.table(w.say("one_page.table.caption", response=response), heads, rows, notes=notes)
        return w.say("one_page.table.about", table=table.ref), table

    def _cell(self, row: Json, key: str) -> str:
        if self.ratio:
            return ratio_text(self.w, row[self.ratio if key == "estimate" else f"{self.ratio}_{key}"])
        return self.w.numbers.number(row[key])

    def _all_rows_cell(self, estimate: float | None) -> str:
        if self.ratio and estimate is not None:
            return ratio_text(self.w, math.exp(estimate) if abs(estimate) < LARGEST_LOG else None)
        return self.w.numbers.number(estimate)
