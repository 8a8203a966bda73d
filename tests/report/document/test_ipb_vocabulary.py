"""`id-ipb` is `id` with every sentence rewritten that has a word which IPB's statisticians say differently."""

import re

import yaml

from regreport.core.bundled import bundled
from regreport.report.document.catalogue import PLACEHOLDER, load_catalogue

OTHER_WORDS = re.compile(
    r"variabel|\b(?:in)?dependen|observasi|\bresidual|\b(?:ber)?varians(?:i|nya)?\b|standar deviasi|standar error"
    r"|rata-rata|distribusi|estimasi|nilai prediksi|konstanta|signifikan|gagal (?:menolak|ditolak)|interval"
    r"|derajat kebebasan|\bdf\b|anova|asumsi klasik|outlier|dummy|tidak terjadi (?:heteroskedastisitas|autokorelasi)",
    re.IGNORECASE,
)
# Code, and the foreign terms and SPSS's headings that are quoted in italics.
QUOTED = re.compile(r"<code>.*?</code>|<i>.*?</i>")


def keys(tree, prefix=""):
    for key, value in tree.items():
        yield from [prefix + key] if isinstance(value, str) else keys(value, f"{prefix}{key}.")


def prose(entry):
    return PLACEHOLDER.sub("", QUOTED.sub("", entry))


def test_no_word_of_the_other_vocabulary_is_left():
    found = {key: OTHER_WORDS.findall(prose(entry)) for key, entry in load_catalogue("id-ipb").items()}
    assert {key: words for key, words in found.items() if words} == {}


def test_no_word_is_doubled_as_swapping_words_would_leave_it():
    doubled = re.compile(r"\b([a-z]{4,}) \1\b", re.IGNORECASE)
    assert [key for key, entry in load_catalogue("id-ipb").items() if doubled.search(entry)] == []


def test_every_override_changes_an_entry_that_exists():
    files = (bundled("templates") / "locales" / "id-ipb").glob("*.yaml")
    overridden = [key for file in files for key in keys(yaml.load(file.read_text("utf-8"), yaml.BaseLoader))]
    original, merged = load_catalogue("id"), load_catalogue("id-ipb")
    assert overridden
    assert [key for key in overridden if original.get(key, merged[key]) == merged[key]] == []
