"""How a thesis names things: each variable by its label and a symbol, such as Y, X₁ or Z."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import count, repeat

from regreport.formula.design import DesignColumn, Part
from regreport.formula.syntax import Call, Name, Node, column_names, unwrapped
from regreport.formula.terms import Term, label
from regreport.report import maths
from regreport.report.maths.terms import Terms
from regreport.report.sections.hypotheses.slots import procedure_theses
from regreport.report.sections.model.names import capital
from regreport.report.writing import Cell, Markup, OfModel, Row, Writer

SYMBOL = re.compile(r"([XYZM])_?(\d{0,3})", re.IGNORECASE)

Symbol = tuple[str, str]  # a letter and its subscript


class Names(OfModel):
    @cached_property
    def symbols(self) -> dict[str, Symbol]:
        """By column, and the same in every reported model. A column that is already called X3 or Z stays so."""
        models = [self.w.models[name] for name in (*self.w.reported, self.name)]
        between = mediators(self.w) or [column for slots in procedure_theses() for column in slots.moderators(self.w)]
        responses = [column_names(model.formula.response)[0] for model in models]
        fitted = (node for model in models for node in (model.formula.response, *model.formula.variables))
        columns = column_names(*fitted, *(node for model in models for node in model.candidates.inputs))
        taken, found = {_own_symbol(column) for column in self.model.data.table.columns}, dict[str, Symbol]()
        free = {letter: zip(repeat(letter), map(str, count(1))) for letter in "XYZM"}
        outcomes = {*responses[:-1]} - {*mediators(self.w)}
        others = {own[0] for column in columns if column not in between and (own := _own_symbol(column))}
        is_m = "Z" in others or any((own := _own_symbol(column)) and own[0] == "M" for column in between)
        middle = "M" if is_m else "Z"
        for column in columns:
            if (own := _own_symbol(column)) and own not in found.values():
                found[column] = own
            elif column in between and column not in outcomes:
                is_alone = len(between) == 1 and (middle, "") not in map(_own_symbol, columns)
                found[column] = (
                    (middle, "") if is_alone else next(s for s in free[middle] if s not in map(_own_symbol, columns))
                )
            elif {column} == outcomes:
                found[column] = "Y", "0" if ("Y", "") in map(_own_symbol, columns) else ""
            else:
                found[column] = next(s for s in free["Y" if column in responses else "X"] if s not in taken)
        lone = [column for column, (letter, _) in found.items() if letter == "X"]
        if len(lone) == 1 and not _own_symbol(lone[0]) and ("X", "") not in taken:
            found[lone[0]] = "X", ""
        return found

    @cached_property
    def typeset(self) -> dict[str, maths.Maths]:
        """The symbols for a formula, with one for each level of a factor, such as X₃₍b₎."""
        found = {column: _typeset(*symbol) for column, symbol in self.symbols.items()}
        for part in (part for column in self.model.columns for part in column.parts):
            if part.suffix and (column := column_of(part.variable)):
                letter, subscript = self.symbols[column]
                found[part.name] = _typeset(letter, f"{subscript}({part.suffix})")
        return found

    @cached_property
    def terms(self) -> dict[str, Term]:
        """Every candidate, by its key in the results."""
        return {label(term): term for term in (*self.model.candidates.terms, *self.model.formula.terms)}

    @cached_property
    def columns(self) -> dict[str, DesignColumn]:
        return {column.name: column for column in self.model.columns}

    def say(self, key: str, many: bool = False, /, **values: object) -> Markup:
        """A sentence of the thesis, which may name the response, the model and the significance level."""
        w, response = self.w, self.variable(self.model.formula.response)
        known = {"y": response, "model": w.model_name(self.name), "alpha": w.numbers.brief(w.spec.alpha)}
        return w.say(f"thesis.{key}", many, **(known | values))

    def caption(self, key: str) -> Markup:
        """A lone model goes unnamed."""
        return self.say(f"{key}.caption_alone" if len(self.w.models) == 1 else f"{key}.caption")

    def listed(self, key: str, items: Sequence[Markup], /, **values: object) -> Markup | None:
        return self.say(key, len(items) > 1, items=self.w.list(items), **values) if items else None

    def heads(self, *keys: str) -> list[Markup]:
        return [self.w.say(f"thesis.heads.{key}") for key in keys]

    def grouped(self, group: str, *keys: str) -> list[Cell]:
        """Heads under a common one."""
        return [Cell(head, group=self.say(f"heads.{group}")) for head in self.heads(*keys)]

    def notes(self, rows: Sequence[Row], *others: Markup | None) -> list[Markup | None]:
        """SPSS's footnotes: the dependent variable and the weights, and what a dash means if there is one."""
        weighted = self.say("notes.weighted") if "weights" in self.entry else None
        differenced = self.say("notes.differenced") if "rho" in self.entry else None
        return [self.say("notes.dependent"), weighted, differenced, *others, self.w.dashes(rows)]

    def symbol(self, node: Node) -> Markup:
        match node:
            case Call("log", (Name() as logged,), ()):
                return self.w.say("words.ln", name=self.symbol(logged))
        if (column := column_of(node)) is None:
            return maths.inline(Terms(self.w.numbers, self.typeset).expression(node))
        letter, subscript = self.symbols[column]
        return Markup("<i>{}</i><sub>{}</sub>" if subscript else "<i>{}</i>").format(letter, subscript)

    def variable(self, node: Node) -> Markup:
        """A transformed variable has its label alone, since the symbol stands for the column."""
        column = column_of(node)
        if column is None or column not in self.symbols:
            return self.w.label(node)
        if self.symbols[column] == _own_symbol(column) and column not in self.w.spec.data.labels:
            return self.symbol(node)
        shown = self.w.label(Name(column))
        space = " " if 'class="long"' in shown else "\u00a0"  # a long name may fill a table's column by itself
        return Markup("{}{}({})").format(shown, space, self.symbol(node))

    def term(self, key: str) -> Markup:
        """As it stands in a sentence."""
        return self.w.crossed([self.variable(node) for node in self._term(key)])

    def term_cell(self, key: str) -> Markup:
        term = self._term(key)
        return capital(self._in_cell(term[0])) if len(term) == 1 else self.term_symbol(key)

    def term_symbol(self, key: str) -> Markup:
        return Markup(" × ").join(map(self.symbol, self._term(key)))

    def column(self, key: str) -> Markup:
        parts = self.columns[key].parts
        if len(parts) == 1:
            return self._part(parts[0], self._in_cell(parts[0].variable))
        shown = [self._part(part, self.symbol(part.variable)) for part in parts]
        bracketed = [Markup("({})").format(s) if part.suffix else s for part, s in zip(parts, shown, strict=True)]
        return Markup(" × ").join(bracketed) or self.w.say("thesis.heads.constant")

    def _in_cell(self, node: Node) -> Markup:
        """A table also ties the logarithm of a labelled column to its symbol in the equation."""
        match node:
            case Call("log", (Name(name),), ()) if name in self.w.spec.data.labels:
                return Markup("{} ({})").format(self.w.label(node), self.symbol(node))
        return self.variable(node)

    def _term(self, key: str) -> Term:
        """A selection names an interaction by the order in which its variables entered."""
        parts = sorted(key.split(":"))
        return self.terms.get(key) or next(t for known, t in self.terms.items() if sorted(known.split(":")) == parts)

    def _part(self, part: Part, shown: Markup) -> Markup:
        if not part.suffix:
            return shown
        is_level = self.model.frame.variables[part.variable][0].has_levels
        return self.w.say("thesis.level" if is_level else "thesis.degree", variable=shown, level=part.suffix)


def mediators(w: Writer) -> list[str]:
    """The columns that one equation of a system explains and another uses."""
    formulas = [w.models[name].formula for name in w.spec.path_analysis]
    used = {node for formula in formulas for node in formula.variables}
    return [column_names(formula.response)[0] for formula in formulas if formula.response in used]


def column_of(node: Node) -> str | None:
    """The column that a variable is, also when it is only declared a factor."""
    match unwrapped(node):
        case Name(name) | Call("factor" | "as.factor", (Name(name), *_)):
            return name
    return None


def _own_symbol(column: str) -> Symbol | None:
    found = SYMBOL.fullmatch(column)
    return (found[1].upper(), found[2]) if found else None


def _typeset(letter: str, subscript: str) -> maths.Maths:
    return maths.tex(f"{letter}_{{@i}}", i=maths.text(subscript)) if subscript else maths.tex(letter)


def has_symbols(w: Writer, name: str) -> bool:
    """Whether the model's chapter is a thesis's, which gives the variables their symbols."""
    return w.spec.report.base == "thesis" and "thesis" not in w.models[name].method.lacks
