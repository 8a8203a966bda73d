"""The other models' predictions for the same new cases, which stand beside those of the concluding one."""

from collections.abc import Sequence

from regreport.report.sections.model.names import measured
from regreport.report.writing import Markup, Writer
from regreport.results.estimates import Number

MOST_MODELS = 4


def host(w: Writer) -> str | None:
    """The model in whose chapter they stand."""
    return next((name for name in (w.concluding, *w.reported, *w.models) if _predicts(w, name)), None)


def guests(w: Writer) -> list[str]:
    """A model with a chapter keeps its own table of given cases, but a grid is shown once."""
    if not (first := host(w)):
        return []
    response, twins = w.entries[first]["original_response"], w.results["choice"]["same_as"]
    others = [name for name in w.models if name != first and name not in twins and _predicts(w, name)]
    alike = [name for name in others if w.entries[name]["original_response"] == response]
    return [name for name in alike if w.spec.predict.grid or name not in w.reported][:MOST_MODELS]


def _predicts(w: Writer, name: str) -> bool:
    return name in w.analysis.predictions and w.entries[name]["converged"] and not w.models[name].can.has_categories


def predicted(w: Writer, name: str, index: int) -> Number:
    case = w.entries[name]["predictions"][index]
    return case.get("original", case)["fit"]


def widest_gap(w: Writer, names: list[str], cases: Sequence[Markup]) -> Markup | None:
    """Where the columns of the table differ most. `cases` name its rows."""
    rows = [{n: fit for n in names if (fit := predicted(w, n, at)) is not None} for at in range(len(cases))]
    gaps = [max(row.values(), default=0) - min(row.values(), default=0) for row in rows]
    at = gaps.index(max(gaps))
    fits, response = rows[at], w.models[names[0]].transform.original
    shown = {
        name: measured(w, text, response) for name, text in zip(fits, w.numbers.alike(*fits.values()), strict=True)
    }
    if len(set(shown.values())) < 2:
        return None
    low, high = (extreme(fits, key=fits.__getitem__) for extreme in (min, max))
    ends = {"low": shown[low], "high": shown[high], "lowest": w.model(low), "highest": w.model(high)}
    return w.say("side_by_side.widest", len(cases) > 1, case=cases[at], **ends)
