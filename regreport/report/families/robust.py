"""Robust fits."""

from markupsafe import Markup

from regreport.analysis.jsonable import Json
from regreport.report.blocks import Block, Table
from regreport.report.families.base import Family, headed
from regreport.report.numbers import UNDEFINED
from regreport.report.sections.associations import answers, associated
from regreport.report.sections.assumptions import assumptions
from regreport.report.sections.coefficients import readings
from regreport.report.sections.down_weighted import down_weighted, which_rows
from regreport.report.sections.equations import equation
from regreport.report.sections.fit import caveats, is_tested, model_name
from regreport.report.sections.meaning import Meanings
from regreport.report.sections.names import capital, coefficient_name, term_name
from regreport.report.sections.verdicts import closing_verdicts, verdict_sentences
from regreport.report.writer import Writer, joined, paragraph

LARGE_SHIFT = 1.0  # in standard errors of least squares
CONSTANTS = {"huber": 1.345, "bisquare": 4.685, "mad": 0.6745}  # that define the methods


def findings(w: Writer, name: str, closing: bool) -> list[Markup]:
    entry = w.results["models"][name]
    if entry["perfect_fit"]:
        return [Markup()]
    if closing:
        count = entry["down_weighted"]["count"]
        resisted = w.counted("findings.down_weighted", count, n=w.numbers.count(entry["n"])) if count else None
        method = w.say("findings.robust", method=w.say(f"fits.{entry['fit']}"))
        return [
            joined(method, _median(w, entry), resisted, *_against_least_squares(w, entry)[1:], *_warnings(w, entry)),
            *answers(w, name, Meanings(w, w.analysis.models[name], entry)),
            joined(*closing_verdicts(w, name, only_failed=True)),
        ]
    found = associated(w, name, basis=w.say("robust.tests.level", alpha=w.alpha))
    return [
        joined(_median(w, entry), which_rows(w, name), *_against_least_squares(w, entry)),
        joined(*found, *_warnings(w, entry)),
        joined(*verdict_sentences(w, name, only_failed=True)),
    ]


def brief(w: Writer, name: str) -> list[Block]:
    entry = w.results["models"][name]
    method = w.say("robust.fitted_by", method=w.say(f"fits.{entry['fit']}"))
    about = [*_warnings(w, entry), which_rows(w, name), *_against_least_squares(w, entry)]
    return [equation(w, name), paragraph(method, _median(w, entry), *caveats(w, name), *about)]


def _median(w: Writer, entry: Json) -> Markup | None:
    return w.say("robust.describes_median") if entry["fit"] == "lad" else None


def _method(w: Writer, entry: Json) -> Block:
    fit, n = entry["fit"], w.numbers
    constants = {key: n.brief(value) for key, value in CONSTANTS.items()}
    iterated = fit in ("huber", "bisquare", "mm") and entry["converged"] and entry["sigma"]
    return paragraph(
        w.say(f"robust.method.{fit}", kept=n.count(entry.get("rows_kept")), n=n.count(entry["n"]), **constants),
        w.counted("robust.iterations", entry["iterations"]) if iterated else None,
        w.say("robust.resists.both" if fit in ("mm", "lts") else "robust.resists.response") if entry["terms"] else None,
    )


def _coefficients(w: Writer, name: str) -> list[Block]:
    model, entry = w.analysis.models[name], w.results["models"][name]
    tested = is_tested(entry)
    table = _table(w, name, tested)
    left_out = w.counted("coefficients.incomplete", entry["rows_incomplete"]) if entry["rows_incomplete"] else None
    opening = w.say("robust.table_tested" if tested else "robust.table", table=table.ref, alpha=w.alpha)
    blocks: list[Block] = [
        paragraph(left_out, w.say("coefficients.equation", n=w.numbers.count(entry["n"]))),
        equation(w, name),
        paragraph(*caveats(w, name), opening, *_warnings(w, entry), *_against_least_squares(w, entry)),
        table,
    ]
    if not entry["terms"]:  # the usual reading would call the constant a mean
        value = w.numbers.number(next(iter(entry["coefficients"].values()))["estimate"])
        key = "robust.median" if entry["fit"] == "lad" else "robust.centre"
        return [*blocks, paragraph(w.say(key, y=w.label(model.formula.response), value=value))]
    joint = [
        _joint_test(w, name, term, test) for term, test in entry["term_tests"].items() if tested and test["df1"] > 1
    ]
    return [*blocks, *readings(w, name, Meanings(w, model, entry)), *([paragraph(*joint)] if joint else [])]


