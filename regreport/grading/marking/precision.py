"""How close a typed number must be to a value. Points go by distance alone, so a closer answer never earns less."""

import math

from regreport.grading.answers.parsing import Number
from regreport.grading.questions.items import Item
from regreport.spec.assignment import read_amount

USUAL_DIGITS = 3  # significant digits or decimals, whichever is coarser
COARSE_DIGITS = 2
COARSEST_BOUND = 0.001  # for a p-value given as `< ...`
R_SMALLEST_P = 2.22e-16  # R prints no less, after a `<` that is often not copied
SLACK = 1 + 1e-9  # so that a half may be rounded either way


def margin(value: float, item: Item) -> float:
    """How far from the value an answer earns all its points."""
    question = item.question
    if question.tolerance is not None:
        amount, is_relative = read_amount(question.tolerance)
        asked = amount * abs(value) if is_relative else amount
    elif question.decimals is not None:
        asked = 0.5 * 10.0**-question.decimals
    elif isinstance(value, int):
        asked = 0
    else:
        # SPSS prints a small p-value as .000. Any other figure has lost all its digits by then.
        rounded = round(value, USUAL_DIGITS)
        by_decimals = abs(rounded - value) if rounded or item.is_p_value else 0
        asked = max(0.5 * 10.0 ** place_of_digit(value) if value else 0, by_decimals)
    if item.is_p_value:
        return max(asked, R_SMALLEST_P - abs(value))
    return max(asked, item.noise if abs(value) < item.noise else 0)


def is_accepted(typed: Number, value: float, item: Item) -> bool:
    if item.is_p_value and typed.side == "<":  # `< ,000` is how many copy SPSS's `,000`
        return value <= (typed.value or COARSEST_BOUND / 2) <= COARSEST_BOUND * SLACK
    if typed.side:
        return item.is_p_value and 1 - COARSEST_BOUND * SLACK <= typed.value < value
    return abs(typed.value - value) <= margin(value, item) * SLACK


def is_near(typed: Number, value: float, item: Item) -> bool:
    """As close as the value rounded to two digits or two decimals, or a bound on a p-value that decides the test."""
    if typed.side:
        least = COARSEST_BOUND if typed.side == "<" else 0.01
        return item.is_p_value and least <= typed.value <= 0.1 and (value < typed.value) == (typed.side == "<")
    roundings = (round(value, -place_of_digit(value, COARSE_DIGITS)), round(value, COARSE_DIGITS))
    reach = max((abs(rounded - value) for rounded in roundings if rounded), default=0)
    return not isinstance(value, int) and abs(typed.value - value) <= reach * SLACK


def place_of_digit(value: float, digit: int = USUAL_DIGITS) -> int:
    """The power of ten of a value's third significant digit."""
    return math.floor(math.log10(abs(value))) - digit + 1 if value else -digit


def is_rounding_of(typed: Number, value: float, digits: int = USUAL_DIGITS) -> bool:
    """To that many significant digits or decimals, or finer. It tells where a number came from, and earns nothing."""
    coarsest = max(place_of_digit(value, digits), -digits)
    # A spreadsheet drops trailing zeros, and those of a whole number may be padding.
    zeros = next((at for at in range(coarsest, typed.place, -1) if round(typed.value, -at) == typed.value), typed.place)
    place = min(coarsest, zeros if typed.place >= 0 else typed.place)
    return not typed.side and abs(typed.value - value) <= max(0.5 * 10.0**place * SLACK, 1e-12 * abs(value))


def lacks_decimal_mark(typed: Number, value: float, is_p_value: bool) -> bool:
    """A spreadsheet set to the other country stores 0.755 as 755."""
    if typed.side or typed.place or isinstance(value, int) or typed.significant < (1 if is_p_value else USUAL_DIGITS):
        return False
    return any(abs(typed.value - value * 10**shift) <= 0.5 * SLACK for shift in range(3, 16))
