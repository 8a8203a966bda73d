"""What a figure shows, with nothing about how it is drawn."""

from dataclasses import dataclass, field
from typing import Literal

from regreport.core.arrays import Floats

Pair = tuple[Floats, Floats]
Size = Literal["third", "half", "wide", "full"]
MOST_SERIES = 8  # that a plot can tell apart


@dataclass(frozen=True, eq=False)
class Line:
    x: Floats
    y: Floats
    style: Literal["trend", "guide", "solid", "thread", "faint"] = "guide"
    note: str = ""  # printed where the line leaves the plot


@dataclass(frozen=True, eq=False)
class Series:
    """One of several things in a plot. Each gets its own colour, marker and dashes, and an entry in the key."""

    label: str
    points: Pair | None = None
    line: Pair | None = None


@dataclass(frozen=True, eq=False)
class Plot:
    x_label: str  # empty for a box plot, whose x runs from -1 to 1 and has no scale
    y_label: str
    size: Size = "wide"
    title: str = ""
    points: Pair | None = None
    stems: Pair | None = None
    bars: Pair | None = None  # the edges and the heights of a histogram
    areas: list[Pair] = field(default_factory=list)  # shaded between a curve and zero
    lines: list[Line] = field(default_factory=list)  # guides are cut off at the edge of the data
    series: list[Series] = field(default_factory=list)
    segments: tuple[Floats, Floats, Floats] | None = None  # upright: their x, and their two ends
    rings: Pair | None = None  # drawn around points that matter
    levels: list[float] = field(default_factory=list)  # horizontal guides, always in view
    y_span: tuple[float, ...] = ()  # heights kept in view, so that panels share a scale
    marks: list[tuple[float, float, str]] = field(default_factory=list)
    counts: Literal["", "x", "y"] = ""  # the axis that has whole numbers only
    categories: tuple[str, ...] = ()  # name the places 1, 2, ... of the horizontal axis
    alt: str = ""  # if it is empty, the figure describes the plot from its labels and its data


@dataclass(frozen=True, eq=False)
class Bars:
    alt: str
    x_label: str
    values: dict[str, float]
    limit: float | None = None
    size: str = "wide"


@dataclass(frozen=True, eq=False)
class HeatMap:
    alt: str
    names: list[str]
    values: Floats

    @property
    def size(self) -> str:
        return "full" if len(self.names) > 7 else "wide"


@dataclass(frozen=True, eq=False)
class ScatterMatrix:
    alt: str
    columns: dict[str, Floats]

    @property
    def size(self) -> str:
        return "full" if len(self.columns) > 4 else "wide"


@dataclass(frozen=True, eq=False)
class Zones:
    """A line cut into named zones, with one value marked on it. The zones are drawn equally wide."""

    alt: str
    edges: list[tuple[float, str]]  # rising, from one end to the other, each with its label; a label may have two lines
    names: list[str]  # one fewer than the edges
    value: float
    label: str
    size: str = "full"


@dataclass(frozen=True, eq=False)
class Intervals:
    """Estimates with their intervals, one below the other. Those that miss the reference line are filled in."""

    alt: str
    x_label: str
    rows: list[tuple[str, float, float, float]]  # name, estimate, lower, upper
    reference: float = 0
    logarithmic: bool = False
    size: str = "full"


@dataclass(frozen=True, eq=False)
class Track:
    """A figure in each of several runs; NaN where a run does not have it."""

    title: str
    values: Floats
    limits: Pair | None = None


@dataclass(frozen=True, eq=False)
class Tracks:
    """One below the other, each on its own scale."""

    alt: str
    x_label: str
    x: Floats
    tracks: list[Track]
    size: str = "full"


@dataclass(frozen=True)
class Arrow:
    start: int  # the places of its boxes
    end: int
    label: str
    is_dotted: bool = False  # a dash beside its label would pass for a minus sign


@dataclass(frozen=True, eq=False)
class Diagram:
    alt: str
    boxes: list[str]  # an arrow runs from an earlier one to a later one
    arrows: list[Arrow]
    notes: dict[int, str]  # each points at a box in which arrows end
    is_low: bool = False  # for a page with little room
    size: str = "full"


Chart = Diagram | Plot | Bars | HeatMap | ScatterMatrix | Zones | Intervals | Tracks
