"""What templates can show. A part is written when a template first asks for it, so a short report draws little."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from regreport.core.problems import InputError
from regreport.report.document.writer import Writer
from regreport.report.formats import r
from regreport.report.kinds.assignment import plan
from regreport.report.kinds.summary import page
from regreport.report.kinds.thesis import parts as thesis
from regreport.report.kinds.tutorial import parts as tutorial
from regreport.report.sections import findings, reproduction
from regreport.report.sections.choice import candidates, comparison, nested, others, selection, traces
from regreport.report.sections.data import correlations, descriptives, exploration, listing, preparation
from regreport.report.sections.model import dummies, parts as model
from regreport.report.sections.monitoring import changes
from regreport.report.sections.predictions.side_by_side import side_by_side
from regreport.report.sections.remedies.stated import is_as_stated
from regreport.report.slots import procedure_chapters
from regreport.report.templating.templates import PartFailed
from regreport.report.writing import Block, Markup, Parts, paragraph

CORE = Parts(
    {
        "summary": findings.summary,
        "preparation": preparation.preparation,
        "descriptives": descriptives.descriptives,
        "correlations": correlations.correlations,
        "exploration": exploration.data_figures,
        "candidates": candidates.candidates,
        "selections": selection.selections,
        "comparison": comparison.comparison,
        "nested": nested.nested_tests,
        "side_by_side": side_by_side,
        "others": others.other_models,
        "remaining_models": others.remaining_models,
        "conclusion": findings.conclusion,
        "traces": traces.traces,
        "dummies": dummies.long_tables,
        "data_table": listing.data_table,
        "reproduction": reproduction.reproduction,
        "spec": reproduction.spec,
    },
    model.PARTS,
)
ALL_PARTS = [
    CORE,
    *(module.PARTS for module in (plan, changes, page, r, thesis, tutorial)),
    *(chapter.parts for chapter in procedure_chapters()),
]


class OnDemand:
    """Values by name, each made once. It has no public attribute, so a template can reach nothing but the values."""

    def __init__(self, makers: Mapping[str, Callable[[], Any]], **ready: Any) -> None:
        self._makers, self._made = makers, ready

    def __getitem__(self, name: str) -> Any:
        if name not in self._made:
            maker = self._makers[name]
            try:
                self._made[name] = maker()
            except (InputError, MemoryError):
                raise
            except Exception as error:  # Jinja would take some for a missing name, and the template be blamed
                raise PartFailed(name) from error
        return self._made[name]


def report_content(w: Writer) -> OnDemand:
    return OnDemand({name: partial(write, w) for parts in ALL_PARTS for name, write in parts.of_report.items()})


def model_content(w: Writer, name: str) -> OnDemand:
    makers = {key: partial(write, w, name) for parts in ALL_PARTS for key, write in parts.of_model.items()}
    is_chosen, is_stated = name == w.results["chosen"], is_as_stated(w.entries, name)
    return OnDemand(makers, name=name, title=model.title(w, name), chosen=is_chosen, as_stated=is_stated)


def shared_content(parts: Sequence[tuple[str, Writer]]) -> OnDemand:
    """Of a report with `parts`, outside their chapters. Each part is given as its title and its writer."""
    makers: dict[str, Callable[[], Any]] = {name: list for group in ALL_PARTS for name in group.of_report}
    first = report_content(parts[0][1])

    def summary() -> list[Block]:
        led = ([paragraph(Markup("<b>{}</b>").format(title)), *report_content(w)["summary"]] for title, w in parts)
        return [block for blocks in led for block in blocks]

    once = {name: partial(first.__getitem__, name) for name in ("theory", "references", "guide")}
    return OnDemand(makers | once | {"summary": summary})
