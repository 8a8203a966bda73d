"""A variable as a version of a plainer one: `log(x)`, `x / 1000` and `x - lag(x)` are all versions of `x`."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from regreport.formula.inverse import Step, transform_of
from regreport.formula.syntax import Call, Name, Node, calls, column_names, unwrapped
from regreport.formula.terms import Formula, polynomial_base
from regreport.results.model_data import ModelData

TermKey = frozenset[Node]
Shape = tuple[Step | str, ...]


@dataclass(frozen=True)
class Version:
    base: Node
    shape: Shape  # what is done to the base; empty if only its unit or its zero point changes
    sign: int  # -1 if it falls as the base rises


def version_of(node: Node, model: ModelData) -> Version:
    definitions = model.data.definitions
    transform = transform_of(node, definitions)
    base, steps = transform.original, transform.steps
    shape: list[Step | str] = [step for step in steps if step.operation in ("log", "power")]
    sign = math.prod(-1 for step in steps if step.operation in ("multiply", "power") and step.amount < 0)
    expression = unwrapped(definitions.get(base.name, base)) if isinstance(base, Name) else base
    match expression:
        case Call("scale", (inner, *_)) | Call("-", (inner, Call("mean"))):
            pass
        case Call("-", (inner, earlier)) if calls(earlier, "lag") and column_names(earlier) == column_names(inner):
            shape.append("differenced")
        case _ if (curved := polynomial_base(expression)) is not None:
            inner = curved
            shape.append("polynomial")
        case _:
            return Version(base, tuple(shape), sign)
    if isinstance(base, Name) and base.name in column_names(inner):  # the column was overwritten
        return Version(base, tuple(shape), sign)
    within = version_of(inner, model)
    return Version(within.base, (*shape, *within.shape), sign * within.sign)


def term_keys(model: ModelData) -> dict[TermKey, str]:
    """Each term's label, by what the term is in any version. Two versions in one model stay apart."""
    bases = {node: version_of(node, model).base for node in model.formula.variables}
    uses = Counter(bases.values())
    return {
        frozenset(bases[node] if uses[bases[node]] == 1 else node for node in term): columns.label
        for term, columns in zip(model.formula.terms, model.terms, strict=True)
    }


def untransformed(model: ModelData, others: Iterable[ModelData]) -> Formula:
    """Predictors that were transformed with the response are as the spec's plain model has them, or else plain."""
    formula = replace(model.formula, response=model.transform.original)
    if not {"box_cox", "transformed"} & set(model.remedies):
        return formula
    plain = [
        other.formula
        for other in others
        if other.can.is_least_squares
        and not other.remedies
        and (other.formula.response, other.formula.intercept) == (formula.response, formula.intercept)
        and term_keys(other).keys() == term_keys(model).keys()
    ]
    if plain:
        return min(plain, key=lambda other: set(other.terms) != set(formula.terms))
    if model.spec.transform:  # Box-Cox changes the response alone
        return formula
    kept = {node for key in term_keys(model) for node in key}  # plain ones, and those of a curve such as x + I(x^2)

    def undone(node: Node) -> Node:
        base = transform_of(node, model.data.definitions).original
        if not (isinstance(base, Name) and base.name in model.data.table.columns):  # it may have been dropped
            base = transform_of(node).original
        return base if isinstance(base, Name) and node not in kept and version_of(node, model).shape else node

    return formula.with_terms(tuple(map(undone, term)) for term in formula.terms)
