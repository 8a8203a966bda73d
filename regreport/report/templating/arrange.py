"""Putting a list of sections into chapters, and into runs that are repeated for each model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

ALL_OF_A_MODEL, DEFAULT = "model", "default"
OPTIONAL = "?"  # after a name in a template's order: the section has its place there, but the spec must ask for it
DUMMIES, PATHS = "dummies", "path_analysis"
DECISIONS = ("hypotheses", "discussion", "hypothesis_summary", "conclusion")
TITLES = ("cover", "title_page", "masthead")
# A report with `parts` prints these once, and the other built-in sections in each part.
ONCE = (*TITLES, "summary", "contents", "list_of_tables", "list_of_figures", "guide", "theory", "references", "figures")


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


def with_dummies(names: Sequence[str]) -> list[str]:
    """The long tables of coefficients come before the user's appendix, whichever file holds that section."""
    if "appendix" not in names or DUMMIES in names:
        return list(names)
    at = names.index("appendix")
    return [*names[:at], DUMMIES, *names[at:]]


def with_paths(order: Sequence[str]) -> list[str]:
    """An order that has no place for a path analysis gets one, before the sections that rest on it."""
    at = next((at for at, name in enumerate(order) if name in DECISIONS), None)
    if at is None or {PATHS, PATHS + OPTIONAL} & {*order}:
        return list(order)
    return [*order[:at], PATHS, *order[at:]]


def printed(order: Sequence[str], chosen: Sequence[str], is_of_each_model: Callable[[str], bool]) -> list[str]:
    """The spec's `chosen` sections. `default` is the template's `order`, and `model` its part on a model."""
    placed = [name.removesuffix(OPTIONAL) for name in order]
    usual = [name for name in placed if name in order or name in chosen]
    if DEFAULT in chosen or not chosen:
        # One about a model that has no place in the order joins the model's others.
        end = max((at + 1 for at, name in enumerate(usual) if is_of_each_model(name)), default=len(usual))
        usual[end:end] = [name for name in chosen if name not in usual and is_of_each_model(name)]
        chosen = [name for name in chosen or [DEFAULT] if name not in (*usual, ALL_OF_A_MODEL)]
    groups = {DEFAULT: usual, ALL_OF_A_MODEL: [name for name in usual if is_of_each_model(name) and name not in chosen]}
    return [part for name in chosen for part in groups.get(name, [name])]


def arrange(
    names: Sequence[str], chapters: Mapping[str, Sequence[str]], is_of_each_model: Callable[[str], bool]
) -> list[ArrangedChapter]:
    homes = {name: chapter for chapter, names in chapters.items() for name in names}
    homes.setdefault(PATHS, homes.get(ALL_OF_A_MODEL, ""))

    def home(name: str) -> str:
        return homes.get(ALL_OF_A_MODEL if is_of_each_model(name) else name, "")

    return [
        ArrangedChapter(chapter, [Stretch(repeated, list(run)) for repeated, run in groupby(members, is_of_each_model)])
        for chapter, members in groupby(names, home)
    ]


def with_parts(names: Sequence[str], is_of_each_model: Callable[[str], bool]) -> list[str]:
    """The parts' chapters stand where a model's sections would, and their appendices before the user's own."""
    places = [at for at, name in enumerate(names) if is_of_each_model(name)]
    at, *_ = places or [at for at, name in enumerate(names) if name not in ONCE] or [len(names)]
    rest = [name for name in names[at:] if not is_of_each_model(name)]
    end = rest.index("appendix") if "appendix" in rest else len(rest)
    return [*names[:at], "parts", *rest[:end], "part_appendices", *rest[end:]]
