"""The theory of the methods that were used, and the works that it cites."""

from regreport.report.document.catalogue import PLACEHOLDER
from regreport.report.kinds.assignment.bibliography import citation, reference_list, works
from regreport.report.kinds.assignment.formulas import FORMULAS, equation
from regreport.report.kinds.assignment.topics import theories, topics
from regreport.report.slots import Run
from regreport.report.writing import Block, Markup, Subsection, Writer, paragraph


def theory(w: Writer) -> list[Block]:
    return [
        Subsection(w.say(f"theory.headings.{heading}"), [block for run in runs for block in _blocks(w, run)])
        for heading, runs in topics(w).items()
        if any(runs)
    ]


def references(w: Writer) -> list[Block]:
    covered = [topic for runs in topics(w).values() for run in runs for topic in run]
    cited = {key for topic in covered for entry in (topic, f"{topic}_where") for key in _cited(w, entry)}
    return [paragraph(reference) for reference in reference_list(w, cited)]


def _blocks(w: Writer, run: Run) -> list[Block]:
    """One paragraph, broken wherever a topic has formulas."""
    blocks: list[Block] = []
    sentences: list[Markup] = []
    formulas = FORMULAS | {topic: tex for _, theory in theories(w) for topic, tex in theory.formulas.items()}
    for topic in run:
        sentences.append(_say(w, topic))
        if topic in formulas:
            blocks += [paragraph(*sentences), equation(*formulas[topic])]
            sentences = [_say(w, f"{topic}_where")] if f"theory.{topic}_where" in w.catalogue else []
    return [*blocks, paragraph(*sentences)] if sentences else blocks


def _cited(w: Writer, entry: str) -> list[str]:
    return [key for key in PLACEHOLDER.findall(w.catalogue.get(f"theory.{entry}", "")) if key in works()]


def _say(w: Writer, entry: str) -> Markup:
    constants = {name: w.numbers.brief(value) for _, theory in theories(w) for name, value in theory.constants.items()}
    return w.say(f"theory.{entry}", False, **constants, **{key: citation(w, key) for key in _cited(w, entry)})
