"""The predictions for new cases, in a sentence or two."""

from regreport.formula.syntax import Name
from regreport.report.sections.conclusions.sizes import Variables
from regreport.report.sections.model.names import level_name, measured
from regreport.report.sections.predictions.categories import likeliest
from regreport.report.writing import Markup, Writer
from regreport.results.model import gives_probabilities
from regreport.results.predictions import Prediction

MOST_CASES, MOST_INPUTS = 3, 2  # of more, the cases are only counted, or called by their numbers


def predicted(w: Writer) -> list[Markup | None]:
    entry = w.entries[w.concluding]
    if not (cases := entry.get("predictions")):
        return []
    total, response = entry["prediction_count"], Variables(w, w.concluding).response
    if "probabilities" in cases[0]:
        if total > MOST_CASES or not all(case["category"] for case in cases):
            return [w.counted("categories.predicted", total, y=response)]
        said = [likeliest(w, case, _where(w, number, case), response) for number, case in enumerate(cases, 1)]
        return [*said, w.say("aims.predicted.outside") if any(case["outside"] for case in cases) else None]
    fits = [fit for case in cases if (fit := case.get("original", case)["fit"]) is not None]
    if len(fits) < total:
        return [w.counted("aims.predicted.some", total)]
    y = w.say("sizes.probability", y=response) if gives_probabilities(entry) else response
    if total <= MOST_CASES:
        return [_case(w, number, case, y) for number, case in enumerate(cases, 1)]
    return [
        w.counted("aims.predicted.all", total, y=y, low=_figure(w, min(fits)), high=_figure(w, max(fits))),
        w.say("aims.predicted.outside") if any(case["outside"] for case in cases) else None,
    ]


def _where(w: Writer, number: int, case: Prediction) -> Markup:
    inputs = [_input(w, *given) for given in case["inputs"].items()]
    return w.list(inputs) if 0 < len(inputs) <= MOST_INPUTS else w.say("aims.predicted.numbered", number=number)


def _case(w: Writer, number: int, case: Prediction, y: Markup) -> Markup:
    found, where = case.get("original", case), _where(w, number, case)
    size = _figure(w, found["fit"])
    if found["lower"] is not None and found["upper"] is not None:
        ends = {"low": _figure(w, found["lower"], False), "high": _figure(w, found["upper"], False)}
        size = w.say("aims.predicted.between", size=size, level=w.numbers.level(w.spec.predict.level), **ends)
    return w.say(f"aims.predicted.{'beyond' if case['outside'] else 'within'}", where=where, y=y, size=size)


def _input(w: Writer, column: str, value: float | str | None) -> Markup:
    shown = level_name(w, value) if isinstance(value, str) else measured(w, w.numbers.brief(value), Name(column))
    return w.say("aims.predicted.input", x=w.column(column), value=shown)


def _figure(w: Writer, value: float | None, with_unit: bool = True) -> Markup | str:
    if gives_probabilities(w.entries[w.concluding]):
        return w.numbers.percent(value)
    number = w.numbers.number(value)
    return measured(w, number, w.models[w.concluding].transform.original) if with_unit else number
