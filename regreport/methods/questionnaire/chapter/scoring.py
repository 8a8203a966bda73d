"""How a scale's score was computed, as a step of the data's preparation."""

from markupsafe import Markup

from regreport.report.document.writer import Writer, code, joined
from regreport.results.plain import Json


def scale_step(w: Writer, step: Json) -> Markup:
    items = w.list([code(item) for item in step["items"]])
    return joined(
        w.say(f"questionnaire.step.{step['score']}", column=code(step["column"]), items=items),
        reversal(w, step),
        w.say("questionnaire.step.replaces") if step["replaces"] else None,
    )


def reversal(w: Writer, scale: Json) -> Markup | None:
    if not scale["reverse"]:
        return None
    low, high = (w.numbers.brief(end, 5) for end in scale["range"])
    return w.listed("questionnaire.step.reversed", [code(item) for item in scale["reverse"]], low=low, high=high)
