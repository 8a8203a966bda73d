"""What a spec may say about where its data is. Each field's docstring is its description in the JSON Schema."""

import re
from typing import Annotated, Any

from pydantic import Field

from regreport.core.problems import refuse
from regreport.spec.fields import Section, checked
from regreport.system.secrets import check_address

ORIGINS = ("path", "url", "sql")
WEB_ADDRESS = re.compile(r"https?://|\$\{", re.I)


def _check_no_variable(text: str) -> None:
    if re.search(r"\$\{\w+\}", text):
        raise refuse("a variable is expanded only in `url`, `sql.url` and `webhook`", "write the value itself here")


def _check_path(path: str) -> None:
    if re.match(r"[\w+]{2,}://", path):
        raise refuse("this is an address, not a file", "write a web address under `url`, and a database under `sql`")
    _check_no_variable(path)


def with_origin(data: Any) -> Any:
    """`data` written as a file's name or a web address alone."""
    return {"url" if WEB_ADDRESS.match(data) else "path": data} if isinstance(data, str) else data


Address = Annotated[str, Field(min_length=1), checked(check_address)]
DataPath = Annotated[str, Field(min_length=1), checked(_check_path)]


class Sql(Section):
    """A query, which is run read-only."""

    url: Address
    """sqlite:///FILE.db, relative to the spec, or postgresql://USER:${REGREPORT_PASSWORD}@HOST/DATABASE."""
    query: Annotated[str, Field(min_length=1), checked(_check_no_variable)]
    """One SELECT statement. End it with ORDER BY if the order of the rows matters."""
