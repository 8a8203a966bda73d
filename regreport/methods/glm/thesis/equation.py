"""SPSS's Variables in the Equation, with the equation and the reading of each coefficient."""

from regreport.methods.glm.chapter.coefficients import coefficients, link, ratio_cells
from regreport.methods.glm.chapter.marginal import marginal_effects
from regreport.methods.glm.chapter.separation import separation
from regreport.methods.glm.results import glm_result, quasi_poisson
from regreport.report.kinds.thesis.likelihood import is_first
from regreport.report.kinds.thesis.regression import equation_section
from regreport.report.sections.model.dummies import folded_terms
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.titles import titled
from regreport.report.writing import Cell, Markup, Row, Subsection, TableBlock


def regression_equation(names: Names) -> list[Subsection]:
    w, name, entry = names.w, names.name, glm_result(names.entry)
    if not entry["converged"]:
        return coefficients(w, name)
    is_new = is_first(names) or all(
        w.entries[other]["fit"] != entry["fit"] for other in w.reported[: w.reported.index(name)]
    )
    about = [
        link(w, name) if is_new or names.model.formula.offsets else None,
        names.say("glm.ratios", ratio=w.say(f"glm.{entry['fit']}.ratio")) if is_new and _has_ratios(names) else None,
        w.say(f"glm.{entry['fit']}.ratios") if is_new and not _has_ratios(names) and entry["terms"] else None,
        *separation(w, name, True),
        w.say("glm.separation.symbol") if entry["separated"] else None,
    ]
    title = titled(w, names.say("glm.title", fit=w.say(f"fits.{entry['fit']}")))
    table = _table(names)
    return equation_section(names, table, marginal_effects(w, name, names.column), title, about)


def _has_ratios(names: Names) -> bool:
    return names.entry["effect_scale"] != "latent"


def _table(names: Names) -> TableBlock:
    """With the tests that are valid for the model. A term of several coefficients has a row of its own above them."""
    w, n, entry = names.w, names.w.numbers, glm_result(names.entry)
    found, model, rows = entry["coefficient_findings"], names.model, list[Row]()
    by_t = bool(quasi_poisson(entry)) or model.can.response == "positive"
    folded, blanks = folded_terms(w, names.name), [""] * 3 * _has_ratios(names)

    def cells(place: int) -> Row:
        row = found[key := model.columns[place].name]
        statistic = row["statistic"] if by_t or row["statistic"] is None else row["statistic"] ** 2
        df = n.count(None if statistic is None else entry["df_residual"] if by_t else 1)
        estimated, test = w.estimated(names.name, row["estimate"], row["std_error"]), [n.statistic(statistic), df]
        return [capital(names.column(key)), *estimated, *test, w.p_cell(row["p_value"]), *ratio_cells(w, entry, row)]

    for term in model.terms:
        if whole := entry.get("wald_tests", {}).get(term.label):
            test = n.statistic(whole["statistic"]), n.count(whole["df"]), w.p_cell(whole["p_value"])
            rows.append([names.term_cell(term.label), "", "", *test, *blanks])
        elif term in folded:
            rows.append([names.term_cell(term.label), *[""] * 5, *blanks])
        rows += [] if term in folded else map(cells, term.columns)
    if entry["intercept"]:  # as in SPSS, its Exp(B) has no limits, which are often vast
        rows.append([*cells(0)[:-2], "", ""] if blanks else cells(0))
    limits = names.say("heads.exp_interval", level=n.level(1 - w.spec.alpha))
    ratios: Row = [*names.heads("exp_b"), *(Cell(head, group=limits) for head in names.heads("lower", "upper"))]
    statistic = "t" if by_t else "chi" if "penalized" in entry else "wald"
    heads: Row = [*w.heads("variable"), *names.heads("b", "se", statistic, "df", "sig"), *ratios[: len(blanks)]]
    return w.table(names.caption("glm.equation"), heads, rows, notes=names.notes(rows, *_notes(names)))


def _notes(names: Names) -> list[Markup | None]:
    w, entry = names.w, glm_result(names.entry)
    references = [
        w.say("thesis.level", variable=names.variable(variable), level=reference)
        for variable, reference in dict.fromkeys(
            (p.variable, p.reference) for c in names.model.columns for p in c.parts
        )
        if reference is not None
    ]
    return [
        names.listed("glm.references", references),
        names.listed("glm.folded", [names.term(term.label) for term in folded_terms(w, names.name)]),
        names.say("glm.quasi") if quasi_poisson(entry) else None,
        names.say("glm.penalized") if "penalized" in entry else None,
    ]
