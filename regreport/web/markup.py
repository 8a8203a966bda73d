"""The page and its parts as HTML. The report is not among them: it comes from the backend, finished."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from regreport.core.bundled import bundled
from regreport.web.backend import Json
from regreport.web.files import MOST_BYTES, too_large
from regreport.web.words import plain, say

FOLDER = bundled("templates") / "web"
MOST_COLUMNS = 300  # in the data pane, which has several controls for each


def render(name: str, language: str, /, **values: Any) -> str:
    template = _environment().get_template(f"{name}.html.j2")
    return template.render(values, language=language, say=partial(say, language))


def view_parts(preview: Json, form: Json, language: str) -> dict[str, str]:
    told = {
        "decisions": preview["decisions"][language],
        "doubts": [problem_text(problem, language) for problem in preview["problems"] if _is_about_data(problem)],
    }
    return {
        "form": render("form", language, form=form),
        "data": render("data", language, form=form, preview=preview, most_columns=MOST_COLUMNS, **told),
    }


def report_parts(problems: list[Json], remedies: list[Json], language: str) -> dict[str, str]:
    shown = [
        {"line": spec_line(problem), "column": problem["column"], "text": problem_text(problem, language)}
        for problem in problems
    ]
    return {
        "problems": render("problems", language, problems=shown),
        "remedies": render("remedies", language, remedies=remedies),
    }


def spec_line(problem: Json) -> int:
    return 0 if problem["file"] else int(problem["line"])


def problem_text(problem: Json, language: str) -> str:
    place = ":".join(str(part) for part in (problem["file"], problem["line"]) if part)
    text = str(problem["text"][language])
    return f"`{place}`: {text}" if problem["file"] else text


def _is_about_data(problem: Json) -> bool:
    return bool(problem["key"].partition(".")[0] == "data")


def worth_showing(problems: list[Json], has_models: bool) -> list[Json]:
    """A file that could not be read got no first model, and saying so would only bury the cause."""
    return problems if has_models else list(filter(_is_about_data, problems)) or problems


def script_words(language: str) -> Json:
    """What the scripts have to say by themselves."""
    words: Json = {key: plain(language, key) for key in ("unreachable", "unreadable", "reading", "saved", "unsaved")}
    words["status"] = {state: plain(language, f"status.{state}") for state in ("working", "current", "broken")}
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
    return "c" + hashlib.sha256(key.encode(errors="replace")).hexdigest()[:12]


def _runs(items: Iterable[Json], by: str = "group") -> list[tuple[str, list[Json]]]:
    return [(heading, list(run)) for heading, run in groupby(items, itemgetter(by))]


def _counted(number: int, language: str) -> str:
    return f"{number:,}" if language == "en" else f"{number:,}".replace(",", ".")


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))
