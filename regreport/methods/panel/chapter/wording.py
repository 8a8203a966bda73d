"""What the pages call a panel's units, periods and fits, and how they read its coefficients."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from regreport.formula.design import DesignColumn, design_columns
from regreport.formula.terms import label
from regreport.methods.panel.results import Kind, OneFit, Panel, PanelRows, Side, chosen_fit, panel_result
from regreport.report import maths
from regreport.report.sections.model.dummies import MOST_UNFOLDED
from regreport.report.sections.model.meaning import Meanings
from regreport.report.sections.model.names import capital, coefficient_title, column_name, level_name, term_name
from regreport.report.sections.model.symbols import Names, has_symbols
from regreport.report.writing import Markup, OfModel

MOST_COUNTED = 4  # levels whose units are counted in a sentence
YEAR = re.compile(r"(19|20)\d\d")
EFFECTS: dict[Side, str] = {"unit": "u_i", "time": "v_t"}
FITTED_EFFECTS: dict[Side, str] = {"unit": r"\hat{u}_i", "time": r"\hat{v}_t"}


class Page(OfModel):
    @property
    def panel(self) -> Panel:
        return panel_result(self.entry)["panel"]

    @property
    def fit(self) -> OneFit:
        return chosen_fit(self.entry)

    @property
    def kind(self) -> Kind:
        return self.panel["chosen"]

    @property
    def sides(self) -> list[Side]:
        """What has effects, in the fits that have any."""
        effects = self.panel["effects"]
        return ["unit", "time"] if effects == "both" else [effects]

    def noun(self, side: Side) -> Markup:
        """A column's name, such as `id`, would not read as a noun, so without a label it is "unit" or "period"."""
        column = self.panel[side]
        return self.w.column(column) if column in self.w.spec.data.labels else self.w.say(f"panel_fit.nouns.{side}")

    def member(self, side: Side, name: str) -> Markup:
        """One unit or period in a sentence. A number does not say what it names."""
        if side == "time" and YEAR.fullmatch(name):
            return self.w.say("panel_fit.nouns.year", name=name)
        return Markup("{}\u00a0{}").format(self.noun(side), name) if name[:1].isdigit() else Markup("{}").format(name)

    def called(self, kind: Kind) -> Markup:
        return self.w.say(f"panel_fit.short.{kind}")

    @cached_property
    def words(self) -> dict[str, Markup]:
        """What any sentence may name. A `side` has effects, and fixed effects compare rows `inside` one group."""
        w = self.w
        return {
            "unit": self.noun("unit"),
            "time": self.noun("time"),
            "side": w.list([self.noun(side) for side in self.sides]),
            "inside": self.noun(self.sides[0]),
            "y": w.label(self.model.formula.response),
            "fit": w.say(f"panel_fit.kinds.{self.kind}"),
            "alpha": Markup("{}").format(w.numbers.brief(w.spec.alpha)),
        }

    def say(self, key: str, many: bool = False, /, **values: object) -> Markup:
        return self.w.say(f"panel_fit.{key}", many, **(self.words | values))

    def listed(self, key: str, items: Sequence[Markup], /, **values: object) -> Markup | None:
        return self.say(key, len(items) > 1, items=self.w.list(items), **values) if items else None

    def caption(self, key: str, /, **values: object) -> Markup:
        """A lone model goes unnamed."""
        said = self.say(f"{key}.caption", **values)
        return said if len(self.w.models) == 1 else self.say("of_model", caption=said, name=self.w.model(self.name))

    def term(self, term: str) -> Markup:
        return term_name(self.w, self.name, term)

    @cached_property
    def offered(self) -> list[DesignColumn]:
        return [column for column in design_columns(self.model.candidates, self.model.variables) if column.term]

    @cached_property
    def columns(self) -> list[DesignColumn]:
        """Those that a table lists, with any that the chosen fit omits. A factor of many levels has none."""
        terms = [column.term for column in self.offered]
        return [column for column in self.offered if terms.count(column.term) <= MOST_UNFOLDED]

    def title(self, column: DesignColumn) -> Markup:
        names = Names(self.w, self.name)
        has_symbol = has_symbols(self.w, self.name) and column.name in names.columns
        return capital(names.column(column.name)) if has_symbol else coefficient_title(self.w, column)


