"""The candidate models, and the steps by which each selection reached its terms."""

from markupsafe import Markup

from regreport.analysis.jsonable import Json
from regreport.report.blocks import Block
from regreport.report.sections.fit import model_name
from regreport.report.writer import Writer, code, paragraph


def method_key(selection: Json) -> str:
    if selection["method"] != "both":
        return str(selection["method"])
    return "both_full" if selection["start_terms"] == selection["scope"] else "both_empty"


def selected_models(w: Writer) -> dict[str, Json]:
    return {name: entry["selection"] for name, entry in w.results["models"].items() if "selection" in entry}


def candidates(w: Writer) -> list[Block]:
    models = w.analysis.models
    method = w.say("selection.least_squares", len(models) > 1, alpha=w.alpha)
    if len(models) == 1:
        return [paragraph(w.say("selection.lone", formula=code(next(iter(models.values())).spec.formula)), method)]
    rows = [[code(name), code(model.spec.formula), _method(w, name)] for name, model in models.items()]
    has_dot = any("." in model.spec.formula.replace("~", " ").split() for model in models.values())
    notes = [w.say("selection.dot") if has_dot else None]
    table = w.table(w.say("selection.candidates_caption"), w.heads("model", "formula", "selection"), rows, 3, notes)
    return [paragraph(w.counted("selection.candidates", len(models), table=table.ref), method), table]


def selections(w: Writer) -> list[Block]:
    selected = selected_models(w)
    blocks: list[Block] = []
    for criterion in dict.fromkeys(selection["by"] for selection in selected.values()):
        blocks.append(paragraph(w.say(f"selection.about.{criterion}")))
    for name, selection in selected.items():
        blocks += _selection(w, name, selection)
    return blocks


def _method(w: Writer, name: str) -> Markup:
    selection = w.results["models"][name].get("selection")
    if selection is None:
        return w.say("selection.names.none")
    return w.say(f"selection.names.{method_key(selection)}", criterion=selection["by"].upper())


def _selection(w: Writer, name: str, selection: Json) -> list[Block]:
    n, steps, criterion = w.numbers, selection["steps"], selection["by"].upper()
    terms = [code(term) for term in w.results["models"][name]["terms"]]
    opening = [
        w.say(f"selection.starts.{method_key(selection)}", model=model_name(w, name)),
        w.listed("selection.kept", [code(term) for term in selection["keep"]]),
    ]
    closing = [
        w.say(f"selection.stops.{selection['stopped']}", criterion=criterion),
        w.listed("selection.result", terms) or w.say("selection.nothing_left"),
    ]
    if not steps:
        return [paragraph(*opening, w.say("selection.no_steps"), *closing)]
    rows = [
        [
            "0",
            w.say("selection.actions.start"),
            "",
            "",
            n.number(selection["start_rss"]),
            n.fixed(selection["start_criterion"], 2),
        ]
    ]
    rows += [
        [
            n.count(number),
            w.say(f"selection.actions.{step['action']}"),
            code(step["term"]),
            n.count(step["df"]),
            n.number(step["rss"]),
            n.fixed(step["criterion"], 2),
        ]
        for number, step in enumerate(steps, 1)
    ]
    heads = [*w.heads("step", "action", "term", "df", "rss"), criterion]
    table = w.table(w.say("selection.steps_caption", model=model_name(w, name)), heads, rows, 3)
    course = w.counted(
        "selection.course" if steps[-1]["criterion"] is not None else "selection.course_undefined",
        len(steps),
        table=table.ref,
        criterion=criterion,
        start=rows[0][-1],
        end=rows[-1][-1],
    )
    return [paragraph(*opening, course, *closing), table]
