"""Which of a response's two values a logistic model predicts."""

from dataclasses import replace

from regreport.core.phrases import joined, phrase
from regreport.core.problems import refuse, suggest
from regreport.data.preparing.convert import spelled_as
from regreport.data.preparing.prepared import Prepared
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.syntax import Call, Constant
from regreport.formula.terms import Formula


def with_event(formula: Formula, wanted: str | None, data: Prepared) -> Formula:
    """A logistic model's response as the condition that its event happened."""
    response = evaluate(formula.response, Scope(data.table, data.random))
    levels = response.as_factor().levels
    if len(levels) > 2:
        cause = phrase(
            "the response `{response}` has {count:,} different values, and a logistic or probit model needs two",
            response=formula.response,
            count=len(levels),
        )
        raise refuse(cause, "recode it, or write a condition such as `I(y > 5) ~ x`")
    if wanted is None:
        if response.kind == "boolean" or (response.kind == "number" and set(levels) <= {"0", "1"}):
            return formula
        options = joined(phrase(" or "), [f"`event: {level}`" for level in levels])
        raise refuse(
            phrase("it is not clear which value of `{response}` the model predicts", response=formula.response),
            phrase("add {options}", options=options),
        )
    event = spelled_as(response, wanted)
    if event not in levels:
        raise refuse(
            phrase("`{response}` is never `{event}`", response=formula.response, event=event), suggest(event, levels)
        )
    value = event if response.has_levels else event == "TRUE" if response.kind == "boolean" else float(event)
    return replace(formula, response=Call("==", (formula.response, Constant(value))))
