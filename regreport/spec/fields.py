"""The types that the spec's models are made of: sections, texts in several languages, formulas."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from regreport.formula.parser import parse_formula
from regreport.spec.validators import alike_for, checked, one_or_many, written_as

Language = Literal["id", "id-ipb", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def pick(text: Mapping[Language, str], language: Language) -> str:
    """A text in this language, or else in its other vocabulary, or else as it was given."""
    kin = [text[other] for other in text if other[:2] == language[:2]]
    return text.get(language, next(iter(kin or text.values()), ""))


# An editor's YAML reads 2024 and true as a number and a boolean, so the schema allows those wherever text is meant.
Scalar = Annotated[str, written_as(str | float | bool, lambda value: value)]
LEVEL_OF_RESPONSE = object()  # marks a method's key that names one, so that the form lists the levels
Text = Annotated[dict[Language, str], alike_for(LANGUAGES, str | float | dict[Language, str])]
Names = Annotated[list[Scalar], one_or_many(Scalar)]
FileName = Annotated[str, Field(min_length=1)]
FormulaText = Annotated[str, checked(parse_formula)]
Probability = Annotated[float, Field(gt=0, lt=1)]
Finite = Annotated[float, Field(allow_inf_nan=False)]
Range = Annotated[list[Finite], Field(min_length=2, max_length=2)]
