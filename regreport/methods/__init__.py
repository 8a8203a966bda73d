"""The registry of methods. Each has a folder here, of which only the description loads before it is used."""

from importlib import import_module

from regreport.methods.description import Capabilities, Method

FOLDERS = ("questionnaire", "linear", "moderation", "robust", "glm", "loess")

METHODS: dict[str, Method] = {}
FITS: dict[str, Capabilities] = {}  # by the value of a model's `fit`


def register(method: Method) -> None:
    METHODS[method.name] = method
    FITS.update(method.fits)


def method_of(fit: str) -> Method:
    return next(method for method in METHODS.values() if fit in method.fits)


def procedures() -> list[Method]:
    return [method for method in METHODS.values() if not method.fits]


for folder in FOLDERS:
    register(import_module(f"{__name__}.{folder}").METHOD)
