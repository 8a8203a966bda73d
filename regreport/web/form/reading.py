"""The spec as a form."""

from collections.abc import Iterator, Sequence

from regreport.core.assumptions import CHECKS
from regreport.core.problems import InputError
from regreport.results.plain import Json
from regreport.spec.data import DECIMAL_MARKS, SEPARATORS, ColumnType, DataFile, Panel
from regreport.spec.fields import LANGUAGES
from regreport.spec.model import Spec
from regreport.spec.report import BUILT_IN, Cover, Report
from regreport.spec.shorthands import as_list
from regreport.web.form.changes import is_on, offered_tests, shown_authors, shown_tests
from regreport.web.form.controls import Controls, choice
from regreport.web.form.draft import Draft
from regreport.web.form.model_controls import models_group
from regreport.web.form.settings import default, options
from regreport.web.replies import PreviewColumn
from regreport.web.words import Words

LOGO_TYPES = "image/png,image/jpeg"


def read_form(text: str, columns: Sequence[PreviewColumn], language: str) -> Json:
    words = Words(language)
    try:
        draft = Draft(text)
    except InputError:
        return {"note": words.say("form.unreadable"), "groups": [], "columns": [], "reader": None}
    c = Controls(draft, columns, words)
    groups = [models_group(c), _panel(c), _tests(c), _report(c), _cover(c)]
    reader = None if draft.get("data", "sql") else _reader(c)
    return {"note": "", "groups": groups, "columns": list(_columns(c)), "reader": reader}


def _panel(c: Controls) -> Json:
    names = [*c.named("form.panel", [""]), *(choice(column["name"]) for column in c.columns if not column["derived"])]
    controls = [c.one_of(f"panel_{key}", ("data", "panel", key), names) for key in Panel.model_fields]
    return c.group("panel", controls, folded=not c.draft.get("data", "panel"))


def _tests(c: Controls) -> Json:
    offered = {name: check for name, check in CHECKS.items() if name in offered_tests(c.draft)}
    assumptions = dict.fromkeys(check.assumption for check in offered.values())
    choices = [
        choice(name, c.words.name(f"tests.{name}.name", name), c.words.name(f"assumptions.{about}.title", about))
        for about in assumptions
        for name, check in offered.items()
        if check.assumption == about
    ]
    controls = [c.picked("tests", ("tests",), shown_tests(c.draft), choices)]
    if c.draft.get("tests") is not None:
        controls.append(c.control("action", "usual_tests", ("usual_tests",)))
    numbers = [c.text(key, (key,), default(Spec.model_fields[key]), "number") for key in ("alpha", "vif_limit")]
    return c.group("tests", [*controls, *numbers])


def _report(c: Controls) -> Json:
    templates, switch = c.named("form.template", BUILT_IN), ("report", "r_code")
    controls = [
        *c.texts("title", ("title",)),
        c.one_of("template", ("report", "template"), templates, default(Report.model_fields["template"])),
        c.picked("language", ("language",), c.draft.languages, c.named("form.language", LANGUAGES)),
        *c.texts("source", ("report", "source")),
        c.control("toggle", "r_code", switch, is_on(c.draft.get(*switch))),
    ]
    return c.group("report", controls)


def _cover(c: Controls) -> Json:
    controls = []
    for name in Cover.model_fields:
        path = ("report", "cover", name)
        if name == "authors":
            labels = {part: c.words.say(f"form.authors.{part}") for part in ("name", "id", "add", "remove")}
            controls.append(c.control("authors", name, path, shown_authors(c.draft.get(*path)), labels=labels))
        elif name == "logo":
            controls.append(c.text(name, path, kind="logo", accept=LOGO_TYPES))
        else:
            controls += c.texts(name, path, in_each_language=False)
    return c.group("cover", controls, folded=not c.draft.get("report", "cover"))


def _columns(c: Controls) -> Iterator[Json]:
    spelled = {step: c.spellings(c.draft.mapping("data", step)) for step in ("types", "labels", "units")}
    kinds = c.named("form.type", options(ColumnType.model_fields["type"]))
    for column in c.columns:
        name, written = column["name"], "" if column["derived"] else column["written"]
        typed, label, unit = (("data", step, names.get(name, name)) for step, names in spelled.items())
        is_typed = c.draft.get(*typed) is not None
        offered = [*c.named("form.type", [""] if is_typed else []), *kinds]
        controls = [
            c.control("text", "name", ("columns", name, written), name, placeholder=written),
            c.one_of("type", (*typed, "type"), offered, "factor" if is_typed else column["type"]),
        ]
        if column["type"] == "factor" and len(levels := column["levels"]) > 1:
            controls.append(c.one_of("reference", (*typed, "reference"), list(map(choice, levels)), levels[0]))
        yield {"name": name, "controls": [*controls, *c.texts("label", label), *c.texts("unit", unit)]}


def _reader(c: Controls) -> Json:
    controls = []
    for key in DataFile.model_fields:
        path = ("data", key)
        if key == "header":
            rows = ", ".join(map(str, as_list(c.draft.get(*path))))
            controls.append(c.control("text", key, path, rows, placeholder=""))
        elif words := options(DataFile.model_fields[key]):
            choices = c.named(f"form.{key}", ["", *words])
            marks = {"separator": SEPARATORS, "decimal": DECIMAL_MARKS}.get(key, {})
            for entry in choices:  # the spec may give the mark itself
                if marks.get(entry["value"]) == (given := c.draft.get(*path)) and given:
                    entry["value"] = given
            controls.append(c.one_of(key, path, choices))
        else:
            controls.append(c.text(key, path))
    return c.group("reader", controls, folded=bool(c.columns))
