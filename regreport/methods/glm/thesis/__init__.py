"""A generalized linear model in a thesis. One that did not converge gets only its reason."""

from regreport.methods.glm.thesis.checks import assumptions
from regreport.methods.glm.thesis.equation import regression_equation
from regreport.methods.glm.thesis.results import determination, omnibus, term_tests
from regreport.report.kinds.thesis.slots import Section, Thesis
from regreport.report.sections.model.symbols import Names
from regreport.report.slots import nothing
from regreport.report.writing import TableBlock


def _if_converged(section: Section) -> Section:
    return lambda names: section(names) if names.entry["converged"] else []


def _steps_table(names: Names) -> TableBlock:
    raise NotImplementedError  # no selection `has_steps`


SLOTS = Thesis(
    classical_assumptions=_if_converged(assumptions),
    regression_equation=regression_equation,
    t_test=_if_converged(term_tests),
    f_test=_if_converged(omnibus),
    determination=_if_converged(determination),
    contributions=nothing,
    has_steps=lambda names: False,
    steps_table=_steps_table,
    left_out=nothing,
)
