"""Reading the user's files, replacing output files, and finding the files that ship with the package."""

import uuid
from collections.abc import Mapping
from pathlib import Path

from charset_normalizer import from_bytes

from regreport.problems import refuse, suggest

PACKAGE = Path(__file__).parent


def bundled(folder: str) -> Path:
    """`templates` or `specs`: inside the package in a wheel, beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        alike = sorted(other.name for other in path.parent.glob("*") if other.suffix == path.suffix)
        hint = suggest(path.name, alike) if alike else "check its name and folder"
        raise refuse(f"no file `{path}`", hint) from None
    except OSError as error:
        raise refuse(f"cannot read `{path}`: {error.strerror}") from None


def decode(raw: bytes, name: str) -> str:
    text = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise refuse(f"`{name}` is not a text file", "save it as UTF-8 text")
    return str(text)


def replace_files(folder: Path, contents: Mapping[str, bytes]) -> list[Path]:
    """Write every file beside its target before moving any into place, so a full disk spoils no earlier file."""
    drafts = {folder / name: folder / f".{uuid.uuid4().hex}.tmp" for name in contents}
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for draft, content in zip(drafts.values(), contents.values(), strict=True):
            draft.write_bytes(content)
        return [draft.replace(target) for target, draft in drafts.items()]
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
