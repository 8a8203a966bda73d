"""A formula's right side expanded into terms, in R's order and with R's labels, and how its terms relate."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.formula.parser import summands
from regreport.formula.syntax import Call, Constant, Name, Node, bind, column_names, number_in, sources, unwrapped

MAX_TERMS = 2000
MAX_STEPS = 1_000_000  # variables handled while expanding; the 1,023 terms of (.)^10 take half of it
MAX_LABELS = 500_000  # characters in the names of all terms

Term = tuple[Node, ...]  # the variables that it multiplies
MOST_FACTORS = 100  # a product of more counts as a variable of its own


@dataclass(frozen=True)
class Formula:
    response: Node
    terms: tuple[Term, ...]
    intercept: bool
    offsets: tuple[Node, ...] = ()  # what stands inside each offset(): it is added with a coefficient of 1
    categories: tuple[str, ...] = ()  # of the response, for a fit that takes it as categories

    def __str__(self) -> str:
        parts = [*["0"] * (not self.intercept), *self.labels, *(f"offset({node})" for node in self.offsets)]
        return f"{self.response} ~ {' + '.join(parts) or '1'}"

    @property
    def labels(self) -> list[str]:
        return [label(term) for term in self.terms]

    @cached_property
    def variables(self) -> list[Node]:
        return _variables(self.terms)

    @property
    def inputs(self) -> list[Node]:
        """All that a prediction needs."""
        return list(dict.fromkeys([*self.variables, *self.offsets]))

    def with_terms(self, terms: Iterable[Term]) -> "Formula":
        """Main effects come first, and within a term the variables stand in the order they first appear."""
        ordered = sorted(terms, key=len)
        return replace(self, terms=tuple(_relabelled(ordered, _variables(ordered))))


def label(term: Term) -> str:
    return ":".join(map(str, term))


def contains(outer: Term, inner: Term) -> bool:
    """Whether `outer` is an interaction of `inner` with something more."""
    return len(outer) > len(inner) and all(variable in outer for variable in inner)


def expand(response: Node, right: Node, columns: Sequence[str]) -> Formula:
    """`columns` are those that `.` may stand for."""
    taken = column_names(response)
    expansion = _Expansion([(Name(name),) for name in columns if name not in taken])
    terms = expansion.terms(right)
    offsets = tuple(_offset(term) for term in terms if any(map(_is_offset, term)))
    terms = [term for term in terms if not _is_offset(term[0])]
    if any(response in term for term in (*terms, offsets)):
        raise refuse(
            phrase("`{response}` is on both sides of the formula", response=response), "remove it from the right side"
        )
    if sum(len(label(term)) for term in terms) > MAX_LABELS:
        cause = phrase("the names of the terms add up to more than {most:,} characters", most=MAX_LABELS)
        raise refuse(cause, "give long ones a short name under `data.rename` or `data.derive`")
    return Formula(response, (), expansion.intercept, offsets).with_terms(_relabelled(terms, expansion.seen))


def _is_offset(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "offset"


def _offset(term: Term) -> Node:
    match term:
        case (Call("offset", (inner,), ()),):
            return inner
    cause = phrase("`{term}` is no offset: an offset is one expression, and cannot interact", term=label(term))
    raise refuse(cause, "add it by itself, as in `y ~ x + offset(log(exposure))`")


def _variables(terms: Iterable[Term]) -> list[Node]:
    return list(dict.fromkeys(variable for term in terms for variable in term))


def _relabelled(terms: Iterable[Term], order: Iterable[Node]) -> list[Term]:
    rank = {variable: index for index, variable in enumerate(dict.fromkeys(order))}
    return [tuple(sorted(term, key=rank.__getitem__)) for term in terms]


def _distinct(terms: Iterable[Term]) -> list[Term]:
    found: dict[frozenset[Node], Term] = {}
    for term in terms:
        found.setdefault(frozenset(term), tuple(dict.fromkeys(term)))
        if len(found) > MAX_TERMS:
            raise refuse(
                phrase("the formula expands to more than {most:,} terms", most=MAX_TERMS), "use fewer interactions"
            )
    return list(found.values())


class _Expansion:
    def __init__(self, dot: list[Term]) -> None:
        self.dot = dot
        self.intercept = True
        self.seen: list[Node] = []
        self.steps = 0

    def counted(self, terms: Iterable[Term]) -> Iterator[Term]:
        """Terms that repeat or cancel one another never reach MAX_TERMS, so the work has a limit of its own."""
        for term in terms:
            self.steps += len(term)
            if self.steps > MAX_STEPS:
                raise refuse(
                    phrase("expanding the formula takes more than {most:,} steps", most=MAX_STEPS),
                    "use fewer interactions",
                )
            yield term

    def crossed(self, left: list[Term], right: list[Term]) -> list[Term]:
        return _distinct(self.counted(first + second for first in left for second in right))

    def terms(self, node: Node, adding: bool = True) -> list[Term]:
        """`adding` is False under a minus sign, where 0 and 1 swap their meanings."""
        return list(self.counted(self.expanded(node, adding)))

    def expanded(self, node: Node, adding: bool) -> list[Term]:
        match node:
            case Name("."):
                self.seen += _variables(self.dot)
                return _distinct(self.dot)
            case Constant(0 | 1 as value):
                self.intercept = bool(value) == adding
                return []
            case Constant():
                raise refuse(
                    phrase("`{node}` is not a term", node=node),
                    "put arithmetic inside I(), and column names in backticks",
                )
            case Call("(" | "+", (inner,)):
                return self.terms(inner, adding)
            case Call("-", (inner,)):
                self.terms(inner, not adding)
                return []
            case Call("+" | "-"):
                return self.sum(node, adding)
            case Call("^", (base, exponent)):
                return self.power(self.terms(base, adding), exponent, node)
            case Call(":" | "*" | "/" | "%in%" as operator, (left, right)):
                first, second = self.terms(left, adding), self.terms(right, adding)
                if not (first and second):  # R reads 1/x as no term at all, where its writer meant a reciprocal
                    cause = phrase(
                        "in a formula, `{operator}` combines terms, and one side of `{node}` has none",
                        operator=operator,
                        node=node,
                    )
                    raise refuse(cause, "put arithmetic inside I(), as in `I(1/x)`")
                return self.product(operator, first, second)
            case Call("|"):
                raise refuse(phrase("`{node}` is not a term", node=node), "write an either-or condition inside I()")
        self.seen.append(node)
        return [(node,)]

    def sum(self, node: Node, adding: bool) -> list[Term]:
        found: dict[frozenset[Node], Term] = {}
        for sign, part in summands(node):
            for term in self.terms(part, adding == (sign == "+")):
                if sign == "+":
                    found.setdefault(frozenset(term), term)
                else:
                    found.pop(frozenset(term), None)
        return _distinct(found.values())

    def product(self, operator: str, left: list[Term], right: list[Term]) -> list[Term]:
        if operator == ":":
            return self.crossed(left, right)
        if operator == "*":
            return _distinct([*left, *right, *self.crossed(left, right)])
        if operator == "/":
            return _distinct([*left, *self.crossed([tuple(_variables(left))], right)])
        return self.crossed(left, [tuple(_variables(right))])

    def power(self, base: list[Term], exponent: Node, node: Node) -> list[Term]:
        order = number_in(exponent)
        # R reads x^2 as plain x, so the square that its writer wanted would silently be left out.
        single = len(base) == 1 and "." not in column_names(node)
        if order is None or order < 1 or not order.is_integer() or single:
            raise refuse(
                phrase("in a formula, `{node}` crosses terms and is not a power", node=node),
                phrase("for a power write `I({node})`", node=node),
            )
        terms = base
        for _ in range(min(int(order), len(base)) - 1):
            terms = self.crossed(base, terms)
        return terms


def monomial(node: Node, definitions: Mapping[str, Node]) -> list[Node]:
    """What a product of whole powers multiplies: `I(x^2 * z)` gives x, x and z. Anything else gives itself."""
    needed = sources(node, definitions)
    derived: dict[str, list[Node]] = {}
    for name, expression in definitions.items():  # in order and once each, however long their chain
        if name in needed and name not in column_names(expression):
            derived[name] = _factors(expression, derived)
    return _factors(node, derived)


def _factors(node: Node, derived: Mapping[str, list[Node]]) -> list[Node]:
    node = unwrapped(node)
    parts = []
    match node:
        case Name(name):
            parts = derived.get(name, [])
        case Call("*", (left, right)) if number_in(left) is None and number_in(right) is None:
            parts = _factors(left, derived) + _factors(right, derived)
        case Call("^", (base, exponent)) if (power := number_in(exponent)) in range(2, 26):
            parts = _factors(base, derived) * int(power or 0)
    return parts if 1 < len(parts) <= MOST_FACTORS else [node]


def polynomial_base(node: Node) -> Node | None:
    return unwrapped(bind(node)["x"]) if isinstance(node, Call) and node.function == "poly" else None


def is_built_from_others(term: Term, formula: Formula, definitions: Mapping[str, Node]) -> bool:
    """An interaction, or a power or product of variables that are terms of their own."""
    if len(term) > 1:
        return True
    parts = monomial(term[0], definitions)
    if len(parts) == 1:
        return False
    mains = {unwrapped(other[0]) for other in formula.terms if len(other) == 1}
    return mains.issuperset(parts)
