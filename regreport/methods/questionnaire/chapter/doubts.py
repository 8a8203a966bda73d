"""What a conclusion must say of the scores that it rests on."""

from regreport.formula.syntax import Name, column_names, sources
from regreport.methods.questionnaire.chapter.scales import analysed
from regreport.report.writing import Markup, Writer


def instrument_doubts(w: Writer, name: str) -> list[Markup | None]:
    model = w.analysis.models[name]
    nodes = (model.formula.response, *model.formula.variables)
    used = {column for node in nodes for column in (*column_names(node), *sources(node, model.data.definitions))}
    scales = {column: scale for column, scale in analysed(w).items() if column in used}
    unreliable = [w.label(Name(column)) for column, scale in scales.items() if scale["reliable"] is False]
    invalid = [w.label(Name(column)) for column, scale in scales.items() if not scale["valid"]]
    return [w.listed("instrument_doubts.unreliable", unreliable), w.listed("instrument_doubts.invalid", invalid)]
