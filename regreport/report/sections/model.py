"""One model's chapter."""

from typing import Any

from regreport.report.sections.assumptions import assumptions
from regreport.report.sections.coefficients import coefficients
from regreport.report.sections.fit import goodness
from regreport.report.sections.influence import influence
from regreport.report.sections.predictions import accuracy, new_cases
from regreport.report.writer import Writer, code, paragraph


def model_chapter(w: Writer, name: str) -> dict[str, Any]:
    chosen = name == w.results["chosen"]
    title = "lone_model" if len(w.results["models"]) == 1 else "chosen_model" if chosen else "model"
    perfect = w.results["models"][name]["perfect_fit"]
    return {
        "title": w.say(f"headings.{title}", name=code(name)),
        "chosen": chosen,
        "coefficients": coefficients(w, name),
        "goodness": goodness(w, name),
        "about_assumptions": [
            paragraph(w.say("assumptions.perfect" if perfect else "assumptions.opening", alpha=w.alpha))
        ],
        "assumptions": assumptions(w, name),
        "influence": influence(w, name),
        "accuracy": accuracy(w, name),
        "new_cases": new_cases(w, name),
    }
