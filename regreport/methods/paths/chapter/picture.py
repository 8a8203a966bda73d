"""The path diagram."""

from regreport.methods.paths.chapter.words import Paths
from regreport.report.figures.shapes import Arrow, Diagram
from regreport.report.sections.model.names import capital, part_title
from regreport.report.writing import Figure, Markup

MOST_BOXES, MOST_MEDIATORS = 12, 6
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def diagram(p: Paths, is_low: bool = False) -> Figure | None:
    """With too many variables it leaves out the controls, and then is not drawn."""
    w, n = p.w, p.w.numbers
    is_whole = len(p.parts) <= MOST_BOXES
    shown = [name for name in p.parts if is_whole or name in (*p.sources, *p.responses)]
    if len(shown) > MOST_BOXES or len(p.mediators) > MOST_MEDIATORS:
        return None
    order = [*(name for name in shown if name not in p.responses), *p.responses]
    links = [link for link in p.found["direct"].values() if link["variables"][0] in order]
    arrows = [
        Arrow(
            order.index(link["variables"][0]),
            order.index(link["variables"][1]),
            n.fixed(link["standardized"], n.digits or 3) + "*" * bool(link["significant"]),
            is_dotted=not link["significant"],
        )
        for link in links
    ]
    residuals = {
        order.index(
            one["response"]
        ): f"e{str(p.number(name)).translate(SUBSCRIPTS)} = {n.statistic(one['residual_path'])}"
        for name, one in p.found["equations"].items()
    }
    listed = [
        Markup("{} ({})").format(p.route(link), arrow.label).striptags()
        for link, arrow in zip(links, arrows, strict=True)
    ]
    chart = Diagram(
        w.plain("paths.diagram.alt", items="; ".join(listed)),
        [_box(p, name) for name in order],
        arrows,
        residuals,
        is_low=is_low,
    )
    caption = p.say("diagram.caption" if is_whole else "diagram.caption_without_controls", alpha=w.alpha)
    return w.figure("path_diagram", caption, chart)


def _box(p: Paths, name: str) -> str:
    title = _title(p, name)
    return title if name in (*p.sources, *p.responses) else p.w.plain("paths.diagram.control", variable=title)


def _title(p: Paths, name: str) -> str:
    title = capital(part_title(p.w, p.parts[name])).striptags()
    if not p.names:
        return title
    symbol = p.names.symbol(p.parts[name].variable).striptags()
    lowered = symbol.translate(SUBSCRIPTS)
    return lowered if title.casefold() == symbol.casefold() else f"{title} ({lowered})"
