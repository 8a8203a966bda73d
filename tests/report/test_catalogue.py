from regreport.engine.checks import ASSUMPTIONS, CHECKS
from regreport.report.catalogue import PLACEHOLDER, load_catalogue
from regreport.spec.fields import LANGUAGES


def placeholders(language):
    found = {}
    for key, entry in load_catalogue(language).items():
        found.setdefault(key.removesuffix(".one").removesuffix(".many"), set()).update(PLACEHOLDER.findall(entry))
    return found


def test_every_language_has_the_same_entries_with_the_same_values():
    for language in LANGUAGES:
        assert placeholders(language) == placeholders("en")


def test_every_test_and_assumption_has_its_sentences():
    needed = {f"tests.{test}.{key}" for test in CHECKS for key in ("name", "h0", "h1")}
    needed |= {f"assumptions.{name}.{key}" for name in ASSUMPTIONS for key in ("met", "violated", "remedy")}
    assert needed <= placeholders("en").keys()
