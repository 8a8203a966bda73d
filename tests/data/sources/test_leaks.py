"""Marks are planted in all that an analysis does not use, and every byte that is written is searched for them.

A PDF is not searched: its text is a font's glyphs, and it is made from the HTML.
"""

import gzip
import io
import re
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

import regreport
from regreport.cli import main
from regreport.report.document.catalogue import load_catalogue
from regreport.report.sections.data.reading import NOTATIONS
from regreport.spec.discreet import discreet_text
from regreport.spec.load import load_spec
from regreport.system.secrets import shown

MARK = re.compile(rb"qqleak|(?<![\d.])7[.,]?654[.,]?3\d\d", re.I)
HEADER = "Siapa,Gaji,Lahir,Teman,ikut,kota,shift,q1,q2,x,y"
STEPS = {
    "sort": ["Siapa"],
    "scales": {"puas": ["q1", "q2"]},
    "derive": {"c": "scale(x)", "town": "factor(kota)"},
    "filter": 'ikut == "ya" & Siapa != "nobody"',
    "drop": ["Teman"],
}
MODEL = "y ~ c + puas + town"
REPORT = {"r_code": True, "formats": ["html", "docx"]}


def lines(count=40, start=0):
    """The first two rows are filtered out. Names come in two spellings, and numbers with thousands marks."""
    for n in range(start, start + count):
        name = f"qqleak {n}" if n % 8 else f"QQLEAK {n + 1}"
        ikut, kota, x = "ya", ("Bogor", "Depok")[n % 2], f'"1,{100 + 7 * n:03},000"'
        if n < 2:
            ikut, kota, x = "tidak", ("qqleak town", "QQLEAK TOWN")[n], '"7,654,321"'
        salary, friend = f'"Rp 7,654,3{n:02}"', f"qqleak {'ab'[n % 2]}"
        answers = f"{'AB'[n // 2 % 2]},{1 + n % 5},{1 + n * n % 5}"
        yield f"{name},{salary},{13 + n % 9}/01/1990,{friend},{ikut},{kota},{answers},{x},{n * n % 17}"


def table(count=40, start=0):
    return "\n".join(["Survey by qqleak", "", HEADER, *lines(count, start), "", "Note: qqleak was ill", ""])


def contents(name, content):
    yield name, content
    if content.startswith(b"\x1f\x8b"):
        yield name, gzip.decompress(content)
    elif content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            yield from ((f"{name}/{part}", archive.read(part)) for part in archive.namelist())


def leaks(printed=""):
    """In all but the user's own files, and the history's copies of the data, which a replay needs."""
    paths = [*Path("output").rglob("*"), *Path("project").glob("*.records/**/*")]
    files = [path for path in paths if path.is_file() and path.parent.parts[-2:] != ("history", "data")]
    assert files
    written = [
        ("printed", printed.encode()),
        *(one for path in files for one in contents(str(path), path.read_bytes())),
    ]
    return {name: found[0] for name, content in written if (found := MARK.search(content))}


def command(*words, status=(0,)):
    done = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert done.exit_code in status, done.output
    return done.output


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial", "summary"])
def test_a_report_with_its_script_and_cases(project, template):
    project.write({"a.csv": table(), "new.csv": table(4, 50)})
    report = REPORT | {"template": template}
    spec = project.spec({"path": "a.csv", **STEPS}, MODEL, report=report, predict={"data": "new.csv"}, language="id")
    assert leaks(command("run", spec) + command("check", spec)) == {}


def test_stacked_files_and_workbooks(project):
    project.write({"a1.csv": table(), "a2.csv": table(20, 40)})
    frame = pd.read_csv(io.StringIO("\n".join([HEADER.lower(), *lines(20, 60)])))
    frame.to_excel(project.folder / "a3.xlsx", index=False)
    assert leaks(command("run", project.spec({"path": "a*.*", **STEPS}, MODEL, report=REPORT))) == {}


