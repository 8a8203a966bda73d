"""The new cases, for a template that wants them outside the models' chapters."""

from regreport.report.sections.predictions.guests import host
from regreport.report.sections.predictions.new_cases import new_cases
from regreport.report.writing import Block, Writer


def side_by_side(w: Writer) -> list[Block]:
    return new_cases(w, name) if (name := host(w)) else []
