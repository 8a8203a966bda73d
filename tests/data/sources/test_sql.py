"""Queries on SQLite, and on the PostgreSQL that .ci/run starts."""

import os
import sqlite3
import sys
import traceback
from contextlib import closing
from urllib.parse import quote

import pytest

from regreport import InputError, SetupError
from regreport.data.reading.read import read_files
from regreport.data.sources import database, query_rows

TABLE = """
CREATE TABLE sales (x integer, y numeric, day date, shop text);
INSERT INTO sales VALUES (1, 2, '2024-01-01', 'a:b'), (2, 4.5, '2024-01-02', '50%'), (3, 5, '2024-01-03', NULL),
  (4, 9, '2024-01-04', 'é');
"""
PASSWORD = "s3cr3t@:/?#%&+ é"


@pytest.fixture
def sqlite(project):
    with closing(sqlite3.connect(project.folder / "my #1 %20.db")) as connection:
        connection.executescript(TABLE)
    return "sqlite:///my #1 %2520.db"


@pytest.fixture
def postgresql(monkeypatch):
    """As a user who owns the table, so that only the transaction stands between a query and a change."""
    if not (folder := os.environ.get("TEST_POSTGRESQL_SOCKET")):
        pytest.skip("needs the PostgreSQL that .ci/run starts, whose folder is named by TEST_POSTGRESQL_SOCKET")
    import psycopg

    monkeypatch.setenv("REGREPORT_PASSWORD", PASSWORD)
    with psycopg.connect(host=folder, port=5432, user="postgres", autocommit=True) as connection:
        connection.execute(f"""
            CREATE USER analyst PASSWORD '{PASSWORD}'; CREATE SCHEMA AUTHORIZATION analyst; SET ROLE analyst; {TABLE}
            CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM sales; SELECT 1'; RESET ROLE""")
        yield f"postgresql://analyst:${{REGREPORT_PASSWORD}}@/postgres?host={folder}&port=5432"
        connection.execute("DROP OWNED BY analyst; DROP USER analyst")


@pytest.fixture(params=["sqlite", "postgresql"])
def ask(request):
    url = request.getfixturevalue(request.param)
    return lambda query: {"sql": {"url": url, "query": query}}


def test_a_query_is_read_with_its_types_and_its_bytes_replay(project, ask):
    run = project.run(ask("SELECT * FROM sales ORDER BY x DESC; "), monitor={}, report={"r_code": True})
    assert run.coefficients["estimate"].iloc[1] == pytest.approx(10.75 / 5)
    assert project.column(run, "shop") == ["é", None, "50%", "a:b"]
    source = run.analysis.source
    again = read_files(source.files, run.analysis.loaded.spec.data)
    assert [column.kind for column in again.table.columns.values()] == ["number", "number", "date", "factor"]
    assert (again.name, again.sha256) == (source.name, source.sha256)
    assert "The data are the result of a query on the database" in project.text(run)
    assert b"s3cr3t" not in b"".join(run.render("html")[0].values())


def test_colons_and_percent_signs_are_left_alone(project, ask):
    query = "SELECT x, y, ':x %s %(y)s 100%%' AS z FROM sales WHERE shop LIKE '%:b' OR x % 4 <> 1 -- why?"
    assert project.column(project.run(ask(query)), "z") == [":x %s %(y)s 100%%"] * 4


def test_the_same_rows_in_another_order_have_the_same_checksum(project, ask):
    queries = [f"SELECT x, y FROM sales {end}" for end in ("ORDER BY x", "ORDER BY x DESC", "WHERE x > 1")]
    up, down, fewer = (project.run(ask(query)).results["data"]["sha256"] for query in queries)
    assert up == down != fewer


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM sales RETURNING x, y",
        "DROP TABLE sales",
        "SELECT * FROM sales; DELETE FROM sales",
        "SELECT * FROM sales; COMMIT; DELETE FROM sales; COMMIT",
        "WITH gone AS (DELETE FROM sales RETURNING *) SELECT * FROM gone",
        "SELECT wipe() AS x",
        "SELECT set_config('transaction_read_only', 'off', true), wipe()",
        "VACUUM INTO 'copy.db'",
        "ATTACH 'new.db' AS other",
    ],
)
def test_a_query_cannot_write(project, ask, tmp_path, query):
    project.spec("")
    before = set(tmp_path.rglob("*"))
    assert "the query failed" in project.problem(ask(query))
    assert set(tmp_path.rglob("*")) == before
    assert project.run(ask("SELECT * FROM sales")).results["data"]["rows"] == 4


def test_a_query_is_limited_in_time_and_rows(project, ask, monkeypatch):
    endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT {} FROM n"
    monkeypatch.setattr(query_rows, "MAX_ROWS", 100)
    assert "more than the limit of 100 rows" in project.problem(ask(endless.format("x")))
    monkeypatch.setattr(database, "QUERY_SECONDS", 0.2)
    assert "did not finish within 0.2 seconds" in project.problem(ask(endless.format("max(x)")))


def test_a_faulty_or_empty_query_is_explained(project, ask):
    assert "nowhere" in project.problem(ask("SELECT * FROM nowhere"))
    assert "gives no rows" in project.problem(ask("SELECT * FROM sales WHERE x > 9"))


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("sqlite:///absent.db", "no database `absent.db`"),
        ("sqlite://", "does not name an SQLite file"),
        ("sqlite:///file:absent.db?mode=rwc&uri=true", "does not name an SQLite file"),
        ("sqlite:///spec.yaml", "not a database"),
        ("mysql:///shop", "only SQLite and PostgreSQL can be opened read-only"),
        ("shop.db", "not a database's address"),
    ],
)
def test_an_address_that_cannot_be_used_creates_nothing(project, tmp_path, url, message):
    assert message in project.problem({"sql": {"url": url, "query": "SELECT * FROM sales"}})
    assert not list(tmp_path.rglob("*.db"))


def test_a_missing_driver_is_explained(project, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(SetupError, match=r"regreport\[postgresql\]"):
        project.run({"sql": {"url": f"postgresql:///shop?host={tmp_path}", "query": "SELECT 1"}})


def test_a_refused_password_is_in_no_traceback(project, postgresql, monkeypatch):
    monkeypatch.setenv("REGREPORT_PASSWORD", "wr0ng@pass")
    with pytest.raises(InputError, match="refused the user name or the password") as raised:
        project.run({"sql": {"url": postgresql, "query": "SELECT 1"}})
    assert "wr0ng" not in "".join(traceback.format_exception(raised.value))


def test_a_whole_address_may_be_one_variable(project, postgresql, monkeypatch):
    monkeypatch.setenv("REGREPORT_DATABASE", postgresql.replace("${REGREPORT_PASSWORD}", quote(PASSWORD, safe="@")))
    run = project.run({"sql": {"url": "${REGREPORT_DATABASE}", "query": "SELECT * FROM sales"}})
    assert run.results["data"]["file"] == "${REGREPORT_DATABASE}"


def test_postgresqls_own_types(project, postgresql):
    cells = "x::float8, y, x > 2 AS big, day + time '12:00' AS noon, x * interval '12 hours' AS wait, ARRAY[x] AS list"
    run = project.run({"sql": {"url": postgresql, "query": f"SELECT {cells} FROM sales ORDER BY x"}})
    assert [project.column(run, name)[0] for name in ("big", "noon", "wait", "list")] == [
        "FALSE",
        "2024-01-01",
        0.5,
        "[1]",
    ]
