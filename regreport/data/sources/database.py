"""One query, on a connection that the database itself keeps from writing."""

import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, CursorResult, NullPool, create_engine, make_url
from sqlalchemy.exc import SQLAlchemyError

from regreport.core.phrases import as_phrase, phrase, rewritten
from regreport.core.problems import InputError, SetupError, refuse
from regreport.data.sources.query_rows import as_bytes
from regreport.system.secrets import hidden
from regreport.system.workers import within

CONNECT_SECONDS = 15
QUERY_SECONDS = 120.0
BATCH_ROWS = 2000
FORMS = "write sqlite:///FILE.db or postgresql://USER:${REGREPORT_PASSWORD}@HOST/DATABASE"
# The driver's own words quote the address, or a piece of a password that it took for the host.
REFUSALS = {
    "password": "the database refused the user name or the password",
    "does not exist": "the server has no such database or user",
    "pg_hba.conf": "the database does not admit this user from this computer",
    "timeout": phrase("the database did not answer within {connect_seconds} seconds", connect_seconds=CONNECT_SECONDS),
    "connection option": "the database's address has a setting that is not known",
}


def query_bytes(address: str, query: str, folder: Path) -> bytes:
    """From an address whose variables are already expanded."""
    url = _parsed(address)
    try:
        return within(CONNECT_SECONDS + QUERY_SECONDS, partial(_query, url, query, folder))
    except TimeoutError:
        raise _too_slow() from None


def _parsed(address: str) -> URL:
    if address.startswith("postgres"):  # a whole address in one variable may have a bare @ in its password
        address = re.sub(r"@(?=[^?]*@)", "%40", address)
    try:
        url = make_url(address)
    except (SQLAlchemyError, ValueError):
        raise refuse("this is not a database's address", FORMS) from None
    if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        cause = "only SQLite and PostgreSQL can be opened read-only"
        raise refuse(cause, phrase("export the rows to a file, or {forms}", forms=as_phrase(FORMS)))
    if "@" in (url.host or ""):
        hint = "write it as %40, or keep the password in a variable of its own"
        raise refuse("the password in the database's address holds an @", hint)
    return url


def _query(url: URL, query: str, folder: Path) -> bytes:
    is_file = url.get_backend_name() == "sqlite"
    with _sqlite(url, folder) if is_file else _postgresql(url) as connection:
        end = time.monotonic() + QUERY_SECONDS
        try:
            if is_file:
                _restrict_sqlite(connection, end)
            else:
                _restrict_postgresql(connection)
            # With no parameters, : and % mean nothing to the driver. Streaming makes PostgreSQL's query the body
            # of a cursor, which can only be one SELECT, and so cannot end the transaction.
            options = {"no_parameters": True, "stream_results": not is_file}
            with connection.exec_driver_sql(query, execution_options=options) as result:
                if not result.returns_rows:
                    raise refuse("the query gives no table", "write one SELECT statement")
                return as_bytes(list(result.keys()), _batches(result, end))
        except (SQLAlchemyError, ValueError) as error:
            if time.monotonic() >= end:
                raise _too_slow() from None
            cause = phrase("the query failed: {words}", words=hidden(str(getattr(error, "orig", error))).split("\n")[0])
            raise refuse(cause, "it must be one SELECT statement, and can only read") from None


def _sqlite(url: URL, folder: Path) -> Connection:
    if url.host or not url.database or url.query:
        raise refuse("this does not name an SQLite file", "write sqlite:///FILE.db, with three slashes and no settings")
    path = folder / url.database
    try:
        if not path.is_file():
            cause = rewritten(phrase("no database `{name}`", name=url.database), hidden)
            raise refuse(cause, "check its name, which starts from the spec's folder")
        opener = partial(sqlite3.connect, f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=CONNECT_SECONDS)
        return create_engine("sqlite://", creator=opener, poolclass=NullPool).connect()
    except (SQLAlchemyError, OSError, ValueError):
        raise refuse("the database cannot be opened", "check that it is an SQLite file that you may read") from None


def _restrict_sqlite(connection: Connection, end: float) -> None:
    connection.exec_driver_sql("PRAGMA query_only = ON")
    driver: Any = connection.connection.driver_connection
    driver.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # ATTACH and VACUUM INTO would create files
    driver.set_progress_handler(lambda: time.monotonic() >= end, 10_000)


def _postgresql(url: URL) -> Connection:
    """Always by psycopg, on whose way of declaring a cursor the limit of one statement rests."""
    settings = {"connect_timeout": CONNECT_SECONDS, "autocommit": False, "client_encoding": "utf8"}
    try:
        engine = create_engine(url.set(drivername="postgresql+psycopg"), poolclass=NullPool, connect_args=settings)
        return engine.connect()
    except ImportError:
        raise SetupError("reading PostgreSQL needs its driver; run: pip install 'regreport[postgresql]'") from None
    except (SQLAlchemyError, ValueError, TypeError) as error:
        cause = next(
            (cause for word, cause in REFUSALS.items() if word in str(error)), "cannot connect to the database"
        )
        raise refuse(cause, "check `url`, its variables, and that the server is running") from None


def _restrict_postgresql(connection: Connection) -> None:
    for setting in (
        "TRANSACTION READ ONLY",
        f"LOCAL statement_timeout = {round(QUERY_SECONDS * 1000)}",
        "LOCAL cursor_tuple_fraction = 1",  # plan for all the rows, not the first few
        "LOCAL synchronize_seqscans = off",  # or a large table's scan starts wherever another has got to
    ):
        connection.exec_driver_sql(f"SET {setting}")


def _batches(result: CursorResult[Any], end: float) -> Iterator[Sequence[Sequence[object]]]:
    for batch in result.partitions(BATCH_ROWS):
        if time.monotonic() >= end:
            raise _too_slow()
        yield batch


def _too_slow() -> InputError:
    cause = phrase("the query did not finish within {query_seconds:g} seconds", query_seconds=QUERY_SECONDS)
    return refuse(cause, "select less, or add an index")
