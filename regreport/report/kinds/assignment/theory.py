"""The theory of the methods that were used, and the works that it cites, in APA style."""

from collections.abc import Mapping
from functools import cache

from regreport.core.bundled import bundled, bundled_yaml
from regreport.report.document.catalogue import PLACEHOLDER
from regreport.report.kinds.assignment.topics import FORMULAS, theories, topics
from regreport.report.maths import display, tex
from regreport.report.slots import Run
from regreport.report.writing import Block, Equation, Markup, Subsection, Writer, paragraph

Work = Mapping[str, str]


def theory_sections(w: Writer) -> list[Block]:
    return [
        Subsection(w.say(f"theory.headings.{heading}"), [block for run in runs for block in _blocks(w, run)])
        for heading, runs in topics(w).items()
        if any(runs)
    ]


def references(w: Writer) -> list[Block]:
    covered = [topic for runs in topics(w).values() for run in runs for topic in run]
    cited = {key for topic in covered for entry in (topic, f"{topic}_where") for key in _cited(w, entry)}
    # By author and then year; one author comes before the same author with others.
    listed = [works()[key] for key in cited]
    listed.sort(key=lambda work: ([author.casefold() for author in _authors(work)], work["year"]))
    return [paragraph(_reference(w, work)) for work in listed]


def _blocks(w: Writer, run: Run) -> list[Block]:
    """One paragraph, broken wherever a topic has formulas."""
    blocks: list[Block] = []
    sentences: list[Markup] = []
    formulas = FORMULAS | {topic: own for _, theory, _ in theories(w) for topic, own in theory.formulas.items()}
    for topic in run:
        sentences.append(_say(w, topic))
        if topic in formulas:
            blocks += [paragraph(*sentences), displayed(*formulas[topic])]
            sentences = [_say(w, f"{topic}_where")] if f"theory.{topic}_where" in w.catalogue else []
    return [*blocks, paragraph(*sentences)] if sentences else blocks


def _cited(w: Writer, entry: str) -> list[str]:
    return [key for key in PLACEHOLDER.findall(w.catalogue.get(f"theory.{entry}", "")) if key in works()]


def _say(w: Writer, entry: str) -> Markup:
    constants = {
        name: w.numbers.brief(value) for _, theory, _ in theories(w) for name, value in theory.constants.items()
    }
    return w.say(f"theory.{entry}", False, **constants, **{key: citation(w, key) for key in _cited(w, entry)})


@cache
def works() -> Mapping[str, Work]:
    found: dict[str, Work] = bundled_yaml(bundled("templates") / "bibliography.yaml")
    return found


def citation(w: Writer, key: str) -> Markup:
    """What stands between the brackets: "Box & Cox, 1964"."""
    work = works()[key]
    first, *others = (author.partition(",")[0] for author in _authors(work))
    if others:
        first = w.say("bibliography.two" if len(others) == 1 else "bibliography.several", first=first, last=others[-1])
    return Markup("{}, {}").format(first, work["year"])


def _authors(work: Work) -> list[str]:
    return work["authors"].split("; ")


def _reference(w: Writer, work: Work) -> Markup:
    *first, last = _authors(work)
    opening = Markup("{} ({}). ").format(", ".join([*first, f"& {last}"]) if first else last, work["year"])
    if "journal" in work:
        issue = f"({work['issue']})" if "issue" in work else ""
        return opening + Markup("{title}. <i>{journal}, {volume}</i>{0}, {pages}.").format(issue, **work)
    edition = Markup(" ({})").format(w.say(f"bibliography.edition.{work['edition']}")) if "edition" in work else ""
    return opening + Markup("<i>{title}</i>{0}. {publisher}.").format(edition, **work)


@cache
def displayed(*formulas: str) -> Equation:
    """A topic's formulas, side by side where there is room."""
    *first, last = formulas
    sources = [*(rf"{source}, \qquad" for source in first), last]
    return Equation([piece for source in sources for piece in display(tex(source)).pieces])
