"""What depends on a sign's neighbours: its spacing, the brackets that a number needs, and where a line may break."""

from collections.abc import Sequence
from dataclasses import replace

from regreport.report.maths.nodes import SCRIPTS, Node, operator, space
from regreport.report.maths.symbols import BARS, BINARIES, LARGE, RELATIONS, SEPARATORS, SPACE, TIGHT

NAMED = ("function", "limits")
BREAK_BEFORE = (RELATIONS - {":"}) | {"+", "−"}
LONGEST_PRODUCT = 30  # characters, after which a line may break before a × too
THIN = space(SPACE[","])


def settled(nodes: Sequence[Node], small: bool = False) -> list[Node]:
    """`small` is for scripts, whose signs have no space around them."""
    done: list[Node] = []
    before: Node | None = None  # the last that is not a space
    in_bars = False
    for node in nodes:
        after: tuple[Node, ...] = ()
        if node.role == "bound" and before and before.sign == "=":  # p = < 0.001
            del done[max(place for place, other in enumerate(done) if other is before) :]
            node, after = node.children[0], node.children[1:]
        in_bars ^= node.sign in BARS and "fence" not in node.attributes
        if _is_misread(node, before):
            node = _bracketed(node)
        if done and _needs_gap(done[-1], node):
            done.append(THIN)
        done += [_spaced(node, before, small, in_bars) if node.sign else _settled_inside(node, small), *after]
        before = before if node.tag == "mspace" else done[-1]
    return done


def pieces(nodes: Sequence[Node]) -> list[list[Node]]:
    """A settled row, cut before each relation, `+` and `−` outside brackets, and after each wide space."""
    found: list[list[Node]] = [[]]
    depth, in_bars = 0, False
    for node in nodes:
        if found[-1] and depth <= 0 and not in_bars:
            last = found[-1][-1]
            breaks = node.sign in BREAK_BEFORE or (node.sign == "×" and length(found[-1]) > LONGEST_PRODUCT)
            if breaks and node.attributes.get("form") != "prefix" and last.sign not in RELATIONS:
                found.append([])
                node = node.having(form="infix", lspace="0")  # the space between pieces stands before it
            elif last.tag == "mspace" and float(last.attributes["width"].removesuffix("em")) >= 1:
                found.append([])
        depth += node.opens - node.closes
        in_bars ^= node.core.sign in BARS
        found[-1].append(node)
    return found


def length(nodes: Sequence[Node]) -> int:
    return sum(len(node.text) + length(node.children) for node in nodes)


def _settled_inside(node: Node, small: bool) -> Node:
    if not node.children:
        return node
    if node.tag == "mrow":
        return replace(node, children=tuple(settled(node.children, small)))
    first, *rest = node.children
    if node.tag in ("msup", "msubsup") and first.role in ("negative", "product"):
        first = _bracketed(first)
    rest = [_settled_inside(child, small or node.tag in SCRIPTS) for child in rest]
    return replace(node, children=(_settled_inside(first, small), *rest))


def _spaced(sign: Node, before: Node | None, small: bool, in_bars: bool) -> Node:
    if "fence" in sign.attributes:
        return sign
    if sign.text in BARS:
        sign = sign.having(form="prefix" if in_bars else "postfix")
    if sign.text in BINARIES and not _is_operand(before):
        return sign.having(form="prefix", lspace="0", rspace="0")
    if small or sign.text in TIGHT:
        return sign.having(lspace="0", rspace="0")
    # Left to itself, a browser puts no space after a relation that starts a row.
    return sign.having(form="infix") if sign.text in RELATIONS and before is None else sign


def _is_operand(node: Node | None) -> bool:
    if node is None or node.opens or node.attributes.get("form") == "prefix" or node.core.role in NAMED:
        return False
    return node.sign not in RELATIONS and node.sign not in BINARIES and node.sign not in SEPARATORS


def _is_misread(number: Node, before: Node | None) -> bool:
    """As in 3 − −2, 3 −2 for a product, and 1 / 2 × 10⁻⁵."""
    if before is None or number.role not in ("negative", "product"):
        return False
    if before.sign in ("/", "÷") or before.tag == "mn":
        return True
    return number.role == "negative" and (before.sign in BINARIES or before.closes)


def _needs_gap(left: Node, right: Node) -> bool:
    """Between a function's name and a neighbour that would run into it."""
    if left.tag == "mspace" or right.tag == "mspace":
        return False
    if left.core.role in NAMED and left.core.sign not in LARGE.values():
        return not right.sign and right.role != "fenced"
    return right.core.role in NAMED and not right.core.sign and (not left.sign or left.closes)


def _bracketed(number: Node) -> Node:
    return Node("mrow", "", (operator("("), *number.children, operator(")")))
