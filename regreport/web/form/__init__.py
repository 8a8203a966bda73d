"""The spec as a form, and the edits to its text that the form's controls ask for.

`reading.read_form` gives

    Form    = {"note": str,         "", or that the text is not YAML; there are then no groups, columns or reader
               "groups": [Group],   by id: "models" (with a group for each model), "panel", "tests", "report", "cover"
               "columns": [{"name": str, "controls": [Control]}],   for the data table, in the order of `columns`
               "reader": Group | None}                              how the file is read
    Group   = {"id": str, "label": str, "controls": [Control], "groups": [Group],
               "folded": bool}      seldom needed, so it may start closed
    Control = {"key": str,          unique in the form; opaque, and handed back to `apply_change`
               "name": str,         what it sets, such as "response", "fit" or "type"; not unique
               "kind": str, "label": str, "help": str, "value": ..., and what its kind adds}

    kind       value, shown and sent back        adds
    text       str; "" removes it                "placeholder": str
    number     str, as written; "" removes it    "placeholder": str (the default). A decimal comma is understood
    choice     str, one of the choices' values   "choices": [{"value": str, "label": str, "group": str}]
    choices    [str], any of them                "choices", likewise. "group" is a heading for its run, or ""
    toggle     bool
    authors    [{"name": str, "id": str}]        "labels": {"name", "id", "add", "remove"}
    logo       str, a file beside the spec       "accept": str. The page stores the file and sends its name, or ""
    action     None; a button that sends True
    spec_only  str, shown but not editable       "line": int, where to edit it in the spec

Every label, help, note and value is plain text, never HTML. A change may add or remove controls, so read the form again
after each one.
"""
