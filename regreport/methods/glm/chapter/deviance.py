"""A generalized linear model's deviance: its goodness of fit, its tests, and overdispersion."""

from typing import Literal

from regreport.methods.glm.chapter.counts import theta
from regreport.methods.glm.chapter.separation import remedy
from regreport.methods.glm.results import DevianceTest, GlmResult, Overdispersion, glm_result, quasi_poisson
from regreport.report.sections.model.names import capital, term_name
from regreport.report.writing import Block, Markup, Row, TableBlock, Writer, paragraph


def explained(w: Writer, name: str, key: str = "") -> Markup | None:
    entry, response = glm_result(w.entries[name]), w.label(w.models[name].formula.response)
    if entry["deviance_tests"] is None:
        return w.say("glm.offset.only" if w.models[name].formula.offsets else "fit.mean_only", response=response)
    if not entry["df_residual"]:
        return None if entry["perfect_fit"] else w.say("glm.saturated")
    share = entry["deviance_explained"]
    if share is None:
        return None
    key = (key or f"glm.{entry['fit']}.explained") if entry["intercept"] else "glm.explained_from_zero"
    return w.say(key, percent=w.numbers.percent(share), r2=w.numbers.share(share))


def overall_test(w: Writer, name: str) -> Markup | None:
    entry = glm_result(w.entries[name])
    quasi, tests = quasi_poisson(entry), entry["deviance_tests"]
    if tests is None or (test := (quasi or tests)["overall"])["p_value"] is None:
        return None
    is_f = quasi or tests["test"] == "f"
    figures = w.f_test(test, test["df"], entry["df_residual"]) if is_f else _chi_square(w, test)
    key = "significant" if entry["overall_finding"]["significant"] else "not_significant"
    return w.say(f"glm.overall.{'quasi_' if quasi else ''}{key}", test=figures, alpha=w.alpha)


def _chi_square(w: Writer, test: DevianceTest | Overdispersion) -> Markup:
    df, statistic = w.numbers.count(test["df"]), w.numbers.statistic(test["statistic"])
    return w.say("glm.chi_square", df=df, statistic=statistic, p=w.p(test["p_value"]))


def goodness(w: Writer, name: str, with_tests: bool = True) -> list[Block]:
    entry, table = glm_result(w.entries[name]), _fit_table(w, name)
    ratio = entry.get("deviance_per_df")
    per_df = None if ratio is None else w.say("glm.per_df", ratio=w.numbers.statistic(ratio, 1))
    opening = paragraph(w.say("fit.opening", table=table.ref), explained(w, name, "glm.deviance_share"), per_df)
    has_tests = with_tests and entry["deviance_tests"] and not entry["perfect_fit"]
    return [opening, table, *(_tests(w, name, entry) if has_tests else [])]


def _fit_table(w: Writer, name: str) -> TableBlock:
    entry, n = glm_result(w.entries[name]), w.numbers
    cells = [
        (w.say("glm.heads.null_deviance"), n.number(entry["null_deviance"])),
        (w.say("heads.df"), n.count(entry["df_null"])),
        (w.say("glm.heads.deviance"), n.number(entry["deviance"])),
        (w.say("heads.df"), n.count(entry["df_residual"])),
        (w.say(f"glm.{entry['fit']}.r2"), n.share(entry["deviance_explained"])),
        *([(w.say("glm.heads.nagelkerke"), n.share(entry["nagelkerke_r2"]))] if "nagelkerke_r2" in entry else []),
        *([(w.say("glm.heads.dispersion"), n.number(entry["dispersion"]))] if entry["fit"] == "gamma" else []),
        *((w.say(f"heads.{key}"), n.fixed(entry[key], 2)) for key in ("aic", "bic") if "penalized" not in entry),
    ]
    heads, values = zip(*cells, strict=True)
    notes = [
        w.say("glm.null_note" if entry["intercept"] else "glm.null_note_from_zero"),
        w.say("glm.offset.null_note") if w.models[name].formula.offsets else None,
        w.say("glm.theta.null_note") if entry.get("theta") else None,
        w.say("glm.penalized.fit_note") if "penalized" in entry else None,
        w.say("glm.gamma.dispersion") if entry["fit"] == "gamma" else None,
        w.dashes([values]),
    ]
    return w.table(w.caption("fit.caption", name), heads, [values], 0, notes)


