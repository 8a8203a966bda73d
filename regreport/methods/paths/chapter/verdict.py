"""What is said of the whole system: before its equations, in the abstract, and in the conclusion."""

from collections.abc import Sequence
from functools import partial

from regreport.core.assumptions import ASSUMPTIONS
from regreport.methods.paths.chapter.checks import decisive, of_routes, trust
from regreport.methods.paths.chapter.picture import diagram
from regreport.methods.paths.chapter.words import MOST_TOLD, Paths
from regreport.methods.paths.results import DirectEffect
from regreport.report.sections.conclusions.hypotheses import in_brief, stated
from regreport.report.sections.hypotheses.claims import decisions, grouped
from regreport.report.sections.model.caveats import caveats
from regreport.report.slots import Aim
from regreport.report.writing import Block, Markup, Writer, paragraph
from regreport.results.checks import passed

MOST_PICTURED = 3  # variables that no equation explains, or mediators, in a diagram that leaves room on one page


def _cast(p: Paths) -> dict[str, Markup]:
    return {"x": p.labels(p.sources), "y": p.labels(p.outcomes), "z": p.labels(p.mediators)}


def introduction(w: Writer) -> list[Markup | None]:
    p = Paths(w)
    controls = [name for name in p.parts if name not in (*p.sources, *p.responses)]
    return [
        p.say("introduction", len(p.mediators) > 1, **_cast(p), count=w.numbers.count(len(p.responses))),
        w.say("sample.role.control", len(controls) > 1, items=p.labels(controls)) if controls else None,
        p.say("shared_rows", n=w.numbers.count(p.found["n"])) if w.entries[w.concluding]["rows_incomplete"] else None,
    ]


def question(w: Writer, rows: Markup) -> list[Markup | None]:
    p = Paths(w)
    return [p.say("abstract.question", **_cast(p), rows=rows), p.say("abstract.method")]


def _direction(effect: DirectEffect) -> str:
    if not effect["significant"]:
        return "undecided" if effect["significant"] is None else "unclear"
    return "positive" if effect["estimate"] > 0 else "negative"


def _direct(p: Paths) -> list[Markup]:
    links = [link for link in p.found["direct"].values() if p.is_studied(link)]
    sentences = []
    for (to, key), same in grouped(links, lambda link: (link["variables"][1], _direction(link))).items():
        x = p.w.list([p.label(link["variables"][0]) for link in same[: 2 * MOST_TOLD]], len(same))
        sentences.append(p.say(f"direct.{key}", len(same) > 1, x=x, y=p.label(to)))
    return sentences


def _indirect(p: Paths, most: int = MOST_TOLD) -> list[Markup | None]:
    """For each pair, its significant routes with their sizes, and what kind of mediation they make."""
    said: list[Markup | None] = []
    told = p.pairs[:most]
    first_full = next((total for total in told if total["mediation"] == "full"), None)
    for total in told:
        routes = [p.found["indirect"][key] for key in total["routes"]]
        for route in [route for route in routes if route["significant"]][:most]:
            key = "positive" if route["estimate"] > 0 else "negative"
            said.append(p.say(f"found.{key}", **p.ends(route), z=p.through(route), evidence=p.evidence(route)))
        said += p.mediation(total, total is first_full)
    rest = len(p.pairs) - len(told)
    return [*said, p.w.counted("paths.more_pairs", rest) if rest else None]


def _kinds(p: Paths) -> list[Markup | None]:
    """What the hypotheses on routes leave unsaid."""
    if not any(claim.form == "indirect" for claim in stated(p.w)):
        return _indirect(p)
    return p.mediations([total for total in p.pairs[:MOST_TOLD] if total["mediation"] != "none"])


def findings(w: Writer) -> list[Markup | None]:
    p = Paths(w)
    return [*in_brief(stated(w)), *_kinds(p)] if stated(w) else [*_direct(p), *_indirect(p)]


def closing(w: Writer) -> list[Markup | None]:
    """After a thesis's findings on its hypotheses: what several routes make together, and the largest total."""
    p = Paths(w)
    several = [total for total in p.pairs[:MOST_TOLD] if len(total["routes"]) > 1 and total["mediation"] != "none"]
    return [*p.mediations(several), *_largest(p)]


def _largest(p: Paths) -> list[Markup | None]:
    """Standardized totals are compared only for one outcome."""
    totals = [
        t for t in p.found["total"].values() if t["variables"][1] == p.outcomes[-1] and t["variables"][0] in p.sources
    ]
    top = max(totals, key=lambda total: abs(total["standardized"]), default=None)
    has_levels = any(
        p.parts[total["variables"][0]].suffix for total in totals
    )  # a dummy's size depends on its reference
    if not top or len(totals) < 2 or has_levels or not top["significant"]:
        return []
    return [p.say("largest", **p.ends(top), beta=p.w.numbers.statistic(top["standardized"]))]


def fit(w: Writer) -> list[Markup | None]:
    p = Paths(w)
    shares = [
        w.say("paths.share", percent=w.numbers.percent(one["r2"]), y=p.label(one["response"]))
        for one in p.found["equations"].values()
    ]
    return [p.say("explained", items=w.list(shares))]


def warnings(w: Writer) -> list[Markup | None]:
    """For an abstract: each equation's violations, and the findings that one row decides."""
    p = Paths(w)
    names = [*p.found["equations"]]
    said = [*dict.fromkeys(caveat for name in names for caveat in caveats(w, name))]
    alike = grouped(names, lambda name: tuple(a for a in ASSUMPTIONS if passed(w.entries[name], a) is False))
    for violated, same in alike.items():
        items = [w.say(f"assumptions.{one}.name") for one in violated]
        said.append(w.listed("paths.checks.violated", items, where=p.equations(same)))
    return [*said, *decisive(w), *of_routes(p)]


def aims(w: Writer) -> Sequence[Aim]:
    """After those of the stated hypotheses. The last is on trust."""
    p = Paths(w)
    direct = [] if stated(w) else [Aim(p.say("aims.direct", **_cast(p)), partial(_direct, p))]

    def mediated() -> list[Markup | None]:
        told = p.pairs[:MOST_TOLD]
        kinds = p.mediations(told) if any(claim.form == "indirect" for claim in stated(w)) else _indirect(p)
        return [*kinds, *_largest(p)]

    def explained() -> list[Markup | None]:
        return [*fit(w), p.say("total_r2", r2=w.numbers.share(p.found["total_r2"]))]

    return [
        *direct,
        Aim(p.say("aims.indirect", **_cast(p)), mediated),
        Aim(p.say("aims.fit"), explained),
        Aim(w.say("aims.assumptions"), partial(trust, w)),
    ]


def one_page(w: Writer) -> list[Block]:
    """Every hypothesis gets its verdict. Beyond that, the words leave the direct effects to the diagram."""
    p = Paths(w)
    is_small = max(len(p.parts) - len(p.responses), len(p.mediators)) <= MOST_PICTURED and len(p.found["direct"]) <= 9
    figure = diagram(p, is_low=True) if is_small else None
    if 0 < len(stated(w)) <= 2 * MOST_TOLD:
        said = findings(w)
    else:
        said = [*([] if figure and figure.images else _direct(p)[:MOST_TOLD]), *_indirect(p, 2), *decisions(stated(w))]
    if not figure or not figure.images:
        return [paragraph(*said)]
    return [paragraph(*said, p.say("diagram.opening", figure=figure.ref)), figure]
