"""What the models used. A lab report's theory and steps follow from it."""

from collections.abc import Iterable

from regreport.core.assumptions import CHECKS
from regreport.methods.description import Method
from regreport.report.writing import Writer
from regreport.results.checks import reported_tests
from regreport.results.whole import deciding_tests


class Techniques:
    """Of all the models, or of one method's; in the writer's own part of a report, or in all parts."""

    def __init__(self, writer: Writer, method: Method | None = None, all_parts: bool = False) -> None:
        parts = writer.all_parts if all_parts else [writer]
        own = [(w, name) for w in parts for name, model in w.models.items() if method in (None, model.method)]
        self.models = [w.models[name] for w, name in own]
        self.entries = [w.entries[name] for w, name in own]
        # Those that converged and have a chapter.
        self.reported = [w.entries[name] for w, name in own if name in w.reported and w.entries[name]["converged"]]
        self.examines_rows = any(not entry["perfect_fit"] for entry in self.reported)
        self.fits = distinct(entry["fit"] for entry in self.entries)
        self.remedies = distinct(kind for model in self.models for kind in model.remedies)
        self.selections = [entry["selection"] for entry in self.entries if "selection" in entry]
        ran = {test for entry in self.entries for test, found in reported_tests(entry).items() if "passed" in found}
        self.tests = [test for test in CHECKS if test in ran]
        searches = [w.spec.models[name].search for w, name in own if name in w.reported]
        self.searches = distinct(kind for search in searches if search for kind in search.methods)
        choices = [w.results["choice"] for w in parts]
        self.criteria = [one["by"] for one in choices if one["rivals"] and not one["named"] and len(one["scores"]) > 1]
        self.criteria += [selection["by"] for selection in self.selections]
        self.is_nested = any(pair["full"] == name for w, name in own for pair in deciding_tests(w.results))
        self.is_cross_validated = any(w.results.get("folds") for w in parts)


def distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
