"""How large and how small the numbers that are summed and squared may be."""

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import Problem

LARGEST, SMALLEST = 1e100, 1e-100  # beyond these, sums of squares overflow or vanish


def size_problems(name: str, values: Floats) -> list[Problem]:
    size = np.abs(values).max(initial=0)
    if size == 0 or SMALLEST <= size <= LARGEST:
        return []
    cause = phrase(
        "the values of `{name}` reach {size:.3g}, outside the limits of {smallest:g} to {largest:g}",
        name=name,
        size=size,
        smallest=SMALLEST,
        largest=LARGEST,
    )
    return [Problem(cause, "change their unit under `data.derive`")]