class PanelMeanings(Meanings):
    """Fixed effects compare a unit with itself, so a slope says nothing of the differences between units."""

    @cached_property
    def page(self) -> Page:
        return Page(self.w, self.name)

    def worded(self, key: str, values: Mapping[str, object]) -> Markup:
        is_own = self.page.kind == "fixed_effects" and f"panel_fit.{key}" in self.w.catalogue
        return self.page.say(key, False, **values) if is_own else self.w.say(key, False, **values)

    def _say(self, key: str, **values: object) -> Markup:
        return self.worded(f"meaning.{key}", values)

    def sized(self, key: str, values: Mapping[str, str]) -> Markup:
        return self.worded(f"sizes.{key}", values)

    def why_left_out(self, term: str) -> Markup | None:
        reason = next((one["reason"] for one in self.page.fit["omitted"].values() if one["term"] == term), None)
        key = "collinear" if reason == "collinear" else "absorbed"  # the equation's section says why
        return self.page.listed(f"omitted.{key}", [self.page.term(term)]) if reason else None

    def _by_random_effects(self, own: list[DesignColumn]) -> Markup | None:
        """What the fit that was not chosen has for a term that the fixed effects absorb."""
        page, random = self.page, self.page.panel["fits"].get("random_effects")
        if not random or len(own) != 1 or own[0].name not in page.fit["omitted"]:
            return None
        if not (row := random["coefficients"].get(own[0].name)) or row["p_value"] is None:
            return None
        b = self.w.estimated(self.name, row["estimate"], row["std_error"])[0]
        return page.say("omitted.by_random", x=column_name(self.w, own[0]), b=b, p=self.w.p(row["p_value"]))

    def what_it_rests_on(self, term: str) -> Markup | None:
        """A term that never changes inside a unit is judged by the units, however many rows they have."""
        page, w, fixed = self.page, self.w, self.page.panel["fits"].get("fixed_effects")
        own = [column for column in page.offered if label(column.term) == term]
        if page.kind == "fixed_effects":
            return self._by_random_effects(own)
        if not fixed or not own or page.kind != "random_effects":
            return None
        if any(
            column.name not in fixed["omitted"] or fixed["omitted"][column.name]["reason"] != "unit" for column in own
        ):
            return None
        among = page.say("between.count", count=w.numbers.count(page.panel["units"]))
        values = self.model.frame.variables[own[0].term[0]][0]
        if len(own[0].term) == 1 and 0 < len(values.levels) <= MOST_COUNTED:
            firsts = np.unique(self.model.rows_as(PanelRows).groups["unit"].codes, return_index=True)[1]
            counts = np.bincount(values.values[firsts].astype(int))
            among = w.list(
                [
                    page.say("between.level", count=w.numbers.count(count), level=level_name(w, level))
                    for level, count in zip(values.levels, counts, strict=False)
                ]
            )
        return page.say("between.only", x=page.term(term), among=among)

    def indexed(self, variable: maths.Maths) -> maths.Maths:
        return maths.tex("{@x}_{it}", x=variable)

    def further_terms(self, is_own: bool) -> tuple[list[maths.Maths], list[maths.Maths]]:
        page, constant = self.page, self.page.fit["constant"]
        effects = [maths.tex(f"+ {FITTED_EFFECTS[side]}") for side in page.panel["intercepts"]]
        if page.kind != "fixed_effects":
            return [], effects
        value = self.w.estimated(self.name, constant["estimate"], constant["std_error"])[0]
        return [maths.number(value) if is_own else maths.tex("b_0")], effects

    def key_to_terms(self) -> Markup:
        page = self.page
        signs = [maths.inline(maths.tex(FITTED_EFFECTS[side])) for side in page.panel["intercepts"]]
        return page.listed("equation.key", signs) or page.say("equation.indices")
