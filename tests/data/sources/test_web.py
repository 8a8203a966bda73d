"""Downloads, webhooks and the secrets in their addresses, against a loopback server."""

import base64
import gzip
import json
import logging
import socket
import time
import traceback
from urllib.parse import quote

import pytest

import regreport
from regreport import InputError
from regreport.data.sources.download import export_link
from regreport.system import web_requests
from regreport.system.files import confined_to
from regreport.system.secrets import expanded, hidden
from regreport.system.web_requests import post_json

CSV = b"x,y\n1,2\n2,4\n3,5\n4,9\n"
SLOPE = 11 / 5
GZIP = {"Content-Encoding": "gzip"}
SECRET = "s3cr3t@:/?#%&+ é"
SHEETS = "https://docs.google.com/spreadsheets"


@pytest.mark.parametrize(
    "answers",
    [
        [CSV],
        [(CSV, 200, {"Content-Type": "text/html"})],
        [(gzip.compress(CSV[:9]) + gzip.compress(CSV[9:]), 200, GZIP)],
        [(b"", 302, {"Location": "/moved"}), CSV],
        [(b"", 503), (CSV[:12], 200, {"Content-Length": len(CSV)}), CSV],
        [(b'[{"x":1,"y":2},{"x":2,"y":4},{"x":3,"y":5},{"x":4,"y":9}]', 200, {"Content-Type": "application/json"})],
    ],
)
def test_a_download_is_read_as_a_file(project, serve, answers):
    run = project.run(f"{serve(*answers).url}/sales")
    assert run.coefficients["estimate"].iloc[1] == pytest.approx(SLOPE)


@pytest.mark.parametrize(
    ("answer", "message", "requests"),
    [
        ((b"", 404), "answered 404 Not Found", 1),
        ((b"", 401), "it needs a login", 1),
        ((CSV, 206), "answered 206", 1),
        ((b"", 500), "answered 500", 3),
        ((b"", 429, {"Retry-After": 3600}), "answered 429", 1),
        (b"\n<!DOCTYPE html><title>Sign in</title>", "a web page, such as a login page", 1),
        ((b"Sign in, <b>please</b>\n1,2\n", 200, {"Content-Type": "text/html"}), "a web page", 1),
        (b"", "an empty file", 1),
        ((CSV, 200, {"Content-Length": 999}), "cut off", 3),
        ((gzip.compress(CSV)[:-6], 200, GZIP), "cut off", 3),
        ((b"", 302, {"Location": "/again"}), "redirects more than 10 times", 11),
        ((b"", 302, {"Location": "file:///spec.yaml"}), "not https", 1),
        (CSV * 100, "larger than the limit of 1,000 bytes", 1),
        ((gzip.compress(CSV * 1000), 200, GZIP), "larger than the limit of 1,000 bytes", 1),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_is_explained_and_retried_only_if_it_may_pass(project, serve, monkeypatch, answer, message, requests):
    monkeypatch.setattr(web_requests, "MAX_BYTES", 1000)
    server = serve(answer)
    assert message in project.problem({"url": server.url})
    assert len(server.seen) == requests


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_slow_drip_meets_the_deadline(project, serve, monkeypatch, start):
    def drip(handler):
        handler.wfile.write(start)
        for _ in range(500):
            handler.wfile.write(b"1")
            time.sleep(0.02)

    monkeypatch.setattr(web_requests, "DOWNLOAD_SECONDS", 0.3)
    assert "did not finish answering within 0.3 seconds" in project.problem({"url": serve(drip).url})


def test_a_silent_server_and_a_closed_port(project, serve, monkeypatch):
    monkeypatch.setattr(web_requests, "SILENCE_SECONDS", 0.05)
    assert "was silent" in project.problem({"url": serve(lambda handler: time.sleep(1)).url})
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "cannot connect" in project.problem({"url": f"http://127.0.0.1:{unused.getsockname()[1]}"})


@pytest.mark.parametrize(
    ("link", "export"),
    [
        ("/d/1a-B_c/edit?usp=sharing", "/d/1a-B_c/export?format=csv"),
        ("/u/1/d/1a/edit?gid=77#gid=77", "/d/1a/export?format=csv&gid=77"),
        ("/d/1a", "/d/1a/export?format=csv"),
        ("/d/e/2PACX-1/pubhtml?gid=5&single=true", "/d/e/2PACX-1/pub?output=csv&gid=5"),
        ("/d/e/2PACX-1/pub?output=tsv", "/d/e/2PACX-1/pub?output=tsv"),
        ("/d/1a/export?format=xlsx", "/d/1a/export?format=xlsx"),
        ("/d/1a/gviz/tq?tqx=out:csv", "/d/1a/gviz/tq?tqx=out:csv"),
    ],
)
def test_a_google_sheets_link_becomes_its_export_link(link, export):
    assert export_link(SHEETS + link) == SHEETS + export


def test_a_named_sheet_needs_the_whole_workbook():
    assert export_link(f"{SHEETS}/d/1a/edit#gid=7", as_workbook=True) == f"{SHEETS}/d/1a/export?format=xlsx"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"url": "file:///spec.yaml"}, "not an http or https address"),
        ({"url": "SERVER/${HOME}"}, "only a variable written as ${REGREPORT_NAME}"),
        ({"url": "SERVER/$REGREPORT_TOKEN"}, "only a variable written as"),
        ({"url": "SERVER/${REGREPORT_UNSET}"}, "REGREPORT_UNSET is not set"),
        ({"url": "http://me:hunter2@HOST/a"}, "a password typed into it"),
        ({"url": "http://me:hunter2/@?x@HOST/a"}, "a password typed into it"),
        ({"url": "http://me@mail:hunter2@HOST/a"}, "a password typed into it"),
        ({"url": "SERVER/a?password=hunter2"}, "a password typed into it"),
        ({"sql": {"url": "postgresql://me:hunter2@HOST/a", "query": "SELECT 1"}}, "a password typed into it"),
        ({"sql": {"url": "sqlite:///a.db", "query": "SELECT '${REGREPORT_TOKEN}'"}}, "expanded only in"),
        ({"path": "${REGREPORT_TOKEN}.csv"}, "expanded only in"),
        ({"path": "http://me:hunter2@HOST/a"}, "under `url`"),
        ({"path": "a.csv", "url": "SERVER"}, "`path` and `url` are both given"),
    ],
)
def test_a_faulty_address_is_refused_unquoted_and_unvisited(project, serve, data, message):
    server = serve(CSV)
    written = json.dumps(data).replace("SERVER", server.url).replace("HOST", server.url.removeprefix("http://"))
    problem = project.problem(json.loads(written))
    assert message in problem
    assert "hunter2" not in problem
    assert not server.seen


