"""The effects along every route, with the same resamples as the report's."""

from collections.abc import Mapping
from pathlib import Path

from regreport.methods.paths.results import causes, outcome, paths_of, variable_names
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.slots import ProcedureCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number, string, strings


def path_analysis(s: Script, subjects: Mapping[str, Subject]) -> None:
    if not s.spec.path_analysis:
        return
    paths, equations = paths_of(s.results), s.variable("equations")
    own = [subjects[name] for name in paths["equations"]]
    names = variable_names(u.model for u in own)
    s.section("path_analysis")
    s.add(f"{equations} <- list()")
    for u in own:
        kind = u.model.spec.standard_errors
        covariance = call("vcovHC", u.m, f"type = {string(kind.upper())}") if kind else call("vcov", u.m)
        predictors = strings(names[cause] for cause in causes(u.model))
        entry = call("list", f"fit = {u.m}", f"from = {predictors}", f"covariance = {covariance}")
        s.add(f"{equations}[[{string(names[outcome(u.model)])}]] <- {entry}")
    groups = f"groups = {paths['groups']}" if paths["groups"] else None
    s.add(f"set.seed({s.spec.seed})")
    s.add(call("path_effects", equations, f"alpha = {number(s.spec.alpha)}", f"draws = {paths['draws']}", groups))


SLOTS = ProcedureCode(
    packages={},
    helpers=Path(__file__).with_suffix(".R"),
    after_scoring=None,
    of_data=None,
    of_model=None,
    of_models=path_analysis,
)
