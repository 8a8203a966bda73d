"""An interaction read as moderation, with simple slopes."""

from dataclasses import dataclass
from typing import cast

import numpy as np
from markupsafe import Markup

from regreport.formula.syntax import Node
from regreport.methods.moderation.results import ModerationDetails, moderation_of
from regreport.report.document.blocks import Block, Cell, Subsection
from regreport.report.document.parts import Parts
from regreport.report.document.tables import Row
from regreport.report.document.usage import usage
from regreport.report.document.writer import Writer, code, paragraph
from regreport.report.figures.shapes import MOST_SERIES, Plot, Series
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.fit import standard_errors
from regreport.report.sections.model.names import level_name, spoken
from regreport.report.sections.remedies.overturned import objections
from regreport.report.slots import ProcedureChapter, Theory, nothing
from regreport.results.plain import Json


def moderation(w: Writer, name: str) -> list[Block]:
    entry = w.results["models"][name]
    terms = moderation_of(entry)
    if not terms:
        return []
    shown = [_Moderation(w, name, term, found) for term, found in terms.items() if "skipped" not in found]
    reasons: dict[str, list[Markup]] = {}
    for term, found in terms.items():
        if "skipped" in found:
            reasons.setdefault(found["skipped"], []).append(code(term))
    total = cast(ModerationDetails, entry)["moderation_count"]
    opening = [
        w.say("moderation.method") if shown else None,
        w.counted("moderation.cut", len(terms), total=w.numbers.count(total)) if total > len(terms) else None,
        *(w.listed(f"moderation.skipped.{reason}", names) for reason, names in reasons.items()),
    ]
    if len(shown) == 1:
        return [paragraph(*opening), *shown[0].blocks()]
    return [paragraph(*opening), *(Subsection(one.say("heading"), one.blocks()) for one in shown)]


