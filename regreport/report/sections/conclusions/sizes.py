"""How much a variable matters, in the units of the data. The sentence follows the shape of the relation."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count

from regreport.formula.design import DesignColumn
from regreport.formula.syntax import Node
from regreport.formula.terms import label
from regreport.report.sections.model.meaning import ROUGH, readable, way
from regreport.report.sections.model.names import difference, level_name, measured
from regreport.report.slots import chapter_of, meanings_of
from regreport.report.writing import Markup, OfModel, joined
from regreport.results.findings import standing
from regreport.results.forms import Forms
from regreport.results.importance import Size, Variable
from regreport.results.model import gives_probabilities
from regreport.results.predictors import Predictor, predictors, real_scale

MOST_NAMED = 6  # more variables than this are only counted


class Variables(OfModel):
    """A model's variables in words. One passage shares one, so that its sentences differ in pattern."""

    @cached_property
    def found(self) -> dict[str, Variable]:
        known = self.w.results["conclusion"]["importance"]
        return known[self.name]["variables"] if self.name in known else {}

    @cached_property
    def predictors(self) -> dict[str, Predictor]:
        return predictors(self.model)

    @cached_property
    def response(self) -> Markup:
        ratio = chapter_of(self.w, self.name).one_page.ratio
        return ratio(self.w, self.name).outcome if ratio else self.w.label(self._original)

    def title(self, key: str) -> Markup:
        predictor = self.predictors[key]
        if predictor.base:
            return self.w.label(predictor.base)
        return self.w.say("matters.combination", items=self.w.list([self.w.label(node) for node in predictor.forms]))

    def titles(self, keys: Sequence[str]) -> Markup:
        return self.w.list([self.title(key) for key in keys[:MOST_NAMED]], len(keys))

    def having(self, *statuses: str) -> list[str]:
        return [key for key, variable in self.found.items() if variable["status"] in statuses]

    def of_term(self, term: str) -> list[str]:
        return [key for key, variable in self.found.items() if term in variable["terms"]]

    def falls(self, key: str) -> bool:
        """Whether it is significant only with standard errors that ignore a panel's units."""
        retests = self.entry["by_unit"]["terms"] if "by_unit" in self.entry else {}
        tested = [term for term in self.found[key]["terms"] if self.entry["findings"][term]["significant"]]
        return bool(tested) and all(term in retests and retests[term]["change"] == "lost" for term in tested)

    def way(self, key: str) -> str | None:
        """Up or down, if that tells the whole relation."""
        match self.found[key]["sizes"]:
            case [size] if size["shape"] in ("line", "range"):
                return _way(size)
            case [] if self.model.can.has_categories and len(terms := self.found[key]["terms"]) == 1:
                found = self.entry["findings"][terms[0]]
                return way(found["direction"]) if found["sign_tells_all"] and terms == [key] else None
        return None

    def size(self, key: str, is_brief: bool = False) -> Markup | None:
        """An abstract has a brief pattern of its own."""
        if self.model.can.has_categories:
            return meanings_of(self.w, self.name).of_variable(key, is_brief)
        variable, is_for_layman = self.found[key], self.w.spec.report.base == "summary"
        if (column := self._coefficient(key)) and not (is_for_layman and gives_probabilities(self.entry)):
            return self._as_read(column, is_brief)
        if not is_for_layman and (contrast := self._contrast(key)):
            return contrast
        match variable["sizes"]:
            case [size]:
                return self._plain(key, size, is_brief)
            case [first, second]:
                return self._moderated(key, variable["moderator"], first, second)
        return self.product(key) or self._of_coefficient(key)

    def product(self, key: str) -> Markup | None:
        """A significant product of two columns says what their interaction would."""
        forms, findings = Forms(self.model), self.entry["findings"]
        for term in self.predictors[key].terms:
            pair = forms.crossed(term[0]) if len(term) == 1 else []
            if len(pair) == 2 and standing(findings[label(term)])["significant"]:
                x, z = map(self.w.label, pair)
                if {*pair} <= {*self.predictors[key].forms}:  # without them, it may only stand in for one
                    return self.w.say("sizes.moderated.opening", x=x, y=self.response, z=z)
        return None

    def beyond_coefficients(self, key: str) -> Markup | None:
        """A size that no coefficient shows. The results tell it, so that a conclusion brings no new figure."""
        sizes = self.found[key]["sizes"]
        if len(sizes) == 1 and sizes[0]["shape"] in ("peak", "trough"):
            return self.w.say(f"sizes.turn.{sizes[0]['shape']}", False, **self._values(key, sizes[0]))
        is_told = not sizes or sizes[0]["shape"] == "line" or self._coefficient(key) or self._contrast(key)
        return None if is_told else self.size(key)

    def _contrast(self, key: str) -> Markup | None:
        """A factor's effect on an event is told by its clearest category, in the measure of the model's table."""
        is_factor = [size["shape"] for size in self.found[key]["sizes"]] == ["levels"]
        return self._of_coefficient(key) if is_factor and gives_probabilities(self.entry) else None

    def _coefficient(self, key: str) -> DesignColumn | None:
        """The one that is the variable's whole size: in the units of the data, or in percent."""
        predictor, model, forms = self.predictors[key], self.model, Forms(self.model)
        own = [column for column in model.columns if column.term in predictor.terms]
        effect = readable(self.entry["coefficient_findings"][own[0].name])
        if len(own) > 1 or effect["form"] not in ("slope", "level") or not self.found[key]["sizes"]:
            return None
        is_root = effect["steps"][0]["kind"] == "unit" and predictor.forms != (predictor.base,)
        is_real = {"ratio", "mean_change"} & effect.keys() or not (
            model.can.link or model.transform.steps or forms.logarithm(model.formula.response)
        )
        return own[0] if is_real and not is_root else None

    def _as_read(self, column: DesignColumn, is_brief: bool) -> Markup:
        """With the step that the results read it by."""
        meanings, row = meanings_of(self.w, self.name), self.entry["coefficient_findings"][column.name]
        if row["effect"]["form"] == "level" or not (amount := meanings.amount(row, is_rough=True)):
            return meanings.of(column)
        pattern = self._pattern(is_brief)
        pattern = "first" if self.model.can.link and pattern != "held" else pattern  # odds are not "predicted"
        values = {"y": amount[0], "change": amount[1], **meanings.rise_of(column)}
        return meanings.sized(f"line.{pattern}.{way(row['direction'])}", values)

    def _pattern(self, is_brief: bool) -> str:
        turn = next(self._turns)
        if is_brief:
            return "brief"
        return "held" if not turn and Forms(self.model).holds_others() else "second" if turn % 2 else "first"

    @cached_property
    def _original(self) -> Node:
        return real_scale(self.model).original

    @cached_property
    def _turns(self) -> Iterator[int]:
        return count()

    def _plain(self, key: str, size: Size, is_brief: bool) -> Markup:
        w, shape, values = self.w, size["shape"], self._values(key, size)
        if shape in ("peak", "trough", "wave"):
            return w.say(f"sizes.{shape}", **values)
        if shape == "levels":
            several = "several_held" if Forms(self.model).holds_others() else "several"
            return w.say(f"sizes.levels.{several if len(self._levels(key)) > 2 else 'two'}", **values)
        return meanings_of(w, self.name).sized(f"{shape}.{self._pattern(is_brief)}.{_way(size)}", values)

    def _moderated(self, key: str, moderator: str, *sizes: Size) -> Markup:
        w, values = self.w, self._values(key, sizes[0])
        opening = w.say("sizes.moderated.opening", x=values["x"], y=self.response, z=self.title(moderator))
        if any(size["shape"] not in ("line", "range", "levels") for size in sizes):
            return opening
        first, second = (
            w.say(
                f"sizes.moderated.{_way(size)}",
                change=self._values(key, size)["change"],
                z=self.title(moderator),
                where=self._value(moderator, size["where"]),
            )
            for size in sizes
        )
        next(self._turns)
        return joined(opening, w.say(f"sizes.moderated.{sizes[0]['shape']}", **values, first=first, second=second))

    def _of_coefficient(self, key: str) -> Markup | None:
        """Where the data give no size, that of its clearest coefficient. A moderator is told with what it moderates."""
        if any(variable.get("moderator") == key for variable in self.found.values()):
            return None
        rows, meanings = self.entry["coefficient_findings"], meanings_of(self.w, self.name)
        own = [column for column in self.model.columns if column.term in self.predictors[key].terms]
        clear = [column for column in own if standing(rows[column.name])["significant"]]
        sizes = (meanings.size(column) for column in sorted(clear, key=lambda c: rows[c.name]["rank"] or 0))
        return next(filter(None, sizes), None)

    def _values(self, key: str, size: Size) -> dict[str, Markup]:
        w, n, ends = self.w, self.w.numbers, (size["before"], size["after"])
        gap, base = abs(ends[1] - ends[0]), self._base(key)
        if gives_probabilities(self.entry):
            y = w.say("sizes.probability", y=self.response)
            before, after = (Markup("{}%").format(n.brief(100 * end, _digits(ends))) for end in ends)
            change = w.say("words.percentage_points", True, number=n.brief(100 * gap, ROUGH))
        else:
            y = self.response
            before, after = (measured(w, n.brief(end, _digits(ends)), self._original) for end in ends)
            change = difference(w, n.brief(gap, ROUGH), self._original)
        start, end = self._value(key, size["start"]), self._value(key, size["end"])
        if size.get("quartiles"):
            start, end = w.say("sizes.first_quartile", value=start), w.say("sizes.third_quartile", value=end)
        return {
            "x": self.title(key),
            "y": y,
            "start": start,
            "end": end,
            "step": difference(w, n.brief(size.get("step")), base),
            "before": before,
            "after": after,
            "change": change,
        }

    def _base(self, key: str) -> Node:
        return self.predictors[key].base or self.predictors[key].forms[0]

    def _levels(self, key: str) -> Sequence[str]:
        return self.model.frame.variables[self.predictors[key].forms[0]][0].levels

    def _value(self, key: str, value: float | str) -> Markup:
        if isinstance(value, str):
            return Markup("{}").format(level_name(self.w, value))
        return measured(self.w, self.w.numbers.brief(value, ROUGH + 1), self._base(key))


def sizes_of_term(variables: Variables, term: str) -> list[Markup | None]:
    """Of its variable; of an interaction, of the variable that it moderates."""
    keys = variables.of_term(term)
    moderated = [key for key in keys if variables.found[key].get("moderator") in keys]
    return [variables.size(key) for key in (keys if len(keys) == 1 else moderated)]


def _way(size: Size) -> str:
    return "up" if size["after"] >= size["before"] else "down"


def _digits(ends: tuple[float, float]) -> int:
    """Enough to show two digits of the difference."""
    gap, largest = abs(ends[1] - ends[0]), max(map(abs, ends))
    return max(ROUGH, 2 + math.floor(math.log10(largest)) - math.floor(math.log10(gap))) if gap else ROUGH
