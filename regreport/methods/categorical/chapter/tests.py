"""The tests of the model and of its terms, its goodness of fit, and parallel lines."""

from regreport.methods.categorical.results import SMALL_CELL, ChiSquare, ParallelLines, category_result
from regreport.report.sections.model.names import capital, coefficient_name, term_name
from regreport.report.writing import Block, Markup, Row, Writer, paragraph


def in_words(w: Writer, test: ChiSquare) -> Markup:
    n = w.numbers
    return w.say(
        "glm.chi_square", df=n.count(test["df"]), statistic=n.statistic(test["statistic"]), p=w.p(test["p_value"])
    )


def cells(w: Writer, test: ChiSquare) -> list[str]:
    return [w.numbers.statistic(test["statistic"]), w.numbers.count(test["df"]), w.p_cell(test["p_value"])]


def heads(w: Writer, *first: str) -> Row:
    if w.spec.report.base == "thesis":
        return w.heads(*first, "thesis.heads.chi", "thesis.heads.df", "p")
    return w.heads(*first, "categorical.heads.chi", "df", "p")


def explained(w: Writer, name: str) -> Markup | None:
    entry = category_result(w.entries[name])
    return w.say("categorical.explained", r2=w.numbers.share(entry["nagelkerke_r2"])) if entry["terms"] else None


def whole_model(w: Writer, name: str) -> list[Block]:
    entry, n = category_result(w.entries[name]), w.numbers
    if not (tests := entry["likelihood_ratios"]):
        return []
    columns: dict[str, Row] = {
        "categorical.heads.null": [n.fixed(entry["null_deviance"], 2)],
        "categorical.heads.fitted": [n.fixed(entry["deviance"], 2)],
        "categorical.heads.cox_snell": [n.share(entry["cox_snell_r2"])],
        "categorical.heads.nagelkerke": [n.share(entry["nagelkerke_r2"])],
        "categorical.heads.mcfadden": [n.share(entry["mcfadden_r2"])],
        "aic": [n.fixed(entry["aic"], 2)],
        "bic": [n.fixed(entry["bic"], 2)],
    }
    table = w.table_of(w.caption("fit.caption", name), columns, 0, [w.say("categorical.fit_note")])
    verdict = "significant" if entry["overall_finding"]["significant"] else "not_significant"
    overall = w.say(f"glm.overall.{verdict}", alpha=w.alpha, test=in_words(w, tests["overall"]))
    blocks: list[Block] = [paragraph(w.say("fit.opening", table=table.ref), overall, explained(w, name)), table]
    if len(tests["partial"]) == 1:  # its test is that of the whole model
        return [*blocks, paragraph(*disagreements(w, name))]
    rows = [[capital(term_name(w, name, term)), *cells(w, test)] for term, test in tests["partial"].items()]
    table = w.table(w.caption("categorical.terms.caption", name), heads(w, "source"), rows, notes=[w.dashes(rows)])
    clear = [term_name(w, name, term) for term, found in entry["findings"].items() if found["significant"]]
    said = [
        w.say("categorical.terms.about", table=table.ref),
        w.say("glm.tests.interactions") if any(term.within for term in w.models[name].terms) else None,
        w.listed("categorical.terms.clear", clear, alpha=w.alpha) or w.say("categorical.terms.none", alpha=w.alpha),
    ]
    return [*blocks, paragraph(*said, *disagreements(w, name)), table]


def disagreements(w: Writer, name: str) -> list[Markup | None]:
    """Where a term's test and Wald's tests of its coefficients part ways."""
    entry = w.entries[name]
    disputed = {term: found for term, found in entry["findings"].items() if found["disputed_by"]}
    own = {term: found for term, found in disputed.items() if found["scope"] == "whole"}
    only_term = [term_name(w, name, term) for term, found in own.items() if found["significant"]]
    only_wald = [coefficient_name(w, found["disputed_by"] or "") for found in own.values() if not found["significant"]]
    return [w.listed("categorical.terms.only_term", only_term), w.listed("categorical.terms.only_wald", only_wald)]


def lack_of_fit(w: Writer, name: str) -> Markup | None:
    found = category_result(w.entries[name])["goodness_of_fit"]
    return w.say("categorical.goodness.brief") if found and found["passed"] is False else None


