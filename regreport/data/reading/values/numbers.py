"""What a cell's text says as a number, before the column and the file settle what `1.800` means."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np
import numpy.typing as npt

from regreport.core.arrays import Floats, Integers, Mask
from regreport.data.reading.values.cells import JOINT, Cells, cell_starts, distinct_cells, is_missing, plain_signs


class Form:
    """Plain integers, as NumPy compares an array with an enum's member several times more slowly."""

    BLANK = 0
    SIGN = 1  # for a missing value
    WORD = 2
    STORED = 3
    BARE = 4  # 1800
    POINT = 5  # 11.34
    COMMA = 6  # 11,34
    GROUPED_POINT = 7  # 1,234.5 and 1,234,567
    GROUPED_COMMA = 8  # 1.234,5 and Rp1.800
    OPEN_DOT = 9  # 1.800
    OPEN_COMMA = 10  # 1,800


UNITS = ("", "%", "Rp", "$", "€", "£")
CURRENCY = r"(?:rp\.?|idr|us\$|usd|[$€£])"
SIGN = "[-+−–]"
DRESSED = re.compile(
    rf"['’]?(?P<open>\()?(?P<sign>{SIGN})?\s?(?P<before>{CURRENCY})?\s*(?P<inner>{SIGN}|\()?"
    r"(?P<body>[.,]?[0-9](?:[0-9.,\s'’]*[0-9])?(?:\.(?!-))?(?:e[-+]?[0-9]+)?)"
    rf"(?P<no_cents>[.,]-+)?\s?(?P<after>%|{CURRENCY})?(?P<close>\))?",
    re.I,
)
LEAD, EXPONENT = "[1-9][0-9]{0,2}", "(e[-+]?[0-9]+)?"
BODIES = [
    (re.compile(pattern, re.I), form)
    for pattern, form in [
        (rf"[0-9]+\.?{EXPONENT}|{LEAD}([\s'’][0-9]{{3}})+", Form.BARE),
        (rf"{LEAD}\.[0-9]{{3}}", Form.OPEN_DOT),
        (rf"{LEAD},[0-9]{{3}}", Form.OPEN_COMMA),
        (rf"[0-9]*\.[0-9]+{EXPONENT}", Form.POINT),
        (rf"[0-9]*,[0-9]+{EXPONENT}", Form.COMMA),
        (rf"{LEAD}((,[0-9]{{3}})+|([\s'’][0-9]{{3}})+)(\.[0-9]+)?", Form.GROUPED_POINT),
        (rf"{LEAD}((\.[0-9]{{3}})+|([\s'’][0-9]{{3}})+)(,[0-9]+)?", Form.GROUPED_COMMA),
    ]
]
ACCOUNTING_ZERO = re.compile(rf"{CURRENCY}\s*-", re.I)  # as Excel's accounting format shows 0
INFINITY = re.compile(r"[-+]?inf(inity)?", re.I | re.A)
LONGEST = 120
EXACT_DIGITS = 15  # a float holds any whole number of so many, and then one division rounds correctly
GROUP_MARKS = {Form.POINT: b"", Form.COMMA: b"", Form.GROUPED_POINT: b",", Form.GROUPED_COMMA: b"."}


@dataclass(frozen=True)
class Shape:
    """How to read every text that differs from this one only in its digits."""

    form: int
    span: tuple[int, int] = (0, 0)
    is_negative: bool = False
    unit: int = 0
    in_brackets: bool = False
    size: float | None = None  # of a number that is written without digits


@dataclass(frozen=True, eq=False)
class Numbers:
    values: Floats  # NaN for other cells; an open cell holds its digits, 1800 for 1.800
    forms: npt.NDArray[np.int8]
    units: npt.NDArray[np.int8]

    def has(self, *forms: int) -> Mask:
        return np.asarray(reduce(np.logical_or, (self.forms == form for form in forms)))

    def take(self, rows: Mask | Integers) -> "Numbers":
        return Numbers(self.values[rows], self.forms[rows], self.units[rows])

    def read_with(self, decimal: str) -> Floats:
        are_decimals = self.forms == (Form.OPEN_DOT if decimal == "." else Form.OPEN_COMMA)
        return np.where(are_decimals, self.values / 1000, self.values) if are_decimals.any() else self.values


def read_numbers(cells: Cells) -> Numbers:
    if cells.text is None:
        assert cells.stored is not None
        forms = np.where(np.isnan(cells.stored), np.int8(Form.BLANK), np.int8(Form.STORED))
        return Numbers(cells.stored, forms, np.zeros(len(forms), np.int8))
    found = _read_joined(cells.text)
    if cells.stored is not None:
        stored = ~np.isnan(cells.stored)
        found.values[stored], found.forms[stored] = cells.stored[stored], Form.STORED
    return found


