"""Which terms of a model are two-way interactions, and which of their variables is the focal one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.core.table import Column
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import Call, Node, original_sources, unwrapped, walk
from regreport.formula.terms import Term, label, monomial, polynomial_base
from regreport.methods.moderation.results import Interaction, Obstacle
from regreport.results.model_data import ModelData

MOST_LEVELS = 30


@dataclass(frozen=True)
class Interactions:
    model: ModelData

    def column(self, variable: Node) -> Column:
        return self.model.frame.variables[variable][0]

    @cached_property
    def factors(self) -> dict[Node, list[Node]]:
        """The model's own variables that each one multiplies, so that `I(x * z)` counts as `x:z` does."""
        own = {unwrapped(variable): variable for variable in self.model.formula.variables}
        found = {}
        for variable in self.model.formula.variables:
            parts = monomial(variable, self.model.data.definitions)
            known = [own[part] for part in parts if part in own]
            found[variable] = (
                known if 1 < len(parts) == len(known) and self._is_product(variable, known) else [variable]
            )
        return found

    def two_way(self) -> list[Term]:
        """Those of two numbers, or of a number and a factor."""
        kinds = {term: [self.column(v).kind for v in self._crossed(term)] for term in self.model.formula.terms}
        return [term for term, pair in kinds.items() if len(pair) == 2 and "number" in pair and "date" not in pair]

    def is_of_numbers(self, term: Term) -> bool:
        return not any(self.column(variable).has_levels for variable in self._crossed(term))

    def of_two_numbers(self, entries: Mapping[str, Interaction]) -> dict[str, tuple[int, int, int]]:
        """For each that was tested, where the focal variable, the moderator and their product are in the design."""
        place = {column.term: index for index, column in enumerate(self.model.columns)}
        found = {}
        for term in self.model.formula.terms:
            if "slopes" in entries.get(label(term), {}) and self.is_of_numbers(term):
                focal, moderator = self.roles(term)
                found[label(term)] = place[focal,], place[moderator,], place[term]
        return found

    def roles(self, term: Term) -> tuple[Node, Node]:
        """The focal predictor and the moderator. R's name for the term may have them in another order."""
        first, second = self._crossed(term)
        if self.column(first).has_levels or self.column(second).has_levels:
            return (second, first) if self.column(first).has_levels else (first, second)
        if len(term) == 1:
            return first, second
        for node in walk(parse_formula(self.model.spec.formula)[1]):
            if isinstance(node, Call) and node.function in (":", "*"):
                left, right = (set(walk(side)) for side in node.arguments)
                for focal, moderator in ((first, second), (second, first)):
                    if focal in left and moderator in right:
                        return focal, moderator
        focal, moderator = sorted(term, key=self.model.candidates.variables.index)
        return focal, moderator

    def obstacle(self, focal: Node, moderator: Node) -> Obstacle | None:
        """Why one straight line for each value of the moderator would misstate the model."""
        terms = self.model.formula.terms
        with_focal = [parts for parts in map(self._multiplied, terms) if focal in parts]
        if any(map(self._is_curved, (focal, moderator))) or any(len(set(p)) < len(p) for p in with_focal):
            return "curved"
        if any(len(parts) > 2 for parts in with_focal):
            return "higher_order"
        if (focal,) not in terms or (moderator,) not in terms:
            return "no_main_effect"
        return "many_levels" if len(self.column(moderator).levels) > MOST_LEVELS else None

    def partners(self, focal: Node) -> list[Node]:
        """Every variable that the focal one's slope depends on."""
        products = [parts for parts in map(self._multiplied, self.model.formula.terms) if focal in parts]
        return list(dict.fromkeys(part for parts in products for part in parts if part != focal))

    def products(self, variable: Node) -> list[Term]:
        return [term for term in self.model.formula.terms if term != (variable,) and variable in self._multiplied(term)]

    def _multiplied(self, term: Term) -> list[Node]:
        return [part for variable in term for part in self.factors[variable]]

    def _crossed(self, term: Term) -> Sequence[Node]:
        parts = self._multiplied(term)
        return parts if len(term) == 1 and len(set(parts)) == len(parts) else term

    def _is_product(self, variable: Node, parts: list[Node]) -> bool:
        """By its values too, since `derive` may have overwritten a part after the product was made."""
        columns = [self.column(node) for node in (variable, *parts)]
        if any(column.kind != "number" for column in columns):
            return False
        with np.errstate(all="ignore"):
            product = np.prod([column.values for column in columns[1:]], axis=0)
            return bool(np.allclose(product, columns[0].values, rtol=1e-9, atol=0))

    def _is_curved(self, variable: Node) -> bool:
        """A polynomial or a product, or one that cannot move while another stays still, as `x` beside `log(x)`."""
        if polynomial_base(variable) or self.factors[variable] != [variable]:
            return True
        own = self._roots[variable]
        return any(other != variable and own and own <= roots for other, roots in self._roots.items())

    @cached_property
    def _roots(self) -> dict[Node, set[str]]:
        """The columns of the file behind each variable that is not a product of others."""
        plain = [variable for variable, parts in self.factors.items() if parts == [variable]]
        return original_sources(plain, self.model.data.definitions)
