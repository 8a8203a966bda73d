"""A robust fit's method, and its coefficients beside those of least squares."""

from regreport.methods.robust.results import BISQUARE_C, HUBER_K, MAD_OF_NORMAL, RobustResult, robust_result
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.coefficients import P_COLUMN, after_table, row_titles
from regreport.report.sections.model.dummies import folded_note, folded_rows
from regreport.report.sections.model.equation import fitted_equation
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Block, Markup, Row, TableBlock, Writer, paragraph
from regreport.results.model import is_tested

CONSTANTS = {"huber": HUBER_K, "bisquare": BISQUARE_C, "mad": MAD_OF_NORMAL}


def about_method(w: Writer, name: str) -> list[Block]:
    entry, n = robust_result(w.entries[name]), w.numbers
    fit = entry["fit"]
    if w.spec.report.base == "assignment" and "rows_kept" not in entry:  # its theory has said all this
        return []
    constants = {key: n.brief(value) for key, value in CONSTANTS.items()}
    about = paragraph(
        w.say(f"robust.method.{fit}", kept=n.count(entry.get("rows_kept")), n=n.count(entry["n"]), **constants),
        w.say("robust.resists.both" if fit in ("mm", "lts") else "robust.resists.response") if entry["terms"] else None,
    )
    return [about]


def coefficients(w: Writer, name: str) -> list[Block]:
    model, entry = w.models[name], robust_result(w.entries[name])
    tested = is_tested(entry)
    table = _table(w, name, tested)
    opening = w.say("robust.table_tested" if tested else "robust.table", table=table.ref, alpha=w.alpha)
    is_iterated = entry["fit"] in ("huber", "bisquare", "mm") and entry["converged"] and entry["sigma"]
    iterations = w.counted("robust.iterations", entry["iterations"]) if is_iterated else None
    reading = [*cautions(w, entry), *against_least_squares(w, entry), _precision(w, name, entry)]
    blocks: list[Block] = [
        *fitted_equation(w, name),
        paragraph(*caveats(w, name), iterations, opening, *reading),
        table,
    ]
    if not entry["terms"]:  # the usual reading would call the constant a mean
        value = w.numbers.number(next(iter(entry["coefficients"].values()))["estimate"])
        key = "robust.median" if entry["fit"] == "lad" else "robust.centre"
        return [*blocks, paragraph(w.say(key, y=w.label(model.formula.response), value=value))]
    return [*blocks, *after_table(w, name)]


def _table(w: Writer, name: str, tested: bool) -> TableBlock:
    entry, n, titles = robust_result(w.entries[name]), w.numbers, row_titles(w, name)

    def cells(term: str) -> Row:
        row, plain = entry["coefficients"][term], entry["least_squares"]["coefficients"][term]
        estimate, error, *limits = w.estimated(name, row["estimate"], row["std_error"], row["lower"], row["upper"])
        usual, usual_error = w.estimated(name, plain["estimate"], plain["std_error"])
        if not tested:
            return [titles[term], usual, estimate]
        tests = n.statistic(row["statistic"]), w.p_cell(row["p_value"])
        beside = usual if plain["std_error"] is None else f"{usual} ({usual_error})"
        return [titles[term], beside, estimate, error, *tests, *limits]

    rows = folded_rows(w, name, cells, P_COLUMN + 1 if tested else None)
    tests = ("std_error", "t", "p", "lower", "upper") if tested else ()
    source = "robust.note_lad" if entry["fit"] == "lad" else "robust.note"
    note = w.say(source, level=n.level(1 - w.spec.alpha), df=n.count(entry["df_residual"])) if tested else None
    heads = w.heads("term", "least_squares_estimate", "robust_estimate", *tests)
    return w.table(
        w.caption("robust.caption", name),
        heads,
        rows,
        notes=[w.say("robust.in_brackets") if tested else None, note, folded_note(w, name), w.dashes(rows)],
    )


def cautions(w: Writer, entry: RobustResult) -> list[Markup | None]:
    if entry["perfect_fit"]:
        return []
    untested = "zero_scale" if not entry["sigma"] else "trimmed" if entry["fit"] == "lts" else "undefined"
    return [
        None if entry["unique"] or not entry["converged"] else w.say("robust.not_unique"),
        None if is_tested(entry) else w.say(f"robust.untested.{untested}"),
        w.say("robust.collapsing") if entry["scale_collapsing"] else None,
    ]


def _precision(w: Writer, name: str, entry: RobustResult) -> Markup | None:
    if (term := entry["least_squares"]["less_precise"]) is None:
        return None
    rows = entry["least_squares"]["coefficients"][term], entry["coefficients"][term]
    plain, robust = (w.estimated(name, row["estimate"], row["std_error"])[1] for row in rows)
    return w.say("robust.tighter", term=coefficient_name(w, term), plain=plain, robust=robust)


def against_least_squares(w: Writer, entry: RobustResult) -> list[Markup | None]:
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
