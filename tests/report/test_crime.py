"""The printed crime report against what R prints for the same models."""

import re

import pytest
import yaml

from regreport.core.bundled import bundled


@pytest.fixture
def crime(report):
    spec = yaml.safe_load((bundled("specs") / "crime.yaml").read_text("utf-8"))
    spec["data"]["path"] = str(bundled("specs") / spec["data"]["path"])
    spec["report"]["sections"] = ["default", "traces", "sequential_anova", "fitted_values"]
    return lambda language: report(spec, language=language)


def test_english_tables_hold_the_numbers_of_r(crime):
    page = crime("en")
    row = page.table("Coefficients of the Backward model")["Share of males aged 14–24"]
    assert [row[key] for key in ("Estimate", "Standard error", "t", "p")] == ["9.33", "3.35", "2.786", "0.0083"]
    adjusted = {name: row["Adjusted R²"] for name, row in page.table("Comparison of the models").items()}
    assert (adjusted["Initial"], adjusted["Forward"], adjusted["Backward"]) == ("0.5014", "0.7307", "0.7444")
    assert [row["AIC"] for row in page.table("Selection steps of the Forward model").values()] == [
        *("561.02", "532.94", "524.22", "515.53", "512.37", "508.08", "504.79")
    ]
    trace = page.table("every candidate in the selection of the Backward model")
    assert (trace["Income inequality"]["1"], trace["Police spending in 1960"]["8"], trace["No change"]["8"]) == (
        "525.42",
        "537.93",
        "503.93",
    )
    assert page.table("Partial (type II)")["Police spending in 1960"]["Sum of squares"].startswith("1,672,03")
    assert page.table("Variance inflation")["Unemployment of males aged 35–39"]["VIF"] == "4.508"
    assert page.table("first rows")["3"]["Lower limit"] == "−29.25"
    assert re.search(
        r"(?i)The full model violates the assumptions? of [^.]*multicollinearity", page.text
    )  # a VIF of 113.6


def test_indonesian_sentences_hold_the_numbers_of_r(crime):
    page = crime("id")
    for fact in ("W = 0,9851; p = 0,8051", "BP = 13,510; df = 8; p = 0,0955", "RMSE 175,83", "78,88%", "−6.426,10"):
        assert fact in page.text
    assert re.search(r"rasio jenis kelamin[^.]*belum cukup bukti", page.text)  # p = 0.109
    assert (
        "turun 37,96 satuan jika peluang dipenjara bertambah 0,01 satuan" in page.text
    )  # the coefficient is −3796.032


def test_captions_are_numbered_in_order_and_every_link_has_its_target(crime):
    soup = crime("en").soup
    for selector, word in ((".table[id] .caption b", "Table"), ("figcaption b", "Figure")):
        labels = [label.text for label in soup.select(selector)]
        assert labels == [f"{word}\u00a0{number + 1}." for number in range(len(labels))]
    for link in soup.select("a.ref"):
        assert soup.find(id=link["href"][1:]).b.text == link.text + "."
    assert {link["href"][1:] for link in soup.select("a.ref")} == {
        box["id"] for box in soup.select(".table[id], figure")
    }
    assert all(image["alt"] and image["src"].startswith("data:") for image in soup.select("img"))
