"""A worked solution on one student's data: their answers, and the tutorial's steps that lead to them."""

from collections.abc import Sequence

from regreport.grading.assignment import LoadedAssignment
from regreport.grading.issuing.variants import analyse_issued
from regreport.grading.pages.printing import Printer, markdown, shown, title, whose
from regreport.grading.questions.items import Item
from regreport.grading.records import EVERYONE
from regreport.grading.roster import Student
from regreport.report.templating.content import model_content, report_content
from regreport.report.templating.pages import Page
from regreport.report.writing import Block, Items, Markup, Subsection, Writer

WORKED = ("worked_model", "worked_assumptions", "worked_predictions")
TABULATED = ("coefficients", "fit", "assumptions", "predictions")
ONLY_IF_ASKED = {"assumptions": {"tests", "assumptions"}, "predictions": {"predictions", "errors"}}


def solution_files(assignment: LoadedAssignment, printer: Printer, issued: tuple[Student, bytes]) -> dict[str, bytes]:
    student, data = issued
    return printer.files(
        student.folder, lambda w: _page(w, assignment.items, student), analyse_issued(assignment, student, data)
    )


def _page(w: Writer, items: Sequence[Item], student: Student) -> Page:
    answers = Items([markdown(w, item.question.ask) + _answer(w, item) for item in items], numbered=True)
    content, chosen = report_content(w), w.results["chosen"]
    paths = [item.keys for item in items if item.keys[:1] == ("models",)]
    asked = {(chosen if keys[1] == "chosen" else keys[1], keys[2]) for keys in paths}
    blocks: list[Block] = [] if student == EVERYONE else [whose(w, student)]
    blocks += [
        Subsection(w.say("class.solution.answers"), [answers]),
        Subsection(w.say("headings.preparation"), content["preparation"]),
        Subsection(w.say("headings.selection"), content["selections"]),
        Subsection(w.say("headings.comparison"), content["comparison"]),
        Subsection(w.say("headings.nested"), content["nested"]),
    ]
    for name in dict.fromkeys([chosen, *(name for name in w.analysis.models if name in dict(asked))]):
        model = model_content(w, name)
        topics = {key for of_model, key in asked if of_model == name}
        wanted = [part for part in (WORKED if name == chosen else TABULATED) if _is_asked(part, topics)]
        parts = [block for part in wanted for block in model[part]]
        blocks.append(Subsection(model["title"], parts))
    return Page(title(w), w.say("class.kinds.solution"), blocks)


def _is_asked(part: str, topics: set[str]) -> bool:
    needs = ONLY_IF_ASKED.get(part.removeprefix("worked_"))
    return needs is None or bool(needs & topics)


def _answer(w: Writer, item: Item) -> Markup:
    if item.kind == "manual":
        return markdown(w, item.question.guide)
    return Markup("<p>{}</p>").format(w.say("class.solution.answer", answer=shown(w, item, item.answer(w.results))))
