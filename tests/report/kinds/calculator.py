"""Reads rendered formulas back from their MathML and works them out, as a reader with a calculator would."""

import math
import re

SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
SIGNS = {"−": "-", "-": "-", "+": "+", "×": "*", "(": "(", ")": ")", "=": "=", "π": "pi", "exp": "exp", "ln": "log"}
SHAPES = {"mfrac": "(({})/({}))", "msup": "({})**({})"}


def python_of(node, mark):
    """Anything that is not arithmetic becomes a question mark."""
    if node.name == "mn":
        digits = re.sub(r"\s", "", node.get_text()).replace("," if mark == "." else ".", "").replace(mark, ".")
        return re.sub("×10(.*)", r"e\1", digits.translate(SUPERSCRIPTS)).replace("−", "-")
    if node.name in ("mo", "mi", "mtext"):
        text = node.get_text().strip("\u2061\u2062 ")
        return SIGNS.get(text, "?") if text else ""
    parts = [python_of(child, mark) for child in node.find_all(recursive=False)]
    if node.name in SHAPES:
        return SHAPES[node.name].format(*parts)
    return {"msqrt": "sqrt({})", "msub": "?"}.get(node.name, "{}").format("".join(parts))


def calculate(source):
    return eval(source, {"__builtins__": {}}, vars(math))


def formulas(soup, mark="."):
    """Each displayed formula as its text, and its sides as Python."""
    for equation in soup.select(".equation"):
        pieces = equation.find_all("math")
        text = "".join("".join(piece.get_text().split()) for piece in pieces)
        yield text, "".join(python_of(piece, mark) for piece in pieces).split("=")


def half_a_digit(result):
    digits, power = re.fullmatch(r"[-(]*([\d.]+)(?:(?:e|\*\(10\)\*\*\()(-?\d+))?\)*", result).groups()
    return 0.5 * 10.0 ** (int(power or 0) - len(digits.partition(".")[2]))


def worked_out(soup, mark="."):
    """Checks every formula that has its numbers put in, and gives the texts of those."""
    checked = []
    for text, sides in formulas(soup, mark):
        if len(sides) > 2 and "?" not in sides[-2] + sides[-1]:
            found, printed = calculate(sides[-2]), calculate(sides[-1])
            assert abs(found - printed) <= half_a_digit(sides[-1]) * (1 + 1e-6), (text, found)
            checked.append(text)
    return checked
