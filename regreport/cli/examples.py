"""The bundled examples: `NAME.yaml`, with the parts and the files under `data/` that it mentions."""

import re
from pathlib import Path

from regreport.core.bundled import bundled
from regreport.core.problems import refuse, suggest

SCHEMA = "regreport.schema.json"
MENTIONED = re.compile(r"data/[\w/*-]+\.csv|(?<=- )\w+\.yaml")


def example_names() -> list[str]:
    return sorted(path.stem for path in bundled("specs").glob("*.yaml"))


def lone_examples() -> list[str]:
    """Those with data and models of their own."""
    return [
        name for name in example_names() if "\nparts:" not in (bundled("specs") / f"{name}.yaml").read_text("utf-8")
    ]


def copy_example(name: str, folder: Path) -> list[Path]:
    if name not in example_names():
        raise refuse(f"no example `{name}`", suggest(name, example_names()))
    home = bundled("specs")
    files = {folder / path.relative_to(home): path.read_bytes() for path in _with_mentioned(home / f"{name}.yaml")}
    for target, content in files.items():
        if target.exists() and target.read_bytes() != content:
            raise refuse(f"`{target}` exists and differs from the example", "move it, or work in another folder")
    if not (folder / SCHEMA).exists():
        files[folder / SCHEMA] = (home / SCHEMA).read_bytes()
    for target, content in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    return list(files)


def _with_mentioned(path: Path) -> list[Path]:
    patterns = MENTIONED.findall(path.read_text("utf-8")) if path.suffix == ".yaml" else []
    others = (other for pattern in patterns for other in sorted(path.parent.glob(pattern)))
    return [path, *(file for other in others for file in _with_mentioned(other))]
