"""A student's folder: data, question sheet, answer workbook and starter spec. It holds no result and not the seed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from regreport.core.problems import InputError
from regreport.data.reading.formats.plain_rows import read_sheets
from regreport.formula.syntax import Name, sources
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.issuing.variants import own_seed
from regreport.grading.pages.printing import PAGES, Printer, asked, how_to_answer, markdown, rules, title, whose
from regreport.grading.pages.task import is_random, task
from regreport.grading.roster import Student
from regreport.report.document.blocks import Html
from regreport.report.templating.pages import Page
from regreport.report.writing import Block, Items, Subsection, Writer, code
from regreport.results.model_data import AnalysisData
from regreport.system.output.replacing import Kept, replace_files
from regreport.system.spreadsheet import Sheet, Value, xlsx_file

WORKBOOK = "answers.xlsx"
HEAD_ROW, ANSWER_COLUMN = 3, 4  # counted from 0


@dataclass(frozen=True)
class Handouts:
    printer: Printer
    folder: Path  # the spec's own

    def __call__(self, issued: tuple[Student, bytes]) -> list[Kept]:
        (student, data), assignment = issued, self.printer.assignment
        w, starter = self.printer.first, f"{student.folder}.yaml"
        seed = told_seed(w, assignment.owner_for(student))
        files = {
            "data.csv": data,
            **assignment.common_files,
            **self.printer.files("questions", lambda w: _sheet(w, assignment, student, seed)),
            WORKBOOK: _workbook(w, student, self._question_rows),
            starter: _starter(w, seed).encode(),
        }
        own = self.folder / "students" / student.folder
        forms = [starter] if _is_outdated_blank(own / WORKBOOK, files[WORKBOOK]) else [WORKBOOK, starter]
        return replace_files(own, files, stale=rf"questions{PAGES}|cases\.csv", forms=forms, root=self.folder.parent)

    @cached_property
    def _question_rows(self) -> list[list[Value]]:
        w = self.printer.first
        return [
            [i.name, markdown(w, i.question.ask).striptags(), how_to_answer(w, i).striptags(), i.question.points, ""]
            for i in self.printer.assignment.items
        ]


def told_seed(w: Writer, owner: Student) -> int | None:
    return own_seed(w.spec.seed, owner) if is_random(w) else None


def _sheet(w: Writer, assignment: LoadedAssignment, student: Student, seed: int | None) -> Page:
    source = "own_data" if assignment.options.variants else "same_data"
    opening = rules(w, assignment, w.say("class.sheet.hand_in", workbook=code(WORKBOOK)))
    questions = Items([asked(w, item) for item in assignment.items], numbered=True)
    blocks: list[Block] = [
        whose(w, student),
        Html(markdown(w, assignment.options.instructions)),
        *task(w, assignment, source, seed, assignment.student_file.withheld),
        Subsection(w.say("class.sheet.questions"), [opening, questions]),
    ]
    return Page(title(w), w.say("class.kinds.sheet"), blocks)


def _is_outdated_blank(path: Path, new: bytes) -> bool:
    """One that was saved again with no answers must not keep a student from the new questions."""
    with suppress(InputError, OSError):
        if path.is_file() and path.read_bytes() != new:
            rows = [row for rows in read_sheets(path) for row in rows][HEAD_ROW + 1 :]
            untouched = (all(row[:ANSWER_COLUMN]) and len([*filter(None, row)]) == ANSWER_COLUMN for row in rows)
            return bool(rows) and all(untouched)
    return False


def _workbook(w: Writer, student: Student, questions: Sequence[Sequence[Value]]) -> bytes:
    keys = ("id", "name", "code", "question", "form", "points", "answer")
    id, name, *columns = (w.plain(f"class.heads.{key}") for key in keys)
    rows: list[Sequence[Value]] = [[id, student.id], [name, student.name or None], [], columns, *questions]
    return xlsx_file({columns[-1]: Sheet(rows, header=HEAD_ROW, widths=(20, 60, 30, 7, 32))})


def _starter(w: Writer, seed: int | None) -> str:
    """It runs as it is, and fixes the names by which the models are marked."""
    tests = dict.fromkeys(test for entry in w.entries.values() for test in entry["tests"])
    listed = dict.fromkeys(test for model in w.spec.models.values() for test in model.tests or w.spec.tests or ())
    spec = {
        "language": w.language,
        **({"seed": seed} if seed else {}),
        "alpha": w.spec.alpha,
        "vif_limit": w.spec.vif_limit,
        "tests": [*(listed if "all" in listed else tests)],  # spelled out, `all` would let more tests decide
        "data": {"path": "data.csv"},
        "models": dict.fromkeys(w.spec.models, f"{_some_response(w.analysis)} ~ 1"),
    }
    about = "".join(f"# {w.plain(f'class.starter.{key}')}\n" for key in ("names", "more", "run"))
    return about + yaml.safe_dump(spec, allow_unicode=True, sort_keys=False)


def _some_response(analysis: AnalysisData) -> Name | str:
    """The response's column under its name in the file, if it needs no preparation to be fitted; otherwise noise."""
    model = analysis.models[analysis.results["chosen"]]
    data, own = model.data, sources(model.formula.response, model.data.definitions)
    columns, recoded = (data.before_derive or data.table).columns, analysis.loaded.spec.data.recode
    if len(own) == 1:
        for written, name in data.renamed.items():
            if name in own and name in columns and columns[name].kind == "number" and name not in recoded:
                return Name(written)
    return "rnorm(n)"
