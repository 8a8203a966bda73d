"""An interaction read as moderation, with simple slopes."""

from dataclasses import dataclass

import numpy as np

from regreport.formula.syntax import Node
from regreport.methods.moderation.other_tables import OtherTests
from regreport.methods.moderation.results import Interaction, Slope, details_of, moderation_of
from regreport.report.figures.shapes import MOST_SERIES, Plot, Series
from regreport.report.kinds.assignment.techniques import Techniques
from regreport.report.sections.model.caveats import standard_errors
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.names import capital, difference, level_name, term_name
from regreport.report.sections.model.symbols import has_symbols
from regreport.report.sections.remedies.overturned import objections
from regreport.report.slots import ProcedureChapter, Run, Theory
from regreport.report.writing import Block, Cell, Markup, OfModel, Parts, Row, Subsection, Writer, paragraph

BY_CHANCE = {"crosses": "chance", "widens": "above", "narrows": "above"}


def moderation(w: Writer, name: str) -> list[Block]:
    entry = w.entries[name]
    terms = moderation_of(entry)
    if not terms:
        return []
    shown = [Moderation(w, name, term, found) for term, found in terms.items() if "skipped" not in found]
    reasons: dict[str, list[Markup]] = {}
    for term, found in terms.items():
        if "skipped" in found:
            reasons.setdefault(found["skipped"], []).append(term_name(w, name, term))
    total = details_of(entry)["moderation_count"]
    opening = [
        w.counted("moderation.cut", len(terms), total=w.numbers.count(total)) if total > len(terms) else None,
        *(w.listed(f"moderation.skipped.{reason}", names) for reason, names in reasons.items()),
    ]
    others = OtherTests(w, name).sections()
    if len(shown) == 1 and not others:
        return shown[0].blocks(*opening)
    return [paragraph(*opening), *(Subsection(one.say("heading"), one.blocks()) for one in shown), *others]


