"""The names of a system's variables and routes, and what is said of an effect wherever it comes up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from regreport.formula.design import Part
from regreport.formula.syntax import Name, column_names
from regreport.methods.paths.results import (
    DirectEffect,
    EffectSum,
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
from regreport.report.sections.remedies.sensitivity import tag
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

    def equations(self, models: Sequence[str]) -> Markup:
        """A thesis numbers them, and other reports name them by what they explain."""
        if len(models) == len(self.responses):
            return self.w.say("paths.where.all")
        if self.names:
            numbers = self.w.list([str(number) for number in sorted(map(self.number, models))])
            return self.w.say("paths.where.numbered", len(models) > 1, items=numbers)
        explained = self.labels([self.found["equations"][name]["response"] for name in models])
        return self.w.say("paths.where.named", len(models) > 1, items=explained)

    def is_studied(self, effect: PathEffect) -> bool:
        """The text passes over what starts at a control."""
        return effect["variables"][0] in (*self.sources, *self.mediators)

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
        named = [
            Markup("{} ({})").format(self.route(effect), tags) if (tags := self.tags(effect)) else self.route(effect)
            for effect in effects[:MOST_TOLD]
        ]
        items = self.w.list(named, len(effects))
        return self.say(key, len(effects) > 1, items=items) if effects else None

    def tags(self, effect: PathEffect) -> Markup:
        """Of the hypotheses on an indirect route."""
        route, every = route_key(effect["variables"]), self.w.results["hypotheses"]
        return Markup(", ").join(tag(self.w, key) for key, one in every.items() if one.get("route") == route)

    def weak_link(self, effect: PathEffect) -> tuple[DirectEffect, list[int]] | None:
        """The first path of a route that loses its verdict without a single row, and those rows."""
        for link in (self.found["direct"][key] for key in self.links(effect)):
            term = str(self.parts[link["variables"][0]].variable)
            refits = [one for one in self.w.entries[link["model"]].get("sensitivity", []) if term in one["terms"]]
            if rows := [one["row"] for one in refits if one["terms"][term]["change"] != "gained"]:
                return link, rows
        return None

    def through(self, effect: PathEffect) -> Markup:
        """Its mediators, one after the other."""
        return self.w.say("paths.then").join(map(self.label, effect["variables"][1:-1]))

    def ends(self, effect: PathEffect) -> dict[str, Markup]:
        return {"x": self.label(effect["variables"][0]), "y": self.label(effect["variables"][-1])}

    def figures(self, effect: IndirectEffect | TotalEffect | EffectSum, *more: float | None) -> list[str]:
        """The estimate and its limits, as its table prints them."""
        lower, upper = effect["bootstrap"]["lower"], effect["bootstrap"]["upper"]
        reach = ((upper or 0) - (lower or 0)) / 2  # sets the decimals, as a standard error would
        b, _, *limits = self.w.numbers.estimated(self._decimals, effect["estimate"], reach, lower, upper, *more)
        return [b, *limits]

    def amount(self, value: float | None, error: float | None = None) -> str:
        return self.w.numbers.estimated(self._decimals, value, error)[0]

    @cached_property
    def _decimals(self) -> int:
        rows = self.found["indirect"].values()
        return self.w.numbers.decimals_of((row["estimate"], row["sobel"]["std_error"]) for row in rows)

    def evidence(self, effect: IndirectEffect | TotalEffect | EffectSum) -> Markup:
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
        clear = [route for route in routes if route["significant"]]
        if kind == "inconsistent":
            up, down = (self._each([one for one in clear if one["estimate"] * sign > 0]) for sign in (1, -1))
            key = "opposing" if total["significant"] else "offsetting"
            return [self.say(f"mediation.{key}", **self.ends(total), up=up, down=down)]
        z = self._each(clear) if clear else self.labels([name for one in routes for name in one["variables"][1:-1]])
        key = "full_no_total" if kind == "full" and total["significant"] is False else kind
        said = self.say(f"mediation.{key}", **self.ends(total), z=z)
        return [said, self.say("mediation.not_proof") if kind == "full" and with_caution else None]

    def _each(self, routes: Sequence[PathEffect]) -> Markup:
        return self.w.list([*map(self.through, routes[:MOST_TOLD])], len(routes))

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
