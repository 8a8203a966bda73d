from markupsafe import Markup

from regreport.report.blocks import Block
from regreport.report.writer import Writer


def remedy_method(w: Writer, name: str) -> list[Block]:
    return []


def remedy_outcome(w: Writer, name: str) -> list[Block]:
    return []


def remedy_findings(w: Writer, name: str) -> list[Markup | None]:
    return []
