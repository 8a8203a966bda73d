"""Each assumption: what its figure shows, what its tests find, the verdict, and what follows."""

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile

from regreport.core.assumptions import CHECKS, NOT_FOR_THIS_FIT, SEVERAL_SERIES, SHAPIRO_MOST_ROWS
from regreport.report.document.blocks import Paragraph
from regreport.report.sections.assumptions import hypotheses
from regreport.report.sections.assumptions.by_term import term_blocks
from regreport.report.sections.assumptions.collinearity import vif_blocks
from regreport.report.sections.assumptions.figures import further_figures, residual_figures
from regreport.report.sections.assumptions.hypotheses import named
from regreport.report.sections.assumptions.readings import found_pattern, reading, why_it_differs
from regreport.report.sections.assumptions.verdicts import is_weak, relevant_assumptions, verdict
from regreport.report.sections.assumptions.violations import what_follows
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.model.names import capital
from regreport.report.slots import nothing
from regreport.report.writing import Block, Markup, Subsection, Writer, joined, paragraph
from regreport.results.checks import TestResult, passed, reported_tests

LARGE_SAMPLE = 1000  # rows from which a test notices departures too small to matter
MOST_NAMED = 5  # skipped tests in one sentence
SHARED_REASONS = ("no_predictors", "too_few_rows", SEVERAL_SERIES)  # which often stop several tests at once
WITHOUT_FIGURE = ("one_row", "missed", "from_curve")  # remarks that need no figure beside them

Calculation = Callable[[str], Sequence[Block]]  # by a test's name
Tests = Mapping[str, TestResult]


def assumptions(w: Writer, name: str, calculation: Calculation = nothing) -> list[Subsection]:
    """With a `calculation` it is a lesson, which takes each test in turn. Otherwise one table holds them all."""
    title, entry, can = w.say("headings.assumptions"), w.entries[name], w.models[name].can
    if not entry["converged"] and (
        can.link or can.has_categories
    ):  # then the report gives no coefficients to be collinear
        return []
    if not can.checks_residuals:
        return [Subsection(w.say("headings.other_assumptions"), _other_fit(w, name, calculation))]
    if entry["perfect_fit"]:
        return [Subsection(title, [paragraph(w.say("assumptions.perfect"))])]
    relevant, is_lesson = relevant_assumptions(entry), calculation is not nothing
    figures, panels = residual_figures(w, name, relevant)
    ran = {test: result for a in relevant for test, result in that_ran(tests_of(w, name, a)).items() if test != "vif"}
    level = w.say("assumptions.opening", alpha=w.alpha) if ran else None
    opening: list[Block] = [paragraph(level, which_residuals(w, name), why_no_order(w, name))]
    if ran and not is_lesson:
        table = hypotheses.table_of_tests(w, ran, w.caption("assumptions.caption", name))
        said = w.say("assumptions.in_table", table=table.ref, alpha=w.alpha)
        opening = [paragraph(said, which_residuals(w, name), why_no_order(w, name)), table]
    parts: list[Block] = []
    skipped: dict[str, TestResult] = {}
    for assumption in relevant:
        tests, panel = tests_of(w, name, assumption), panels.get(assumption)
        if not that_ran(tests) and not panel:
            skipped |= tests
            continue
        figure = [figures[assumption]] if assumption in figures else []
        if assumption == "no_collinearity":
            blocks = _collinearity(w, name, calculation)
        elif is_lesson:
            blocks = _lesson(w, name, assumption, panel, figure, calculation)
        else:
            blocks = _in_brief(w, name, assumption, panel, figure)
        blocks += further_figures(w, name, assumption)
        blocks += hypotheses.zones_figure(w, name, tests.get("durbin_watson", {}))
        parts.append(Subsection(w.say(f"assumptions.{assumption}.title"), blocks))
    return [Subsection(title, [*opening, paragraph(*skip_sentences(w, skipped)), *parts])] if parts or skipped else []


def why_no_order(w: Writer, name: str) -> Markup | None:
    found = w.entries[name]["assumptions"].get("independence")
    is_moot = found and found.get("moot")
    return w.say("thesis.independence.cross_section") if is_moot else None


def tests_of(w: Writer, name: str, assumption: str) -> dict[str, TestResult]:
    tests = reported_tests(w.entries[name])
    return {test: result for test, result in tests.items() if CHECKS[test].assumption == assumption}


def that_ran(tests: Tests) -> dict[str, TestResult]:
    return {test: result for test, result in tests.items() if "skipped" not in result}


