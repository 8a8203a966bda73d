from regreport.report.blocks import Block
from regreport.report.writer import Writer


def side_by_side(w: Writer) -> list[Block]:
    return []
