"""Numbers that a file's titles or notes declare to be no measurements, as weather services do with 8888 and -999."""

import re
from collections.abc import Collection, Iterable

import numpy as np

from regreport.core.arrays import Integers
from regreport.core.phrases import phrase
from regreport.core.problems import in_rows, listing, refuse
from regreport.core.table import Column
from regreport.data.reading.layout.header_row import Row

SAYS_MISSING = r"(?i)missing|no data|not (available|measured)|tidak (ter|di)ukur|tidak (ada|tersedia)|data kosong"
CODE = r"(?<![\w.,-])(8888|-?9{3,}|-99)(?:\.0+)?(?![\w,]|\.\d)"


def declared_codes(rows: Iterable[Row]) -> set[float]:
    lines = (line for row in rows if "99" in (line := " ".join(row)) or "88" in line)
    return {float(code) for line in lines if re.search(SAYS_MISSING, line) for code in re.findall(CODE, line)}


def check_codes(name: str, column: Column, codes: Collection[float], rows: Integers) -> None:
    """The user decides, since 8888 for rain that was too little to measure may well be meant as 0."""
    if column.kind == "number" and codes and (where := np.isin(column.values, list(codes))).any():
        cause = phrase(
            "`{name}` holds {codes}, first {in_rows}, which the file's notes give as no measurement",
            name=name,
            codes=listing([f"`{code:.0f}`" for code in np.unique(column.values[where])]),
            in_rows=in_rows([rows[np.argmax(where)]]),
        )
        raise refuse(
            cause, "recode each as NA or as the number to use, or give the column the type `number` to keep it"
        )
