"""How a robust fit is written up."""

from regreport.methods.robust.chapter.down_weighted import down_weighted, which_rows
from regreport.methods.robust.results import BISQUARE_C, HUBER_K, MAD_OF_NORMAL, RobustResult, robust_result
from regreport.report.kinds.assignment.topics import fit_topics, introduced, when
from regreport.report.sections.assumptions.verdicts import implications, verdict_sentences
from regreport.report.sections.findings import answers, associated
from regreport.report.sections.model.fit import caveats, equation, estimate_cells, fitted_equation, readings
from regreport.report.sections.model.meaning import Meanings
from regreport.report.sections.model.names import capital, coefficient_name, term_name
from regreport.report.slots import Chapter, OnePage, Run, Theory, Usage, headed, nothing
from regreport.report.writing import Block, Markup, TableBlock, Writer, joined, paragraph
from regreport.results.estimates import FTest
from regreport.results.model import is_tested

CONSTANTS = {"huber": HUBER_K, "bisquare": BISQUARE_C, "mad": MAD_OF_NORMAL}


def summary(w: Writer, name: str) -> list[Markup]:
    entry = robust_result(w.entries[name])
    if entry["perfect_fit"]:
        return []
    found = associated(w, name, basis=w.say("robust.tests.level", alpha=w.alpha))
    return [
        joined(_median(w, entry), which_rows(w, name), *_against_least_squares(w, entry)),
        joined(*found, *_warnings(w, entry)),
        joined(*verdict_sentences(w, name, only_failed=True)),
    ]


def conclusion(w: Writer, name: str) -> list[Markup]:
    if w.entries[name]["perfect_fit"]:
        return [Markup()]
    return [joined(*_fit(w, name)), *answers(w, name), joined(*implications(w, name, only_failed=True))]


def _fit(w: Writer, name: str) -> list[Markup | None]:
    entry = robust_result(w.entries[name])
    if entry["perfect_fit"]:
        return []
    count = entry["down_weighted"]["count"]
    resisted = w.counted("findings.down_weighted", count, n=w.numbers.count(entry["n"])) if count else None
    method = w.say("findings.robust", method=w.say(f"fits.{entry['fit']}"))
    return [method, _median(w, entry), resisted, *_against_least_squares(w, entry)[1:], *_warnings(w, entry)]


def brief(w: Writer, name: str) -> list[Block]:
    entry = robust_result(w.entries[name])
    method = w.say("robust.fitted_by", method=w.say(f"fits.{entry['fit']}"))
    about = [*_warnings(w, entry), which_rows(w, name), *_against_least_squares(w, entry)]
    return [equation(w, name), paragraph(method, _median(w, entry), *caveats(w, name), *about)]


def _median(w: Writer, entry: RobustResult) -> Markup | None:
    return w.say("robust.describes_median") if entry["fit"] == "lad" else None


def _method(w: Writer, entry: RobustResult) -> Block:
    fit, n = entry["fit"], w.numbers
    constants = {key: n.brief(value) for key, value in CONSTANTS.items()}
    iterated = fit in ("huber", "bisquare", "mm") and entry["converged"] and entry["sigma"]
    return paragraph(
        w.say(f"robust.method.{fit}", kept=n.count(entry.get("rows_kept")), n=n.count(entry["n"]), **constants),
        w.counted("robust.iterations", entry["iterations"]) if iterated else None,
        w.say("robust.resists.both" if fit in ("mm", "lts") else "robust.resists.response") if entry["terms"] else None,
    )


def _coefficients(w: Writer, name: str) -> list[Block]:
    model, entry = w.models[name], robust_result(w.entries[name])
    tested = is_tested(entry)
    table = _table(w, name, tested)
    opening = w.say("robust.table_tested" if tested else "robust.table", table=table.ref, alpha=w.alpha)
    blocks: list[Block] = [
        *fitted_equation(w, name),
        paragraph(*caveats(w, name), opening, *_warnings(w, entry), *_against_least_squares(w, entry)),
        table,
    ]
    if not entry["terms"]:  # the usual reading would call the constant a mean
        value = w.numbers.number(next(iter(entry["coefficients"].values()))["estimate"])
        key = "robust.median" if entry["fit"] == "lad" else "robust.centre"
        return [*blocks, paragraph(w.say(key, y=w.label(model.formula.response), value=value))]
    wide = {term: test for term, test in entry["term_tests"].items() if tested and test["df1"] > 1}
    joint = [_joint_test(w, name, term, test) for term, test in wide.items()]
    return [*blocks, *readings(w, name), *([paragraph(*joint)] if joint else [])]


