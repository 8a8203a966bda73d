from regreport.report.blocks import Block
from regreport.report.writer import Writer


def data_figures(w: Writer) -> list[Block]:
    return []


def model_figures(w: Writer, name: str) -> list[Block]:
    return []


def supporting_figures(w: Writer, name: str, assumption: str) -> list[Block]:
    return []
