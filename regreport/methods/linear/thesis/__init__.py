"""A least-squares fit in a thesis."""

from regreport.methods.linear.chapter.coefficients import curve_figure
from regreport.methods.linear.thesis.determination import contributions, determination
from regreport.methods.linear.thesis.partial import t_test
from regreport.methods.linear.thesis.selection import excluded_variables, model_summaries
from regreport.methods.linear.thesis.significance import coefficients_table, f_test
from regreport.report.kinds.thesis.assumptions import classical_assumptions
from regreport.report.kinds.thesis.regression import equation_section
from regreport.report.kinds.thesis.slots import Thesis

SLOTS = Thesis(
    classical_assumptions=classical_assumptions,
    regression_equation=lambda names: equation_section(
        names, coefficients_table(names), curve_figure(names.w, names.name)
    ),
    t_test=t_test,
    f_test=f_test,
    determination=determination,
    contributions=contributions,
    has_steps=lambda names: "model_summaries" in names.entry,
    steps_table=model_summaries,
    left_out=excluded_variables,
)
