"""The array types that every layer passes around, and a term's place among a matrix's columns."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class TermColumns:
    label: str
    columns: list[int]  # in the design matrix
    within: list[int]  # the columns of the interactions that contain this term
