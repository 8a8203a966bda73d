"""The jobs that benchmarks/run.py times: each makes its data and spec in a folder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from sqlite3 import connect
from typing import Any

import numpy as np
import pandas as pd
import pyreadstat
import yaml

from regreport.core.assumptions import CHECKS
from regreport.core.bundled import bundled
from regreport.methods import FITS

SIZES = {"small": 200, "large": 100_000}
RESPONSES = {"measurement": "y", "event": "I(y > 0)", "positive": "exp(y / 4)"}
# The other kinds of response, each as a column that is made from y and takes its place.
MADE: dict[str, Callable[[Any], Any]] = {
    "count": lambda y: np.random.default_rng(1).poisson(np.exp(y / 4)),
    "ordered": lambda y: np.digitize(y, [-2, 0, 2]) + 1,
    "category": lambda y: np.array(["a", "b", "c"])[np.digitize(y, [-1, 1])],
}
# What is large for the kinds of job that cannot take 100,000 rows of ten predictors.
LARGE = {"read-xlsx": (20_000, 10), "select-all_subsets": (20_000, 10)}
# methods/NAME.yaml changes the job of a fit, or adds a job under any other name, with the arguments of `in_both_sizes`.
OWN = {
    name: settings
    for path in sorted(Path(__file__).parent.glob("methods/*.yaml"))
    for name, settings in yaml.safe_load(path.read_text("utf-8")).items()
}


@dataclass(frozen=True)
class Job:
    make: Callable[[Path], Path]
    format: str = "html"
    overrides: dict[str, str] = field(default_factory=dict)


def table(rows: int, predictors: int) -> pd.DataFrame:
    """A third of the predictors matter. The first takes few values, so that lack of fit can be tested."""
    random = np.random.default_rng(rows + predictors)
    frame = pd.DataFrame(random.normal(size=(rows, predictors))).add_prefix("x")
    frame["x0"] = frame["x0"].round(1)
    frame["y"] = frame.iloc[:, : max(1, predictors // 3)].sum(axis=1) + random.normal(size=rows)
    return frame.round(4)


def save(frame: pd.DataFrame, reader: str, folder: Path) -> dict[str, Any]:
    """The spec's `data` for it."""
    path = folder / f"table.{'csv' if reader in ('commas', 'glob') else reader}"
    if reader == "sqlite":
        frame.to_sql("t", connect(path), index=False)
        return {"sql": {"url": f"sqlite:///{path.name}", "query": "select * from t"}}
    if reader == "glob":
        for month in range(12):
            frame.iloc[month::12].to_csv(folder / f"month-{month}.csv", index=False)
        return {"path": "month-*.csv"}
    WRITERS[reader](frame, path)
    return {"path": path.name}


WRITERS: dict[str, Callable[[pd.DataFrame, Path], object]] = {
    "csv": lambda frame, path: frame.to_csv(path, index=False),
    "commas": lambda frame, path: frame.to_csv(path, index=False, sep=";", decimal=","),
    "xlsx": lambda frame, path: frame.to_excel(path, index=False),
    "sav": lambda frame, path: pyreadstat.write_sav(frame, str(path)),
    "dta": lambda frame, path: frame.to_stata(path, write_index=False, version=118),
    "parquet": lambda frame, path: frame.to_parquet(path),
    "json": lambda frame, path: frame.to_json(path, orient="records"),
}


def simulated(
    rows: int,
    predictors: int,
    folder: Path,
    reader: str = "csv",
    response: str = "y",
    periods: int = 0,
    spec: dict[str, Any] | None = None,
    **model: Any,
) -> Path:
    """`periods` makes the rows a panel. The keys in `spec` are added to the spec, or replace its `models`."""
    frame, data = table(rows, predictors), {}
    formula = f"{response} ~ {' + '.join(frame.columns[:-1])}"
    if periods:
        frame["unit"], frame["period"] = np.divmod(np.arange(rows), periods)
        frame["y"] += np.sin(frame["unit"]).round(4)
        data = {"panel": {"unit": "unit", "time": "period"}}
    if response in MADE:
        frame[response] = MADE[response](frame.pop("y"))
    spec = {"data": save(frame, reader, folder) | data, "models": {"formula": formula, **model}} | (spec or {})
    (folder / "simulated.yaml").write_text(yaml.safe_dump(spec, sort_keys=False))
    return folder / "simulated.yaml"


def example(name: str, folder: Path) -> Path:
    return bundled("specs") / f"{name}.yaml"


def in_both_sizes(name: str, format: str, large: tuple[int, int] | None = None, **settings: Any) -> dict[str, Job]:
    """`large` is the rows and predictors of the large job. The `settings` are those of `simulated`."""
    large = large or LARGE.get(name, (SIZES["large"], 10))
    shapes = {"small": (SIZES["small"], large[1]), "large": large}
    return {f"{name}-{size}": Job(partial(simulated, *shape, **settings), format) for size, shape in shapes.items()}


def all_jobs() -> dict[str, Job]:
    """A fit or a selection is timed with its report; a reader or a test with its results alone."""
    crime = partial(example, "crime")
    jobs = {f"crime-{format}": Job(crime, format) for format in ("json", "html", "docx", "pdf")}
    jobs |= {
        f"crime-{name}": Job(crime, "html", {"report.template": name}) for name in ("thesis", "tutorial", "summary")
    }
    jobs["crime-r_code"] = Job(crime, "html", {"report.r_code": "true"})
    jobs["tall"] = Job(partial(simulated, 200_000, 30, select="backward"))
    jobs["wide"] = Job(partial(simulated, 2000, 150, select="backward"))
    usual = {fit: {"fit": fit, "response": RESPONSES.get(can.response, can.response)} for fit, can in FITS.items()}
    for name in usual | OWN:
        jobs |= in_both_sizes(f"fit-{name}", "html", **usual.get(name, {}) | OWN.get(name, {}))
    jobs |= in_both_sizes("fit-box_cox", "html", transform="box_cox", response=RESPONSES["positive"])
    for method in ("backward", "forward", "both", "best_subset", "all_subsets"):
        jobs |= in_both_sizes(f"select-{method}", "html", select=method)
    for test in (name for name, check in CHECKS.items() if not check.is_own):
        jobs |= in_both_sizes(f"test-{test}", "json", tests=[test])
    for reader in (*WRITERS, "glob", "sqlite"):
        jobs |= in_both_sizes(f"read-{reader}", "json", reader=reader, tests=[])
    for format in ("docx", "pdf"):
        jobs |= in_both_sizes(f"write-{format}", format)
    return jobs
