"""The rows that stand out: outlying, of high leverage, or influential."""

from regreport.report.blocks import Block
from regreport.report.figures.diagnostics import Diagnostics
from regreport.report.sections.fit import model_name
from regreport.report.writer import Writer, paragraph

DOMINANT = 1.0  # the Cook's distance from which one row is usually said to govern the fit


def influence(w: Writer, name: str) -> list[Block]:
    entry, n = w.results["models"][name], w.numbers
    top = entry["most_influential"]
    if top is None:
        return []
    plots = Diagnostics(w, w.analysis.models[name])
    by_row = w.figure(w.say("influence.cook_caption", model=model_name(w, name)), plots.cooks_distances())
    by_leverage = w.figure(
        w.say("influence.leverage_caption", model=model_name(w, name)),
        plots.residuals_against_leverage(),
        plots.cook_against_leverage(),
    )
    rows = [
        [
            w.say(f"influence.measures.{measure}"),
            w.say(f"influence.limits.{measure}", limit=n.number(flag["limit"])),
            w.list([str(row) for row in flag["rows"]], flag["count"]) or w.say("influence.none"),
        ]
        for measure, flag in entry["unusual_rows"].items()
    ]
    caption = w.say("influence.caption", model=model_name(w, name))
    table = w.table(caption, w.heads("measure", "cut_off", "rows"), rows, 3, [w.say("influence.note")])
    cook = top["cooks_distance"]
    values = {key: n.number(top[key]) for key in ("leverage", "studentized", "dffits")}
    return [
        paragraph(
            w.say("influence.opening", table=table.ref, figures=w.list([by_row.ref, by_leverage.ref])),
            w.say(
                "influence.top",
                row=top["row"],
                cook=n.number(cook) if abs(cook - 1) > 1e-3 else n.statistic(cook, 1),
                **values,
            ),
            w.say("influence.dominant" if cook >= DOMINANT else "influence.moderate"),
            w.counted("influence.full_leverage", entry["full_leverage_rows"]) if entry["full_leverage_rows"] else None,
        ),
        table,
        by_row,
        by_leverage,
    ]