@dataclass(frozen=True, eq=False)
class Moderation(OfModel):
    term: str
    found: Interaction

    def blocks(self, *opening: Markup | None) -> list[Block]:
        return [paragraph(*opening, *self._test()), *self._slopes(), *self._figure()]

    def say(self, key: str, many: bool = False, /, **values: object) -> Markup:
        """Any sentence may name the response `y`, the focal predictor `x` and the moderator `z`."""
        x, y, z = map(self.w.label, self.roles)
        return self.w.say(f"moderation.{key}", many, x=x, y=y, z=z, **values)

    @property
    def roles(self) -> tuple[Node, Node, Node]:
        return self._node(self.found["focal"]), self.model.formula.response, self._node(self.found["moderator"])

    def _node(self, text: str) -> Node:
        return next(node for node in self.model.formula.variables if str(node) == text)

    def _test(self) -> list[Markup | None]:
        w, n, entry, test = self.w, self.w.numbers, self.entry, self.found["f"]
        change, errors = self.found["r2_change"], standard_errors(w, self.name)
        gained = n.share(change) if change >= 10 ** -(n.digits or 4) else n.number(change)
        notes = [
            self.say("wald", errors=errors) if errors else None,
            self.say("r2_weighted") if "weights" in entry else None,
            self.say("r2_differenced") if "rho" in entry else None,
            None if entry["intercept"] else self.say("r2_from_zero"),
        ]
        gain = self.say("adds", full=n.share(entry["r2"] or 0), change=gained)
        return [gain, *self._verdict(w.f_test(test, test["df1"], test["df2"])), self._kind(), *notes]

    def _kind(self) -> Markup | None:
        """Pure or quasi, which examiners of a thesis ask. One that moderates nothing has its own effect told once."""
        found, kind = self.found, self.found["kind"]
        if not kind or self._is_overturned or self.w.spec.report.base != "thesis":
            return None
        if kind in ("predictor", "neither"):
            same = [one for one in moderation_of(self.entry).values() if one["moderator"] == found["moderator"]]
            tested = [one for one in same if "skipped" not in one]
            if found is not tested[-1] or any(one["kind"] != kind for one in tested):
                return None
        key = f"predictor.{found['moderator_direction'] or 'significant'}" if kind == "predictor" else kind
        return self.say(f"kinds.{key}", p=self.w.p(found["moderator_p_value"]))

    @property
    def _is_overturned(self) -> bool:
        return bool(self.entry["findings"][self.term]["overturned_by"])

    def _verdict(self, test: Markup) -> list[Markup | None]:
        verdict = "significant" if self.entry["findings"][self.term]["significant"] else "not_significant"
        if doubts := objections(self.w, self.name, [self.term], overall=False):
            return [self.say(f"own.{verdict}", test=test, alpha=self.w.alpha), *doubts, self.say("undecided")]
        return [self.say("one_tailed" if self._holds_one_tailed else verdict, test=test, alpha=self.w.alpha)]

    @property
    def _holds_one_tailed(self) -> bool:
        """Whether its hypothesis is supported by a one-tailed test alone."""
        own = [h for h in self.w.results["hypotheses"].values() if (h["model"], h["term"]) == (self.name, self.term)]
        return self.found["pattern"] == "not_significant" and any(h["supported"] for h in own)

    def _value(self, slope: Slope) -> str:
        if isinstance(value := slope["value"], str):
            return level_name(self.w, value)
        if slope["at"] == "value":
            return self.w.numbers.brief(value)
        # The mean of a centred moderator is zero, and not the rounding error that is left of it.
        largest = max(abs(float(other["value"])) for other in self.found["slopes"])
        return self.w.numbers.number(value if abs(value) > 1e-9 * largest else 0)

    def _place(self, slope: Slope) -> Markup:
        """As a table or a key names it."""
        return self.say(f"places.{slope['at']}", value=self._value(slope))

    def _where(self, slope: Slope) -> Markup:
        """As a sentence names it."""
        return self.say(f"where.{slope['at']}", value=self._value(slope))

    def _slopes(self) -> list[Block]:
        w, n, slopes = self.w, self.w.numbers, self.found["slopes"]
        rows = list(map(self._row, slopes))
        interval = self.say("interval", level=n.level(1 - w.spec.alpha))
        heads: Row = [
            capital(w.label(self.roles[2])),
            *w.heads("simple_slope", "thesis.heads.std_error" if has_symbols(w, self.name) else "std_error"),
            *w.heads("t", w.p_head),
            *(Cell(head, group=interval) for head in w.heads("lower", "upper")),
        ]
        untested = [self._where(slope) for slope in slopes if slope["p_value"] is None]
        is_spread = slopes[0]["at"] == "low"
        notes = [self.say("sd_note") if is_spread else None, w.say("words.undefined") if untested else None]
        table = w.table(self.say("slopes_caption"), heads, rows, notes=notes)
        held = []
        for name, value in self.found["held"].items():
            key = "moderation.held_level" if isinstance(value, str) else "moderation.held_mean"
            held.append(w.say(key, variable=w.label(self._node(name)), level=level_name(w, str(value))))
        opening = [
            self.say("slopes_spread" if is_spread else "slopes_levels", table=table.ref),
            w.listed("moderation.held", held),
            *self._evidence(),
            w.listed("moderation.untested", untested),
            w.listed("moderation.outside", [self._where(slope) for slope in slopes if not slope["in_range"]]),
        ]
        shape = [] if self._is_overturned else [self.pattern(), self._steepest()]
        return [paragraph(*opening, *shape), table]

    def _row(self, slope: Slope) -> Row:
        w = self.w
        _, _, *limits = w.estimated(self.name, slope["estimate"], slope["std_error"], slope["lower"], slope["upper"])
        return [self._place(slope), *estimate_cells(w, slope, self.name), *limits]

    def _evidence(self) -> list[Markup]:
        """The places where the slope is significantly positive, significantly negative, and neither."""
        groups: dict[str, list[Markup]] = {"positive": [], "negative": [], "unclear": []}
        tested = [slope for slope in self.found["slopes"] if slope["p_value"] is not None]
        for slope in tested:
            sign = "positive" if (slope["estimate"] or 0) > 0 else "negative"
            groups[sign if slope["significant"] else "unclear"].append(self._where(slope))
        groups = {
            key: [self.say("everywhere")] if len(own) == len(self.found["slopes"]) else own
            for key, own in groups.items()
        }
        return [self.say(key, items=self.w.list(places)) for key, places in groups.items() if places]

    def pattern(self) -> Markup | None:
        found, pattern = self.found, self.found["pattern"]
        if self._holds_one_tailed:
            return None
        if pattern == "differs" and found["leaning"]:
            return capital(self.say(f"leaning.{found['leaning']}_{found['direction']}"))
        sign = f"_{found['direction']}" if pattern in ("strengthens", "weakens") else ""
        return self.say(f"patterns.{pattern}{sign}")

    def sizes(self) -> list[Markup | None]:
        """The flattest and the steepest slope of the table, for a discussion."""
        slopes, gap = self.found["slopes"], self.found["gap"]
        first, last = (slopes[at] for at in sorted((gap["lower"], gap["upper"])))
        a, b = (self._row(slope)[1] for slope in (first, last))
        key = "none" if not any(slope["significant"] for slope in slopes) else "some"
        return [self.say(f"sizes.{key}", first=a, last=b, first_place=self._where(first), last_place=self._where(last))]

    def _steepest(self) -> Markup | None:
        """Levels have no order in which to strengthen a relation, so the one where it is strongest is named."""
        if self.found["pattern"] != "differs" or self.found["slopes"][0]["at"] != "level":
            return None
        sizes = [(abs(b), slope) for slope in self.found["slopes"] if (b := slope["estimate"]) is not None]
        (second, _), (first, steepest) = sorted(sizes, key=lambda pair: pair[0])[-2:]
        is_alone = self.w.numbers.number(first) != self.w.numbers.number(second)
        return self.say("steepest", place=self._where(steepest)) if is_alone and steepest["significant"] else None

    def _figure(self) -> list[Block]:
        w, series = self.w, []
        for slope in self.found["slopes"]:
            if slope["estimate"] is not None and slope["intercept"] is not None:
                x = np.array(slope["focal_range"])
                line = x, slope["intercept"] + slope["estimate"] * x
                series.append(Series(self._place(slope).striptags(), line=line))
        if not 1 < len(series) <= MOST_SERIES:
            return []
        caption = self.say("figure_caption")
        x_label, y_label, title = map(w.axis_title, self.roles)
        plot = Plot(x_label, y_label, title=title, series=series, alt=caption.striptags())
        figure = w.figure("simple_slopes", caption, plot)
        gap = self.found["gap"]
        places = {
            side: self._where(self.found["slopes"][at])
            for side, at in (("upper", gap["upper"]), ("lower", gap["lower"]))
        }
        first, last = w.numbers.alike(gap["first"], gap["last"])
        # That two lines cross, part or close in is as uncertain as the difference between their slopes.
        is_chance = self.found["pattern"] == "not_significant" and not self._holds_one_tailed
        reading = self.say(
            f"lines.{BY_CHANCE.get(gap['shape'], gap['shape']) if is_chance else gap['shape']}",
            figure=figure.ref,
            at=w.numbers.brief(gap["crossing"], 3),
            **places,
            first=first,
            last=difference(w, last, self.roles[1]),
        )
        return [paragraph(reading), figure]


def _doubts(w: Writer, name: str) -> list[Markup | None]:
    """Of every reported model with this one's response."""
    same = [other for other in w.reported if w.entries[other]["response"] == w.entries[name]["response"]]
    return [OtherTests(w, other).dissent(term) for other in same for term in moderation_of(w.entries[other])]


def _is_used(w: Writer) -> bool:
    return any("skipped" not in one for entry in Techniques(w).reported for one in moderation_of(entry).values())


def _topics(w: Writer, used: Techniques) -> dict[str, list[Run]]:
    made = {key for entry in Techniques(w).reported for one in moderation_of(entry).values() for key in one}
    return {
        "model": [["model.moderation", *(f"model.{key}" for key in ("absolute_difference", "residual") if key in made)]]
    }


FORMULAS = {"model.moderation": [r"y = \beta_0 + \beta_1 x + \beta_2 z + \beta_3 x z + \varepsilon"]}
SLOTS = ProcedureChapter(
    parts=Parts(of_model={"moderation": moderation}),
    concerns="model",
    topic="moderation",
    is_used=_is_used,
    theory=Theory(_topics, FORMULAS),
    doubts=_doubts,
)
