"""A finding that hangs on one row says so where it is stated."""

from collections.abc import Iterable, Sequence

from regreport.report.sections.data.rows import row_name
from regreport.report.sections.model.names import term_name
from regreport.report.writing import Markup, Writer, joined


def either(w: Writer, items: Sequence[Markup]) -> Markup:
    return w.say("list.either", first=Markup(", ").join(items[:-1]), last=items[-1]) if len(items) > 1 else items[0]


def with_its_row(w: Writer, name: str, said: Markup | None, terms: Iterable[str]) -> Markup | None:
    """A sentence that puts these terms first, and after it the rows without which one of them has no evidence."""
    refits, lost = w.entries[name].get("sensitivity", []), dict[Markup, list[Markup]]()
    for term in terms:
        changes = {refit["row"]: refit["terms"][term]["change"] for refit in refits if term in refit["terms"]}
        if rows := [row_name(w, row) for row, change in changes.items() if change != "gained"]:
            lost.setdefault(either(w, rows), []).append(term_name(w, name, term))
    return said and joined(said, *(w.listed("hypotheses.one_row.lead", named, rows=at) for at, named in lost.items()))
