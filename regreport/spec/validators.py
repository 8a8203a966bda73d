"""How a field of the spec may be written, and how it is checked."""

from collections.abc import Callable, Collection, Iterable, Sequence, Sized
from types import UnionType
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_core import PydanticCustomError

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse, suggest


def checked(check: Callable[[Any], object]) -> AfterValidator:
    """Runs a check on the value that pydantic has validated."""

    def validate(value: Any) -> Any:
        validator(check)(value)
        return value

    return AfterValidator(validate)


def written_as(written: Any, convert: Callable[[Any], Any]) -> BeforeValidator:
    """`written` is what the JSON Schema allows. `convert` brings it to the field's own type, or refuses it."""
    return BeforeValidator(validator(convert), json_schema_input_type=written)


def validator(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Passes the problems of an InputError through pydantic."""

    def validate(value: Any) -> Any:
        try:
            return convert(value)
        except InputError as error:
            raise PydanticCustomError("problems", "invalid", {"problems": error.problems}) from None

    return validate


def at_most(most: int, noun: str, hint: str) -> AfterValidator:
    return checked(lambda items: check_count(items, most, noun, hint))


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


def shorthand(key: str, written: Any, kinds: type | UnionType = str) -> BeforeValidator:
    """Lets a mapping be written as the value of its main key alone, if that is of one of these kinds."""
    return written_as(written, lambda value: {key: value} if isinstance(value, kinds) else value)


def alike_for(keys: Iterable[str], written: Any) -> BeforeValidator:
    """Lets a mapping be written as the one value that all its keys have."""
    return written_as(written, lambda value: dict.fromkeys(keys, value) if isinstance(value, str) else value)


def one_or_many(item: Any) -> BeforeValidator:
    return written_as(item | list[item], lambda value: value if value is None or isinstance(value, list) else [value])


def with_unit(unit: str) -> BeforeValidator:
    """Lets a number be followed by its unit."""
    return written_as(float | str, lambda value: value.removesuffix(unit).strip() if isinstance(value, str) else value)
