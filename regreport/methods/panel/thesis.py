"""A panel fit in a thesis, in the order of those done in EViews or Stata."""

from regreport.methods.panel.chapter import estimates
from regreport.methods.panel.chapter.choice import choice
from regreport.methods.panel.chapter.clustered import as_remedy, clustered
from regreport.methods.panel.chapter.units import intercepts, over_time
from regreport.methods.panel.chapter.wording import Page
from regreport.methods.panel.results import panel_result
from regreport.report.kinds.thesis.assumptions import classical_assumptions
from regreport.report.kinds.thesis.claims import against
from regreport.report.kinds.thesis.f_test import f_test
from regreport.report.kinds.thesis.regression import equation_section
from regreport.report.kinds.thesis.slots import Thesis
from regreport.report.kinds.thesis.t_test import t_test
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.symbols import Names
from regreport.report.slots import nothing
from regreport.report.writing import Subsection, TableBlock, paragraph
from regreport.results.estimates import FTest


def _choice_and_checks(names: Names) -> list[Subsection]:
    """The assumptions are those of the chosen fit, so the choice comes first."""
    page = Page(names.w, names.name)
    return [*over_time(page), *choice(page), *classical_assumptions(names), *as_remedy(page)]


def _equation(names: Names) -> list[Subsection]:
    page = Page(names.w, names.name)
    (section,) = equation_section(names, estimates.table(page))
    blocks = [*estimates.form(page), *section.blocks, paragraph(estimates.comparison(page))]
    return [Subsection(page.say("estimates.title"), blocks), *intercepts(page)]


def _t_test(names: Names) -> list[Subsection]:
    entry = panel_result(names.entry)
    return t_test(names, entry["t_critical"], {term: row.get("critical") for term, row in entry["term_tests"].items()})


def _f_table(names: Names, test: FTest) -> TableBlock:
    w, page = names.w, Page(names.w, names.name)
    statistic, critical = against(w, test["statistic"], test.get("critical"))
    row = [statistic, w.numbers.count(test["df1"]), w.numbers.count(test["df2"]), critical, w.p_cell(test["p_value"])]
    heads = w.heads("thesis.heads.f_value", "panel_fit.heads.df1", "panel_fit.heads.df2", "thesis.heads.f_table", "p")
    is_within = page.kind == "fixed_effects"
    notes = [page.say("within_f.note") if is_within else None, robust_note(w, names.name)]
    return w.table(page.caption("within_f" if is_within else "f"), heads, [row], 0, notes)


def _determination(names: Names) -> list[Subsection]:
    page = Page(names.w, names.name)
    return [Subsection(names.say("determination.title"), estimates.measures(page)), *clustered(page)]


def _no_steps(names: Names) -> TableBlock:
    raise AssertionError("a panel fit selects no terms")


SLOTS = Thesis(
    classical_assumptions=_choice_and_checks,
    regression_equation=_equation,
    t_test=_t_test,
    f_test=lambda names: f_test(names, panel_result(names.entry)["f"], _f_table),
    determination=_determination,
    contributions=nothing,
    has_steps=lambda names: False,
    steps_table=_no_steps,
    left_out=nothing,
)
