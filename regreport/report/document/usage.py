"""Which methods an analysis used. The objectives, the theory and the steps all follow from this."""

from collections.abc import Iterable
from dataclasses import dataclass

from regreport.core.assumptions import CHECKS
from regreport.methods.description import Method
from regreport.report.document.writer import Writer
from regreport.results.model import ModelResult
from regreport.results.model_data import ModelData
from regreport.results.selection import Selection
from regreport.results.whole import deciding_tests


@dataclass(frozen=True)
class Usage:
    w: Writer
    names: list[str]  # of the models in view: all of them, or one method's

    @property
    def models(self) -> list[ModelData]:
        return [self.w.analysis.models[name] for name in self.names]

    @property
    def entries(self) -> list[ModelResult]:
        return [self.w.results["models"][name] for name in self.names]

    @property
    def reported(self) -> dict[str, ModelResult]:
        """Those that converged and have a chapter."""
        entries = {name: self.w.results["models"][name] for name in self.w.reported if name in self.names}
        return {name: entry for name, entry in entries.items() if entry["converged"]}

    @property
    def fits(self) -> list[str]:
        return distinct(entry["fit"] for entry in self.entries)

    @property
    def remedies(self) -> list[str]:
        return distinct(kind for model in self.models for kind in model.remedies)

    @property
    def selections(self) -> list[Selection]:
        return [entry["selection"] for entry in self.entries if "selection" in entry]

    @property
    def tests(self) -> list[str]:
        """Those that ran."""
        return [test for test in CHECKS if any("passed" in entry["tests"].get(test, {}) for entry in self.entries)]

    @property
    def searches(self) -> list[str]:
        searches = [self.w.spec.models[name].search for name in self.w.reported]
        return distinct(method for search in searches if search for method in search.methods)

    @property
    def criterion(self) -> str | None:
        """By which the models were ranked."""
        choice = self.w.results["choice"]
        return choice["by"] if len(choice["scores"]) > 1 else None

    @property
    def is_nested(self) -> bool:
        return any(pair["full"] in self.names for pair in deciding_tests(self.w.results))

    @property
    def examines_rows(self) -> bool:
        return any(not entry["perfect_fit"] for entry in self.reported.values())


def usage(w: Writer, method: Method | None = None) -> Usage:
    return Usage(w, [name for name, model in w.analysis.models.items() if method in (None, model.method)])


def distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
