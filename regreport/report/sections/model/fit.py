"""What a reader must know of a fit before trusting it."""

from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Markup, TableBlock, Writer, code
from regreport.results.figures import Listed


def incomplete_rows(w: Writer, name: str) -> Markup | None:
    count = w.results["models"][name]["rows_incomplete"]
    return w.counted("coefficients.incomplete", count) if count else None


def caveats(w: Writer, name: str) -> list[Markup | None]:
    entry = w.results["models"][name]
    perfect = "fit.perfect" if entry["df_residual"] else "fit.saturated"
    return [
        None if entry["converged"] else w.say("fit.not_converged"),
        w.say(perfect) if entry["perfect_fit"] else None,
        w.listed("fit.from_response", [code(term) for term in entry["from_response"]]),
        w.listed("fit.aliased", [coefficient_name(w, term) for term in entry["aliased"]]),
        _lone_rows(w, entry["lone_rows"]) if "lone_rows" in entry else None,
    ]


def about_table(w: Writer, name: str, table: TableBlock, key: str, *further: Markup | None) -> list[Markup | None]:
    """What leads to a table of coefficients. The entry `key` introduces its tests, of which a perfect fit has none."""
    entry = w.results["models"][name]
    return [
        *caveats(w, name),
        w.say("coefficients.table_only" if entry["perfect_fit"] else key, table=table.ref, alpha=w.alpha),
        *further,
        w.say("coefficients.after_selection") if "selection" in entry and not entry["perfect_fit"] else None,
    ]


def _lone_rows(w: Writer, lone: Listed) -> Markup | None:
    more = lone["count"] - len(lone["rows"])
    others = [w.say("fit.other_rows", count=w.numbers.count(more))] if more else []
    return w.listed("fit.lone_rows", [*map(str, lone["rows"]), *others])


def standard_errors(w: Writer, name: str) -> str:
    """The name of the model's robust standard errors; empty for the classical ones."""
    kind = w.results["models"][name].get("standard_errors", "")
    return "Newey–West" if kind == "newey_west" else str(kind.upper())
