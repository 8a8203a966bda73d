"""Each variant as a cloze question in Moodle XML, with its data attached."""

import base64
import math
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, partial
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from regreport.grading.assignment import LoadedAssignment
from regreport.grading.issuing.variants import Variant
from regreport.grading.marking.precision import margin
from regreport.grading.pages.handouts import told_seed
from regreport.grading.pages.printing import how_to_answer, markdown, title
from regreport.grading.pages.task import task
from regreport.grading.questions.items import Answer, Item
from regreport.grading.roster import Student
from regreport.report.templating.pages import Page, render_page
from regreport.report.writing import Markup, Writer

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def moodle_xml(w: Writer, assignment: LoadedAssignment, variants: Mapping[Student, Variant]) -> bytes:
    """Questions that are marked by hand are left out, since a cloze question cannot hold an essay."""
    items = [item for item in assignment.items if item.kind != "manual"]
    weights, common = _weights(items), assignment.common_files
    asked = [_inert(markdown(w, item.question.ask)) for item in items]
    quiz = Element("quiz")
    category = SubElement(SubElement(quiz, "question", type="category"), "category")
    _text(category, f"$course$/top/{title(w).replace('/', '//')}")
    distinct = {assignment.owner_for(student): own for student, own in variants.items() if not own.has_drifted}
    opening = cache(partial(_opening, w, assignment))  # by the seed
    for number, (student, variant) in enumerate(distinct.items() if items else (), 1):
        files = {"data.csv": variant.data, **common}
        links = " ".join(f'<a href="@@PLUGINFILE@@/{name}">{name}</a>' for name in files)
        fields = (
            f"<li>{ask}<p>{_field(w, item, variant.key.answers[item.name], weight)} {_hint(w, item)}</p></li>"
            for item, ask, weight in zip(items, asked, weights, strict=True)
        )
        question = SubElement(quiz, "question", type="cloze")
        _text(SubElement(question, "name"), f"{number:03} {student.id}")
        body = SubElement(question, "questiontext", format="html")
        _text(body, f"<p>{links}</p>{opening(told_seed(w, student))}<ol>{''.join(fields)}</ol>")
        for name, content in files.items():
            SubElement(body, "file", name=name, path="/", encoding="base64").text = base64.b64encode(content).decode()
    indent(quiz)
    return bytes(tostring(quiz, "utf-8", xml_declaration=True)) + b"\n"


def _opening(w: Writer, assignment: LoadedAssignment, seed: int | None) -> str:
    page = render_page(w, assignment.design, Page("", Markup(), task(w, assignment, "attached", seed)))
    body = page[page.index("</header>") + len("</header>") : page.index("</main>")]
    return _inert(markdown(w, assignment.options.instructions)) + _inert(body)


def _text(parent: Element, text: str) -> None:
    SubElement(parent, "text").text = NOT_IN_XML.sub("", text)


def _inert(html: str) -> str:
    """A brace in the user's words could open a field."""
    return str(html).replace("{", "&#123;")


def _hint(w: Writer, item: Item) -> str:
    if item.kind == "names" and not item.options:
        return w.say("class.task.in_order")
    return _inert(how_to_answer(w, item)) if item.kind == "number" else ""


def _weights(items: Sequence[Item]) -> list[int]:
    """Whole numbers in the proportions of the points."""
    exact = [Fraction(item.question.points).limit_denominator(100) for item in items]
    scale = math.lcm(*(points.denominator for points in exact))
    return [max(1, int(points * scale)) for points in exact]


def _field(w: Writer, item: Item, answer: Answer, weight: int) -> str:
    if isinstance(answer, bool):
        yes, no = w.plain("words.yes"), w.plain("words.no")
        return _choices("MULTICHOICE", weight, [yes, no], {yes if answer else no})
    if isinstance(answer, frozenset):
        right = answer or {w.plain("class.nothing")}
        # A list of rows has no options to tick, and its right ones alone would give it away.
        if not item.options or not answer <= {*item.options}:
            ordered = sorted(right, key=lambda name: (len(name), name))
            typed = [separator.join(ordered) for separator in ("; ", ";", ", ", ",", " ")]
            return _choices("SHORTANSWER", weight, typed, set(typed))
        # Moodle has each wrong tick cancel a right one, as `grade` does.
        return _choices("MULTIRESPONSE", weight, [*item.options, w.plain("class.nothing")], right)
    if isinstance(answer, str):
        if answer in item.options:
            return _choices("MULTICHOICE", weight, item.options, {answer})
        return _choices("SHORTANSWER", weight, [answer], {answer})
    return f"{{{weight}:NUMERICAL:={answer:.12g}:{margin(answer, item) * 1.000001:.7g}}}"


def _choices(kind: str, weight: int, options: Sequence[str], right: set[str] | frozenset[str]) -> str:
    written = ("=" * (option in right) + _literal(option) for option in dict.fromkeys(options))
    return f"{{{weight}:{kind}:{'~'.join(written)}}}"


def _literal(option: str) -> str:
    """Moodle reads `&#` as the start of a character, not of feedback, so references can stand for its own signs."""
    return re.sub(r"[&<>#{}~\\]|^[=%]", lambda sign: f"&#{ord(sign[0])};", option)
