"""One model's chapter."""

from typing import Any

from regreport.report.blocks import Block, Subsection
from regreport.report.families import family_of
from regreport.report.sections.accuracy import accuracy
from regreport.report.sections.predictions import new_cases
from regreport.report.sections.remedies import remedy_method, remedy_outcome
from regreport.report.sections.search import searches
from regreport.report.writer import Writer, code, paragraph


def model_chapter(w: Writer, name: str) -> dict[str, Any]:
    chosen = name == w.results["chosen"]
    converged = w.results["models"][name]["converged"]
    title = "lone_model" if len(w.results["models"]) == 1 else "chosen_model" if chosen and converged else "model"
    withheld: list[Block] = [paragraph(w.say("predictions.withheld"))]
    subsections = [
        Subsection(w.say("headings.remedy_method"), remedy_method(w, name)),
        *family_of(w, name).subsections(w, name),
        Subsection(w.say("headings.remedy_outcome"), remedy_outcome(w, name)),
        Subsection(w.say("headings.search"), searches(w, name)),
        Subsection(w.say("headings.accuracy"), accuracy(w, name) if converged else withheld),
        Subsection(w.say("headings.new_cases"), new_cases(w, name) if converged else [], slot="predictions"),
    ]
    return {"title": w.say(f"headings.{title}", name=code(name)), "chosen": chosen, "subsections": subsections}
