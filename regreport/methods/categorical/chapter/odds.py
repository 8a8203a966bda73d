"""What a coefficient says of the odds, and what a variable does to the probabilities."""

from dataclasses import dataclass
from functools import cached_property

from regreport.formula.design import DesignColumn
from regreport.methods.categorical.results import Profile, category_result
from regreport.methods.glm.chapter.ratios import Ratios
from regreport.report.sections.model.meaning import ROUGH
from regreport.report.sections.model.names import level_name, measured, term_name
from regreport.report.sections.predictions.categories import category
from regreport.report.writing import Block, Markup, Writer, joined, paragraph
from regreport.results.model import ModelResult
from regreport.results.predictors import predictors

READABLE = ("slope", "level", "interaction", "turning_point")
MOST_READ, MOST_TERMS_READ = 4, 8  # the first is of one term's coefficients


@dataclass(frozen=True, eq=False)
class Odds(Ratios):
    """Of one equation, whose coefficients it knows by their columns' names."""

    prefix: str = ""

    @cached_property
    def entry(self) -> ModelResult:
        entry = self.w.entries[self.name].copy()
        rows, names = entry["coefficient_findings"], (column.name for column in self.model.columns)
        entry["coefficient_findings"] = {name: rows[self.prefix + name] for name in names if self.prefix + name in rows}
        return entry

    def _phrase(self, key: str) -> Markup:
        w, y = self.w, self.w.label(self.model.formula.response)
        if key == "ratio":
            return w.say("categorical.ratio")
        levels = {"level": category(w, self.prefix[:-1]), "reference": category(w, first_category(w, self.name))}
        return w.say(f"categorical.{self.entry['fit']}.{'scale' if key == 'scale' else 'odds'}", y=y, **levels)

    def of(self, column: DesignColumn) -> Markup:
        if not column.term:
            return self.w.say("categorical.shares_only", y=self.w.label(self.model.formula.response))
        if self.prefix and self.entry["coefficient_findings"][column.name]["effect"]["form"] == "interaction":
            return joined(self.w.say("categorical.interaction", odds=self._phrase("odds")), super().of(column))
        return super().of(column)

    def of_variable(self, key: str, is_brief: bool) -> Markup | None:
        """Its odds ratios that differ from 1, and what it does to a probability."""
        terms, moved = predictors(self.model)[key].terms, self.moves(key, True)
        columns = [column for column in self.model.columns if column.term in terms]
        ratios = _of_term(_equations(self.w, self.name), columns) if len(terms) == 1 else []
        return (moved or next(iter(ratios), None)) if is_brief else joined(*ratios, moved) or None

    def moves(self, key: str, is_brief: bool) -> Markup | None:
        w, profile = self.w, category_result(self.entry)["profiles"].get(key)
        if not profile:
            return None
        base = predictors(self.model)[key].base
        assert base is not None
        start, end = (
            category(w, value) if isinstance(value, str) else measured(w, w.numbers.brief(value, ROUGH + 1), base)
            for value in (profile["values"][profile["start"]], profile["values"][profile["end"]])
        )
        if profile["quartiles"]:
            start, end = w.say("sizes.first_quartile", value=start), w.say("sizes.third_quartile", value=end)
        kind = "levels" if isinstance(profile["values"][0], str) else "range"
        moves = _move(w, profile, "up", profile["rising"]) | _move(w, profile, "down", profile["falling"])
        names = {"x": w.label(base), "y": w.label(self.model.formula.response), "start": start, "end": end}
        return w.say(f"categorical.sizes.{kind}{'_brief' if is_brief else ''}", False, **names, **moves)


def _move(w: Writer, profile: Profile, key: str, name: str) -> dict[str, str]:
    before, after = (w.numbers.percent(profile["probabilities"][name][at]) for at in (profile["start"], profile["end"]))
    return {key: category(w, name), f"{key}_before": before, f"{key}_after": after}


def first_category(w: Writer, name: str) -> str:
    return next(iter(category_result(w.entries[name])["categories"]))


def plain_category(w: Writer, name: str) -> Markup:
    return Markup("{}").format(level_name(w, name))


def readings(w: Writer, name: str) -> list[Block]:
    """The odds ratios of the terms with evidence."""
    model, findings = w.models[name], w.entries[name]["findings"]
    clear = [term for term in model.terms if findings[term.label]["significant"]]
    read = sorted(clear, key=lambda term: findings[term.label]["rank"])[:MOST_TERMS_READ]
    equations = _equations(w, name)
    passages = [_of_term(equations, [model.columns[at] for at in term.columns]) for term in clear if term in read]
    curved = {term for found in w.entries[name]["curve_findings"].values() for term in found["terms"]}
    unproven = [term for term, found in findings.items() if found["significant"] is False and term not in curved]
    held = w.say("categorical.held") if any(passages) and equations[0].forms.holds_others() else None
    closing = [
        w.listed("categorical.unread", [term_name(w, name, term.label) for term in clear if term not in read]),
        w.listed("categorical.unproven", [term_name(w, name, term) for term in unproven]),
    ]
    said = [sentence for passage in passages for sentence in passage]
    if len(said) <= MOST_READ:
        return [paragraph(held, *said, *closing)]
    first, *others = filter(None, passages)
    return [paragraph(held, *first), *(paragraph(*passage) for passage in others), paragraph(*closing)]


def _equations(w: Writer, name: str) -> list[Odds]:
    return [Odds(w, name, prefix) for prefix in w.models[name].equations]


def _of_term(equations: list[Odds], columns: list[DesignColumn]) -> list[Markup]:
    """Those of its coefficients that differ from zero. A lone one goes by the test of the term."""
    cells = [(odds, column) for odds in equations for column in columns]
    rows = [odds.entry["coefficient_findings"][column.name] for odds, column in cells]
    readable = [at for at, row in enumerate(rows) if row["effect"]["form"] in READABLE]
    ranked = sorted(readable, key=lambda at: rows[at]["rank"] or 0)
    chosen = [at for at in ranked if rows[at]["significant"] or len(cells) == 1][:MOST_READ]
    return [cells[at][0].of(cells[at][1]) for at in sorted(chosen)]
