"""`X1.1..X1.12` among a scale's items: the columns from one to the other, in the file's order."""

from collections.abc import Callable, Collection, Mapping, Sequence

from regreport.spec.data import Scale

Find = Callable[[str], str | None]  # the column that a word names


def ends_of(text: str, find: Find) -> tuple[str, str] | None:
    """A name may itself hold two dots, so the split that leaves most columns is taken. None if this is no range."""
    splits = [(text[:at].strip(), text[at + 2 :].strip()) for at in range(len(text)) if text.startswith("..", at)]
    return max(
        filter(all, splits),
        key=lambda ends: (sum(bool(find(end)) for end in ends), sum(find(end) == end for end in ends)),
        default=None,
    )


def with_ranges_listed(scales: Mapping[str, Scale], columns: Sequence[str], find: Find) -> dict[str, Scale]:
    """A range that cannot be followed stays as written, and is reported when the score is computed."""
    named = {*columns, *scales}
    found = {}
    for name, scale in scales.items():
        lists = {key: _listed(getattr(scale, key), columns, named, find) for key in ("items", "reverse")}
        is_same = (lists["items"], lists["reverse"]) == (scale.items, scale.reverse)
        found[name] = scale if is_same else scale.spelled_out(lists)
    return found


def _listed(words: Sequence[str], columns: Sequence[str], named: Collection[str], find: Find) -> list[str]:
    items: list[str] = []
    for word in words:
        first, last = map(find, ends) if word not in named and (ends := ends_of(word, find)) else (None, None)
        between = (
            columns[columns.index(first) : columns.index(last) + 1] if first in columns and last in columns else []
        )
        items += between or [word]
    return items


def with_column_renamed(text: str, name: Callable[[str], str]) -> str:
    """An item or a range, as it reads once `name` has renamed the columns."""
    ends = ends_of(text, lambda end: end if name(end) != end else None)
    if name(text) != text or ends is None:
        return name(text)
    return text if ends == (renamed := tuple(map(name, ends))) else "..".join(renamed)
