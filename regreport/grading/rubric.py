"""Questions made from a spec's models and tests, and the file in which they are kept for editing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from markupsafe import Markup
from pydantic import TypeAdapter, ValidationError

from regreport.analysis.run import Analysis
from regreport.core.problems import InputError, Problem
from regreport.formula.design import INTERCEPT
from regreport.report.document.catalogue import fill, load_catalogue
from regreport.results.paths import resolve
from regreport.spec.assignment import Question, Questions
from regreport.spec.compose import MAX_BYTES, read_yaml
from regreport.spec.document import Document
from regreport.spec.explain import explain
from regreport.system.files import decode, read_bytes

MOST_MODELS = 8
MOST_TESTS = 6
HEADER = """\
# The questions of this assignment. Edit their wording, points and tolerances here, or move them into the spec.
# regreport does not write this file again. For a question to mark by hand, add one with `ask:` and `manual: true`.
"""

Draft = tuple[str, dict[str, Any]]


def default_questions(analysis: Analysis) -> dict[str, Question]:
    """None names a term that a selection may have kept, or the model that a criterion chose."""
    questions = {}
    for name, fields in _Drafts(analysis).all():
        with suppress(InputError):  # not every fit has every figure
            if "answer" not in fields or resolve(analysis.results, fields["answer"]) is not None:
                questions[name] = Question.model_validate(fields)
    return answerable(questions, [])


def answerable(questions: Mapping[str, Question], lacking: Sequence[str]) -> dict[str, Question]:
    """Without the `lacking` ones, and with nothing following from a question that is not there."""
    kept = {name: question for name, question in questions.items() if name not in lacking}
    return {
        name: question
        if set(re.findall(r"[a-z]\w*", question.follows or "")) <= kept.keys()
        else question.model_copy(update={"follows": None})
        for name, question in kept.items()
    }


class _Drafts:
    def __init__(self, analysis: Analysis) -> None:
        self.spec, self.results = analysis.loaded.spec, analysis.results
        self.alpha = f"{self.spec.alpha:.12f}".rstrip("0")

    def all(self) -> Iterator[Draft]:
        names = list(self.spec.models)[:MOST_MODELS]
        plain = [name for name in names if not self.spec.models[name].select and self.results["models"][name]["terms"]]
        first = next((name for name in plain if self.spec.models[name].fit != "lts"), None)
        for place, name in enumerate(names, 1):
            prefix = f"m{place}_" * (len(self.spec.models) > 1)
            drafts = self._of_model(name, in_detail=name == (first or names[0]))
            for key, fields in drafts:
                follows = {"follows": fields["follows"].format(prefix)} if "follows" in fields else {}
                yield prefix + key, fields | follows
        is_open = len(self.results["choice"]["scores"]) > 1 and self.spec.choose not in self.spec.models
        if is_open:
            yield "best_model", self._ask("chosen", "chosen", "", points=2)
        lead = "chosen" if is_open else self.results["chosen"]
        yield from self._tests(lead)
        predicted = self.results["models"][self.results["chosen"]].get("predictions")
        if predicted and not self.spec.predict.grid:
            scale = "original.fit" if "original" in predicted[0] else "fit"
            yield "prediction", self._ask("prediction", f"models.{lead}.predictions.0.{scale}", lead, points=2)

    def _of_model(self, name: str, in_detail: bool) -> Iterator[Draft]:
        entry, path = self.results["models"][name], f"models.{name}"
        if "selection" in entry:
            yield "terms", self._ask("terms", f"{path}.terms", name, points=2)
        elif in_detail:
            yield from self._coefficients(name)
        elif entry["fit"] == "lts":  # its search is random, so another program need not find the same fit
            return
        elif entry["family"] == "robust":
            yield from (draft for draft in self._coefficients(name) if draft[0] == "slope")
        elif not entry["terms"]:
            yield from self._coefficients(name)
            return
        figures = ["r2", "adj_r2", "sigma", "f.statistic", "deviance"] if in_detail else ["adj_r2"]
        figures = [figure for figure in figures if figure != "r2" or entry["family"] != "loess"]  # R prints none
        for figure in [*figures, *(["aic"] if len(self.spec.models) > 1 or entry["family"] == "glm" else [])]:
            key = figure.partition(".")[0]
            yield key, self._ask(key, f"{path}.{figure}", name)
        if entry["family"] == "loess" or (entry["family"] == "robust" and in_detail):
            yield "rmse", self._ask("rmse", f"{path}.errors.train.rmse", name)

    def _coefficients(self, name: str) -> Iterator[Draft]:
        rows, path = self.results["models"][name]["coefficients"] or {}, f"models.{name}.coefficients"
        is_glm = self.results["models"][name]["family"] == "glm"  # then the term has another test too
        yield "intercept", self._ask("intercept", f"{path}.{INTERCEPT}.estimate", name)
        for term in [term for term in rows if term != INTERCEPT][:1]:

            def ask(key: str, figure: str, term: str = term, **fields: Any) -> dict[str, Any]:
                return self._ask(key, f"{path}.{term}.{figure}", name, term=term, **fields)

            yield "slope", ask("slope", "estimate", points=2)
            yield "se", ask("se", "std_error")
            yield "statistic", ask("statistic", "statistic", follows="{0}slope / {0}se")
            yield "p", ask("p", "p_value")
            yield (
                "significant",
                ask(
                    "significant_wald" if is_glm else "significant",
                    "p_value",
                    below=self.spec.alpha,
                    follows=f"{{0}}p < {self.alpha}",
                ),
            )

    def _tests(self, lead: str) -> Iterator[Draft]:
        tests = self.results["models"][self.results["chosen"]]["tests"]
        valid = [test for test, result in tests.items() if "passed" in result and "no_verdict" not in result]
        for test in valid[:MOST_TESTS]:
            path, follows = f"models.{lead}.tests.{test}", {}
            if test == "durbin_watson":  # its verdict looks at both tails, so its p-value alone does not give it
                yield test, self._ask("test_statistic", f"{path}.statistic", lead, test=test)
            elif "by_term" not in tests[test]:
                yield f"{test}_p", self._ask("test_p", f"{path}.p_value", lead, test=test)
                follows = {"follows": f"{test}_p >= {self.alpha}"}
            yield f"{test}_met", self._ask("test_met", f"{path}.passed", lead, test=test) | follows

    def _ask(self, key: str, answer: str, model: str, term: str = "", test: str = "", **fields: Any) -> dict[str, Any]:
        return {"ask": self._text(key, model, term, test), "answer": answer, **fields}

    def _text(self, key: str, model: str, term: str = "", test: str = "") -> dict[str, str]:
        texts = {}
        for language in self.spec.language:
            catalogue = load_catalogue(language)
            which = "the_model" if len(self.spec.models) == 1 else "chosen_model" if model == "chosen" else "model"
            values = {
                "model": fill(catalogue, f"rubric.{which}", {"name": f"`{model}`"}, False),
                "term": f"`{term}`",
                "test": test and Markup(catalogue[f"tests.{test}.name"]).striptags(),
            }
            texts[str(language)] = fill(catalogue, f"rubric.ask.{key}", values, False).unescape()
        return texts


def rubric_file(questions: Mapping[str, Question]) -> bytes:
    written = {
        name: question.model_dump(exclude_defaults=True) | {"points": question.points}
        for name, question in questions.items()
    }
    tree = {"assignment": {"questions": written}}
    return (HEADER + yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=1000)).encode()


def read_rubric(path: Path) -> tuple[dict[str, Question], Document]:
    document = read_yaml(decode(read_bytes(path, MAX_BYTES), str(path)), str(path))
    above, problems, questions = ("assignment", "questions"), list(document.problems), {}
    written = document.content
    for key in above:
        written = written.get(key) if isinstance(written, dict) else None
    try:
        questions = TypeAdapter(Questions).validate_python(written or {})
    except ValidationError as failure:
        problems += [
            problem for error in failure.errors() for problem in explain({**error, "loc": (*above, *error["loc"])})
        ]
    if problems or not questions:
        none = Problem("this file has no `questions` under `assignment`", "delete it to have it made again")
        raise InputError(*document.locate(problems or [none]))
    return questions, document
