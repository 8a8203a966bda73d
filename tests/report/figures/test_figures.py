import io
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import regreport
from regreport.report.document.numbers import Numbers
from regreport.report.document.writer import Writer
from regreport.report.figures.axes import scale_for, visible_points
from regreport.report.figures.diagnostics import Diagnostics
from regreport.report.figures.draw import Painter
from regreport.report.figures.lettering import Label
from regreport.report.figures.png import encoded
from regreport.report.figures.shapes import Bars, HeatMap, Intervals, Line, Plot, ScatterMatrix, Series, Zones


def test_the_residual_plot_shows_the_residuals_with_decimal_commas():
    # The fitted line is 0.5 + 0.8 x.
    run = regreport.run({"models": "y ~ x"}, pd.DataFrame({"x": [1, 2, 3, 4], "y": [1, 3, 2, 4]}))
    writer = Writer(run.analysis, "id", run.materials.design)
    axes = Painter(writer.numbers).draw(Diagnostics(writer, "model").residuals_against_fitted())
    assert axes.lines[0].get_xydata() == pytest.approx(np.array([[1.3, -0.3], [2.1, 0.9], [2.9, -0.9], [3.7, 0.3]]))
    assert [label.text for label in axes.figure.findobj(Label) if label.at == (0.5, 0)] == ["Nilai prediksi"]
    assert {"−0,5", "2", "3"} < {label.text for label in axes.figure.findobj(Label)}


def test_thinning_a_crowd_keeps_its_outliers():
    x, y = np.random.default_rng(1).normal(size=(2, 200_000))
    y[123] = 9
    shown = visible_points(x, y)
    assert 123 in shown
    assert len(shown) < 15_000


def test_large_values_move_their_power_of_ten_to_the_title():
    scale = scale_for(np.array([0, 4e9]), Numbers())
    assert (scale.labels, scale.suffix) == (["0", "1", "2", "3", "4"], " (× 10⁹)")


def test_the_labels_of_points_that_coincide_do_not_overlap():
    x = np.array([0, 1, 2, 9, 9, 9.0])
    plot = Plot("x", "y", "third", points=(x, x), marks=[(9, 9, str(row)) for row in (10001, 10002, 10003)])
    axes = Painter(Numbers()).draw(plot)
    boxes = [label.get_window_extent() for label in axes.figure.findobj(Label) if len(label.text) == 5]
    assert len(boxes) == 3
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert all(axes.figure.bbox.contains(*corner) for box in boxes for corner in box.corners())


def test_a_png_holds_the_pixels_unchanged():
    pixels = np.random.default_rng(1).integers(256, size=(5, 7, 4), dtype=np.uint8)
    assert np.array_equal(Image.open(io.BytesIO(encoded(pixels))), pixels[..., :3])


def test_a_picture_does_not_depend_on_those_drawn_before_it():
    x = np.arange(4.0)
    charts = [
        Plot("漢 $x$", "y", series=[Series("漢", (x, x))], marks=[(1, 1, " 2 ")]),
        HeatMap("", [*"abcde"], np.eye(5)),
        Bars("", "VIF", {"a": 1, "b": 12}, 10),
        Zones("", [(0, "0"), (1, "dL\n1"), (4, "4")], ["low", "high"], 2, "DW"),
    ]
    painter = Painter(Numbers())
    assert [painter.png(chart) for chart in charts * 2][4:] == [Painter(Numbers()).png(chart) for chart in charts]


def test_a_label_is_as_wide_as_its_font_says():
    # Each digit of STIX is half as wide as the type is high, and a space a quarter.
    axes = Painter(Numbers()).draw(Plot("10 20", "y", points=(np.arange(3.0), np.arange(3.0))))
    (title,) = (label for label in axes.figure.findobj(Label) if label.text == "10 20")
    assert title.get_window_extent().width == pytest.approx(2.25 * 9 / 72 * axes.figure.dpi, rel=0.01)


def test_a_crowd_that_fills_the_plot_makes_a_small_file():
    x, y = np.random.default_rng(1).uniform(size=(2, 200_000))
    assert len(Painter(Numbers()).png(Plot("x", "y", points=(x, y)))) < 150_000


NAMES = ["Persentase rumah tangga dengan akses terhadap sanitasi layak", "SMA/SMK", "Engineering", "Bangka Belitung"]
FOUR = np.arange(1.0, 5)


@pytest.mark.parametrize(
    "chart",
    [
        Plot(NAMES[0], NAMES[0], "third", points=(FOUR, FOUR), categories=tuple(NAMES)),
        Plot("x", "y", "half", points=(FOUR, FOUR), marks=[(i, i, name) for i, name in enumerate(NAMES, 1)]),
        Bars("", NAMES[0], dict.fromkeys(NAMES, 25.0), size="half"),
        Intervals("", "b", [(name, 1, 0, 2) for name in NAMES]),
        HeatMap("", NAMES, np.eye(4)),
        ScatterMatrix("", dict.fromkeys(NAMES, FOUR)),
    ],
)
def test_long_names_are_whole_and_inside_the_figure(chart):
    figure = Painter(Numbers()).draw(chart).figure
    labels = figure.findobj(Label)
    assert set(NAMES) <= {label.text.replace("\n", " ") for label in labels}
    assert all(figure.bbox.contains(*corner) for label in labels for corner in label.get_window_extent().corners())


def test_a_point_is_not_named_across_the_line():
    x = np.array([0, 1, 2, 9.0])
    level = Line(np.array([0, 9.0]), np.array([5, 5.0]), "trend")
    plot = Plot("x", "y", points=(x, np.array([0, 9, 3, 5.0])), lines=[level], marks=[(9, 5, "DKI Jakarta")])
    axes = Painter(Numbers()).draw(plot)
    (box,) = (label.get_window_extent() for label in axes.figure.findobj(Label) if label.text == "DKI Jakarta")
    assert not box.containsy(axes.transData.transform((0, 5))[1])
