"""What the page may ask. An edit takes the spec's text and gives the new one; the rest answer about a given text."""

from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, current_app, request

from regreport.confine.wire import Superseded
from regreport.core.bundled import bundled
from regreport.results.plain import Json
from regreport.web.form.reading import read_form
from regreport.web.form.remedying import apply_remedy, remedies
from regreport.web.guard import REPORT_POLICY
from regreport.web.markup import data_pane, problem_list, render, script_words, spec_line, worth_showing
from regreport.web.uploads import MOST_BYTES, too_large
from regreport.web.words import PAGE_LANGUAGES, Refusal
from regreport.web.workspace import Workspace, data_path, written_at

DOWNLOADS = ("pdf", "docx", "html", "zip")

routes = Blueprint("page", __name__)


def workspace() -> Workspace:
    work: Workspace = current_app.config["WORKSPACE"]
    return work


def language() -> str:
    """The one in the address, or else the browser's."""
    asked = request.args.get("lang", "")
    return asked if asked in PAGE_LANGUAGES else request.accept_languages.best_match(PAGE_LANGUAGES, "id")


@routes.get("/")
def page() -> str:
    work, chosen = workspace(), language()
    start = {
        "text": work.text,
        "report": work.last_good and work.last_good.id,
        "has_file": work.file is not None,
        "most_bytes": MOST_BYTES,
        "words": script_words(chosen),
    }
    return render(
        "page",
        chosen,
        start=start,
        spec_name=work.file and work.file.path.name,
        examples={name: _title(name, chosen) for name in current_app.config["EXAMPLES"]},
        languages=PAGE_LANGUAGES,
        downloads=DOWNLOADS,
    )


@routes.get("/report.html")
def framed_report() -> Response:
    report = workspace().last_good
    return Response(report.html if report else "", headers={"Content-Security-Policy": REPORT_POLICY})


@routes.post("/spec")
def spec() -> Json:
    return {"text": workspace().text}


@routes.post("/edit")
def edit() -> Json:
    text = _given("text")
    for change in _given("changes", list, []):
        if not (isinstance(change, list) and len(change) == 2 and isinstance(change[0], str)):
            raise Refusal("bad_request")
        text = workspace().changed(text, *change)
    return _taken(text)


@routes.post("/remedy")
def remedy() -> Json:
    text, report = _given("text"), workspace().last_good
    if not (report and report.results and report.spec_text == text):
        raise Refusal("old_remedy")
    return _taken(apply_remedy(text, report.results, _given("id")))


@routes.post("/upload/<any(data, logo):kind>")
def upload(kind: str) -> Json:
    if (request.content_length or 0) > MOST_BYTES[kind]:
        raise too_large(kind)
    request.max_content_length = MOST_BYTES[kind]
    return {"name": workspace().keep(request.args.get("name", ""), request.get_data())}


@routes.post("/use")
def use() -> Json:
    return _taken(workspace().with_data(_given("text"), _given("name"), language()))


@routes.post("/example")
def example() -> Json:
    if (copy_to := current_app.config["EXAMPLES"].get(_given("name"))) is None:
        raise Refusal("bad_request")
    spec, *_ = copy_to(workspace().scratch)
    lines = spec.read_text("utf-8").splitlines(keepends=True)
    return _taken("".join(line for line in lines if not line.startswith("# yaml-language-server")))


@routes.post("/reopen")
def reopen() -> Json:
    if (file := workspace().file) is None:
        raise Refusal("bad_request")
    return _taken(file.read())


@routes.post("/save")
def save() -> Json:
    workspace().save(_given("text"))
    return {}


@routes.post("/view")
def view() -> Json:
    work, text = workspace(), _given("text")
    try:
        preview = work.preview(text, gives_way=True)
    except Superseded:
        return {"superseded": True}
    form, name = read_form(text, preview.columns, language()), work.file.path.name if work.file else data_path(text)
    parts = {
        "form": render("form", language(), form=form),
        "data": data_pane(preview, form, language()),
        "file": render("file", language(), name=name),
    }
    return {"parts": parts, "has_doubts": bool(preview.problems)}


@routes.post("/report")
def report() -> Json:
    work, text = workspace(), _given("text")
    if text != work.text:
        raise Refusal("other_tab", HTTPStatus.PRECONDITION_FAILED)
    try:
        made = work.report(text, language(), _given("quick", bool, False))
    except Superseded:
        return {"superseded": True}
    problems = worth_showing(made.problems, has_models=written_at(text, "models") is not None)
    offered = render("remedies", language(), remedies=made.results and remedies(text, made.results, language()))
    parts = {"problems": problem_list(problems, language()), "remedies": offered}
    return {"id": made.id, "pending": made.pending, "lines": list(map(spec_line, problems)), "parts": parts}


@routes.post(f"/download/<any({', '.join(DOWNLOADS)}):format>")
def download(format: str) -> Response:
    name, content = workspace().download(_given("text"), format, language())
    return Response(content, mimetype="application/octet-stream", headers={"File-Name": quote(name)})


def _given(name: str, kind: type = str, default: object = None) -> Any:
    body = request.get_json()
    value = body.get(name, default) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        raise Refusal("bad_request")
    return value.encode(errors="replace").decode() if isinstance(value, str) else value  # half of a surrogate pair


def _taken(text: str) -> Json:
    """Makes it the text that the page is working on."""
    work = workspace()
    work.take(text)
    return {"text": text, "saved": work.file is not None and work.file.text == text}


def _title(example: str, language: str) -> str:
    title = written_at((bundled("specs") / f"{example}.yaml").read_text("utf-8"), "title") or example
    return str(title.get(language, next(iter(title.values()))) if isinstance(title, dict) else title)
