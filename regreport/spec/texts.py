"""The user's own words in a spec: the sections that take them, and how they are given."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import PlainValidator

from regreport.core.problems import refuse
from regreport.spec.fields import LANGUAGES, FileName, Language, Section
from regreport.spec.validators import validator, written_as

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


def _given_text(value: Any) -> GivenText:
    match value:
        case str():
            return GivenText(file=value.strip()) if MARKDOWN_FILE.fullmatch(value.strip()) else GivenText(text=value)
        case {"file": str(file), **others} if file and not others:
            return GivenText(file=file)
    cause = "this has no value" if value is None else "this must be a text or one file's name"
    raise refuse(cause, "write `|` and indent the text below it, or write `NAME.md` or `{file: NAME}`")


def _in_every_language(value: Any) -> Any:
    if isinstance(value, dict) and "file" not in value:
        return value
    _given_text(value)  # so that a fault is told once, and not for each language
    return dict.fromkeys(LANGUAGES, value)


Written = str | float | InFile
Prose = Annotated[
    dict[Language, Annotated[GivenText, PlainValidator(validator(_given_text), json_schema_input_type=Written)]],
    written_as(Written | dict[Language, Written], _in_every_language),
]
