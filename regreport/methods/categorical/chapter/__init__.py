"""How an ordinal or a multinomial model is written up. One that did not converge gets its reason and no verdicts."""

from regreport.methods.categorical.chapter import estimates, tests
from regreport.methods.categorical.chapter.estimates import rare, separation, why_not_converged
from regreport.methods.categorical.chapter.odds import Odds
from regreport.methods.categorical.chapter.probabilities import finding, probabilities
from regreport.methods.categorical.results import category_result
from regreport.report.kinds.assignment.techniques import Techniques
from regreport.report.kinds.assignment.topics import fit_topics, forms, straight_models, when
from regreport.report.sections.assumptions.verdicts import verdict_sentences
from regreport.report.sections.conclusions.trust import not_overall
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.equation import symbols_of
from regreport.report.sections.predictions.accuracy import PARTS
from regreport.report.sections.predictions.categories import rightly_classified
from regreport.report.slots import Chapter, OnePage, Remarks, Run, Theory, headed, nothing
from regreport.report.writing import Block, Markup, Subsection, Writer, paragraph

FORMULAS = {
    "fits.ordinal": [r"\ln \frac{P(Y \le j)}{P(Y > j)} = \theta_j - (\beta_1 x_1 + \cdots + \beta_m x_m)"],
    "fits.multinomial": [r"\ln \frac{P(Y = j)}{P(Y = 1)} = \beta_{j0} + \beta_{j1} x_1 + \cdots + \beta_{jm} x_m"],
}


def coefficients(w: Writer, name: str) -> list[Subsection]:
    if not w.entries[name]["converged"]:
        return estimates.not_converged(w, name)
    return headed(("headings.coefficients", estimates.coefficients), ("categorical.headings.figure", probabilities))(
        w, name
    )


def fit(w: Writer, name: str) -> list[Subsection]:
    parts = headed(
        ("categorical.headings.tests", tests.whole_model),
        ("categorical.headings.goodness", tests.goodness_of_fit),
        ("categorical.headings.parallel", tests.parallel_lines),
    )
    return parts(w, name) if w.entries[name]["converged"] else []


def _classified(w: Writer, name: str) -> Markup:
    """On the most telling rows."""
    errors = w.entries[name]["errors"]
    return rightly_classified(w, name, next(p for p in reversed(PARTS) if p in errors and "classified" in errors[p]))


def _failures(w: Writer, name: str) -> list[Markup | None]:
    found = category_result(w.entries[name]).get("parallel_lines")
    return [*(tests.parallel_verdict(w, name) if found and not found["passed"] else []), tests.lack_of_fit(w, name)]


def summary(w: Writer, name: str) -> list[Markup | None]:
    checks = [*tests.parallel_verdict(w, name), tests.lack_of_fit(w, name)]
    return [_classified(w, name), *checks, *separation(w, name, False)[:1]]


def conclusion(w: Writer, name: str) -> list[Markup | None]:
    return [tests.explained(w, name), not_overall(w, name), _classified(w, name)]


def brief(w: Writer, name: str) -> list[Block]:
    if not w.entries[name]["converged"]:
        return [paragraph(*caveats(w, name), *why_not_converged(w, name, True))]
    doubts = [*caveats(w, name), *separation(w, name, False), *_failures(w, name)]
    said = paragraph(*doubts, tests.explained(w, name), *verdict_sentences(w, name, only_failed=True))
    return [*estimates.fitted_equations(w, name, symbols_of(w, name)), said]


def _own_verdicts(w: Writer, name: str) -> list[tuple[Markup, bool]]:
    found = category_result(w.entries[name]).get("parallel_lines")
    return [(w.say("categorical.parallel.name"), found["passed"])] if found else []


def _on_predictions(w: Writer, name: str) -> list[Markup | None]:
    return [w.say("categorical.separation.predictions")] if category_result(w.entries[name])["separated"] else []


def _topics(w: Writer, used: Techniques) -> dict[str, list[Run]]:
    entries = [category_result(entry) for entry in used.entries]
    further = {"fits.ordinal": when(any(entry.get("parallel_lines") for entry in entries), "categorical.parallel")}
    judged = any(found and found["passed"] is not None for found in (entry["goodness_of_fit"] for entry in entries))
    runs = [[topic, *further.get(topic, [])] for topic in fit_topics(used)]
    inference = ["categorical.tests", *when(judged, "categorical.goodness"), "categorical.pseudo"]
    return {"categorical": [*runs, [] if straight_models(w) else forms(w), inference]}


SLOTS = Chapter(
    coefficients=coefficients,
    fit=fit,
    sequential_anova=nothing,
    influence=nothing,
    influence_step=None,
    summary=summary,
    conclusion=conclusion,
    why_not_converged=why_not_converged,
    brief=brief,
    meanings=Odds,
    one_page=OnePage(
        finding=finding,
        ratio=None,
        fit=conclusion,
        checks=lambda w, name: [*tests.parallel_verdict(w, name), tests.lack_of_fit(w, name)],
        cautions=lambda w, name: [*separation(w, name, False), rare(w, name)],
    ),
    theory=Theory(_topics, FORMULAS),
    remarks=Remarks(nothing, _on_predictions, nothing, nothing, _own_verdicts),
)
