"""The script's sections, in order."""

from collections.abc import Mapping

from regreport.report.formats.r import comparisons
from regreport.report.formats.r.descriptives import descriptives, response
from regreport.report.formats.r.models import model_section
from regreport.report.formats.r.predictions import predictions
from regreport.report.formats.r.preparation import prepare
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.slots import procedure_codes
from regreport.results.model_data import AnalysisData
from regreport.spec.fields import Language, pick
from regreport.system.output.names import R_DATA, R_SCRIPT


def compose(analysis: AnalysisData, language: Language, catalogue: Mapping[str, str]) -> tuple[str, Script]:
    s = Script(analysis, catalogue)
    prepare(s)
    for procedure in procedure_codes():
        if procedure.of_data:
            procedure.of_data(s)
    descriptives(s)
    subjects = {}
    for name in analysis.models:
        subjects[name] = model_section(s, name, language)
        if name == s.results["chosen"]:
            response(subjects[name])
    comparisons.nested_tests(s, subjects)
    comparisons.held_out(s, subjects)
    comparisons.choice(s, subjects)
    predictions(s, subjects)
    return s.finished([pick(s.spec.title, language), s.say("r_code.run", script=R_SCRIPT, data=R_DATA)]), s
