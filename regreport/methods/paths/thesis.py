"""A hypothesis on an indirect effect, or on the direct effect beside one."""

from regreport.methods.paths.chapter.words import Paths
from regreport.methods.paths.results import IndirectEffect, route_key
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.hypotheses.slots import Mediated, ProcedureThesis
from regreport.report.sections.remedies.fragile import either
from regreport.report.writing import Markup, Writer
from regreport.results.hypotheses import HypothesisResult


def _mediated(w: Writer, result: HypothesisResult) -> Mediated | None:
    if result["model"] not in w.spec.path_analysis:
        return None
    p = Paths(w)
    if "route" in result:
        return _of_route(p, p.found["indirect"][result["route"]], result)
    to = p.found["equations"][result["model"]]["response"]
    own = [name for name, part in p.parts.items() if str(part.variable) == result["term"]]
    routes = [p.found["indirect"][key] for name in own for key in p.found["total"][route_key((name, to))]["routes"]]
    if not routes:
        return None
    z = p.labels([name for route in routes for name in route["variables"][1:-1]])
    is_carried = result["outcome"] == "not_significant" and any(route["significant"] for route in routes)
    return Mediated(z, meaning=lambda: [p.say("discussion.carried" if is_carried else "discussion.direct", z=z)])


def _of_route(p: Paths, effect: IndirectEffect, result: HypothesisResult) -> Mediated:
    b, lower, upper = p.figures(effect)
    evidence, interval = p.evidence(effect), p.w.say("paths.interval", lower=lower, upper=upper)
    if result["one_tailed"] and result["direction"]:
        side, limits = result["direction"], effect["bootstrap"]
        limit = p.figures(effect, limits["one_tailed_lower"] if side == "positive" else limits["one_tailed_upper"])[-1]
        interval = p.w.say(f"paths.one_tailed.{side}", limit=limit)
        evidence = p.w.say(
            "paths.one_tailed.evidence", b=b, level=p.w.numbers.level(1 - p.w.spec.alpha), limit=interval
        )
    ends = p.ends(effect)
    return Mediated(
        p.through(effect),
        lambda: _meaning(p, effect, result),
        (ends["x"], ends["y"]),
        b,
        interval,
        evidence,
        p.size(effect),
    )


def _meaning(p: Paths, effect: IndirectEffect, result: HypothesisResult) -> list[Markup | None]:
    """What several routes make together is left to the closing."""
    borderline = p.say("discussion.borderline") if effect["borderline"] and not result["one_tailed"] else None
    if result["outcome"] not in ("supported", "opposite"):
        weak = [p.found["direct"][key] for key in p.links(effect) if p.found["direct"][key]["significant"] is False]
        items = [p.w.say("paths.discussion.link", **p.ends(link)) for link in weak]
        return [p.w.listed("paths.discussion.weak", items), borderline, p.say("discussion.open")]
    total, shaky = p.total_of(effect), None
    if found := p.weak_link(effect):
        rows = either(p.w, [row_name(p.w, row) for row in found[1]])
        shaky = p.say("discussion.weak_link", **p.ends(found[0]), rows=rows)
    is_alone = (
        effect["significant"] and sum(bool(p.found["indirect"][key]["significant"]) for key in total["routes"]) == 1
    )
    return [p.size(effect), *(p.mediation(total, with_caution=False) if is_alone else []), shaky, borderline]


SLOTS = ProcedureThesis(on_column=None, on_interaction=None, on_hypothesis=_mediated)
