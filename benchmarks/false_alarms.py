"""How often a monitored run raises news: falsely on stable data, and rightly after a break.

python benchmarks/false_alarms.py [SEQUENCES] [SCENARIO...]
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

import regreport
from regreport.monitor.changes import Earlier, find_changes

RUNS = 5  # comparisons in a sequence


@dataclass(frozen=True)
class Scenario:
    model: dict[str, Any] = field(default_factory=dict)
    errors: str = "normal"
    first: int = 120
    step: int = 30
    window: int | None = None
    spec: dict[str, Any] = field(default_factory=dict)
    spoil: Callable[[pd.DataFrame], pd.DataFrame] = lambda frame: frame


def wild(column: str) -> Callable[[pd.DataFrame], pd.DataFrame]:
    """The column has a mean of 10, and three of its early values are ten times too large."""
    return lambda frame: frame.assign(**{column: (frame[column] + 10) * np.where(frame.index.isin([5, 40, 41]), 10, 1)})


SCENARIOS = {
    "growing": Scenario(),
    "window": Scenario(window=120),
    "small": Scenario(first=20, step=5),
    "one_row": Scenario(step=1),
    "heavy_tails": Scenario(errors="t3"),
    "skewed": Scenario(errors="skewed"),
    "wild_response": Scenario(spoil=wild("y")),
    "wild_predictor": Scenario(spoil=wild("a")),
    "whole_numbers": Scenario(spoil=lambda frame: frame[["y", "a", "b", "c", "g"]].round()),
    "gaps": Scenario(spoil=lambda frame: frame.assign(b=frame.b.where(frame.d < 1.28))),
    "heteroscedastic": Scenario(errors="fanning"),
    "autocorrelated": Scenario(errors="ar"),
    "cochrane_orcutt": Scenario({"fit": "cochrane_orcutt"}, "ar"),
    "stepwise": Scenario({"formula": "y ~ .", "select": "backward"}),
    "split": Scenario(spec={"data": {"split": {"train": 0.7, "test": 0.3}}}),
    "huber": Scenario({"fit": "huber"}, "t3"),
    "lad": Scenario({"fit": "lad"}, "t3"),
    "loess": Scenario({"fit": "loess", "formula": "y ~ a"}),
    "logistic": Scenario({"fit": "logistic"}),
    "logistic_few": Scenario({"fit": "logistic"}, step=3),
    "poisson": Scenario({"fit": "poisson"}),
    "gamma": Scenario({"fit": "gamma"}),
}


def invented(scenario: Scenario, rng: np.random.Generator, rows: int, break_at: int) -> pd.DataFrame:
    """The slope of `b` is near the edge of significance. That of `a` goes from 1 to 0 at the break."""
    frame = pd.DataFrame(rng.normal(size=(rows, 5)), columns=list("abcde"))
    frame["g"] = np.array(list("pqr"))[np.arange(rows) % 3]
    mean = frame.a * (np.arange(rows) < break_at) + 0.15 * frame.b + 0.3 * (frame.g == "q")
    noise = rng.normal(size=rows)
    for row in range(1, rows if scenario.errors == "ar" else 0):
        noise[row] = 0.6 * noise[row - 1] + 0.8 * noise[row]
    other = {
        "t3": rng.standard_t(3, rows),
        "skewed": rng.exponential(size=rows),
        "fanning": noise * np.exp(frame.a / 2),
    }
    responses = {
        "logistic": 1.0 * (mean - 1 > rng.logistic(size=rows)),
        "poisson": rng.poisson(np.exp(mean)),
        "gamma": np.exp(mean) * rng.gamma(2, size=rows),
    }
    return frame.assign(y=responses.get(scenario.model.get("fit", ""), mean + other.get(scenario.errors, noise)))


def sequence(scenario: Scenario, seed: int, has_break: bool) -> list[dict[str, Any]]:
    sizes = [scenario.first + run * scenario.step for run in range(2 if has_break else RUNS + 1)]
    frame = invented(scenario, np.random.default_rng(seed), sizes[-1], sizes[0 if has_break else -1])
    frame = scenario.spoil(frame)
    spec = {"models": {"m": {"formula": "y ~ a + b + c + g", **scenario.model}}, **scenario.spec}
    spec |= {"monitor": {"window": {"rows": scenario.window}}} if scenario.window else {}
    runs = [regreport.run(spec, frame[:size]).analysis for size in sizes]
    return [find_changes(Earlier(old.results, old), now) for old, now in pairwise(runs)]


def reasons(changes: dict[str, Any]) -> list[str]:
    model = changes["models"]["m"]
    lists = {key: model[key] for key in ("coefficients", "terms", "verdicts")}
    lists |= {key: [model[key]] for key in ("chow", "errors") if model[key]}
    news = [key for key, found in lists.items() if any(change["is_news"] for change in found)]
    return news + [fault["kind"] for fault in changes["faults"]]


def main(sequences: int, names: list[str]) -> None:
    for name in names or SCENARIOS:
        stable = [changes for seed in range(sequences) for changes in sequence(SCENARIOS[name], seed, False)]
        broken = [sequence(SCENARIOS[name], seed, True)[0] for seed in range(sequences)]
        false, found = (np.mean([changes["has_news"] for changes in runs]) for runs in (stable, broken))
        drift = np.mean([bool(changes["drift"]) for changes in stable])
        causes = dict(Counter(reason for changes in stable for reason in reasons(changes)))
        print(
            f"{name:16} false news {false:5.1%}  false drift {drift:4.1%}  break found {found:4.0%}  {causes}",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 50, sys.argv[2:])
