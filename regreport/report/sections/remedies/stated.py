"""A transformed response whose plain model the spec does not list: it is the user's model, and remedies nothing."""

from collections.abc import Mapping

from regreport.results.model import ModelResult
from regreport.spec.report import Report


def is_as_stated(entries: Mapping[str, ModelResult], name: str) -> bool:
    remedy = entries[name].get("remedy")
    if not remedy or "transformed" not in remedy["kinds"]:
        return False
    return all(other["formula"] != remedy["original"]["formula"] for other in entries.values())


def stands_alone(report: Report, entries: Mapping[str, ModelResult], name: str) -> bool:
    """A thesis sets no other fit beside such a model, unless the spec asks or a remedy changes the estimates."""
    if report.base != "thesis" or "remedy_outcome" in (report.sections or []) or not is_as_stated(entries, name):
        return False
    return {*entries[name]["remedy"]["kinds"]} <= {"transformed", "standard_errors"}
