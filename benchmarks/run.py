"""Time regreport on small and large jobs, as whole commands and through the Python API.

Usage: python benchmarks/run.py [--runs N] [JOB...]
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import regreport
from regreport.files import bundled


def example(name: str, folder: Path) -> Path:
    return bundled("specs") / f"{name}.yaml"


def simulated(rows: int, predictors: int, model: str, folder: Path, response: str = "y") -> Path:
    """A third of the predictors matter."""
    random = np.random.default_rng(1)
    frame = pd.DataFrame(random.normal(size=(rows, predictors))).add_prefix("x")
    frame["y"] = frame.iloc[:, : predictors // 3].sum(axis=1) + random.normal(size=rows)
    frame.round(4).to_csv(folder / "simulated.csv", index=False)
    spec = folder / "simulated.yaml"
    spec.write_text(f"data: simulated.csv\nmodels: {{formula: {response} ~ ., {model}}}\n")
    return spec


def with_decimal_commas(rows: int, predictors: int, folder: Path) -> Path:
    spec, table = simulated(rows, predictors, "fit: ols", folder), folder / "simulated.csv"
    table.write_text(table.read_text().translate(str.maketrans(",.", ";,")))
    return spec


JOBS: dict[str, tuple[Callable[[Path], Path], str]] = {
    "crime-json": (partial(example, "crime"), "json"),
    "crime-html": (partial(example, "crime"), "html"),
    "crime-pdf": (partial(example, "crime"), "pdf"),
    "tall": (partial(simulated, 200_000, 30, "select: backward"), "html"),
    "all-subsets": (partial(simulated, 200, 15, "select: all_subsets"), "html"),
    "best-subset": (partial(simulated, 1000, 30, "select: best_subset"), "html"),
    "all-tests": (partial(simulated, 100_000, 10, "tests: all"), "html"),
    "box-cox": (partial(simulated, 100_000, 10, "transform: box_cox", response="exp(y / 4)"), "html"),
    "logistic": (partial(simulated, 200_000, 30, "fit: logistic", response="I(y > 0)"), "html"),
    "loess": (partial(simulated, 20_000, 1, "fit: loess"), "html"),
    **{fit: (partial(simulated, 100_000, 10, f"fit: {fit}"), "html") for fit in ("lad", "huber", "mm", "lts")},
    "commas": (partial(with_decimal_commas, 200_000, 30), "html"),
    "wide": (partial(simulated, 2000, 150, "select: backward"), "html"),
}


def median_seconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def time_job(name: str, runs: int) -> tuple[float, float]:
    make_spec, output_format = JOBS[name]
    with tempfile.TemporaryDirectory() as folder:
        spec = make_spec(Path(folder))
        options = ["--format", output_format, "--lang", "id", "--output", folder]
        command = [sys.executable, "-m", "regreport", "run", str(spec), *options]
        return (
            median_seconds(lambda: subprocess.run(command, check=True, capture_output=True), runs),
            median_seconds(lambda: regreport.run(spec).write(folder, output_format, "id"), runs),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=", ".join(JOBS))
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print("| Job | Command | Python API |\n|---|---|---|")
    for name in options.jobs or JOBS:
        command, api = time_job(name, options.runs)
        print(f"| `{name}` | {command:.2f} s | {api:.2f} s |", flush=True)


if __name__ == "__main__":
    main()
