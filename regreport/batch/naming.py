"""The names of the groups' folders."""

from collections import Counter
from collections.abc import Sequence

from regreport.system.files import WINDOWS_DEVICE
from regreport.system.output.names import marked, slug


def folder_names(texts: Sequence[str]) -> list[str]:
    """For distinct texts, names that are distinct even where case is ignored."""
    slugs = [slug(text) for text in texts]
    uses = Counter(name.lower() for name in slugs)
    return [
        name if name and uses[name.lower()] == 1 and not WINDOWS_DEVICE.fullmatch(name) else marked(text, text)
        for text, name in zip(texts, slugs, strict=True)
    ]
