"""The form in which each variable enters a model: logged, curved, as a dummy, or tied to another."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.formula.design import DesignColumn, Part
from regreport.formula.inverse import logarithm
from regreport.formula.syntax import Call, Constant, Name, Node, bind, calls, column_names, original_sources, unwrapped
from regreport.formula.terms import Term, contains, monomial, polynomial_base
from regreport.results.model_data import ModelData
from regreport.results.overwritten import marked, overwritten


@dataclass(frozen=True)
class Forms:
    model: ModelData

    def partners(self, term: Term) -> list[Node]:
        """The other variables of the interactions that hold this term."""
        outer = [other for other in self._interactions.get(term[0], ()) if contains(other, term)]
        return list(dict.fromkeys(variable for other in outer for variable in other if variable not in term))

    def orthogonal_bases(self) -> list[Node]:
        """The variables of orthogonal polynomials, whose columns are not zero where the variable is."""
        calls = [node for node in self.model.formula.variables if isinstance(node, Call) and polynomial_base(node)]
        return [bind(call)["x"] for call in calls if bind(call).get("raw", Constant(False)) == Constant(False)]

    def lone_column(self) -> str | None:
        """The numeric column that alone decides the fit, in its own row, so that the fit can be drawn whole."""
        variables = self.model.formula.variables
        inputs = column_names(*variables)
        if (
            len(inputs) != 1
            or self.model.formula.offsets
            or any(calls(variable, "lag", "rnorm") for variable in variables)
        ):
            return None
        column = self.model.data.table.columns[inputs[0]]
        is_number = column.kind == "number" and np.isfinite(column.values[self.model.frame.used]).all()
        return inputs[0] if is_number else None

    def is_baseline(self, column: DesignColumn) -> bool:
        """Without an intercept, a factor that keeps all its levels is tested against zero, not for a difference."""
        keeps_all = all(self.is_level(part) and part.reference is None for part in column.parts)
        return keeps_all and not self.model.formula.intercept

    def holds_others(self) -> bool:
        """Whether some variable can be held constant while another changes."""
        return any(len(others) + 1 < len(self._companions) for others in self._companions.values())

    def logarithm(self, node: Node) -> tuple[float, Node] | None:
        """The base and the operand, also of `log1p` and of a column that was derived as a logarithm."""
        node, definitions = unwrapped(node), self.model.data.definitions
        if isinstance(node, Name) and node.name in definitions:
            order = [*definitions]
            later = self._overwritten.intersection(order[order.index(node.name) :])
            node = unwrapped(marked(definitions[node.name], later))
        if isinstance(node, Call) and node.function == "log1p":
            return math.e, Call("+", (node.arguments[0], Constant(1.0)))
        return logarithm(node)

    def has_other_terms(self, variable: Node) -> bool:
        """Whether it is also in an interaction, a power or another function of itself."""
        return variable in self._interactions or bool(self.companions(variable))

    def parabola(self, variable: Node) -> tuple[Node, Node] | None:
        """The variable and its square, if they are all there is of it and neither is in an interaction."""
        group = [variable, *self.companions(variable)]
        if len(group) != 2 or any(node in self._interactions for node in group):
            return None
        line, square = sorted(group, key=lambda node: len(self._factors[node]))
        return (line, square) if self._factors[square] == [unwrapped(line)] * 2 else None

    def active(self, column: DesignColumn) -> list[Part]:
        """A factor that keeps all its levels is compared with nothing: it says where the rest of the term applies."""
        return [part for part in column.parts if not self.is_level(part) or part.reference is not None]

    def is_level(self, part: Part) -> bool:
        return self.model.frame.variables[part.variable][0].has_levels

    def is_curve(self, part: Part) -> bool:
        return bool(polynomial_base(part.variable) or self.companions(part.variable))

    def crossed(self, variable: Node) -> list[Node]:
        """The different variables that it multiplies, if it is an interaction written as a product."""
        factors = [*dict.fromkeys(self._factors[variable])]
        return factors if len(factors) > 1 else []

    def is_power(self, part: Part) -> bool:
        """Whether it belongs to a curve, and is not merely tied to a product."""
        tied = [node for node in self.companions(part.variable) if not self.crossed(node)]
        return bool(polynomial_base(part.variable) or (tied and not self.crossed(part.variable)))

    def companions(self, variable: Node) -> list[Node]:
        """The other variables that must change when this one does."""
        return self._companions[variable]

    @cached_property
    def _companions(self) -> dict[Node, list[Node]]:
        """Those made from the same columns, its factors and its products. By look-up, since there may be hundreds."""
        roots = original_sources(self.model.formula.variables, self.model.data.definitions)
        alike, written = defaultdict(list), defaultdict(list)
        for node, columns in roots.items():
            alike[frozenset(columns)].append(node)
            written[unwrapped(node)].append(node)
        tied = {node: set(alike[frozenset(columns)] if columns else ()) for node, columns in roots.items()}
        for product, factors in self._factors.items():
            for node in (node for factor in factors for node in written[factor]):
                tied[product].add(node)
                tied[node].add(product)
        places = {node: place for place, node in enumerate(roots)}
        return {node: sorted(others - {node}, key=places.__getitem__) for node, others in tied.items()}

    @cached_property
    def _interactions(self) -> dict[Node, list[Term]]:
        """By each variable that is in any."""
        found: dict[Node, list[Term]] = {}
        for term in self.model.formula.terms:
            for variable in term if len(term) > 1 and term not in self.model.dropped_terms else ():
                found.setdefault(variable, []).append(term)
        return found

    @cached_property
    def _overwritten(self) -> set[str]:
        return set(overwritten(self.model.data.definitions))

    @cached_property
    def _factors(self) -> dict[Node, list[Node]]:
        return {node: monomial(node, self.model.data.definitions) for node in self.model.formula.variables}
