"""A model that shrinks its coefficients has no tests. These say whose the tests are, and how the two bear on them."""

from regreport.report.sections.assumptions.collinearity import Inflation
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.conclusions.models import beside, compared, method_of, testers
from regreport.report.sections.conclusions.sizes import MOST_NAMED
from regreport.report.sections.hypotheses.claims import claims_of
from regreport.report.sections.remedies.sensitivity import is_fragile, sensitivity
from regreport.report.slots import chapter_of
from regreport.report.writing import Markup, Writer


def whose_tests(w: Writer) -> list[Markup | None]:
    own = w.say(f"fits.{w.entries[w.concluding]['fit']}")
    return [
        w.listed("shrunken.tested_in", tags, model=w.model(name), method=method_of(w, name), own=own)
        for name, tags in testers(w).items()
    ]


def fragile_tests(w: Writer) -> list[Markup | None]:
    return [said for name in testers(w) if is_fragile(w, name) for said in sensitivity(w, name)]


def why_shrunk(w: Writer) -> Markup | None:
    """The diagnosis, for a reader who meets the remedy first."""
    for entry in w.entries.values():
        fits = [w.entries[name]["fit"] for name, link in entry["remedied_by"].items() if "penalty" in link["kinds"]]
        result = entry["tests"].get("vif")
        if fits and result and "by_term" in result and (vif := Inflation(w, result)).failed and vif.worst:
            methods, limit = [w.say(f"fits.{fit}") for fit in dict.fromkeys(fits)], w.numbers.brief(vif.limit)
            return w.listed("shrunken.why", methods, vif=vif.judged_cell(vif.worst), limit=limit)
    return None


def after_hypotheses(w: Writer) -> list[Markup | None]:
    """For a discussion, in which no hypothesis tells of such a model."""
    name = w.concluding
    if not w.models[name].can.is_penalized:
        return compared(w) if any(w.models[one].can.is_penalized for one in beside(w)) else []
    entry, method = w.entries[name], w.say(f"fits.{w.entries[name]['fit']}")
    betas = [
        (claim, beta)
        for claim in claims_of(w)
        if claim.form == "effect" and claim.entry["response"] == entry["response"]
        if (row := entry["coefficients"].get(claim.result["coefficient"] or "")) and (beta := row.get("standardized"))
    ]
    betas = sorted(betas, key=lambda pair: -abs(pair[1]))[:MOST_NAMED]
    sizes = [w.say("shrunken.size", beta=w.numbers.fixed(beta, 3), x=claim.x, tag=claim.tag) for claim, beta in betas]
    unproven = [claim.x for claim, _ in betas if claim.result["outcome"] == "not_significant"]
    return [
        *choice_sentences(w)[:1],
        *chapter_of(w, name).one_page.cautions(w, name)[:1],
        w.listed("shrunken.sizes", sizes, method=method),
        w.listed("shrunken.still_used", unproven),
        w.say("shrunken.decides_nothing", method=method),
    ]
