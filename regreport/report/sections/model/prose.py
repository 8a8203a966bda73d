"""What one term of several coefficients says: a factor's categories, or a polynomial."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from regreport.core.arrays import TermColumns
from regreport.formula.design import DesignColumn
from regreport.report.sections.model.dummies import folded_terms, levels_of
from regreport.report.sections.model.meaning import Meanings, way
from regreport.report.sections.model.names import level_name, term_name
from regreport.report.slots import meanings_of
from regreport.report.writing import Markup, OfModel
from regreport.results.findings import CoefficientFinding, TermFinding

DOUBLED = 2
Sentences = Iterator[Markup | None]


@dataclass(frozen=True, eq=False)
class TermProse(OfModel):
    judged: bool

    @cached_property
    def meanings(self) -> Meanings:
        return meanings_of(self.w, self.name)

    def finding(self, term: TermColumns) -> TermFinding:
        """Unless `judged`, all is read but a whole term that has no evidence, by one tail or two."""
        found, stated = self.entry["findings"][term.label], self.w.results["hypotheses"].values()
        if self.judged:
            return found
        is_held = any(h["supported"] for h in stated if (h["model"], h["term"]) == (self.name, term.label))
        is_weak = found["significant"] is False and not term.within and not is_held
        return {**found, "significant": False if is_weak else None, "test": None}

    def _joint_test(self, term: TermColumns) -> Markup | None:
        found = self.finding(term)
        if not found["significant"] or found["scope"] == "baseline":
            return None
        test = self.meanings.test_figures(found)
        x = self.w.term(self._columns(term)[0].term)
        return self.w.say("readings.joint", x=x, y=self.meanings.response(), test=test)

    def _several(self, term: TermColumns) -> Sentences:
        """The coefficients of a factor or a polynomial."""
        w, columns = self.w, [column for column in self._columns(term) if self._row(column)["direction"]]
        forms = {self._row(column)["effect"]["form"] for column in columns}
        clear = [column for column in columns if self._row(column)["significant"] is not False]
        if forms & {"polynomial", "higher_order", "entangled"}:
            yield w.say("readings.together")
        elif term in folded_terms(w, self.name):
            return
        elif forms == {"level"} and len(columns[0].parts) == 1:
            rows = self.entry["coefficient_findings"]  # a category has no hypothesis whose test would come later
            unclear = [column for column in columns if rows[column.name]["significant"] is False]
            yield from self._contrasts(term, [column for column in columns if column not in unclear], unclear)
        elif forms == {"baseline"}:
            yield None if self._is_unseen_baseline(columns[0]) else self._baselines(term, columns)
        else:
            yield from map(self.meanings.of, clear)

    def _baselines(self, term: TermColumns, columns: list[DesignColumn]) -> Markup | None:
        """Without an intercept, each level has a prediction of its own."""
        w, found = self.w, [self.meanings.baseline_values(self._row(column)) for column in columns]
        if len({values["y"] for values in found}) > 1:  # an extreme one stays on the scale of the link
            return None
        pairs = zip(columns, found, strict=True)
        items = [w.say("readings.baseline", value=values["value"], level=levels_of(w, c)) for c, values in pairs]
        key = "readings.baselines" if len(self.model.terms) == 1 else "readings.baselines_at_rest"
        return w.listed(key, items, x=self._title(term), y=found[0]["y"])

    def _contrasts(self, term: TermColumns, clear: list[DesignColumn], unclear: list[DesignColumn]) -> Sentences:
        w, items, y = self.w, [], Markup()
        values = {"x": self._title(term), "reference": level_name(w, self._columns(term)[0].parts[0].reference or "")}
        for column in clear:
            if amount := self.meanings.amount(self._row(column)):
                y, change = amount
                items.append(self._gap("level", column, change, levels_of(w, column)))
            else:
                yield self.meanings.of(column)
        yield w.listed("readings.levels", items, y=y, **values)
        yield w.listed("readings.levels_unproven", [levels_of(w, column) for column in unclear], **values)

    def _gap(self, kind: str, column: DesignColumn, change: str, level: str) -> Markup:
        """How far a category lies from its reference. Past a doubling, a percentage is hard to picture."""
        row = self._row(column)
        if (ratio := row["effect"].get("ratio", 0)) >= DOUBLED:
            return self.w.say(f"readings.{kind}_times", ratio=self.w.numbers.number(ratio), level=level)
        return self.w.say(f"readings.{kind}_{way(row['direction'])}", change=change, level=level)

    def _is_unseen_baseline(self, column: DesignColumn) -> bool:
        effect = self._row(column)["effect"]
        return effect["form"] == "height" or (effect["form"] == "baseline" and effect["outside_data"])

    def _columns(self, term: TermColumns) -> list[DesignColumn]:
        return [self.model.columns[index] for index in term.columns]

    def _row(self, column: DesignColumn) -> CoefficientFinding:
        row = self.entry["coefficient_findings"][column.name]
        return row if self.judged else {**row, "significant": None}

    def _title(self, term: TermColumns) -> Markup:
        variables = self._columns(term)[0].term
        return self.w.term(variables) if len(variables) > 1 else term_name(self.w, self.name, term.label)
