"""The fixed list of functions that a formula or expression may call, and how arguments meet parameters."""

from regreport.core.phrases import phrase
from regreport.core.problems import refuse, suggest
from regreport.formula.syntax import Call, Node

# Only the first parameter is required, except in ifelse; `c` takes any number of values.
PARAMETERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("I", "log2", "log10", "log1p", "exp", "sqrt", "abs", "is.na", "year", "month"), ("x",)),
    "log": ("x", "base"),
    "poly": ("x", "degree", "raw"),
    "scale": ("x", "center", "scale"),
    "factor": ("x", "levels"),
    "as.factor": ("x",),
    "ifelse": ("test", "yes", "no"),
    "mean": ("x", "na.rm"),
    "sd": ("x", "na.rm"),
    "lag": ("x", "n"),
    "rnorm": ("n", "mean", "sd"),
    "n": (),
    "c": (),
}


def bind(call: Call) -> dict[str, Node]:
    """A call's arguments by parameter name. As in R, unnamed ones fill the parameters that are left, in order."""
    if call.function not in PARAMETERS:
        raise refuse(phrase("no function `{function}`", function=call.function), suggest(call.function, PARAMETERS))
    parameters = PARAMETERS[call.function]
    usage = phrase("write {function}({value})", function=call.function, value=", ".join(parameters) or "...")
    bound = dict(call.keywords)
    for name, _ in call.keywords:
        if name not in parameters:
            raise refuse(phrase("`{function}` has no argument `{name}`", function=call.function, name=name), usage)
    free = [name for name in parameters if name not in bound]
    if len(bound) < len(call.keywords) or (len(call.arguments) > len(free) and call.function != "c"):
        raise refuse(phrase("too many arguments to `{function}`", function=call.function), usage)
    bound |= zip(free, call.arguments, strict=False)
    for name in parameters if call.function == "ifelse" else parameters[:1]:
        if name not in bound:
            raise refuse(phrase("`{function}` needs its argument `{name}`", function=call.function, name=name), usage)
    return bound
