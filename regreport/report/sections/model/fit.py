"""How a model is referred to, and what a reader must know before trusting it."""

from markupsafe import Markup

from regreport.report.document.writer import Writer, code
from regreport.report.sections.model.names import coefficient_name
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


def _lone_rows(w: Writer, lone: Listed) -> Markup | None:
    more = lone["count"] - len(lone["rows"])
    others = [w.say("fit.other_rows", count=w.numbers.count(more))] if more else []
    return w.listed("fit.lone_rows", [*map(str, lone["rows"]), *others])


def standard_errors(w: Writer, name: str) -> str:
    """The name of the model's robust standard errors; empty for the classical ones."""
    kind = w.results["models"][name].get("standard_errors", "")
    return "Newey–West" if kind == "newey_west" else str(kind.upper())


def model_name(w: Writer, name: str) -> Markup:
    return w.model_name(name)
