"""Whatever a spec or a cell says is shown, and never obeyed by a browser, a spreadsheet or a terminal."""

import csv
import io
import socket

import numpy as np
import pandas as pd
import pypdf
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from PIL import Image

import regreport
from regreport.cli import main
from regreport.report.figures.draw import Painter
from regreport.report.formats.pdf import render_pdf

MARKUP = "=\"'><blink onclick=x>$\\bad{$ {0} {{7*7}} %s &lt;"
X, E = np.random.default_rng(1).normal(size=(2, 30))
DATA = pd.DataFrame({f"y{MARKUP}": X + E, f"x{MARKUP}": X, f"g{MARKUP}": [f"{g}{MARKUP}" for g in "abc"] * 10})
DATA[f"b{MARKUP}"] = np.where(X + 2 * E > 0, MARKUP, "no")
Y, SLOPE, GROUP, EVENT = (f"`{name}`" for name in DATA)
MODELS = {
    "ols": {"formula": f"{Y} ~ {SLOPE} * {GROUP}", "select": {"method": "both", "keep": [SLOPE, GROUP]}},
    "huber": {"formula": f"{Y} ~ {SLOPE}", "fit": "huber"},
    "loess": {"formula": f"{Y} ~ {SLOPE}", "fit": "loess"},
    "logistic": {"formula": f"{EVENT} ~ {SLOPE} + {GROUP}", "fit": "logistic", "event": MARKUP},
}


@pytest.mark.parametrize(("fit", "language"), [("ols", "id"), *((fit, "en") for fit in MODELS)])
def test_markup_stays_text_in_pages_figures_and_csv_files(monkeypatch, fit, language):
    if language == "en":  # the other is drawn in full, which would fail if `$\\bad{$` were read as maths
        monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")
    spec = {
        "title": MARKUP,
        "data": {"labels": {f"x{MARKUP}": MARKUP}, "units": {f"y{MARKUP}": MARKUP}},
        "models": {MARKUP: MODELS[fit]},
        "predict": {"grid": [f"x{MARKUP}", f"g{MARKUP}"]},
        "report": {"cover": {"authors": [MARKUP], "course": MARKUP}, "text": {"data": "<blink> {{ chosen }}"}},
    }
    files, _ = regreport.run(spec, DATA).render("html", language)
    page = BeautifulSoup(files[f"report.{language}.html"], "html.parser")
    assert not page.select("blink, [onclick], script, [src]:not([src^='data:']), a:not([href^='#'])")
    assert page.h1.text == MARKUP
    for name in ("observations.csv", "predictions.csv"):
        assert {row["model"] for row in csv.DictReader(io.StringIO(files[name].decode()))} == {f"'{MARKUP}"}


def test_control_characters_do_not_reach_the_terminal(spec):
    path = spec('data: marks.csv\nmodels: mark ~ absent\n"\\x1b[2J\\x9b\\u202e\\nforged": 1\n')
    path.with_name("marks.csv").write_text("mark,\x1b]0;title\x07\n1,2\n2,3\n")
    message = CliRunner().invoke(main, ["check", str(path)], color=True).stderr
    assert "\\x1b[2J\\x9b\\u202e forged" in message
    assert "\\x1b]0;title\\x07" in message
    assert all(line.isprintable() for line in message.split("\n"))


def test_a_pdf_fetches_nothing(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "private.png")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        local = (tmp_path / "private.png").as_uri()
        pdf = render_pdf(f'<link rel=stylesheet href="{address}"><img src="{address}"><img src="{local}">')
        with pytest.raises(BlockingIOError):
            server.accept()
    assert not pypdf.PdfReader(io.BytesIO(pdf)).pages[0].images
