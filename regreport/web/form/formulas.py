"""A formula as the pickers see it: columns, each in one form, and interactions among them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse
from regreport.formula.parser import parse_formula, summands
from regreport.formula.syntax import Call, Constant, Name, Node, column_names
from regreport.formula.terms import Formula, Term, expand, label

DOT = Name(".")
RESPONSE_FORMS = ("plain", "log", "sqrt", "square", "centred", "scaled")
FORMS = ("plain", "log", "sqrt", "quadratic", "square", "centred", "scaled", "factor")


def variables(column: str, form: str) -> list[Node]:
    """The first is the one that interactions use."""
    x = Name(column)
    square = Call("I", (Call("^", (x, Constant(2.0))),))
    known: dict[str, list[Node]] = {
        "plain": [x],
        "quadratic": [x, square],
        "square": [square],
        "centred": [Call("scale", (x,), (("scale", Constant(False)),))],
        "scaled": [Call("scale", (x,))],
    }
    return known.get(form) or [Call(form, (x,))]


def can_be_written(column: str) -> bool:
    return "`" not in column and column not in ("", DOT.name)


def interaction_name(columns: Iterable[str]) -> str:
    return label(tuple(map(Name, columns)))


@dataclass(frozen=True)
class Picks:
    formula: Formula  # its terms keep their order, which the sequential tests follow
    swept: tuple[str, ...] | None = None  # the columns that a `.` is known to stand for

    def __str__(self) -> str:
        if self.swept is None:
            return str(self.formula)
        plain: list[Term] = [(Name(name),) for name in self.swept]
        left_out = [f" - {label(term)}" for term in plain if term not in self.formula.terms]
        added = [f" + {label(term)}" for term in self.formula.terms if term not in plain]
        return "".join([f"{self.formula.response} ~ .", *left_out, *added, "" if self.formula.intercept else " - 1"])

    @property
    def response(self) -> str:
        return column_names(self.formula.response)[0]

    @property
    def response_form(self) -> str | None:
        return _form(self.response, [self.formula.response])

    @property
    def predictors(self) -> dict[str, str | None]:
        """Each one's form, or None if it is not among the pickers'."""
        found: dict[str, list[Node]] = {}
        for variable in (term[0] for term in self.formula.terms if len(term) == 1):
            found.setdefault(next(iter(column_names(variable)), ""), []).append(variable)
        return {name: _form(name, nodes) for name, nodes in found.items()}

    @property
    def interactions(self) -> dict[str, Term]:
        return {interaction_name(column_names(*term)): term for term in self.formula.terms if len(term) > 1}

    def with_terms(self, terms: Iterable[Term]) -> "Picks":
        return replace(self, formula=self.formula.with_terms(terms))

    def with_response(self, column: str, form: str) -> "Picks":
        formula = replace(self.formula, response=variables(column, form)[0])
        swept = None if self.swept is None else tuple(name for name in self.swept if name != column)
        return Picks(formula, swept).with_terms(term for term in formula.terms if column not in column_names(*term))

    def with_predictors(self, columns: Sequence[str]) -> "Picks":
        """They are then listed, in place of any `.`."""
        known, wanted = self.predictors, dict.fromkeys(name for name in columns if name != self.response)
        kept = [term for term in self.formula.terms if set(column_names(*term)) <= wanted.keys()]
        return Picks(self.formula).with_terms([*kept, *((Name(name),) for name in wanted if name not in known)])

    def with_form(self, column: str, form: str) -> "Picks":
        (lead, *others), (new, *more) = variables(column, self._form_of(column)), variables(column, form)
        terms: list[Term] = []
        for term in self.formula.terms:
            if term[0] not in others:
                terms.append(tuple(new if variable == lead else variable for variable in term))
            if term == (lead,):
                terms += [(variable,) for variable in more]
        return self.with_terms(terms)

    def with_interaction(self, columns: Sequence[str]) -> "Picks":
        term = tuple(variables(column, self._form_of(column))[0] for column in columns)
        is_there = set(term) in map(set, self.formula.terms)
        return self if is_there else self.with_terms([*self.formula.terms, term])

    def with_interactions(self, names: Sequence[str]) -> "Picks":
        gone = [term for name, term in self.interactions.items() if name not in names]
        return self.with_terms(term for term in self.formula.terms if term not in gone)

    def _form_of(self, column: str) -> str:
        if form := self.predictors.get(column):
            return form
        raise refuse(phrase("`{column}` is not a predictor of this model", column=column), "add it first")


def read_picks(text: str, columns: Sequence[str] = ()) -> Picks | None:
    """None unless the pickers can say exactly what the formula does. `columns` are some that a `.` stands for."""
    try:
        response, right = parse_formula(text)
        if len(taken := column_names(response)) != 1 or DOT.name in taken:
            return None
        named = [name for name in column_names(right) if name not in (DOT.name, *taken)]
        if DOT.name not in column_names(right):
            picks = Picks(expand(response, right, []))
        elif _is_dot_first(right) and _same(str(Picks(expand(response, right, named), tuple(named))), response, right):
            swept = tuple(name for name in dict.fromkeys([*columns, *named]) if name not in taken)
            picks = Picks(expand(response, right, swept), swept)
        else:
            return None
    except InputError:
        return None
    return picks if _is_simple(picks) else None


def _is_dot_first(right: Node) -> bool:
    first, *rest = (node for _, node in summands(right))
    return first == DOT and DOT.name not in column_names(*rest)


def _same(text: str, response: Node, right: Node) -> bool:
    """Whether a formula has these parts, in any order."""
    written, terms = parse_formula(text)
    parts = [sorted((sign, *sorted(str(node).split(":"))) for sign, node in summands(side)) for side in (terms, right)]
    return written == response and parts[0] == parts[1]


def _is_simple(picks: Picks) -> bool:
    forms = picks.predictors
    if (
        picks.formula.offsets
        or picks.response_form not in RESPONSE_FORMS
        or None in forms.values()
        or picks.response in forms
    ):
        return False
    leads = {variables(name, str(form))[0] for name, form in forms.items()}
    return all(set(term) <= leads for term in picks.formula.terms if len(term) > 1)


def _form(column: str, nodes: list[Node]) -> str | None:
    """By their text, since `scale = F` names its term otherwise than `scale = FALSE` does."""
    written = sorted(map(str, nodes))
    return next((form for form in FORMS if sorted(map(str, variables(column, form))) == written), None)
