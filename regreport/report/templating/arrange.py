"""Putting a list of sections into chapters, and into runs that are repeated for each model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

ALL_OF_A_MODEL = "model"
TITLES = ("cover", "title_page", "masthead")


@dataclass(frozen=True)
class Stretch:
    of_each_model: bool
    names: list[str]


@dataclass(frozen=True)
class ArrangedChapter:
    name: str  # empty for sections that stand by themselves
    stretches: list[Stretch]


def with_alerts_first(names: Sequence[str], is_monitored: bool) -> list[str]:
    """A fired alert follows the title, whichever sections were asked for."""
    titles = list(takewhile(TITLES.__contains__, names))
    rest = list(names[len(titles) :])
    if is_monitored and rest[:1] in (["changes"], ["changes_in_brief"]):
        return list(names)
    return [*titles, "alerts", *(name for name in rest if name != "alerts")]


def arrange(
    order: Sequence[str],
    chosen: Sequence[str] | None,
    chapters: Mapping[str, Sequence[str]],
    is_of_each_model: Callable[[str], bool],
) -> list[ArrangedChapter]:
    """The spec's `chosen` sections, or else the template's `order`. `model` stands for the sections of a model."""
    of_model = [name for name in order if is_of_each_model(name) and name not in (chosen or ())]
    order = [part for name in chosen or order for part in (of_model if name == ALL_OF_A_MODEL else [name])]
    homes = {name: chapter for chapter, names in chapters.items() for name in names}

    def home(name: str) -> str:
        return homes.get(ALL_OF_A_MODEL if is_of_each_model(name) else name, "")

    return [
        ArrangedChapter(
            chapter, [Stretch(repeated, list(names)) for repeated, names in groupby(members, is_of_each_model)]
        )
        for chapter, members in groupby(order, home)
    ]
