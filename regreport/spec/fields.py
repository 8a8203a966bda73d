"""The building blocks of the spec's models: shorthands, texts in several languages, formulas."""

from collections.abc import Callable, Collection, Mapping, Sequence, Sized
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse, suggest
from regreport.formula.parser import parse_formula

Language = Literal["id", "id-ipb", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def checked(check: Callable[[Any], object]) -> AfterValidator:
    """Runs a check on the value that pydantic has validated."""
    return AfterValidator(validator(check))


def validator(check: Callable[[Any], object]) -> Callable[[Any], Any]:
    """Runs a check that raises InputError, and passes its problems through pydantic."""

    def validate(value: Any) -> Any:
        try:
            check(value)
        except InputError as error:
            raise PydanticCustomError("problems", "invalid", {"problems": error.problems}) from None
        return value

    return validate


def check_count(items: Sized, most: int, noun: str, hint: str) -> None:
    if len(items) > most:
        cause = phrase(
            "this has {count:,} {noun}, more than the limit of {most:,}", count=len(items), noun=noun, most=most
        )
        raise refuse(cause, hint)


def check_only_one(given: Sequence[str]) -> None:
    """Of keys that exclude each other."""
    if len(given) > 1:
        cause = phrase("`{given}` and `{other_given}` are both given", given=given[0], other_given=given[1])
        raise refuse(cause, "keep one of them")


def one_of(options: Collection[str]) -> Any:
    """A text limited to these options, for those that a registry lists."""

    def check(word: str) -> None:
        if word not in options:
            raise refuse(phrase("`{word}` is not known", word=word), suggest(word, options))

    return Annotated[str, checked(check), Field(json_schema_extra={"enum": list(options)})]


def shorthand(key: str, written: Any) -> BeforeValidator:
    """Lets a mapping be written as the value of its main key alone. `written` is what the JSON Schema allows."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str) else value, json_schema_input_type=written
    )


def one_or_many(item: Any) -> BeforeValidator:
    return BeforeValidator(
        lambda value: value if value is None or isinstance(value, list) else [value],
        json_schema_input_type=item | list[item],
    )


def rows_or_word(check: Callable[[Any], object], written: Any) -> BeforeValidator:
    """Row numbers, of which a lone one needs no brackets, or a word that `check` allows."""

    def listed(value: Any) -> Any:
        value = validator(check)(value)
        return [value] if str(value).isdecimal() else value

    return BeforeValidator(listed, json_schema_input_type=written | int)


def _in_every_language(value: Any) -> Any:
    return dict.fromkeys(LANGUAGES, value) if isinstance(value, str) else value


def pick(text: Mapping[Language, str], language: Language) -> str:
    """A text in this language, or else in its other vocabulary, or else as it was given."""
    kin = [text[other] for other in text if other[:2] == language[:2]]
    return text.get(language, next(iter(kin or text.values()), ""))


# An editor's YAML reads 2024 and true as a number and a boolean, so the schema allows those wherever text is meant.
Scalar = Annotated[str, BeforeValidator(lambda value: value, json_schema_input_type=str | float | bool)]
LEVEL_OF_RESPONSE = object()  # marks a method's key that names one, so that the form lists the levels
Text = Annotated[
    dict[Language, str],
    BeforeValidator(_in_every_language, json_schema_input_type=str | float | dict[Language, str]),
]
Names = Annotated[list[Scalar], one_or_many(Scalar)]
FileName = Annotated[str, Field(min_length=1)]
FormulaText = Annotated[str, checked(parse_formula)]
Probability = Annotated[float, Field(gt=0, lt=1)]
Range = Annotated[list[Annotated[float, Field(allow_inf_nan=False)]], Field(min_length=2, max_length=2)]
