"""One indirect effect, its Sobel test, the total effect and the total R², worked by hand."""

from collections.abc import Sequence

from regreport.methods.paths.chapter.words import Paths
from regreport.methods.paths.results import IndirectEffect, ends_key
from regreport.report.kinds.tutorial.arithmetic import solved, worked
from regreport.report.kinds.tutorial.exercises import Offered, exercise
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.kinds.tutorial.slots import ProcedureTutorial
from regreport.report.writing import Block, Parts, Subsection, Writer, paragraph


def _taught(p: Paths, asked: Sequence[str] = ()) -> IndirectEffect:
    """The route that is `asked`, or else the first between the two variables that are."""
    routes = [key for total in (*p.pairs, *p.found["total"].values()) for key in total["routes"]]
    effects = p.found["indirect"]
    return effects[max(routes, key=lambda key: (key in asked, ends_key(effects[key]) in asked))]


def _product(p: Paths, effect: IndirectEffect) -> list[Block]:
    w, links = p.w, [p.found["direct"][key] for key in p.links(effect)]
    places = range(1, len(links) + 1)
    b = {f"b{at}": link["estimate"] for at, link in zip(places, links, strict=True)}
    s = {f"s{at}": link["std_error"] for at, link in zip(places, links, strict=True)}
    symbols = " ".join(f"b_{{{at}}}" for at in places)
    steps = w.list([p.route(link) for link in links])
    blocks: list[Block] = [
        paragraph(p.say("worked.product", route=p.route(effect), items=steps)),
        worked(w, symbols, " * ".join(b), effect["estimate"], p.amount, **b),
    ]
    if (error := effect["sobel"]["std_error"]) is None:
        return blocks
    parts = [[f"{'s' if other == at else 'b'}{other}" for other in places] for at in places]
    arithmetic = " + ".join(f"({' * '.join(part)}) ** 2" for part in parts)
    formula = " + ".join("({})^2".format(" ".join(f"{name[0]}_{{{name[1:]}}}" for name in part)) for part in parts)
    z = effect["sobel"]["statistic"]
    return [
        *blocks,
        paragraph(p.say("worked.sobel")),
        worked(w, rf"s = \sqrt{{{formula}}}", f"sqrt({arithmetic})", error, p.amount, **b, **s),
        worked(w, rf"z = \frac{{{symbols}}}{{s}}", "b / s", z, w.numbers.statistic, b=effect["estimate"], s=error),
    ]


def _sum(p: Paths, effect: IndirectEffect) -> list[Block]:
    total = p.total_of(effect)
    direct = p.found["direct"].get(ends_key(total))
    shares = [*([direct] if direct else []), *(p.found["indirect"][key] for key in total["routes"])]
    known = {f"c{at}": share["estimate"] for at, share in enumerate(shares)}
    about = paragraph(p.say("worked.total", **p.ends(total)))
    return [about, worked(p.w, "c", " + ".join(known), total["estimate"], p.amount, **known)]


def _total_r2(p: Paths) -> list[Block]:
    known = {f"r{p.number(name)}": one["r2"] for name, one in p.found["equations"].items()}
    symbols = "R_m^2 = 1 - " + " ".join(f"(1 - R_{{{name[1:]}}}^2)" for name in known)
    arithmetic = "1 - " + " * ".join(f"(1 - {name})" for name in known)
    return [
        paragraph(p.say("worked.total_r2")),
        worked(p.w, symbols, arithmetic, p.found["total_r2"], p.w.numbers.share, **known),
    ]


def worked_paths(w: Writer) -> list[Block]:
    if not w.spec.path_analysis:
        return []
    p = Paths(w)
    effect = _taught(p)
    resampling = paragraph(p.say("worked.bootstrap", n=w.numbers.count(p.found["n"])))
    return [Subsection(p.say("headings.by_hand"), [*_product(p, effect), resampling, *_sum(p, effect), *_total_r2(p)])]


def offered(lesson: Lesson) -> Offered:
    """Sobel's statistic for a larger sample."""
    w = lesson.w
    if not w.spec.path_analysis:
        return []
    p = Paths(w)
    effect = _taught(p)
    known = {"b": effect["estimate"], "s": effect["sobel"]["std_error"]}
    steps = solved(w, "z", "b / (s / 2)", w.numbers.statistic, **known)
    return [exercise(lesson, "sobel", *steps, route=p.route(effect))] if steps else []


def solution(w: Writer, path: Sequence[str]) -> list[Subsection]:
    if path[0] != "path_analysis" or path[1] not in ("indirect", "total", "total_r2"):
        return []
    p = Paths(w)
    effect, key = _taught(p, path), path[1]
    if key == "total" and ends_key(effect) not in path:  # it has no indirect route
        return []
    blocks = _product(p, effect) if key == "indirect" else _sum(p, effect) if key == "total" else _total_r2(p)
    return [Subsection(p.say("headings.title"), blocks)]


SLOTS = ProcedureTutorial(parts=Parts({"worked_paths": worked_paths}), exercises=offered, solution=solution)
