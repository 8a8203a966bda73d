"""The user's own words in a spec: the sections that take them, and how they are given."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainValidator

from regreport.core.problems import refuse
from regreport.spec.fields import LANGUAGES, FileName, Language, Section, validator

TextSlot = Literal[
    "summary",
    "introduction",
    "objectives",
    "theory",
    "method",
    "data",
    "respondents",
    "questionnaire",
    "descriptives",
    "selection",
    "coefficients",
    "model",
    "assumptions",
    "influence",
    "predictions",
    "discussion",
    "conclusion",
    "suggestions",
    "exercises",
    "references",
    "appendix",
]
MARKDOWN_FILE = re.compile(r"[^\n]{1,255}\.(md|markdown)", re.IGNORECASE)


@dataclass(frozen=True)
class GivenText:
    """Markdown, or the file that holds it."""

    text: str = ""
    file: str = ""


class InFile(Section):
    file: FileName
    """A Markdown file, relative to the spec."""


def _check_version(value: Any) -> None:
    is_file = isinstance(value, dict) and list(value) == ["file"] and isinstance(value["file"], str) and value["file"]
    if not (is_file or isinstance(value, str)):
        cause = "this has no value" if value is None else "this must be a text or one file's name"
        raise refuse(cause, "write `|` and indent the text below it, or write `NAME.md` or `{file: NAME}`")


def _check_versions(value: Any) -> None:
    if not isinstance(value, dict) or "file" in value:
        _check_version(value)


def _given_text(value: Any) -> GivenText:
    value = validator(_check_version)(value)
    if isinstance(value, dict):
        return GivenText(file=value["file"])
    return GivenText(file=value.strip()) if MARKDOWN_FILE.fullmatch(value.strip()) else GivenText(text=value)


def _in_every_language(value: Any) -> Any:
    value = validator(_check_versions)(value)
    return dict.fromkeys(LANGUAGES, value) if isinstance(value, str) or "file" in value else value


Written = str | float | InFile
Prose = Annotated[
    dict[Language, Annotated[GivenText, PlainValidator(_given_text, json_schema_input_type=Written)]],
    BeforeValidator(_in_every_language, json_schema_input_type=Written | dict[Language, Written]),
]
