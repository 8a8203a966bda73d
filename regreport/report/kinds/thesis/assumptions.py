"""The classical assumption tests and their figures, in the order that theses keep."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.report.document.blocks import Paragraph
from regreport.report.figures import distributions
from regreport.report.figures.shapes import Line, Plot
from regreport.report.kinds.thesis.assumption_tests import blocks_of_tests
from regreport.report.kinds.thesis.scope import is_explained
from regreport.report.sections.assumptions import account as shared
from regreport.report.sections.assumptions.collinearity import Inflation
from regreport.report.sections.assumptions.figures import further_figures
from regreport.report.sections.assumptions.hypotheses import side_sentence, statistic_text
from regreport.report.sections.assumptions.readings import found_pattern, reading
from regreport.report.sections.assumptions.verdicts import is_weak, verdict, verdict_sentences, verdict_word
from regreport.report.sections.data.rows import row_cells
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import UNDEFINED, Block, Cell, Figure, Markup, Row, Subsection, paragraph
from regreport.results.checks import passed, reported_verdicts
from regreport.results.rows import CheckedRows

ORDER = (
    "zero_mean",
    "normality",
    "no_collinearity",
    "constant_variance",
    "independence",
    "independent_units",
    "linearity",
    "no_outliers",
    "calibration",
)
READ_OUT = ("lilliefors", "vif", "glejser", "lack_of_fit", "reset")
BLOM = 3 / 8  # the plotting positions that SPSS uses


def classical_assumptions(names: Names) -> list[Subsection]:
    w, entry = names.w, names.entry
    if entry["perfect_fit"]:
        return shared.assumptions(w, names.name)
    tests = {a: shared.tests_of(w, names.name, a) for a in ORDER if a in reported_verdicts(entry)}
    tested = [a for a in tests if shared.that_ran(tests[a])]
    skipped = shared.skip_sentences(w, {t: result for a in tests if a not in tested for t, result in tests[a].items()})
    if not tests:
        return []
    if tested and (_is_replaced(names) or _follows_another(names)):
        return [Subsection(w.say("headings.assumptions"), in_one_table(names, tested))]
    opening = names.say("assumptions.opening", level=w.alpha), shared.which_residuals(w, names.name)
    skipped.append(shared.why_no_order(w, names.name))
    return [Subsection(w.say("headings.assumptions"), [paragraph(*opening, *skipped), *in_full(names, tested)])]


def in_full(names: Names, assumptions: list[str]) -> list[Subsection]:
    drawn: dict[str, Figure] = {}
    return [Subsection(_title(names, a), _assumption(names, a, drawn, "linearity" in assumptions)) for a in assumptions]


def _title(names: Names, assumption: str) -> Markup:
    key = f"thesis.{assumption}.title"
    return names.w.say(key if key in names.w.catalogue else f"assumptions.{assumption}.title")


def _is_replaced(names: Names) -> bool:
    """Whether a remedy takes its place, for which the tests are set out."""
    w, other = names.w, names.entry["replaced_by"]
    return bool(other and other == w.concluding and other in w.reported and w.models[other].can.checks_residuals)


def _follows_another(names: Names) -> bool:
    """Whether the tests were set out for an earlier model of this response. A remedy that concludes has its own."""
    w, entry = names.w, names.entry
    before = [
        n for n in takewhile(names.name.__ne__, w.reported) if w.models[n].can.is_panel == names.model.can.is_panel
    ]
    earlier = [w.entries[n] for n in before if w.models[n].can.checks_residuals and not w.entries[n]["perfect_fit"]]
    if names.name == w.concluding and ("remedy" in entry or any(other["replaced_by"] for other in earlier)):
        return False
    if names.name in w.spec.path_analysis and earlier:  # the equations of one system are tested alike
        return True
    return any(other["original_response"] == entry["original_response"] for other in earlier)


def in_one_table(names: Names, tested: list[str]) -> list[Block]:
    """A violation is then set out in full. A missed curve that a remedy follows stands for the others too."""
    w, entry = names.w, names.entry
    violated = [a for a in tested if verdict(entry, a) == "violated"]
    rows: list[Row] = []
    for assumption in tested:
        title = w.say(f"assumptions.{assumption}.short")
        word = Cell(capital(Markup(verdict_word(w, entry, assumption).striptags())), assumption in violated)
        for place, test in enumerate(entry["assumptions"][assumption]["rests_on"]):
            cells = capital(w.say(f"tests.{test}.name")), _result(names, test)
            rows.append(["", *cells, ""] if place else [title, *cells, word])
    if not rows:
        return [paragraph(w.say("assumptions.no_valid_test"))]
    heads = w.heads("tests.heads.assumption", "tests.heads.test", "statistic", "thesis.heads.remark")
    vif = entry["tests"].get("vif", {})
    notes = Inflation(w, vif).remarks() if "no_collinearity" in tested else []
    dw = entry["tests"].get("durbin_watson", {})
    notes.append(side_sentence(w, dw) if "independence" in tested and "side" in dw else None)
    table = w.table(names.say("assumptions.again_caption"), heads, rows, len(heads), notes)
    key = "assumptions.again" if _follows_another(names) else "assumptions.in_brief"
    opening = names.say(key, table=table.ref, level=w.alpha), shared.which_residuals(w, names.name)
    violated = ["linearity"] if _is_replaced(names) and "linearity" in violated else violated
    return [paragraph(*opening, *verdict_sentences(w, names.name)), table, *in_full(names, violated)]


def _result(names: Names, test: str) -> Markup | str:
    w, result = names.w, names.entry["tests"][test]
    if test != "vif":
        return statistic_text(w, test, result)
    vif = Inflation(w, result)
    if not vif.worst:
        return UNDEFINED
    return w.say(f"tests.vif.{vif.basis}.statistic", value=vif.judged_cell(vif.worst), term=names.term(vif.worst))


def _assumption(names: Names, assumption: str, drawn: dict[str, Figure], has_linearity: bool) -> list[Block]:
    """Its figure is added to `drawn`, because linearity is read from the scatterplot of an earlier subsection."""
    w, name = names.w, names.name
    tests = shared.tests_of(w, name, assumption)
    is_default = w.spec.tests is None and names.model.spec.tests is None
    lack, unused = tests.get("lack_of_fit", {}), None
    is_unrepeated = "curve_in" not in lack and all(row.get("few_repeats") for row in lack.get("by_term", {}).values())
    is_curved = lack.get("no_verdict") == "curve_in_model"  # it would hold a line against a model that is curved
    if lack and is_default and "reset" in shared.that_ran(tests) and (is_unrepeated or is_curved):
        del tests["lack_of_fit"]
        unused = None if is_curved or lack.get("skipped") == "differenced" else names.say("linearity.unrepeated")
    about = f"thesis.{assumption}.about"
    opening = w.say(about if about in w.catalogue else f"assumptions.{assumption}.about")
    blocks: list[Block] = [
        paragraph(None if is_explained(names, assumption) else opening, unused, *shared.skip_sentences(w, tests))
    ]
    for following in blocks_of_tests(names, shared.that_ran(tests)):
        blocks = _run_on(blocks, following)
    figure = FIGURES[assumption](names) if assumption in FIGURES else None
    seen = reading(w, name, assumption, figure.ref) if figure and figure.images else []
    drawn |= {assumption: figure} if figure and seen else {}
    bend = _bend(names, drawn["constant_variance"]) if "constant_variance" in drawn else []
    seen = bend if assumption == "linearity" else seen
    aside = bend if assumption == "constant_variance" and not has_linearity else []
    closing = paragraph(_verdict(names, assumption), *seen, *shared.after_verdict(w, name, assumption, bool(seen)))
    blocks = _run_on(
        blocks,
        [paragraph(*closing.sentences, _met_in_larger(names, assumption), _clustered(names, assumption), *aside)],
    )
    return [*blocks, *([figure] if figure else []), *further_figures(w, name, assumption)]


def _bend(names: Names, scatterplot: Figure) -> list[Markup]:
    if not (bend := found_pattern(names.entry, "linearity")) or not bend["clear"]:
        return []
    fitted = names.model.rows.fitted
    at = ((names.entry["patterns"]["bend"]["at"] or 0) - fitted.mean()) / fitted.std(ddof=1)  # as ZPRED
    return reading(names.w, names.name, "linearity", scatterplot.ref, float(at))


def _clustered(names: Names, assumption: str) -> Markup | None:
    """What is done about a violation, where the tests are repeated with clustered errors."""
    violated = [a for a in ("constant_variance", "independence") if passed(names.entry, a) is False]
    if not names.model.can.is_panel or "by_unit" not in names.entry or assumption not in violated:
        return None
    return names.w.say("units.retest.ahead" if assumption == violated[0] else "units.retest.ahead_too")


def _met_in_larger(names: Names, assumption: str) -> Markup | None:
    """A model with further terms that meets what this one violates, unless it was named as the remedy."""
    w, entry = names.w, names.entry
    if passed(entry, assumption) is not False or any(assumption in r["mends"] for r in entry["remedied_by"].values()):
        return None
    for name in w.reported:
        other = w.entries[name]
        is_larger = other["response"] == entry["response"] and {*entry["terms"]} < {*other["terms"]}
        if is_larger and passed(other, assumption):
            return w.say("thesis.assumptions.met_in_larger", model=w.model_name(name))
    return None


def _verdict(names: Names, assumption: str) -> Markup | None:
    """In a word, where it follows from the tests that were just read."""
    w, entry = names.w, names.entry
    valid = entry["assumptions"][assumption]["rests_on"]
    if not valid or not {*valid} <= {*READ_OUT} or len({entry["tests"][test]["passed"] for test in valid}) > 1:
        return shared.verdict_sentence(w, names.name, assumption)
    outcome = "weak" if is_weak(entry, assumption) else verdict(entry, assumption)
    if (assumption, outcome) == ("linearity", "met") and entry["curve_findings"]:
        return names.say("linearity.curve_met")
    return names.say(f"assumptions.{outcome}", name=w.say(f"assumptions.{assumption}.name"))


def _run_on(first: list[Block], second: list[Block]) -> list[Block]:
    """Two paragraphs that meet become one, since a thesis avoids paragraphs of a single sentence."""
    if second and isinstance(last := first[-1], Paragraph) and isinstance(following := second[0], Paragraph):
        return [*first[:-1], paragraph(*last.sentences, *following.sentences), *second[1:]]
    return first + second


def _normality_figure(names: Names) -> Figure:
    unsorted = names.model.rows.residuals / (names.entry["sigma"] or np.nan)
    above_bar = np.full(len(unsorted), 1 + len(unsorted) / 30)
    scores, marks = np.sort(unsorted), _apart(names, unsorted, above_bar)[:1]
    points = special.ndtr(distributions.normal_scores(len(scores), BLOM)), special.ndtr(scores)
    diagonal = Line(np.array([0.0, 1.0]), np.array([0.0, 1.0]))
    histogram = _plot(names, "residual", "frequency", "a", marks=marks, **distributions.histogram(scores))
    probabilities = _plot(names, "observed", "expected", "b", points=points, lines=[diagonal])
    return names.w.figure("normality", names.say("normality.figure_caption"), histogram, probabilities)


def _scatterplot(names: Names) -> Figure | None:
    """SRESID against ZPRED. SPSS's studentized residual is R's standardized one."""
    rows = names.model.rows_as(CheckedRows)
    if np.ptp(rows.fitted) <= 1e-9 * np.ptp(rows.y):
        return None
    points = (rows.fitted - rows.fitted.mean()) / rows.fitted.std(ddof=1), rows.standardized
    plot = _plot(names, "predicted", "studentized", points=points, levels=[0], marks=_apart(names, *points))
    return names.w.figure("constant_variance", names.say("constant_variance.figure_caption"), plot)


def _apart(names: Names, x: Floats, y: Floats) -> list[tuple[float, float, str]]:
    """The marks of the rows that the text names."""
    rows = names.entry["patterns"]["apart"] if "patterns" in names.entry else []
    places = [int(np.argmax(names.model.rows.numbers == row)) for row in rows]
    return [(float(x[at]), float(y[at]), label) for at, label in zip(places, row_cells(names.w, rows), strict=True)]


def _plot(names: Names, x: str, y: str, panel: str = "", **shapes: Any) -> Plot:
    plot = names.w.plot(f"thesis.axes.{x}", f"thesis.axes.{y}", panel, **shapes)
    return replace(plot, alt=names.w.plain("axes.alt", x=plot.x_label, y=plot.y_label))


FIGURES = {"normality": _normality_figure, "constant_variance": _scatterplot}
