from regreport.report.blocks import Block
from regreport.report.writer import Writer


def searches(w: Writer, name: str) -> list[Block]:
    return []
