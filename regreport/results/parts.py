"""results.json of a spec with `parts`."""

from typing import Literal

from typing_extensions import TypedDict

from regreport.results.whole import Results


class PartsResults(TypedDict):
    format: Literal[1]
    parts: dict[str, Results]
    """A spec with `parts` writes only this and `format`: the results of each part, by its file's stem."""