def test_the_reading_is_still_told(project):
    project.write({"a.csv": table()})
    text = project.text(project.run({"path": "a.csv", **STEPS}, MODEL))
    assert "One line above the table was set aside." in text
    assert "The numbers in x have thousands separators." in text
    assert "1,114,000" not in text
    whole = project.text(project.run("a.csv", "y ~ x + kota"))
    assert "7,654,321 was read as 7654321" in whole
    assert "Gaji" not in whole


def test_every_notation_can_be_told_without_its_example():
    assert {f"unquoted.{topic}" for topic in NOTATIONS} <= load_catalogue("en").keys()


def test_a_summary_row_keeps_only_a_stock_label(project):
    for label, told in (("Total", "Total"), ("Total for qqleak", None)):
        project.write({"a.csv": f"who,x,y\na,11,13\nb,22,21\nc,33,37\nd,44,40\n{label},110,111\n"})
        assert project.run("a.csv").results["data"]["reading"]["summary_rows"]["items"][0]["label"] == told


def test_a_few_names_given_freely_are_no_group_of_respondents(project):
    names = ["qqleak a", "qqleak a", "qqleak b", "qqleak c", *[""] * 16]
    project.write({"a.csv": "Siapa,q1,q2,y\n" + "".join(f"{s},{n % 5},{n % 3},{n}\n" for n, s in enumerate(names))})
    run = project.run({"path": "a.csv", "scales": {"puas": ["q1", "q2"]}}, "y ~ puas")
    assert run.results["data"]["respondents"] == {}


@pytest.mark.parametrize(
    ("header", "mark"),
    [("1. Nama Lengkap", " "), ("Student Name", " "), ("Username", ""), ("Masukan", " "), ("A", "@")],
)
def test_names_and_answers_that_repeat_are_no_group_of_respondents(project, header, mark):
    rows = (f"qqleak{mark}{'abcd'[n % 4]},{'FM'[n % 2]},{n % 5},{n % 3},{n}\n" for n in range(20))
    project.write({"a.csv": f"{header},sex,q1,q2,y\n{''.join(rows)}"})
    run = project.run({"path": "a.csv", "scales": {"puas": ["q1", "q2"]}}, "y ~ puas")
    assert list(run.results["data"]["respondents"]) == ["sex"]


def test_a_group_has_nothing_of_the_others(project):
    rows = [f"A,{'uv'[n % 2]},{n},{n * n % 7}" for n in range(12)]
    rows += [f'B,{("qqleak", "QQLEAK", "w")[n % 3]},"7,654,3{n:02}",{n * n % 7}' for n in range(12)]
    project.write({"a.csv": "\n".join(["g,kind,x,y", *reversed(rows)])})
    command("run", project.spec("a.csv", "y ~ x + kind", for_each="g", report=REPORT), "--jobs", 1)
    assert {Path(name).parts[3] for name in leaks() if "groups" in name} == {"B"}
    assert len(pd.read_csv("output/spec/groups/A/regreport-data.csv")) == 12


def test_a_monitored_address(project, serve):
    server = serve(table().encode(), table(60).encode(), (b"", 403))
    hook = serve((b"", 200))
    url = server.url.replace("//", "//qqleak0@") + "/qqleak1/sales.csv?key=qqleak2&qqleak3#qqleak4"
    monitor = {"webhook": f"{hook.url}/services/qqleak5", "alerts": {"value": "models.chosen.n", "above": 1}}
    spec = project.spec({"url": url, **STEPS}, MODEL, report=REPORT, monitor=monitor)
    spec.write_text(f"# url: {server.url}/old?key=qqleak6\n{spec.read_text()}")
    (other := project.folder / "other.yaml").write_text(f"data: a.csv\nmodels: y ~ x\npredict:\n  data: {url}\n")
    project.write({"a.csv": table()})
    printed = [command("run", spec, status=[3]) for _ in range(2)]
    printed += [command("history", spec, *words) for words in (["--json"], ["--compare", 1, 2], ["--replay", 1])]
    printed += [command("schedule", spec, "--every", "day", "--for", kind) for kind in ("cron", "systemd", "windows")]
    printed += [command("run", spec, other, "--jobs", 1, status=[2])]
    assert "/qqleak1/sales.csv?key=qqleak2" in server.seen[0]["path"]
    assert hook.seen
    assert leaks("".join(printed) + "".join(told["body"].decode() for told in hook.seen)) == {}
    assert regreport.history(spec).runs[1]["differs"] == ["data"]


