"""Questions made from a spec's models and tests, and the file in which they are kept for editing."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import yaml
from markupsafe import Markup
from pydantic import TypeAdapter, ValidationError

from regreport.analysis.run import Analysis
from regreport.core.problems import InputError, Problem
from regreport.formula.design import INTERCEPT
from regreport.grading.slots import AIC, Draft, procedure_questions, slots_of, value_at
from regreport.report.document.catalogue import fill, load_catalogue
from regreport.results.checks import TestResult
from regreport.results.model import ModelResult
from regreport.results.paths import resolve
from regreport.spec.assignment import Question, Questions
from regreport.spec.compose import MAX_BYTES, read_yaml
from regreport.spec.document import Document
from regreport.spec.explain import explain
from regreport.spec.fields import Language
from regreport.spec.model import Spec
from regreport.system.files import read_text

MOST_MODELS = 8
MOST_TESTS = 6
HEADER = """\
# The questions of this assignment. Edit their wording, points and tolerances here, or move them into the spec.
# regreport does not write this file again. For a question to mark by hand, add one with `ask:` and `manual: true`.
"""

TERMS = Draft("terms", "terms", points=2)


def default_questions(analysis: Analysis) -> dict[str, Question]:
    """None names a term that a selection may have kept, or the model that a criterion chose."""
    spec, results, questions = analysis.loaded.spec, analysis.results, {}
    alpha = f"{spec.alpha:.12f}".rstrip("0")

    def ask(draft: Draft, model: str, prefix: str = "", term: str = "", test: str = "") -> None:
        path = f"models.{model}." * bool(model) + draft.answer.format(term=term)
        with suppress(InputError):  # not every fit has every figure
            needed = [path, f"models.{model}.{draft.only_with}"] if draft.only_with else [path]
            if all(resolve(results, one) is not None for one in needed):
                fields = {
                    "ask": _wording(spec, draft.sentence or draft.name, model, term, test),
                    "answer": path,
                    "below": draft.is_below_alpha and spec.alpha,
                    "points": draft.points,
                    "follows": draft.follows.format(prefix=prefix, alpha=alpha),
                }
                questions[prefix + draft.name] = Question.model_validate({k: v for k, v in fields.items() if v})

    entries, is_alone = dict([*results["models"].items()][:MOST_MODELS]), len(spec.models) == 1
    plain = [name for name, entry in entries.items() if entry["terms"] and "selection" not in entry]
    detailed = next((name for name in plain if _is_repeatable(entries[name])), next(iter(entries)))
    for place, (name, entry) in enumerate(entries.items(), 1):
        term = next((term for term in entry["coefficients"] if not term.endswith(INTERCEPT)), "")
        for draft in _of_model(entry, name == detailed, is_alone):
            ask(draft, name, "" if is_alone else f"m{place}_", term)
    for draft, term in (pair for slots in procedure_questions() for pair in slots.drafts(results)):
        ask(draft, "", term=term)
    is_open = len(results["choice"]["scores"]) > 1 and not results["choice"]["named"]
    if is_open:
        ask(Draft("best_model", "chosen", "chosen", points=2), "")
    lead, chosen = "chosen" if is_open else results["chosen"], results["models"][results["chosen"]]
    valid = {test: found for test, found in chosen["tests"].items() if "passed" in found and "no_verdict" not in found}
    for test in [*valid][:MOST_TESTS]:
        for draft in _of_test(test, valid[test]):
            ask(draft, lead, test=test)
    if (predicted := chosen.get("predictions")) and not spec.predict.grid:
        scale = "original.fit" if "original" in predicted[0] else "fit"
        ask(Draft("prediction", f"predictions.0.{scale}", points=2), lead)
    return answerable(questions, [])


def _is_repeatable(entry: ModelResult) -> bool:
    return entry["fit"] not in slots_of(entry["fit"]).unrepeatable


def _of_model(entry: ModelResult, is_detailed: bool, is_alone: bool) -> Sequence[Draft]:
    slots = slots_of(entry["fit"])
    drafts = [*slots.in_detail, *([] if is_alone else [AIC])] if is_detailed else slots.in_brief
    drafts = list({draft.name: draft for draft in drafts if draft.unless not in entry}.values())
    if "selection" in entry:
        return [TERMS, *(draft for draft in drafts if not draft.answer.startswith("coefficients."))]
    if is_detailed:
        return drafts
    return (drafts if entry["terms"] else slots.without_terms) if _is_repeatable(entry) else []


def _of_test(test: str, result: TestResult) -> list[Draft]:
    met = Draft(f"{test}_met", f"tests.{test}.passed", "test_met")
    if test == "durbin_watson":  # its verdict looks at both tails, so its p-value alone does not give it
        return [Draft(test, f"tests.{test}.statistic", "test_statistic"), met]
    if "by_term" in result:
        return [met]
    return [Draft(f"{test}_p", f"tests.{test}.p_value", "test_p"), replace(met, follows=f"{test}_p >= {{alpha}}")]


def _wording(spec: Spec, sentence: str, model: str, term: str, test: str) -> dict[Language, str]:
    which, texts = "the_model" if len(spec.models) == 1 else "chosen_model" if model == "chosen" else "model", {}
    for language in spec.language:
        catalogue = load_catalogue(language)
        values = {
            "model": fill(catalogue, f"rubric.{which}", {"name": f"`{model}`"}, False),
            "term": f"`{term}`",
            "test": test and Markup(catalogue[f"tests.{test}.name"]).striptags(),
        }
        texts[language] = fill(catalogue, f"rubric.ask.{sentence}", values, False).unescape()
    return texts


def answerable(questions: Mapping[str, Question], lacking: Sequence[str]) -> dict[str, Question]:
    """Without the `lacking` ones, and with nothing following from a question that is not there."""
    kept = {name: question for name, question in questions.items() if name not in lacking}
    for name, question in kept.items():
        if not set(re.findall(r"[a-z]\w*", question.follows or "")) <= kept.keys():
            kept[name] = question.model_copy(update={"follows": None})
    return kept


def rubric_file(questions: Mapping[str, Question]) -> bytes:
    written = {
        name: question.model_dump(exclude_defaults=True) | {"points": question.points}
        for name, question in questions.items()
    }
    tree = {"assignment": {"questions": written}}
    return (HEADER + yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=1000)).encode()


def read_rubric(path: Path) -> tuple[dict[str, Question], Document]:
    document = read_yaml(read_text(path, MAX_BYTES), str(path))
    above, problems, questions = ("assignment", "questions"), list(document.problems), {}
    try:
        questions = TypeAdapter(Questions).validate_python(value_at(document.content, above) or {})
    except ValidationError as failure:
        for error in failure.errors():
            problems += explain({**error, "loc": (*above, *error["loc"])})
    if problems or not questions:
        none = Problem("this file has no `questions` under `assignment`", "delete it to have it made again")
        raise InputError(*document.locate(problems or [none]))
    return questions, document
