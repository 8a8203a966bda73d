"""A least-squares fit, worked by hand."""

from regreport.methods.linear.chapter.coefficients import model_figures, table_and_readings
from regreport.methods.linear.chapter.goodness import anova, measures
from regreport.methods.linear.tutorial.estimates import estimation
from regreport.methods.linear.tutorial.exercises import offered
from regreport.methods.linear.tutorial.inference import f_test, normal_aic, prediction, t_tests
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.methods.linear.tutorial.squares import r_squared, residuals_and_sums
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.kinds.tutorial.slots import Tutorial
from regreport.report.sections.model.equations import fitted_equation
from regreport.report.writing import Block, Subsection


def steps(taught: Lesson) -> list[Block]:
    """Each table and reading of the chapter comes straight after the calculation that leads to it."""
    w, name = taught.w, taught.name
    lesson = LinearLesson(w, name)
    readings = lesson.readings([*table_and_readings(w, name), *model_figures(w, name)])
    of_fit, of_variance = measures(w, name), anova(w, name)
    opening = [lesson.step("estimates", [*estimation(lesson), *fitted_equation(w, name)]), *residuals_and_sums(lesson)]
    if lesson.entry["perfect_fit"] or not (test := lesson.entry["f"]):
        fit = [Subsection(w.say("headings.goodness"), of_fit + of_variance)]
    else:
        fit = [lesson.step("r2", r_squared(lesson) + of_fit), lesson.step("f", f_test(lesson, test) + of_variance)]
    return [*opening, *fit, *t_tests(lesson), readings, normal_aic(lesson)]


SLOTS = Tutorial(steps=steps, prediction=prediction, exercises=offered)
