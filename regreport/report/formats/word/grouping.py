"""MathML writes brackets and sums as signs in a row, and OMML as elements around what they apply to."""

from collections.abc import Iterator, Sequence

from regreport.report.formats.word.tree import Node

FENCED, NARY = "fenced group", "n-ary group"  # no tag of a page has a space in it
ROWS = {"math", "mpadded", "mrow", "mstyle", "semantics", "span"}
SCRIPTS = {
    **dict.fromkeys(("msub", "munder"), ("sub",)),
    **dict.fromkeys(("msup", "mover"), ("sup",)),
    **dict.fromkeys(("msubsup", "munderover"), ("sub", "sup")),
}
BRACKETS = {"(": ")", "[": "]", "{": "}", "|": "|", "‖": "‖", "⟨": "⟩", "⌊": "⌋", "⌈": "⌉"}
LARGE = {*"∑∏∐∫∬∭∮\u22c3⋂"}
RELATIONS = {*"=<>≤≥≠≈\u223c≡→⇒"}
BETWEEN_TERMS = RELATIONS | {*"+−±"}
SPELLINGS = {"-": "−", "·": "⋅"}
DEEPEST = 8  # of brackets or sums within one another; deeper ones stay plain signs


def operator(node: Node) -> str:
    """A sign may be written as an identifier."""
    if node.tag == "mo" or (node.tag == "mi" and len(node.words) == 1 and not node.words.isalnum()):
        return SPELLINGS.get(node.words, node.words)
    return ""


def is_wide_space(node: Node) -> bool:
    return node.tag == "mspace" and node.get("width").startswith(tuple("123456789"))


def grouped(children: Sequence[Node | str]) -> list[Node]:
    return _with_sums(_with_fences(list(flat(children))))


def flat(children: Sequence[Node | str]) -> Iterator[Node]:
    for child in children:
        if isinstance(child, str):
            if child.strip():
                yield Node("mtext", children=[child])
        elif child.tag in ROWS:
            yield from flat(child.children)
        elif child.is_seen:
            yield child


def _base(node: Node) -> str:
    """The sign itself, or the one that carries these scripts."""
    return operator(node.elements[0] if node.tag in SCRIPTS and node.elements else node)


def _with_fences(nodes: list[Node]) -> list[Node]:
    done: list[Node] = []
    opened: list[int] = []
    for node in nodes:
        if opened and _base(node) in (")", "]") and operator(done[opened[-1]]) == "|":  # as in P(A | B)
            opened.pop()
        if opened and _base(node) == BRACKETS[operator(done[opened[-1]])]:
            start = opened.pop()
            group = _fenced(operator(done[start]), done[start + 1 :], _base(node))
            # In (a + b)^2 the power is written on the closing bracket.
            done[start:] = [Node(node.tag, children=[group, *node.elements[1:]]) if node.tag in SCRIPTS else group]
        elif node.tag == "mtable" and done and operator(done[-1]) == "{" and node is nodes[-1]:  # cases
            done[-1] = _fenced("{", [node], "")
        else:
            if operator(node) in BRACKETS and len(opened) < DEEPEST:
                opened.append(len(done))
            done.append(node)
    return done


def _fenced(left: str, inside: list[Node], right: str) -> Node:
    return Node(FENCED, {"open": left, "close": right}, [*_with_sums(inside)])


def _with_sums(nodes: list[Node]) -> list[Node]:
    """A sum or an integral takes in the rest of its term."""
    whole = Node("mrow")
    within = [whole]
    for node in nodes:
        if operator(node) in BETWEEN_TERMS or operator(node) in (",", ";", "/") or is_wide_space(node):
            del within[1:]
        if _base(node) in LARGE and len(within) <= DEEPEST:
            within[-1].children.append(group := Node(NARY))
            within.append(group)
        within[-1].children.append(node)
    return whole.elements
