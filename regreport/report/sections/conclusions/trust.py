"""How far a model's findings can be trusted."""

from regreport.report.sections.assumptions.verdicts import consequences, implications
from regreport.report.sections.hypotheses.claims import claims_of
from regreport.report.sections.model.caveats import caveats, few_clusters
from regreport.report.sections.remedies.overturned import objections, when_clustered
from regreport.report.sections.remedies.sensitivity import sensitivity
from regreport.report.slots import chapter_of, procedure_doubts
from regreport.report.writing import Markup, Writer
from regreport.results.findings import standing


def by_coefficient(w: Writer, name: str) -> bool:
    """Whether the hypotheses rest on t tests, which beside an interaction differ from the tests of the terms."""
    return any(one["model"] == name and one["test"] in ("t", "robust_t") for one in w.results["hypotheses"].values())


def overturned(w: Writer, name: str) -> list[Markup | None]:
    return [*objections(w, name, by_coefficient=by_coefficient(w, name), with_clusters=False), *retested(w, name)]


def retested(w: Writer, name: str) -> list[Markup | None]:
    """What clustered errors do to the findings, beyond what the verdicts on the hypotheses have told.

    A term's two-sided test does not speak for a hypothesis that is tested on one side.
    """
    entry, claims = w.entries[name], [c for c in claims_of(w) if c.name == name and "clustered" in c.result]
    if "by_unit" not in entry or not claims:
        return when_clustered(w, name)
    split = [claim for claim in claims if claim.split]
    one_tailed = [claim for claim in claims if claim.result["one_tailed"] and claim.result["outcome"] != "opposite"]
    rest = {*entry["findings"]} - {claim.result["term"] for claim in (*split, *one_tailed)}
    overall = all(claim.result["kind"] != "together" for claim in split) and bool(rest)
    return [
        w.listed("hypotheses.clustered.survive", [claim.tag for claim in one_tailed if claim.is_shown]),
        *when_clustered(w, name, rest, overall, by_coefficient=by_coefficient(w, name)),
        few_clusters(w, entry["by_unit"]["clusters"]),
    ]


def how_far_to_trust(w: Writer, name: str) -> list[Markup | None]:
    return [*caveats(w, name), *doubts(w, name), *procedure_doubts(w, name), *overturned(w, name), *limits(w, name)]


def not_overall(w: Writer, name: str) -> Markup | None:
    """With one term, the test of the whole model is that term's."""
    entry = w.entries[name]
    is_doubtful = entry["intercept"] and standing(entry["overall_finding"])["significant"] is False
    return w.say("findings.not_overall", alpha=w.alpha) if is_doubtful and len(entry["terms"]) > 1 else None


def doubts(w: Writer, name: str) -> list[Markup | None]:
    """What the checks of the fit found."""
    entry, own = w.entries[name], chapter_of(w, name).one_page
    if not entry["converged"] or entry["perfect_fit"]:
        return []
    caution = w.say("trust.caution") if consequences(w, name) else None
    checks = [
        caution,
        *own.checks(w, name),
        *implications(w, name, only_failed=not w.models[name].can.checks_residuals),
    ]
    is_unchecked = not any(checks) and not any(found["rests_on"] for found in entry["assumptions"].values())
    return [
        *([w.say("one_page.unchecked")] if is_unchecked and w.models[name].can.checks_residuals else checks),
        *own.cautions(w, name),
        *sensitivity(w, name),
    ]


def limits(w: Writer, name: str) -> list[Markup | None]:
    """What no check of the fit could mend."""
    entry, importance = w.entries[name], w.results["conclusion"]["importance"].get(name)
    if not entry["terms"] or not entry["converged"]:
        return []
    is_small = bool(importance and importance["small_sample"]) and not entry["perfect_fit"]
    key = {(True, True): "small_and_selected", (True, False): "small", (False, True): "selected"}.get(
        (is_small, "selection" in entry)
    )
    return [
        w.say("units.may_be_biased") if entry.get("ignores_units") and "by_unit" in entry else None,
        w.say(f"trust.{key}", n=w.numbers.count(entry["n"])) if key else None,
        w.say("trust.not_causal"),
    ]
