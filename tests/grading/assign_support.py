"""A small class on a copy of an example's data."""

import csv
import gzip
import json
import re
import shutil

import pandas as pd
import yaml

import regreport
from regreport.core.bundled import bundled

SEED = 86420975
SLOPE = {"slope": {"ask": "The slope?", "answer": "models.model.coefficients.wt.estimate"}}


class Lab:
    def __init__(self, folder, data="mtcars", ids=("007", "008"), **spec):
        self.folder, self.spec = folder, folder / "lab.yaml"
        self.output, self.records = folder / "output" / "lab", folder / "lab.records" / "assignment"
        folder.mkdir(exist_ok=True)
        if "\n" in data:
            (folder / "table.csv").write_text(data, "utf-8")
        else:
            shutil.copy(bundled("specs") / "data" / f"{data}.csv", folder / "table.csv")
        self.content = {"language": "en", "seed": SEED, "models": "mpg ~ wt", "tests": ["shapiro_wilk"]}
        self.content |= {"data": {"path": "table.csv"}, "assignment": {"roster": "class.csv", "variants": "sample"}}
        self.enrol(*ids)
        self.edit(**spec)

    def enrol(self, *ids):
        (self.folder / "class.csv").write_text("NIM,Nama\n" + "".join(f"{id},Student {id}\n" for id in ids))

    def edit(self, steps=None, **changes):
        self.content["data"] |= steps or {}
        for key, value in changes.items():
            section = self.content["assignment"] if key in ("variants", "questions") else self.content
            section.pop(key) if value is None else section.update({key: value})
        self.spec.write_text(yaml.safe_dump(self.content, sort_keys=False, allow_unicode=True), "utf-8")

    def assign(self, **options):
        return regreport.assign(self.spec, self.folder / "output", **options)

    def file(self, id, name="data.csv"):
        return self.output / "students" / id / name

    def frame(self, id):
        return pd.read_csv(self.file(id))

    def sheet(self, id="007"):
        page = self.file(id, "questions.en.html").read_text("utf-8")
        return re.sub("<[^>]+>", "", page[page.index("<main") :])

    def keys(self):
        rows = csv.DictReader((self.output / "staff" / "key.csv").read_text("utf-8-sig").splitlines())
        return {row["id"]: row for row in rows}

    def results(self, id):
        return json.loads(gzip.decompress((self.records / "issued" / id / "key.json.gz").read_bytes()))["results"]

    def rubric(self):
        return yaml.safe_load((self.records / "rubric.yaml").read_text("utf-8"))["assignment"]["questions"]


def files_under(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
