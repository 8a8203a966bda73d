"""A model's own remedies in a few sentences, for a summary or a conclusion."""

from regreport.report.sections.model.equations import equation
from regreport.report.sections.remedies.method import exclusion
from regreport.report.sections.remedies.outcome import OUTCOMES, both_converged, verdict_changes
from regreport.report.sections.remedies.overturned import remedy_names
from regreport.report.writing import Block, Markup, Writer, code, paragraph
from regreport.results.model import ModelResult


def remedy_findings(w: Writer, name: str) -> list[Markup | None]:
    """These follow the model's verdicts, so they do not repeat which violations remain."""
    entry = w.results["models"][name]
    if "remedy" not in entry:
        return []
    changes = verdict_changes(w, entry, [key for key in OUTCOMES if key != "still_violated"])
    original = w.say("remedies.original", formula=code(entry["remedy"]["original"]["formula"]))
    return [*_applied(w, name, entry), *([original, *changes] if any(changes) else [])]


def remedy_conclusion(w: Writer, name: str) -> list[Markup | None]:
    """What was done to reach the findings. The verdicts beside it tell what it achieved."""
    entry = w.results["models"][name]
    return _applied(w, name, entry, "findings.remedied") if "remedy" in entry else []


def remedy_brief(w: Writer, name: str) -> list[Block]:
    """For a model without a chapter. A refit without some rows still stands beside the fit to all of them."""
    entry = w.results["models"][name]
    if "remedy" not in entry:
        return []
    original, findings = entry["remedy"]["original"], remedy_findings(w, name)
    if not (entry.get("excluded_count") and entry["coefficients"] and both_converged(entry)):
        return [paragraph(*findings)]
    full = equation(w, name, original)
    return [paragraph(*findings, w.say("remedies.full_equation", n=w.numbers.count(original["n"]))), full]


def _applied(w: Writer, name: str, entry: ModelResult, key: str = "remedies.applied") -> list[Markup | None]:
    kinds = entry["remedy"]["kinds"]
    done = remedy_names(w, name, [kind for kind in kinds if kind != "exclude"])
    return [w.listed(key, done), *(exclusion(w, entry) if "exclude" in kinds else [])]
