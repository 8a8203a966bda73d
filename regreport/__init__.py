"""A YAML spec in, a finished regression report out."""

from typing import TYPE_CHECKING, Any

from regreport.problems import InputError, Problem, SetupError

if TYPE_CHECKING:
    from regreport.api import Run, check, run
    from regreport.confine import ConfinedRun, Limits, check_confined, run_confined

__version__ = "0.1.0"
__all__ = [
    "ConfinedRun",
    "InputError",
    "Limits",
    "Problem",
    "Run",
    "SetupError",
    "check",
    "check_confined",
    "run",
    "run_confined",
]


def __getattr__(name: str) -> Any:
    """The numerical libraries load on first use, so that `regreport --help` does not wait for them."""
    if name in __all__:
        from importlib import import_module

        return getattr(import_module("regreport.api" if name in ("Run", "check", "run") else "regreport.confine"), name)
    raise AttributeError(f"module 'regreport' has no attribute {name!r}")
