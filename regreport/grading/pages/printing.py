"""Printing the pages of an assignment in each format and language, and the wording that they share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from regreport.analysis.run import Analysis
from regreport.core.problems import SetupError, chosen_options
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.marking.precision import margin
from regreport.grading.questions.items import Answer, Item
from regreport.grading.roster import Student
from regreport.report.document.blocks import Facts
from regreport.report.formats import converted, why_no_pdf
from regreport.report.templating.pages import Page, render_page
from regreport.report.user_text.rendering import render_markdown
from regreport.report.writing import Block, Markup, Writer, code, joined, paragraph
from regreport.spec.assignment import read_amount
from regreport.spec.fields import LANGUAGES, Language, pick

FORMATS = ("html", "pdf", "docx")
PAGES = rf"\.({'|'.join(LANGUAGES)})\.({'|'.join(FORMATS)})"  # how the name of a page's file ends
KEY_DIGITS = 6


@dataclass(frozen=True)
class Printer:
    assignment: LoadedAssignment
    formats: list[str]
    languages: list[Language]

    @property
    def first(self) -> Writer:
        """For the tables, which are in one language."""
        return Writer(self.assignment.analysis, self.languages[0], self.assignment.design)

    def files(self, stem: str, write: Callable[[Writer], Page], analysis: Analysis | None = None) -> dict[str, bytes]:
        design, files = self.assignment.design, dict[str, bytes]()
        for language in self.languages:
            w = Writer(analysis or self.assignment.analysis, language, design)
            page = render_page(w, design, write(w))
            files |= {f"{stem}.{language}.{kind}": converted(page, kind, design.layout) for kind in self.formats}
        return files


def printer_for(
    assignment: LoadedAssignment, formats: str | Iterable[str] | None, languages: str | Iterable[str] | None
) -> tuple[Printer, SetupError | None]:
    """Without PDF where none can be made, and then with the error to raise once the other files are written."""
    asked_for = chosen_options(formats, FORMATS, "format")
    spoken = chosen_options(languages, LANGUAGES, "language") or assignment.loaded.spec.language
    lacking = why_no_pdf() if "pdf" in asked_for else None
    wanted = [kind for kind in asked_for if kind != "pdf" or not lacking]
    # HTML unless another format is asked for, since a PDF for each student takes minutes.
    return Printer(assignment, wanted or ["html"], spoken), lacking


def together(files: Iterable[Mapping[str, bytes]]) -> dict[str, bytes]:
    """The files that workers made, for one process to write to their common folder."""
    return {name: content for own in files for name, content in own.items()}


def title(w: Writer) -> str:
    return pick(w.spec.title, w.language) or w.plain("class.title")


def heads(w: Writer, *keys: str) -> list[Markup]:
    return [w.say(f"class.heads.{key}") for key in keys]


def whose(w: Writer, student: Student, *more: tuple[str, str]) -> Facts:
    lines = [("name", student.name), ("id", student.id), *more]
    return Facts([(w.say(f"class.heads.{key}"), value) for key, value in lines if value])


def markdown(w: Writer, text: Mapping[Language, str]) -> Markup:
    return render_markdown(w, pick(text, w.language))


def points(w: Writer, value: float) -> Markup:
    return w.say("class.points", value != 1, points=w.numbers.brief(value))


def rules(w: Writer, assignment: LoadedAssignment, last: Markup) -> Block:
    total = w.say("class.sheet.total", points=points(w, assignment.most_points))
    return paragraph(total, w.say("class.sheet.precision"), last)


def asked(w: Writer, item: Item, more: Markup | None = None) -> Markup:
    """The question, and below it its code, its points and the form of its answer."""
    aside = code(item.name), points(w, item.question.points), joined(how_to_answer(w, item), more)
    return markdown(w, item.question.ask) + Markup('<p class="aside">{} · {}. {}</p>').format(*aside)


def how_to_answer(w: Writer, item: Item) -> Markup:
    question = item.question
    if question.decimals is not None:
        return w.counted("class.how.decimals", question.decimals)
    if question.tolerance is not None:
        amount, is_relative = read_amount(question.tolerance)
        return w.say("class.how.within", amount=w.numbers.level(amount) if is_relative else w.numbers.brief(amount))
    if item.kind == "word" and item.options:
        return w.say("class.how.one_of", options=Markup("; ").join(map(code, item.options)))
    if item.kind == "number" and item.is_p_value:
        return w.say("class.how.p_value")
    return w.say("class.how.count" if item.is_count else f"class.how.{item.kind}")


def shown(w: Writer, item: Item, answer: Answer) -> Markup:
    """A right answer, with more digits than any student needs."""
    if isinstance(answer, bool):
        return w.say("words.yes" if answer else "words.no")
    if isinstance(answer, frozenset):
        return Markup("; ").join(map(code, sorted(answer))) or w.say("class.nothing")
    if isinstance(answer, str):
        return code(answer)
    room = margin(answer, item)
    digits = next((d for d in range(KEY_DIGITS, 16) if abs(float(f"{answer:.{d}g}") - answer) <= room / 10), 15)
    return Markup("{}").format(w.numbers.brief(answer, digits))
