"""How a robust fit is written up."""

from regreport.methods.robust.chapter.coefficients import about_method, against_least_squares, cautions, coefficients
from regreport.methods.robust.chapter.down_weighted import down_weighted, which_rows
from regreport.methods.robust.results import BISQUARE_C, HUBER_K, MAD_OF_NORMAL, RobustResult, robust_result
from regreport.report.kinds.assignment.techniques import Techniques
from regreport.report.kinds.assignment.topics import fit_topics, introduced, when
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.equation import equation
from regreport.report.sections.model.meaning import Meanings
from regreport.report.slots import NO_REMARKS, Chapter, OnePage, Run, Theory, headed, nothing
from regreport.report.writing import Block, Markup, Writer, paragraph
from regreport.results.model import is_tested


def summary(w: Writer, name: str) -> list[Markup | None]:
    entry = robust_result(w.entries[name])
    if entry["perfect_fit"]:
        return []
    count = entry["down_weighted"]["count"]
    resisted = w.counted("findings.down_weighted", count, n=w.numbers.count(entry["n"])) if count else None
    return [_median(w, entry), resisted]


def conclusion(w: Writer, name: str) -> list[Markup | None]:
    entry = robust_result(w.entries[name])
    method = w.say("findings.robust", method=w.say(f"fits.{entry['fit']}"))
    return [] if entry["perfect_fit"] else [method, _median(w, entry)]


def _cautions(w: Writer, name: str) -> list[Markup | None]:
    entry = robust_result(w.entries[name])
    return [which_rows(w, name), *against_least_squares(w, entry)[1:], *cautions(w, entry)]


def brief(w: Writer, name: str) -> list[Block]:
    entry = robust_result(w.entries[name])
    method = w.say("robust.fitted_by", method=w.say(f"fits.{entry['fit']}"))
    about = [*cautions(w, entry), which_rows(w, name), *against_least_squares(w, entry)]
    return [equation(w, name), paragraph(method, _median(w, entry), *caveats(w, name), *about)]


def _median(w: Writer, entry: RobustResult) -> Markup | None:
    return w.say("robust.describes_median") if entry["fit"] == "lad" else None


def _topics(w: Writer, used: Techniques) -> dict[str, list[Run]]:
    fits = fit_topics(used)
    reweighted = [fit for fit in fits if fit in ("fits.huber", "fits.bisquare")]
    own = [introduced("robust.m", reweighted), *([fit] for fit in fits if fit not in reweighted)]
    return {"robust": [["robust.about"], *own, when(any(map(is_tested, used.entries)), "robust.tests")]}


FORMULAS = {
    "fits.huber": [r"w = \min\left(1, \frac{c}{|u|}\right)"],
    "fits.bisquare": [r"w = \left(1 - \frac{u^2}{c^2}\right)^2"],
    "fits.lts": [r"e_{(1)}^2 + e_{(2)}^2 + \cdots + e_{(h)}^2"],
}
SLOTS = Chapter(
    coefficients=headed(
        ("headings.robust_method", about_method),
        ("headings.coefficients", coefficients),
    ),
    fit=nothing,
    sequential_anova=nothing,
    influence=headed(("headings.down_weighted", down_weighted)),
    influence_step="down_weighted",
    summary=summary,
    conclusion=conclusion,
    why_not_converged=nothing,
    brief=brief,
    meanings=Meanings,
    one_page=OnePage(finding=None, ratio=None, fit=conclusion, checks=nothing, cautions=_cautions),
    theory=Theory(
        _topics, FORMULAS, {"mad": MAD_OF_NORMAL, "huber_constant": HUBER_K, "bisquare_constant": BISQUARE_C}
    ),
    remarks=NO_REMARKS,
)
