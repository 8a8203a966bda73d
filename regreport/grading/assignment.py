"""A spec's assignment with its class and its questions, checked against the analysis of the whole data."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from regreport import __version__
from regreport.analysis.run import Analysis
from regreport.api import Run
from regreport.core.problems import InputError, Problem, Problems, listing, refuse
from regreport.core.table import Table
from regreport.grading.issuing.student_file import StudentFile, cases_file, raw_table
from regreport.grading.marking.by_rule import Key
from regreport.grading.marking.precision import margin
from regreport.grading.questions.items import Item, make_item
from regreport.grading.questions.rubric import default_questions, read_rubric
from regreport.grading.records import EVERYONE, Records
from regreport.grading.roster import Student, read_roster
from regreport.report.templating.design import Design
from regreport.report.templating.pages import plain_design
from regreport.report.user_text.loading import check_markdown
from regreport.spec.assignment import Assignment, Question
from regreport.spec.document import Document
from regreport.spec.load import LoadedSpec

QUESTIONS = ("assignment", "questions")


@dataclass(frozen=True)
class LoadedAssignment:
    analysis: Analysis
    design: Design  # of its pages
    options: Assignment  # as the spec has them
    students: list[Student]
    items: list[Item]
    records: Records
    rubric: Document | None  # where the questions are written; None if they are yet to be

    @property
    def loaded(self) -> LoadedSpec:
        return self.analysis.loaded

    @property
    def most_points(self) -> float:
        return sum(item.question.points for item in self.items)

    @property
    def owners(self) -> list[Student]:
        """Those who have data and a key of their own."""
        return self.students if self.options.variants else [EVERYONE]

    def owner_for(self, student: Student) -> Student:
        return student if self.options.variants else EVERYONE

    @cached_property
    def table(self) -> Table:
        return raw_table(self.analysis)

    @cached_property
    def student_file(self) -> StudentFile:
        return StudentFile(self.table, self.analysis)

    @cached_property
    def common_files(self) -> dict[str, bytes]:
        return cases_file(self.analysis)

    def refusal(self, cause: str, hint: str, *key: str) -> InputError:
        return InputError(*self.loaded.document.locate([Problem(cause, hint, key)]))

    def require_answerable(self, keys: Mapping[Student, Key]) -> None:
        problems = []
        for item in self.items:
            if students := [student for student, key in keys.items() if item.name in key.lacking]:
                who, why = listing([student.id for student in students], 3), keys[students[0]].lacking[item.name]
                hint = "ask for what every variant has, or name the term in `select.keep`"
                cause = f"the data of {who} gives no answer: {why}"
                problems.append(Problem(cause, hint, (*QUESTIONS, item.name, "answer")))
        if problems:
            raise InputError(*(self.rubric or self.loaded.document).locate(problems))


def load_assignment(run: Run) -> LoadedAssignment:
    analysis, loaded = run.analysis, run.analysis.loaded
    options, problems = loaded.spec.assignment, Problems()
    if options is None:
        hint = "add `assignment:` with `roster: FILE.csv` indented below it"
        raise InputError(*loaded.document.locate([Problem("the spec has no `assignment`", hint)]))
    students, records = [], Records(loaded.records / "assignment")
    with problems.at("assignment", "roster"):
        students = read_roster(loaded.folder / options.roster)
    if loaded.spec.monitor:
        hint = "remove `monitor`, or use a copy of the spec"
        problems.add(("monitor",), "an assignment's data must stay as it is", hint)
    check_markdown(loaded, options.instructions, ("assignment", "instructions"), problems)
    questions, rubric = options.questions, loaded.document if options.questions else None
    if not questions:
        is_written = records.rubric.exists()
        questions, rubric = read_rubric(records.rubric) if is_written else (default_questions(analysis), None)
    found = Problems()
    items = _items(questions, analysis, found)
    if found.found and (issued := _issued_by_another_version(analysis, records)):
        again = Problems()
        if (kept := _items(questions, issued, again)) and not again.found:
            items, found = kept, again
    if problems.found or found.found:
        raise InputError(*loaded.document.locate(problems.found), *(rubric or loaded.document).locate(found.found))
    return LoadedAssignment(analysis, plain_design(run.materials.design), options, students, items, records, rubric)


def _issued_by_another_version(analysis: Analysis, records: Records) -> Analysis | None:
    """With the results of a stored key, which may answer a question that this version leaves undefined."""
    key = next(filter(None, (records.key(Student(folder, "")) for folder in records.issued_to())), None)
    return replace(analysis, results=key["results"]) if key and key.get("version") != __version__ else None


def _items(questions: Mapping[str, Question], analysis: Analysis, problems: Problems) -> list[Item]:
    items: dict[str, Item] = {}
    for name, question in questions.items():
        key = (*QUESTIONS, name)
        for field in ("ask", "guide"):
            check_markdown(analysis.loaded, getattr(question, field), (*key, field), problems)
        # A question that failed is not reported again by those that follow from it.
        earlier = dict(items)
        items[name] = Item(name, question, "number")
        with problems.at(*key, "answer"):
            items[name] = make_item(name, question, analysis, earlier)
        if question.follows and not problems.found:
            with problems.at(*key, "follows"):
                _check_follows(items[name], earlier, analysis)
    return list(items.values())


def _check_follows(item: Item, earlier: Mapping[str, Item], analysis: Analysis) -> None:
    """A formula that the right answers do not satisfy would give points for a wrong one."""
    answers = {name: other.answer(analysis.results) for name, other in earlier.items() if other.kind != "manual"}
    followed = item.follow({name: value for name, value in answers.items() if isinstance(value, int | float)})
    right = item.answer(analysis.results)
    assert isinstance(right, int | float)
    if followed is None or abs(followed - right) > max(margin(right, item), item.noise):
        shown = "nothing" if followed is None else f"{followed:.6g}"
        raise refuse(f"from the right answers this gives {shown}, and the answer is {right:.6g}", "correct it")
