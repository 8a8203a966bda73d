"""A hypothesis's paragraph in the discussion: its finding with the evidence, then what there is to add."""

import math
from collections.abc import Sequence

from regreport.report.kinds.thesis.claims import r2_as_percent
from regreport.report.sections.conclusions.sizes import Variables, sizes_of_term
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.hypotheses.alone import by_itself
from regreport.report.sections.hypotheses.claims import Claim, decisions, findings
from regreport.report.sections.model.steps import per_step
from regreport.report.sections.remedies.fragile import either
from regreport.report.slots import chapter_of, meanings_of
from regreport.report.writing import Markup, Writer
from regreport.results.findings import CoefficientFinding
from regreport.results.sensitivity import WithoutRow

BARELY = 0.05  # of an interval's width


class Accounts:
    """It remembers what the paragraphs before have said, so that the next can follow on and need not repeat it."""

    def __init__(self, w: Writer) -> None:
        self.w, self._variables = w, {name: Variables(w, name) for name in w.models}
        self._before: list[Claim] = []
        self._last_opening, self._has_warned = "", False

    def of(self, claims: Sequence[Claim]) -> list[Markup | None]:
        """Of hypotheses on one variable, which has one size."""
        said = [sentence for claim in claims for sentence in (*self._decided(claim), claim.caution())]
        shown = next((claim for claim in claims if claim.is_shown), claims[0])
        result = shown.result
        others = [self.w.model_name(name) for name in result["differs_in"]]
        differs = "discussion.differs.lost" if result["significant"] else "discussion.differs.gained"
        is_decided = result["outcome"] in ("supported", "not_significant")
        elsewhere = self.w.listed(differs, others) if is_decided else None
        retested = dict.fromkeys(map(_when_clustered, claims))
        of_route = shown.mediated.meaning() if shown.mediated else []
        basis = meanings_of(self.w, shown.name).what_it_rests_on(result["term"] or "")
        doubts = [*map(_one_row, claims), by_itself(shown), basis, elsewhere]
        return [*said, *retested, *self._meaning(shown), *of_route, *doubts]

    def _decided(self, claim: Claim) -> Sequence[Markup]:
        outcome = claim.result["outcome"]
        is_plain = outcome in ("supported", "not_significant") or (
            outcome == "opposite" and claim.result["significant"]
        )
        if claim.split or not is_plain:
            return [*findings([claim]), *decisions([claim])]
        if claim.form != "effect":
            self._last_opening = ""
            return [*findings([claim]), claim.say(f"discussion.verdicts.{outcome}", evidence=_evidence(claim))]
        self._last_opening = key = self._opening(claim)
        other = self._before[-1].x if self._before else ""
        self._before.append(claim)
        x = claim.contrasted if claim.result["found"] else claim.x
        return [claim.say(f"discussion.leads.{key}", x=x, other=other, evidence=_evidence(claim))]

    def _opening(self, claim: Claim) -> str:
        result, last = claim.result, self._last_opening
        if result["outcome"] == "opposite":
            return f"opposite.{claim.reading}"
        if result["outcome"] == "not_significant":
            if last in ("unproven", "leaning"):
                return "unproven_too"
            leans = result["direction"] and result["found"] == result["direction"]
            return "leaning" if leans and not self._is_first_unproven() else "unproven"
        before = self._before[-1] if last else None
        is_alike = before and before.model.transform.original == claim.model.transform.original
        if before and is_alike and last.startswith("first") and before.reading == claim.reading != "significant":
            return f"like.{claim.reading}"
        return f"{'next' if last.startswith(('like', 'first')) else 'first'}.{claim.reading}"

    def _is_first_unproven(self) -> bool:
        return all(claim.result["outcome"] != "not_significant" for claim in self._before)

    def _meaning(self, claim: Claim) -> Sequence[Markup | None]:
        result, variables = claim.result, self._variables[claim.name]
        if claim.form == "indirect" or claim.split:
            return []
        dissent = claim.moderated.dissent if claim.moderated else None
        if result["outcome"] == "not_significant":
            return [None if by_itself(claim) else self._left_open(claim), dissent]
        if result["outcome"] not in ("supported", "opposite"):
            return []
        if not (term := result["term"]):
            return [_together(claim)]
        if claim.moderated:
            return [*claim.moderated.sizes, dissent]
        if result["kind"] == "part":  # a moderated variable has its size with the interaction
            is_last = len(keys := variables.of_term(term)) == 1 and variables.found[keys[0]]["terms"][-1] == term
            return sizes_of_term(variables, term) if is_last else []
        return sizes_of_term(variables, term)

    def _left_open(self, claim: Claim) -> Markup | None:
        """The interval, where it goes with the test. That it is no proof of nothing is said once."""
        w, row = self.w, _with_valid_interval(claim)
        is_first, self._has_warned = not self._has_warned, True
        if not row or row["significant"] is not False or row["lower"] is None or claim.form == "part":
            return claim.say("discussion.no_evidence", n=w.numbers.count(claim.entry["n"])) if is_first else None
        name, (_, lower, upper) = _measure(claim, row)
        values = {"level": w.numbers.level(1 - w.spec.alpha), "measure": name, "lower": lower, "upper": upper}
        near, far = sorted(abs(limit or 0) for limit in (row["lower"], row["upper"]))
        key = "again" if not is_first else "barely" if near < BARELY * (near + far) else "first"
        return claim.say(f"discussion.{'open_clustered' if 'by_unit' in claim.entry else 'open'}.{key}", **values)


