"""Each model's section of the script."""

from regreport.report.formats.r import summaries
from regreport.report.formats.r.checks import checks
from regreport.report.formats.r.fits import fit
from regreport.report.formats.r.moderation import moderation
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number
from regreport.report.formats.r.thesis import thesis_figures
from regreport.spec.fields import Language, pick
from regreport.spec.model import Search


def model_section(s: Script, name: str, language: Language) -> Subject:
    """As in the report, a model that is only summarized gets no plots and no look at single rows."""
    model = s.analysis.models[name]
    u = Subject(s, name, model, s.results["models"][name], s.model(name), s.train)
    is_lone = list(s.analysis.models) == ["model"]
    s.section("lone_model" if is_lone else "model", name=pick(model.spec.label, language) or name)
    fit(u)
    summaries.SUMMARIES[model.method.name](u)
    if s.spec.report.base == "thesis":
        thesis_figures(u)
    moderation(u)
    checks(u)
    s.note("errors")
    s.add(call("errors", u.undone(u.y), u.undone(summaries.fitted(u))))
    if model.spec.search:
        _search(u, model.spec.search)
    if not s.spec.choose or name in (s.results["chosen"], s.results["conclusion"]["model"]):
        _coverage(u)
        summaries.influence(u)
        summaries.plots(u)
        _baseline(u)
    return u


def _coverage(u: Subject) -> None:
    model = u.model
    if model.spec.fit == "ols" and u.entry["prediction_interval"]["coverage"] and not model.fit.is_perfect:
        band = f'predict({u.m}, interval = "prediction", level = {number(u.s.spec.predict.level)})'
        u.s.note("coverage")
        u.s.add(f"band <- suppressWarnings({band})", f"head({u.undone('band')})")
        u.s.add(f"y <- {u.y}", 'c(coverage = mean(band[, "lwr"] <= y & y <= band[, "upr"]))')


def _baseline(u: Subject) -> None:
    """The plain fit that the report sets beside a remedied or a robust one."""
    s, model = u.s, u.model
    if "remedy" in u.entry:
        s.note("original")
        plain = model.without_remedies(s.analysis.models.values())
        if plain.method.name == "linear":
            entry = u.entry["remedy"]["original"]
            before = Subject(s, u.name, plain, entry, s.variable("original"), s.train, statistics=u.statistics)
            if u.entry["rows_incomplete"] and (model.spec.select or model.spec.weights):
                before.rows = s.variable("same_rows")
                s.add(f"{before.rows} <- {s.train}[rownames({_frame(u)}), ]")
            formula = f"{u.code(plain.formula.response)} ~ {u.terms(plain.formula.terms)}"
            s.add(f"{before.m} <- lm({formula}, data = {before.rows})", f"summary({before.m})")
            checks(before)
        elif not u.is_grafted:
            s.add(f"coef(update({u.m}, data = {s.train}))")
    if model.method.name == "robust":
        s.note("least_squares")
        s.add(f"summary(lm(formula({u.m}), data = {u.rows}))")


def _frame(u: Subject) -> str:
    """The complete rows of the whole formula, with any that `exclude` left out."""
    weights = u.model.weights
    return call(
        "model.frame", u.formula(u.model.candidates), u.s.train, f"weights = {u.code(weights)}" if weights else None
    )


def _search(u: Subject, search: Search) -> None:
    s, found = u.s, u.entry["search"]
    size = "sqrt(mean(({})^2))" if found["loss"] == "squared" else "mean(abs({}))"
    ranges = [", ".join(map(number, found["ranges"][name])) for name in ("intercept", "slope")]
    s.note("search")
    s.add(f"x <- model.matrix({u.m}$terms, {u.m}$model)[, 2]", f"y <- {u.y}")
    s.add(f"loss <- function(b) {size.format('y - b[1] - b[2] * x')}")
    for method in dict.fromkeys(search.methods):
        if method == "nelder_mead":
            s.add('optim(c(0, 0), loss)[c("par", "value")]')
            continue
        if method == "random":
            a, b = (f"runif({search.draws}, {limits})" for limits in ranges)
            s.add(f"set.seed({s.spec.seed})", f"tried <- data.frame(b0 = {a}, b1 = {b})")
        else:
            a, b = (f"seq({limits}, length.out = {search.grid})" for limits in ranges)
            s.add(f"tried <- expand.grid(b0 = {a}, b1 = {b})")
        s.add("tried$loss <- apply(tried, 1, loss)", "head(tried[order(tried$loss), ], 10)")
