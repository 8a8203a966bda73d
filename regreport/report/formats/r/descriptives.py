"""The data before any model."""

from regreport.report.formats.r.calls import check_call
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import string

MOST_PAIRED = 8
MOST_ROWS_PAIRED = 5000


def descriptives(s: Script) -> None:
    described = s.results["data"]["columns"]
    numeric = [name for name, column in described.items() if column["type"] == "number"]
    s.section("descriptives")
    if numeric:
        s.add(f"numbers <- {s.dat}[{s.names(numeric)}]", "describe(numbers)")
    for name, column in described.items():
        if column["type"] != "number":
            code = s.column(name, s.dat)
            s.add(f"range({code}, na.rm = TRUE)" if column["type"] == "date" else f"table({code})")
    if len(numeric) > 1:
        s.add('round(cor(numbers, use = "pairwise.complete.obs"), 6)')
        if len(numeric) <= MOST_PAIRED and len(s.data.table) <= MOST_ROWS_PAIRED:
            s.add("pairs(numbers)")


def response(u: Subject) -> None:
    """Of the chosen model, on its rows."""
    if found := u.s.results["data"]["response"]:
        u.s.note("response")
        u.s.add(f"y <- {u.undone(u.y)}", check_call(found["test"], e="y"))
        u.s.add(f"hist(y, main = NULL, xlab = {string(found['name'])})")