def _with_valid_interval(claim: Claim) -> CoefficientFinding | None:
    """Its coefficient. Where clustered errors are called for, the classical interval rules out too much."""
    key, retests = claim.result["coefficient"] or "", claim.entry.get("by_unit")
    row = claim.entry["coefficient_findings"].get(key)
    if not row or not retests:
        return row
    if not (own := retests["intervals"].get(key)) or retests["coefficients"][key]["change"]:
        return None
    return {**row, "lower": own["lower"], "upper": own["upper"], "comparable": retests["comparable"][key]}


def _when_clustered(claim: Claim) -> Markup | None:
    """That its finding survives clustered errors, or why they can decide otherwise."""
    if claim.split:
        return claim.say("hypotheses.clustered.why")
    if (retest := claim.result.get("clustered")) and claim.is_shown and claim.result["significant"]:
        return claim.say("hypotheses.clustered.holds", p=claim.w.p(retest["p_value"]))
    return None


def _one_row(claim: Claim) -> Markup | None:
    """A refit has the two-sided test of a whole term, which is not every hypothesis's."""
    w, result, rows = claim.w, claim.result, []
    for refit in claim.refits or _against(claim):
        new = refit["overall"] if result["kind"] == "together" else refit["terms"].get(result["term"] or "")
        row, is_own = row_name(w, refit["row"]), result["kind"] != "part" and not result["one_tailed"]
        rows.append(Markup("{} ({})").format(row, w.p(new["p_value"])) if new and is_own else row)
    key = "lost" if result["supported"] else "gained" if claim.refits else "against"
    return claim.say(f"hypotheses.one_row.{key}", rows=either(w, rows)) if rows else None


def _against(claim: Claim) -> list[WithoutRow]:
    """The refits in which the term is significant, but not in the direction of the hypothesis."""
    result, term = claim.result, claim.result["term"] or ""
    is_backward = result["direction"] and result["found"] not in (None, result["direction"])
    if not is_backward or result["outcome"] != "not_significant" or result["kind"] != "effect" or result["one_tailed"]:
        return []
    return [refit for refit in claim.entry.get("sensitivity", []) if term in refit["terms"]]


def _measure(claim: Claim, row: CoefficientFinding) -> tuple[Markup, list[str]]:
    """The coefficient, or the ratio that the model's table gives for it: its name, then its value and limits."""
    w, ratio, scale = claim.w, row["comparable"], claim.entry["effect_scale"]
    if scale and scale.endswith("ratio") and None not in ratio.values():
        column = next((c for c in w.models[claim.name].columns if c.name == claim.result["coefficient"]), None)
        step, stepped = per_step(w, column, row) if column else (None, [])
        figures = tuple(stepped) or (ratio["estimate"], ratio["lower"], ratio["upper"])
        is_near_one = any(abs((figure or 0) - 1) < 0.01 for figure in figures)  # and must show on which side
        texts = [w.numbers.statistic(figure, 1) for figure in figures] if is_near_one else w.numbers.alike(*figures)
        measure = w.say(f"discussion.measures.{scale}")
        return w.say("discussion.per_step", measure=measure, step=step) if step else measure, texts
    b, _, *limits = w.estimated(claim.name, row["estimate"], row["std_error"], row["lower"], row["upper"])
    return w.say("discussion.measures.coefficient"), [b, *limits]


def _evidence(claim: Claim) -> Markup:
    """The significance, after the estimate or else the statistic. An estimate that the size quotes is left to it."""
    if claim.mediated and claim.mediated.evidence:
        return claim.mediated.evidence
    figure, significance = claim.statistic, claim.w.p(claim.result["p_value"])
    if _is_its_size(claim):
        return significance
    if claim.result["estimate"] is not None and not claim.is_turned:
        name, figures = _measure(claim, claim.entry["coefficient_findings"][claim.result["coefficient"] or ""])
        figure = Markup("{}\u00a0=\u00a0{}").format(name, figures[0])
    return Markup("{}; {}").format(figure, significance)


def _is_its_size(claim: Claim) -> bool:
    if claim.form not in ("effect", "direct") or not claim.result["significant"]:
        return False
    variables = Variables(claim.w, claim.name)
    sizes = [size for key in variables.of_term(claim.result["terms"][0]) for size in variables.found[key]["sizes"]]
    return [size.get("step") for size in sizes] == [1] and math.isclose(
        sizes[0]["after"] - sizes[0]["before"], claim.result["estimate"] or 0, rel_tol=1e-6
    )


def _together(claim: Claim) -> Markup | None:
    entry = claim.entry
    if claim.model.can.is_panel:  # its R² is not of the whole variation
        return chapter_of(claim.w, claim.name).summary(claim.w, claim.name)[-1]
    if entry.get("r2") is None or not entry["intercept"] or {"weights", "rho"} & entry.keys():
        return claim.say("discussion.at_least_one")
    y = claim.w.label(claim.model.formula.response)
    return claim.say("discussion.explained", y=y, percent=r2_as_percent(claim.w, entry["r2"] or 0)[0])
