"""A remedy that the results advise, as the model that the spec would write for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from regreport.data.preparing.names import folded
from regreport.formula.parser import parse_formula, summands
from regreport.formula.syntax import Call, Name, Node, column_names
from regreport.formula.terms import Formula, Term, expand, label
from regreport.methods import FITS
from regreport.results.checks import Advice
from regreport.results.model import ModelResult
from regreport.results.plain import Json
from regreport.web.form.formulas import variables
from regreport.web.form.settings import USUAL_FIT


@dataclass(frozen=True)
class Remedy:
    kind: str
    model: Json  # as the spec writes it
    about: str = ""  # the variable that it concerns


@dataclass(frozen=True)
class Case:
    """A model as the spec has it, and as it was fitted."""

    written: Json
    entry: ModelResult

    @property
    def formula(self) -> Formula:
        """The response as it is written, and the terms that were fitted."""
        response, _ = parse_formula(self.written["formula"])
        return expand(response, parse_formula(self.entry["formula"])[1], [])

    @property
    def is_current(self) -> bool:
        """Whether the results are of this model, and not of what stood under its name before an edit."""
        response, right = parse_formula(self.written["formula"])
        fitted_response, fitted = parse_formula(self.entry["formula"])
        written = {folded(term) for term in expand(response, right, column_names(fitted)).labels}
        terms = set(map(folded, self.entry["terms"]))
        return (
            self.written.get("fit", USUAL_FIT) == self.entry["fit"]
            and [*map(folded, column_names(response))] == [*map(folded, column_names(fitted_response))]
            and (terms <= written if "select" in self.written else terms == written)
        )

    def with_terms(self, terms: list[Term]) -> Json:
        """A selection could undo the change, so its outcome is written in its place."""
        return without(self.written, "select") | {"formula": str(self.formula.with_terms(terms))}

    def with_response(self, response: Node) -> Json:
        (_, first), *rest = summands(parse_formula(self.written["formula"])[1])
        return self.written | {"formula": f"{response} ~ {first}" + "".join(f" {sign} {part}" for sign, part in rest)}


def without(model: Json, *keys: str) -> Json:
    return {key: value for key, value in model.items() if key not in keys}


def advised(case: Case, assumption: str) -> Iterator[Remedy]:
    for found in case.entry["advice"][assumption]:
        if model := _written(case, found):
            yield Remedy(found["kind"], model, found.get("column") or found.get("term") or found.get("weights", ""))


def _written(case: Case, remedy: Advice) -> Json | None:
    """None for a remedy that needs more than a new model, as a trend needs a column."""
    kind, column, terms = remedy["kind"], remedy.get("column", ""), case.formula.terms
    match kind:
        case "log" | "sqrt":
            return case.with_response(variables(column, kind)[0])
        case "square":
            return case.with_terms([*terms, (variables(column, "square")[0],)])
        case "log_predictor":
            return case.with_terms([(variables(column, "log")[0],) if t == (Name(column),) else t for t in terms])
        case "lag":
            return case.with_terms([*terms, (Call("lag", (Name(column),)),)])
        case "drop":
            return case.with_terms([term for term in terms if label(term) in remedy["kept"]])
        case fit if fit in FITS:
            response = parse_formula(case.entry["formula"])[0] if "transform" in case.written else case.formula.response
            formula = Formula(response, terms, case.formula.intercept)
            plain = without(case.written, "select", "transform", "standard_errors")
            return plain | {"formula": str(formula), "fit": fit}
        case "hc3" | "newey_west":
            return case.written | {"standard_errors": kind}
        case "box_cox":
            return case.written | {"transform": kind}
        case "weights":
            return case.written | {"weights": remedy["weights"]}
        case "exclude":
            return case.written | {"exclude": "outliers"}
    return None
