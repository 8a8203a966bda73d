"""A student's folder: data, question sheet, answer workbook and starter spec. It holds no result and not the seed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import yaml

from regreport.core.problems import InputError
from regreport.data.reading.formats.plain_rows import read_sheets
from regreport.data.reading.read import read_table
from regreport.formula.syntax import Name, sources
from regreport.grading.course import Course
from regreport.grading.data_file import StudentFile
from regreport.grading.issuing import own_seed
from regreport.grading.pages.printing import PAGES, Printer, how_to_answer, markdown, points, title, whose
from regreport.grading.pages.task import is_random, task
from regreport.grading.questions import Item
from regreport.grading.records import EVERYONE
from regreport.grading.roster import Student
from regreport.report.document.blocks import Html
from regreport.report.templating.pages import Page
from regreport.report.writing import Block, Items, Markup, Subsection, Writer, code, paragraph
from regreport.results.model_data import AnalysisData
from regreport.spec.assignment import Assignment
from regreport.spec.data import Data, DataFile
from regreport.system.output import Kept, replace_files
from regreport.system.spreadsheet import Sheet, Value, xlsx_file

WORKBOOK = "answers.xlsx"
HEAD_ROW, ANSWER_COLUMN = 3, 4  # counted from 0


def common_files(course: Course) -> dict[str, bytes]:
    """The cases to predict, if they are in a file. Written anew, since a workbook may hold more than its table."""
    predict = course.loaded.spec.predict
    if not predict.data:
        return {}
    options = Data.model_construct(**{key: getattr(predict, key) for key in DataFile.model_fields})
    source = read_table(course.loaded.folder / predict.data, options, course.analysis.source)
    table, types, renamed = source.table, course.analysis.loaded.spec.data.types, course.analysis.data.renamed
    for position, header in enumerate(source.table.columns):
        if (wanted := types.get(renamed.get(header, header))) and wanted.type == "factor":  # 10 mg, as in the data
            table = table.with_column(header, source.for_steps(position, wanted, ()))
    file = StudentFile(table, course.analysis)
    return {"cases.csv": file.content(file.table.columns)}


@dataclass(frozen=True)
class Handouts:
    assignment: Assignment
    items: Sequence[Item]
    common: dict[str, bytes]
    printer: Printer
    folder: Path  # the spec's own
    withheld: Sequence[str]  # the columns that hold a filler
    question_rows: Sequence[Sequence[Value]]  # of every workbook

    @classmethod
    def of(cls, course: Course, printer: Printer, folder: Path, withheld: Sequence[str]) -> "Handouts":
        rows = _question_rows(printer.first, course.items)
        return cls(course.assignment, course.items, common_files(course), printer, folder, withheld, rows)

    def __call__(self, issued: tuple[Student, bytes]) -> list[Kept]:
        student, data = issued
        w = self.printer.first
        seed = own_seed(w.spec.seed, student if self.assignment.variants else EVERYONE) if is_random(w) else None
        starter = f"{student.folder}.yaml"
        files = {
            "data.csv": data,
            **self.common,
            **self.printer.files("questions", lambda w: self._sheet(w, student, seed)),
            WORKBOOK: _workbook(w, student, self.question_rows),
            starter: _starter(w, seed).encode(),
        }
        own = self.folder / "students" / student.folder
        forms = [starter] if _is_outdated_blank(own / WORKBOOK, files[WORKBOOK]) else [WORKBOOK, starter]
        return replace_files(own, files, stale=rf"questions{PAGES}|cases\.csv", forms=forms, root=self.folder.parent)

    def _sheet(self, w: Writer, student: Student, seed: int | None) -> Page:
        most = sum(item.question.points for item in self.items)
        asked = [
            Markup('{}<p class="aside">{} · {}. {}</p>').format(
                markdown(w, item.question.ask), code(item.name), points(w, item.question.points), how_to_answer(w, item)
            )
            for item in self.items
        ]
        rules = paragraph(
            w.say("class.sheet.total", points=points(w, most)),
            w.say("class.sheet.precision"),
            w.say("class.sheet.hand_in", workbook=code(WORKBOOK)),
        )
        blocks: list[Block] = [
            whose(w, student),
            Html(markdown(w, self.assignment.instructions)),
            *task(
                w,
                "own_data" if self.assignment.variants else "same_data",
                seed,
                [*self.common],
                self.items,
                self.withheld,
            ),
            Subsection(w.say("class.sheet.questions"), [rules, Items(asked, numbered=True)]),
        ]
        return Page(title(w), w.say("class.kinds.sheet"), blocks)


def _is_outdated_blank(path: Path, new: bytes) -> bool:
    """One that was saved again with no answers must not keep a student from the new questions."""
    with suppress(InputError, OSError):
        if path.is_file() and path.read_bytes() != new:
            asked = [row for rows in read_sheets(path) for row in rows][HEAD_ROW + 1 :]
            return bool(asked) and all(
                all(row[:ANSWER_COLUMN]) and len([*filter(None, row)]) == ANSWER_COLUMN for row in asked
            )
    return False


def _question_rows(w: Writer, items: Sequence[Item]) -> list[list[Value]]:
    return [
        [i.name, markdown(w, i.question.ask).striptags(), how_to_answer(w, i).striptags(), i.question.points, ""]
        for i in items
    ]


def _workbook(w: Writer, student: Student, asked: Sequence[Sequence[Value]]) -> bytes:
    def head(key: str) -> str:
        return w.plain(f"class.heads.{key}")

    heads = [head(key) for key in ("code", "question", "form", "points", "answer")]
    rows = [[head("id"), student.id], [head("name"), student.name or None], [], heads, *asked]
    return xlsx_file({head("answer"): Sheet(rows, header=HEAD_ROW, widths=(20, 60, 30, 7, 32))})  # type: ignore[arg-type]


def _starter(w: Writer, seed: int | None) -> str:
    """It runs as it is, and fixes the names by which the models are marked."""
    tests = dict.fromkeys(test for entry in w.results["models"].values() for test in entry["tests"])
    spec = {
        "language": w.language,
        **({"seed": seed} if seed else {}),
        "alpha": w.spec.alpha,
        "vif_limit": w.spec.vif_limit,
        "tests": [*tests],
        "data": {"path": "data.csv"},
        "models": dict.fromkeys(w.spec.models, f"{_some_response(w.analysis)} ~ 1"),
    }
    about = "".join(f"# {w.plain(f'class.starter.{key}')}\n" for key in ("names", "more", "run"))
    return about + yaml.safe_dump(spec, allow_unicode=True, sort_keys=False)


def _some_response(analysis: AnalysisData) -> Name | str:
    """The response's column under its name in the file, if it needs no preparation to be fitted; otherwise noise."""
    model = analysis.models[analysis.results["chosen"]]
    data, own = model.data, sources(model.formula.response, model.data.definitions)
    columns = (data.before_derive or data.table).columns
    recoded = analysis.loaded.spec.data.recode
    usable = [
        (written, name)
        for written, name in data.renamed.items()
        if name in own and name in columns and columns[name].kind == "number" and name not in recoded
    ]
    return Name(usable[0][0]) if usable and len(own) == 1 else "rnorm(n)"
