"""The terms that a selection may not remove."""

from regreport.core.phrases import phrase
from regreport.core.problems import refuse, suggest
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Name
from regreport.formula.terms import Formula, Term, expand, label
from regreport.spec.model import Model


def kept_terms(spec: Model, formula: Formula) -> list[Term]:
    known = {frozenset(term): term for term in formula.terms}
    terms: dict[Term, None] = {}
    for text in spec.select.keep if spec.select else []:
        bare: Term = (Name(text),)  # a column's name needs no backticks here
        wanted = [bare] if bare in formula.terms else expand(formula.response, parse_expression(text), []).terms
        for term in wanted:
            if frozenset(term) not in known:
                raise refuse(
                    phrase("`keep` lists `{label}`, which is not a term", label=label(term)),
                    suggest(label(term), formula.labels),
                )
            terms[known[frozenset(term)]] = None
    return list(terms)
