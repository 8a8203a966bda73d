"""What staff get from `assign`: the key table, a sheet for marking by hand, Moodle's questions and the solutions."""

from collections.abc import Mapping, Sequence
from itertools import product

from regreport.formula.syntax import column_names
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.issuing.variants import Variant, analyse_issued
from regreport.grading.pages.moodle import moodle_xml
from regreport.grading.pages.printing import Printer, asked, heads, markdown, rules, shown, title, whose
from regreport.grading.questions.items import Answer, Item, as_typed
from regreport.grading.records import EVERYONE
from regreport.grading.roster import Student
from regreport.report.kinds.tutorial.parts import procedure_tutorials
from regreport.report.templating.content import model_content, report_content
from regreport.report.templating.pages import Page
from regreport.report.writing import Block, Facts, Items, Markup, Subsection, Writer, code
from regreport.results.whole import Results
from regreport.system.spreadsheet import Value, csv_file

WORKED = ("worked_model", "worked_assumptions", "worked_influence", "worked_predictions")
TABULATED = ("coefficients", "fit", "assumptions", "influence", "predictions")
ONLY_IF_ASKED = {
    "assumptions": {"tests", "assumptions"},
    "influence": {"most_influential", "unusual_rows", "flagged"},
    "predictions": {"predictions", "errors"},
}


def staff_files(printer: Printer, variants: Mapping[Student, Variant]) -> dict[str, bytes]:
    assignment = printer.assignment
    names = [item.name for item in assignment.items]
    rows = [[student.id, *(_cell(own.key.answers.get(name)) for name in names)] for student, own in variants.items()]
    return {
        "key.csv": csv_file([["id", *names], *rows]),
        "moodle.xml": moodle_xml(printer.first, assignment, variants),
        **printer.files("marking", lambda w: _marking_sheet(w, assignment, variants)),
    }


def _cell(answer: Answer | None) -> Value:
    return as_typed(answer) if isinstance(answer, bool | frozenset) else answer


def _marking_sheet(w: Writer, assignment: LoadedAssignment, variants: Mapping[Student, Variant]) -> Page:
    opening = rules(w, assignment, w.say("class.marking.partial", share=w.numbers.level(assignment.options.partial)))
    rubric = Items([_rule(w, item) for item in assignment.items], numbered=True)
    keys = [_grid(w, assignment.items, own.key.answers, student) for student, own in variants.items()]
    blocks: list[Block] = [
        Subsection(w.say("class.marking.rubric"), [opening, rubric]),
        Subsection(w.say("class.marking.keys"), keys),
    ]
    return Page(title(w), w.say("class.kinds.marking"), blocks)


def _rule(w: Writer, item: Item) -> Markup:
    follows = w.say("class.marking.follows", rule=code(item.question.follows)) if item.question.follows else None
    return asked(w, item, follows) + markdown(w, item.question.guide)


def _grid(w: Writer, items: Sequence[Item], answers: Mapping[str, Answer], student: Student) -> Block:
    rows = []
    for item in items:
        key = shown(w, item, answers[item.name]) if item.name in answers else w.say("class.marking.by_hand")
        rows.append([code(item.name), key, f"…… / {w.numbers.brief(item.question.points)}"])
    table = w.table(w.say("class.marking.caption", id=student.id), heads(w, "code", "key", "points"), rows, 3)
    return Subsection(Markup("{} {}").format(student.id, student.name), [table])


def solution_files(printer: Printer, issued: tuple[Student, bytes]) -> dict[str, bytes]:
    """On one student's data: their answers, and the tutorial's steps that lead to them."""
    student, data = issued
    analysis = analyse_issued(printer.assignment, student, data)
    _bring_up(analysis.results, printer.assignment.items)
    return printer.files(student.folder, lambda w: _solution(w, printer.assignment.items, student), analysis)


def _bring_up(results: Results, items: Sequence[Item]) -> None:
    """A report leaves out an assumption that does not arise, but a solution must show a test that was asked for."""
    for name, topic, *rest in _of_models(results, items):
        for assumption, verdict in results["models"][name]["assumptions"].items():
            if topic in ONLY_IF_ASKED["assumptions"] and {assumption, *verdict["tests"]} & {*rest[:1]}:
                verdict.pop("moot", None)


def _of_models(results: Results, items: Sequence[Item]) -> list[tuple[str, ...]]:
    """The paths of the answers that belong to a model, from its name on."""
    paths = [item.keys[1:] for item in items if item.keys[:1] == ("models",)]
    return [(results["chosen"] if name == "chosen" else name, *rest) for name, *rest in paths]


def _of_procedures(w: Writer, items: Sequence[Item]) -> list[Block]:
    """Each subject is worked once, for the first question on it."""
    found: dict[Markup, Block] = {}
    for procedure, item in product(procedure_tutorials(), items):
        for part in procedure.solution(w, item.keys):
            found.setdefault(part.title, part)
    return [*found.values()]


def _solution(w: Writer, items: Sequence[Item], student: Student) -> Page:
    answers = Items([markdown(w, item.question.ask) + _answer(w, item) for item in items], numbered=True)
    content, chosen = report_content(w), w.results["chosen"]
    figures = {(name, topic) for name, topic, *_ in _of_models(w.results, items)}
    blocks: list[Block] = [] if student == EVERYONE else [whose(w, student)]
    blocks += [
        Subsection(w.say("class.solution.answers"), [answers]),
        Subsection(w.say("headings.preparation"), [*content["preparation"], *_names(w)]),
        *_of_procedures(w, items),
        Subsection(w.say("headings.selection"), content["selections"]),
        Subsection(w.say("headings.comparison"), content["comparison"]),
        Subsection(w.say("headings.nested"), content["worked_nested"]),
    ]
    for name in dict.fromkeys([chosen, *(name for name in w.models if name in dict(figures))]):
        model = model_content(w, name)
        topics = {key for of_model, key in figures if of_model == name}
        unasked = [part for part, needs in ONLY_IF_ASKED.items() if not needs & topics]
        every = WORKED if name == chosen else TABULATED
        parts = [block for part in every if part.removeprefix("worked_") not in unasked for block in model[part]]
        blocks.append(Subsection(model["title"], parts))
    return Page(title(w), w.say("class.kinds.solution"), blocks)


def _names(w: Writer) -> list[Block]:
    """The steps go by labels and numbers, and the questions by the names in the data file and the spec."""
    formulas = [model.formula for model in w.models.values()]
    columns = column_names(*(node for formula in formulas for node in (formula.response, *formula.inputs)))
    lines: list[tuple[Markup, Markup | str]] = [(code(c), w.column(c)) for c in columns if c in w.naming.labels]
    lines += [(code(name), w.model_title(name)) for name in w.models if len(w.models) > 1]
    return [Facts(lines)] if lines else []


def _answer(w: Writer, item: Item) -> Markup:
    if item.kind == "manual":
        return markdown(w, item.question.guide)
    return Markup("<p>{}</p>").format(w.say("class.solution.answer", answer=shown(w, item, item.answer(w.results))))
