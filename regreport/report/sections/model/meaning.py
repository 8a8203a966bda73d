"""What one coefficient says, in a sentence that fits the form of its effect."""

from collections.abc import Mapping
from functools import cached_property
from typing import get_args

from regreport.formula.design import DesignColumn, Part
from regreport.formula.syntax import Call, Name, Node, unwrapped
from regreport.formula.terms import polynomial_base
from regreport.report.maths import Maths
from regreport.report.sections.model.names import coefficient_name, column_name, difference, equals, measured
from regreport.report.writing import Markup, OfModel, joined
from regreport.results.findings import CoefficientFinding, Direction, Effect, Finding, Sized, Step
from regreport.results.forms import Forms

ROUGH = 3  # significant digits, after the word "about"
Values = dict[str, str]  # for the placeholders of a sentence


class Meanings(OfModel):
    """For effects that are differences. A method on another scale gives its chapter a subclass."""

    @cached_property
    def forms(self) -> Forms:
        return Forms(self.model)

    def of(self, column: DesignColumn) -> Markup:
        w, row, aliased = self.w, self.entry["coefficient_findings"][column.name], self.entry["aliased"]
        match row["effect"]["form"]:
            case "aliased":
                parts = [coefficient_name(w, name) for name in aliased[column.name]]
                term = column_name(w, column)
                return w.listed("meaning.aliased", parts, term=term) or w.say("meaning.empty", term=term)
            case "absorbs":
                absorbed = [coefficient_name(w, name) for name, parts in aliased.items() if column.name in parts]
                return joined(w.listed("meaning.absorbs", absorbed, term=column_name(w, column)))
        return joined(*self._reading(column, row))

    def size(self, column: DesignColumn) -> Markup | None:
        """The reading, if it states a size."""
        row = self.entry["coefficient_findings"][column.name]
        return self.of(column) if row["direction"] and row["effect"]["form"] in get_args(Sized) else None

    def sized(self, key: str, values: Mapping[str, str]) -> Markup:
        """A conclusion's sentence on how far the response moves with a variable."""
        return self.w.say(f"sizes.{key}", False, **values)

    def indexed(self, variable: Maths) -> Maths:
        """A variable as its equation writes it."""
        return variable

    def further_terms(self, is_own: bool) -> tuple[list[Maths], list[Maths]]:
        """What its equation adds before and after the coefficients. Unless `is_own`, it is of another fit."""
        return [], []

    def key_to_terms(self) -> Markup | None:
        """What those terms and the indices stand for."""
        return None

    def of_variable(self, key: str, is_brief: bool) -> Markup | None:
        """How much a predictor matters, where the results have no `sizes` for it."""
        return None

    def why_left_out(self, term: str) -> Markup | None:
        """Of a term of the formula that the fit could not estimate, and so does not have."""
        return None

    def worded(self, key: str, values: Mapping[str, object]) -> Markup:
        """A sentence on its effects, which a method may word in its own way."""
        return self.w.say(key, False, **values)

    def what_it_rests_on(self, term: str) -> Markup | None:
        """Of a term whose test has less behind it than the number of rows suggests."""
        return None

    def response(self) -> Markup:
        return self.w.label(self.model.formula.response)

    def quantity(self) -> Markup:
        """What the model predicts."""
        return self.response()

    def amount(self, row: CoefficientFinding, is_rough: bool = False) -> tuple[Markup, str] | None:
        """What changes with a slope or a level, and by how much: in percent if the response is logged."""
        w, effect, y = self.w, readable(row), self.model.formula.response
        if "relative_change" in effect and (log := self.forms.logarithm(y)):
            return w.naming.operand(log[1]), self._percent(effect["relative_change"], is_rough)
        change = abs(effect["change"])
        is_estimate = effect["change"] == row["estimate"]
        exact = w.estimated(self.name, change, row["std_error"])[0] if is_estimate else w.numbers.number(change)
        rough = w.numbers.brief(change, ROUGH)
        if is_estimate and change < 10 and not rough.isdecimal():  # 0.340 as in its table, but "about 2"
            rough = w.numbers.number(change)
        elif not is_estimate and len(rough) > len(exact):
            rough = exact
        return w.label(y), difference(w, rough if is_rough else exact, y)

    def _percent(self, change: float, is_rough: bool) -> str:
        n = self.w.numbers
        return f"{n.brief(100 * abs(change), ROUGH)}%" if is_rough else n.percent(abs(change))

    def rise_of(self, column: DesignColumn) -> Values:
        """For a slope: what increases, and by how much."""
        x, step = self._rise(column.parts[0], readable(self.entry["coefficient_findings"][column.name])["steps"][0])
        return {"x": x, "step": step}

    def test_figures(self, finding: Finding) -> Markup:
        """Of the test of a whole term."""
        return self.w.say(
            "readings.f", f=self.w.numbers.statistic(finding["statistic"]), p=self.w.p(finding["p_value"])
        )

    def own_test(self, row: CoefficientFinding, finding: Finding) -> Markup:
        """Of a term of one coefficient."""
        if row["test"] not in ("t", "robust_t") or self.model.can.link:
            return self.w.p(finding["p_value"])
        return self.w.say("readings.t", t=self.w.numbers.statistic(row["statistic"]), p=self.w.p(row["p_value"]))

    def _reading(self, column: DesignColumn, row: CoefficientFinding) -> list[Markup | None]:
        w, effect, active = self.w, readable(row), self.forms.active(column)
        match form := effect["form"]:
            case "unbounded":
                return [self._say(form)]
            case "zero":
                return [w.say("meaning.zero", term=column_name(w, column))]
            case "mean" | "constant":
                return [self._say(form, **self.baseline_values(row))]
            case "baseline":
                return [
                    self._baseline(row, self._places(column)),
                    w.say("meaning.zero_unseen") if effect["outside_data"] else None,
                ]
            case "higher_order":
                return [w.say("meaning.higher_order", items=w.list([w.label(part.variable) for part in active]))]
            case "polynomial" | "slope_at_zero" | "turning_point":
                return self._curve(active[0], row)
        holds = self.where(column)
        parts = {str(part.variable): part for part in active}
        steps = [(parts[step["variable"]], step) for step in effect["steps"]]
        if form == "interaction":
            return [self._interaction(row, *steps), holds]
        if form == "level":
            return [self._change(row, self.contrast(active[0])), holds]
        x, step = self._rise(*steps[0])
        return [self._change(row, {"x": x, "step": step}), holds, self._flattening(active[0].variable)]

    def where(self, column: DesignColumn) -> Markup | None:
        """Inside an interaction, a coefficient holds at one point of the other variables."""
        is_unseen = self.entry["coefficient_findings"][column.name]["effect"]["outside_data"]
        return self.w.listed("meaning.only_where_unseen" if is_unseen else "meaning.only_where", self.holds_at(column))

    def holds_at(self, column: DesignColumn) -> list[Markup]:
        return [*self._places(column), *map(self._at_rest, self.forms.partners(column.term))]

    def _places(self, column: DesignColumn) -> list[Markup]:
        active = self.forms.active(column)
        return [equals(self.w, part.variable, part.suffix) for part in column.parts if part not in active]

    def _say(self, key: str, **values: object) -> Markup:
        """A sentence that a model on another scale words differently."""
        return self.w.say(f"meaning.{key}", False, **values)

    def _baseline(self, row: CoefficientFinding, places: list[Markup]) -> Markup:
        w, values = self.w, self.baseline_values(row)
        if places:
            return w.say("meaning.group_baseline", False, items=w.list(places), **values)
        x, *others = self.forms.parabola(self.model.formula.variables[0]) or self.model.formula.variables[:1]
        if isinstance(x, Name) and x.name == self.forms.lone_column() and len(self.model.terms) == 1 + len(others):
            return w.say("meaning.baseline_one", x=w.label(x), zero=measured(w, "0", x), **values)
        sources = {node: self.model.frame.variables[node][0] for node in self.model.formula.variables}
        references = [equals(w, node, source.levels[0]) for node, source in sources.items() if source.has_levels]
        with_levels = "baseline_mixed" if len(references) < len(sources) else "baseline_levels"
        key = with_levels if references else "baseline"
        return w.say(f"meaning.{key}", False, items=w.list(references), **values)

    def baseline_values(self, row: CoefficientFinding) -> Values:
        w, response = self.w, self.model.formula.response
        return {"y": w.label(response), "value": measured(w, w.numbers.number(row["effect"]["value"]), response)}

    def _change(self, row: CoefficientFinding, step: Values) -> Markup:
        y, change = self.amount(row) or (self.response(), "")
        return self._say(f"{row['effect']['form']}_{way(row['direction'])}", y=y, change=change, **step)

    def _interaction(self, row: CoefficientFinding, first: tuple[Part, Step], second: tuple[Part, Step]) -> Markup:
        w, (key, values) = self.w, self._crossed(first, second)
        values["change"] = w.estimated(self.name, abs(row["effect"]["change"]), row["std_error"])[0]
        if "z_step" in values:  # the only step that this sentence names
            values["step"] = values["z_step"]
        return self._say(f"{key}_{way(row['direction'])}", y=w.label(self.model.formula.response), **values)

    def _crossed(self, first: tuple[Part, Step], second: tuple[Part, Step]) -> tuple[str, Values]:
        """The sentence for an interaction, and its words for the two steps."""
        if first[1]["kind"] == "level":
            key, values = "gap", {f"inner_{name}": value for name, value in self.contrast(first[0]).items()}
        else:
            x, step = self._rise(*first)
            key, values = "slope", {"x": x, "step": step}
        if second[1]["kind"] == "level":
            return f"{key}_by_level", values | self.contrast(second[0])
        z, z_step = self._rise(*second)
        return f"{key}_by_number", values | {"z": z, "z_step": z_step}

    def _curve(self, part: Part, row: CoefficientFinding) -> list[Markup | None]:
        w, effect, companions = self.w, row["effect"], self.forms.companions(part.variable)
        y = w.label(self.model.formula.response)
        if base := polynomial_base(part.variable):
            return [w.say("meaning.polynomial", degree=part.index + 1, x=w.label(base))]
        if effect["form"] == "slope_at_zero":
            value = w.numbers.number(row["estimate"])
            return [self._say("parabola_slope", x=w.label(part.variable), y=y, value=value)]
        (line,) = companions
        turn = measured(w, w.numbers.number(effect["at"]), line)
        if effect["outside_data"]:
            return [w.say(f"meaning.no_turn_{way(effect['within_data'])}", x=w.label(line), turn=turn)]
        return [self._say(f"parabola_{way(row['direction'])}", x=w.label(line), y=y, turn=turn)]

    def _flattening(self, variable: Node) -> Markup | None:
        inner = unwrapped(variable)
        if isinstance(inner, Call) and inner.function == "sqrt":
            return self.w.say("meaning.root", x=self.w.label(inner.arguments[0]))
        return None

    def _rise(self, part: Part, step: Step) -> tuple[Markup, Markup]:
        """What increases, and by how much."""
        w, x, inner = self.w, part.variable, unwrapped(part.variable)
        if step["kind"] == "percent" and (log := self.forms.logarithm(x)):
            return w.naming.operand(log[1]), Markup("{}%").format(w.numbers.brief(step["size"]))
        if step["kind"] == "sd" and isinstance(inner, Call):
            return w.label(inner.arguments[0]), w.say("meaning.one_sd")
        is_day = step["kind"] == "day"
        return w.label(x), w.say("meaning.one_day") if is_day else difference(w, w.numbers.brief(step["size"]), x)

    def _at_rest(self, variable: Node) -> Markup:
        """Inside an interaction, a coefficient applies where the other variables are zero or at their reference."""
        if (log := self.forms.logarithm(variable)) and isinstance(log[1], Name):
            return equals(self.w, log[1], "1")
        return equals(self.w, variable, (self.model.frame.variables[variable][0].levels or ("0",))[0])

    def contrast(self, part: Part) -> Values:
        level, reference = (part.suffix, part.reference or "") if self.forms.is_level(part) else ("1", "0")
        return {"level": equals(self.w, part.variable, level), "reference": equals(self.w, part.variable, reference)}


def readable(row: CoefficientFinding) -> Effect:
    """Its effect, for a step that a reader can picture."""
    return row["effect"].get("readable", row["effect"])


def way(direction: Direction | None) -> str:
    return "down" if direction == "negative" else "up"
