"""How a panel fit is written up."""

from dataclasses import replace

from regreport.methods.panel.chapter import estimates
from regreport.methods.panel.chapter.choice import choice, doubt_of_choice
from regreport.methods.panel.chapter.clustered import as_remedy, clustered, uncured
from regreport.methods.panel.chapter.units import intercepts, over_time
from regreport.methods.panel.chapter.wording import Page, PanelMeanings
from regreport.methods.panel.results import panel_result
from regreport.report.kinds.assignment.techniques import Techniques
from regreport.report.kinds.assignment.topics import forms, straight_models, when
from regreport.report.sections.assumptions.verdicts import verdict_sentences
from regreport.report.sections.conclusions.hypotheses import stated
from regreport.report.sections.conclusions.trust import not_overall
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.equation import fitted_equation, keyed_equation
from regreport.report.sections.remedies.fragile import either
from regreport.report.slots import NO_REMARKS, Chapter, OnePage, Run, Theory, nothing
from regreport.report.writing import Block, Markup, Subsection, Writer, paragraph
from regreport.results.model import is_tested


def coefficients(w: Writer, name: str) -> list[Subsection]:
    page = Page(w, name)
    blocks = [*fitted_equation(w, name, *estimates.omitted(page)), *estimates.table_and_readings(page)]
    return [*over_time(page), *choice(page), Subsection(w.say("headings.coefficients"), blocks)]


def fit(w: Writer, name: str) -> list[Subsection]:
    page = Page(w, name)
    blocks = [*estimates.measures(page), paragraph(overall_test(page))]
    return [*intercepts(page), Subsection(page.say("measures.title"), blocks)]


def overall_test(page: Page) -> Markup | None:
    w, test = page.w, panel_result(page.entry)["f"]
    if not test or test["p_value"] is None:
        return None
    key = "fit.f_significant" if page.entry["overall_finding"]["significant"] else "fit.f_not_significant"
    said = w.f_test(test, test["df1"], test["df2"])
    said = page.say("within_f.figures", test=said) if page.kind == "fixed_effects" else said
    return w.say(key, len(page.entry["terms"]) > 1, test=said, alpha=w.alpha)


def summary(w: Writer, name: str) -> list[Markup | None]:
    return [*_chosen(w, name), estimates.explained(Page(w, name))]


def _chosen(w: Writer, name: str) -> list[Markup | None]:
    page = Page(w, name)
    return [page.say("choice.in_brief") if "tests" in page.panel else None]


def conclusion(w: Writer, name: str) -> list[Markup | None]:
    return [*summary(w, name), not_overall(w, name)]


def _after_assumptions(w: Writer, name: str) -> list[Subsection]:
    """A thesis has places of its own for these."""
    page = Page(w, name)
    return [] if w.spec.report.base == "thesis" else [*as_remedy(page), *clustered(page)]


def _cautions(w: Writer, name: str) -> list[Markup | None]:
    page = Page(w, name)
    absent = dict.fromkeys(one["term"] for one in page.fit["omitted"].values() if one["reason"] != "collinear")
    told = {*page.entry["terms"], *(claim.result["term"] for claim in stated(w) if claim.name == name)}
    return [
        uncured(page),
        doubt_of_choice(page),
        page.listed("omitted.in_brief", [page.term(term) for term in absent if term not in told]),
    ]


def brief(w: Writer, name: str) -> list[Block]:
    said = [*caveats(w, name), *summary(w, name), *verdict_sentences(w, name, only_failed=True)]
    return [*keyed_equation(w, name), paragraph(*said, *_cautions(w, name))]


def _on_errors(w: Writer, name: str) -> list[Markup | None]:
    """Rows are held out by whole units."""
    page = Page(w, name)
    if len(page.entry["errors"]) > 1:
        return [page.say("new_units") if "unit" in page.panel["intercepts"] else None]
    return [page.say("own_intercepts") if page.panel["intercepts"] else None]


def _on_predictions(w: Writer, name: str) -> list[Markup | None]:
    unknown = dict.fromkeys(c for case in w.entries[name]["predictions"] for c in case.get("average_for", []))
    return [Page(w, name).say("average", items=either(w, [*map(w.column, unknown)])) if unknown else None]


def _topics(w: Writer, used: Techniques) -> dict[str, list[Run]]:
    panels = [panel_result(entry)["panel"] for entry in used.entries]
    kinds = {kind for panel in panels for kind in panel["fits"]}
    model = ["panel_fit.model", *when(any(panel["effects"] != "unit" for panel in panels), "panel_fit.periods")]
    return {
        "model" if not straight_models(w) else "panel_model": [
            [*model, *([] if straight_models(w) else forms(w))],
            [*when("pooled" in kinds, "panel_fit.pooled"), *when("fixed_effects" in kinds, "panel_fit.fixed_effects")],
            when("random_effects" in kinds, "panel_fit.random_effects"),
            when(any(map(is_tested, used.entries)), "panel_fit.inference"),
        ],
        "panel_choice": [["panel_fit.chow"], ["panel_fit.others"]] if any("tests" in panel for panel in panels) else [],
        "diagnostics": [when(any("clustered" in panel for panel in panels), "panel_fit.clustered")],
    }


FORMULAS = {
    "panel_fit.model": [r"y_{it} = \beta_0 + \beta_1 x_{1it} + \cdots + \beta_m x_{mit} + u_i + \varepsilon_{it}"],
    "panel_fit.fixed_effects": [
        r"y_{it} - \bar{y}_i = \sum_j \beta_j (x_{jit} - \bar{x}_{ji}) + (\varepsilon_{it} - \bar{\varepsilon}_i)"
    ],
    "panel_fit.random_effects": [
        r"\theta_i = 1 - \sqrt{\frac{\sigma_\varepsilon^2}{\sigma_\varepsilon^2 + T_i \sigma_u^2}}"
    ],
    "panel_fit.chow": [r"F = \frac{(S_0 - S_1) / (N - 1)}{S_1 / (n - N - m)}"],
}
SLOTS = Chapter(
    coefficients=coefficients,
    fit=fit,
    sequential_anova=nothing,
    influence=_after_assumptions,
    influence_step="clustered_beside",
    summary=summary,
    conclusion=conclusion,
    why_not_converged=nothing,
    brief=brief,
    meanings=PanelMeanings,
    one_page=OnePage(
        finding=None,
        ratio=None,
        fit=lambda w, name: [estimates.explained(Page(w, name)), not_overall(w, name)],
        checks=nothing,
        cautions=_cautions,
        basis=_chosen,
    ),
    theory=Theory(_topics, FORMULAS),
    remarks=replace(NO_REMARKS, on_predictions=_on_predictions, on_errors=_on_errors),
)
