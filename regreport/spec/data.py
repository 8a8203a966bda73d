"""What a spec may say under `data`. Each field's docstring is its description in the JSON Schema."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PrivateAttr

from regreport.core.phrases import phrase
from regreport.core.problems import Key, refuse
from regreport.spec.fields import FileName, Names, Probability, Range, Scalar, Section, Text
from regreport.spec.shorthands import spelled_out
from regreport.spec.validators import at_most, check_count, check_only_one, checked, shorthand, written_as
from regreport.system.secrets import check_address

ORIGINS = ("path", "url", "sql")
Address = Annotated[str, Field(min_length=1), checked(check_address)]


def _check_no_variable(text: str) -> None:
    if re.search(r"\$\{\w+\}", text):
        raise refuse("a variable is expanded only in `url`, `sql.url` and `webhook`", "write the value itself here")


def _check_path(path: str) -> None:
    if re.match(r"[\w+]{2,}://", path):
        raise refuse("this is an address, not a file", "write a web address under `url`, and a database under `sql`")
    _check_no_variable(path)


class Sql(Section):
    """A query, which is run read-only."""

    url: Address
    """sqlite:///FILE.db, relative to the spec, or postgresql://USER:${REGREPORT_PASSWORD}@HOST/DATABASE."""
    query: Annotated[str, Field(min_length=1), checked(_check_no_variable)]
    """One SELECT statement. End it with ORDER BY if the order of the rows matters."""


ColumnKind = Literal["number", "integer", "factor", "boolean", "date", "text"]


class ColumnType(Section):
    type: ColumnKind = "factor"
    levels: list[Scalar] | None = None
    """A factor's levels, in order."""
    reference: Scalar | None = None
    """The level that the others are compared with; the first by default."""


def _as_new_names(rename: Any) -> Any:
    names = list(rename.values()) if isinstance(rename, dict) else rename
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        return rename
    raise refuse("this must give a new name for each column it lists", "write `old: new` lines, or a list of all names")


class Split(Section):
    """The shares of the rows, which add up to 1. Rows are drawn with the spec's seed; a series is divided by time."""

    train: Probability
    """Rows to fit on."""
    validation: Annotated[float, Field(ge=0, lt=1)] = 0
    """Rows to compare the models on."""
    test: Annotated[float, Field(ge=0, lt=1)] = 0
    """Rows to judge the chosen model on, once."""


def _check_shares(split: Split) -> None:
    if abs((total := split.train + split.validation + split.test) - 1) > 1e-9:
        raise refuse(
            phrase("the shares add up to {total:g}", total=total), "make `train`, `validation` and `test` add up to 1"
        )


class Panel(Section):
    """Several units, each observed in several periods. The rows may come in any order."""

    unit: Scalar
    """The column that names the firm, province or person."""
    time: Scalar
    """The column of years, dates or periods such as 2023 Q1."""


def _check_panel(panel: Panel) -> None:
    if panel.unit == panel.time:
        raise refuse("the unit and the time are the same column", "name one column for each")


MAX_SCALES = 100
MAX_ITEMS = 200


class Scale(Section):
    """A questionnaire's score. It is missing for a respondent who left one of its items unanswered."""

    items: Names
    """The columns that hold the answers, as numbers. X1.1..X1.12 is the columns from one to the other in the file."""
    reverse: Names = []
    """The items that are worded the other way round. They need `range`."""
    range: Range | None = None
    """The lowest and highest possible answer."""
    score: Literal["sum", "mean"] = "sum"
    """Whether the items are added or averaged."""
    _had_ranges: bool = PrivateAttr(False)

    def spelled_out(self, lists: Mapping[str, list[str]]) -> Self:
        """With `items` and `reverse` listed column by column."""
        scale = self.model_copy(update=lists)
        scale._had_ranges = True
        return scale

    def place(self, key: str, index: int) -> Key:
        """Where an item stands in the spec. Once ranges are spelled out, only its list is known."""
        return (key,) if self._had_ranges else (key, index)


def _check_item_count(scale: Scale) -> None:
    check_count(
        max(scale.items, scale.reverse, key=len), MAX_ITEMS, phrase("items"), hint="split it into several scales"
    )


ScaleEntry = Annotated[Scale, shorthand("items", list[Scalar] | Scale, str | list), checked(_check_item_count)]

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "space": " "}
DECIMAL_MARKS = {"point": ".", "comma": ",", ".": ".", ",": ","}
MAX_HEADER_ROW = 10_000
Header = Literal["none"] | list[int]


def _is_count(value: Any, most: int) -> bool:
    return str(value).isascii() and str(value).isdecimal() and len(str(value)) < 12 and 0 < int(value) <= most


