"""A spec's assignment with its class and its questions, checked against the analysis of the whole data."""

from collections.abc import Mapping
from dataclasses import dataclass

from regreport.analysis.run import Analysis
from regreport.api import Run
from regreport.core.problems import InputError, Key, Problem, Problems, refuse
from regreport.grading.precision import margin
from regreport.grading.questions import Item, make_item
from regreport.grading.records import Records
from regreport.grading.roster import Student, read_roster
from regreport.grading.rubric import default_questions, read_rubric
from regreport.report.templating.materials import Materials
from regreport.report.user_text import check_markdown
from regreport.spec.assignment import Assignment, Question
from regreport.spec.document import Document
from regreport.spec.load import LoadedSpec


@dataclass(frozen=True)
class Course:
    analysis: Analysis
    materials: Materials
    assignment: Assignment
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

    def refusal(self, cause: str, hint: str, *key: str) -> InputError:
        return InputError(*self.loaded.document.locate([Problem(cause, hint, key)]))

    def faults(self, causes: Mapping[str, tuple[str, str]]) -> InputError:
        """A cause and a hint for each of some questions, at their lines."""
        problems = [Problem(*cause, (*QUESTIONS, name, "answer")) for name, cause in causes.items()]
        return InputError(*(self.rubric or self.loaded.document).locate(problems))


QUESTIONS = ("assignment", "questions")


def load_course(run: Run) -> Course:
    analysis, loaded = run.analysis, run.analysis.loaded
    assignment, problems = loaded.spec.assignment, Problems()
    if assignment is None:
        hint = "add `assignment:` with `roster: FILE.csv` indented below it"
        raise InputError(*loaded.document.locate([Problem("the spec has no `assignment`", hint)]))
    students, records = [], Records(loaded.records / "assignment")
    with problems.at("assignment", "roster"):
        students = read_roster(loaded.folder / assignment.roster)
    if loaded.spec.monitor:
        problems.add(
            ("monitor",), "an assignment's data must stay as it is", "remove `monitor`, or use a copy of the spec"
        )
    check_markdown(loaded, assignment.instructions, ("assignment", "instructions"), problems)
    questions, rubric = _questions(analysis, assignment, records)
    found = Problems()
    items = _items(questions, analysis, found)
    if problems.found or found.found:
        raise InputError(*loaded.document.locate(problems.found), *(rubric or loaded.document).locate(found.found))
    return Course(analysis, run.materials, assignment, students, items, records, rubric)


def _questions(
    analysis: Analysis, assignment: Assignment, records: Records
) -> tuple[dict[str, Question], Document | None]:
    if assignment.questions:
        return assignment.questions, analysis.loaded.document
    return read_rubric(records.rubric) if records.rubric.exists() else (default_questions(analysis), None)


def _items(questions: Mapping[str, Question], analysis: Analysis, problems: Problems) -> list[Item]:
    items: dict[str, Item] = {}
    for name, question in questions.items():
        key: Key = (*QUESTIONS, name)
        for field in ("ask", "guide"):
            check_markdown(analysis.loaded, getattr(question, field), (*key, field), problems)
        # A question that failed is not reported again by those that follow from it.
        items[name] = Item(name, question, "number")
        earlier = {other: item for other, item in items.items() if other != name}
        known = len(problems.found)
        with problems.at(*key, "answer"):
            items[name] = make_item(name, question, analysis, earlier)
        if question.follows and not known and not problems.found:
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
