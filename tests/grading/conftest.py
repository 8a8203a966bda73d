"""A small class that has been given the example assignment."""

import csv
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest
from bs4 import BeautifulSoup

import regreport
from regreport.core.bundled import bundled
from regreport.grading.grade import Graded

ROSTER = "NIM,Nama\n027001,Ayu Lestari\n027002,Budi Santoso\n027003,Citra Dewi\n"
QUESTIONS = ("b0", "b1", "y12", "mse", "terms", "adj_r2", "aic", "p_bp", "homogen")
# As R prints them from each student's data.csv: lm, predict, anova, step, summary, AIC and lmtest::bptest.
FROM_R = """\
027001;-8.49996;5.181437;53.67729;86.01193;education + thousands;0.7853632;426.3138;0.3325654;TRUE
027002;-10.82634;5.333079;53.1706;94.48012;education + thousands;0.765932;429.6923;0.1169814;TRUE
027003;-15.57551;5.719007;53.05257;97.18657;education + thousands;0.7900575;427.0247;0.3077558;TRUE
"""


@dataclass(frozen=True)
class Lab:
    """The questions that are marked by rule are worth 11 points, and `makna` 4."""

    folder: Path

    @property
    def spec(self) -> Path:
        return self.folder / "praktikum.yaml"

    @property
    def output(self) -> Path:
        return self.folder / "output" / "praktikum"

    @property
    def marks(self) -> Path:
        return self.folder / "praktikum.records" / "assignment" / "marks.csv"

    def right(self, student: str, **changes: str) -> dict[str, str]:
        row = next(line.split(";") for line in FROM_R.splitlines() if line.startswith(student))
        return dict(zip(("NIM", *QUESTIONS), row, strict=True)) | changes

    def table(self, rows: Sequence[Mapping[str, str]], name: str = "answers.csv") -> Path:
        with (self.folder / name).open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(dict.fromkeys(head for row in rows for head in row)))
            writer.writeheader()
            writer.writerows(rows)
        return self.folder / name

    def edit(self, old: str, new: str, file: str = "praktikum.yaml") -> None:
        text = (self.folder / file).read_text("utf-8")
        assert old in text
        (self.folder / file).write_text(text.replace(old, new), "utf-8")

    def assign(self) -> None:
        regreport.assign(self.spec, self.folder / "output", languages="en")

    def grade(self, answers: Path | Sequence[Mapping[str, str]], **options: Any) -> Graded:
        path = answers if isinstance(answers, Path) else self.table(answers)
        return regreport.grade(self.spec, path, self.folder / "output", **{"languages": "en", **options})

    def text(self, page: str) -> str:
        body = BeautifulSoup((self.output / page).read_text("utf-8"), "html.parser").body
        assert body is not None
        return " ".join(body.get_text().split())

    @staticmethod
    def totals(graded: Graded) -> list[float | None]:
        return [script.total for script in graded.scripts]

    @staticmethod
    def review(graded: Graded) -> list[tuple[str, str]]:
        return sorted((note.student.id if note.student else "", note.reason) for note in graded.review)


@pytest.fixture(scope="session")
def assigned_lab(tmp_path_factory: pytest.TempPathFactory) -> Lab:
    lab = Lab(tmp_path_factory.mktemp("lab"))
    (lab.folder / "data").mkdir()
    for name in ("praktikum.yaml", "data/prestige.csv"):
        shutil.copy(bundled("specs") / name, lab.folder / name)
    (lab.folder / "data" / "praktikum-kelas.csv").write_text(ROSTER)
    lab.assign()
    return lab


@pytest.fixture
def lab(assigned_lab: Lab, tmp_path: Path) -> Lab:
    return Lab(Path(shutil.copytree(assigned_lab.folder, tmp_path / "lab")))