def _as_header(value: Any) -> Any:
    rows = value if isinstance(value, list) else [value]
    if value != "none" and not (rows and all(_is_count(row, MAX_HEADER_ROW) for row in rows)):
        raise refuse("this is not the header's row", "write its number in the file, a list such as [3, 4], or `none`")
    return value if value == "none" else rows


def _as_rows(value: Any) -> Any:
    if value != "all" and not _is_count(value, 10**11):
        raise refuse("this is not a number of rows", "write how many rows of data lie below the header, or `all`")
    return value


class DataFile(Section):
    """How to read a file. Each key is needed only where the file itself leaves a doubt."""

    sheet: Scalar | None = None
    """A workbook's sheet, by name or number; by default the first that holds a table."""
    separator: Literal["comma", "semicolon", "tab", "bar", "space", ",", ";", "\t", "|", " "] | None = None
    """What stands between the columns of a text file."""
    header: Annotated[Header, written_as(Header | int, _as_header)] | None = None
    """The row of the file that names the columns, a list of such rows, or `none`."""
    decimal: Literal["point", "comma", ".", ","] | None = None
    """The decimal mark of a column that does not show its own: with comma, 1.800 is 1800."""
    dates: Literal["day_first", "month_first"] | None = None
    """How to read 01/02/2024 in a column that does not show its own order."""


READER_KEYS = ("rows", *DataFile.model_fields)  # those of `data` that say how to read a table


class Data(DataFile):
    """The table, how to read it, and the steps that prepare it. The steps run in the order listed here."""

    path: Annotated[FileName, checked(_check_path)] | None = None
    """A CSV, text, Excel, OpenDocument, SPSS, Stata, Parquet or JSON file, relative to the spec; * stacks several."""
    url: Address | None = None
    """The http(s) address of such a file, or a Google Sheet's link. Write a secret as ${REGREPORT_NAME}."""
    sql: Sql | None = None
    rows: Annotated[Literal["all"] | int, written_as(Literal["all"] | int, _as_rows)] | None = None
    """How many rows below the header to read, or `all`. With `all`, no row is taken for a total."""
    rename: Annotated[dict[str, str] | list[str], written_as(dict[str, Scalar] | list[Scalar], _as_new_names)] = {}
    """`old: new` for some columns, or a list of all names by position."""
    recode: dict[str, dict[str, Scalar | None]] = {}
    """For each column, `old value: new value`. NA makes a value missing."""
    types: dict[str, Annotated[ColumnType, shorthand("type", ColumnKind | ColumnType)]] = {}
    """The type of each column whose values alone do not tell."""
    sort: Names = []
    """Columns to sort the rows by; a leading minus sorts downward."""
    panel: Annotated[Panel, checked(_check_panel)] | None = None
    """Sorts the rows by unit and time, whatever `sort` says. Lags, splits and folds then respect the units."""
    scales: Annotated[dict[str, ScaleEntry], at_most(MAX_SCALES, phrase("scales"), hint="split the spec")] = {}
    """New columns, each the score of a questionnaire's items."""
    validity: Literal["total", "corrected"] = "total"
    """What an item is judged by: its correlation with the total, or the corrected one, with the other items' total."""
    derive: dict[str, Scalar] = {}
    """New columns, each an R expression."""
    filter: Scalar | None = None
    """An R condition; rows that do not meet it are left out."""
    drop: Names = []
    """Columns to remove, so that `.` in a formula leaves them out."""
    split: Annotated[Split, checked(_check_shares)] | None = None
    """Holds rows back from the fits."""
    labels: dict[str, Text] = {}
    """What the report's sentences call each column."""
    units: dict[str, Text] = {}
    """Each column's unit of measurement."""
    row_label: Scalar | None = None
    """The column that names the rows in tables, figures and sentences, such as a province's name."""

    @property
    def computed(self) -> list[str]:
        """The columns that the steps make."""
        return [*self.scales, *self.derive]

    @property
    def origin(self) -> str:
        """The key that says where the data is."""
        return next((key for key in ORIGINS if getattr(self, key)), "path")


def _check_one_origin(data: Data) -> None:
    check_only_one([key for key in ORIGINS if getattr(data, key)])
    if data.sql and (keys := [key for key in ("sheet", "separator", "header") if getattr(data, key) is not None]):
        raise refuse(
            phrase("`{key}` says how to read a file, and the data comes from a query", key=keys[0]), "remove it"
        )


DataEntry = Annotated[Data, written_as(str | Data, partial(spelled_out, ("data",))), checked(_check_one_origin)]
