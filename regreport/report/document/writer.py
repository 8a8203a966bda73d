"""What every section writes with: one language's sentences, names and numbers for one analysis."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextvars import ContextVar
from dataclasses import replace
from itertools import count
from typing import Any

from markupsafe import Markup

from regreport.formula.syntax import Call, Name, Node, bind, unwrapped
from regreport.report.document.blocks import Cell, Figure, Image, Paragraph, TableBlock
from regreport.report.document.locale import Locale
from regreport.report.document.numbers import UNDEFINED, Numbers
from regreport.report.document.tables import WRAPPED_TEXT, Row, fit_table
from regreport.report.figures.alt_text import described
from regreport.report.figures.draw import Painter
from regreport.report.figures.drawing_process import DRAWING_PROCESS
from regreport.report.figures.shapes import Chart, Plot
from regreport.report.naming import Naming, model_names
from regreport.report.templating.design import Design
from regreport.report.templating.images import png_uri
from regreport.results.estimates import Tested
from regreport.results.model_data import AnalysisData
from regreport.results.monitored import MonitoredRun
from regreport.results.whole import reported_models
from regreport.spec.fields import Language, pick
from regreport.spec.model import Spec
from regreport.spec.report import EXTRA_FIGURES, FigureName

# A process that writes many reports sets a painter that remembers its figures.
PAINTER: ContextVar[Callable[[Numbers], Painter]] = ContextVar("painter", default=Painter)
# What a user writes has its `<` escaped, so it cannot pass for one.
TICKET = re.compile(r"<png (\d+)>")
Notes = Iterable[Markup | None]


def code(text: object) -> Markup:
    """A name or an expression. One too long for a table's column breaks after an underscore, or else anywhere."""
    written = str(text)
    if all(len(word) <= WRAPPED_TEXT for word in written.split()):
        return Markup("<code>{}</code>").format(written)
    is_long = any(len(piece) > WRAPPED_TEXT for piece in written.replace("_", " ").split())
    element = Markup('<code class="long">{}</code>' if is_long else "<code>{}</code>")
    return element.format(Markup("_<wbr>").join(written.split("_")))


def paragraph(*sentences: Markup | None) -> Paragraph:
    return Paragraph([sentence for sentence in sentences if sentence])


def joined(*sentences: Markup | None) -> Markup:
    return Markup(" ").join(sentence for sentence in sentences if sentence)


