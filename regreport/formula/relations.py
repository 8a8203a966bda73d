"""How a formula's terms relate to one another: which are powers or products of the others."""

from collections.abc import Mapping

from regreport.formula.signatures import bind
from regreport.formula.syntax import Call, Name, Node, column_names, number_in, sources, unwrapped
from regreport.formula.terms import Formula, Term

MOST_FACTORS = 100  # a product of more counts as a variable of its own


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
