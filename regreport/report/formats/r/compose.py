"""The script's sections in order, and the one that describes the data before any model."""

from collections.abc import Mapping

from regreport.report.formats.r import comparisons
from regreport.report.formats.r.calls import check_call
from regreport.report.formats.r.models import heading, model_section, subject
from regreport.report.formats.r.predictions import predictions
from regreport.report.formats.r.preparation import prepare
from regreport.report.formats.r.relations import relations
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.slots import procedure_codes
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import string
from regreport.results.model_data import AnalysisData
from regreport.spec.fields import Language, pick
from regreport.system.output.names import R_DATA, R_SCRIPT

MOST_PAIRED = 8
MOST_ROWS_PAIRED = 5000


def compose(analysis: AnalysisData, language: Language, catalogue: Mapping[str, str]) -> tuple[str, Script]:
    s = _started(analysis, catalogue)
    subjects = {}
    for name in analysis.models:
        subjects[name] = model_section(s, name, language)
        if name == s.results["chosen"]:
            _response(subjects[name])
            relations(subjects[name])
    for procedure in procedure_codes():
        if procedure.of_models:
            procedure.of_models(s, subjects)
    comparisons.nested_tests(s, subjects)
    comparisons.held_out(s, subjects)
    comparisons.choice(s, subjects)
    predictions(s, subjects)
    how = s.say("r_code.run", script=s.prefix + R_SCRIPT, data=s.prefix + R_DATA)
    return s.finished([pick(s.spec.title, language), how]), s


def main_steps(analysis: AnalysisData, language: Language, catalogue: Mapping[str, str]) -> str | None:
    """A shorter script, of the data and the models alone. None unless some model has `plain` calls."""
    s = _started(analysis, catalogue)
    subjects = [subject(s, name) for name in analysis.models]
    if not any(u.slots.plain(u) for u in subjects):
        return None
    for u in subjects:
        if write := u.slots.plain(u):
            heading(u, language)
            write(u)
        else:
            model_section(s, u.name, language)
    return s.finished([pick(s.spec.title, language)])


def _started(analysis: AnalysisData, catalogue: Mapping[str, str]) -> Script:
    s = Script(analysis, catalogue)
    prepare(s)
    for procedure in procedure_codes():
        if procedure.of_data:
            procedure.of_data(s)
    _descriptives(s)
    return s


def _descriptives(s: Script) -> None:
    described = s.results["data"]["columns"]
    numeric = [name for name, column in described.items() if column["type"] == "number"]
    s.section("descriptives")
    if numeric:
        s.add(f"numbers <- {s.dat}[{s.names(numeric)}]", "describe(numbers)")
    for name, column in described.items():
        if column["type"] != "number":
            code = s.column(name, s.dat)
            s.add(f"range({code}, na.rm = TRUE)" if column["type"] == "date" else f"table({code})")
    if len(numeric) > 1:
        s.add('round(cor(numbers, use = "pairwise.complete.obs"), 6)')
        if logged := s.results["data"]["logged"]:
            s.add("modelled <- numbers")
            for name, function in logged.items():
                s.add(f"{s.column(name, 'modelled')} <- {function}({s.column(name, 'numbers')})")
            s.add('round(cor(modelled, use = "pairwise.complete.obs"), 6)')
        s.add(f"correlation_p({'modelled' if logged else 'numbers'})")
        if len(numeric) <= MOST_PAIRED and len(s.data.table) <= MOST_ROWS_PAIRED:
            s.add("pairs(numbers)")


def _response(u: Subject) -> None:
    """Of the chosen model, on its rows."""
    if found := u.s.results["data"]["response"]:
        u.s.note("response")
        u.s.add(f"y <- {u.undone(u.y)}", check_call(found["test"], e="y"))
        u.s.add(f"hist(y, main = NULL, xlab = {string(found['name'])})")
