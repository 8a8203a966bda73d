"""Short names for headers that are too long, or too full of symbols, to write in a formula."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from regreport.formula.syntax import Name

LONGEST = 20
FILLERS = {"yang", "dan", "di", "ke", "dari", "per", "pada", "untuk", "dengan", "the", "of", "in", "and", "a"}


def short_names(headers: Sequence[str]) -> dict[str, str]:
    """New names for the headers that need one. No two names differ only in case."""
    awkward = [header for header in headers if len(header) > LONGEST or str(Name(header)) != header]
    taken = {header.casefold() for header in headers if header not in awkward}
    words = {header: _words(header) for header in awkward}
    counts = Counter(word for found in words.values() for word in set(found))
    names = {}
    for header, found in words.items():
        # A questionnaire repeats its opening words in every question; what tells them apart is the rest.
        telling = [word for word in found if counts[word] <= max(2, len(awkward) / 3)]
        stem = _joined(found if len("_".join(found)) <= LONGEST else telling or found)
        name, number = stem, 1
        while name in taken or str(Name(name)) != name:
            number += 1
            name = f"{stem}_{number}"
        taken.add(name)
        names[header] = name
    return names


def _words(header: str) -> list[str]:
    """Without accents, small words, or the unit in brackets."""
    plain = unicodedata.normalize("NFKD", header).encode("ascii", "ignore").decode().lower()
    found = re.findall(r"[a-z0-9]+", re.sub(r"\(.*?\)", " ", plain)) or re.findall(r"[a-z0-9]+", plain)
    return list(dict.fromkeys(word for word in found if word not in FILLERS))


def _joined(words: list[str]) -> str:
    name = words[0][:LONGEST] if words else "x"
    for word in words[1:]:
        if len(name) + 1 + len(word) > LONGEST:
            break
        name += f"_{word}"
    return f"x{name}" if name[0].isdigit() else name
