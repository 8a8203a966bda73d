"""How a formula's terms relate to one another: which are powers or products of the others."""

from collections.abc import Mapping

from regreport.formula.signatures import bind
from regreport.formula.syntax import Call, Name, Node, column_names, number_in, unwrapped
from regreport.formula.terms import Formula, Term


def monomial(node: Node, definitions: Mapping[str, Node]) -> list[Node]:
    """What a product of whole powers multiplies: `I(x^2 * z)` gives x, x and z. Anything else gives itself."""
    node = unwrapped(node)
    match node:
        case Name(name) if name in definitions and name not in column_names(definitions[name]):
            others = {other: value for other, value in definitions.items() if other != name}
            parts = monomial(definitions[name], others)
            return parts if len(parts) > 1 else [node]
        case Call("*", (left, right)) if number_in(left) is None and number_in(right) is None:
            return monomial(left, definitions) + monomial(right, definitions)
        case Call("^", (base, exponent)) if (power := number_in(exponent)) in range(2, 26):
            return (monomial(base, definitions) * int(power or 0))[:100]
    return [node]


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
