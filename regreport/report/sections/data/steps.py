"""A step of the data's preparation, in words."""

from typing import Final

from regreport.report.writing import Markup, Writer, code, joined
from regreport.results.data import DataStep

SPLIT: Final = ("train", "validation", "test")


def step_sentence(w: Writer, step: DataStep) -> Markup:
    n = w.numbers
    match step["step"]:
        case "rename":
            pairs = [w.say("data.steps.change", old=code(old), new=code(new)) for old, new in step["names"].items()]
            return w.counted("data.steps.rename", len(pairs), items=w.list(pairs))
        case "recode":
            pairs = [w.say("data.steps.change", old=code(a), new=code(b or "NA")) for a, b in step["changes"].items()]
            return w.counted("data.steps.recode", step["cells"], column=code(step["column"]), items=w.list(pairs))
        case "type":
            return w.say(f"data.steps.type.{step['type']}", column=code(step["column"]))
        case "sort":
            keys = [
                w.say(f"data.steps.{'down' if k['descending'] else 'up'}", column=code(k["column"])) for k in step["by"]
            ]
            key = "sort_for_series" if "for_series" in step else "sort"
            return w.say(f"data.steps.{key}", items=w.list(keys))
        case "split":
            parts = [w.say(f"data.steps.{part}", count=n.count(step[part])) for part in SPLIT if part in step]
            key = "split_in_order" if "in_order" in step else "split"
            return w.say(f"data.steps.{key}", items=w.list(parts), seed=w.results["seed"])
        case "group":
            whole = [code(name) for name in step["from_all_rows"]]
            return joined(
                w.say("data.steps.group", expression=code(step["expression"]), kept=n.count(step["kept"])),
                w.say("data.steps.from_all_rows", items=w.list(whole)) if whole else None,
            )
        case "scale":
            return _scale(w, step)
        case "window":
            return _window(w, step)
        case "derive":
            return w.say("data.steps.derive", column=code(step["column"]), expression=code(step["expression"]))
        case "filter":
            kept, removed = (n.count(step[key]) for key in ("kept", "removed"))
            undecided = w.counted("data.steps.undecided", step["undecided"]) if step["undecided"] else None
            return joined(
                w.say("data.steps.filter", expression=code(step["expression"]), kept=kept, removed=removed), undecided
            )
    names = [code(name) for name in step["columns"]]
    return w.say(f"data.steps.{step['step']}", len(names) > 1, items=w.list(names))


def _scale(w: Writer, step: DataStep) -> Markup:
    items = w.list([code(item) for item in step["items"]])
    ends = {key: w.numbers.brief(end, 5) for key, end in zip(("low", "high"), step["range"] or (), strict=False)}
    return joined(
        w.say(f"questionnaire.step.{step['score']}", column=code(step["column"]), items=items),
        w.listed("questionnaire.step.reversed", [code(item) for item in step["reverse"]], **ends),
        w.say("questionnaire.step.replaces") if step["replaces"] else None,
    )


def _window(w: Writer, step: DataStep) -> Markup:
    values = {key: w.numbers.count(step[key]) for key in ("kept", "removed")}
    values["span"] = w.counted(f"sources.span.{step['unit']}", step["length"])
    key = "sources.window." + ("dates" if "column" in step else "rows") + ("" if step["removed"] else "_all")
    if "column" not in step:
        return w.say(key, False, **values)
    told = w.say(key, False, column=code(step["column"]), first=step["first"], last=step["last"], **values)
    return joined(told, w.counted("sources.window.undated", step["undated"]) if step["undated"] else None)
