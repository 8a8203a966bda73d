"""The files that ship with the package."""

from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]


def bundled(folder: str) -> Path:
    """`templates` or `specs`: inside the package in a wheel, beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def bundled_yaml(path: Path) -> Any:
    """A file of our own, with every value as text. A user's YAML goes through `spec/compose.py` and its limits."""
    import yaml

    return yaml.load(path.read_text("utf-8"), yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader)
