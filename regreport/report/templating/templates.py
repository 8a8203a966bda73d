"""Jinja templates in their sandbox. The user's own files come before the built-in ones."""

import traceback
from collections.abc import Mapping, MutableMapping
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemLoader,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from regreport.core.bundled import bundled
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problem
from regreport.spec.report import BUILT_IN
from regreport.spec.template import MAX_BYTES, SUFFIX
from regreport.system.files import read_if_present

ORIGINAL = "regreport/"  # before a name, it reaches the built-in file that one of the user's replaces
MAIN = "<main>"
LONGEST_KEPT = 50_000  # characters of a template whose compiled code is kept

_safe_attributes: dict[tuple[type, str], bool] = {}


class PartFailed(Exception):
    """A fault in our own code, met while a template was asking for its content."""


class _OwnFirst(BaseLoader):
    def __init__(self, main: Path) -> None:
        self.main = main
        self.paths: set[str] = set()

    def get_source(self, environment: Environment, template: str) -> tuple[str, str | None, None]:
        path = self.main if template == MAIN else self.main.parent.joinpath(*split_template_path(template))
        # Only templates and styles can be included, so that no other file can be copied into a report.
        is_replaceable = template.endswith((".j2", ".css")) and template.removesuffix(SUFFIX) not in BUILT_IN
        if (template == MAIN or is_replaceable) and (source := read_if_present(path, MAX_BYTES)) is not None:
            self.paths.add(str(path))
            return source, str(path), None
        source, name, _ = _built_in_loader().get_source(environment, template.removeprefix(ORIGINAL))
        return source, name, None

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        """Each run reads the files again, but a text that was seen before is not compiled again."""
        source, file, _ = self.get_source(environment, name)
        code = (_compiled if len(source) <= LONGEST_KEPT else _compiled.__wrapped__)(source, name, file)
        return Template.from_code(environment, code, globals or {})


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's verdict rests on the type and the name alone, and a report asks for it at every cell."""
        if (key := (type(obj), attr)) not in _safe_attributes:
            _safe_attributes[key] = super().is_safe_attribute(obj, attr, value)
        return _safe_attributes[key]


class Templates:
    def __init__(self, name: str, own: Path | None) -> None:
        self._own = _OwnFirst(own) if own else None
        self._environment = _sandbox(self._own) if self._own else _built_in_sandbox()
        self._name = MAIN if own else name

    def __reduce__(self) -> tuple[Any, ...]:
        """Jinja's environment cannot be sent to a spawned worker, which makes its own."""
        return Templates, (self._name, self._own.main if self._own else None)

    @property
    def is_own(self) -> bool:
        return self._own is not None

    def is_of_each_model(self, section: str) -> bool:
        return self._has(f"sections/model/{section}{SUFFIX}")

    def has_section(self, section: str) -> bool:
        return section.isidentifier() and (self.is_of_each_model(section) or self._has(f"sections/{section}{SUFFIX}"))

    @staticmethod
    def built_in_sections() -> dict[str, Path]:
        paths = sorted((bundled("templates") / "sections").rglob(f"*{SUFFIX}"))
        return {path.name.removesuffix(SUFFIX): path for path in paths}

    def render(self, context: Mapping[str, Any]) -> str:
        try:
            return self._environment.get_template(self._name).render(context)
        except (InputError, PartFailed, MemoryError):
            raise
        except Exception as error:  # a template can raise anything
            if self._own is None:
                raise
            raise InputError(_problem(error, self._own)) from None

    def _has(self, name: str) -> bool:
        try:
            (self._own or _built_in_loader()).get_source(self._environment, name)
        except TemplateNotFound:
            return False
        return True


def _problem(error: Exception, own: _OwnFirst) -> Problem:
    """Placed at the last line of the user's own files that was reached."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in own.paths]
    file, line = (frames[-1].filename, frames[-1].lineno or 0) if frames else (str(own.main), 0)
    if isinstance(error, TemplateNotFound):
        cause = phrase("no template file `{name}`", name=error.name)
    elif isinstance(error, RecursionError):
        cause = phrase(
            "this file includes itself; the built-in one of its name is under `{original}`", original=ORIGINAL
        )
    else:
        words = str(error.message if isinstance(error, TemplateSyntaxError) else error).rstrip(".")
        cause = phrase("{template_error}", template_error=words)
    return Problem(cause, "docs/reference/own-template.md lists what a template receives", file=file, line=line)


def _sandbox(loader: BaseLoader) -> Environment:
    # Optimising a template takes longer than it saves.
    return _Sandbox(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, optimized=False
    )


@lru_cache(maxsize=256)
def _compiled(source: str, name: str, file: str | None) -> CodeType:
    return _built_in_sandbox().compile(source, name, file)


@cache
def _built_in_loader() -> BaseLoader:
    return FileSystemLoader(bundled("templates"))


@cache
def _built_in_sandbox() -> Environment:
    return _sandbox(_built_in_loader())
