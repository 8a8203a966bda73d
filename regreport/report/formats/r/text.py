"""Values as R source. A user's words reach the script only through `string`, `symbol` and `comment`."""

import math
import re
import textwrap
from collections.abc import Iterable

from regreport.data.csv_out import visible
from regreport.formula.syntax import RESERVED

WIDTH = 80
LONGEST_NAME = 200  # R cuts longer ones when it names a model's terms
KEYWORDS = RESERVED | {"repeat", "break", *(f"NA_{kind}_" for kind in ("integer", "real", "complex", "character"))}
QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"|`[^`]*`')
BREAK = re.compile(r"(?:,| (?:[-+*~&|]|%in%|[<>=!]=|<-)|function\([\w, ]*\)) ")


def string(text: str) -> str:
    escapes: dict[str, str | int | None] = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
    return f'"{visible(text).translate(str.maketrans(escapes))}"'


def can_name(name: str) -> bool:
    """Whether R's modelling functions can take a column of this name."""
    is_special = re.fullmatch(r"\.*|\.\.\d+|\(\w+\)|Residuals|NA", name)
    return name.isprintable() and len(name) <= LONGEST_NAME and not is_special and not {*name} & {*"`\\"}


def symbol(name: str) -> str:
    assert can_name(name)
    is_plain = re.fullmatch(r"([A-Za-z]|\.[A-Za-z_.])[A-Za-z0-9_.]*", name) and name not in KEYWORDS
    return name if is_plain else f"`{name}`"


def number(value: float) -> str:
    if not math.isfinite(value):
        return "NA" if math.isnan(value) else "Inf" if value > 0 else "-Inf"
    return repr(float(value)).removesuffix(".0")


def vector(items: Iterable[str]) -> str:
    listed = list(items)
    return listed[0] if len(listed) == 1 else f"c({', '.join(listed)})"


def strings(texts: Iterable[str]) -> str:
    return vector(map(string, texts))


def row_numbers(rows: Iterable[int]) -> str:
    """To be matched with row names, which R would not do for 100000 unless told that it is an integer."""
    listed = list(rows)
    code = vector(map(str, listed))
    return f"as.integer({code})" if any(row % 100_000 == 0 for row in listed) else code


def call(function: str, *arguments: str | None) -> str:
    return f"{function}({', '.join(argument for argument in arguments if argument)})"


def level(alpha: float) -> str:
    """As the argument for a confidence interval."""
    return f"level = {number(round(1 - alpha, 12))}"


def comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(visible(" ".join(text.split())), WIDTH - 2)]


def masked(code: str) -> str:
    """With whatever is quoted blanked out, at the same length."""
    return QUOTED.sub(lambda match: "_" * len(match[0]), code)


def wrapped(line: str) -> list[str]:
    """Broken after a comma or an operator, where R reads on; an outer one is preferred to an inner one."""
    if len(line) <= WIDTH or line.lstrip().startswith("#"):
        return [line]
    bare, margin = masked(line), " " * (len(line) - len(line.lstrip()) + 2)
    depths, depth, last = {}, 0, 0
    for match in BREAK.finditer(bare):
        passed, last = bare[last : match.end()], match.end()
        depths[last] = depth = depth + sum(map(passed.count, "([")) - sum(map(passed.count, ")]"))
    lines: list[str] = []
    start, indent = 0, ""
    while len(line) - start > (room := WIDTH - len(indent)):
        fitting = [at for at in range(start + room + 1, start, -1) if at in depths]
        late = [at for at in fitting if at - start > room / 2] or fitting[:1]
        end = min(late, key=depths.__getitem__) if late else next((at for at in depths if at > start), 0)
        if not end:
            break
        lines.append(indent + line[start:end].rstrip())
        start, indent = end, margin + "  " * min(max(depths[end] - 1, 0), 3)
    return [*lines, indent + line[start:]]
