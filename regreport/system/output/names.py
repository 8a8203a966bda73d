"""The names of output files, and names that any file system accepts for text that may hold anything."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from regreport.system.files import WINDOWS_DEVICE

RESULTS = "results.json"
R_SCRIPT = "analysis.R"
R_DATA, R_ROWS, R_CASES = "regreport-data.csv", "regreport-rows.csv", "regreport-cases.csv"
R_TUNING = "regreport-folds.csv"
OF_A_RUN = re.compile(
    r"results\.json|report\.[\w-]+\.(html|pdf|docx)|analysis\.R"
    r"|(observations|predictions|intercepts|regreport-(data|rows|cases|folds))\.csv"
)
INDEX, SECOND_INDEX = "index.html", "regreport-index.html"
CHECKSUMS, OWNERS = ".regreport", ".owners"  # hidden folders beside the specs' own
KEPT = "kept"  # the folder for edited files that stood in the way
LONGEST_SLUG = 40


def slug(text: str) -> str:
    """ASCII letters, digits and single hyphens. It may be empty."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    words = re.sub(r"[^A-Za-z0-9_]+", "-", re.sub(r"^-(?=\d)", "minus-", bare))
    return words.strip("-")[:LONGEST_SLUG].rstrip("-")


def marked(text: str, identity: str) -> str:
    """A slug with a digest. No slug has two hyphens in a row, so this is never another text's plain one."""
    digest = hashlib.sha256(identity.encode(errors="surrogatepass")).hexdigest()[:8]
    return f"{slug(text) or 'x'}--{digest}"


def folder_names(texts: Sequence[str]) -> list[str]:
    """For distinct texts, names that are distinct even where case is ignored."""
    slugs = [slug(text) for text in texts]
    uses = Counter(name.lower() for name in slugs)
    return [
        name if name and uses[name.lower()] == 1 and not WINDOWS_DEVICE.fullmatch(name) else marked(text, text)
        for text, name in zip(texts, slugs, strict=True)
    ]
