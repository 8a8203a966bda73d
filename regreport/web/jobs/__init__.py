"""What the backend asks of its confined process. The server itself never imports the modules beside this one."""

from importlib import import_module
from typing import Any

from regreport.confine.wire import Answer


def do(job: str, *arguments: Any) -> Answer:
    """Calls MODULE.FUNCTION of this package. It goes by name, so that the server need not load numpy to send it."""
    module, function = job.split(".")
    answer: Answer = getattr(import_module(f"{__name__}.{module}"), function)(*arguments)
    return answer
