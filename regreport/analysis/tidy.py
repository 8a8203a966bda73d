"""The results as tidy DataFrames, and the CSV files for what grows with the number of rows."""

import io
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from regreport.analysis.run import Analysis
from regreport.core.arrays import Floats
from regreport.data.reading.formats.arrow_csv import number_lines
from regreport.data.threads import side_by_side
from regreport.results.model import as_reported
from regreport.results.predictions import MEASURES
from regreport.system.spreadsheet import text_cell

if TYPE_CHECKING:
    import pandas as pd

BLOCK_ROWS = 25_000
BLOCKS_AT_ONCE = 8
DIGITS = 12  # further ones are rounding error
POWERS = np.array([float(10**places) for places in range(23)])
FIGURES = ("n", "df_residual", "r2", "adj_r2", "predicted_r2", "sigma", "log_lik", "aic", "bic", "press")

Columns = Mapping[str, Any]  # arrays of one length, by name


def coefficient_table(analysis: Analysis) -> "pd.DataFrame":
    models = {name: as_reported(entry) for name, entry in analysis.results["models"].items()}
    rows = [
        {"model": name, "term": term, **row} for name in models for term, row in models[name]["coefficients"].items()
    ]
    return _frame(rows, 2)


def model_table(analysis: Analysis) -> "pd.DataFrame":
    rows = [
        {
            "model": name,
            "formula": entry["formula"],
            **{key: entry.get(key) for key in FIGURES},
            **{key: entry["errors"]["train"][key] for key in MEASURES},
            **{
                f"{part}_{key}": errors.get(key)
                for part, errors in entry["errors"].items()
                if part != "train"
                for key in MEASURES
            },
        }
        for name, entry in analysis.results["models"].items()
    ]
    return _frame(rows, 4)


def csv_files(analysis: Analysis) -> dict[str, bytes]:
    files = {"observations.csv": observations(analysis), "predictions.csv": predictions(analysis)}
    written = {name: _csv(tables) for name, tables in files.items() if any(len(own["row"]) for own in tables.values())}
    cell = cache(text_cell)
    lines = [
        f"{cell(name)},{cell(column)},{text_cell(value)},{rows},{effect:.{DIGITS}g},{whole:.{DIGITS}g}\n"
        for name, model in analysis.models.items()
        for column, value, rows, effect, whole in model.rows.intercepts()
    ]
    if lines:
        written["intercepts.csv"] = "".join(["model,column,value,rows,effect,intercept\n", *lines]).encode()
    return written


def observations(analysis: Analysis) -> dict[str, Columns]:
    tables: dict[str, Columns] = {}
    for name, model in analysis.models.items():
        frame, rows = model.frame, model.rows
        tables[name] = found = {"row": frame.rows, "fitted": model.fitted, "residual": frame.response - model.fitted}
        if model.can.has_categories:
            tables[name] = {"row": frame.rows, **_probabilities(model.probabilities(model.matrix()))}
        for measure in rows.MEASURES:
            found[measure] = values = getattr(rows, measure)
            if len(values) < len(frame.rows):
                found[measure] = np.full(len(frame.rows), np.nan)
                found[measure][rows.places] = values
    return tables


def predictions(analysis: Analysis) -> dict[str, Columns]:
    tables: dict[str, Columns] = {}
    for name, found in analysis.predictions.items():
        original = {f"original_{key}": values for key, values in vars(found.original).items()} if found.original else {}
        figures = _probabilities(found.probabilities) or vars(found.scaled)
        tables[name] = {"row": found.cases.rows, **figures, **original}
    return tables


def _probabilities(by_category: Mapping[str, Floats]) -> Columns:
    return {f"probability_{name}": values for name, values in by_category.items()}


def _frame(rows: list[dict[str, Any]], first_float: int) -> "pd.DataFrame":
    import pandas as pd

    frame = pd.DataFrame(rows)
    return frame.astype(dict.fromkeys(frame.columns[first_float:], float))


def stacked(tables: Mapping[str, Columns]) -> "pd.DataFrame":
    import pandas as pd

    if not tables:
        return pd.DataFrame(columns=["model", "row", "fit", "lower", "upper"])
    frame = pd.concat([pd.DataFrame(dict(table)) for table in tables.values()], ignore_index=True)
    codes = np.repeat(np.arange(len(tables)), [len(table["row"]) for table in tables.values()])
    frame.insert(0, "model", pd.Series(pd.Categorical.from_codes(codes, pd.Index(tables))))
    return frame


def _csv(tables: Mapping[str, Columns]) -> bytes:
    """A few blocks at a time, so that a large file is held only once."""
    heads = list(dict.fromkeys(head for table in tables.values() for head in table))

    def lines(block: tuple[str, int]) -> bytes:
        name, start = block
        own = {head: values[start : start + BLOCK_ROWS] for head, values in tables[name].items()}
        blank, prefix = np.full(len(own["row"]), np.nan), text_cell(name).encode() + b","
        text = number_lines([_rounded(own.get(head, blank)) for head in heads])
        return prefix + text.replace(b"\n", b"\n" + prefix, len(blank) - 1)

    blocks = [(name, start) for name, table in tables.items() for start in range(0, len(table["row"]), BLOCK_ROWS)]
    cells = len(heads) * sum(len(table["row"]) for table in tables.values())
    file = io.BytesIO()
    file.write(
        ",".join(["model", *(head if head.isidentifier() else text_cell(head) for head in heads)]).encode() + b"\n"
    )
    for first in range(0, len(blocks), BLOCKS_AT_ONCE):
        file.writelines(side_by_side(lines, blocks[first : first + BLOCKS_AT_ONCE], cells))
    return file.getvalue()


@np.errstate(all="ignore")
def _rounded(values: Floats) -> Floats:
    """To DIGITS significant digits. Only a power up to 1e22 is exact, so the few numbers that need more go by text."""
    places = DIGITS - 1 - np.floor(np.log10(np.abs(values)))
    is_usual = (places >= 0) & (places < len(POWERS))
    scale = POWERS.take(np.where(is_usual, places, 0).astype(np.intp))
    rounded: Floats = np.rint(values * scale) / scale
    others = np.flatnonzero(~is_usual & np.isfinite(places))
    rounded[others] = [float(f"{value:.{DIGITS}g}") for value in values[others].tolist()]
    return rounded