def test_a_secret_reaches_the_server_and_nothing_else(project, serve, monkeypatch, caplog):
    monkeypatch.setenv("REGREPORT_KEY", SECRET)
    caplog.set_level(logging.INFO, "httpx")
    server = serve(f"Export for key {SECRET}\n\n".encode() + CSV)
    url = server.url.replace("//", "//me:${REGREPORT_KEY}@") + "/a.csv?key=${REGREPORT_KEY}"
    run = project.run({"url": url}, report={"r_code": True}, monitor={"webhook": f"{server.url}/hooks/s3cr3t"})
    assert server.seen[0]["path"] == f"/a.csv?key={quote(SECRET, safe='')}"
    assert base64.b64decode(server.seen[0]["Authorization"].split()[1]).decode() == f"me:{SECRET}"
    assert b"s3cr3t" not in b"".join([*run.render("html")[0].values(), caplog.text.encode()])
    assert f"The data were downloaded from {url}, and have 4 rows and 2 columns." in project.text(run)


def test_a_password_does_not_follow_a_redirect_to_another_server(project, serve, monkeypatch):
    monkeypatch.setenv("REGREPORT_KEY", SECRET)
    other = serve(CSV)
    project.run({"url": serve((b"", 302, {"Location": other.url})).url.replace("//", "//me:${REGREPORT_KEY}@")})
    assert "Authorization" not in other.seen[0]


@pytest.mark.parametrize("answer", [(b"", 403), b"bad key s3cr3t-t0ken,b\n1,2\n3,4\n", (b"", 302, {"Location": "?"})])
def test_no_traceback_holds_a_secret(project, serve, monkeypatch, answer):
    monkeypatch.setenv("REGREPORT_URL", f"{serve(answer).url}/a?key=s3cr3t-t0ken")
    with pytest.raises(InputError) as raised:
        project.run("${REGREPORT_URL}")
    assert "s3cr3t" not in "".join(traceback.format_exception(raised.value))


def test_hidden_covers_escaped_spellings_and_spares_other_words(monkeypatch):
    monkeypatch.setenv("REGREPORT_A", "a b/c")
    monkeypatch.setenv("REGREPORT_B", "port")
    assert hidden("a b/c, a%20b%2Fc, port, report") == "${REGREPORT_A}, ${REGREPORT_A}, ${REGREPORT_B}, report"


def test_an_untrusted_spec_expands_nothing(project, monkeypatch):
    monkeypatch.setenv("REGREPORT_KEY", SECRET)
    with confined_to(project.folder), pytest.raises(InputError, match="untrusted"):
        expanded("${REGREPORT_KEY}")


def test_a_webhook_is_posted_to_and_never_twice_in_doubt(serve, monkeypatch):
    server = serve((b"", 503), (b"", 204), lambda handler: None)
    monkeypatch.setenv("REGREPORT_HOOK", f"{server.url}/s3cr3t")
    post_json("${REGREPORT_HOOK}", {"text": "é"})
    with pytest.raises(InputError, match="did not confirm"):
        post_json("${REGREPORT_HOOK}", {"text": "é"})
    assert [(seen["path"], json.loads(seen["body"])) for seen in server.seen] == [("/s3cr3t", {"text": "é"})] * 3


@pytest.mark.parametrize(
    ("word", "encoding", "label"),
    [
        ("Łódź", "iso8859-2", "ISO-8859-2"),
        ("東京", "shift_jis", '"Shift_JIS"'),
        ("Köln", "utf-16-le", "utf-16le"),
        ("Köln", "latin-1", "ISO-8859-1"),
        ("Łódź", "utf-8", "ISO-8859-1"),
        ("Łódź", "utf-8-sig", "windows-1250"),
        ("Łódź", "utf-8", "binary"),
    ],
)
def test_an_answer_is_read_in_its_charset_and_replayed_alike(project, serve, word, encoding, label):
    text = "g,y\n" + "".join(f"{(word, 'a')[n % 2]},{n * n % 7}\n" for n in range(8))
    server = serve((text.encode(encoding), 200, {"Content-Type": f"text/csv; charset={label}"}))
    run = project.run(server.url, "y ~ g", monitor=True)
    assert project.column(run, "g")[0] == word
    run.write(formats="json")
    assert regreport.history(project.folder / "spec.yaml").replay(1).is_confirmed


def test_an_answer_that_is_not_in_its_charset_is_refused(project, serve):
    server = serve((b"x,y\n\xff\xff,1\n", 200, {"Content-Type": "text/csv; charset=euc-jp"}))
    assert "its answer is in euc-jp, and it is not" in project.problem(server.url)
