"""Reading the user's files, replacing output files, and finding the files that ship with the package."""

import math
import uuid
from collections.abc import Mapping
from pathlib import Path

from charset_normalizer import from_bytes

from regreport.problems import closest, refuse

PACKAGE = Path(__file__).parent
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def bundled(folder: str) -> Path:
    """`templates` or `specs`: inside the package in a wheel, beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_file():  # reading a device or a pipe might never end
            return path.read_bytes()
        if path.exists():
            raise refuse(f"`{path}` is not a file", "name a file, not its folder")
        others = sorted(other.name for other in path.parent.iterdir()) if path.parent.is_dir() else []
    except OSError as error:
        raise refuse(f"cannot read `{path}`: {error.strerror}", "check its name, and that you may open it") from None
    match = closest(path.name, others)
    raise refuse(f"no file `{path}`", f"did you mean `{match}`?" if match else "check its name and folder")


def decode(raw: bytes, name: str) -> str:
    """By the first encoding that fits. Left to judge by looks, the library garbles or rejects text with symbols."""
    readings = from_bytes(raw, cp_isolation=ENCODINGS, threshold=math.inf)
    text = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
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
