"""A probit coefficient is no ratio, so it is read by its average marginal effect on the probability."""

from collections.abc import Callable

from regreport.formula.design import Part
from regreport.methods.glm.chapter.ratios import Ratios
from regreport.methods.glm.results import glm_result
from regreport.report.sections.model.dummies import folded_columns
from regreport.report.sections.model.meaning import Meanings, Values, readable, way
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Markup, Row, Writer, paragraph
from regreport.results.findings import CoefficientFinding, Step


def meanings(w: Writer, name: str) -> Meanings:
    return (Marginal if w.entries[name]["effect_scale"] == "latent" else Ratios)(w, name)


class Marginal(Ratios):
    def amount(self, row: CoefficientFinding, is_rough: bool = False) -> tuple[Markup, str] | None:
        if not (change := readable(row).get("mean_change")):
            return None
        points = self.w.numbers.brief(100 * abs(change), 3)
        return self._phrase("mean"), self.w.say("glm.marginal.points", change=points)

    def _change(self, row: CoefficientFinding, step: Values) -> Markup:
        form = row["effect"]["form"]
        if not (amount := self.amount(row)):
            change = self.w.numbers.number(readable(row)["change"])
            return self._say(f"{form}_far", scale=self._phrase("scale"), change=change, **step)
        return self.w.say(f"glm.marginal.{form}_{way(row['direction'])}", False, y=amount[0], change=amount[1], **step)

    def _interaction(self, row: CoefficientFinding, first: tuple[Part, Step], second: tuple[Part, Step]) -> Markup:
        """On the scale of the link it is a difference, as in a linear model."""
        key, values = self._crossed(first, second)
        values["change"] = self.w.estimated(self.name, abs(row["effect"]["change"]), row["std_error"])[0]
        values["step"] = values.get("z_step", values.get("step", ""))
        return self.w.say(f"meaning.{key}_{way(row['direction'])}", False, y=self._phrase("scale"), **values)


def marginal_effects(w: Writer, name: str, title: Callable[[str], Markup]) -> list[Block]:
    """`title` names a coefficient. A factor of many levels is left to results.json."""
    n, entry, folded = w.numbers, glm_result(w.entries[name]), folded_columns(w, name)
    found = {key: row for key, row in entry.get("marginal_effects", {}).items() if key not in folded}
    if not found:
        return []
    decimals = n.decimals_of((row["estimate"], row["std_error"]) for row in found.values())
    rows: list[Row] = [
        [capital(title(key)), *n.estimated(decimals, row["estimate"], row["std_error"], row["lower"], row["upper"])]
        for key, row in found.items()
    ]
    is_partial = len(entry["marginal_effects"]) < len(entry["coefficients"]) - entry["intercept"]
    notes = [
        w.say("glm.marginal.note", level=n.level(1 - w.spec.alpha)),
        w.say("glm.marginal.left_out") if is_partial else None,
    ]
    heads = w.heads("term", "glm.marginal.head", "std_error", "lower", "upper")
    table = w.table(w.caption("glm.marginal.caption", name), heads, rows, notes=notes)
    return [paragraph(w.say("glm.marginal.about", table=table.ref)), table]
