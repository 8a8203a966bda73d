"""The registry of methods. Every folder here is one, of which only the description loads before it is used."""

from importlib import import_module
from pathlib import Path

from regreport.methods.description import Capabilities, Method

# Procedures run, and fits are listed, in this order. The other folders follow by name.
FIRST = ("questionnaire", "linear", "moderation", "robust", "glm", "loess")
FOUND = sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))

METHODS: dict[str, Method] = {}
FITS: dict[str, Capabilities] = {}  # by the value of a model's `fit`


def register(method: Method) -> None:
    METHODS[method.name] = method
    FITS.update(method.fits)


def method_of(fit: str) -> Method:
    return next(method for method in METHODS.values() if fit in method.fits)


def procedures() -> list[Method]:
    return [method for method in METHODS.values() if not method.fits]


for folder in dict.fromkeys([*FIRST, *FOUND]):
    register(import_module(f"{__name__}.{folder}").METHOD)
