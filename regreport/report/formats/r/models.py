"""Each model's section of the script."""

from regreport.report.formats.r.checks import checks
from regreport.report.formats.r.fits import fit
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.slots import procedure_codes
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number, string
from regreport.spec.fields import Language, pick
from regreport.spec.model import Search

MOST_ROWS_PLOTTED = 10_000


def subject(s: Script, name: str) -> Subject:
    m = s.variable("model" if len(s.analysis.models) == 1 else f"m_{name}")
    return Subject(s, name, s.analysis.models[name], s.results["models"][name], m, s.train)


def heading(u: Subject, language: Language) -> None:
    is_lone = list(u.s.analysis.models) == ["model"]
    u.s.section("lone_model" if is_lone else "model", name=pick(u.model.spec.label, language) or u.name)


def model_section(s: Script, name: str, language: Language) -> Subject:
    """As in the report, a model that is only summarized gets no plots and no look at single rows."""
    u, model = subject(s, name), s.analysis.models[name]
    heading(u, language)
    fit(u)
    u.slots.summary(u)
    for procedure in procedure_codes():
        if procedure.of_model:
            procedure.of_model(u)
    checks(u, u.entry["tests"])
    s.note("classified" if model.can.has_categories else "errors")
    s.add(call(u.measure, u.undone(u.y), u.undone(u.slots.fitted(u))), u.guessed(u.undone(u.y)))
    if model.spec.search:
        _search(u, model.spec.search)
    if not s.spec.choose or name in (s.results["chosen"], s.results["conclusion"]["model"]):
        u.slots.closer_look(u)
    return u


def plots(u: Subject, has_own: bool = False) -> None:
    """Of the residuals. `has_own` says that R's plot() draws the usual four for this fit."""
    s, m, entry = u.s, u.m, u.entry
    if not entry["terms"] or entry["perfect_fit"] or entry["df_residual"] == 0:
        return
    s.note("plots")
    if has_own and entry["converged"] and entry["n"] <= MOST_ROWS_PLOTTED:
        s.add("par(mfrow = c(2, 2))", f"plot({m})", "par(mfrow = c(1, 1))")
    else:
        fitted, labels = u.slots.fitted(u), [f"{axis}lab = {string(s.say(f'r_code.axes.{axis}'))}" for axis in "xy"]
        s.add(call("plot", fitted, f"{u.y} - {fitted}", *labels), "abline(h = 0, lty = 2)")


def with_all_rows(u: Subject, show: str) -> None:
    """For a fit whose only remedy is to leave rows out. `show` is the R function that prints it."""
    if "remedy" in u.entry:
        u.s.note("original")
        u.s.add(f"{show}(update({u.m}, data = {u.s.train}))")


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
