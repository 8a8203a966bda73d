"""One model of the spec, from its formula to its fit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.analysis.selection import select_terms
from regreport.arrays import Floats, Mask
from regreport.data.prepare import Prepared
from regreport.engine.anova import TermColumns
from regreport.engine.fits.ols import LinearFit, fit_ols
from regreport.engine.influence import Influence, measure_influence
from regreport.engine.selection.stepwise import Trace
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.frame import Frame, build_frame
from regreport.formula.inverse import Transform, transform_of
from regreport.formula.parser import parse_expression, parse_formula
from regreport.formula.syntax import Name, Node, column_names
from regreport.formula.terms import Formula, Term, contains, expand, label
from regreport.problems import InputError, Key, Problem, placed, refuse, suggest
from regreport.spec.model import Model


@dataclass(frozen=True, eq=False)
class FittedModel:
    spec: Model
    candidates: Formula  # as written, with `.` spelled out
    formula: Formula  # as fitted, after any selection
    frame: Frame
    columns: list[DesignColumn]
    fit: LinearFit
    data: Prepared
    start: Formula | None = None
    trace: Trace | None = None

    @cached_property
    def terms(self) -> list[TermColumns]:
        own: dict[Term, list[int]] = {term: [] for term in ((), *self.formula.terms)}
        for index, column in enumerate(self.columns):
            own[column.term].append(index)
        interactions = [term for term in own if len(term) > 1]
        return [
            TermColumns(label(term), own[term], [i for o in interactions if contains(o, term) for i in own[o]])
            for term in self.formula.terms
        ]

    @cached_property
    def influence(self) -> Influence:
        return measure_influence(self.fit)

    @cached_property
    def transform(self) -> Transform:
        """The transformation that the formula itself applies to the response."""
        return self._checked_transform({}) or Transform(self.formula.response, ())

    @cached_property
    def root_transform(self) -> Transform:
        """The same, but also through derived columns: `log_y` and `y` then share an original."""
        return self._checked_transform(self.data.definitions) or self.transform

    @cached_property
    def observed(self) -> Floats:
        """The response on its original scale."""
        return self.transform.undo(self.fit.y)

    def refit(self, rows: Mask) -> LinearFit:
        """The same terms on some of this model's rows, given as a mask over the table."""
        kept = rows[self.frame.used]
        if kept.all():
            return self.fit
        x = design_matrix(self.columns, self.frame.variables, self.fit.n)
        return fit_ols(x[kept], self.fit.y[kept], self.formula.intercept)

    def _checked_transform(self, definitions: Mapping[str, Node]) -> Transform | None:
        """None if the data disagrees: a square has lost the sign, or `derive` has overwritten the original."""
        transform = transform_of(self.formula.response, definitions)
        if transform.steps:
            scope = Scope(self.data.with_dropped or self.data.table, self.data.random, self.frame.scope.memory)
            original = evaluate(transform.original, scope).values[self.frame.used]
            if not np.allclose(transform.undo(self.fit.y), original, rtol=1e-6, atol=1e-9 * np.abs(original).max()):
                return None
        return transform


def fit_model(spec: Model, data: Prepared, key: Key) -> FittedModel:
    """`key` is the model's place in the spec, for problems that are not about its formula."""
    candidates = _read_formula(spec.formula, data)
    with placed(*key, "select", "keep"):
        keep = _kept_terms(spec, candidates)
    scope = Scope(data.table, data.random)
    frame = build_frame(candidates, scope)
    formula, start, trace = candidates, None, None
    if spec.select:
        if not frame.used.all():  # step() is given the complete rows only, so scale() and poly() learn from those
            frame = build_frame(candidates, Scope(data.table, data.random, learn_from=frame.used), frame.used)
        start, formula, trace = select_terms(candidates, frame, spec.select, keep)
    columns = design_columns(formula, frame.variables)
    fit = fit_ols(design_matrix(columns, frame.variables, len(frame.rows)), frame.response, formula.intercept)
    if fit.rank == 0:
        raise refuse("the model has no coefficient left to estimate", "keep the intercept, or add a predictor")
    if fit.df_residual == 0 and len(columns) > fit.n:
        cause = f"the model has {len(columns)} coefficients and only {fit.n} complete rows"
        raise refuse(cause, "use fewer terms, or let `select: forward` pick among them")
    return FittedModel(spec, candidates, formula, frame, columns, fit, data, start, trace)


def _read_formula(text: str, data: Prepared) -> Formula:
    response, right = parse_formula(text)
    table = data.table
    names = [name for name in column_names(response, right) if name != "."]
    dropped = [name for name in names if name not in table.columns and name in (data.with_dropped or table).columns]
    problems = [Problem(f"the column `{name}` is dropped", "remove it from `data.drop`") for name in dropped]
    for name in names:
        if name not in table.columns and name not in dropped:
            renamed = data.renamed.get(name)
            hint = f"it was renamed to `{renamed}`" if renamed else suggest(name, table.columns)
            problems.append(Problem(f"no column `{name}`", hint))
    if problems:
        raise InputError(*problems)
    return expand(response, right, [name for name, column in table.columns.items() if column.kind != "text"])


def _kept_terms(spec: Model, formula: Formula) -> list[Term]:
    known = {frozenset(term): term for term in formula.terms}
    terms: dict[Term, None] = {}
    for text in spec.select.keep if spec.select else []:
        bare: Term = (Name(text),)  # a column's name needs no backticks here
        wanted = [bare] if bare in formula.terms else expand(formula.response, parse_expression(text), []).terms
        for term in wanted:
            if frozenset(term) not in known:
                raise refuse(f"`keep` lists `{label(term)}`, which is not a term", suggest(label(term), formula.labels))
            terms[known[frozenset(term)]] = None
    return list(terms)
