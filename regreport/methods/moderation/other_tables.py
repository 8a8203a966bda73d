"""The absolute-difference test and the residual test, each with its rule, its verdicts and what it cannot show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from regreport.formula.design import INTERCEPT
from regreport.methods.moderation.interactions import Interactions
from regreport.methods.moderation.results import Interaction, details_of, moderation_of
from regreport.report.sections.model.coefficients import estimate_cells, row_titles
from regreport.report.sections.model.symbols import has_symbols
from regreport.report.writing import Block, Markup, OfModel, Row, Subsection, TableBlock, paragraph
from regreport.results.estimates import Estimate

Test = Literal["absolute_difference", "residual"]
TESTS: tuple[Test, Test] = "absolute_difference", "residual"


@dataclass(frozen=True, eq=False)
class OtherTests(OfModel):
    def sections(self) -> list[Block]:
        made: dict[Test, TableBlock] = {}
        if self._tested("absolute_difference"):
            made["absolute_difference"] = self._difference_table()
        if self._tested("residual"):
            made["residual"] = self._residual_table()
        return [Subsection(self._say(f"{test}.title"), self._blocks(test, table)) for test, table in made.items()]

    def dissent(self, term: str) -> Markup | None:
        """The tests whose verdict on an interaction is not that of its own test."""
        found, own = moderation_of(self.entry)[term], self.entry["findings"][term]["significant"]
        tests = [t for t in TESTS if t in found and {found[t]["moderates"], own} == {True, False}]
        if not tests:
            return None
        key = f"moderator_tests.dissent.{'denies' if own else 'finds'}"
        named = [self._say(f"{test}.name") for test in tests]
        return self.w.listed(key, named, y=self.w.label(self.model.formula.response), **self._roles(term))

    def _blocks(self, test: Test, table: TableBlock) -> list[Block]:
        spec = self.model.spec
        opening = [
            self._say(f"{test}.about"),
            self._say(f"{test}.rule", alpha=self.w.alpha, table=table.ref),
            self._say("plain") if spec.weights or spec.standard_errors else None,
        ]
        verdicts = [self._verdict(test, term, found) for term, found in self._tested(test).items()]
        limits = paragraph(self._say(f"{test}.limits"), self._beside_interaction(test))
        return [paragraph(*opening), table, paragraph(*verdicts), limits]

    def _say(self, key: str, **values: object) -> Markup:
        return self.w.say(f"moderator_tests.{key}", y=self.w.label(self.model.formula.response), **values)

    def _tested(self, test: Test) -> dict[str, Interaction]:
        return {term: found for term, found in moderation_of(self.entry).items() if test in found}

    @cached_property
    def _places(self) -> dict[str, tuple[int, int, int]]:
        return Interactions(self.model).of_two_numbers(moderation_of(self.entry))

    def _roles(self, term: str) -> dict[str, Markup]:
        x, z = (self.w.label(self.model.columns[place].term[0]) for place in self._places[term][:2])
        return {"x": x, "z": z}

    def _verdict(self, test: Test, term: str, found: Interaction) -> Markup:
        w, row = self.w, found[test]
        if row["moderates"] is None:
            return self._say("untested", **self._roles(term))
        is_positive = test == "residual" and (row["estimate"] or 0) > 0
        key = "moderates" if row["moderates"] else "positive" if is_positive else "not_significant"
        symbol = "B" if has_symbols(w, self.name) else "b"
        return self._say(
            f"{test}.{key}",
            symbol=symbol,
            b=w.numbers.number(row["estimate"]),
            p=w.p(row["p_value"]),
            **self._roles(term),
        )

    def _beside_interaction(self, test: Test) -> Markup | None:
        decided = {term: found[test]["moderates"] for term, found in self._tested(test).items()}
        known = [term for term, moderates in decided.items() if moderates is not None]
        differing = [term for term in known if decided[term] != self.entry["findings"][term]["significant"]]
        pairs = [self._say("pair", **self._roles(term)) for term in differing]
        return self.w.listed("moderator_tests.differs", pairs) or (self._say("agrees") if known else None)

    @property
    def _constant(self) -> Markup:
        return self.w.say("thesis.heads.constant") if has_symbols(self.w, self.name) else self._say("constant")

    def _heads(self) -> Row:
        w = self.w
        if has_symbols(w, self.name):
            return w.heads("variable", "thesis.heads.b", "thesis.heads.std_error", "t", w.p_head)
        return w.heads("term", "estimate", "std_error", "t", w.p_head)

    def _difference_table(self) -> TableBlock:
        w, fit, columns = self.w, details_of(self.entry)["difference_model"], self.model.columns
        titles = {**row_titles(w, self.name), INTERCEPT: self._constant}
        for term, (focal, moderator, product) in self._places.items():
            roles = self._roles(term)
            for place, role in ((focal, "x"), (moderator, "z")):
                titles[columns[place].name] = self._say("absolute_difference.score", variable=roles[role])
            titles[columns[product].name] = self._say("absolute_difference.gap", **roles)
        rows: list[Row] = [[titles[name], *estimate_cells(w, row)] for name, row in fit["coefficients"].items()]
        notes = [self._say("absolute_difference.note", r2=w.numbers.share(fit["r2"])), w.dashes(rows)]
        return w.table(
            w.caption("moderator_tests.absolute_difference.caption", self.name), self._heads(), rows, notes=notes
        )

    def _residual_table(self) -> TableBlock:
        w, rows = self.w, list[Row]()
        for term, found in self._tested("residual").items():
            test, roles = found["residual"], self._roles(term)
            steps: dict[Markup, tuple[Markup, Estimate, Estimate]] = {
                self._say("residual.first", **roles): (roles["x"], test["first"][0], test["first"][1]),
                self._say("residual.second", **roles): (w.label(self.model.formula.response), test["intercept"], test),
            }
            for step, (predictor, intercept, slope) in steps.items():
                rows += [
                    [step, self._constant, *estimate_cells(w, intercept)],
                    ["", predictor, *estimate_cells(w, slope)],
                ]
        heads = [self._say("residual.step"), *self._heads()]
        return w.table(w.caption("moderator_tests.residual.caption", self.name), heads, rows, 2, [w.dashes(rows)])