def which_residuals(w: Writer, name: str) -> Markup | None:
    """If those that are tested are not the plain ones."""
    basis = "weighted" if "weights" in w.entries[name] else "differenced" if "rho" in w.entries[name] else None
    return w.say(f"assumptions.{basis}") if basis else None


def unsuited_tests(w: Writer, name: str) -> list[Markup]:
    """Only the tests that the spec lists need an excuse."""
    tests, is_listed = reported_tests(w.entries[name]), (w.spec.tests or w.models[name].spec.tests) is not None
    skipped = [test for test, result in tests.items() if result.get("skipped") == NOT_FOR_THIS_FIT and is_listed]
    why = w.listed(f"skipped.{NOT_FOR_THIS_FIT}", named(w, skipped))
    if len(skipped) > MOST_NAMED:
        why = w.counted("assumptions.none_for_this_fit", len(skipped))
    own = {test: result for test, result in tests.items() if CHECKS[test].is_own}
    return [*filter(None, [why, *skip_sentences(w, own)])]


def _other_fit(w: Writer, name: str, calculation: Calculation) -> list[Block]:
    tests = reported_tests(w.entries[name])
    blocks, further = list[Block](), list[Block]()
    if "vif" in that_ran(tests) and not (calculation is nothing and _has_earlier_vif(w, name)):
        blocks += _collinearity(w, name, calculation, w.say("assumptions.design_only"))
    own = {test: result for test, result in tests.items() if CHECKS[test].is_own}
    for assumption in dict.fromkeys(CHECKS[test].assumption for test in that_ran(own)):
        further.append(
            Subsection(w.say(f"assumptions.{assumption}.title"), _lesson(w, name, assumption, None, [], calculation))
        )
    excuses = unsuited_tests(w, name)
    return [*blocks, *([paragraph(*excuses)] if excuses else []), *further]


def _has_earlier_vif(w: Writer, name: str) -> bool:
    """Whether a model that was reported before has the same factors."""
    entry, before = w.entries[name], [w.entries[other] for other in takewhile(name.__ne__, w.reported)]
    return any(
        (other["terms"], other["n"]) == (entry["terms"], entry["n"]) and "vif" in that_ran(other["tests"])
        for other in before
        if "weights" not in other and other["converged"]
    )


def _collinearity(w: Writer, name: str, calculation: Calculation, remark: Markup | None = None) -> list[Block]:
    said, shown = vif_blocks(w, name, w.entries[name]["tests"]["vif"])
    judged = [*said, *_judged(w, name, "no_collinearity")]
    if calculation is nothing:
        return [paragraph(*judged, remark), *shown]
    about = paragraph(w.say("assumptions.no_collinearity.about"), remark)
    return [about, *calculation("vif"), paragraph(*judged), *shown]


def _in_brief(w: Writer, name: str, assumption: str, panel: Markup | None, figure: Sequence[Block]) -> list[Block]:
    tests = tests_of(w, name, assumption)
    said: list[Markup | None] = [*(reading(w, name, assumption, panel) if panel else []), *skip_sentences(w, tests)]
    ran = that_ran(tests)
    by_term, tables = term_blocks(w, name, ran)
    zones = [hypotheses.zone_sentences(w, result) for result in ran.values() if result.get("zone")]
    text = paragraph(*said, *by_term, *zones, *_judged(w, name, assumption, bool(panel)))
    return [*hypotheses.stated_hypotheses(w, ran), text, *figure, *tables]


def _lesson(
    w: Writer, name: str, assumption: str, panel: Markup | None, figure: Sequence[Block], calculation: Calculation
) -> list[Block]:
    tests = tests_of(w, name, assumption)
    about = "in_words" if f"assumptions.{assumption}.in_words" in w.catalogue else "about"
    seen = reading(w, name, assumption, panel) if panel else []
    blocks = [paragraph(w.say(f"assumptions.{assumption}.{about}"), *seen, *skip_sentences(w, tests)), *figure]
    ran = that_ran(tests)
    plain = ran.pop("kolmogorov_smirnov") if is_told_with_lilliefors(ran) else None
    for test in ran:
        introduction, decision = hypotheses.hypothesis_passages(w, name, test, ran)
        steps = [*calculation(test)]
        if isinstance(introduction, Paragraph) and steps and isinstance(first := steps[0], Paragraph):
            introduction, steps = paragraph(*introduction.sentences, *first.sentences), steps[1:]
        blocks += [introduction, *steps, *decision]
        if plain and test == "lilliefors":
            blocks.append(paragraph(w.say("tutorial.distance.uncorrected", p=w.p(plain["p_value"]))))
    doubt = hypotheses.zone_doubt(w, tests.get("durbin_watson", {}))
    return [*blocks, paragraph(doubt, *_judged(w, name, assumption, bool(panel)))]


