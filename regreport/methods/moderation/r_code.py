"""An interaction as moderation: what it adds to R², and the slope at several values of the moderator."""

from pathlib import Path

from regreport.formula.design import Part
from regreport.formula.terms import Term, label
from regreport.methods.moderation.interactions import Interactions
from regreport.methods.moderation.results import Interaction, Slope, moderation_of
from regreport.report.formats.r.slots import ProcedureCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, level, number, strings, vector
from regreport.results.model import df_test


def moderation(u: Subject) -> None:
    entries = moderation_of(u.entry)
    for term in u.model.formula.terms:
        if slopes := entries.get(label(term), {}).get("slopes"):
            u.s.note("moderation", term=label(term))
            _change(u, term)
            _slopes(u, term, slopes)
    _other_tests(u, entries)


def _other_tests(u: Subject, entries: dict[str, Interaction]) -> None:
    s, places = u.s, Interactions(u.model).of_two_numbers(entries)
    for term, (focal, moderator, _) in places.items():
        if "residual" in entries[term]:
            s.note("residual_test", term=term)
            s.add(f"x <- model.matrix({u.m})[, {focal + 1}]", f"z <- model.matrix({u.m})[, {moderator + 1}]")
            s.add(f"y <- {u.y}", "first <- lm(z ~ x)", "second <- lm(abs(resid(first)) ~ y)")
            s.add(_with_limits(u, "first"), _with_limits(u, "second"))
    if "difference_model" in u.entry:
        s.note("difference_test")
        scaled = vector(str(place + 1) for place in sorted({place for own in places.values() for place in own[:2]}))
        s.add(f"x <- model.matrix({u.m})", f"x[, {scaled}] <- scale(x[, {scaled}])")
        s.add(*(f"x[, {both + 1}] <- abs(x[, {a + 1}] - x[, {b + 1}])" for a, b, both in places.values()))
        s.add(f"difference <- lm({u.y} ~ {'x[, -1]' if u.model.formula.intercept else 'x'})")
        s.add(_with_limits(u, "difference"), "c(R2 = summary(difference)$r.squared)")


def _with_limits(u: Subject, fit: str) -> str:
    return f"cbind(coef(summary({fit})), na.omit(confint({fit}, {level(u.s.spec.alpha)})))"


def _change(u: Subject, term: Term) -> None:
    m = u.m
    if u.model.can.is_panel:  # on the same transformed rows
        own = u.model.terms[u.model.formula.terms.index(term)].columns
        u.s.add(call("panel_r2_change", m, vector(str(column + 1) for column in own)))
        return
    if not u.model.can.is_differenced:
        u.s.add(f"without <- update({m}, . ~ . - {u.term(term)})")
    else:  # on the same differenced rows
        u.s.add(f"without <- lm({m}$y ~ {m}$x[, {m}$assign != {u.model.formula.terms.index(term) + 1}])")
    u.s.add(f"c(R2_change = summary({m})$r.squared - summary(without)$r.squared)")


def _slopes(u: Subject, term: Term, slopes: list[Slope]) -> None:
    """A slope is a weighted sum of coefficients; other numbers stand at their means, other factors at the reference."""
    s, found, places = u.s, Interactions(u.model), slopes[0]["at"]
    focal, moderator = found.roles(term)
    s.add(f"z <- {u.values(moderator)}")
    at = {"level": "levels(factor(z))", "value": "range(z)"}.get(places, "mean(z) + c(-1, 0, 1) * sd(z)")
    s.add(f"at <- {at}")

    def weight(part: Part) -> str:
        if found.column(part.variable).has_levels:
            return f"(at == at[{part.index + 1}])" if part.variable == moderator else str(int(part.index == 0))
        return "at" if part.variable == moderator else f"mean({u.values(part.variable)})"

    weights = {}
    for index, column in enumerate(u.model.columns):
        parts = [p if f == p.variable else Part(f) for p in column.parts for f in found.factors[p.variable]]
        factors = [weight(part) for part in parts if part.variable != focal]
        if len(factors) < len(parts) and "0" not in factors and column.name not in u.entry["aliased"]:
            weights[index] = " * ".join(factors) or "1"
    has_our_names = all(u.variable(node) == str(node) and str(node).isascii() for node in u.model.formula.variables)
    names = [u.model.columns[index].name for index in weights]
    which = strings(names) if has_our_names else vector(str(index + 1) for index in weights)
    covariance = "covariance" if u.model.spec.standard_errors else None
    df = str(df_test(u.entry)) if "clusters" in u.entry else None
    table = call(
        "simple_slopes", u.m, "at", which, call("cbind", *weights.values()), number(s.spec.alpha), covariance, df
    )
    untested = [str(place) for place, slope in enumerate(slopes, 1) if slope["p_value"] is None]
    if untested and "lone_rows" in u.entry:
        s.add(f"slopes <- {table}", f"slopes[{vector(untested)}, -(1:2)] <- NA", "slopes")
    else:
        s.add(table)


SLOTS = ProcedureCode(
    packages={}, helpers=Path(__file__).with_suffix(".R"), after_scoring=None, of_data=None, of_model=moderation
)
