"""What a conclusion says of the questionnaire."""

from regreport.formula.syntax import column_names, sources
from regreport.methods.questionnaire.chapter.scales import alpha_text, analysed
from regreport.methods.questionnaire.results import ScaleResult
from regreport.report.naming import exact
from regreport.report.writing import Markup, Writer

MOST_NAMED = 5  # items


def instrument_answer(w: Writer, name: str) -> list[Markup | None]:
    """How many items are valid and whether the scales are reliable, and then the exceptions."""
    if not (scales := analysed(w)):
        return [w.say("validity.skipped", variable=w.list([*map(w.column, w.spec.data.scales)]))]
    verdicts = [item["valid"] for scale in scales.values() for item in scale["items"].values()]
    key = "instrument_answer." + ("all" if all(verdicts) else "some")
    counts = {"count": w.numbers.count(sum(verdicts)), "total": w.numbers.count(len(verdicts))}
    if not all(scale["reliable"] for scale in scales.values()):
        return [w.say(key, False, **counts), *_doubts(w, scales)]
    alphas = [scale["cronbach_alpha"] or 0 for scale in scales.values()]
    low, high = alpha_text(w, min(alphas)), alpha_text(w, max(alphas))
    return [w.say(f"{key}_reliable", len(scales) > 1, low=low, high=high, **counts), *_doubts(w, scales)]


def instrument_doubts(w: Writer, name: str) -> list[Markup | None]:
    """Of the scores that this model rests on."""
    model = w.models[name]
    nodes = (model.formula.response, *model.formula.variables)
    used = {column for node in nodes for column in (*column_names(node), *sources(node, model.data.definitions))}
    return _doubts(w, {column: scale for column, scale in analysed(w).items() if column in used})


def _doubts(w: Writer, scales: dict[str, ScaleResult]) -> list[Markup | None]:
    unreliable = [w.column(column) for column, scale in scales.items() if scale["reliable"] is False]
    invalid = [w.column(column) for column, scale in scales.items() if not scale["valid"]]
    items = [exact(key) for scale in scales.values() for key, item in scale["items"].items() if not item["valid"]]
    named = w.listed("instrument_doubts.invalid_items", items, variable=w.list(invalid))
    return [
        w.listed("instrument_doubts.unreliable", unreliable),
        named if len(items) <= MOST_NAMED else w.listed("instrument_doubts.invalid", invalid),
    ]
