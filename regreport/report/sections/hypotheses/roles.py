"""What each variable is to the study: an independent variable, a moderator or a control."""

from typing import Literal

from regreport.formula.syntax import column_names
from regreport.formula.terms import label
from regreport.report.sections.hypotheses.claims import claims_of
from regreport.report.sections.hypotheses.slots import moderated_in
from regreport.report.writing import Writer

Role = Literal["independent", "moderator", "control"]


def roles(w: Writer) -> dict[str, Role]:
    """By column, for the predictors of the reported models. Only hypotheses make moderators and controls."""
    claims, formulas = claims_of(w), {name: w.models[name].candidates for name in w.reported}
    interactions = [
        found
        for name in dict.fromkeys(claim.name for claim in claims)
        for term in w.models[name].formula.terms
        if (found := moderated_in(w, name, label(term)))
    ]
    focal = set(column_names(*(found.focal for found in interactions)))
    moderators = set(column_names(*(found.moderator for found in interactions))) - focal
    stated = [claim for claim in claims if claim.result["stated"]]
    asked = set(column_names(*(node for claim in stated for node in (*claim.variables, *claim.nodes))))
    columns = column_names(*(node for formula in formulas.values() for node in formula.variables))
    return {
        column: "moderator" if column in moderators else "control" if asked and column not in asked else "independent"
        for column in columns
    }
