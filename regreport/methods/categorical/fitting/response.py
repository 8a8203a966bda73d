"""The categories of a response, and their order."""

from regreport.core.natural_order import plain_order
from regreport.core.phrases import phrase
from regreport.core.problems import listing, refuse
from regreport.data.preparing.prepared import Prepared
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.syntax import Node

MOST_CATEGORIES = 20


def categories_of(response: Node, data: Prepared, is_ordered: bool) -> tuple[str, ...]:
    """With any that the spec lists and no row has. Words are never put in alphabetical order and called low to high."""
    column = evaluate(response, Scope(data.table, data.random))
    present = column.as_factor().levels
    if len(present) > MOST_CATEGORIES:
        cause = phrase(
            "the response `{response}` has {count:,} different values, and the limit is {most} categories",
            response=response,
            count=len(present),
            most=MOST_CATEGORIES,
        )
        raise refuse(cause, "join some under `data.recode`, or remove `fit` if it is a measurement")
    if len(present) == 2:
        cause = phrase(
            "the response `{response}` has two categories, and this fit needs three or more", response=response
        )
        raise refuse(cause, "use `fit: logistic`")
    if not is_ordered or len(present) < 2:
        return (*present, *(level for level in column.order if level not in present))
    if order := column.order or plain_order(present) or (() if column.has_levels else present):
        return tuple(order)
    cause = phrase(
        "the order of the categories of `{response}` is not known: {items}",
        response=response,
        items=listing([f"`{level}`" for level in present]),
    )
    hint = (
        "list them from low to high under `data.types`, as `{type: factor, levels: [...]}`, or use `fit: multinomial`"
    )
    raise refuse(cause, hint)
