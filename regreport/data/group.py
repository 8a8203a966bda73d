"""The rows of one group of `for_each`, for the steps that look beyond a single row."""

from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, Node, column_names, walk
from regreport.spec.data import Data

ACROSS_ROWS = ("lag", "mean", "sd", "scale", "n")


def reads_other_rows(steps: Data) -> bool:
    texts = [*steps.derive.values(), steps.filter]
    return any(_calls(parse_expression(text), *ACROSS_ROWS) for text in texts if text)


def group_steps(steps: Data, condition: str) -> list[str] | None:
    """The derived columns that a group's condition rests on. None if the groups come from all the rows together."""
    needed, names = set(column_names(parse_expression(condition))), []
    for name, text in reversed(steps.derive.items()):
        if name in needed:
            expression = parse_expression(text)
            if _calls(expression, *ACROSS_ROWS, "rnorm"):
                return None
            needed |= set(column_names(expression))
            names.append(name)
    return names[::-1]


def _calls(node: Node, *functions: str) -> bool:
    return any(isinstance(part, Call) and part.function in functions for part in walk(node))