def test_an_address_that_is_set_for_one_run(project, serve):
    server = serve(table().encode())
    spec = project.spec({"url": f"{server.url}/?key=qqleak1", **STEPS}, MODEL)
    assert leaks(command("run", spec, "--set", f"data.url={server.url}/qqleak2")) == {}
    mapping = {"data": {"url": f"{server.url}/qqleak3", **STEPS}, "models": MODEL}
    assert not MARK.search(regreport.run(mapping).html().encode())


def test_a_typed_token_that_the_server_repeats_is_not_quoted(project, serve):
    assert "qqleak" not in project.problem(serve(b"bad key qqleak123,b\n1,2\n3,4\n").url + "/?key=qqleak123")


@pytest.mark.parametrize("more", [{}, {"rename": HEADER.split(",")}, {"types": {"Lahir": "date", "Teman": "factor"}}])
def test_an_assignment(project, more):
    cases = "\n".join([HEADER, *lines(3, 50)])
    project.write({"a.csv": table(40, 2), "new.csv": cases, "class.csv": "id,name\n01,A\n02,B\n"})
    assignment = {"roster": "class.csv", "variants": "sample"}
    steps = {"path": "a.csv", "drop": ["Teman"], **more}
    spec = project.spec(steps, "y ~ x + kota", assignment=assignment, predict={"data": "new.csv"}, seed=3)
    printed = command("assign", spec, "--solutions", "--format", "html,docx", "--jobs", 1)
    own = Path("output/spec/students/01")
    assert "`Siapa`" in printed
    assert regreport.run(own / "01.yaml").results["data"]["rows"] == 32
    printed += command("grade", spec, own / "answers.xlsx", "--jobs", 1, status=[0, 3])
    assert leaks(printed) == {}


@pytest.mark.parametrize(
    ("address", "cut"),
    [
        ("https://example.org/sales_2024.csv", "https://example.org/sales_2024.csv"),
        ("https://example.org/v1/secret/sales.csv?format=csv", "https://example.org/.../sales.csv?format=..."),
        ("https://example.org/9f8e7d6c-1b2a.csv?c2VjcmV0==", "https://example.org/...?..."),
        ("https://docs.google.com/spreadsheets/d/1aB/edit#gid=7", "https://docs.google.com/...#gid=..."),
        ("https://secret:@eo1x9k2mzq7ab3.example.org", "https://...@...example.org"),
        ("https://me:${REGREPORT_A}@example.org/?a=${REGREPORT_A}", None),
        ("${REGREPORT_HOST}/secret/${REGREPORT_A}.csv", "${REGREPORT_HOST}/.../${REGREPORT_A}.csv"),
        ("postgresql://me@db/shop?sslkey=secret", "postgresql://me@db/shop?sslkey=..."),
        ("sqlite:///data/shop.db", None),
    ],
)
def test_what_is_shown_of_an_address(address, cut):
    assert shown(address) == (cut or address) == shown(cut or address)


@pytest.mark.parametrize(
    "written",
    [
        "data: https://a.org/?k=qqleak\n",
        "data: {url: https://a.org/?k=qqleak, drop: z}\n",
        'data:\n  url: "https://a.org/?k=qq\\\n    leak"  # or https://a.org/qqleak\n',
        "data:\r\n  url: >-\r\n    https://a.org/?k=qqleak\r\n  drop: z\r\n",
        "title: &it https://a.org/?k=qqleak\ndata:\n  url: *it\n",
    ],
)
def test_a_spec_is_cut_however_its_address_is_written(written):
    text = discreet_text(written + "models: y ~ x\n")
    assert "leak" not in text
    assert load_spec(Path("spec.yaml"), unsaved=text).spec.data.url == "https://a.org/?k=..."
