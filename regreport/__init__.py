"""A YAML spec in, a finished regression report out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from regreport.core.problems import InputError, Problem, SetupError

if TYPE_CHECKING:
    from regreport.api import Run as Run, run as run
    from regreport.batch.checking import check as check, check_confined as check_confined
    from regreport.batch.groups.running import run_groups as run_groups
    from regreport.batch.many import run_many as run_many
    from regreport.confine import ConfinedRun as ConfinedRun, Limits as Limits, run_confined as run_confined
    from regreport.grading.assign import assign as assign
    from regreport.grading.grade import grade as grade
    from regreport.monitor.history import history as history
    from regreport.system.workers import Workers as Workers

__version__ = "0.5.0"
HOMES = {
    "api": ("Run", "run"),
    "batch.groups.running": ("run_groups",),
    "batch.many": ("run_many",),
    "batch.checking": ("check", "check_confined"),
    "confine": ("ConfinedRun", "Limits", "run_confined"),
    "grading.assign": ("assign",),
    "grading.grade": ("grade",),
    "monitor.history": ("history",),
    "system.workers": ("Workers",),
}
__all__ = ["InputError", "Problem", "SetupError", *(name for names in HOMES.values() for name in names)]


def __getattr__(name: str) -> Any:
    """The numerical libraries load on first use, so that `regreport --help` does not wait for them."""
    for module, names in HOMES.items():
        if name in names:
            return getattr(import_module(f"regreport.{module}"), name)
    raise AttributeError(f"module 'regreport' has no attribute {name!r}")
