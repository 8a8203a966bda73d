"""How a least-squares fit is written up."""

from regreport.methods.linear.chapter.coefficients import coefficients
from regreport.methods.linear.chapter.goodness import explained, goodness, sequential_anova
from regreport.methods.linear.chapter.influence import influence
from regreport.methods.linear.results import linear_result
from regreport.report.kinds.assignment.techniques import Techniques
from regreport.report.kinds.assignment.topics import INVERSE, is_simple, straight_models, when
from regreport.report.sections.assumptions.verdicts import verdict_sentences
from regreport.report.sections.conclusions.trust import not_overall
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.equation import keyed_equation
from regreport.report.sections.model.meaning import Meanings
from regreport.report.slots import NO_REMARKS, Chapter, OnePage, Run, Theory, headed, nothing
from regreport.report.writing import Block, Markup, Writer, paragraph
from regreport.results.model import is_tested


def summary(w: Writer, name: str) -> list[Markup | None]:
    return [explained(w, name)]


def conclusion(w: Writer, name: str) -> list[Markup | None]:
    return [explained(w, name, "findings.explained"), not_overall(w, name)]


def _cautions(w: Writer, name: str) -> list[Markup | None]:
    return [w.say("trust.overfitted") if linear_result(w.entries[name])["overfitted"] else None]


def brief(w: Writer, name: str) -> list[Block]:
    remarks = paragraph(*caveats(w, name), explained(w, name), *verdict_sentences(w, name, only_failed=True))
    return [*keyed_equation(w, name), remarks]


def _is_line(w: Writer, used: Techniques) -> bool:
    """Whether no formula needs matrices."""
    has_matrices = {"weights", "standard_errors"} & {*used.remedies}
    return is_simple(straight_models(w)) and all(entry["intercept"] for entry in used.entries) and not has_matrices


def topics(w: Writer, used: Techniques) -> dict[str, list[Run]]:
    with_slopes = [entry for entry in used.entries if linear_result(entry)["f"]]
    inference = [
        *when(any(map(is_tested, used.entries)), "inference.t"),
        *when(with_slopes, "inference.f_line" if _is_line(w, used) else "inference.f"),
        *when(with_slopes and (not _is_line(w, used) or "adj_r2" in used.criteria), "criteria.adj_r2"),
        *when(any(not entry["intercept"] for entry in with_slopes), "inference.from_zero"),
        *when(used.is_nested, "inference.nested"),
    ]
    return {
        "model": [["fits.line" if _is_line(w, used) else "fits.ols"]],
        "inference": [inference],
        "remedies": [when(any(model.can.is_differenced for model in used.models), "fits.cochrane_orcutt")],
        "diagnostics": [when(used.examines_rows, "influence.rows")],
    }


R2 = r"R^2 = 1 - \frac{\sum e_i^2}{\sum (y_i - \bar{y})^2}"
FORMULAS = {
    "fits.line": [
        r"b_1 = \frac{\sum (x_i - \bar{x})(y_i - \bar{y})}{\sum (x_i - \bar{x})^2}",
        r"b_0 = \bar{y} - b_1 \bar{x}",
    ],
    "fits.ols": [rf"b = {INVERSE} X'y", r"s^2 = \frac{\sum e_i^2}{n - k}"],
    "fits.cochrane_orcutt": [r"y_i^* = y_i - \rho y_{i-1}", r"x_i^* = x_i - \rho x_{i-1}"],
    "inference.f_line": [R2, r"F = \frac{(n - 2) R^2}{1 - R^2}"],
    "inference.f": [
        R2,
        r"F = \frac{R^2 / (k - 1)}{(1 - R^2) / (n - k)}",
    ],
}
SLOTS = Chapter(
    coefficients=headed(("headings.coefficients", coefficients)),
    fit=headed(("headings.goodness", goodness)),
    sequential_anova=headed(("headings.sequential_anova", sequential_anova)),
    influence=headed(("headings.influence", influence)),
    influence_step="influence",
    summary=summary,
    conclusion=conclusion,
    why_not_converged=nothing,
    brief=brief,
    meanings=Meanings,
    one_page=OnePage(
        finding=None,
        ratio=None,
        fit=conclusion,
        checks=nothing,
        cautions=_cautions,
    ),
    theory=Theory(topics, FORMULAS),
    remarks=NO_REMARKS,
)