def is_told_with_lilliefors(ran: Tests) -> bool:
    """A lesson gives one sentence to a Kolmogorov-Smirnov test that decides nothing."""
    return "lilliefors" in ran and "no_verdict" in ran.get("kolmogorov_smirnov", {})


def verdict_sentence(w: Writer, name: str, assumption: str) -> Markup | None:
    """What the tests that count have found."""
    entry, ran = w.entries[name], that_ran(tests_of(w, name, assumption))
    if not ran:
        return None
    if not (valid := entry["assumptions"][assumption]["rests_on"]):
        return w.say("assumptions.no_valid_test")
    failed, kept = [t for t in valid if not ran[t]["passed"]], [t for t in valid if ran[t]["passed"]]
    outcome = "by_construction" if ran[valid[0]].get("by_construction") else verdict(entry, assumption)
    row = row_name(w, ran[valid[0]]["row"]) if "row" in ran[valid[0]] else ""
    tests, n = capital(w.list(named(w, failed or kept))), w.numbers.count(entry["n"])
    found = w.say(f"assumptions.{assumption}.{outcome}", tests=tests, row=row, n=n)
    key = "weak_among" if failed and is_weak(entry, assumption) else "others_kept"
    narrow = w.say("assumptions.weak") if key == "weak_among" else None
    return joined(found, (w.listed(f"assumptions.{key}", named(w, kept)) or narrow) if failed else None)


def after_verdict(w: Writer, name: str, assumption: str, has_figure: bool = False) -> list[Markup | None]:
    """Why the figure differs, if it does. For a violation, its size unless the figure gave it, and what follows."""
    entry = w.entries[name]
    if (is_met := passed(entry, assumption)) is None:
        return []
    pattern, found = found_pattern(entry, assumption), entry["assumptions"][assumption]
    reason, is_large = pattern.get("differs") if pattern else None, entry["n"] >= LARGE_SAMPLE
    differs = why_it_differs(w, name, assumption) if has_figure or reason in WITHOUT_FIGURE else None
    is_order_unknown = assumption == "independence" and not found.get("ordered") and reason != "from_curve"
    doubt = w.say("assumptions.independence.if_ordered") if is_order_unknown else None
    for test in (test for test in found["rests_on"] if "caution" in entry["tests"][test]):
        doubt = w.say(f"tests.{test}.{entry['tests'][test]['caution']}")
    if assumption == "independence" and entry.get("ignores_units") and not w.analysis.data.panel:
        doubt = w.say("units.one_series")
    if is_met:
        return [differs, doubt]
    if is_weak(entry, assumption):
        return [*what_follows(w, name, assumption), doubt]
    failed = {test: entry["tests"][test] for test in found["rests_on"] if test != "vif"}
    sizes = [hypotheses.size_sentence(w, test, result) for test, result in failed.items() if not result["passed"]]
    is_seen = has_figure and pattern and (pattern["clear"] or (pattern["shape"] != "none" and not is_large))
    sizes = [] if is_seen or reason in WITHOUT_FIGURE else sizes[:1]
    large = w.say("assumptions.large_sample") if sizes and is_large and not differs else None
    return [differs, large, *sizes, *what_follows(w, name, assumption), doubt]


def _judged(w: Writer, name: str, assumption: str, has_figure: bool = False) -> list[Markup | None]:
    return [verdict_sentence(w, name, assumption), *after_verdict(w, name, assumption, has_figure)]


def skip_sentences(w: Writer, tests: Mapping[str, TestResult]) -> list[Markup | None]:
    by_reason: dict[str, list[str]] = {}
    for test, result in tests.items():
        if "skipped" in result:
            by_reason.setdefault(result["skipped"], []).append(test)
    sentences: list[Markup | None] = []
    limit = w.numbers.count(SHAPIRO_MOST_ROWS)
    for reason, names in by_reason.items():
        if reason in SHARED_REASONS and len(names) > 1:
            sentences.append(w.listed(f"assumptions.skipped.{reason}", named(w, names)))
        else:
            sentences += [w.say(f"skipped.{reason}", test=w.say(f"tests.{test}.name"), limit=limit) for test in names]
    return sentences
