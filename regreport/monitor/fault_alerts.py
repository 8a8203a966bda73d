"""A fault in the new data is an alert by itself, since no spec could foresee it."""

from regreport.core.problems import listing, printable
from regreport.results.changes import Fault
from regreport.results.monitored import FiredAlert

WORDING = {
    "column": "there are no values under {columns} in {files}, so the rows from there ({count:,}) cannot be used; "
    "if the column has another name there, join the two under `data.rename`",
    "spelling": "`{spelling}` stands in place of {columns} in {files}, so the rows from there ({count:,}) cannot be "
    "used; if they are one column, join them with `rename: {rename}` under `data`",
    "missing": "{count:,} of the {of:,} new rows cannot be used, for values are missing in {columns}",
    "filter": "{count:,} of the {of:,} new rows do not pass `data.filter`; check how their values are written",
    "window": "{count:,} of the {of:,} new rows are outside the window; check the dates",
    "other": "{count:,} of the {of:,} new rows cannot be used by the model",
    "repeated": "{count:,} of the {of:,} new rows repeat other rows and are counted again; remove the copies",
    "shrunk": "the number of rows fell from {of:,} to {count:,}; check that the data is complete",
    "moved": "the number of rows fell from {of:,} to {count:,}, in a window that ends on {newest}; check the dates",
    "cut_off": "the file has grown, but only its first {count:,} rows are read; remove `data.rows`",
    "retyped": "the type of {columns} has changed, so the model is not the one that it was; set it under `data.types`",
    "still_unusable": "some rows cannot be used ({count:,}, from row {first:,})",
    "still_outside": "some rows came outside the window ({count:,}, from row {first:,}); check the dates",
    "still_repeated": "some rows are copies of others ({count:,}, from row {first:,}); remove the copies",
}
STILL_OPEN = "the fault of run {since} remains: {fault}; if the data is right, put `accept: {since}` under `monitor`"
MOST_NAMED = 5


def fault_alerts(faults: list[Fault]) -> list[FiredAlert]:
    return [_alert(f"changes.faults.{index}", fault) for index, fault in enumerate(faults)]


def _alert(path: str, fault: Fault) -> FiredAlert:
    brief = fault.copy()
    brief.pop("rows", None)
    lists = {"columns": fault.get("columns", []), "files": fault.get("files", [])}
    names = {key: listing([f"`{name}`" for name in own], MOST_NAMED) for key, own in lists.items()}
    text = WORDING[fault["reason"]].format_map({**fault, **names})
    text = printable(STILL_OPEN.format(since=fault["since"], fault=text) if "since" in fault else text)
    return FiredAlert(path=path, rule="fault", limit=None, value=None, before=None, message={}, fault=brief, text=text)
