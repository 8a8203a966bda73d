"""Each assumption: its figure, its tests with their hypotheses and decisions, the verdict, and what to try."""

from collections.abc import Callable, Mapping, Sequence

from regreport.core.assumptions import CHECKS, NOT_FOR_THIS_FIT, SHAPIRO_MOST_ROWS
from regreport.report.figures.diagnostics import Diagnostics
from regreport.report.figures.shapes import Plot
from regreport.report.sections.assumptions.collinearity import vif_blocks
from regreport.report.sections.assumptions.hypotheses import hypothesis_passages, named, size_sentence, zone_sentence
from regreport.report.sections.assumptions.verdicts import relevant_assumptions, verdict
from regreport.report.sections.data.exploration import supporting_figures
from regreport.report.sections.model.names import term_name
from regreport.report.slots import nothing
from regreport.report.writing import Block, Figure, Markup, Subsection, Writer, code, paragraph
from regreport.results.checks import Advice, TestResult
from regreport.results.model import allowed_for
from regreport.spec.report import FigureName

LARGE_SAMPLE = 1000  # rows from which a test notices departures too small to matter
MOST_NAMED = 5  # skipped tests in one sentence
SHARED_REASONS = ("no_predictors", "too_few_rows")  # which often stop several tests at once
PLOTS: dict[FigureName, list[Callable[[Diagnostics], Plot]]] = {
    "linearity": [Diagnostics.residuals_against_fitted],
    "normality": [Diagnostics.normal_quantiles, Diagnostics.histogram],
    "constant_variance": [Diagnostics.scale_location],
    "independence": [Diagnostics.residuals_in_order],
}
Draft = list[Block | str]  # a test's name marks the place between its introduction and its result
Calculation = Callable[[str], Sequence[Block]]  # by a test's name
MOST_ADVISED = 3
AFTER_TRANSFORMATION = ("linearity", "normality", "constant_variance")


def assumptions(w: Writer, name: str, calculation: Calculation = nothing) -> list[Subsection]:
    title, entry, can = w.say("headings.assumptions"), w.entries[name], w.models[name].can
    if not entry["converged"] and can.link:  # then the report gives no coefficients to be collinear
        return []
    if not can.checks_residuals:
        return [Subsection(w.say("headings.other_assumptions"), _filled(_other_fit(w, name), calculation))]
    if entry["perfect_fit"]:
        return [Subsection(title, [paragraph(w.say("assumptions.perfect"))])]
    drafts = {assumption: _assumption(w, name, assumption) for assumption in relevant_assumptions(entry)}
    parts = [Subsection(w.say(f"assumptions.{a}.title"), _filled(drafts[a], calculation)) for a in drafts]
    marked = w.say("assumptions.marked") if any(map(w.wants, PLOTS)) else None
    opening = paragraph(w.say("assumptions.opening", alpha=w.alpha), marked, which_residuals(w, name))
    return [Subsection(title, [opening, *parts])]


def which_residuals(w: Writer, name: str) -> Markup | None:
    """If those that are tested are not the plain ones."""
    basis = "weighted" if "weights" in w.entries[name] else "differenced" if "rho" in w.entries[name] else None
    return w.say(f"assumptions.{basis}") if basis else None


def _filled(draft: Draft, calculation: Calculation) -> list[Block]:
    return [block for piece in draft for block in (calculation(piece) if isinstance(piece, str) else [piece])]


def _other_fit(w: Writer, name: str) -> Draft:
    tests = w.entries[name]["tests"]
    skipped = [test for test, result in tests.items() if result.get("skipped") == NOT_FOR_THIS_FIT]
    why = w.listed(f"skipped.{NOT_FOR_THIS_FIT}", named(w, skipped))
    if len(skipped) > MOST_NAMED:
        why = w.counted("assumptions.none_for_this_fit", len(skipped))
    if "vif" in skipped or "vif" not in tests:
        return [paragraph(why)] if why else []
    if "skipped" in tests["vif"]:
        return [paragraph(why, *skip_sentences(w, {"vif": tests["vif"]}))]
    opening = paragraph(why, w.say("assumptions.no_collinearity.about"), w.say("assumptions.design_only"))
    judged = verdict_paragraph(w, name, "no_collinearity", {"vif": tests["vif"]})
    return [opening, "vif", *vif_blocks(w, name, tests["vif"], brief=True), judged]


