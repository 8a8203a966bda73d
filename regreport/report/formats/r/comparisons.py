"""The models against one another: nested tests, errors on held-out rows, and the criterion of the choice."""

from collections.abc import Mapping
from dataclasses import replace

from regreport.report.formats.r.data_copy import folds_of
from regreport.report.formats.r.expressions import transformed, undone
from regreport.report.formats.r.fits import fit
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, string, vector
from regreport.results.model import gives_probabilities

Subjects = Mapping[str, Subject]
CRITERIA = {"aic": "AIC({})", "bic": "BIC({})", "press": "press({})", "adj_r2": "summary({})$adj.r.squared"}


def nested_tests(s: Script, subjects: Subjects) -> None:
    tested = [pair for pair in s.results["comparisons"] if "skipped" not in pair]
    if tested:
        s.section("nested")
    for pair in tested:
        reduced, full = subjects[pair["reduced"]], subjects[pair["full"]]
        small, large = _on_shared_rows(s, [reduced, full]) if pair["shared_rows"] else (reduced.m, full.m)
        if reduced.model.formula.response != full.model.formula.response or reduced.model.box_cox:
            # The responses are equal in value, but anova() goes by how they are written.
            small = f'update({small}, reformulate(".", formula({full.m})[[2]]))'
        assert full.slots.nested_test, "a fit with a likelihood needs this slot"
        full.slots.nested_test(full, pair, small, large)


def _on_shared_rows(s: Script, subjects: list[Subject]) -> list[str]:
    shared, names = s.variable("shared"), [u.own("same") for u in subjects]
    s.note("shared_rows")
    s.add(f"fits <- {call('list', *(u.m for u in subjects))}")
    s.add(f"{shared} <- Reduce(intersect, lapply(fits, function(m) rownames(m$model)))")
    for u, name in zip(subjects, names, strict=True):
        s.add(f"{name} <- update({u.m}, subset = rownames({u.rows}) %in% {shared})")
    return names


def held_out(s: Script, subjects: Subjects) -> None:
    for part in ("validation", "cross_validation", "test"):
        scored = [u for u in subjects.values() if part in u.entry["errors"]]
        if scored:
            s.section(part)
        for u in scored:
            if part == "cross_validation":
                _cross_validate(u)
            else:
                rows = s.variable(part)
                s.add(f"cbind(model = {string(u.name)}, {u.measure}({u.observed(rows)}, {u.predicted(rows)}))")
                known = f"[is.finite({u.predicted(rows)})]" if u.entry["errors"][part].get("not_predicted") else ""
                s.add(u.guessed(u.observed(rows) + known))
                if u.entry["errors"][part].get("classification"):
                    s.add(f"scored <- na.omit(cbind({u.observed(rows)}, {u.predicted(rows)}))")
                    s.add("classification(scored[, 1], scored[, 2])")


def _cross_validate(whole: Subject) -> None:
    """Each fold repeats the whole fit, so that a selection or a power never sees the rows it is judged on."""
    s = whole.s
    fitted, held = s.variable("others"), s.variable("held")
    u = replace(whole, m=s.variable("m"), rows=fitted, in_fold=True)
    opening = f"cross_validate(folds, {s.prepare or s.train}, {string(u.name)}, function({fitted}, {held})"
    folds, scored = folds_of(s), s.analysis.held_out["cross_validation"][u.name].scored
    unscored = [str(fold + 1) for fold in range(s.results["folds"] or 0) if not scored[folds == fold].any()]
    if unscored:
        s.note("unscored_folds", folds=", ".join(unscored))
    if not scored.any():
        return
    judge = "function(y, p) classification(y, p)" if gives_probabilities(whole.entry) else None
    left = f"scored = folds[-{vector(unscored)}]" if unscored else None
    has_categories = whole.model.can.has_categories
    measure = "measure = function(y, p) classified(y, p)" if has_categories else None
    with s.block(opening, ", ".join(filter(None, ["}", judge, left, measure])) + ")"):
        fit(u)
        pair = u.observed(held), u.predicted(held)
        s.add(call("cbind", *(f"as.character({code})" if has_categories else code for code in pair)))


def choice(s: Script, subjects: Subjects) -> None:
    """Errors on held-out rows were printed already."""
    found = s.results["choice"]
    ranked = [subjects[name] for name, score in found["scores"].items() if score is not None]
    if len(ranked) < 2 or found["by"] not in CRITERIA:
        return
    s.section("choice", criterion=s.say(f"r_code.criteria.{found['by']}"))
    fits = _on_shared_rows(s, ranked) if found["shared_rows"] else [u.m for u in ranked]
    if not (found["rescaled"] or found["recentred"] or found["unweighted"]):
        scores = [CRITERIA[found["by"]].format(m) for m in fits]
    else:
        s.note("one_scale")
        scores = [_on_one_scale(u, m, found["by"], found["rescaled"]) for u, m in zip(ranked, fits, strict=True)]
    s.add("scores <- c()", *(f"scores[{string(u.name)}] <- {score}" for u, score in zip(ranked, scores, strict=True)))
    s.add(f"sort(scores{', decreasing = TRUE' * (found['by'] == 'adj_r2')})")


def _on_one_scale(u: Subject, m: str, by: str, rescaled: bool) -> str:
    steps = u.model.root_transform.steps if rescaled else ()
    if by not in ("aic", "bic"):
        return f"original_scale({m}, function(z) {undone('z', steps)})${by}"
    score = CRITERIA[by].format(m)
    if steps:
        score += f" - 2 * jacobian(quote({transformed('y', steps)}), {undone(f'{m}$model[[1]]', steps)})"
    return score + (" + 2" if by == "aic" else f" + log(nobs({m}))") if u.model.box_cox else score
