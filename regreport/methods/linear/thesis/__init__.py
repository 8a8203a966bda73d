"""A least-squares fit in a thesis."""

from regreport.methods.linear.chapter.coefficients import curve_figure
from regreport.methods.linear.results import linear_result
from regreport.methods.linear.thesis.determination import contributions, determination
from regreport.methods.linear.thesis.selection import excluded_variables, model_summaries
from regreport.methods.linear.thesis.significance import anova_table, coefficients_table
from regreport.report.kinds.thesis.assumptions import classical_assumptions
from regreport.report.kinds.thesis.f_test import f_test
from regreport.report.kinds.thesis.regression import equation_section
from regreport.report.kinds.thesis.slots import Thesis
from regreport.report.kinds.thesis.t_test import t_test
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Subsection


def _t_test(names: Names) -> list[Subsection]:
    entry = linear_result(names.entry)
    limits = {term: row["critical"] for term, row in entry["anova"]["partial"].items() if row["df"]}
    return t_test(names, entry["t_critical"], limits)


SLOTS = Thesis(
    classical_assumptions=classical_assumptions,
    regression_equation=lambda names: equation_section(
        names, coefficients_table(names), curve_figure(names.w, names.name)
    ),
    t_test=_t_test,
    f_test=lambda names: f_test(names, linear_result(names.entry)["f"], anova_table),
    determination=determination,
    contributions=contributions,
    has_steps=lambda names: "model_summaries" in names.entry,
    steps_table=model_summaries,
    left_out=excluded_variables,
)
