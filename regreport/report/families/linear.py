"""Least-squares fits."""

from markupsafe import Markup

from regreport.report.blocks import Block
from regreport.report.families.base import Family, headed
from regreport.report.sections.associations import answers, associated, not_overall
from regreport.report.sections.assumptions import assumptions
from regreport.report.sections.coefficients import coefficients
from regreport.report.sections.equations import equation
from regreport.report.sections.exploration import model_figures
from regreport.report.sections.fit import caveats, explained, goodness, overall_test
from regreport.report.sections.influence import influence
from regreport.report.sections.meaning import Meanings
from regreport.report.sections.verdicts import closing_verdicts, disagreements, verdict_sentences
from regreport.report.writer import Writer, joined, paragraph


def findings(w: Writer, name: str, closing: bool) -> list[Markup]:
    entry = w.results["models"][name]
    if closing:
        return [
            joined(explained(w, name, "findings.explained"), not_overall(w, name)),
            *answers(w, name, Meanings(w, w.analysis.models[name], entry)),
            joined(*([] if entry["perfect_fit"] else closing_verdicts(w, name))),
        ]
    return [
        joined(explained(w, name), None if entry["overall_finding"]["overturned_by"] else overall_test(w, name)),
        joined(*associated(w, name)),
        joined(*([] if entry["perfect_fit"] else [*verdict_sentences(w, name), *disagreements(w, name)])),
    ]


def brief(w: Writer, name: str) -> list[Block]:
    closing = paragraph(*caveats(w, name), explained(w, name), *verdict_sentences(w, name, only_failed=True))
    return [equation(w, name), closing]


LINEAR = Family(
    headed(("headings.coefficients", lambda w, name: coefficients(w, name) + model_figures(w, name))),
    headed(("headings.goodness", goodness)),
    assumptions,
    headed(("headings.influence", influence)),
    findings,
    brief,
)
