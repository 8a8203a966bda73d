"""Time `assign` and `grade` for a whole class, as multiples of one crime report. Exits with 1 past the limit.

Usage: python benchmarks/grading.py [--students N] [--runs N] [--jobs N]
"""

import argparse
import csv
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from regreport.core.bundled import bundled

LIMIT = 20
ASSIGNMENT = "seed: 20240917\nassignment:\n  roster: class.csv\n  variants: sample\n"


def set_up(folder: Path, students: int) -> None:
    """The crime spec, with its six models and the default rubric."""
    shutil.copytree(bundled("specs") / "data", folder / "data")
    (folder / "crime.yaml").write_bytes((bundled("specs") / "crime.yaml").read_bytes() + ASSIGNMENT.encode())
    (folder / "class.csv").write_text("id,name\n" + "".join(f"{n:08},Student {n}\n" for n in range(students)))


def write_answers(folder: Path) -> None:
    """A fifth of the answers are a neighbour's, so that there are mistakes to diagnose."""
    heads, *keys = csv.reader((folder / "output/crime/staff/key.csv").read_text("utf-8").splitlines())
    chance = random.Random(1).random
    with (folder / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(heads)
        for place, own in enumerate(keys):
            pairs = zip(own[1:], keys[place - 1][1:], strict=True)
            table.writerow([own[0], *(other if chance() < 0.2 else right for right, other in pairs)])


def seconds(folder: Path, *arguments: str) -> tuple[float, float]:
    """On the clock, and of processor time, which Windows does not count for children."""
    start, before = time.perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, "-m", "regreport", *arguments, "--format", "html", "--lang", "id"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, sum(os.times()[2:4]) - before


def one_round(students: int, jobs: list[str]) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as name:
        set_up(folder := Path(name), students)
        report = seconds(folder, "run", str(bundled("specs") / "crime.yaml"), "--output", "report")
        assign = seconds(folder, "assign", "crime.yaml", *jobs)
        write_answers(folder)
        return {"run": report, "assign": assign, "grade": seconds(folder, "grade", "crime.yaml", "answers.csv", *jobs)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--jobs")
    options = parser.parse_args()
    rounds = [
        one_round(options.students, ["--jobs", options.jobs] if options.jobs else []) for _ in range(options.runs)
    ]
    wall, processor = ({job: statistics.median(r[job][at] for r in rounds) for job in rounds[0]} for at in (0, 1))
    print("| Command | Wall time | In reports | Processor time |\n|---|---|---|---|")
    for job in wall:
        print(f"| `{job}` | {wall[job]:.1f} s | {wall[job] / wall['run']:.1f} | {processor[job]:.1f} s |")
    sys.exit(max(wall.values()) > LIMIT * wall["run"])


if __name__ == "__main__":
    main()
