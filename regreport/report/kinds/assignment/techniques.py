"""What the models used. A lab report's objectives, theory and steps follow from it."""

from collections.abc import Iterable

from regreport.core.assumptions import CHECKS
from regreport.methods.description import Method
from regreport.report.writing import Writer
from regreport.results.whole import deciding_tests


class Techniques:
    """Of all the models, or of one method's."""

    def __init__(self, w: Writer, method: Method | None = None) -> None:
        names = [name for name, model in w.models.items() if method in (None, model.method)]
        entries, choice = w.entries, w.results["choice"]
        self.models = [w.models[name] for name in names]
        self.entries = [entries[name] for name in names]
        # Those that converged and have a chapter.
        self.reported = [entries[name] for name in w.reported if name in names and entries[name]["converged"]]
        self.examines_rows = any(not entry["perfect_fit"] for entry in self.reported)
        self.predicts = any(entry.get("predictions") for entry in self.reported)
        self.fits = distinct(entry["fit"] for entry in self.entries)
        self.remedies = distinct(kind for model in self.models for kind in model.remedies)
        self.selections = [entry["selection"] for entry in self.entries if "selection" in entry]
        # Those that ran.
        self.tests = [test for test in CHECKS if any("passed" in e["tests"].get(test, {}) for e in self.entries)]
        searches = [w.spec.models[name].search for name in w.reported]
        self.searches = distinct(kind for search in searches if search for kind in search.methods)
        self.criterion = choice["by"] if len(choice["scores"]) > 1 else None  # by which the models were ranked
        self.is_nested = any(pair["full"] in names for pair in deciding_tests(w.results))


def distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
