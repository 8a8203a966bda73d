"""The word "model" goes before a number and after a word."""

import pytest

from regreport.report.document.catalogue import load_catalogue, overridden
from regreport.report.document.locale import Locale

ENGLISH = Locale(load_catalogue("en"))


@pytest.mark.parametrize(
    ("name", "in_sentence", "title"),
    [
        ("2", "model 2", "Model 2"),
        ("B", "model B", "Model B"),
        ("quadratic", "the quadratic model", "Quadratic model"),
        ("Box–Cox", "the Box–Cox model", "Box–Cox model"),
        ("Without outliers", "the model without outliers", "Model without outliers"),
        ("The full model with age", "the full model with age", "Full model with age"),
        ("stepwise by AIC", "the model “stepwise by AIC”", "Stepwise by AIC"),
        ("a<b", "the a&lt;b model", "A&lt;b model"),
    ],
)
def test_a_name_takes_the_word_where_english_puts_it(name, in_sentence, title):
    assert ENGLISH.say("words.model", name=name) == in_sentence
    assert ENGLISH.say("headings.model", name=name) == title


@pytest.mark.parametrize(
    ("names", "opening"),
    [
        (["1", "2"], "Models 1 and 2"),
        (["linear", "cubic"], "The linear and cubic models"),
        (["1", "cubic"], "Model 1 and the cubic model"),
    ],
)
def test_names_of_one_kind_share_the_word(names, opening):
    assert ENGLISH.listed("comparison.tied", names) == f"{opening} tie with it but are listed later."


def test_an_override_still_gets_the_bare_name():
    own = Locale(overridden(load_catalogue("en"), {"comparison.named": "We use specification {model}."}))
    assert own.say("comparison.named", model="cubic") == "We use specification cubic."
