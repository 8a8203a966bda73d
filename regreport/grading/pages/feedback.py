"""A student's page of feedback. It holds their own marks and nothing of anyone else's."""

from collections.abc import Sequence

from regreport.grading.marking.whole_class import Script
from regreport.grading.pages.printing import Printer, markdown, shown, title, whose
from regreport.grading.questions.items import Item
from regreport.grading.slots import Mistake
from regreport.report.templating.pages import Page
from regreport.report.writing import Block, Items, Markup, Writer, code, joined, paragraph

LONGEST_QUOTED = 3000


def feedback_files(printer: Printer, script: Script) -> dict[str, bytes]:
    return printer.files(script.student.folder, lambda w: _page(w, printer.assignment.items, script))


def _page(w: Writer, items: Sequence[Item], script: Script) -> Page:
    figures = {key: w.numbers.brief(getattr(script, key)) for key in ("total", "most", "percent")}
    total = "" if script.total is None else w.plain("class.feedback.total", **figures)
    blocks: list[Block] = [whose(w, script.student, ("total", total), ("grade", script.grade or ""))]
    if not script.has_submitted and script.total is None:
        blocks.append(paragraph(w.say("class.feedback.missing")))
    else:
        blocks.append(paragraph(None if script.is_complete else w.say("class.feedback.provisional")))
        blocks.append(Items([_entry(w, item, script) for item in items], numbered=True))
    return Page(title(w), w.say("class.kinds.feedback"), blocks)


def _entry(w: Writer, item: Item, script: Script) -> Markup:
    """The right answer is kept back while the student may yet be asked for theirs."""
    mark = script.marks[item.name]
    right = script.key.answers.get(item.name) if script.key and mark.points is not None else None
    yours = w.say("class.feedback.yours", answer=mark.typed[:LONGEST_QUOTED]) if mark.typed else None
    key = None if right is None else w.say("class.feedback.key", answer=shown(w, item, right))
    answers = Markup(" · ").join(filter(None, (yours, key)))
    figures = {"points": w.numbers.brief(mark.points), "most": w.numbers.brief(item.question.points)}
    score = None if mark.points is None else w.say("class.feedback.score", **figures)
    verdict = joined(score, w.say(f"class.outcomes.{mark.outcome}"), diagnosis(w, mark.mistake))
    comment = w.say("class.feedback.comment", comment=mark.comment) if mark.comment else None
    lines = Markup("<br>").join(line for line in (answers, verdict, comment) if line)
    return markdown(w, item.question.ask) + Markup('<p class="aside">{}</p>').format(lines)


def diagnosis(w: Writer, mistake: Mistake | None) -> Markup | None:
    if mistake is None:
        return None
    key = f"class.figures.{mistake.source}"
    source = w.say(key) if mistake.name == "other_column" and key in w.catalogue else code(mistake.source)
    return w.say(f"class.mistakes.{mistake.name}", source=source)