def _assumption(w: Writer, name: str, assumption: str) -> Draft:
    entry = w.entries[name]
    tests = {test: result for test, result in entry["tests"].items() if CHECKS[test].assumption == assumption}
    figure = _figure(w, name, assumption)
    about = "in_words" if figure and not figure.images else "about"
    opening = paragraph(
        w.say(f"assumptions.{assumption}.{about}", figure=figure.ref if figure else ""),
        None if tests else w.say("assumptions.not_asked"),
        *skip_sentences(w, tests),
    )
    draft: Draft = [opening, figure] if figure else [opening]
    draft += supporting_figures(w, name, assumption)
    ran = {test: result for test, result in tests.items() if "skipped" not in result}
    for test, result in ran.items():
        if test == "vif":  # the opening has introduced it
            draft += [test, *vif_blocks(w, name, result)]
        else:
            introduction, decision = hypothesis_passages(w, name, test, result)
            draft += [introduction, test, *decision]
    return [*draft, verdict_paragraph(w, name, assumption, ran)] if ran else draft


def verdict_paragraph(w: Writer, name: str, assumption: str, ran: Mapping[str, TestResult]) -> Block:
    entry = w.entries[name]
    outcome, valid = verdict(entry, assumption), entry["assumptions"][assumption]["rests_on"]
    if not valid:
        return paragraph(w.say("assumptions.no_valid_test"))
    failed = [test for test in valid if not ran[test]["passed"]]
    kept = [test for test in valid if test not in failed]
    overruled = [test for test in ran if test not in valid and ran[test]["passed"] == bool(failed)]
    sized = [test for test in failed if test != "vif"]
    return paragraph(
        zone_sentence(w, ran.get("durbin_watson", {})),
        w.listed("assumptions.disagree", named(w, failed), others=w.list(named(w, kept))) if kept else None,
        w.listed("assumptions.overruled", named(w, overruled), others=w.list(named(w, failed or kept))),
        w.say(f"assumptions.{assumption}.{outcome}"),
        w.say("assumptions.large_sample") if sized and entry["n"] >= LARGE_SAMPLE else None,
        *dict.fromkeys(size_sentence(w, test, ran[test]) for test in sized),
        _advice(w, name, assumption) if failed else None,
    )


def _figure(w: Writer, name: str, assumption: str) -> Figure | None:
    if assumption not in PLOTS:
        return None
    caption = w.caption(f"assumptions.{assumption}.caption", name)
    return w.figure(assumption, caption, *(plot(Diagnostics(w, name)) for plot in PLOTS[assumption]))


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


def _advice(w: Writer, name: str, assumption: str) -> Markup:
    """What to try about a violation: the remedies that the results advise, in words."""
    entry = w.entries[name]
    if assumption in allowed_for(entry):
        return w.say("assumptions.allowed_for")
    remedies = [_worded(w, name, remedy) for remedy in entry["advice"][assumption][:MOST_ADVISED]]
    if not remedies:
        return w.say(f"assumptions.{assumption}.no_remedy")
    key = f"{assumption}.remedy"
    if assumption == "constant_variance" and "weights" in entry:
        key = "constant_variance.remedy_weighted"
    elif assumption in AFTER_TRANSFORMATION and {"box_cox", "transformed"} & {*w.models[name].remedies}:
        key = f"after_transformation.{assumption}"
    *first, last = remedies
    either = w.say("advice.either", len(first) > 1, first=Markup(", ").join(first), last=last)
    return w.say(f"assumptions.{key}", items=either if first else last)


def _worded(w: Writer, name: str, remedy: Advice) -> Markup:
    about = Markup()
    if "column" in remedy:
        about = w.column(remedy["column"])
    elif "term" in remedy:
        about = term_name(w, name, remedy["term"])
    elif "weights" in remedy:
        about = code(remedy["weights"])
    return w.say(f"advice.{remedy['kind']}", name=about)
