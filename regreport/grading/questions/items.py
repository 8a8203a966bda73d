"""The questions, each with the kind of answer that it takes, and one student's right answers to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from regreport.analysis.run import Analysis
from regreport.core.assumptions import ASSUMPTIONS, CHECKS, ZONES
from regreport.core.problems import refuse, suggest
from regreport.core.table import Column, Table
from regreport.formula.evaluate import Scope, evaluate_numbers
from regreport.formula.parser import parse_expression
from regreport.formula.random import RRandom
from regreport.formula.syntax import Node, column_names
from regreport.grading.answers.parsing import name_key
from regreport.grading.slots import slots_of
from regreport.results.paths import locate, resolve, resolve_one
from regreport.results.whole import Results
from regreport.spec.assignment import Question

Kind = Literal["number", "verdict", "word", "names", "manual"]
Answer = float | bool | str | frozenset[str]
FRACTIONS = ("r2", "adj_r2", "predicted_r2", "mape", "coverage")  # often given as percentages
IN_THE_DATAS_UNITS = ("estimate", "std_error", "lower", "upper", "mean", "median")
NOISE = 1e-12  # what is zero in theory, such as the intercept of centred data, differs below this between programs


@dataclass(frozen=True)
class Item:
    name: str
    question: Question
    kind: Kind
    keys: tuple[str, ...] = ()  # of the answer's path
    follows: Node | None = None
    is_count: bool = False
    options: tuple[str, ...] = ()  # what a word or a set of names is chosen from
    spellings: Mapping[str, str] = field(default_factory=dict)  # by `name_key`, the option that each stands for
    noise: float = NOISE  # a key that is smaller is zero but for rounding error
    is_fraction: bool = False

    @property
    def is_p_value(self) -> bool:
        return self.keys[-1].startswith("p_value")

    @property
    def topic(self) -> str:
        """What a verdict is on, which decides the phrases that can give it."""
        if self.question.below is not None:
            return "significance" if self.is_p_value else ""
        topics = [CHECKS[key].assumption if key in CHECKS else key for key in self.keys[2:]]
        return next((topic for topic in topics if topic in ASSUMPTIONS and self.keys[-1] == "passed"), "")

    def answer(self, results: Results) -> Answer:
        """Raises InputError if these results have none."""
        return self.as_answer(single_value(results, self.question.answer or ""))

    def as_answer(self, value: Any) -> Answer:
        if isinstance(value, list):
            return frozenset(self.spellings.get(name_key(str(name)), str(name)) for name in value)
        return bool(value < self.question.below) if self.question.below is not None else value

    def follow(self, earlier: Mapping[str, float]) -> float | None:
        """What follows from these answers, if they are all that it needs."""
        names = column_names(self.follows) if self.follows else []
        if self.follows is None or any(name not in earlier for name in names):
            return None
        table = Table({name: Column("number", np.array([float(earlier[name])])) for name in names}, np.array([1]))
        value = float(evaluate_numbers(self.follows, Scope(table, RRandom(1))).values[0])
        return value if np.isfinite(value) else None


def make_item(name: str, question: Question, analysis: Analysis, earlier: Mapping[str, Item]) -> Item:
    if question.answer is None:
        return Item(name, question, "manual")
    value, keys = single_value(analysis.results, question.answer), locate(analysis.results, question.answer)
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    for key in ("below", "tolerance", "decimals"):
        if getattr(question, key) is not None and not is_number:
            raise refuse(f"`{key}` is for a number, and `{question.answer}` is not one", "remove it")
    follows = parse_expression(question.follows) if question.follows else None
    usable = [other for other, item in earlier.items() if item.kind in ("number", "verdict")]
    for other in column_names(follows) if follows else []:
        if other not in usable:
            raise refuse(f"`follows` names `{other}`, which is no earlier number or verdict", suggest(other, usable))
    if isinstance(value, list | str):
        if follows:
            raise refuse("`follows` is for a number or a verdict", "remove it")
        options, spellings = _options(keys, analysis)
        kind: Kind = "names" if isinstance(value, list) else "word"
        return Item(name, question, kind, keys, options=options, spellings=spellings)
    if not is_number or question.below is not None:
        return Item(name, question, "verdict", keys, follows)
    own = [key for model in analysis.models.values() for key in slots_of(model.spec.fit).fractions]
    is_fraction, noise = keys[-1] in (*FRACTIONS, *own), _noise(keys, analysis.results)
    return Item(name, question, "number", keys, follows, type(value) is int, noise=noise, is_fraction=is_fraction)


def _noise(keys: tuple[str, ...], results: Results) -> float:
    """A slope per rupiah may be far below NOISE and still be real, so it is held against its own spread."""
    row = resolve(results, ".".join(keys[:-1])) if keys[-1] in IN_THE_DATAS_UNITS else {}
    spread = row.get("std_error") or row.get("sd")
    return 1e-9 * spread if spread else NOISE


def single_value(results: Results, path: str) -> Any:
    if (value := resolve_one(results, path)) is None:
        raise refuse(f"`{path}` is not defined", "ask for another value")
    return value


def _options(keys: tuple[str, ...], analysis: Analysis) -> tuple[tuple[str, ...], dict[str, str]]:
    """The options that give nothing away, and every name that a student may call one by."""
    spec = analysis.loaded.spec
    fits = [model.fit for model in spec.models.values()]
    aliases: dict[str, list[str]]
    if keys == ("chosen",):
        options = tuple(spec.models)
        labels = {name: [name, *model.label.values()] for name, model in spec.models.items()}
        aliases = {name: [*words, *(f"model {word}" for word in words)] for name, words in labels.items()}
    elif keys[-1] == "zone":
        options, aliases = ZONES, {zone: [zone] for zone in ZONES}
    elif own := next((found for fit in fits if (found := slots_of(fit).choices.get(keys[2:]))), None):
        options, aliases = tuple(own), {name: [*words] for name, words in own.items()}
    elif "rows" in keys[-1]:
        options, aliases = (), {str(row): [str(row)] for row in range(1, analysis.results["data"]["rows_read"] + 1)}
    else:
        options, aliases = _terms(keys[1] if keys[0] == "models" else "chosen", analysis)
    spellings = {name_key(word): name for name, words in aliases.items() for word in words}
    return options, spellings | {name_key(name): name for name in aliases}


def _terms(model: str, analysis: Analysis) -> tuple[tuple[str, ...], dict[str, list[str]]]:
    """A column may also be called by its label, or by its name in the file."""
    every = dict.fromkeys(term for other in analysis.models.values() for term in other.candidates.labels)
    data, labels = analysis.data, analysis.loaded.spec.data.labels
    written = {new: old for old, new in data.renamed.items()}
    columns = {name: [written.get(name, name), *labels.get(name, {}).values()] for name in data.table.columns}
    aliases = {term: columns.pop(term.strip("`"), []) for term in every} | columns
    return tuple(analysis.models[model].candidates.labels if model in analysis.models else every), aliases


def as_typed(answer: Answer) -> str:
    """As a key table holds it, in a form that reads back as the same answer."""
    if isinstance(answer, bool):
        return str(answer).lower()
    if isinstance(answer, frozenset):
        return "; ".join(sorted(answer)) or "none"
    return answer if isinstance(answer, str) else repr(answer)
