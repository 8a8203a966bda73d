from collections import Counter

import yaml

from regreport.core.assumptions import ASSUMPTIONS, CHECKS
from regreport.core.bundled import bundled
from regreport.report.document.catalogue import PLACEHOLDER, flattened, load_catalogue
from regreport.report.templating.content import ALL_PARTS
from regreport.spec.fields import LANGUAGES

LOCALES = bundled("templates") / "locales"


def placeholders(language):
    found = {}
    for key, entry in load_catalogue(language).items():
        found.setdefault(key.removesuffix(".one").removesuffix(".many"), set()).update(PLACEHOLDER.findall(entry))
    return found


def test_every_language_has_the_same_entries_with_the_same_values():
    for language in LANGUAGES:
        assert placeholders(language) == placeholders("en")


def test_every_test_and_assumption_has_its_sentences():
    needed = {f"tests.{test}.{key}" for test in CHECKS for key in ("name", "h0", "h1") if test != "vif"}
    needed |= {f"assumptions.{name}.{key}" for name in ASSUMPTIONS for key in ("met", "violated", "consequence")}
    assert needed <= placeholders("en").keys()


def test_no_entry_or_part_is_defined_twice():
    for language in LANGUAGES:
        trees = [yaml.load(path.read_text("utf-8"), yaml.BaseLoader) for path in (LOCALES / language).glob("*.yaml")]
        keys = Counter(".".join(key) for tree in trees for key, _ in flattened(tree))
        assert [key for key, count in keys.items() if count > 1] == []
    for kind in ("of_report", "of_model"):
        assert max(Counter(name for parts in ALL_PARTS for name in getattr(parts, kind)).values()) == 1