@dataclass(frozen=True)
class _Moderation:
    w: Writer
    name: str
    term: str
    found: Json

    def blocks(self) -> list[Block]:
        return [*self._test(), *self._slopes(), *self._figure()]

    def say(self, key: str, many: bool = False, /, **values: object) -> Markup:
        """Any sentence may name the response `y`, the focal predictor `x` and the moderator `z`."""
        names = {"y": self._response, "x": self._node(self.found["focal"]), "z": self._node(self.found["moderator"])}
        return self.w.say(f"moderation.{key}", many, **{k: spoken(self.w, node) for k, node in names.items()}, **values)

    @property
    def _response(self) -> Node:
        return self.w.analysis.models[self.name].formula.response

    @property
    def _finding(self) -> Json:
        finding: Json = self.w.results["models"][self.name]["findings"][self.term]
        return finding

    @property
    def _p_head(self) -> str:
        return "item_sig" if self.w.spec.report.base == "thesis" else "p"

    def _node(self, text: str) -> Node:
        return next(node for node in self.w.analysis.models[self.name].formula.variables if str(node) == text)

    def _test(self) -> list[Block]:
        w, n, entry, test = self.w, self.w.numbers, self.w.results["models"][self.name], self.found["f"]
        change = self.found["r2_change"]
        is_hidden = n.share(self.found["r2_without"]) == n.share(entry["r2"])  # by rounding
        shares = {
            "without": n.share(self.found["r2_without"]),
            "full": n.share(entry["r2"]),
            "change": n.share(change) if change >= 10 ** -(n.digits or 4) else n.number(change),
        }
        f, df1, df2 = n.statistic(test["statistic"]), n.count(test["df1"]), n.count(test["df2"])
        errors = standard_errors(w, self.name)
        without, full, gained = (round(r2, n.digits or 4) for r2 in (self.found["r2_without"], entry["r2"], change))
        notes = [
            self.say("rounded") if abs(full - without - gained) > 1e-12 else None,
            self.say("wald", errors=errors) if errors else None,
            self.say("r2_weighted") if "weights" in entry else None,
            self.say("r2_differenced") if "rho" in entry else None,
            None if entry["intercept"] else self.say("r2_from_zero"),
        ]
        heads = w.heads("r2_without", "r2_with", "r2_gained", "f", "f_df1", "f_df2", self._p_head)
        row = [*shares.values(), f, df1, df2, w.p_cell(test["p_value"])]
        table = w.table(self.say("test_caption"), heads, [row], 0, notes)
        figures = w.say("fit.f", df1=df1, df2=df2, f=f, p=w.p(test["p_value"]))
        gain = self.say("slight_change" if is_hidden else "change", table=table.ref, **shares)
        return [paragraph(gain, *self._verdict(figures)), table]

    def _verdict(self, test: Markup) -> list[Markup | None]:
        verdict = "significant" if self._finding["significant"] else "not_significant"
        if doubts := objections(self.w, self.name, [self.term], overall=False):
            return [self.say(f"own.{verdict}", test=test, alpha=self.w.alpha), *doubts, self.say("undecided")]
        return [self.say(verdict, test=test, alpha=self.w.alpha)]

    def _value(self, slope: Json) -> str:
        if slope["at"] == "level":
            return level_name(self.w, slope["value"])
        return self.w.numbers.brief(slope["value"]) if slope["at"] == "value" else self._rounded(slope["value"])

    def _rounded(self, value: float) -> str:
        """The mean of a centred moderator is zero, and not the rounding error that is left of it."""
        sizes = [abs(slope["value"]) for slope in self.found["slopes"]]
        return self.w.numbers.number(value if abs(value) > 1e-9 * max(sizes) else 0)

    def _place(self, slope: Json) -> Markup:
        """As a table or a key names it."""
        return self.say(f"places.{slope['at']}", value=self._value(slope))

    def _where(self, slope: Json) -> Markup:
        """As a sentence names it."""
        return self.say(f"where.{slope['at']}", value=self._value(slope))

    def _slopes(self) -> list[Block]:
        w, n, slopes = self.w, self.w.numbers, self.found["slopes"]
        rows = [
            [self._place(slope), *estimate_cells(w, slope), n.number(slope["lower"]), n.number(slope["upper"])]
            for slope in slopes
        ]
        interval = self.say("interval", level=n.level(1 - w.spec.alpha))
        heads: Row = [
            *w.heads("moderator", "simple_slope", "std_error", "t", self._p_head),
            *(Cell(head, group=interval) for head in w.heads("lower", "upper")),
        ]
        untested = [self._where(slope) for slope in slopes if slope["p_value"] is None]
        is_spread = slopes[0]["at"] == "low"
        notes = [self.say("sd_note") if is_spread else None, w.say("words.undefined") if untested else None]
        table = w.table(self.say("slopes_caption"), heads, rows, notes=notes)
        held = [
            w.say(
                "moderation.held_level" if isinstance(value, str) else "moderation.held_mean",
                variable=spoken(w, self._node(name)),
                level=level_name(w, str(value)),
            )
            for name, value in self.found["held"].items()
        ]
        opening = [
            self.say("slopes_spread" if is_spread else "slopes_levels", table=table.ref),
            w.listed("moderation.held", held),
            *self._evidence(),
            w.listed("moderation.untested", untested),
            w.listed("moderation.outside", [self._where(slope) for slope in slopes if not slope["in_range"]]),
        ]
        closing = [] if self._finding["overturned_by"] else [self._pattern(), self._steepest()]
        return [paragraph(*opening, *closing), table]

    def _evidence(self) -> list[Markup]:
        """The places where the slope is significantly positive, significantly negative, and neither."""
        groups: dict[str, list[Markup]] = {"positive": [], "negative": [], "unclear": []}
        tested = [slope for slope in self.found["slopes"] if slope["p_value"] is not None]
        for slope in tested:
            sign = "positive" if slope["estimate"] > 0 else "negative"
            figures = {"b": self.w.numbers.number(slope["estimate"]), "p": self.w.p(slope["p_value"])}
            place = self.say("slope_at", place=self._where(slope), **figures)
            groups[sign if slope["significant"] else "unclear"].append(place)
        return [self.say(key, items=self.w.list(places)) for key, places in groups.items() if places]

    def _pattern(self) -> Markup:
        pattern = self.found["pattern"]
        if pattern not in ("strengthens", "weakens"):
            return self.say(f"patterns.{pattern}")
        seen = [
            slope["estimate"] for slope in self.found["slopes"] if slope["in_range"] and slope["p_value"] is not None
        ]
        return self.say(f"patterns.{pattern}_{'positive' if max(seen, key=abs) > 0 else 'negative'}")

    def _steepest(self) -> Markup | None:
        """Levels have no order in which to strengthen a relation, so the one where it is strongest is named."""
        if self.found["pattern"] != "differs" or self.found["slopes"][0]["at"] != "level":
            return None
        slopes = [slope for slope in self.found["slopes"] if slope["estimate"] is not None]
        second, first = sorted(slopes, key=lambda slope: abs(slope["estimate"]))[-2:]
        is_alone = self.w.numbers.number(abs(first["estimate"])) != self.w.numbers.number(abs(second["estimate"]))
        is_clear = first["significant"]
        return self.say("steepest", place=self._where(first)) if is_alone and is_clear else None

    def _figure(self) -> list[Block]:
        w, slopes = self.w, self.found["slopes"]
        drawn = [slope for slope in slopes if slope["estimate"] is not None and slope["intercept"] is not None]
        if not 1 < len(drawn) <= MOST_SERIES:
            return []
        series = []
        for slope in drawn:
            x = np.array(slope["focal_range"])
            series.append(Series(self._place(slope).striptags(), line=(x, slope["intercept"] + slope["estimate"] * x)))
        caption = self.say("figure_caption")
        axes = (w.axis_title(node) for node in (self._node(self.found["focal"]), self._response))
        title = w.axis_title(self._node(self.found["moderator"]))
        plot = Plot(caption.striptags(), next(axes), next(axes), title=title, series=series)
        figure = w.figure("simple_slopes", caption, plot)
        return [paragraph(self.say("figure", figure=figure.ref)), figure]


def _is_used(w: Writer) -> bool:
    return any("skipped" not in one for entry in usage(w).reported.values() for one in moderation_of(entry).values())


FORMULAS = {"model.moderation": [r"y = \beta_0 + \beta_1 x + \beta_2 z + \beta_3 x z + \varepsilon"]}
SLOTS = ProcedureChapter(
    parts=Parts(of_model={"moderation": moderation}),
    concerns="model",
    topic="moderation",
    is_used=_is_used,
    theory=Theory(lambda w, used: {"model": [["model.moderation"]]}, FORMULAS),
    doubts=nothing,
)
