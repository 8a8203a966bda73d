from regreport.report.blocks import Block
from regreport.report.writer import Writer


def nested_tests(w: Writer) -> list[Block]:
    return []
