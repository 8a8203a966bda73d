"""The bundled examples: `NAME.yaml`, which reads `data/NAME.csv`."""

from pathlib import Path

from regreport.files import bundled
from regreport.problems import refuse, suggest

SCHEMA = "regreport.schema.json"


def example_names() -> list[str]:
    return sorted(path.stem for path in bundled("specs").glob("*.yaml"))


def copy_example(name: str, folder: Path) -> list[Path]:
    if name not in example_names():
        raise refuse(f"no example `{name}`", suggest(name, example_names()))
    files = {folder / part: (bundled("specs") / part).read_bytes() for part in (f"{name}.yaml", f"data/{name}.csv")}
    for target, content in files.items():
        if target.exists() and target.read_bytes() != content:
            raise refuse(f"`{target}` exists and differs from the example", "move it, or work in another folder")
    files[folder / SCHEMA] = (bundled("specs") / SCHEMA).read_bytes()
    for target, content in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    return list(files)