def goodness_of_fit(w: Writer, name: str, always: bool = False) -> list[Block]:
    """Tests that are not valid are left out, unless they are `always` looked for."""
    found, n = category_result(w.entries[name])["goodness_of_fit"], w.numbers
    if not found or (found["passed"] is None and not always):
        return []
    rows = [[w.say(f"categorical.goodness.{key}"), *cells(w, found[key])] for key in ("pearson", "deviance")]
    table = w.table(w.caption("categorical.goodness.caption", name), heads(w, "categorical.heads.test"), rows)
    verdict = "sparse" if found["passed"] is None else "passed" if found["passed"] else "failed"
    values = {"share": n.percent(found["small_cells"]), "least": n.count(SMALL_CELL), "alpha": w.alpha}
    about = w.say("categorical.goodness.about", table=table.ref, count=n.count(found["patterns"]))
    return [paragraph(about, w.say(f"categorical.goodness.{verdict}", False, **values)), table]


def parallel_verdict(w: Writer, name: str) -> list[Markup | None]:
    found = category_result(w.entries[name]).get("parallel_lines")
    if not found:
        return []
    verdict = w.say(f"categorical.parallel.brief_{'passed' if found['passed'] else 'failed'}", p=w.p(found["p_value"]))
    return [verdict, *_without_assumption(w, name, found)]


def _without_assumption(w: Writer, name: str, found: ParallelLines) -> list[Markup | None]:
    """Which findings a multinomial model bears out."""
    if "unordered" not in found:
        return []
    changed: dict[bool, list[Markup]] = {True: [], False: []}
    for term in found["changed"]:
        named = Markup("{} ({})").format(term_name(w, name, term), w.p(found["unordered"][term]["p_value"]))
        changed[bool(w.entries[name]["findings"][term]["significant"])].append(named)
    return [
        w.listed("categorical.parallel.gained", changed[False]),
        w.listed("categorical.parallel.lost", changed[True]),
        None if found["changed"] else w.say("categorical.parallel.agrees"),
    ]


def parallel_lines(w: Writer, name: str) -> list[Block]:
    entry, n = category_result(w.entries[name]), w.numbers
    if not (found := entry.get("parallel_lines")):
        return (
            [paragraph(w.say("categorical.parallel.untested"))] if "thresholds" in entry and entry["separated"] else []
        )
    rows = [[w.say("categorical.parallel.all"), *cells(w, found)]]
    rows += [[capital(term_name(w, name, term)), *cells(w, test)] for term, test in found["by_term"].items()]
    deviances = {"parallel": n.statistic(entry["deviance"]), "general": n.statistic(found["general_deviance"])}
    notes = [
        w.say(f"categorical.parallel.{found['test']}_note", False, **deviances),
        w.say("categorical.parallel.by_term") if found["by_term"] else None,
    ]
    table = w.table(w.caption("categorical.parallel.caption", name), heads(w, "source"), rows, notes=notes)
    about = paragraph(
        w.say("categorical.parallel.about", table=table.ref, alpha=w.alpha),
        w.say("categorical.parallel.score") if found["test"] == "score" else None,
    )
    if found["passed"]:
        return [about, table, paragraph(w.say("categorical.parallel.passed", test=in_words(w, found)))]
    others = [other for other in w.models if _is_unordered_twin(w, name, other)]
    said = [
        w.say("categorical.parallel.failed", test=in_words(w, found)),
        w.listed("categorical.parallel.differing", [term_name(w, name, term) for term in found["differing"]]),
        w.say("categorical.parallel.consequence"),
        *_without_assumption(w, name, found),
        w.say("categorical.parallel.see", model=w.model_name(others[0]))
        if others
        else w.say("categorical.parallel.advice"),
    ]
    return [about, table, paragraph(*said)]


def _is_unordered_twin(w: Writer, name: str, other: str) -> bool:
    own, theirs = w.entries[name], w.entries[other]
    is_alike = (own["response"], {*own["terms"]}) == (theirs["response"], {*theirs["terms"]})
    return is_alike and theirs["converged"] and w.models[other].can.response == "category"
