"""A model that shrinks its coefficients has no tests. These say whose the tests are, and how the two bear on them."""

from regreport.report.sections.assumptions.collinearity import Inflation
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.conclusions.models import beside, compared, method_of, testers
from regreport.report.sections.conclusions.sizes import MOST_NAMED
from regreport.report.sections.hypotheses.claims import Claim, claims_of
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
    fit = w.entries[name]["fit"]
    effect, *cautions = chapter_of(w, name).one_page.cautions(w, name)
    others = [one for one in w.models if w.models[one].can.is_penalized and w.entries[one]["fit"] != fit]
    alike = [one for one in others if w.entries[one]["response"] == w.entries[name]["response"]]
    return [
        *choice_sentences(w)[:1],
        effect,
        shrunken_sizes(w),
        *_signs(w),
        *cautions,
        *(chapter_of(w, alike[0]).one_page.cautions(w, alike[0])[:1] if len(alike) == 1 else []),
        w.say("shrunken.decides_nothing", method=w.say(f"fits.{fit}")),
    ]


def _betas(w: Writer) -> list[tuple[Claim, float]]:
    """The concluding model's largest standardized coefficients, of those that a hypothesis is about."""
    entry = w.entries[w.concluding]
    betas = [
        (claim, beta)
        for claim in claims_of(w)
        if claim.form == "effect" and claim.entry["response"] == entry["response"]
        if (row := entry["coefficients"].get(claim.result["coefficient"] or "")) and (beta := row.get("standardized"))
    ]
    return sorted(betas, key=lambda pair: -abs(pair[1]))[:MOST_NAMED]


def shrunken_sizes(w: Writer) -> Markup | None:
    betas = _betas(w) if w.models[w.concluding].can.is_penalized else []
    sizes = [w.say("shrunken.size", beta=w.numbers.fixed(beta, 3), x=claim.x, tag=claim.tag) for claim, beta in betas]
    return w.listed("shrunken.sizes", sizes, method=w.say(f"fits.{w.entries[w.concluding]['fit']}"))


def _signs(w: Writer) -> list[Markup | None]:
    """Read through the tested coefficient, since a response such as 1/y turns what a sign means."""
    tags: dict[str, list[Markup]] = {"as_expected": [], "unexpected": []}
    for claim, beta in sorted(_betas(w), key=lambda pair: [*w.results["hypotheses"]].index(pair[0].key)):
        expected, found, tested = claim.result["direction"], claim.result["found"], claim.result["estimate"]
        if expected and found and tested:
            tags["as_expected" if (found == expected) == (beta * tested > 0) else "unexpected"].append(claim.tag)
    return [w.listed(f"shrunken.{key}", own) for key, own in tags.items()]