def read_words(words: Sequence[str]) -> Numbers:
    return _read_joined(JOINT.join(words))


def count_forms(words: Sequence[str]) -> Counter[int]:
    """For when the values are not needed."""
    letters = np.frombuffer(JOINT.join(words).encode(errors="replace"), np.uint8)
    return Counter(shape_of(outline).form for outline in _outlined(letters).decode().split(JOINT))


def _read_joined(text: str) -> Numbers:
    """A column has few shapes, so each is examined once and its cells are converted together."""
    written = plain_signs(text).encode(errors="replace")
    letters, starts = np.frombuffer(written, np.uint8), cell_starts(written)
    codes, distinct = distinct_cells(_outlined(letters), starts)
    outlines = [outline.decode() for outline in distinct]
    shapes = list(map(shape_of, outlines))
    if all(shape.in_brackets for shape in shapes if shape.form > Form.WORD):  # (1), (2) are labels, not debts
        shapes = [Shape(Form.WORD) if shape.in_brackets else shape for shape in shapes]
    values = np.full(len(codes), np.nan)
    order = np.argsort(codes.astype(np.min_scalar_type(len(shapes))), kind="stable")  # small integers sort fastest
    ends = [0, *np.bincount(codes).cumsum().tolist()]
    for index, shape in enumerate(shapes):
        if shape.form > Form.WORD:
            rows = order[ends[index] : ends[index + 1]]
            sizes = _sizes(letters, starts[rows], outlines[index], shape)
            values[rows] = -sizes if shape.is_negative else sizes
    forms, units = np.array([(shape.form, shape.unit) for shape in shapes], np.int8).reshape(-1, 2).T
    return Numbers(values, forms.take(codes), units.take(codes))


def _outlined(letters: npt.NDArray[np.uint8]) -> bytes:
    """With 9 for every digit but a zero that starts a number."""
    is_digit = (letters >= ord("0")) & (letters <= ord("9"))
    stays = letters == ord("0")
    stays[1:] &= ~(is_digit | (letters == ord(".")) | (letters == ord(",")))[:-1]
    outline: npt.NDArray[np.uint8] = letters + (ord("9") - letters) * (is_digit & ~stays)
    return outline.tobytes()


@lru_cache(maxsize=4096)
def shape_of(word: str) -> Shape:
    bare = word.strip()
    if is_missing(bare):
        return Shape(Form.SIGN if bare else Form.BLANK)
    if INFINITY.fullmatch(bare):
        return Shape(Form.BARE, is_negative=bare[0] == "-", size=np.inf)
    if bare[-1] == "-" and ACCOUNTING_ZERO.fullmatch(bare):
        return Shape(Form.BARE, size=0)
    start = word.index(bare)
    match = DRESSED.fullmatch(word, start, start + len(bare)) if len(bare) <= LONGEST else None
    if match is None:
        return Shape(Form.WORD)
    form = next((form for pattern, form in BODIES if pattern.fullmatch(match["body"])), Form.WORD)
    signs = [sign for sign in match.group("open", "sign", "inner") if sign]
    if len(signs) > 1 or ("(" in signs) != bool(match["close"]) or (match["before"] and match["after"]):
        return Shape(Form.WORD)
    unit = (match["before"] or match["after"] or "").lower()
    unit = "Rp" if unit.startswith(("rp", "idr")) else "$" if unit.startswith("us") else unit
    if unit == "Rp" or match["no_cents"]:  # no price in rupiah has three decimals
        form = {Form.OPEN_DOT: Form.GROUPED_COMMA, Form.OPEN_COMMA: Form.GROUPED_POINT}.get(form, form)
    return Shape(form, match.span("body"), signs not in ([], ["+"]), UNITS.index(unit), "(" in signs)


def _sizes(letters: npt.NDArray[np.uint8], starts: Integers, outline: str, shape: Shape) -> Floats:
    """The numbers without their signs. Cells of one outline have their digits in the same places."""
    if shape.size is not None:
        return np.full(len(starts), shape.size, float)
    begin, end = (len(outline[:at].encode()) for at in shape.span)
    written, wanted = outline.encode(), b"09.,eE+-".translate(None, GROUP_MARKS.get(shape.form, b".,"))
    places = [at for at in range(begin, end) if written[at] in wanted]
    whole, _, fraction = bytes(written[at] for at in places).replace(b",", b".").partition(b".")
    if (whole + fraction).isdigit() and len(whole + fraction) <= EXACT_DIGITS:
        digits = np.zeros(len(starts))
        for at in places:
            if written[at] in b"09":
                digits *= 10
                digits += letters[at:].take(starts) - ord("0")
        return digits / float(10 ** len(fraction))
    cells = letters[starts[:, None] + places]
    cells[cells == ord(",")] = ord(".")
    return np.fromiter(map(float, cells.view(f"S{len(places)}").ravel().tolist()), float, len(starts))
