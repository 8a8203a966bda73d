"""The alerts that fired, each with its value and its limit."""

import re
from dataclasses import replace
from typing import Any

from markupsafe import escape

from regreport.report.document.blocks import Paragraph
from regreport.report.sections.monitoring.data import fault_sentence
from regreport.report.sections.monitoring.models import coefficient
from regreport.report.writing import Markup, Writer, code, joined, paragraph
from regreport.results.monitored import FiredAlert
from regreport.spec.fields import pick

OF_A_MODEL = re.compile(
    r"models\.(?P<model>[^.]+)\."
    r"(?:(?P<figure>r2|adj_r2|sigma|n)|coefficients\.(?P<term>.+)\.(?P<part>estimate|p_value))"
)


def alerts(w: Writer) -> list[Paragraph]:
    """A file that cannot be used is told in any report, also where it is no alert."""
    fired = w.this_run.alerts if w.this_run else []
    told = [alert["fault"].get("files") for alert in fired if "fault" in alert]
    untold = [entry for entry in w.results["data"].get("unusable_files", []) if entry["files"] not in told]
    return [paragraph(_sentence(w, alert)) for alert in fired] + [paragraph(fault_sentence(w, e)) for e in untold]


def _sentence(w: Writer, alert: FiredAlert) -> Markup:
    if fault := alert.get("fault"):
        return joined(Markup("<b>{}</b>").format(w.say("changes.faults.alert")), fault_sentence(w, fault))
    value, before, limit = alert["value"], alert["before"], alert["limit"]
    written = str(limit).replace(".", w.numbers.decimal_mark).replace("-", "−")
    fact = w.say(
        f"changes.alerts.{alert['rule']}",
        what=_subject(w, alert["path"]),
        value=_shown(w, value, before if alert["rule"] == "changes_by" else limit),
        before=_shown(w, before, value),
        limit=w.numbers.brief(limit, 12) if isinstance(limit, float) else written,
    )
    basis = w.say("changes.alerts.restated") if alert.get("is_restated") else None
    message = pick(alert["message"], w.language).strip()
    return joined(Markup("<b>{}</b>").format(fact), basis, escape(message))


def _subject(w: Writer, path: str) -> Markup:
    found = OF_A_MODEL.fullmatch(path)
    name = found and (w.results["chosen"] if found["model"] == "chosen" else found["model"])
    if not found or name not in w.spec.models:
        return w.say("changes.subjects.path", path=code(path))
    term = found["term"] and coefficient(w, name, found["term"])
    what = w.say(f"changes.subjects.{found['figure'] or found['part']}", coefficient=term)
    return w.say("changes.subjects.in_model", what=what, model=w.model_in_spec(name)) if len(w.models) > 1 else what


def _shown(w: Writer, value: Any, other: Any) -> Markup | str:
    """A number has as many digits as keep it apart from the `other` one."""
    if isinstance(value, bool):
        return code(str(value).lower())
    if isinstance(value, int):
        return w.numbers.count(value)
    if isinstance(value, list):
        return w.list([code(item) for item in value]) or w.say("changes.alerts.empty")
    if not isinstance(value, float):
        return code(value)
    if isinstance(other, float | int) and other != value:
        for numbers in (w.numbers, *(replace(w.numbers, digits=digits) for digits in range(4, 16))):
            if numbers.number(value) != numbers.number(other):
                return numbers.number(value)
    return w.numbers.number(value)