def _tests(w: Writer, name: str, entry: GlmResult) -> list[Block]:
    partial = _test_table(w, name, "partial")
    preferred = w.say("glm.tests.quasi" if quasi_poisson(entry) else "glm.tests.preferred", table=partial.ref)
    nested = w.say("glm.tests.interactions") if any(term.within for term in w.models[name].terms) else None
    if len(entry["terms"]) == 1 and not quasi_poisson(entry):  # its table would be the overall test again
        return [paragraph(overall_test(w, name))]
    return [paragraph(overall_test(w, name), preferred, nested), partial]


def sequential_deviance(w: Writer, name: str) -> list[Block]:
    entry = glm_result(w.entries[name])
    if not entry["deviance_tests"] or entry["perfect_fit"] or len(entry["terms"]) < 2:
        return []
    table = _test_table(w, name, "sequential")
    return [paragraph(w.say("glm.tests.sequential", table=table.ref)), table]


def _test_table(w: Writer, name: str, kind: Literal["sequential", "partial"]) -> TableBlock:
    entry, n = glm_result(w.entries[name]), w.numbers
    tests, quasi = entry["deviance_tests"], quasi_poisson(entry)
    assert tests is not None
    is_f, rows = tests["test"] == "f", tests[kind].values()
    columns: dict[str, Row] = {
        "source": [capital(term_name(w, name, term)) for term in tests[kind]],
        "df": [n.count(row["df"]) for row in rows],
        "glm.heads.drop": [(n.number if is_f else n.statistic)(row["deviance"]) for row in rows],
        **({"f": [n.statistic(row["statistic"]) for row in rows]} if is_f else {}),
        "p": [w.p_cell(row["p_value"]) for row in rows],
    }
    if quasi:
        columns["glm.heads.quasi_f"] = [n.statistic(quasi[kind][term]["statistic"]) for term in tests[kind]]
        columns["glm.heads.quasi_p"] = [w.p_cell(quasi[kind][term]["p_value"]) for term in tests[kind]]
    note = "glm.penalized.tests_note" if "penalized" in entry else f"glm.tests.{tests['test']}_note"
    held = w.say("glm.theta.held") if entry.get("theta") else None
    notes = [w.say(note, df=n.count(entry["df_residual"])), held, w.dashes(columns.values())]
    return w.table_of(w.caption(f"glm.tests.{kind}_caption", name), columns, notes=notes)


def dispersion_verdict(w: Writer, name: str, advice: bool) -> list[Markup | None]:
    found, n = glm_result(w.entries[name]).get("overdispersion"), w.numbers
    if found is None:
        return []
    test = _chi_square(w, found)
    values = {"test": test, "ratio": n.statistic(found["ratio"], 1), "factor": n.statistic(found["error_factor"], 1)}
    return [
        w.say("glm.overdispersion.absent" if found["passed"] else "glm.overdispersion.present", **values),
        w.say("glm.overdispersion.small_means") if found["small_means"] else None,
        w.say("glm.overdispersion.consequence", **values) if not found["passed"] else None,
        w.say("glm.overdispersion.criterion") if not found["passed"] and _won_by_criterion(w, name) else None,
        remedy(w, name, "negative_binomial", "glm.overdispersion.advice") if advice and not found["passed"] else None,
    ]


def _won_by_criterion(w: Writer, name: str) -> bool:
    choice = w.results["choice"]
    is_ranked = len(choice["scores"]) > 1 and choice["by"] in ("aic", "bic") and not choice["named"]
    return is_ranked or "selection" in w.entries[name]


def overdispersion(w: Writer, name: str) -> list[Block]:
    if "theta" in w.entries[name]:
        return theta(w, name)
    if w.entries[name]["fit"] != "poisson":
        return []
    verdict = dispersion_verdict(w, name, True) or [w.say("glm.overdispersion.untestable")]
    return [paragraph(w.say("glm.overdispersion.opening", alpha=w.alpha), *verdict)]
