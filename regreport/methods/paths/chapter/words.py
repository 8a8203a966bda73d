"""The names of a system's variables and routes, and what is said of an effect wherever it comes up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from regreport.formula.design import Part
from regreport.formula.syntax import Name, column_names
from regreport.methods.paths.results import (
    IndirectEffect,
    PathAnalysis,
    PathEffect,
    TotalEffect,
    ends_key,
    paths_of,
    route_key,
    variable_names,
)
from regreport.report.sections.hypotheses.roles import roles
from regreport.report.sections.model.names import capital, difference, level_name, part_title
from regreport.report.sections.model.symbols import Names, has_symbols
from regreport.report.writing import Markup, Writer

MOST_TOLD = 4  # pairs of variables, or routes in one sentence; the tables have all


@dataclass(frozen=True, eq=False)
class Paths:
    w: Writer

    @property
    def found(self) -> PathAnalysis:
        return paths_of(self.w.results)

    @cached_property
    def parts(self) -> dict[str, Part]:
        names = variable_names(self.w.models[name] for name in self.found["equations"])
        return {name: part for part, name in names.items()}

    @cached_property
    def names(self) -> Names | None:
        """A thesis's symbols."""
        last = [*self.found["equations"]][-1]
        return Names(self.w, last) if has_symbols(self.w, last) else None

    @cached_property
    def responses(self) -> list[str]:
        return [equation["response"] for equation in self.found["equations"].values()]

    @cached_property
    def mediators(self) -> list[str]:
        starts = {link["variables"][0] for link in self.found["direct"].values()}
        return [name for name in self.responses if name in starts]

    @property
    def outcomes(self) -> list[str]:
        return [name for name in self.responses if name not in self.mediators]

    @cached_property
    def sources(self) -> list[str]:
        """The variables that no equation explains, without the controls unless there are no others."""
        known, every = roles(self.w), [name for name in self.parts if name not in self.responses]
        own = [n for n in every if any(known.get(c) != "control" for c in column_names(self.parts[n].variable))]
        return own or every

    @cached_property
    def pairs(self) -> list[TotalEffect]:
        """Those with an indirect route that the study asks about. The mediated ones come first."""
        mediated = [total for total in self.found["total"].values() if total["routes"]]
        asked = {h.get("route") for h in self.w.results["hypotheses"].values() if h["stated"]}
        pairs = [total for total in mediated if asked & {*total["routes"]}]
        pairs = pairs or [total for total in mediated if total["variables"][0] in self.sources] or mediated
        if not asked & self.found["indirect"].keys():
            pairs = [total for total in pairs if total["variables"][1] in self.outcomes] or pairs
        return sorted(pairs, key=lambda total: total["mediation"] == "none")

    def number(self, model: str) -> int:
        """Of an equation, in the order of the chapters."""
        return [name for name in self.w.models if name in self.found["equations"]].index(model) + 1

    def say(self, key: str, many: bool = False, /, **values: object) -> Markup:
        w = self.w
        return capital(w.say(f"paths.{key}", many, level=w.numbers.level(1 - w.spec.alpha), **values))

    def label(self, name: str) -> Markup:
        """A level of a factor means nothing without the one that it is compared with."""
        w, part = self.w, self.parts[name]
        if part.reference is None:
            return w.label(part.variable)
        levels = {"level": level_name(w, part.suffix), "reference": level_name(w, part.reference)}
        return w.say("hypotheses.contrast", x=w.label(part.variable), **levels)

    def labels(self, names: Sequence[str]) -> Markup:
        shown = list(dict.fromkeys(self.w.label(self.parts[name].variable) for name in names))
        return self.w.list(shown[: 2 * MOST_TOLD], len(shown))

    def short(self, name: str) -> Markup:
        part = self.parts[name]
        if not self.names:
            return part_title(self.w, part)
        symbol = self.names.symbol(part.variable)
        return Markup("{} ({})").format(symbol, level_name(self.w, part.suffix)) if part.suffix else symbol

    def route(self, effect: PathEffect) -> Markup:
        return Markup("\u00a0→\u00a0" if self.names else "\u00a0→ ").join(map(self.short, effect["variables"]))

    def on_routes(self, key: str, effects: Sequence[PathEffect]) -> Markup | None:
        items = self.w.list([*map(self.route, effects[:MOST_TOLD])], len(effects))
        return self.say(key, len(effects) > 1, items=items) if effects else None

    def through(self, effect: PathEffect) -> Markup:
        """Its mediators, one after the other."""
        return self.w.say("paths.then").join(map(self.label, effect["variables"][1:-1]))

    def ends(self, effect: PathEffect) -> dict[str, Markup]:
        return {"x": self.label(effect["variables"][0]), "y": self.label(effect["variables"][-1])}

    def figures(self, effect: IndirectEffect | TotalEffect, *more: float | None) -> list[str]:
        """The estimate and its limits, as its table prints them."""
        lower, upper = effect["bootstrap"]["lower"], effect["bootstrap"]["upper"]
        reach = ((upper or 0) - (lower or 0)) / 2  # sets the decimals, as a standard error would
        b, _, *limits = self.w.numbers.estimated(self._decimals, effect["estimate"], reach, lower, upper, *more)
        return [b, *limits]

    def amount(self, value: float | None) -> str:
        return self.w.numbers.estimated(self._decimals, value, None)[0]

    @cached_property
    def _decimals(self) -> int:
        rows = self.found["indirect"].values()
        return self.w.numbers.decimals_of((row["estimate"], row["sobel"]["std_error"]) for row in rows)

    def evidence(self, effect: IndirectEffect | TotalEffect) -> Markup:
        b, lower, upper = self.figures(effect)
        return self.w.say(
            "paths.evidence", b=b, level=self.w.numbers.level(1 - self.w.spec.alpha), lower=lower, upper=upper
        )

    def size(self, effect: IndirectEffect) -> Markup | None:
        """In the variables' own units, where they have such."""
        w, (x, y) = self.w, (self.parts[effect["variables"][at]] for at in (0, -1))
        if not isinstance(y.variable, Name) or not (x.suffix or isinstance(x.variable, Name)):
            return None
        key = f"size.{'level' if x.suffix else 'unit'}.{'higher' if effect['estimate'] > 0 else 'lower'}"
        change = difference(w, self.figures(effect)[0].removeprefix("−"), y.variable)
        return self.say(key, **self.ends(effect), step=difference(w, "1", x.variable), change=change)

    def mediation(self, total: TotalEffect, with_caution: bool = True) -> list[Markup | None]:
        """It is a verdict on all the routes between two variables, since they share one direct effect."""
        kind, routes = total["mediation"], [self.found["indirect"][key] for key in total["routes"]]
        if kind in ("none", "full") and self._holds_one_tailed(total):
            return [self.say("mediation.one_tailed", **self.ends(total))]
        told = [route for route in routes if route["significant"]] or routes
        z = self.labels([name for route in told for name in route["variables"][1:-1]])
        said = self.say(f"mediation.{kind}", **self.ends(total), z=z)
        return [said, self.say("mediation.not_proof") if kind == "full" and with_caution else None]

    def _holds_one_tailed(self, total: TotalEffect) -> bool:
        """Whether a hypothesis finds, with one tail, the effect that the kind of mediation takes as unproven."""
        held = [one for one in self.w.results["hypotheses"].values() if one["one_tailed"] and one["supported"]]
        if total["mediation"] == "none":
            return any(one.get("route") in total["routes"] for one in held)
        direct = self.found["direct"][ends_key(total)]["model"], self.parts[total["variables"][0]].name
        return any((one["model"], one["coefficient"]) == direct for one in held)

    def mediations(self, totals: Sequence[TotalEffect]) -> list[Markup | None]:
        """The caution on full mediation comes once."""
        first_full = next((total for total in totals if total["mediation"] == "full"), None)
        return [said for total in totals for said in self.mediation(total, total is first_full)]

    def total_of(self, effect: PathEffect) -> TotalEffect:
        return self.found["total"][ends_key(effect)]

    def links(self, effect: PathEffect) -> list[str]:
        stops = effect["variables"]
        return [route_key(stops[at : at + 2]) for at in range(len(stops) - 1)]