def _table(w: Writer, name: str, tested: bool) -> TableBlock:
    entry, n = robust_result(w.entries[name]), w.numbers
    rows, plain = [], entry["least_squares"]["coefficients"]
    for term, row in entry["coefficients"].items():
        own = [*estimate_cells(w, row), n.number(row["lower"]), n.number(row["upper"])][: None if tested else 1]
        rows.append([capital(coefficient_name(w, term)), n.number(plain[term]["estimate"]), *own])
    tests = ("std_error", "t", "p", "lower", "upper") if tested else ()
    source = "robust.note_lad" if entry["fit"] == "lad" else "robust.note"
    note = w.say(source, level=n.level(1 - w.spec.alpha), df=n.count(entry["df_residual"])) if tested else None
    heads = w.heads("term", "least_squares_estimate", "robust_estimate", *tests)
    return w.table(w.caption("robust.caption", name), heads, rows, notes=[note, w.dashes(rows)])


def _warnings(w: Writer, entry: RobustResult) -> list[Markup | None]:
    if entry["perfect_fit"]:
        return []
    untested = "zero_scale" if not entry["sigma"] else "trimmed" if entry["fit"] == "lts" else "undefined"
    return [
        None if entry["unique"] or not entry["converged"] else w.say("robust.not_unique"),
        None if is_tested(entry) else w.say(f"robust.untested.{untested}"),
        w.say("robust.collapsing") if entry["scale_collapsing"] else None,
    ]


def _against_least_squares(w: Writer, entry: RobustResult) -> list[Markup | None]:
    plain, n = entry["least_squares"], w.numbers
    if (shift := plain["largest_shift"]) is None:
        return []
    term, size = shift["coefficient"], shift["std_errors"]
    values = {
        "term": coefficient_name(w, term),
        "plain": n.number(plain["coefficients"][term]["estimate"]),
        "robust": n.number(entry["coefficients"][term]["estimate"]),
        "size": n.statistic(size, 1),
    }
    several = len(entry["coefficients"]) - entry["intercept"] > 1
    return [
        w.say("robust.shift.large" if shift["large"] else "robust.shift.small", several, **values),
        w.listed("robust.shift.sign", [coefficient_name(w, name) for name in plain["opposite_sign"]]),
    ]


def _joint_test(w: Writer, name: str, term: str, test: FTest) -> Markup:
    outcome = "significant" if w.entries[name]["findings"][term]["significant"] else "not_significant"
    figures = w.f_test(test, test["df1"], test["df2"])
    return w.say(f"robust.tests.{outcome}", term=term_name(w, name, term), test=figures)


def _topics(w: Writer, used: Usage) -> dict[str, list[Run]]:
    fits = fit_topics(used)
    reweighted = [fit for fit in fits if fit in ("fits.huber", "fits.bisquare")]
    own = [introduced("robust.m", reweighted), *([fit] for fit in fits if fit not in reweighted)]
    return {"robust": [["robust.about"], *own, when(any(map(is_tested, used.entries)), "robust.tests")]}


FORMULAS = {
    "fits.huber": [r"w = \min\left(1, \frac{c}{|u|}\right)"],
    "fits.bisquare": [r"w = \left(1 - \frac{u^2}{c^2}\right)^2"],
    "fits.lts": [r"e_{(1)}^2 + e_{(2)}^2 + \cdots + e_{(h)}^2"],
}
SLOTS = Chapter(
    coefficients=headed(
        ("headings.robust_method", lambda w, name: [_method(w, robust_result(w.entries[name]))]),
        ("headings.coefficients", _coefficients),
    ),
    fit=nothing,
    influence=headed(("headings.down_weighted", down_weighted)),
    influence_step="down_weighted",
    summary=summary,
    conclusion=conclusion,
    why_not_converged=nothing,
    brief=brief,
    meanings=Meanings,
    one_page=OnePage(finding=None, ratio=None, fit=_fit, checks=nothing, cautions=nothing),
    theory=Theory(
        _topics, FORMULAS, {"mad": MAD_OF_NORMAL, "huber_constant": HUBER_K, "bisquare_constant": BISQUARE_C}
    ),
    on_selection=nothing,
    on_predictions=nothing,
    on_remedy=nothing,
    on_comparison=nothing,
    own_verdicts=nothing,
)
