"""How a generalized linear model is written up. One that did not converge gets its reason and no verdicts."""

from regreport.methods import FITS
from regreport.methods.glm.chapter.classification import classification, classification_findings, held_out_table, misses
from regreport.methods.glm.chapter.coefficients import coefficients, disagreements, link, why_not_converged
from regreport.methods.glm.chapter.counts import theta_verdict
from regreport.methods.glm.chapter.deviance import (
    dispersion_verdict,
    explained,
    goodness,
    overdispersion,
    sequential_deviance,
)
from regreport.methods.glm.chapter.marginal import meanings
from regreport.methods.glm.chapter.ratios import ratio_words
from regreport.methods.glm.chapter.residuals import residuals
from regreport.methods.glm.chapter.separation import separation
from regreport.methods.glm.results import glm_result, quasi_poisson
from regreport.report.kinds.assignment.techniques import Techniques
from regreport.report.kinds.assignment.topics import SLOPES, fit_topics, forms, straight_models, when
from regreport.report.sections.assumptions.verdicts import verdict_sentences
from regreport.report.sections.choice.candidates import criterion_name
from regreport.report.sections.conclusions.trust import not_overall
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.equation import equation
from regreport.report.sections.model.names import term_name
from regreport.report.sections.predictions.new_cases import MOST_CASES
from regreport.report.slots import Chapter, OnePage, Part, Remarks, Run, Theory, headed
from regreport.report.writing import Block, Markup, Writer, paragraph
from regreport.results.whole import Comparison


def _if_converged(part: Part) -> Part:
    return lambda w, name: part(w, name) if w.entries[name]["converged"] else []


def summary(w: Writer, name: str) -> list[Markup | None]:
    return [explained(w, name), *separation(w, name, False)[:1], *_overdispersed(w, name)]


def conclusion(w: Writer, name: str) -> list[Markup | None]:
    accuracy = classification_findings(w, name, in_conclusion=True)
    return [explained(w, name, "findings.deviance"), not_overall(w, name), *accuracy]


def _overdispersed(w: Writer, name: str) -> list[Markup]:
    said = w.say("findings.overdispersed") if quasi_poisson(w.entries[name]) else theta_verdict(w, name)
    return [said] if said else []


def brief(w: Writer, name: str) -> list[Block]:
    entry = w.entries[name]
    if not entry["converged"]:
        return [paragraph(*caveats(w, name), *why_not_converged(w, name, True))]
    dispersion = dispersion_verdict(w, name, False)[:2] if quasi_poisson(entry) else [theta_verdict(w, name)]
    doubts, failed = [*caveats(w, name), *separation(w, name, False)], verdict_sentences(w, name, only_failed=True)
    return [equation(w, name), paragraph(link(w, name), *doubts, explained(w, name), *dispersion, *failed)]


def _on_selection(w: Writer, name: str) -> list[Markup | None]:
    entry = w.entries[name]
    if not quasi_poisson(entry):
        return [w.say("glm.theta.selection")] if "theta" in entry else []
    unproven = [term_name(w, name, term) for term, found in entry["findings"].items() if found["significant"] is False]
    doubt = w.say("selection.overdispersed", criterion=criterion_name(w, entry["selection"]))
    return [doubt, w.listed("selection.not_borne_out", unproven)]


def _on_predictions(w: Writer, name: str) -> list[Markup | None]:
    entry = glm_result(w.entries[name])
    is_unbounded = entry["separated"] and any(case["lower"] is None for case in entry["predictions"][:MOST_CASES])
    return [
        w.say("glm.overdispersion.intervals") if entry["predictions_interval"] and quasi_poisson(entry) else None,
        w.say("glm.separation.predictions") if is_unbounded else None,
    ]


def _on_remedy(w: Writer, name: str) -> list[Markup]:
    entry = w.entries[name]
    rows = [row for side in (entry, entry["remedy"]["original"]) for row in side["coefficient_findings"].values()]
    return [w.say("remedies.overdispersed")] if any(row["test"] == "quasi_t" for row in rows) else []


def _on_comparison(w: Writer, pair: Comparison) -> list[Markup]:
    names = {"reduced": w.model(pair["reduced"]), "full": w.model(pair["full"])}
    return [w.say("glm.overdispersion.nested", **names)] if pair["kind"] == "quasi_poisson" else []


def _own_verdicts(w: Writer, name: str) -> list[tuple[Markup, bool]]:
    entry = glm_result(w.entries[name])
    spread = (
        [(w.say("comparison.no_overdispersion"), found["passed"])] if (found := entry.get("overdispersion")) else []
    )
    is_at_issue = any(other.get("separated") for other in w.entries.values())
    return [*spread, *([(w.say("assumptions.no_separation.name"), not entry["separated"])] if is_at_issue else [])]


def _topics(w: Writer, used: Techniques) -> dict[str, list[Run]]:
    classifies = any(glm_result(entry).get("classification") for entry in used.reported)
    of_events = [f"fits.{fit}" for fit in used.fits if FITS[fit].response == "event"]
    further = {
        **{fit: when(classifies, "glm.classification") for fit in of_events[-1:]},
        "fits.poisson": when(any(map(quasi_poisson, used.entries)), "glm.quasi"),
    }
    own = [
        ["glm.about", *([] if straight_models(w) else forms(w))],
        *([fit, *further.get(fit, [])] for fit in fit_topics(used)),
        when(any(model.formula.offsets for model in w.models.values()), "glm.offset"),
        when(any(glm_result(one)["deviance_tests"] and "penalized" not in one for one in used.entries), "glm.tests"),
    ]
    return {"glm": own, "diagnostics": [when(used.examines_rows, "influence.glm")]}


FORMULAS = {
    "fits.firth": [r"\ell^*(\beta) = \ell(\beta) + \frac{1}{2} \ln |I(\beta)|"],
    "fits.negative_binomial": [r"\text{Var}(y) = \mu + \frac{\mu^2}{\theta}"],
    "glm.about": [rf"g(\mu_i) = {SLOPES}"],
    "fits.logistic": [r"g(\pi) = \ln \frac{\pi}{1 - \pi}"],
    "fits.probit": [r"g(\pi) = \Phi^{-1}(\pi)"],
    "fits.poisson": [r"\chi^2 = \sum \frac{(y_i - \hat{\mu}_i)^2}{\hat{\mu}_i}"],
}
SLOTS = Chapter(
    coefficients=coefficients,
    fit=_if_converged(
        headed(
            ("glm.headings.goodness", goodness),
            ("glm.headings.classification", classification),
            ("glm.headings.overdispersion", overdispersion),
        )
    ),
    sequential_anova=_if_converged(headed(("glm.headings.sequential", sequential_deviance))),
    influence=_if_converged(headed(("glm.headings.residuals", residuals))),
    influence_step="influence",
    summary=summary,
    conclusion=conclusion,
    why_not_converged=why_not_converged,
    brief=brief,
    meanings=meanings,
    one_page=OnePage(
        finding=None,
        ratio=ratio_words,
        fit=conclusion,
        fit_table=held_out_table,
        checks=_overdispersed,
        cautions=lambda w, name: [*separation(w, name, False), *disagreements(w, name), *misses(w, name)],
    ),
    theory=Theory(_topics, FORMULAS),
    remarks=Remarks(_on_selection, _on_predictions, _on_remedy, _on_comparison, _own_verdicts),
)
