"""A small spec for each registered fit and procedure, and the ways in which the contract's tests use one."""

import csv
import shutil

import numpy as np
import pandas as pd
import pytest
import yaml
from bs4 import BeautifulSoup

import regreport
from regreport.methods import FITS, method_of, procedures
from regreport.web.form.reading import read_form
from regreport.web.jobs.preview import preview
from tests.methods.declared import declared

PROCEDURES = {method.name: declared(method.name, "spec", None) for method in procedures()}
CASES = {
    fit: declared(method_of(fit).name, "spec", {}) | {"models": {"formula": f"{can.response} ~ x + z", "fit": fit}}
    for fit, can in FITS.items()
} | PROCEDURES
every_case = pytest.mark.parametrize("case", CASES)


def table(slope=1.0, rows=80):
    """A response of each kind, named for it, which rises with x by `slope` and has nothing to do with z."""
    random = np.random.default_rng(7)
    x, z, noise = random.normal(size=(3, 200))
    columns = {
        "x": x,
        "z": z,
        "g": random.choice(["a", "b"], 200),
        "measurement": 10 + 2 * slope * x + noise,
        "event": (random.logistic(size=200) < 2 * slope * x).astype(int),
        "count": random.poisson(np.exp(1 + slope * x / 2)),
        "positive": random.gamma(8, np.exp(slope * x / 2)),
        **{f"q{item}": np.clip(np.round(3 + x + random.normal(size=200) / 2), 1, 5) for item in (1, 2, 3)},
        "firm": [f"F{row // 10:02}" for row in range(200)],
        "year": 2001 + np.arange(200) % 10,
        "ordered": np.digitize(2 * slope * x + random.logistic(size=200), [-1, 1]) + 1,
    }
    columns["category"] = np.array(["low", "middle", "top"])[columns["ordered"] - 1]
    return pd.DataFrame(columns).head(rows).round(4)


def saved(folder, spec, data=None, **more):
    folder.mkdir(exist_ok=True)
    (table() if data is None else data).to_csv(folder / "d.csv", index=False)
    whole = spec | more | {"language": "en", "data": spec.get("data", {}) | {"path": "d.csv"}}
    (folder / "s.yaml").write_text(yaml.safe_dump(whole, sort_keys=False))
    return folder / "s.yaml"


def with_template(spec, template):
    cases = {"rows": [{"x": 1, "z": 0, "g": "a", "firm": "F00", "year": 2001, "q1": 3, "q2": 3, "q3": 4}]}
    return regreport.run(spec | {"predict": cases, "report": {"template": template}}, table())


def text_of(html):
    soup = BeautifulSoup(html, "html.parser")
    for listing in soup.select("pre, style"):
        listing.decompose()
    return " ".join(soup.get_text().split())


def graded(folder, spec, variants):
    """The key of two students, and their marks if they answer by it."""
    path = saved(folder, spec, assignment={"roster": "roster.csv", "variants": variants})
    (folder / "roster.csv").write_text("id,name\n1,First student\n2,Second student\n")
    regreport.assign(path, folder / "output")
    key = folder / "output" / "s" / "staff" / "key.csv"
    marks = regreport.grade(path, shutil.copy(key, folder / "answers.csv"), folder / "output").gradebook
    return list(csv.DictReader(key.read_text("utf-8-sig").splitlines())), marks


def monitored(folder, spec):
    """A first run, and one after rows with the opposite slope were added."""
    grown = pd.concat([table(), table(-1, 160).tail(80)])
    for data in (table(), grown):
        run = regreport.run(saved(folder, spec, data, monitor={}))
        run.write(folder / "output", "html")
    return run


def form(path):
    columns = preview(path.read_text(), str(path)).content["columns"]
    groups, controls = read_form(path.read_text(), columns, "en")["groups"], {}
    for group in groups:
        groups += group.get("groups", [])
        controls |= {control["key"]: control for control in group["controls"]}
    return controls
