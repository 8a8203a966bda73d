"""The finished analyses of a spec with `parts`, which share one report."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, cast

from regreport.analysis.run import Analysis
from regreport.api.finished import Run
from regreport.core.problems import InputError, Problem
from regreport.report.templating.materials import Materials
from regreport.results.parts import PartsResults
from regreport.results.whole import FORMAT, Results
from regreport.spec.fields import Language
from regreport.spec.load import LoadedSpec

if TYPE_CHECKING:
    import pandas as pd


def results_of(parts: Mapping[str, Run]) -> PartsResults:
    return {"format": FORMAT, "parts": {name: part.results for name, part in parts.items()}}


class CombinedRun(Run):
    """Its tables hold those of all parts, with the part's name in the first column."""

    def __init__(
        self, loaded: LoadedSpec, parts: Mapping[str, Run], materials: Materials, inputs: Collection[Path]
    ) -> None:
        self.loaded, self.parts, self.materials = loaded, parts, materials
        self.outcome, self._is_kept, self._inputs = None, False, inputs

    @property
    def analysis(self) -> Analysis:
        problem = Problem("a spec with `parts` has no analysis of its own", "use one part's spec", ("parts",))
        raise InputError(*self.loaded.document.locate([problem]))

    @property
    def results(self) -> Results:
        return cast(Results, results_of(self.parts))

    def _table(self, make: Callable[[Analysis], "pd.DataFrame"]) -> "pd.DataFrame":
        import pandas as pd

        tables = {name: make(part.analysis) for name, part in self.parts.items()}
        return pd.concat(tables, names=["part"]).reset_index("part").reset_index(drop=True)

    def _page(self, language: Language) -> str:
        from regreport.report.formats.html import render_parts

        parts = [(part.analysis, part.materials.texts) for part in self.parts.values()]
        return render_parts(self.loaded.spec, self.results, parts, language, self.materials)

    def _data_files(self) -> dict[str, bytes]:
        return {name: content for part in self.parts.values() for name, content in part._data_files().items()}

    def __repr__(self) -> str:
        return f"<regreport.Run of {', '.join(self.parts)}>"
