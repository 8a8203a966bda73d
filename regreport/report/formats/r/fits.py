"""The lines that fit one model: its rows, its power, its selection and its estimator."""

from regreport.formula.parser import parse_formula
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number, string, strings
from regreport.spec.kept_terms import kept_terms
from regreport.spec.model import SUBSET_METHODS, Select

FLAGGED = {"outliers": "abs(rstudent({m})) > 2", "influential": "cooks.distance({m}) > 4 / nobs({m})"}
MOST_TERMS_ENUMERATED = 10  # of best subsets; each subset is an `lm` of its own


def fit(u: Subject) -> None:
    s, model, m = u.s, u.model, u.m
    spec = model.spec
    base = parse_formula(spec.formula)[0]
    formula = u.formula(model.candidates, u.code(base) if spec.transform else None)
    weights = u.weights  # like the formula, it may hold means and scales that must be learned first
    _choose_rows(u, formula, weights)
    _learn(u)
    if model.can.is_random:
        s.note("random_search")
        s.add(f"set.seed({model.seed})")
    u.slots.fit(u, formula)
    if spec.transform:
        _box_cox(u, u.code(base))
    if spec.select:
        _select(u, spec.select)
    estimate_weights(u)
    if isinstance(spec.exclude, str):
        left_out = u.own("left_out")
        s.note(f"exclude.{spec.exclude}")
        s.add(f"{left_out} <- names(which({FLAGGED[spec.exclude].format(m=m)}))", None if u.in_fold else left_out)
        unweighted = "weights = NULL" if spec.estimates_weights else None
        s.add(f"{m} <- {call('update', m, f'subset = !rownames({u.rows}) %in% {left_out}', unweighted)}")
        estimate_weights(u)


def estimate_weights(u: Subject) -> None:
    """If the spec asks for them. The fit so far is unweighted."""
    if u.model.spec.estimates_weights:
        u.s.note("estimated_weights")
        u.s.add(f"{u.spread} <- {call('estimate_spread', u.m, _quiet(u))}")
        u.s.add(f"{u.m} <- update({u.m}, weights = 1 / {u.spread}({u.rows})^2)")


def _choose_rows(u: Subject, formula: str, weights: str | None) -> None:
    s, model, rows = u.s, u.model, u.own("rows")
    if isinstance(model.spec.exclude, list):
        s.note("exclude.listed")
        s.add(f"{rows} <- {u.without_excluded(u.rows)}")
        u.rows = rows
    if u.name in s.spec.path_analysis and u.entry["rows_incomplete"] and not u.in_fold:
        _shared_rows(u, rows)
    if model.spec.select and u.entry["rows_incomplete"]:
        s.note("complete_rows")
        _learn(u)
        frame = call("model.frame", formula, u.rows, weights)
        s.add(f"{rows} <- {u.rows}[rownames({frame}), ]")
        u.rows = rows


def _shared_rows(u: Subject, rows: str) -> None:
    """Those that are complete in every equation of a system."""
    s = u.s
    s.note("system_rows")
    s.add(f"{rows} <- {u.rows}")
    for name in s.spec.path_analysis:
        other = Subject(s, name, s.analysis.models[name], s.results["models"][name], u.m, u.rows)
        frame = call("model.frame", other.formula(other.model.candidates), u.rows)
        _learn(other)
        s.add(f"{rows} <- {rows}[rownames({rows}) %in% rownames({frame}), ]")
    u.rows = rows


def _learn(u: Subject) -> None:
    u.s.add(*(f"{name} <- with({u.rows}, {code})" for name, code in u.statistics.items()))


def _box_cox(u: Subject, response: str) -> None:
    s, m, power = u.s, u.m, u.own("lambda")
    s.note("box_cox")
    if not u.in_fold and not u.model.weights:
        s.add(f"boxcox(update({m}, y = TRUE))")
    s.add(f"{power} <- {call('box_cox_power', m, number(s.spec.alpha), _quiet(u))}")
    s.add(f"{m} <- update({m}, bcPower({response}, {power}) ~ .)")


def _quiet(u: Subject) -> str | None:
    return "trace = FALSE" if u.in_fold else None


def _select(u: Subject, select: Select) -> None:
    s, m, kept = u.s, u.m, kept_terms(u.model.spec, u.model.candidates)
    if u.entry["selection"].get("stopped") in ("perfect_fit", "cycle", "not_confirmed"):
        s.note("select.stopped")
        s.add(f"{m} <- update({m}, . ~ {u.terms(u.model.formula.terms)})")
        return
    s.note(f"select.{select.method}", criterion=s.say(f"r_code.criteria.{select.by}"))
    keep = f"keep = labels(terms(~ {u.terms(kept)}))" if kept else None
    if select.method in SUBSET_METHODS:
        _subsets(u, select, keep)
        return
    start = m if select.from_full else f"update({m}, . ~ {u.terms(kept)})"
    if select.by == "p_value":
        enter = None if select.method == "backward" else f"enter = {number(select.enter)}"
        remove = None if select.method == "forward" else f"remove = {number(select.remove)}"
        s.add(f"{m} <- {call('step_by_p', start, f'formula({m})', enter, remove, keep, _quiet(u))}")
        return
    scope = f"scope = list(lower = ~ {u.terms(kept)}, upper = formula({m}))" if kept else f"scope = formula({m})"
    scope = scope if kept or select.method != "backward" else ""
    penalty = f"k = log(nobs({m}))" if select.by == "bic" else None
    s.add(f"{m} <- {call('step', start, scope, f'direction = {string(select.method)}', penalty, _quiet(u))}")


def _subsets(u: Subject, select: Select, keep: str | None) -> None:
    s, m, full = u.s, u.m, u.model.candidates
    is_best = select.method == "best_subset"
    if not is_best or len(full.terms) <= MOST_TERMS_ENUMERATED:
        s.add(f"sets <- {call('term_sets', m, keep)}")
    elif _suits_leaps(u) and not keep:
        s.add(f"best <- regsubsets(predictors({m}), {u.y}, nvmax = {len(full.terms)}, really.big = TRUE)")
        s.add(f"sets <- apply(summary(best)$which[, -1], 1, function(x) labels({m})[x])")
    else:
        s.note("select.listed")
        labels = dict(zip(full.labels, map(u.term, full.terms), strict=True))
        sets = [strings(labels[term] for term in subset["terms"]) for subset in u.entry["selection"]["subsets"]]
        s.add(f"sets <- {call('list', *sets)}")
    each = "each_size = TRUE" if is_best else None
    s.add(f"{m} <- {call('best_of_subsets', m, 'sets', string(select.by), each, _quiet(u))}")


def _suits_leaps(u: Subject) -> bool:
    full = u.model.candidates
    is_plain = all(len(term) == len(u.columns(term[0])) == 1 for term in full.terms) and not u.has_factors
    is_full_rank = len(u.entry["selection"]["subsets"]) == len(full.terms)
    return is_plain and is_full_rank and full.intercept and not u.model.weights
