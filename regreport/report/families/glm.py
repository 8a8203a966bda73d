"""Logistic, Poisson and gamma fits. One that did not converge gets its reason and no verdicts."""

from markupsafe import Markup

from regreport.analysis.quasi_poisson import as_reported, quasi_poisson
from regreport.report.blocks import Block, Subsection
from regreport.report.families.base import Family, Part, headed
from regreport.report.sections.associations import answers, associated, not_overall
from regreport.report.sections.assumptions import assumptions
from regreport.report.sections.classification import classification, classification_findings
from regreport.report.sections.deviance import dispersion_verdict, explained, goodness, overall_test, overdispersion
from regreport.report.sections.equations import equation
from regreport.report.sections.fit import caveats
from regreport.report.sections.glm_coefficients import coefficients, link, why_not_converged
from regreport.report.sections.glm_residuals import residuals
from regreport.report.sections.ratios import Ratios
from regreport.report.sections.separation import separation
from regreport.report.sections.two_tests import disagreements, term_test
from regreport.report.sections.verdicts import closing_verdicts, verdict_sentences
from regreport.report.writer import Writer, joined, paragraph


def _coefficients(w: Writer, name: str) -> list[Subsection]:
    heading = "headings.coefficients" if w.results["models"][name]["converged"] else "glm.headings.not_converged"
    return [Subsection(w.say(heading), coefficients(w, name))]


def _if_converged(part: Part) -> Part:
    return lambda w, name: part(w, name) if w.results["models"][name]["converged"] else []


def findings(w: Writer, name: str, closing: bool) -> list[Markup]:
    entry = w.results["models"][name]
    if not entry["converged"]:
        return [joined(*why_not_converged(w, name, closing))]
    test = term_test(w, name)
    basis = test and w.say("glm.two_tests.basis", len(entry["terms"]) > 1, test=test, alpha=w.alpha)
    if closing:
        quasi = quasi_poisson(entry)
        ratios = Ratios(w, w.analysis.models[name], as_reported(entry))
        return [
            joined(
                explained(w, name, "findings.deviance"),
                not_overall(w, name),
                *classification_findings(w, name, closing=True),
            ),
            *answers(w, name, ratios),
            joined(*disagreements(w, name)),
            joined(*separation(w, name, True)),
            joined(w.say("findings.overdispersed"), w.say("glm.overdispersion.advice")) if quasi else Markup(),
            joined(*closing_verdicts(w, name, only_failed=True)),
        ]
    return [
        joined(explained(w, name), None if entry["overall_finding"]["overturned_by"] else overall_test(w, name)),
        joined(*dispersion_verdict(w, name, False)),
        joined(*associated(w, name, basis), *disagreements(w, name)),
        joined(*separation(w, name, False)),
        joined(*classification_findings(w, name)),
        joined(*verdict_sentences(w, name, only_failed=True)),
    ]


def brief(w: Writer, name: str) -> list[Block]:
    entry = w.results["models"][name]
    if not entry["converged"]:
        return [paragraph(*caveats(w, name), *why_not_converged(w, name, True))]
    dispersion = dispersion_verdict(w, name, False)[:2] if quasi_poisson(entry) else []
    failed = verdict_sentences(w, name, only_failed=True)
    return [
        equation(w, name),
        paragraph(
            link(w, name), *caveats(w, name), *separation(w, name, False), explained(w, name), *dispersion, *failed
        ),
    ]


GLM = Family(
    _coefficients,
    _if_converged(
        headed(
            ("glm.headings.goodness", goodness),
            ("glm.headings.classification", classification),
            ("glm.headings.overdispersion", overdispersion),
        )
    ),
    _if_converged(assumptions),
    _if_converged(headed(("glm.headings.residuals", residuals))),
    findings,
    brief,
)