def _table(w: Writer, name: str, tested: bool) -> Table:
    entry, n = w.results["models"][name], w.numbers
    shown = {"std_error": n.number, "statistic": n.statistic, "p_value": w.p_cell, "lower": n.number, "upper": n.number}
    rows = [
        [
            capital(coefficient_name(w, term)),
            n.number(entry["least_squares"]["coefficients"][term]["estimate"]),
            n.number(row["estimate"]),
            *(show(row[key]) for key, show in shown.items() if tested),
        ]
        for term, row in entry["coefficients"].items()
    ]
    tests = ("std_error", "t", "p", "lower", "upper") if tested else ()
    source = "robust.note_lad" if entry["fit"] == "lad" else "robust.note"
    notes = [
        w.say(source, level=n.level(1 - w.spec.alpha), df=n.count(entry["df_residual"])) if tested else None,
        w.say("words.undefined") if any(UNDEFINED in row for row in rows) else None,
    ]
    heads = w.heads("term", "least_squares_estimate", "robust_estimate", *tests)
    return w.table(w.say("robust.caption", model=model_name(w, name)), heads, rows, notes=notes)


def _warnings(w: Writer, entry: Json) -> list[Markup | None]:
    if entry["perfect_fit"]:
        return []
    untested = "zero_scale" if not entry["sigma"] else "trimmed" if entry["fit"] == "lts" else "undefined"
    return [
        None if entry["unique"] or not entry["converged"] else w.say("robust.not_unique"),
        None if is_tested(entry) else w.say(f"robust.untested.{untested}"),
        w.say("robust.collapsing") if entry["scale_collapsing"] else None,
    ]


def _against_least_squares(w: Writer, entry: Json) -> list[Markup | None]:
    plain, n = entry["least_squares"], w.numbers
    if (shift := plain["largest_shift"]) is None:
        return []
    term, size = shift["coefficient"], shift["std_errors"]
    values = {
        "term": coefficient_name(w, term),
        "plain": n.number(plain["coefficients"][term]["estimate"]),
        "robust": n.number(entry["coefficients"][term]["estimate"]),
        "size": n.statistic(size, LARGE_SHIFT),
    }
    several = len(entry["coefficients"]) - entry["intercept"] > 1
    return [
        w.say("robust.shift.large" if size > LARGE_SHIFT else "robust.shift.small", several, **values),
        w.listed("robust.shift.sign", [coefficient_name(w, name) for name in plain["opposite_sign"]]),
    ]


def _joint_test(w: Writer, name: str, term: str, test: Json) -> Markup:
    n = w.numbers
    degrees = {key: n.count(test[key]) for key in ("df1", "df2")}
    figures = w.say("fit.f", f=n.statistic(test["statistic"]), p=w.p(test["p_value"]), **degrees)
    outcome = "significant" if w.results["models"][name]["findings"][term]["significant"] else "not_significant"
    return w.say(f"robust.tests.{outcome}", term=term_name(w, name, term), test=figures)


ROBUST = Family(
    headed(
        ("headings.robust_method", lambda w, name: [_method(w, w.results["models"][name])]),
        ("headings.coefficients", _coefficients),
    ),
    headed(),
    assumptions,
    headed(("headings.down_weighted", down_weighted)),
    findings,
    brief,
)
