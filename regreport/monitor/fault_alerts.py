"""A fault in the new data is an alert by itself, since no spec could foresee it."""

from regreport.analysis.jsonable import Json
from regreport.problems import listing, printable

WORDING = {
    "column": "`{file}` has no values under {columns}, so {count:,} of the {of:,} new rows cannot be used; "
    "if it has another name there, join the two under `data.rename`",
    "spelling": "`{file}` has `{spelling}` in place of {columns}, so {count:,} of the {of:,} new rows cannot be used; "
    "if they are one column, join them with `rename: {rename}` under `data`",
    "missing": "{count:,} of the {of:,} new rows cannot be used, for values are missing in {columns}",
    "filter": "{count:,} of the {of:,} new rows do not pass `data.filter`; check how their values are written",
    "window": "{count:,} of the {of:,} new rows are outside the window; check the dates",
    "other": "{count:,} of the {of:,} new rows cannot be used by the model",
    "repeated": "{count:,} of the {of:,} new rows repeat other rows and are counted again; remove the copies",
    "shrunk": "the number of rows fell from {of:,} to {count:,}; check that the data is complete",
    "moved": "the number of rows fell from {of:,} to {count:,}, in a window that ends on {newest}; check the dates",
    "cut_off": "the file has grown, but only its first {count:,} rows are read; remove `data.rows`",
    "retyped": "the type of {columns} has changed, so the model is not the one that it was; set it under `data.types`",
}


def fault_alerts(changes: Json | None) -> list[Json]:
    """In the form of `News.alerts`."""
    blank: Json = {"rule": "fault", "limit": None, "value": None, "before": None, "message": {}}
    return [
        {"path": f"changes.faults.{index}", **blank, "fault": fault, "text": _text(fault)}
        for index, fault in enumerate(changes["faults"] if changes else [])
    ]


def _text(fault: Json) -> str:
    columns = listing([f"`{name}`" for name in fault.get("columns", [])])
    return printable(WORDING[fault["reason"]].format_map(fault | {"columns": columns}))
