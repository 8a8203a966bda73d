"""What must be said beside a fit: rows left out, a fit that is not to be trusted, and robust standard errors."""

from regreport.report.sections.data.rows import row_names
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Markup, Writer
from regreport.results.estimates import Listed
from regreport.results.model import Clusters, is_tested


def incomplete_rows(w: Writer, name: str) -> Markup | None:
    count = w.entries[name]["rows_incomplete"]
    differs = any(
        entry["rows_incomplete"] != count for entry in w.entries.values()
    )  # else the sample's paragraph has it
    return w.counted("coefficients.incomplete", count) if count and differs else None


def caveats(w: Writer, name: str) -> list[Markup | None]:
    entry, variables = w.entries[name], w.models[name].formula.inputs
    perfect = "fit.perfect" if entry["df_residual"] else "fit.saturated"
    return [
        None if entry["converged"] else w.say("fit.not_converged"),
        w.say(perfect) if entry["perfect_fit"] else None,
        w.listed("fit.from_response", [w.label(node) for node in variables if str(node) in entry["from_response"]]),
        w.listed("fit.aliased", [coefficient_name(w, term) for term in entry["aliased"]]),
        _lone_rows(w, entry["lone_rows"]) if "lone_rows" in entry else None,
        _ignored_units(w, name) if entry.get("ignores_units") else None,
        few_clusters(w, entry["clusters"]) if "clusters" in entry else None,
    ]


def _ignored_units(w: Writer, name: str) -> Markup:
    unit = w.column(w.results["data"]["panel"]["unit"])
    return w.say("units.ignored" if is_tested(w.entries[name]) else "units.ignored_untested", unit=unit)


def of_clusters(w: Writer, clusters: Clusters) -> dict[str, str]:
    count = clusters["count"]
    return {"column": w.column(clusters["column"]), "count": w.numbers.count(count), "df": w.numbers.count(count - 1)}


def few_clusters(w: Writer, clusters: Clusters) -> Markup | None:
    return w.say("clusters.too_few", **of_clusters(w, clusters)) if clusters["too_few"] else None


def _lone_rows(w: Writer, lone: Listed) -> Markup:
    return w.say("fit.decided_alone", lone["count"] > 1, rows=row_names(w, lone["rows"], lone["count"]))


def robust_note(w: Writer, name: str, key: str = "coefficients.robust") -> Markup | None:
    if "clusters" in w.entries[name] and key == "coefficients.robust":
        return w.say("clusters.note", **of_clusters(w, w.entries[name]["clusters"]))
    return w.say(key, kind=kind) if (kind := standard_errors(w, name)) else None


def standard_errors(w: Writer, name: str) -> str:
    """The name of the model's robust standard errors; empty for the classical ones."""
    kind = w.entries[name].get("standard_errors", "")
    if kind == "clustered":
        return w.plain("clusters.kind")
    return "Newey–West" if kind == "newey_west" else str(kind.upper())
