"""What staff get from `assign`: the key table, a sheet for marking by hand, and the questions for Moodle."""

from collections.abc import Mapping, Sequence

from regreport.grading.assignment import LoadedAssignment
from regreport.grading.issuing.variants import Variant
from regreport.grading.pages.moodle import moodle_xml
from regreport.grading.pages.printing import Printer, asked, heads, markdown, rules, shown, title
from regreport.grading.questions.items import Answer, Item, as_typed
from regreport.grading.roster import Student
from regreport.report.templating.pages import Page
from regreport.report.writing import Block, Items, Markup, Subsection, Writer, code
from regreport.system.spreadsheet import Value, csv_file


def staff_files(
    assignment: LoadedAssignment, printer: Printer, variants: Mapping[Student, Variant]
) -> dict[str, bytes]:
    rows = [
        [s.id, *(_cell(own.key.answers.get(item.name)) for item in assignment.items)] for s, own in variants.items()
    ]
    return {
        "key.csv": csv_file([["id", *(item.name for item in assignment.items)], *rows]),
        "moodle.xml": moodle_xml(printer.first, assignment, variants),
        **printer.files("marking", lambda w: _marking_sheet(w, assignment, variants)),
    }


def _cell(answer: Answer | None) -> Value:
    return as_typed(answer) if isinstance(answer, bool | frozenset) else answer


def _marking_sheet(w: Writer, assignment: LoadedAssignment, variants: Mapping[Student, Variant]) -> Page:
    opening = rules(w, assignment, w.say("class.marking.partial", share=w.numbers.level(assignment.options.partial)))
    rubric = Items([_rule(w, item) for item in assignment.items], numbered=True)
    keys = [
        Subsection(Markup("{} {}").format(s.id, s.name), [_grid(w, assignment.items, own, s)])
        for s, own in variants.items()
    ]
    blocks: list[Block] = [
        Subsection(w.say("class.marking.rubric"), [opening, rubric]),
        Subsection(w.say("class.marking.keys"), keys),
    ]
    return Page(title(w), w.say("class.kinds.marking"), blocks)


def _rule(w: Writer, item: Item) -> Markup:
    follows = w.say("class.marking.follows", rule=code(item.question.follows)) if item.question.follows else None
    return asked(w, item, follows) + markdown(w, item.question.guide)


def _grid(w: Writer, items: Sequence[Item], variant: Variant, student: Student) -> Block:
    answers = variant.key.answers
    rows = [
        [
            code(i.name),
            shown(w, i, answers[i.name]) if i.name in answers else w.say("class.marking.by_hand"),
            f"…… / {w.numbers.brief(i.question.points)}",
        ]
        for i in items
    ]
    return w.table(w.say("class.marking.caption", id=student.id), heads(w, "code", "key", "points"), rows, 3)
