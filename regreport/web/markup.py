"""The page and its parts as HTML. The report is not among them: it comes from the backend, finished."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from regreport.core.bundled import bundled
from regreport.core.problems import Problem, printable
from regreport.results.plain import Json
from regreport.system.files import checksum
from regreport.web.replies import Preview
from regreport.web.uploads import MOST_BYTES, too_large
from regreport.web.words import Words, say

FOLDER = bundled("templates") / "web"
MOST_COLUMNS = 300  # in the data pane, which has several controls for each


def render(name: str, language: str, /, **values: Any) -> str:
    template = _environment().get_template(f"{name}.html.j2")
    return template.render(values, language=language, say=partial(say, language))


def data_pane(preview: Preview, form: Json, language: str) -> str:
    doubts = [problem_text(problem, language) for problem in preview.problems if _is_about_data(problem)]
    told = {"decisions": preview.decisions.get(language), "doubts": doubts}
    return render("data", language, form=form, preview=preview, most_columns=MOST_COLUMNS, **told)


def problem_list(problems: Sequence[Problem], language: str) -> str:
    shown = [{"line": spec_line(one), "column": one.column, "text": problem_text(one, language)} for one in problems]
    return render("problems", language, problems=shown)


def spec_line(problem: Problem) -> int:
    return 0 if problem.file else problem.line


def problem_text(problem: Problem, language: str) -> str:
    text = str(Problem(problem.cause, problem.hint).in_language(language))
    place = printable(problem.file) + (f":{problem.line}" if problem.line else "")
    return f"`{place}`: {text}" if problem.file else text


def _is_about_data(problem: Problem) -> bool:
    return any(str(key).partition(".")[0] == "data" for key in problem.key[:1])


def worth_showing(problems: Sequence[Problem], has_models: bool) -> Sequence[Problem]:
    """A file that could not be read got no first model, and saying so would only bury the cause."""
    return problems if has_models else list(filter(_is_about_data, problems)) or problems


def script_words(language: str) -> Json:
    """What the scripts have to say by themselves."""
    plain = Words(language).say
    words: Json = {key: plain(f"web.{key}") for key in ("unreachable", "unreadable", "reading", "saved", "unsaved")}
    words["status"] = {state: plain(f"web.status.{state}") for state in ("working", "current", "broken")}
    return words | {"too_large": {kind: too_large(kind).text(language) for kind in MOST_BYTES}}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"anchor": _anchor, "runs": _runs, "counted": _counted, "with_code": _with_code}
    return environment


def _anchor(key: str) -> str:
    """An element's id for a key, which may hold any character."""
    return "c" + checksum(key.encode(errors="replace"))[:12]


def _runs(items: Iterable[Json], by: str = "group") -> list[tuple[str, list[Json]]]:
    return [(heading, list(run)) for heading, run in groupby(items, itemgetter(by))]


def _counted(number: int, language: str) -> str:
    return f"{number:,}" if language == "en" else f"{number:,}".replace(",", ".")


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))