class Writer(Locale):
    def __init__(
        self,
        analysis: AnalysisData,
        language: Language,
        design: Design,
        this_run: MonitoredRun | None = None,
        after: "Writer | None" = None,
    ) -> None:
        super().__init__(design.catalogue(language), design.layout.decimal_mark, design.layout.digits)
        self.this_run = this_run
        self.analysis = analysis
        self.results = analysis.results
        self.models, self.entries = analysis.models, analysis.results["models"]  # each by the model's name
        self.spec = analysis.loaded.spec
        self.language = language
        self.layout = design.layout
        self.concluding = self.results["conclusion"]["model"]
        self.reported = reported_models(self.results, bool(self.spec.choose))
        self.appends_dummies = False  # set once the sections are known; a page without them keeps all in the body
        self.naming = Naming(self, analysis, language)
        self.overwritten = self.naming.overwritten
        self.alpha = self.numbers.level(self.spec.alpha)
        self.has_tests = not all(model.can.is_penalized for model in self.models.values())  # or else it gives no p
        self.p_head = "item_sig" if self.spec.report.base == "thesis" else "p"  # a thesis has SPSS's "Sig."
        self._decimals: dict[str, int] = {}  # of each model's coefficients
        self._painter = PAINTER.get()(self.numbers)
        self.quoted: Mapping[str, object] = analysis.results  # what the user's `{{ paths }}` are looked up in
        # A report of several parts has a writer for each. They number their tables and figures together.
        self.all_parts: list[Writer] = after.all_parts if after else []
        self.all_parts.append(self)
        self._ids: Iterator[int] = after._ids if after else count(1)
        self._figures: list[Figure] = after._figures if after else []
        self._pictures: list[bytes | Future[bytes]] = after._pictures if after else []
        equations = (name for name in self.spec.models if name in self.spec.path_analysis)
        numbered = {name: self.plain("paths.equation_name", number=at) for at, name in enumerate(equations, 1)}
        labels = {
            name: pick(model.label, language) or numbered.get(name, "") for name, model in self.spec.models.items()
        }
        self._model_names = model_names(labels)

    def label(self, node: Node) -> Markup:
        """A column by its label or else its exact name, and an expression in words and signs."""
        return self.naming.of(node)

    def column(self, name: str) -> Markup:
        return self.label(Name(name))

    def model(self, name: str) -> Markup:
        """A model by its label or its number. The sentences supply the word "model"."""
        return Markup("{}").format(self._model_names[name])

    def model_title(self, name: str) -> Markup:
        """As it stands by itself, in a table's cell or a legend."""
        called = self.model(name)
        return self.say("headings.model", name=called[:1].upper() + called[1:])

    def model_in_spec(self, name: str) -> Markup:
        """By its label or its key, for a reader who has the spec at hand and no report."""
        return self.model(name) if name in self.spec.models and self.spec.models[name].label else code(name)

    def model_name(self, name: str) -> Markup:
        """With the word "model". One that stands alone needs no name."""
        is_alone = len(self.models) == 1
        return self.say("words.the_model") if is_alone else self.say("words.model", name=self.model(name))

    def caption(self, key: str, name: str, /, **values: object) -> Markup:
        """An entry that refers to this model as `model`."""
        return self.say(key, model=self.model_name(name), **values)

    def term(self, variables: Sequence[Node]) -> Markup:
        return self.crossed([self.label(variable) for variable in variables])

    def crossed(self, names: Sequence[Markup]) -> Markup:
        """A term, from the names of its variables."""
        return names[0] if len(names) == 1 else self.say("words.interaction", items=self.list(names))

    def is_winsorized(self, column: str) -> bool:
        """Whether `derive` replaces it by its own winsorized values, which keep its name and its unit."""
        made = self.analysis.data.definitions.get(column)
        return isinstance(made, Call) and made.function == "winsorize" and bind(made)["x"] == Name(column)

    def unit(self, node: Node) -> str:
        node = unwrapped(node)
        if not isinstance(node, Name) or (self.naming.is_overwritten(node) and not self.is_winsorized(node.name)):
            return ""
        return pick(self.spec.data.units.get(node.name, {}), self.language)

    def title(self, spec: Spec) -> str:
        response = self.analysis.models[self.results["chosen"]].transform.original
        return pick(spec.title, self.language) or self.plain("title", response=self.label(response))

    def axis_title(self, node: Node) -> str:
        name, unit = self.label(node).striptags(), self.unit(node)
        return f"{name} ({unit})" if unit else name

    def estimated(self, name: str, value: float | None, error: float | None, *limits: float | None) -> list[str]:
        """A coefficient of this model, its standard error and its limits, alike in tables, equations and sentences."""
        if name not in self._decimals:
            rows = self.entries[name].get("coefficients", {}).values()
            self._decimals[name] = self.numbers.decimals_of((row["estimate"], row["std_error"]) for row in rows)
        return self.numbers.estimated(self._decimals[name], value, error, *limits)

    def p_cell(self, p: float | None) -> str:
        return self.numbers.p_value(p, self.spec.alpha)

    def p(self, p: float | None) -> Markup:
        text = self.p_cell(p)
        return Markup("{}\u00a0{}").format(*self.heads(self.p_head), text if text[0] in "<>" else f"=\u00a0{text}")

    def f_test(self, test: Tested, df1: float | None, df2: float | None) -> Markup:
        n = self.numbers
        f, p = n.statistic(test["statistic"]), self.p(test["p_value"])
        return self.say("fit.f", df1=n.count(df1), df2=n.count(df2), f=f, p=p)

    def heads(self, *keys: str) -> Sequence[Markup]:
        """A key without a dot is one of those under `heads:`."""
        return [self.say(key if "." in key else f"heads.{self.p_head if key == 'p' else key}") for key in keys]

    def table(
        self, caption: Markup, heads: Row, rows: Sequence[Row], text_columns: int = 1, notes: Notes = ()
    ) -> TableBlock:
        grids, density = fit_table(heads, rows, text_columns, self.numbers.decimal_mark, self.layout)
        return TableBlock(f"table-{next(self._ids)}", caption, grids, density, [note for note in notes if note])

    def table_of(
        self, caption: Markup, columns: Mapping[str, Row], text_columns: int = 1, notes: Notes = ()
    ) -> TableBlock:
        """A table given by its columns, each under the key of its head."""
        return self.table(caption, self.heads(*columns), [*zip(*columns.values(), strict=True)], text_columns, notes)

    def dashes(self, rows: Iterable[Row], key: str = "words.undefined") -> Markup | None:
        """A table's note on its undefined cells, if it has any."""
        cells = (cell.text if isinstance(cell, Cell) else cell for row in rows for cell in row)
        return self.say(key) if UNDEFINED in cells else None

    def plot(self, x: str, y: str, panel: str = "", **shapes: Any) -> Plot:
        """By the keys of its axes, which without a dot are under `axes:`. A `panel` is one of several in a figure."""
        x_label, y_label = (self.plain(key if "." in key else f"axes.{key}") for key in (x, y))
        return Plot(x_label, y_label, "half" if panel else "wide", f"({panel})" if panel else "", **shapes)

    def wants(self, figure: FigureName, by_default: bool = True) -> bool:
        asked = self.spec.report.figures
        is_basic = figure not in EXTRA_FIGURES
        return bool(
            {figure, "all"} & {*asked} or (is_basic and "basic" in asked) or (by_default and "default" in asked)
        )

    def figure(self, name: FigureName, caption: Markup, *charts: Chart) -> Figure:
        return self.drawn(caption, *(charts if self.wants(name) else ()), name=name)

    def drawn(self, caption: Markup, *charts: Chart, name: str = "") -> Figure:
        """A figure that the spec has no say in."""
        charts = tuple(replace(c, alt=described(self, c)) if isinstance(c, Plot) and not c.alt else c for c in charts)
        images = [Image(self._ticket(chart), chart.alt, chart.size) for chart in charts]
        self._figures.append(Figure(f"figure-{next(self._ids)}", caption, name, images))
        return self._figures[-1]

    def _ticket(self, chart: Chart) -> Markup:
        """Stands for the picture's URI while the page is laid out, which need then neither wait for it nor scan it."""
        drawer = DRAWING_PROCESS.get()
        self._pictures.append(drawer.submit((chart, self.numbers)) if drawer else self._painter.png(chart))
        return Markup("<png {}>").format(len(self._pictures) - 1)

    def with_pictures(self, page: str) -> str:
        def uri(ticket: re.Match[str]) -> str:
            picture = self._pictures[int(ticket[1])]
            return png_uri(picture.result() if isinstance(picture, Future) else picture)

        return TICKET.sub(uri, page)

    def figures_in_order(self) -> Sequence[Figure]:
        """Those made so far: first the ones that the spec names, in its order."""
        places: dict[str, int] = {name: place for place, name in enumerate(self.spec.report.figures)}
        return sorted(self._figures, key=lambda figure: places.get(figure.name, len(places)))
